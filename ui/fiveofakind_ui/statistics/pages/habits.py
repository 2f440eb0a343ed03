"""The coach's page: the verdict, the habits that cost most, and the person's own examples."""

from __future__ import annotations

from functools import partial
from itertools import filterfalse, islice, zip_longest
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.coach.habits import Habit
from fiveofakind.statistics.dashboard import Dashboard
from fiveofakind.statistics.skill import Assessment
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.statistics.pages.page import StatisticsPage
from fiveofakind_ui.statistics.pages.verdict import Grading, LadderView, Verdict
from fiveofakind_ui.text.coach.skill import habit_name, remedy
from fiveofakind_ui.text.language import date, number, tr
from fiveofakind_ui.widgets.charts.figure import Panel
from fiveofakind_ui.widgets.dice.small import DiceLabel
from fiveofakind_ui.widgets.item_table import Column, ItemTable
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.windows import GAP, button

if TYPE_CHECKING:
    from fiveofakind.coach.mistakes import Mistake
    from fiveofakind.solver.perfect import PerfectPlay

_EXAMPLES = 4


class Habits(StatisticsPage):
    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self._assessment: Assessment | None = None
        self._examples: dict[Habit, list[Mistake]] = {}
        self.verdict, self.ladder = Verdict(), LadderView()
        self.verdict.body.addWidget(self.ladder)

        self.habits: ItemTable[tuple[str, float]] = ItemTable(tr("Your habits"))
        self.habits.current_changed.connect(self._show_habit)
        self.practise = button(tr("Practise…"), self._practise)
        self.overview = Panel(tr("Your habits"))
        self.overview.heading.addWidget(self.practise)
        self.overview.body.addWidget(self.habits, 1)
        self.overview.body.addStretch()

        self.detail = Panel("")
        self.remedy = Label(wrap=True)
        self.detail.body.addWidget(self.remedy)
        self.examples = [_Example() for _ in range(_EXAMPLES)]
        for example in self.examples:
            example.opened.connect(self.mistake_requested)
            self.detail.body.addWidget(example)
        self.detail.body.addStretch()

        self.grid.addWidget(self.verdict, 0, 0, 1, 2)
        self.grid.addWidget(self.overview, 1, 0)
        self.grid.addWidget(self.detail, 1, 1)
        self.grid.setRowStretch(1, 1)
        self.grid.setColumnStretch(0, 4)

    @staticmethod
    def has_something_for(dashboard: Dashboard) -> bool:
        return not dashboard.only_paper

    def present(self, dashboard: Dashboard, perfect: PerfectPlay | None) -> None:
        """The filters by opponent and period do not apply: all comes with the grading."""

    def present_grading(self, grading: Grading | None) -> None:
        self.verdict.present(grading)
        found = grading.assessment if grading else None
        self.ladder.hide()
        if grading and grading.ladder and (lost := grading.assessment.lost) is not None:
            self.ladder.present(grading.ladder, grading.person, lost)
            self.ladder.show()
        if found is None or found is not self._assessment:
            self._assessment, self._examples = found, {}
            self._list_habits(found)

    def _list_habits(self, found: Assessment | None) -> None:
        habits = found.habits if found else ()
        self.habits.present(_columns(), habits)
        self.habits.setVisible(bool(habits))
        self.overview.explain("")
        if found and habits:
            self.habits.go_to(0)
            self.work_out(partial(_examples, found), self._take_examples)
        elif found and found.recent:
            self.overview.explain(tr("The coach found no bad habit in your latest games."))
        elif found:
            self.overview.explain(tr("They show once you have finished a game without hints."))

    def _practise(self) -> None:
        current = self.habits.current
        self.practice_requested.emit(Habit(current[0]) if current else None)

    def _take_examples(self, examples: dict[Habit, list[Mistake]]) -> None:
        self._examples = examples
        self._show_habit()

    def _show_habit(self) -> None:
        current = self.habits.current
        self.detail.setVisible(current is not None)
        self.grid.setColumnStretch(1, 5 if current else 0)
        if current:
            habit = Habit(current[0])
            self.detail.title.setText(habit_name(habit))
            self.remedy.setText(remedy(habit))
            for example, mistake in zip_longest(self.examples, self._examples.get(habit, ())):
                example.present(mistake)


class _Example(QWidget):
    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._mistake: Mistake | None = None
        self.dice, self.played, self.better = (DiceLabel(dice=1.15) for _ in range(3))
        self.cost = Label(size=0.9, muted=True)
        self.open = button(tr("Show", "an example"), self._open)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, GAP, 0, 0)
        layout.setSpacing(GAP)
        for stretch, pair in enumerate(((self.dice, self.cost), (self.played, self.better))):
            column = QVBoxLayout()
            column.setSpacing(1)
            layout.addLayout(column, stretch)
            for label in pair:
                column.addWidget(label)
        layout.addWidget(self.open)

    def present(self, mistake: Mistake | None) -> None:
        self._mistake = mistake
        self.setVisible(mistake is not None)
        if mistake:
            decision = mistake.decision
            self.dice.show_dice(tuple(sorted(decision.dice)))
            self.played.show_choice(decision.played, decision.legal_rows, tr("Played: {move}"))
            self.better.show_choice(decision.best, decision.legal_rows, tr("Better: {move}"))
            self.cost.setText(tr("cost {points} points").format(points=number(decision.lost, 1)))
            about = (date(mistake.game.setup.started), self.dice.text(), self.played.text())
            self.open.setAccessibleDescription(", ".join(about))

    def _open(self) -> None:
        self.opened.emit(self._mistake)


def _columns() -> list[Column[tuple[str, float]]]:
    return [
        Column(tr("Habit"), lambda habit: habit_name(Habit(habit[0])), elastic=True),
        Column(tr("Points a game"), lambda habit: number(habit[1], 1), numeric=True, bold=True),
    ]


def _examples(found: Assessment, store: Store) -> dict[Habit, list[Mistake]]:
    from fiveofakind.coach.mistakes import served_the_win, stored_mistakes

    mistakes = stored_mistakes(store, found.recent)

    def costliest(habit: Habit) -> list[Mistake]:
        theirs = (mistake for mistake in mistakes if mistake.habit is habit)
        return list(islice(filterfalse(served_the_win, theirs), _EXAMPLES))

    return {habit: costliest(habit) for habit in Habit}
