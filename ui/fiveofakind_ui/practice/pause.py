"""The felt with no problem on it: while the day's are chosen, and once they are done."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from fiveofakind.coach.habits import Habit
from fiveofakind.practice.days import Day
from fiveofakind_ui.practice.marks import Marks, score
from fiveofakind_ui.text.coach.skill import remedy
from fiveofakind_ui.text.language import percent, tr
from fiveofakind_ui.widgets.dice.felt import Felt, FeltButton
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import GOLD_ON_FELT, ON_FELT
from fiveofakind_ui.widgets.windows import GAP

_REMEDIES = 3


class Pause(Felt):
    def __init__(self) -> None:
        super().__init__()
        self.heading = Label(size=2, bold=True, wrap=True, colour=ON_FELT)
        self.marks = Marks(lines=2.6)
        self.result = Label(size=1.3, bold=True, wrap=True, colour=GOLD_ON_FELT)
        self.text = Label(size=1.1, wrap=True, colour=ON_FELT)
        self.leave = FeltButton(tr("Close"))
        self.leave.present(leading=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(48, 28, 48, 28)
        layout.setSpacing(2 * GAP)
        layout.addStretch()
        for widget in (self.heading, self.marks, self.result, self.text, self.leave):
            if isinstance(widget, Label):
                widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
                layout.addWidget(widget)
            else:
                layout.addWidget(widget, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch()

    def show_waiting(self, fraction: float = 0) -> None:
        self._show(tr("Choosing today’s problems…"), "", percent(fraction) if fraction else "")

    def show_trouble(self, why: str) -> None:
        self._show(tr("Practice cannot begin"), "", why)

    def show_end(self, day: Day, missed: Collection[Habit]) -> None:
        result = [score(day.answers)]
        if day.days_running > 1:
            result.append(tr("%Ln day(s) running", n=day.days_running))
        if wrong := day.answers.count(False):
            lines = [tr("%Ln missed problem(s) will come back, from tomorrow on.", n=wrong)]
        else:
            lines = [tr("There are new problems tomorrow.")]
        if missed:
            lines += ["", tr("For your next game:"), *map(remedy, list(missed)[:_REMEDIES])]
        self.marks.present(day.answers)
        self._show(tr("Done for today"), "  ·  ".join(result), "\n".join(lines))
        announce(self, " ".join([self.heading.text(), *result, *lines]))

    def _show(self, heading: str, result: str, text: str) -> None:
        self.heading.setText(heading)
        self.result.setText(result)
        self.text.setText(text)
        for widget in (self.marks, self.result):
            widget.setVisible(bool(result))
