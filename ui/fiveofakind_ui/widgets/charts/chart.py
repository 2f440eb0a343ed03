"""A chart that the mouse and the keyboard can read."""

from PySide6.QtCore import QEvent, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.charts.artist import Artist
from fiveofakind_ui.widgets.charts.frame import Frame
from fiveofakind_ui.widgets.charts.plot import Plot
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import colours, scaled

_Key = Qt.Key


class Chart(QWidget):
    chosen = Signal(int)
    """A place was clicked, or Enter was pressed on it."""
    stepped = Signal(int)
    """The keyboard moved to a place."""

    def __init__(self) -> None:
        super().__init__()
        self.plot: Plot | None = None
        self.reading: int | None = None
        """The place whose values are shown."""
        self._marked: int | None = None
        self._picture = QPixmap()
        self._picture_made_for: object = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleDescription(tr("A chart. The arrow keys read its values."))

    def present(self, plot: Plot | None) -> None:
        self.plot, self._picture_made_for = plot, None
        if not plot or self.reading not in plot.places:
            self.reading = None
        self._marked = None
        self.updateGeometry()
        self.update()

    @property
    def painted(self) -> bool:
        """Whether the plot has been on screen, and so has a frame to point into."""
        return self._picture_made_for is not None

    def mark(self, place: int | None) -> None:
        """Keep a place pointed out, as where the reader is. Its values show if any do."""
        self._marked = place
        if self.reading is not None:
            self.reading = place
        self.update()

    def frame(self, plot: Plot) -> Frame:
        return Frame(plot, QSizeF(self.size()), QFontMetricsF(self._small_font()))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        em, plot = self.fontMetrics().height(), self.plot
        if not (plot and plot.sideways):
            return QSize(12, 8) * em
        metrics = QFontMetricsF(self._small_font())
        names = max(metrics.horizontalAdvance(plot.label(place)) for place in plot.places)
        return QSize(round(names + 9 * em), round((4.2 + len(plot.places)) * em))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.plot:
            return
        scheme, ratio, font = colours(self), self.devicePixelRatioF(), self._small_font()
        if self._picture_made_for != (wanted := (self.size(), scheme, ratio, font)):
            self._picture_made_for = wanted
            self._frame = self.frame(self.plot)
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(scheme.paper)
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setFont(font)
                Artist(painter, self._frame, scheme).chart()
        with smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setFont(font)
            artist = Artist(painter, self._frame, scheme)
            if self.hasFocus():
                ring = self._frame.area.adjusted(-3, -3, 3, 3)
                rounded(painter, ring, 4, None, scheme.accent, 1.5)
            if self._marked is not None:
                artist.pointer(self._marked)
            if self.reading is not None:
                artist.pointer(self.reading)
                artist.reading(self.reading)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.painted:
            self._read(self._frame.place_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and self.reading is not None:
            self.chosen.emit(self.reading)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has chosen already."""

    def leaveEvent(self, event: QEvent) -> None:
        self._read(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._read(self._marked or 0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._read(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.plot or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
            return
        last = self.plot.places[-1]
        here = (self._marked or 0) if self.reading is None else self.reading
        leap = max(1, last // 10)
        targets: dict[int, int] = {
            _Key.Key_Left: here - 1,
            _Key.Key_Up: here - 1,
            _Key.Key_Right: here + 1,
            _Key.Key_Down: here + 1,
            _Key.Key_PageUp: here - leap,
            _Key.Key_PageDown: here + leap,
            _Key.Key_Home: 0,
            _Key.Key_End: last,
        }
        if event.key() in targets:
            place = min(max(targets[event.key()], 0), last)
            self._read(place)
            announce(self, self.plot.reading(place))
            self.stepped.emit(place)
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            if not event.isAutoRepeat():
                self.chosen.emit(here)
        else:
            event.ignore()

    def _read(self, place: int | None) -> None:
        if place != self.reading:
            self.reading = place
            self.update()

    def _small_font(self) -> QFont:
        return scaled(self.font(), 0.9)
