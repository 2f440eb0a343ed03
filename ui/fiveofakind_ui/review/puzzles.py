"""A game's mistakes, set again as puzzles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QHBoxLayout

from fiveofakind.coach.comparison import Comparison
from fiveofakind.coach.decisions import Decision, SeatReview, peoples_decisions
from fiveofakind.coach.habits import habit_of
from fiveofakind.coach.problem import Problem
from fiveofakind.game.moves import Choice
from fiveofakind.progress import Progress
from fiveofakind_ui.position.move_input import MoveInput
from fiveofakind_ui.review.attempts import Attempts
from fiveofakind_ui.review.moment_view import MomentView
from fiveofakind_ui.review.moments import Moment
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.coach.reasons import drawback, reason
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.results.verdicts import explanation, points_lost
from fiveofakind_ui.text.words import choice_text
from fiveofakind_ui.widgets.charts.figure import Panel
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.windows import button


class Puzzles(Panel):
    """Has the position view for as long as it is ``active``."""

    def __init__(
        self,
        moments: Sequence[Moment],
        position: MomentView,
        comparisons: Mapping[int, Comparison],
        record: Record | None,
    ) -> None:
        """``comparisons`` are for the moves played, by step. They may be filled in later."""
        super().__init__(tr("Try again"))
        self._moments, self._position, self._comparisons = moments, position, comparisons
        self._mistakes: list[Decision] = []
        self._attempts = Attempts(record, self)
        self._input = MoveInput(moments[0].game, Pace(), self)
        self._active = False
        self._judging: Job[tuple[float, Comparison]] | None = None

        self.task = Label(tr("The coach is going through the game…"), wrap=True)
        self.reveal = button(tr("Show the Answer"), self._show_answer)
        self.next = button(tr("Next Puzzle"), self._go_on)
        self.list: ItemTable[int] = ItemTable(tr("Puzzles"))
        self.list.current_changed.connect(self._set_puzzle)
        buttons = QHBoxLayout()
        self.body.addWidget(self.task)
        self.body.addLayout(buttons)
        buttons.addWidget(self.reveal)
        buttons.addStretch()
        buttons.addWidget(self.next)
        self.body.addSpacing(4)
        self.body.addWidget(self.list, 1)
        self.body.addStretch()
        position.view.attach(self._input)
        self._input.chosen.connect(self._judge)
        self._input.held.connect(self._stop_judging)
        self._set_puzzle()

    @property
    def playing(self) -> bool:
        return self._active and bool(self._mistakes)

    def present(self, reviews: Sequence[SeatReview]) -> None:
        game = self._moments[-1].game
        mistakes = [each for each in peoples_decisions(game, reviews) if each.is_mistake]
        self._mistakes = sorted(mistakes, key=lambda decision: -decision.lost)
        self.task.setText(tr("Nothing to try again: no person made a mistake in this game."))
        self.list.present(self._columns(), range(len(self._mistakes)))
        self.list.go_to(0)
        self._attempts.load([s.name for s in game.seats if not s.computer], self._show_score)

    def set_active(self, active: bool) -> None:
        self._active = active
        self._set_puzzle()

    def _columns(self) -> list[Column[int]]:
        def moment(index: int) -> Moment:
            return self._moments[self._mistakes[index].step]

        return [
            Column(tr("No.", "a rank"), lambda index: number(index + 1)),
            Column(tr("Round"), lambda index: number(moment(index).round)),
            Column(tr("Position"), lambda index: moment(index).heading, elastic=True),
            Column(tr("Solved"), lambda index: tr("yes") * self._is_solved(index), bold=True),
        ]

    def _is_solved(self, index: int) -> bool:
        return self._attempts.is_solved(self._moments[self._mistakes[index].step].game)

    @property
    def _number(self) -> int:
        return self.list.current or 0

    @property
    def _moment(self) -> Moment:
        return self._moments[self._mistakes[self._number].step]

    def _set_puzzle(self) -> None:
        self._stop_judging()
        self._input.block("elsewhere", not self.playing)
        for each in (self.reveal, self.next, self.list):
            each.setVisible(bool(self._mistakes))
        if not self.playing:
            return
        self._input.start(self._moment.game)
        self._position.view.roll.setFocus()
        self.task.setText(tr("Find the best move, and play it as you would at the table."))
        self.next.setEnabled(len(self._mistakes) > 1)
        self._show_score()
        self._position.tell(self._moment, tr("Your move"))

    def _show_score(self) -> None:
        if not self._mistakes:
            return
        self.list.viewport().update()
        count = number(len(self._mistakes))
        solved = sum(map(self._is_solved, range(len(self._mistakes))))
        title = tr("Puzzle {number} of {count}")
        self.title.setText(title.format(number=number(self._number + 1), count=count))
        text = tr("Solved: {solved} of {count}.")
        self.explain(text.format(solved=number(solved), count=count))

    def _judge(self, choice: Choice) -> None:
        game, played = self._moment.game, self._mistakes[self._number].played

        def judge(progress: Progress) -> tuple[float, Comparison]:
            """A right answer is set against the move of the game, and a wrong one explained."""
            from fiveofakind.coach import advice

            advice.prepare(game.rules, progress)
            lost = advice.cost(game, choice)
            return lost, advice.compare(game, choice if lost else played)

        def judged(found: tuple[float, Comparison]) -> None:
            lost, comparison = found
            tried = tr("You tried: {move}").format(move=choice_text(choice, game.legal_rows))
            self._note_attempt(right=not lost)
            if lost:
                cost = tr("Expected points lost: {points}").format(points=points_lost(lost))
                verdict = tr("There is a better move")
                self._position.tell(self._moment, verdict, [tried, cost, drawback(comparison)])
            else:
                why = reason(comparison) if choice == comparison.best.choice else ""
                before = tr("Played: {move}").format(move=choice_text(played, game.legal_rows))
                self._position.tell(self._moment, tr("Solved!"), [tried, before, why])

        self._stop_judging()
        self._judging = Job(self, judge, judged)

    def _note_attempt(self, *, right: bool) -> None:
        game, decision = self._moment.game, self._mistakes[self._number]
        habit = habit_of(Problem.of(game), decision.played, decision.best)
        self._attempts.note(game, habit, right=right)
        self._show_score()

    def _stop_judging(self) -> None:
        if self._judging:
            self._judging.cancel()

    def _show_answer(self) -> None:
        decision = self._mistakes[self._number]
        self._stop_judging()
        self._note_attempt(right=False)
        self._position.present(
            self._moment,
            None,
            decision.best,
            verdict=choice_text(decision.best, decision.legal_rows),
            story=explanation(decision, self._comparisons.get(decision.step)),
        )

    def _go_on(self) -> None:
        self.list.go_to((self._number + 1) % len(self._mistakes))
