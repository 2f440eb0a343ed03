"""The one way for a game to come to the table, or to be given up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from fiveofakind.game.amendments import Leave, allows
from fiveofakind.game.game import Game
from fiveofakind.game.rematch import rematch, restart
from fiveofakind.game.seats import Seat
from fiveofakind.game.setup import Setup
from fiveofakind.session import Session
from fiveofakind.statistics.streaks import must_abandon
from fiveofakind.statistics.summary import GameSummary, summarize
from fiveofakind_ui.games.questions import ask_about_abandoning
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.narration import standing
from fiveofakind_ui.widgets.questions import Answer


class GamesController(QObject):
    table_wanted = Signal()
    """A game was started or continued, and its table is to be shown."""

    def __init__(self, record: Record, window: QWidget) -> None:
        super().__init__(window)
        self._record = record
        self.session: Session | None = None
        """There is none until the first game, and from then on always the same."""
        self.dialog_parent: Callable[[], QWidget] = lambda: window
        record.changed.connect(self.refresh)

    @property
    def game(self) -> Game | None:
        return self.session.game if self.session else None

    def resume(self) -> None:
        """At the start of the program: go on with the game that was not put aside, if any."""
        if game := self._record.game_in_progress():
            self.session = Session(self._record, game)
            self.table_wanted.emit()

    def refresh(self) -> None:
        if self.session:
            self.session.refresh()

    def start(self, setup: Setup) -> None:
        self.refresh()
        self._make_way(setup, abandoning=[])

    def restart(self) -> None:
        """The same seats afresh, abandoning the game on the table."""
        if game := self.game:
            setup = restart(game.setup)
            if game.in_progress:
                question = tr("Abandon this game and restart with the same players?")
                self._ask(
                    [summarize(game)], question, partial(self._make_way, setup, [game.setup.id])
                )
            else:
                self.start(setup)

    def rematch(self) -> None:
        if game := self.game:
            self.start(rematch(game.setup))

    def play_again(self, seats: tuple[Seat, ...]) -> None:
        """Another game under the same rules, for these seats."""
        if game := self.game:
            self.start(restart(replace(game.setup, seats=seats, challenge=None)))

    def continue_game(self, game_id: str) -> None:
        """The game on the table is put aside, which loses nothing and so needs no question."""
        self.refresh()
        if self.game and self.game.setup.id == game_id:
            self.table_wanted.emit()
        elif (game := self._record.game(game_id)) and game.in_progress:
            self._seat(game, abandoning=[])

    def leave(self, leave: Leave) -> None:
        """Hand a card on the table to a computer, unless an import has ended its game meanwhile."""
        if self.session and allows(self.session.game, leave):
            self.session.amend(leave)

    def abandon(self, game: GameSummary) -> None:
        question = tr("Abandon this game? It cannot be continued afterwards.")
        self._ask([game], f"{question}\n\n{standing(game)}", partial(self._abandon, game.id))

    def _abandon(self, game_id: str) -> None:
        if self.session and self.session.game.setup.id == game_id:
            self.session.abandon()
        elif game := self._record.game(game_id):
            self._record.save(game.abandon())

    def _make_way(self, setup: Setup, abandoning: list[str]) -> None:
        """Ask about each game that stands in the way. Nothing changes until all are answered."""
        in_the_way = must_abandon(setup, self._record.unfinished())
        if games := [game for game in in_the_way if game.id not in abandoning]:
            self._ask_about_streak_games(setup, abandoning, games)
            return
        game, begin = self.game, partial(self._seat, Game.new(setup))
        if game and game.in_progress and game.begun and game.setup.id not in abandoning:
            self._ask(
                [summarize(game)],
                tr("A game is in progress. Put it aside to continue later, or abandon it?"),
                partial(begin, [*abandoning, game.setup.id]),
                Answer(tr("&Put It Aside"), partial(begin, abandoning), "P"),
            )
        else:
            begin(abandoning)

    def _ask_about_streak_games(
        self, setup: Setup, abandoning: list[str], games: Sequence[GameSummary]
    ) -> None:
        question = tr(
            "Games against a computer count for a winning streak, so only one can be unfinished "
            "under these rules. Continue this one, or abandon it and start afresh?"
        )
        self._ask(
            games,
            "\n\n".join([question, "\n".join(map(standing, games))]),
            partial(self._make_way, setup, [*abandoning, *(game.id for game in games)]),
            Answer(tr("&Continue It"), partial(self.continue_game, games[-1].id)),
        )

    def _ask(
        self,
        games: Sequence[GameSummary],
        question: str,
        abandon: Callable[[], object],
        instead: Answer | None = None,
    ) -> None:
        ask_about_abandoning(self.dialog_parent(), self._record, games, question, abandon, instead)

    def _seat(self, game: Game, abandoning: list[str]) -> None:
        self.session = self.session or Session(self._record, game)
        self.session.seat(game, filter(None, map(self._record.game, abandoning)))
        self.table_wanted.emit()
