"""The question that stands between a game in progress and the one that would replace it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fiveofakind.game.game import Game
from fiveofakind.statistics.figures import Filter, figures
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.questions import confirm


def confirm_abandoning(
    parent: QWidget, record: Record, game: Game, question: str, then: Callable[[], object]
) -> None:
    """The confirmation names every winning streak that would end."""

    def ask(streaks: dict[str, int]) -> None:
        if parent.window().findChild(QWidget, _OPEN_QUESTION):  # The second of a double click.
            return
        stakes = [
            tr("That ends {name}’s streak of %Ln win(s).", n=wins).format(name=name)
            for name, wins in streaks.items()
            if wins
        ]
        box = confirm(parent, "\n\n".join([question, *stakes]), tr("&Yes, Abandon It"), then)
        box.setObjectName(_OPEN_QUESTION)
        box.finished.connect(lambda: box.setObjectName(""))

    record.use(parent, lambda store, _: _streaks(store, game), ask, failed=lambda _cause: ask({}))


_OPEN_QUESTION = "abandon"


def _streaks(store: Store, game: Game) -> dict[str, int]:
    people = [seat for seat in game.seats if not seat.computer]
    if not game.begun or len(people) == len(game.seats):
        return {}
    return {
        name_of(seat): figures(store.summaries(seat.name), Filter(seat.name, game.rules)).streak
        for seat in people
    }
