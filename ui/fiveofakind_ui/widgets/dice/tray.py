"""Five dice in a row. They tumble in, and slide down to a shelf when they are held."""

import math
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPixmapCache,
    QQuaternion,
    QResizeEvent,
    QVector3D,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from fiveofakind.game.dice import DICE_COUNT, Dice
from fiveofakind.game.game import NO_DICE
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.dice.button import DieButton
from fiveofakind_ui.widgets.dice.cube import paint_die, paint_shadow
from fiveofakind_ui.widgets.labels import fitted
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.theme import (
    CORAL,
    GOLD,
    GOLD_ON_FELT,
    ON_FELT,
    ON_FELT_MUTED,
    ON_GOLD,
    scaled,
)

# In die widths.
_LANE = 1.36
_DIE_AND_MARGINS = 1.5
_LEAST_SLIDE, _MOST_SLIDE = 0.3, 1.1
_WIDTH = _LANE * DICE_COUNT + 0.3  # A tumbling die is wider than its lane.

_looks = Random()
"""Decides only how a throw looks."""


def tray_size(die: float, caption: int) -> QSize:
    """The least room for dice of this width, above a line of text."""
    return QSize(math.ceil(_WIDTH * die), round((_DIE_AND_MARGINS + _LEAST_SLIDE) * die) + caption)


class _Throw(NamedTuple):
    axis: QVector3D
    degrees: float
    start: QPointF
    """Where the die comes from, in die widths."""
    lasts: float

    @classmethod
    def any(cls) -> "_Throw":
        between = _looks.uniform
        axis = QVector3D(1, between(-0.9, 0.9), between(-0.7, 0.7)).normalized()
        start = QPointF(between(-0.12, 0.12), between(0.35, 0.9))
        return cls(axis, between(380, 620), start, between(0.75, 1))


class _Lane(DieButton):
    """Covers both of a die's places, so that a second click takes the first one back."""

    def __init__(self, position: int, tray: QWidget) -> None:
        super().__init__(position, tray)
        self.throw = _Throw.any()
        self.slide = QVariantAnimation(self)
        self.slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.slide.valueChanged.connect(self._moved)
        self.shelved = 0.0

    def move_die(self, held: bool, milliseconds: int) -> None:
        self.slide.stop()
        if milliseconds:
            start = self.shelved
            self.slide.setKeyValues([(0.0, start), (1.0, float(held))])
            self.slide.setDuration(milliseconds)
            self.slide.start()
        else:
            self._moved(float(held))

    def _moved(self, shelved: float) -> None:
        self.shelved = shelved
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with smooth_painter(self) as painter:
                rounded(painter, QRectF(self.rect()), self.width() / 6, None, ON_FELT, 2)


class DiceTray(QWidget):
    """Paints the dice itself, as a tumbling one does not stay inside its button."""

    die_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.dice = [_Lane(position, self) for position in range(DICE_COUNT)]
        self.die_size = 40.0
        self.shows_keys = False
        self._empty_shelves = True
        self._slide = _MOST_SLIDE
        self._thrown = NO_DICE
        self._tumbled = 1.0
        self.setAccessibleName(tr("Dice"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for die in self.dice:
            die.clicked.connect(self._clicked)
        self.present((), NO_DICE)

    def present(
        self,
        dice: Dice,
        held: frozenset[int],
        advised: frozenset[int] = NO_DICE,
        unwanted: frozenset[int] = NO_DICE,
        slide_milliseconds: int = 0,
    ) -> None:
        if any(die.advised or die.unwanted for die in self.dice) or advised or unwanted:
            self.update()  # The coach's marks reach beyond their dice.
        same_dice = dice == tuple(die.face for die in self.dice)
        for position, die in enumerate(self.dice):
            is_held = position in held
            if is_held != die.isChecked():
                die.move_die(is_held, slide_milliseconds if same_dice else 0)
            state = tr("held") if is_held else tr("not held")
            die.present(
                dice[position] if dice else 0,
                is_held,
                state,
                advised=position in advised,
                unwanted=position in unwanted,
            )

    def show_tumble(self, thrown: frozenset[int], progress: float) -> None:
        """Show the thrown dice on their way. At 1 they lie still."""
        if progress == self._tumbled:
            return
        if progress < self._tumbled:
            for die in self.dice:
                die.throw = _Throw.any()
        self._thrown, self._tumbled = thrown, progress
        self.update()

    def show_shelves(self, *, empty_ones: bool, with_keys: bool) -> None:
        if (empty_ones, with_keys) != (self._empty_shelves, self.shows_keys):
            self._empty_shelves, self.shows_keys = empty_ones, with_keys
            self.update()

    def set_die_size(self, size: float) -> None:
        if size != self.die_size:
            self.die_size = size
            self._place_lanes()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_lanes()

    def _place_lanes(self) -> None:
        """A held die slides down as far as there is room."""
        caption, size = self.fontMetrics().height(), self.die_size
        room = (self.height() - caption) / max(1, size) - _DIE_AND_MARGINS
        self._slide = max(_LEAST_SLIDE, min(_MOST_SLIDE, room))
        width, height = size * _LANE, size * (_DIE_AND_MARGINS + self._slide) + caption
        left, top = (self.width() - width * DICE_COUNT) / 2, (self.height() - height) / 2
        for die in self.dice:
            die.setGeometry(QRectF(left + die.position * width, top, width, height).toRect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.setFont(scaled(self.font(), 0.85, bold=True))
            for die in self.dice:
                if self._empty_shelves or die.isChecked():
                    self._paint_shelf(painter, die)
            for die in self.dice:
                if self._tumbled < 1 or event.rect().intersects(die.geometry()):
                    self._paint_die(painter, die)

    def _place(self, die: _Lane, shelved: float) -> QPointF:
        top = die.y() + self.die_size * (0.8 + self._slide * shelved)
        return QPointF(die.x() + die.width() / 2, top)

    def _square(self, centre: QPointF, side: float) -> QRectF:
        side *= self.die_size
        return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)

    def _paint_shelf(self, painter: QPainter, die: _Lane) -> None:
        slot = self._square(self._place(die, 1), 0.78)
        if self._slide > 0.9:  # Or it would peep out from under the die.
            rounded(
                painter, slot, 0.16 * self.die_size, QColor(0, 0, 0, 30), QColor(255, 255, 255, 28)
            )
        if not (die.isChecked() or self.shows_keys):
            return
        # Beneath the slot and with a word, as a lone digit in a square reads as a face.
        below, held = QRectF(die.geometry()), die.isChecked()
        below.setTop(slot.center().y() + (0.62 if held else 0.45) * self.die_size)
        below.setHeight(min(below.height(), 1.3 * painter.fontMetrics().height()))
        caption = tr("held") if held else tr("key {number}").format(number=die.position + 1)
        painter.save()
        painter.setFont(fitted(scaled(self.font(), 0.85, bold=held), caption, below.width() - 4))
        painter.setPen(GOLD_ON_FELT if held else ON_FELT_MUTED)
        painter.drawText(below, Qt.AlignmentFlag.AlignCenter, caption)
        painter.restore()

    def _paint_die(self, painter: QPainter, die: _Lane) -> None:
        centre, turned, height = self._place(die, die.shelved), None, 0.0
        to_go = 1 - self._tumbled / die.throw.lasts
        if die.position in self._thrown and to_go > 0:
            turned = QQuaternion.fromAxisAndAngle(die.throw.axis, -die.throw.degrees * to_go**1.7)
            centre += die.throw.start * self.die_size * to_go**2
            height = abs(math.sin(2.5 * math.pi * to_go)) * to_go
        if die.advised:
            halo = self._square(centre, 1.26).adjusted(
                0, -0.05 * self.die_size, 0, 0.05 * self.die_size
            )
            rounded(painter, halo, 0.27 * self.die_size, None, GOLD, 0.05 * self.die_size)
        painter.setOpacity(1 - height / 2)
        self._stamp(painter, centre, None)
        painter.setOpacity(1)
        if turned is None:
            self._stamp(painter, centre, die.face)
        else:
            raised = centre - QPointF(0, 0.2 * self.die_size * height)
            paint_die(painter, raised, self.die_size, die.face, turned)
        above = centre - QPointF(0, 0.55 * self.die_size + painter.fontMetrics().height() / 3)
        if die.advised:
            self._paint_tag(painter, above, tr("keep"), GOLD)
        elif die.unwanted:
            self._paint_tag(painter, above, tr("let go"), CORAL)

    def _stamp(self, painter: QPainter, centre: QPointF, face: int | None) -> None:
        """A die at rest or, without a face, its shadow. Each is drawn once for a size."""
        ratio, middle = self.devicePixelRatioF(), QPointF(0.75, 0.75) * self.die_size
        stamp, key = QPixmap(), f"die {face} {self.die_size} {ratio}"
        if not QPixmapCache.find(key, stamp):
            stamp = QPixmap(QSize(2, 2) * math.ceil(middle.x() * ratio))
            stamp.setDevicePixelRatio(ratio)
            stamp.fill(Qt.GlobalColor.transparent)
            with QPainter(stamp) as stamper:
                stamper.setRenderHint(QPainter.RenderHint.Antialiasing)
                if face is None:
                    paint_shadow(stamper, middle, self.die_size)
                else:
                    paint_die(stamper, middle, self.die_size, face)
            QPixmapCache.insert(key, stamp)
        on_whole_pixels = QPointF(((centre - middle) * ratio).toPoint()) / ratio
        painter.drawPixmap(on_whole_pixels, stamp)

    def _paint_tag(self, painter: QPainter, centre: QPointF, text: str, fill: QColor) -> None:
        metrics = painter.fontMetrics()
        tag = QRectF(0, 0, metrics.horizontalAdvance(text) + metrics.height(), metrics.height())
        tag.moveCenter(centre)
        rounded(painter, tag, tag.height() / 2, fill)
        painter.setPen(ON_GOLD)
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)

    def _clicked(self) -> None:
        if isinstance(die := self.sender(), DieButton):
            self.die_clicked.emit(die.position)
