"""A screen of the main window, and how text grows with any window."""

from PySide6.QtCore import QChildEvent, QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFrame,
    QLabel,
    QScrollArea,
    QWidget,
)

from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.widgets.theme import control_scale, scaled, size_sheet

_LINES = QSize(64, 39)
"""The size, in lines of text, beyond which a screen starts to grow."""
_DIALOGS_SHARE = 0.8
"""Of a screen's growth. Dialogs hold more text, and should leave the screen in sight."""
_CHILDLESS = QAbstractButton | QLabel


def growth(size: QSize, lines: QSize, zoom: float = 1) -> float:
    """How much larger text can be in ``size`` than in so many lines of it, in steps of 5%."""
    line = QFontMetricsF(QApplication.font()).height() / zoom
    room = min(size.width() / lines.width(), size.height() / lines.height())
    return max(1, int(20 * room / line) / 20)


def dialog_growth(dialog: QWidget) -> float:
    """How much larger than usual it must open, so as not to be lost on a large main window."""
    main = dialog
    while parent := main.parentWidget():
        main = parent
    return max(1, _DIALOGS_SHARE * growth(main.size(), _LINES))


class TextSize(QObject):
    """Gives a font to everything in a widget, whenever it joins, and sizes the controls to match.

    Under a style sheet Qt hands down only changes of font and palette, which whatever is built late
    would miss. Nothing is watched until the font differs from the application's.
    """

    joined = Signal(QWidget)

    def __init__(self, body: QWidget) -> None:
        super().__init__(body)
        self._body = body
        self._watching = False

    def set_font(self, font: QFont) -> None:
        scale = control_scale(font)
        sheet = "" if scale == control_scale(QApplication.font()) else size_sheet(scale)
        if sheet != self._body.styleSheet():
            self._body.setStyleSheet(sheet)
        if font == self._body.font():
            return
        self._body.setFont(font)
        for box in self._body.findChildren(QComboBox):  # Each would keep its old least size.
            QApplication.sendEvent(box, QEvent(QEvent.Type.StyleChange))
            box.updateGeometry()
        for label in self._body.findChildren(QLabel):
            if not label.text():  # And an empty label its old height.
                label.setIndent(label.indent())
        if not self._watching and font != QApplication.font():
            self._watching = True
            self._watch(self._body)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QChildEvent) and event.polished():
            child = event.child()
            if isinstance(child, QWidget) and not child.isWindow():
                if not child.testAttribute(Qt.WidgetAttribute.WA_SetFont):
                    child.setFont(QFont())  # An empty font makes it ask its parent.
                if not child.testAttribute(Qt.WidgetAttribute.WA_SetPalette):
                    child.setPalette(QPalette())
                self._watch(child)
                self.joined.emit(child)
        return False

    def _watch(self, root: QWidget) -> None:
        for widget in (root, *root.findChildren(QWidget)):
            if not isinstance(widget, _CHILDLESS) and widget.window() is root.window():
                widget.installEventFilter(self)


class Screen(QScrollArea):
    """Its font grows with the window. It scrolls only if the zoom leaves no other way."""

    def __init__(self, settings: Settings, body: QWidget, parent: QWidget) -> None:
        """It is built where it will stay, as Qt styles every widget afresh when it moves."""
        super().__init__(parent)
        self.settings, self.body = settings, body
        self._text_size = TextSize(body)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(body)
        settings.changed.connect(self.fit)

    def typeface(self) -> QFont:
        return QApplication.font()

    def fit(self) -> None:
        typeface = self.typeface()
        factor = growth(self.size(), _LINES, self.settings.now.zoom / 100)
        self._text_size.set_font(scaled(typeface, factor, bold=typeface.bold()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)
