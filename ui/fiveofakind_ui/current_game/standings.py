"""How the match at the table stands, or the run of rematches, or the challenge."""

from PySide6.QtCore import QObject, QTimer, Signal

from fiveofakind.challenges.stored import Attempt, attempt_at
from fiveofakind.game.game import Game
from fiveofakind.game.match import Standing
from fiveofakind.game.setup import Setup
from fiveofakind.statistics.matches import column_order, of_the_same_table, standing_at
from fiveofakind.statistics.summary import GameSummary, summarize
from fiveofakind.storage import lookups
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record, ignore

_AFTER_PAINTING = 50
"""Milliseconds."""


class Standings(QObject):
    """Reads the earlier games in the background, and adds the one on the table when asked."""

    changed = Signal()

    def __init__(self, record: Record, parent: QObject) -> None:
        super().__init__(parent)
        self._record = record
        self._setup: Setup | None = None
        self._earlier: list[GameSummary] | None = None
        self.attempt = Attempt()
        self._reading: Job[list[GameSummary]] | Job[Attempt] | None = None
        self._read_soon = QTimer(self, singleShot=True, interval=_AFTER_PAINTING)
        self._read_soon.timeout.connect(self._read)

    def follow(self, game: Game, after: Game | None = None) -> None:
        """What is known of the game before it serves until the record has answered."""
        if self._reading:
            self._reading.cancel()
        known = self._earlier
        if not (self._setup and self._setup.id == game.setup.id):
            self.attempt = Attempt()
            continued = after and after.setup.match == game.setup.match and known is not None
            known = [*(known or []), summarize(after)] if after and continued else None
        self._setup = game.setup
        self._earlier = None if known is None else of_the_same_table(game.setup, known)
        if game.setup.match or game.setup.challenge or len(game.seats) > 1:
            self._read_soon.start()

    def standing_with(self, game: Game) -> Standing | None:
        """None if there is nothing to tell, or it is not known yet."""
        if self._earlier is None or not self._setup or self._setup.id != game.setup.id:
            return None
        own = [summarize(game)] if game.finished else []
        standing = standing_at(game.setup, [*self._earlier, *own])
        return standing if game.setup.match or standing.played > len(own) else None

    def column_order(self, game: Game) -> list[int]:
        """The game's seats, as they stood in the first game at this table."""
        return column_order(game.setup, self._earlier or [])

    def _read(self) -> None:
        if (setup := self._setup) and setup.challenge and not setup.match:
            self._reading = self._record.use(
                self,
                lambda store, _: attempt_at(store, setup),
                self._take_attempt,
                failed=ignore,
            )
        elif setup:
            self._reading = self._record.use(
                self,
                lambda store, _: lookups.other_games_at(store, setup),
                self._take,
                failed=ignore,
            )

    def _take_attempt(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.changed.emit()

    def _take(self, stored: list[GameSummary]) -> None:
        self._earlier = stored
        self.changed.emit()
