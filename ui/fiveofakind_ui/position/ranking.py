"""Has the coach rank a position's moves, off the UI thread."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.game import Game
from fiveofakind.progress import Progress
from fiveofakind_ui.services.jobs import Job


class MoveRanker(QObject):
    """Only the latest request is answered."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Job[RankedMoves] | None = None

    def rank(
        self,
        game: Game,
        done: Callable[[RankedMoves], object],
        progressed: Callable[[float], object] | None = None,
    ) -> None:
        self.cancel()
        self._job = Job(self, partial(_rank, game), done, progressed=progressed)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()


def _rank(game: Game, progress: Progress) -> RankedMoves:
    from fiveofakind.coach import advice

    advice.prepare(game.rules, progress)
    return advice.rank_moves(game)
