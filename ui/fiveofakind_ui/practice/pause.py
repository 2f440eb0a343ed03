"""The felt with no problem on it: while the day's are chosen, and once they are done."""

from collections.abc import Sequence
from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from fiveofakind.coach.habits import Habit
from fiveofakind.practice.days import Day
from fiveofakind.practice.habit_scores import HabitScores
from fiveofakind_ui.practice.marks import Marks, score
from fiveofakind_ui.text.coach.skill import habit_name, remedy
from fiveofakind_ui.text.language import percent, tr
from fiveofakind_ui.widgets.dice.felt import Felt, FeltButton
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT
from fiveofakind_ui.widgets.windows import GAP

_MOST_HABITS = 3


class Pause(Felt):
    def __init__(self) -> None:
        super().__init__()
        self.heading = Label(size=2, bold=True, wrap=True, colour=ON_FELT)
        self.marks = Marks(lines=2.6)
        self.result = Label(size=1.3, bold=True, wrap=True, colour=GOLD_ON_FELT)
        self.text = Label(wrap=True, colour=ON_FELT)
        self.more = FeltButton(tr("Eight More"))
        self.more.present(leading=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(24, 16, 24, 16)
        layout.setSpacing(GAP)
        layout.addStretch()
        for widget in (self.heading, self.marks, self.result, self.text, self.more):
            if isinstance(widget, Label):
                widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
                layout.addWidget(widget)
            else:
                layout.addWidget(widget, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch()

    def show_waiting(self, fraction: float = 0) -> None:
        self._show(tr("Choosing problems…"), "", percent(fraction) if fraction else "")

    def show_trouble(self, why: str) -> None:
        self._show(tr("Practice cannot begin"), "", why)

    def show_nothing(self) -> None:
        self._show(tr("There is nothing to practise here"), "", tr("Choose another subject below."))

    def show_end(
        self, heading: str, answers: Sequence[bool], day: Day, habits: HabitScores
    ) -> None:
        """``habits`` are those that came up, each with how it has been going."""
        result = [score(answers)]
        if day.days_running > 1:
            result.append(tr("%Ln day(s) running", n=day.days_running))
        lines = []
        if wrong := list(answers).count(False):
            lines += [tr("%Ln missed problem(s) will come back, from tomorrow on.", n=wrong), ""]
        weakest = sorted(habits, key=lambda habit: fmean(habits[habit]))
        lines += [habit_going(habit, habits[habit]) for habit in weakest[:_MOST_HABITS]]
        if weakest and not all(habits[weakest[0]]):
            lines += ["", tr("For your next game:"), remedy(weakest[0])]
        self.marks.present(answers, len(answers))
        self._show(heading, "  ·  ".join(result), "\n".join(lines))
        announce(self, " ".join([heading, *result, *lines]))

    def _show(self, heading: str, result: str, text: str) -> None:
        self.heading.setText(heading)
        self.result.setText(result)
        self.text.setText(text)
        for widget in (self.marks, self.result, self.more):
            widget.setVisible(bool(result))


def habit_going(habit: Habit, answers: Sequence[bool]) -> str:
    """A habit's name, and how many of its latest problems were answered rightly."""
    return f"{habit_name(habit)}: {score(answers)}" if answers else habit_name(habit)
