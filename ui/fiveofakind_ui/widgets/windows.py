"""What every window but the main one has around its content."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMargins, QObject, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QShortcut,
)
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QTabBar,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.labels import ElidedLabel
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.theme import colours, scaled

GAP = 10
MARGINS = QMargins(14, 10, 14, 12)
_STEPS = 1000


def room_on_screen(window: QWidget) -> QSize:
    """The largest size that leaves room for a window's frame."""
    return window.screen().availableSize() - QSize(16, 48)


class Dialog(QDialog):
    """A ``body`` that scrolls if the screen is too small, above a ``foot`` that stays in sight."""

    def __init__(self, title: str, parent: QWidget, *, lines: QSize | None = None) -> None:
        """``lines`` is the size that it would like, in lines of text. Else its contents decide."""
        super().__init__(parent)
        self._lines, self._sized_for = lines, 0
        self.setWindowTitle(title)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint, lines is not None)
        self.body, self.foot = QVBoxLayout(content := Page()), QHBoxLayout()
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(GAP)
        self.scroller = scrolling(content)
        content.installEventFilter(self)
        self._frame = QVBoxLayout(self)
        self._frame.setContentsMargins(MARGINS)
        self._frame.setSpacing(GAP)
        self._frame.addWidget(self.scroller, 1)
        self._frame.addLayout(self.foot)

    def add_close_button(self) -> QPushButton:
        self.foot.addWidget(
            close := button(tr("Close"), self.reject), 0, Qt.AlignmentFlag.AlignRight
        )
        return close

    def sizeHint(self) -> QSize:
        if self._lines:
            return (self._lines * self.fontMetrics().height()).boundedTo(room_on_screen(self))
        size = self.body.sizeHint().expandedTo(QSize(self.foot.sizeHint().width(), 0))
        if self.body.hasHeightForWidth():
            size.setHeight(self.body.heightForWidth(size.width()))
        size += QSize(self.scroller.verticalScrollBar().sizeHint().width(), GAP)
        size += QSize(0, self.foot.sizeHint().height())
        return size.grownBy(MARGINS).boundedTo(room_on_screen(self))

    def setVisible(self, visible: bool) -> None:
        """Open at the size that suits the text. The player's own stays until the text changes."""
        if visible and self._sized_for != (line := self.fontMetrics().height()):
            self._sized_for = line
            self.ensurePolished()
            self.resize(self.sizeHint())
        super().setVisible(visible)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest and not self._lines and self.isVisible():
            self.resize(self.size().expandedTo(self.sizeHint()))  # A message may have appeared.
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button in focus. Only a small dialog falls back on its default one."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.isAutoRepeat():
            return
        elif isinstance(focused := self.focusWidget(), QPushButton):
            focused.click()
        elif not self._lines:
            super().keyPressEvent(event)


class Page(QWidget):
    """What lies in a scroll area, and shrinks as far as it can before it scrolls."""

    def heightForWidth(self, width: int) -> int:
        layout = self.layout()
        return layout.totalMinimumHeightForWidth(width) if layout else -1


def button(text: str, pressed: Callable[[], object]) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.clicked.connect(pressed)
    return made


def scrolling(content: QWidget) -> QScrollArea:
    """Keeps everything within reach when the player zooms in."""
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(content)
    for see_through in (content, area.viewport()):
        see_through.setAutoFillBackground(False)
    return area


class Tabs(QTabWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setTabBar(_TabBar())
        self.setDocumentMode(True)
        self.tabBar().setDrawBase(False)
        self.tabBar().setAccessibleName(name)
        QShortcut(QKeySequence.StandardKey.NextChild, self, self._next)
        QShortcut(QKeySequence.StandardKey.PreviousChild, self, self._previous)

    def _next(self) -> None:
        self._turn(1)

    def _previous(self) -> None:
        self._turn(-1)

    def _turn(self, step: int) -> None:
        """Turn the page. Qt's own keys work only inside the tabs, and lose the focus."""
        self.tabBar().setFocus(Qt.FocusReason.ShortcutFocusReason)
        shown = [index for index in range(self.count()) if self.isTabVisible(index)]
        self.setCurrentIndex(shown[(shown.index(self.currentIndex()) + step) % len(shown)])


class _TabBar(QTabBar):
    def tabSizeHint(self, index: int) -> QSize:
        metrics = QFontMetrics(scaled(self.font(), 1, bold=True))
        em = metrics.height()
        return QSize(metrics.horizontalAdvance(self.tabText(index)) + round(1.6 * em), 2 * em)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours(self)
        by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        with smooth_painter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, scheme.line)
            for index in filter(self.isTabVisible, range(self.count())):
                rect, current = QRectF(self.tabRect(index)), index == self.currentIndex()
                if current:
                    rounded(painter, rect.adjusted(0, rect.height() - 3, 0, 0), 1.5, scheme.accent)
                if current and self.hasFocus() and by_keyboard:
                    rounded(painter, rect.adjusted(2, 3, -2, -6), 5, scheme.tint, scheme.accent)
                painter.setFont(scaled(self.font(), 1, bold=current))
                painter.setPen(scheme.accent if current else scheme.muted)
                words = rect.adjusted(0, 0, 0, -3)
                painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self.tabText(index))


class Status(QWidget):
    """What is being worked on, and how far it has come."""

    def __init__(self) -> None:
        super().__init__()
        self.bar = QProgressBar()
        self.bar.setTextVisible(False)
        self.bar.setMaximumSize(QSize(14, 1) * (self.fontMetrics().height() // 2))
        self.label = ElidedLabel(muted=True)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.bar)
        layout.addWidget(self.label, 1)
        self.say("")

    def say(self, text: str) -> None:
        self.label.setText(text)
        self.bar.hide()

    def working(self, text: str, fraction: float | None = None) -> None:
        self.label.setText(text)
        self.bar.setAccessibleName(text)
        self.bar.setMaximum(0 if fraction is None else _STEPS)
        self.bar.setValue(round(_STEPS * (fraction or 0)))
        self.bar.show()
