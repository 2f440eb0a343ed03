"""The panel's slow work: first what perfect play gets, then the analysis of old games."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from fiveofakind import engine
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress
from fiveofakind.statistics.dashboard import Dashboard
from fiveofakind.statistics.summary import GameSummary
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import percent, tr
from fiveofakind_ui.widgets.windows import Status

if TYPE_CHECKING:
    from fiveofakind.solver.perfect import PerfectPlay

_INSTALMENT = 0.1
"""The findings are announced each time that so much more of the work is done."""
_HEAD_START = 30
"""Milliseconds for the page to be painted, before this work competes for the interpreter."""


class Coaching(QObject):
    perfect_known = Signal()
    findings_grew = Signal()

    def __init__(self, record: Record, status: Status) -> None:
        super().__init__(status)
        self.perfect: dict[RuleSet, PerfectPlay] = {}
        self._record, self._status = record, status
        self._dashboard: Dashboard | None = None
        self._solving: Job[PerfectPlay] | None = None
        self._analysing: Job[int] | None = None
        self._taken_on: Collection[GameSummary] | None = None
        self._announced = 0.0
        self._soon = QTimer(self, singleShot=True, interval=_HEAD_START)
        self._soon.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return bool(self._soon.isActive() or self._solving or self._analysing)

    def serve(self, dashboard: Dashboard) -> None:
        if (
            self._solving
            and self._dashboard
            and dashboard.wanted.rules != self._dashboard.wanted.rules
        ):
            self.stop()
        self._dashboard = dashboard
        self._soon.start()

    def _work(self) -> None:
        dashboard = self._dashboard
        if self._solving or not dashboard:
            return
        rules = dashboard.wanted.rules
        if dashboard.full and rules not in self.perfect:
            self.stop()
            self._solving = Job(
                self,
                partial(_perfect_play, rules),
                partial(self._solved, rules),
                progressed=partial(self._status.working, tr("Working out perfect play…")),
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
        self._soon.stop()
        for job in (self._solving, self._analysing):
            if job:
                job.cancel()
        self._solving = self._analysing = self._taken_on = None
        self._status.say("")

    def _solved(self, rules: RuleSet, perfect: PerfectPlay) -> None:
        self.perfect[rules], self._solving = perfect, None
        self.perfect_known.emit()
        self._work()

    def _advanced(self, fraction: float) -> None:
        text = tr("The coach is going through your games: {share}")
        self._status.working(text.format(share=percent(fraction)), fraction)
        if fraction - self._announced >= _INSTALMENT:
            self._announced = fraction
            self.findings_grew.emit()

    def _analysed(self, games: int) -> None:
        self._analysing = None
        self._status.say("")
        if games:
            self.findings_grew.emit()

    def _failed(self, why: str) -> None:
        self._analysing = None
        self._status.say(tr("The coach’s findings cannot be saved.") + " " + why)


def _perfect_play(rules: RuleSet, progress: Progress) -> PerfectPlay:
    return engine.perfect.perfect_play(rules, progress)


def _analyse(games: Collection[GameSummary], store: Store, progress: Progress) -> int:
    # Solved here, where the wait shows and can be given up, not in the middle of a review.
    for rules in {game.rules for game in games if game.cards[0].full}:
        engine.cache.load_table(rules, lambda _: progress(0))
    return engine.analysis.analyse_record(store, progress)
