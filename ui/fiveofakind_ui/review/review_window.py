"""The review of one game: the account, its course, every decision, and the puzzles."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind import engine
from fiveofakind.game.game import Game
from fiveofakind.progress import Progress
from fiveofakind_ui.review.account import Account, course
from fiveofakind_ui.review.decisions import Decisions
from fiveofakind_ui.review.moments import Moment, moments
from fiveofakind_ui.review.position import PositionView, Stepper
from fiveofakind_ui.review.puzzles import Puzzles
from fiveofakind_ui.review.verdicts import can_be_bettered, explanation, grade_name
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.text.language import date_and_time, tr
from fiveofakind_ui.text.reasons import reason
from fiveofakind_ui.widgets.charts.figure import Figure
from fiveofakind_ui.widgets.windows import GAP, Status, Tabs, Window, button, scrolling

if TYPE_CHECKING:
    from fiveofakind.coach.review import Decision, SeatReview


class ReviewWindow(Window):
    def __init__(self, game: Game, parent: QWidget) -> None:
        title = tr("Review of the Game of {date}").format(date=date_and_time(game.setup.started))
        super().__init__(title, parent, lines=QSize(70 + 2 * len(game.seats), 37))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game, self._moments = game, moments(game)
        self._graded: dict[int, Decision] = {}
        self.reasons: dict[int, str] = {}
        """What speaks for the better move, by step."""

        self.account = Account(game)
        self.position = PositionView(game, seats_in_sight=4)
        self.course = Figure(tr("Expected total through the game"))
        self.decisions = Decisions(game)
        self.puzzles = Puzzles(self._moments, self.position, self.reasons)
        self.stepper = Stepper(len(self._moments))
        self.status = Status()
        self.tabs = Tabs(tr("Review"))
        self._lay_out()

        self.course.chart.setCursor(Qt.CursorShape.PointingHandCursor)
        self.course.chart.chosen.connect(self.stepper.slider.setValue)
        self.course.chart.stepped.connect(self.stepper.slider.setValue)
        self.decisions.chosen.connect(self.stepper.slider.setValue)
        self.stepper.slider.valueChanged.connect(self._show_position)
        self.tabs.currentChanged.connect(self._tab_changed)
        self.tabs.setFocus()

        self.course.present_nothing(tr("The coach is going through the game…"))
        self._show_position()
        Job(self, partial(_review, game), self._reviewed, progressed=self._preparing)

    def _lay_out(self) -> None:
        for title, panel in (
            (tr("Course", "of a game"), self.course),
            (tr("Decisions"), self.decisions),
            (tr("Try Again"), self.puzzles),
        ):
            page = QWidget()
            holder = QVBoxLayout(page)
            holder.setContentsMargins(0, GAP, 0, 0)
            holder.addWidget(panel)
            self.tabs.addTab(page, title)
        content = QWidget()
        columns, left = QHBoxLayout(content), QVBoxLayout()
        columns.setContentsMargins(0, 0, 0, 0)
        columns.setSpacing(GAP)
        columns.addLayout(left, 1)
        left.setSpacing(2)
        left.addWidget(self.account)
        left.addWidget(self.tabs, 1)
        columns.addWidget(self.position, 1)
        foot = QHBoxLayout()
        foot.addWidget(self.status, 1)
        controls = QHBoxLayout()
        controls.addWidget(self.stepper, 1)
        controls.addSpacing(2 * GAP)
        controls.addWidget(button(tr("Close"), self.reject))
        foot.addLayout(controls, 1)
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addWidget(scrolling(content), 1)
        layout.addLayout(foot)

    def _preparing(self, fraction: float) -> None:
        self.status.working(tr("Working out perfect play…"), fraction)

    def _reviewed(self, reviews: Sequence[SeatReview]) -> None:
        self.account.present(reviews)
        if len(reviews) == 1:
            self._grade(reviews)
            return
        # Grades wait for the chances, which may show that an apparent mistake was none.
        self._chart([review._replace(decisions=()) for review in reviews])
        self._show_position()
        self.status.working(tr("Working out the chances of winning…"))
        Job(self, partial(_review, self._game, chances=True), self._grade)

    def _grade(self, reviews: Sequence[SeatReview]) -> None:
        self.status.say("")
        self._graded = {each.step: each for review in reviews for each in review.decisions}
        self.decisions.present(reviews)
        self.puzzles.present(reviews)
        self._chart(reviews)
        self._show_position()
        Job(self, partial(_reasons, self._moments, list(self._graded.values())), self._reasoned)

    def _chart(self, reviews: Sequence[SeatReview]) -> None:
        caption = tr("Choose a point to see that position. “!” marks a person’s mistake.")
        self.course.present(course(self._moments, reviews), caption)

    def _reasoned(self, reasons: dict[int, str]) -> None:
        self.reasons.update(reasons)
        if self.stepper.slider.value() in reasons:
            self._show_position()

    def _tab_changed(self) -> None:
        self.puzzles.set_active(self.tabs.currentWidget() is self.puzzles.parent())
        self.decisions.show_current()
        self._show_position()

    def _show_position(self) -> None:
        self.stepper.setEnabled(not self.puzzles.playing)
        if self.puzzles.playing:
            return
        step = self.stepper.slider.value()
        moment = self._moments[step]
        self.course.chart.mark(step)
        if decision := self._graded.get(step):
            self.position.present(
                moment,
                decision.played,
                decision.best if decision.lost else None,
                verdict=grade_name(decision),
                story=explanation(decision, self.reasons.get(step, "")),
            )
        else:
            self.position.present(moment, moment.played, story=moment.story)


def _review(game: Game, progress: Progress, *, chances: bool = False) -> Sequence[SeatReview]:
    engine.cache.load_table(game.rules, progress)
    return engine.review.review(game, chances=chances)


def _reasons(
    moments: Sequence[Moment], decisions: Sequence[Decision], progress: Progress
) -> dict[int, str]:
    engine.advice.prepare(moments[0].game.rules, progress)
    reasons = {}
    for done, decision in enumerate(decisions):
        progress(done / len(decisions))
        if can_be_bettered(decision):
            game = moments[decision.step].game
            reasons[decision.step] = reason(engine.advice.compare(game, decision.played))
    return reasons
