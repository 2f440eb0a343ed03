"""Text that stays plain, and follows the zoom."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QPalette,
    QShowEvent,
)
from PySide6.QtWidgets import QLabel, QWidget

from fiveofakind_ui.text.language import isolated
from fiveofakind_ui.widgets.theme import scaled

_AT_THE_END = Qt.TextElideMode.ElideRight
_SMALLEST = 0.85
"""The share of the usual size below which text is not shrunk to fit."""


class Label(QLabel):
    """Plain text, sized as a multiple of its parent's font so that it follows the zoom."""

    def __init__(
        self,
        text: str = "",
        *,
        size: float = 1,
        bold: bool = False,
        wrap: bool = False,
        muted: bool = False,
        colour: QColor | None = None,
    ) -> None:
        super().__init__()
        self._size, self._bold = size, bold
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        if size != 1 or bold:
            self.setFont(scaled(self.font(), size, bold=bold))
        if muted:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        if colour is not None:
            self.set_colour(colour)

    def set_colour(self, colour: QColor) -> None:
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.WindowText, colour)
        self.setPalette(palette)

    def showEvent(self, event: QShowEvent) -> None:
        # Qt stops handing a font down to a widget that has one of its own.
        if (self._size != 1 or self._bold) and (parent := self.parentWidget()):
            parent.installEventFilter(self)
            self.setFont(scaled(parent.font(), self._size, bold=self._bold))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FontChange and isinstance(watched, QWidget):
            self.setFont(scaled(watched.font(), self._size, bold=self._bold))
        return False


class ElidedLabel(Label):
    """One line that gives way rather than widen its window: first smaller, then cut short."""

    name = ""
    """A name in the text, to be cut short in place of the words around it."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        font = fitted(self.font(), self.text(), self.width(), _SMALLEST / max(1, self._size))
        metrics, text = QFontMetrics(font), self.text()
        if self.name and (excess := metrics.horizontalAdvance(text) - self.width()) > 0:
            room = metrics.horizontalAdvance(self.name) - excess - 2
            text = text.replace(self.name, metrics.elidedText(self.name, _AT_THE_END, room), 1)
        text = metrics.elidedText(text, _AT_THE_END, self.width())
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), self.alignment(), text)


class StatusLine(Label):
    """Keeps its height whatever it says, so that nothing moves under the pointer."""

    def __init__(self, lines: int, colour: QColor | None = None) -> None:
        super().__init__(wrap=True, colour=colour)
        self._lines = lines
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def set_lines(self, lines: int) -> None:
        if lines != self._lines:
            self._lines = lines
            self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(0))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def heightForWidth(self, width: int) -> int:
        return self._lines * self.fontMetrics().lineSpacing() + 2


def tool_tip(text: str) -> str:
    """Plain text as a tool tip. Qt would take some texts for markup, and never wrap the others."""
    return f"<p>{escape(text)}</p>".replace("\n", "<br>")


def fitted(font: QFont, text: str, width: float, least: float = _SMALLEST) -> QFont:
    """The font, as much smaller as the text needs, but at ``least`` that share of its size."""
    size, smaller = 1.0, font
    while size > least and QFontMetricsF(smaller).horizontalAdvance(text) > width:
        size = max(least, size - 0.05)
        smaller = scaled(font, size, bold=font.bold())
    return smaller


def elided_name(name: str, metrics: QFontMetrics, width: int, among: Sequence[str] = ()) -> str:
    """A name on one line, cut short so that it cannot be taken for another of ``among``.

    Player 1 becomes "Pla…1". If not even its end is its own, it gets its number among them.
    """
    whole = " ".join(name.split())
    if metrics.horizontalAdvance(whole) <= width:
        return isolated(whole)
    width -= 2  # Qt leaves out of account how a letter is kerned before an ellipsis.
    others = [" ".join(other.split()) for other in among if other != name]
    for cut in range(len(whole), 1, -1):
        end = whole[cut:]
        start = metrics.elidedText(whole, _AT_THE_END, width - metrics.horizontalAdvance(end))[:-1]
        if not start:
            break
        if not any(other.startswith(start) and other.endswith(end) for other in others):
            return isolated(f"{start}…{end}")
    number = f"({among.index(name) + 1})" if name in among else ""
    room = width - metrics.horizontalAdvance(number)
    return isolated(metrics.elidedText(whole, _AT_THE_END, room) + number)
