"""A screen of the main window."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QApplication, QComboBox, QFrame, QScrollArea, QWidget

from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.widgets.theme import scaled

# The size, in lines of text, beyond which a page starts to grow.
_WIDTH, _HEIGHT = 64, 39


def inherit_font(widget: QWidget) -> None:
    """For one that joins a screen late. Under a style sheet, Qt hands down only changes of font."""
    widget.setFont(QFont())


class Screen(QScrollArea):
    """Its font grows with the window. It scrolls only if the zoom leaves no other way."""

    def __init__(self, settings: Settings, body: QWidget) -> None:
        super().__init__()
        self.settings, self.body = settings, body
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(body)
        settings.changed.connect(self.fit)

    def typeface(self) -> QFont:
        return QApplication.font()

    def fit(self) -> None:
        line = QFontMetricsF(QApplication.font()).height() * 100 / self.settings.now.zoom
        growth = max(1, min(self.width() / _WIDTH, self.height() / _HEIGHT) / line)
        typeface = self.typeface()
        font = scaled(typeface, int(growth * 20) / 20, bold=typeface.bold())
        if font != self.body.font():
            self.body.setFont(font)
            for box in self.body.findChildren(QComboBox):  # Each would keep its old least size.
                QApplication.sendEvent(box, QEvent(QEvent.Type.StyleChange))
                box.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)
