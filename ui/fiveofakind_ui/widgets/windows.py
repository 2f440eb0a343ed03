"""What every window but the main one has around its content."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMargins, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QTabBar,
    QTabWidget,
    QWidget,
)

from fiveofakind_ui.widgets.labels import ElidedLabel
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.screen import TextSize, dialog_growth, growth
from fiveofakind_ui.widgets.theme import colours, scaled

GAP = 10
MARGINS = QMargins(14, 10, 14, 12)
_STEPS = 1000
_GRID = QGridLayout | QFormLayout


class SmallDialog(QDialog):
    """Its size follows from its contents, whose text is as large as suits the main window."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._growth = dialog_growth(self)
        if self._growth > 1:
            TextSize(self).set_font(scaled(QApplication.font(), self._growth))

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Polish and self._growth > 1:
            _widen_gaps(self, self._growth)
        return super().event(event)


class Window(QDialog):
    """A dialog to stay in: its text grows with it, and Enter never closes it by surprise."""

    def __init__(self, title: str, parent: QWidget, *, lines: QSize) -> None:
        """``lines`` is the size that it would like, in lines of text."""
        super().__init__(parent)
        self._lines, self._growth = lines, 1.0
        self._text_size = TextSize(self)
        self._text_size.joined.connect(self._widen_gaps)
        self.setWindowTitle(title)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._opened_at = 0.0
        self._keep_proportion()

    def showEvent(self, event: QShowEvent) -> None:
        if not (event.spontaneous() or self.isMaximized()):
            self._keep_proportion()
        super().showEvent(event)

    def _keep_proportion(self) -> None:
        """A size that the player gave it stays until the main window's changes."""
        if (factor := dialog_growth(self)) != self._opened_at:
            self._opened_at, line = factor, QFontMetrics(QApplication.font()).height()
            room = self.screen().availableSize() - QSize(16, 48)  # The rest is the window's frame.
            self.resize((self._lines * line * factor).boundedTo(room))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ApplicationFontChange:
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        factor = growth(self.size(), self._lines)
        if factor > 1 and (outer := self.layout()):
            # A least size that grew with the text would stop the window from shrinking again.
            outer.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._text_size.set_font(scaled(QApplication.font(), factor))
        if factor != self._growth:
            self._growth = factor
            self._widen_gaps(self)

    def _widen_gaps(self, within: QWidget) -> None:
        _widen_gaps(within, self._growth)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(focused := self.focusWidget(), QPushButton) and not event.isAutoRepeat():
            focused.click()


def _widen_gaps(within: QWidget, factor: float) -> None:
    for layout in within.findChildren(QLayout):
        if (owner := layout.parentWidget()) and owner.window() is within.window():
            _widen(layout, factor)


def _spacings(layout: QLayout) -> list[int]:
    if isinstance(layout, _GRID):
        return [layout.horizontalSpacing(), layout.verticalSpacing()]
    return [layout.spacing()] * 2


def _usual_gaps(layout: QLayout) -> tuple[QMargins, int, int]:
    """Its margins, and its spacing across and down, before the window grew."""
    if not layout.property("gaps"):
        outer, spacings = layout.parent(), _spacings(layout)
        if isinstance(outer, QLayout):  # Which hands its spacing down.
            spacings = [_usual_gaps(outer)[1] if s == outer.spacing() else s for s in spacings]
        layout.setProperty("gaps", (layout.contentsMargins(), *spacings))
    margins, across, down = layout.property("gaps")
    return margins, across, down


def _widen(layout: QLayout, factor: float) -> None:
    margins, *usual = _usual_gaps(layout)
    across, down = (max(-1, round(each * factor)) for each in usual)  # -1 leaves it to the style.
    layout.setContentsMargins(margins * factor)
    if isinstance(layout, _GRID):
        layout.setHorizontalSpacing(across)
        layout.setVerticalSpacing(down)
    else:
        layout.setSpacing(across)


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
        """Qt's own keys work only inside the tabs, and lose the focus on a page built late."""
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
