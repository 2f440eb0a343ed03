"""The review of one game: who played better, a graph of its course, and any position of it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from fiveofakind.coach.decisions import Decision, Grade, SeatReview, peoples_mistakes, turning_point
from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice
from fiveofakind.progress import Progress
from fiveofakind_ui.analysis.board_window import AnalysisBoard, problem_of
from fiveofakind_ui.position.ranking import MoveRanker
from fiveofakind_ui.practice.practice_window import PracticeWindow
from fiveofakind_ui.review.account import Account
from fiveofakind_ui.review.course import course
from fiveofakind_ui.review.moment_view import MomentView
from fiveofakind_ui.review.moments import Moment, moments, result
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.language import date_and_time, number, tr
from fiveofakind_ui.text.results.verdicts import caveats, grade_name, summary
from fiveofakind_ui.text.words import choice_text, name_of
from fiveofakind_ui.widgets.charts.chart import Chart
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.windows import Dialog, Status, button, room_on_screen

_GRAPH_LINES, _LEAST_POSITION_LINES = 10, 22


class _Course(NamedTuple):
    reviews: Sequence[SeatReview]
    chances: list[list[float]]
    estimated: int
    """How many of the first chances are estimates."""


class ReviewWindow(Dialog):
    def __init__(
        self, game: Game, parent: QWidget, record: Record, step: int | None = None
    ) -> None:
        """Open on the decision at ``step``, or else on the costliest mistake."""
        title = tr("Review of the Game of {date}").format(date=date_and_time(game.setup.started))
        super().__init__(title, parent, lines=QSize(72, 48))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game, self._record, self._moments = game, record, moments(game)
        self._course = _Course((), [], 0)
        self._graded: dict[int, Decision] = {}
        self._ranker = MoveRanker(self)
        self._moved_on = step is not None
        self.mistakes: list[Decision] = []
        self.step = len(self._moments) - 1 if step is None else step
        self._ending = result(game) if game.finished else tr("The game was not finished.")
        self.headline = Label(self._ending, size=1.25, bold=True, wrap=True)
        self.caption = Label(muted=True, wrap=True)
        self.graph, self.account, self.position = Chart(), Account(game), MomentView(game)
        self.switch = button(tr("A&ccount"), self._show_graph_or_account)
        self.earlier = button(tr("&Previous Mistake"), partial(self._to_mistake, -1))
        self.later = button(tr("&Next Mistake"), partial(self._to_mistake, 1))
        self.analyse = button(tr("&Analysis Board"), self._open_board)
        self.practise = button(tr("P&ractise These"), self._open_practice)
        self.status = Status()
        self._lay_out()

        self.graph.chosen.connect(self.go_to)
        self.graph.stepped.connect(self.go_to)
        self.position.explanation.compared.connect(self._compare)
        for key, way in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            QShortcut(QKeySequence(key), self, lambda way=way: self.go_to(self.step + way))
        self._show_step()
        Job(self, partial(_follow, game), self._followed, progressed=self._preparing)

    def go_to(self, step: int) -> None:
        self.step, self._moved_on = max(0, min(step, len(self._moments) - 1)), True
        self._show_step()

    def _lay_out(self) -> None:
        em = self.fontMetrics().height()
        top = QHBoxLayout()
        top.addWidget(self.headline, 1)
        top.addWidget(self.switch, 0, Qt.AlignmentFlag.AlignTop)
        self._paper = Sheet()
        QHBoxLayout(self._paper).addWidget(self.graph)
        self._paper.setFixedHeight(_GRAPH_LINES * em)
        self.graph.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.graph.setCursor(Qt.CursorShape.PointingHandCursor)
        self.graph.setAccessibleName(tr("The course of the game"))
        above_the_foot = room_on_screen(self).height() - 3 * em
        self.position.setMinimumHeight(min(_LEAST_POSITION_LINES * em, above_the_foot))
        self.switch.setCheckable(True)
        self.body.setSpacing(4)
        self.body.addLayout(top)
        for part in (self._paper, self.account, self.caption, self.position):
            self.body.addWidget(part, part is self.position)
        self.account.hide()
        for each in (self.earlier, self.later, self.analyse, self.practise):
            self.foot.addWidget(each)
        self.foot.addWidget(self.status, 1)
        self.add_close_button()
        self.graph.setFocus()

    def _show_graph_or_account(self) -> None:
        self.account.setVisible(self.switch.isChecked())
        self._paper.setHidden(self.switch.isChecked())
        self.caption.setHidden(self.switch.isChecked())

    def _preparing(self, fraction: float) -> None:
        self.status.working(tr("Working out perfect play…"), fraction)

    def _followed(self, found: _Course) -> None:
        self._course = found
        self.account.present(found.reviews)
        self.caption.setText(self._about_graph(found))
        if len(found.reviews) == 1:
            self._grade(found.reviews)
            return
        # Grades wait, as a move that gave up points may have been the better one for winning.
        ungraded = [review._replace(decisions=()) for review in found.reviews]
        self.graph.present(course(self._moments, ungraded, found.chances))
        self.graph.mark(self.step)
        self.status.working(tr("The coach is going through the game…"))
        Job(self, partial(_graded, self._game), self._grade)

    def _about_graph(self, found: _Course) -> str:
        told = [tr("Click the graph or use the arrow keys. “!” marks a mistake.")]
        if (turn := turning_point(found.chances, self._game.winners)) is not None:
            moment = next(m for m in self._moments if len(m.game.turns) == turn)
            text = tr("{name} was the favourite from round {round} on.")
            name = name_of(self._game.seats[self._game.winners[0]])
            told.insert(0, text.format(name=name, round=moment.round))
        if found.estimated:
            last = min(found.estimated - 1, len(self._game.turns))
            moment = next(m for m in self._moments if len(m.game.turns) == last)
            text = tr("The chances up to round {round} are estimates.")
            told.append(text.format(round=moment.game.round))
        return " ".join([*told, caveats(self._game, found.reviews)]).strip()

    def _grade(self, reviews: Sequence[SeatReview]) -> None:
        self.status.say("")
        self._graded = {each.step: each for review in reviews for each in review.decisions}
        self.mistakes = [each for each in peoples_mistakes(self._game, reviews) if each.is_mistake]
        self.headline.setText(f"{self._ending} {summary(self._game, reviews)}".strip())
        self.graph.present(course(self._moments, reviews, self._course.chances))
        if self.mistakes and not self._moved_on:
            self.step = self.mistakes[0].step
        self._show_step()
        announce(self, self.headline.text())

    def _to_mistake(self, way: int) -> None:
        steps = sorted(mistake.step for mistake in self.mistakes)[::way]
        self.go_to(next((step for step in steps if (step - self.step) * way > 0), steps[0]))
        bar = self.scroller.verticalScrollBar()
        bar.setValue(bar.maximum())  # In large print the position lies below the graph.

    def _show_step(self) -> None:
        moment, decision = self._moments[self.step], self._graded.get(self.step)
        self.graph.mark(self.step)
        for each in (self.earlier, self.later, self.practise):
            each.setEnabled(bool(self.mistakes))
        self.analyse.setEnabled(not moment.game.finished)
        self.position.present(moment, _verdict(decision) if decision else "", moment.story)
        self._ranker.cancel()
        if decision:
            self._ranker.rank(moment.game, partial(self._show_moves, moment))

    def _show_moves(self, moment: Moment, ranked: RankedMoves) -> None:
        self.position.explanation.show_moves(ranked, moment.played)
        self.position.mark(moment, moment.played, ranked.advised)
        announce(self, self.position.explanation.words.text())

    def _compare(self, choice: Choice) -> None:
        if ranked := self.position.explanation.ranked:
            self.position.mark(self._moments[self.step], choice, ranked.advised)

    def _open_board(self) -> None:
        game = self._moments[self.step].game
        AnalysisBoard(problem_of(game.card, game), game.seat.name, self._record, self).open()

    def _open_practice(self) -> None:
        """Set the mistakes of whoever made the one in view, or else the costliest."""
        made_by = {each.step: self._moments[each.step].seat for each in self.mistakes}
        seat = made_by.get(self.step, made_by[self.mistakes[0].step])
        practice = PracticeWindow(self._record, Pace(), self)
        practice.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        practice.present_game(self._game, seat)


def _verdict(decision: Decision) -> str:
    move = choice_text(decision.played, decision.legal_rows)
    if decision.grade in (Grade.BEST, Grade.FOR_THE_WIN):
        return f"{move}  ·  {grade_name(decision)}"
    cost = tr("costs {points}").format(points=number(max(0.1, decision.lost), 1))
    return f"{move}  ·  {grade_name(decision)}, {cost}"


def _follow(game: Game, progress: Progress) -> _Course:
    from fiveofakind.coach import chances, review
    from fiveofakind.solver import cache

    cache.load_table(game.rules, progress)
    found = chances.through(game) if len(game.seats) > 1 else []
    estimated = sum(not each.exact for each in found)
    return _Course(review.review(game), [each.by_seat for each in found], estimated)


def _graded(game: Game, _progress: Progress) -> Sequence[SeatReview]:
    from fiveofakind.coach import review

    return review.review(game, chances=True)
