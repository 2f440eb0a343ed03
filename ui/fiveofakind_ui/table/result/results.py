"""Asks the record and the coach about the game on the table, in the background."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from fiveofakind.coach.decisions import Decision, SeatReview, peoples_mistakes
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Move
from fiveofakind.progress import Progress
from fiveofakind.statistics.ranks import ranking
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record, ignore
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.text.language import number, tr

if TYPE_CHECKING:
    from fiveofakind.statistics.ranks import Ranking


class Judgement(NamedTuple):
    reviews: Sequence[SeatReview]
    costliest: Decision | None


class Results(QObject):
    changed = Signal()
    completed = Signal()
    """All is known about a finished game."""
    best_beaten = Signal(object)
    """The seats whose people have, with the game's last move, beaten their best score."""

    def __init__(self, play: Play, record: Record) -> None:
        super().__init__(play)
        self._play, self._record = play, record
        self.ranking: Ranking | None = None
        self.judgement: Judgement | None = None
        """Both are None until they are known."""
        self._ranking: Job[Ranking] | None = None
        self._judging: Job[Judgement] | None = None
        self._just_finished = False
        play.seated.connect(self._forget)
        play.amended.connect(self._amended)
        play.moved.connect(self._moved)
        record.changed.connect(self._record_changed)

    @property
    def score_to_beat(self) -> str:
        """A line for a game that is played alone."""
        game, ranks = self._play.saved_game, self.ranking.ranks if self.ranking else ()
        if len(game.seats) > 1 or not ranks or (best := ranks[0].to_beat) is None:
            return ""
        text = tr("Past your best of {best}!") if game.card.total > best else tr("To beat: {best}")
        return text.format(best=number(best))

    @property
    def newcomers(self) -> list[int]:
        """The seats of the people who had never filled a card before."""
        return [rank.seat for rank in self.ranking.ranks if rank.first_ever] if self.ranking else []

    @property
    def costliest(self) -> Decision | None:
        return self.judgement.costliest if self.judgement else None

    def prepare(self) -> None:
        """Start asking. It is called once the first screen is up."""
        game = self._play.saved_game
        self._rank()
        if game.finished and has_dice(game) and not self._judging:
            self._judging = Job(self, partial(_judge, game), self._judged)

    def _forget(self) -> None:
        for job in (self._ranking, self._judging):
            if job:
                job.cancel()
        self.ranking = self.judgement = self._ranking = self._judging = None
        self._just_finished = False
        self.changed.emit()

    def _amended(self, before: Game, _amendment: object) -> None:
        if before.finished:
            self._forget()
            self.prepare()

    def _moved(self, _before: Game, _move: Move) -> None:
        if self._play.game.finished:
            self._forget()
            self._just_finished = True
            self.prepare()

    def _record_changed(self) -> None:
        if self._ranking:  # Or the first screen is not up yet.
            self._rank()

    def _rank(self) -> None:
        game = self._play.saved_game
        if game.finished or len(game.seats) == 1:
            if self._ranking:
                self._ranking.cancel()
            self._ranking = self._record.use(
                self,
                partial(_rank, game),
                self._ranked,
                failed=ignore,
            )

    def _ranked(self, ranking: Ranking) -> None:
        if ranking != self.ranking:
            self.ranking = ranking
            self._tell()
        if self._just_finished and (seats := [r.seat for r in ranking.ranks if r.new_best]):
            self.best_beaten.emit(seats)
        self._just_finished = False

    def _judged(self, judgement: Judgement) -> None:
        self.judgement = judgement
        self._tell()

    def _tell(self) -> None:
        game = self._play.saved_game
        self.changed.emit()
        if game.finished and self.ranking and (self.judgement or not has_dice(game)):
            self.completed.emit()


def has_dice(game: Game) -> bool:
    """Whether the coach has anything to judge."""
    return any(turn.rolls for turn in game.turns)


def _rank(game: Game, store: Store, _progress: Progress) -> Ranking:
    return ranking(game, store.summaries())


def _judge(game: Game, progress: Progress) -> Judgement:
    from fiveofakind.coach import review
    from fiveofakind.solver import cache

    cache.load_table(game.rules, progress)
    reviews = review.review(game, chances=True)
    return Judgement(reviews, next(iter(peoples_mistakes(game, reviews)), None))
