"""The review of one game: its story, and behind that the account, decisions and puzzles."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from fiveofakind.coach.comparison import Comparison
from fiveofakind.coach.decisions import Decision, SeatReview
from fiveofakind.game.game import Game
from fiveofakind.progress import Progress
from fiveofakind_ui.review.account import Account, course
from fiveofakind_ui.review.decisions import Decisions
from fiveofakind_ui.review.moment_view import MomentView
from fiveofakind_ui.review.moments import Moment, moments
from fiveofakind_ui.review.puzzles import Puzzles
from fiveofakind_ui.review.stepper import Stepper
from fiveofakind_ui.review.story import Story
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import date_and_time, tr
from fiveofakind_ui.text.results.verdicts import explanation, grade_name
from fiveofakind_ui.widgets.charts.figure import Figure
from fiveofakind_ui.widgets.windows import GAP, Dialog, Status, Tabs, button

_LINES = QSize(80, 44)
_LEAST_CHART_LINES = 11
_DECISIONS_TAB = 2


class ReviewWindow(Dialog):
    def __init__(
        self, game: Game, parent: QWidget, *, record: Record | None = None, step: int | None = None
    ) -> None:
        """It opens on the decision at ``step``, if given. ``record`` keeps the solved puzzles."""
        title = tr("Review of the Game of {date}").format(date=date_and_time(game.setup.started))
        super().__init__(title, parent, lines=_LINES)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game, self._moments = game, moments(game)
        self._graded: dict[int, Decision] = {}
        self._wanted_step = step
        self.comparisons: dict[int, Comparison] = {}
        """Of the better move with the one that was played, by step."""

        self.story = Story(self._moments)
        self.account = Account(game)
        self.position = MomentView(game)
        self.course = Figure(tr("Expected total through the game"))
        self.decisions = Decisions(game)
        self.puzzles = Puzzles(self._moments, self.position, self.comparisons, record)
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
        self.story.chosen.connect(self.show_decision)
        self.tabs.setFocus()

        self.course.present_nothing(tr("The coach is going through the game…"))
        self._tab_changed()
        if step is not None:
            self.show_decision(step)
        Job(self, partial(_review, game), self._reviewed, progressed=self._preparing)

    def show_decision(self, step: int) -> None:
        self._wanted_step = step  # The list of decisions may be still to come.
        self.tabs.setCurrentIndex(_DECISIONS_TAB)
        self.decisions.select(step)
        self.decisions.table.setFocus()
        self.stepper.slider.setValue(step)

    def _lay_out(self) -> None:
        pages: dict[str, list[QWidget]] = {
            tr("Story", "of a game"): [self.story],
            tr("Account", "of the points"): [self.account, self.course],
            tr("Decisions"): [self.decisions],
            tr("Try Again"): [self.puzzles],
        }
        for title, panels in pages.items():
            page = QWidget()
            holder = QVBoxLayout(page)
            holder.setContentsMargins(0, GAP, 0, 0)
            holder.setSpacing(GAP)
            for panel in panels:
                holder.addWidget(panel, panel is panels[-1])
            self.tabs.addTab(page, title)
        # It takes the height that the account leaves.
        self.course.chart.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.course.chart.setMinimumHeight(_LEAST_CHART_LINES * self.fontMetrics().height())
        content = QWidget()
        columns = QHBoxLayout(content)
        columns.setContentsMargins(0, 0, 0, 0)
        columns.setSpacing(GAP)
        columns.addWidget(self.tabs, 9)
        columns.addWidget(self.position, 11)
        foot = self.foot
        foot.addWidget(self.status, 1)
        controls = QHBoxLayout()
        controls.addWidget(self.stepper, 1)
        controls.addStretch()
        controls.addSpacing(2 * GAP)
        controls.addWidget(button(tr("Close"), self.reject))
        foot.addLayout(controls, 1)
        self.body.addWidget(content)

    def _preparing(self, fraction: float) -> None:
        self.status.working(tr("Working out perfect play…"), fraction)

    def _reviewed(self, reviews: Sequence[SeatReview]) -> None:
        self.story.present(reviews)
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
        self.story.present_decisions(reviews)
        order = [self.tabs.tabBar(), *(sheet.more for sheet in self.story.decisions)]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self.decisions.present(reviews)
        if self._wanted_step is not None:
            self.decisions.select(self._wanted_step)
        self.puzzles.present(reviews)
        self._chart(reviews)
        self._show_position()
        Job(self, partial(_compare, self._moments, list(self._graded.values())), self._compared)

    def _chart(self, reviews: Sequence[SeatReview]) -> None:
        caption = tr("Choose a point to see that position. “!” marks the costliest mistakes.")
        self.course.present(course(self._moments, reviews), caption)

    def _compared(self, comparisons: dict[int, Comparison]) -> None:
        self.comparisons.update(comparisons)
        self.story.explain(comparisons)
        if self.stepper.slider.value() in comparisons:
            self._show_position()

    def _tab_changed(self) -> None:
        for index in range(self.tabs.count()):  # A page out of sight must claim no room.
            current = index == self.tabs.currentIndex()
            policy = QSizePolicy.Policy.Preferred if current else QSizePolicy.Policy.Ignored
            if page := self.tabs.widget(index):
                page.setSizePolicy(policy, policy)
        in_detail = self.tabs.currentWidget() is not self.story.parent()
        self.story.setHidden(in_detail)  # Beside the position, its wrapped text would be tall.
        self.position.setVisible(in_detail)
        self.stepper.setVisible(in_detail)
        self.puzzles.set_active(self.tabs.currentWidget() is self.puzzles.parent())
        self.decisions.show_current()
        self._show_position()

    def _show_position(self) -> None:
        self.stepper.setEnabled(not self.puzzles.playing)
        if self.puzzles.playing or self.position.isHidden():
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
                story=explanation(decision, self.comparisons.get(step)),
            )
        else:
            self.position.present(moment, moment.played, story=moment.story)


def _review(game: Game, progress: Progress, *, chances: bool = False) -> Sequence[SeatReview]:
    from fiveofakind.coach import review
    from fiveofakind.solver import cache

    cache.load_table(game.rules, progress)
    return review.review(game, chances=chances)


def _compare(
    moments: Sequence[Moment], decisions: Sequence[Decision], progress: Progress
) -> dict[int, Comparison]:
    from fiveofakind.coach import advice

    comparisons: dict[int, Comparison] = {}
    for decision in [each for each in decisions if each.can_be_bettered]:
        game = moments[decision.step].game
        advice.prepare(game.rules, progress)
        progress(len(comparisons) / len(decisions))
        comparisons[decision.step] = advice.compare(game, decision.played)
    return comparisons
