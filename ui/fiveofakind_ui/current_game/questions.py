"""The questions that stand between an unfinished game and the one that would replace it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from fiveofakind.statistics.figures import Filter, figures
from fiveofakind.statistics.streaks import people_with_a_stake
from fiveofakind.statistics.summary import GameSummary
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import short_name
from fiveofakind_ui.widgets.questions import Answer, ask

_OPEN_QUESTION = "abandon"


def ask_about_abandoning(
    parent: QWidget,
    record: Record,
    games: Sequence[GameSummary],
    question: str,
    abandon: Callable[[], object],
    instead: Answer | None = None,
) -> None:
    """The question names every winning streak that would end. Y abandons; Enter never does."""

    def pose(streaks: dict[str, int]) -> None:
        if parent.window().findChild(QWidget, _OPEN_QUESTION):  # The second of a double click.
            return
        stakes = [
            tr("Abandoning ends {name}’s streak of %Ln win(s).", n=wins).format(name=name)
            for name, wins in streaks.items()
            if wins
        ]
        text, cancel = "\n\n".join([question, *stakes]), Answer(tr("Cancel"))
        if instead:
            box = ask(
                parent, text, instead, Answer(tr("&Abandon It"), abandon, "Y"), cancel, default=0
            )
        else:
            box = ask(parent, text, Answer(tr("&Yes, Abandon It"), abandon, "Y"), cancel)
        box.setObjectName(_OPEN_QUESTION)
        box.finished.connect(lambda: box.setObjectName(""))

    record.use(
        parent, lambda store, _: streaks_at_stake(store, games), pose, failed=lambda _why: pose({})
    )


def streaks_at_stake(store: Store, games: Sequence[GameSummary]) -> dict[str, int]:
    stakes = [Filter(card.name, game.rules) for game in games for card in people_with_a_stake(game)]
    stored = store.summaries() if stakes else []
    return {short_name(stake.person): figures(stored, stake).streak for stake in stakes}
