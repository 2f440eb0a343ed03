"""The panel's slow work: the person's grade, perfect play, the opponents, then old games."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress
from fiveofakind.statistics.dashboard import Dashboard
from fiveofakind.statistics.skill import Assessment
from fiveofakind.statistics.summary import GameSummary
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.verdict import Grading
from fiveofakind_ui.text.coach.skill import Ladder
from fiveofakind_ui.text.language import percent, tr
from fiveofakind_ui.widgets.windows import Status

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay

_INSTALMENT = 0.1
"""The findings are announced each time that so much more of the work is done."""


class Coaching(QObject):
    learnt = Signal()
    """Perfect play or the grading has become known."""
    findings_grew = Signal()

    def __init__(self, record: Record, status: Status) -> None:
        super().__init__(status)
        self.perfect: dict[RuleSet, PerfectPlay] = {}
        self._record, self._status = record, status
        self._dashboard: Dashboard | None = None
        self._assessment: Assessment | None = None
        self._to_assess = False
        self._ladders: dict[RuleSet, Ladder] = {}
        self._step: Job[Any] | None = None
        self._analysing: Job[int] | None = None
        self._taken_on: Collection[GameSummary] | None = None
        self._announced = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._step or self._analysing)

    @property
    def grading(self) -> Grading | None:
        if not (self._dashboard and self._assessment):
            return None
        wanted = self._dashboard.wanted
        return Grading(wanted.person, self._assessment, self._ladders.get(wanted.rules, ()))

    def serve(self, dashboard: Dashboard) -> None:
        old, self._dashboard = self._dashboard, dashboard
        if not old or _subject(old) != _subject(dashboard):
            self._assessment = None
            self._drop_step()
        if not old or old.games is not dashboard.games or not self._assessment:
            self._to_assess = True
        self._work()

    def _work(self) -> None:
        dashboard = self._dashboard
        if self._step or not dashboard:
            return
        person, rules = _subject(dashboard)
        if self._to_assess:
            self._step = self._record.use(
                self,
                partial(_assess, dashboard.games, person, rules),
                self._assessed,
                failed=self._failed,
                progressed=self._show_progress,
            )
        elif dashboard.full and rules not in self.perfect:
            self.stop()
            self._step = Job(
                self,
                partial(_perfect_play, rules),
                partial(self._solved, rules),
                progressed=partial(self._status.working, tr("Working out perfect play…")),
            )
        elif self._assessment and self._assessment.rank and rules not in self._ladders:
            self._step = Job(
                self,
                partial(_ladder, rules),
                partial(self._measured, rules),
                progressed=partial(self._status.working, tr("Measuring the opponents…")),
            )
        elif dashboard.games is not self._taken_on:
            self.stop()
            if dashboard.people:
                self._taken_on, self._announced = dashboard.games, 0
                self._analysing = self._record.use(
                    self,
                    partial(_analyse, dashboard.games),
                    self._analysed,
                    failed=self._failed,
                    progressed=self._advanced,
                )

    def stop(self) -> None:
        """What is analysed so far stays so."""
        if self._analysing:
            self._analysing.cancel()
        self._analysing = self._taken_on = None
        self._drop_step()

    def _drop_step(self) -> None:
        if self._step:
            self._step.cancel()
        self._step = None
        self._status.say("")

    def _solved(self, rules: RuleSet, perfect: PerfectPlay) -> None:
        self.perfect[rules] = perfect
        self._go_on()

    def _assessed(self, assessment: Assessment) -> None:
        self._assessment, self._to_assess = assessment, False
        self.findings_grew.emit()
        self._go_on()

    def _measured(self, rules: RuleSet, ladder: Ladder) -> None:
        self._ladders[rules] = ladder
        self._go_on()

    def _go_on(self) -> None:
        self._drop_step()
        self.learnt.emit()
        self._work()

    def _show_progress(self, fraction: float) -> None:
        text = tr("The coach is going through your games: {share}")
        self._status.working(text.format(share=percent(fraction)), fraction)

    def _advanced(self, fraction: float) -> None:
        self._show_progress(fraction)
        if fraction - self._announced >= _INSTALMENT:
            self._announced = fraction
            self.findings_grew.emit()

    def _analysed(self, games: int) -> None:
        self._analysing = None
        self._status.say("")
        if games:
            self.findings_grew.emit()

    def _failed(self, why: str) -> None:
        self.stop()
        self._status.say(tr("The coach’s findings cannot be saved.") + " " + why)


def _subject(dashboard: Dashboard) -> tuple[str, RuleSet]:
    return dashboard.wanted.person, dashboard.wanted.rules


def _assess(
    games: Sequence[GameSummary], person: str, rules: RuleSet, store: Store, progress: Progress
) -> Assessment:
    from fiveofakind.coach import analysis

    return analysis.assess(store, games, person, rules, progress)


def _ladder(rules: RuleSet, progress: Progress) -> Ladder:
    from fiveofakind.coach import standings

    return standings.standings(rules, progress)


def _perfect_play(rules: RuleSet, progress: Progress) -> PerfectPlay:
    from fiveofakind.solver import perfect

    return perfect.perfect_play(rules, progress)


def _analyse(games: Collection[GameSummary], store: Store, progress: Progress) -> int:
    # Solved here, where the wait shows and can be given up, not in the middle of a review.
    from fiveofakind.coach import analysis
    from fiveofakind.solver import cache

    for rules in {game.rules for game in games if game.cards[0].full}:
        cache.load_table(rules, lambda _: progress(0))
    return analysis.analyse_record(store, progress)
