"""A mark for each of the day's problems: a tick, a cross, or a ring for one still to come."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from fiveofakind.practice.days import PROBLEMS_A_DAY
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.painting import smooth_painter
from fiveofakind_ui.widgets.theme import CORAL, GOLD, ON_FELT_MUTED, ON_GOLD

_PITCH = 1.25
_TICK = (((-0.22, 0.02), (-0.06, 0.18)), ((-0.06, 0.18), (0.23, -0.16)))
_CROSS = (((-0.17, -0.17), (0.17, 0.17)), ((-0.17, 0.17), (0.17, -0.17)))


class Marks(QWidget):
    def __init__(self, lines: float) -> None:
        """Each is as high as so many lines of text."""
        super().__init__()
        self._lines = lines
        self.answers: Sequence[bool] = ()
        self._count = PROBLEMS_A_DAY
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def present(self, answers: Sequence[bool], count: int) -> None:
        self.answers, self._count = answers, count
        self.updateGeometry()
        self.setAccessibleName(score(answers))
        self.update()

    def sizeHint(self) -> QSize:
        side = self._lines * self.fontMetrics().height()
        return QSize(round(_PITCH * side * self._count), round(side))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.scale(self.height(), self.height())
            painter.translate(_PITCH / 2, 0.5)
            for right in self.answers:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(GOLD if right else CORAL)
                painter.drawEllipse(QPointF(), 0.48, 0.48)
                painter.setPen(QPen(ON_GOLD, 0.11, c=Qt.PenCapStyle.RoundCap))
                for start, end in _TICK if right else _CROSS:
                    painter.drawLine(QPointF(*start), QPointF(*end))
                painter.translate(_PITCH, 0)
            painter.setPen(QPen(ON_FELT_MUTED, 0.07))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for _ in range(len(self.answers), self._count):
                painter.drawEllipse(QPointF(), 0.36, 0.36)
                painter.translate(_PITCH, 0)


def score(answers: Sequence[bool]) -> str:
    return tr("{right} of {count} right").format(right=sum(answers), count=len(answers))
