"""How the log's entries are measured and drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from fiveofakind.game.dice import DICE_COUNT, Dice
from fiveofakind_ui.widgets.card.model import Index
from fiveofakind_ui.widgets.dice.small import paint_dice
from fiveofakind_ui.widgets.painting import rounded

DRAWN = Qt.ItemDataRole.UserRole
"""The role of an entry's ``DrawnTurn``. Its text says the same, for a screen reader."""

_WRAPPED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
_MARGIN = 2
"""Pixels round each die, where the plate under a kept one shows."""


@dataclass(frozen=True)
class DrawnTurn:
    words: str
    rolls: Sequence[tuple[Dice, Dice]]
    """For each roll, the faces that were kept for it and those that were thrown."""


class Entries(QStyledItemDelegate):
    """Wraps at the same width to measure and to paint. Qt's own can cut off the last line."""

    def __init__(self, log: QListWidget) -> None:
        super().__init__(log)
        self._log = log
        self._sizes: dict[str, QSize] = {}
        """By the entry's text. Each roll lays out the whole log, and all but one are as before."""
        self._measured_for: object = None

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        log = self._log
        if not log.isVisible():  # Qt lays it out many times before it has its size.
            return QSize()
        if self._measured_for != (now := (log.viewport().width(), log.font())):
            self._measured_for, self._sizes = now, {}
        if (text := index.data()) not in self._sizes:
            self._sizes[text] = self._measure(index)
        return self._sizes[text]

    def _measure(self, index: Index) -> QSize:
        entry, face, room = self._lay_out(index, QRect())
        turn: DrawnTurn | None = entry.data(DRAWN)
        metrics = QFontMetrics(entry.font().resolve(self._log.font()))
        height = metrics.boundingRect(room, _WRAPPED, turn.words if turn else entry.text()).height()
        if turn:
            height += self._dice_height(turn, room.width())
        return QSize(room.right(), max(height, face.height()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, face, room = self._lay_out(index, option.rect)
        turn: DrawnTurn | None = entry.data(DRAWN)
        entry.icon().paint(painter, face)
        if turn:
            room.setHeight(room.height() - self._dice_height(turn, room.width()))
            self._paint_rolls(painter, turn, room, option.palette)
        painter.setFont(entry.font().resolve(self._log.font()))
        painter.setPen(option.palette.color(QPalette.ColorRole.Text))
        painter.drawText(room, _WRAPPED, turn.words if turn else entry.text())

    def _paint_rolls(
        self, painter: QPainter, turn: DrawnTurn, words: QRect, palette: QPalette
    ) -> None:
        """Paint the rolls below the words. Kept dice come first, and lie on a plate."""
        cell, ratio = self._cell(words.width()), self._log.devicePixelRatioF()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for (kept, thrown), offset in zip(
            turn.rolls, self._places(turn, words.width()), strict=True
        ):
            corner = words.bottomLeft() + offset + QPoint(0, 2)
            if kept:
                plate = QRectF(corner.x(), corner.y(), len(kept) * cell, cell)
                rounded(painter, plate, cell / 4, palette.color(QPalette.ColorRole.Highlight))
            for place, face in enumerate((*kept, *thrown)):
                painter.drawPixmap(corner + QPoint(place * cell, 0), _die(face, cell, ratio))

    def _cell(self, width: int) -> int:
        """A die with its margin: smaller, within reason, if that fits three rolls on a line."""
        em = self._log.fontMetrics().height()
        return max(em + _MARGIN, min(round(1.4 * em), width // (3 * DICE_COUNT + 2)))

    def _places(self, turn: DrawnTurn, width: int) -> Iterator[QPoint]:
        cell = self._cell(width)
        pitch = round((DICE_COUNT + 0.7) * cell)
        across = max(1, (width - DICE_COUNT * cell) // pitch + 1)
        for number in range(len(turn.rolls)):
            yield QPoint(number % across * pitch, number // across * (cell + 1))

    def _dice_height(self, turn: DrawnTurn, width: int) -> int:
        return max(place.y() for place in self._places(turn, width)) + self._cell(width) + 2

    def _lay_out(self, index: Index, place: QRect) -> tuple[QListWidgetItem, QRect, QRect]:
        entry, em = self._log.item(index.row()), self._log.fontMetrics().height()
        side = 0 if entry.icon().isNull() else round(1.5 * em)
        face = QRect(place.x(), place.center().y() - side // 2, side, side)
        indent = side + em // 3
        width = self._log.viewport().width() - 2 * self._log.spacing() - indent
        return entry, face, QRect(place.x() + indent, place.y(), width, place.height())


@lru_cache(maxsize=24)
def _die(face: int, cell: int, ratio: float) -> QPixmap:
    picture = QPixmap(QSize(cell, cell) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_dice(painter, QPointF(_MARGIN, cell / 2), cell - 2 * _MARGIN, (face,))
    return picture
