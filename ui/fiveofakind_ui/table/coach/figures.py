"""The figures behind a reason: two moves, each split into the parts of its expected total."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from fiveofakind.coach.comparison import Comparison
from fiveofakind_ui.text.coach.reasons import chance
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.widgets.labels import Label


class MoveFigures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        titles = (
            tr("On average"),
            tr("This turn"),
            tr("Upper bonus"),
            tr("Later turns"),
            tr("Final total"),
        )
        self.lines = [
            [Label(text, muted=not line, bold=line == len(titles) - 1) for text in (title, "", "")]
            for line, title in enumerate(titles)
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(self.fontMetrics().height())
        grid.setColumnStretch(3, 1)
        for line, labels in enumerate(self.lines):
            for column, label in enumerate(labels):
                side = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
                grid.addWidget(label, line, column, side)

    def present(self, comparison: Comparison) -> None:
        decimals = 2 if 0 < comparison.cost < 0.1 else 1
        moves = {tr("Hint"): comparison.best, tr("Other", "move"): comparison.rival}
        for column, (name, outlook) in enumerate(moves.items(), 1):
            texts = (
                name,
                number(outlook.now, decimals),
                chance(outlook.bonus_chance),
                number(outlook.later, decimals),
                number(outlook.expected, decimals),
            )
            for labels, text in zip(self.lines, texts, strict=True):
                labels[column].setText(text)
        for label in self.lines[2]:
            label.setVisible(comparison.card.rules.upper_bonus > 0)

    @property
    def spoken(self) -> str:
        shown = [labels for labels in self.lines if not labels[0].isHidden()]
        return " ".join(f"{title.text()}: {a.text()}; {b.text()}." for title, a, b in shown)
