"""A roll or a move drawn as small dice, at the size of the text around it."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from fiveofakind.game.dice import Dice
from fiveofakind.game.moves import Choice, Keep
from fiveofakind.game.scoring import Row
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import choice_text, faces
from fiveofakind_ui.widgets.dice.cube import PIPS
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.painting import rounded, smooth_painter

PITCH = 1.14
"""From one die to the next, in dice."""
_FACE, _EDGE, _PIP, _ONE = map(QColor, ("#fffef8", "#77705c", "#15191b", "#9e1f17"))


def paint_dice(painter: QPainter, left: QPointF, size: float, dice: Dice) -> None:
    """A row of flat dice, from the middle of its left edge. Cubes would blur at this size."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for place, face in enumerate(dice):
        die = QRectF(round(left.x() + place * PITCH * size), round(left.y() - size / 2), size, size)
        rounded(painter, die, 0.2 * size, _FACE, _EDGE, max(1, size / 24))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_ONE if face == 1 else _PIP)
        radius = (0.14 if face == 1 else 0.095) * size
        for column, row in PIPS[face]:
            painter.drawEllipse(die.center() + QPointF(column, row) * 0.245 * size, radius, radius)
    painter.restore()


class DiceLabel(Label):
    """A few words, then dice. Its ``text`` has digits for them, for screen readers."""

    def __init__(self, *, size: float = 1, bold: bool = False, dice: float = 1.25) -> None:
        """``dice`` is their size, in lines of its text."""
        super().__init__(size=size, bold=bold)
        self._words, self._scale = "", dice
        self.dice: Dice = ()

    def show_dice(self, dice: Dice, words: str = "") -> None:
        self._words, self.dice = words, dice
        self.setText(f"{words} {faces(dice)}".strip())
        self.setWordWrap(not dice)  # Words alone are an ordinary label.
        self.updateGeometry()

    def show_choice(self, choice: Choice, paid: Mapping[Row, int], words: str = "{move}") -> None:
        """Show a choice after ``words``, which end in ``{move}`` as "Better: {move}" does."""
        if isinstance(choice, Keep) and choice.faces:
            self.show_dice(choice.faces, words.format(move=tr("Keep", "dice follow")))
        else:
            self.show_dice((), words.format(move=choice_text(choice, paid)))

    def minimumSizeHint(self) -> QSize:
        if not self.dice:
            return super().minimumSizeHint()
        return QSize(round(self._indent + PITCH * self._die * len(self.dice)) + 1, self._die + 2)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if self.dice else super().sizeHint()

    def heightForWidth(self, width: int) -> int:
        return self._die + 2 if self.dice else super().heightForWidth(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.dice:
            super().paintEvent(event)
            return
        with smooth_painter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, self._words)
            paint_dice(painter, QPointF(self._indent, self.height() / 2), self._die, self.dice)

    @property
    def _die(self) -> int:
        return round(self._scale * self.fontMetrics().height())

    @property
    def _indent(self) -> int:
        return self.fontMetrics().horizontalAdvance(f"{self._words} ") if self._words else 0
