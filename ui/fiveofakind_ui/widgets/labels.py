"""Text that stays plain, and follows the zoom."""

from html import escape

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QPalette,
    QShowEvent,
)
from PySide6.QtWidgets import QLabel, QWidget

from fiveofakind_ui.text.language import isolated
from fiveofakind_ui.widgets.theme import scaled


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
    """One line that gives way, with an ellipsis, rather than widen its window."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class StatusLine(Label):
    """Keeps its height whatever it says, so that nothing moves under the pointer."""

    def __init__(self, lines: int, colour: QColor | None = None) -> None:
        super().__init__(wrap=True, colour=colour)
        self._lines = lines
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(0))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def heightForWidth(self, width: int) -> int:
        return self._lines * self.fontMetrics().lineSpacing() + 2


def tool_tip(text: str) -> str:
    """Qt would take some plain texts for markup, and never wraps the others."""
    return f"<p>{escape(text)}</p>".replace("\n", "<br>")


def elided_name(name: str, metrics: QFontMetrics, width: int) -> str:
    """On one line, and cut at its end, whichever way it runs."""
    return isolated(metrics.elidedText(" ".join(name.split()), Qt.TextElideMode.ElideRight, width))
