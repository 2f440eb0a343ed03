"""The application's colours and its one scale, from the settings, the system and the window."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QApplication, QWidget

from fiveofakind_ui.services.settings import Settings, Theme
from fiveofakind_ui.widgets import theme
from fiveofakind_ui.widgets.windows import room_on_screen

_LEAST_POINTS = 10
_LEAST_PIXELS = QSize(640, 440)
_FIRST_LINES, _USUAL_LINES, _LEAST_LINES = QSize(65, 42), QSize(64, 40), QSize(40, 23)
"""The main window in lines of text: as it first opens, when text starts to grow, and at least."""
_AFTER_RESIZING = 120
"""Milliseconds. A new font lays out every widget, which is too slow to follow the pointer."""


class Appearance(QObject):
    """Every size in the program follows from the application's font, which only this sets."""

    def __init__(self, app: QApplication, settings: Settings) -> None:
        super().__init__(settings)
        self._app, self._settings, self._hints = app, settings, app.styleHints()
        self._font = theme.scaled(app.font(), max(1, _LEAST_POINTS / app.font().pointSizeF()))
        self._started_dark = app.palette().window().color().lightness() < 128
        self._system_scheme = self._hints.colorScheme()
        self._window: QWidget | None = None
        self._applied: object = None
        self._grown = QSize(), QSize()
        """The window's size before and after the zoom made it grow. Zooming out undoes that."""
        self._resized = QTimer(self, singleShot=True, interval=_AFTER_RESIZING)
        # Otherwise a style sheet stops fonts and palettes from being handed down to children.
        app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
        self._resized.timeout.connect(self._apply)
        self._hints.colorSchemeChanged.connect(self._follow_system)
        self._hints.accessibility().contrastPreferenceChanged.connect(self._apply)
        settings.changed.connect(self._apply)

    def follow(self, window: QWidget) -> None:
        """Scale everything to this window. If it has no size yet, it gets its first."""
        self._window = window
        if not window.testAttribute(Qt.WidgetAttribute.WA_Resized):
            window.resize(self._lines_at_zoom(_FIRST_LINES).boundedTo(room_on_screen(window)))
        window.installEventFilter(self)
        self._apply()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._resized.start()
        return False

    def _lines_at_zoom(self, lines: QSize) -> QSize:
        return lines * (QFontMetricsF(self._font).height() * self._settings.now.zoom / 100)

    def _scale(self, size: QSize) -> float:
        """The zoom, and more in a large window, as far as a table still fits. In steps of 5%."""

        def room_for(lines: QSize) -> float:
            pixels = min(size.width() / lines.width(), size.height() / lines.height())
            return int(20 * pixels / QFontMetricsF(self._font).height()) / 20

        zoom = self._settings.now.zoom / 100
        return max(zoom, min(zoom * room_for(_USUAL_LINES), room_for(_LEAST_LINES)))

    def _scheme(self) -> theme.Colours:
        if (chosen := self._settings.now.theme) is not Theme.SYSTEM:
            dark = chosen is Theme.DARK
        elif self._system_scheme is Qt.ColorScheme.Unknown:
            dark = self._started_dark
        else:
            dark = self._system_scheme is Qt.ColorScheme.Dark
        if self._hints.accessibility().contrastPreference() is Qt.ContrastPreference.HighContrast:
            return theme.STARK_DARK if dark else theme.STARK_LIGHT
        return theme.DARK if dark else theme.LIGHT

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self._system_scheme = scheme
        self._apply()

    def _apply(self) -> None:
        if not (window := self._window):
            return
        least = self._lines_at_zoom(_LEAST_LINES).boundedTo(room_on_screen(window))
        before = window.size()
        window.setMinimumSize(least.expandedTo(_LEAST_PIXELS))
        own, grown = self._grown
        if window.size() != before:
            self._grown = own if before == grown else before, window.size()
            _move_onto_screen(window)
        elif before == grown and not window.isMaximized():
            window.resize(own.expandedTo(window.minimumSize()))
            self._grown = own, window.size()
        chosen, scheme, scale = self._settings.now.theme, self._scheme(), self._scale(window.size())
        if (chosen, scheme, scale) == self._applied:
            return
        self._applied = chosen, scheme, scale
        self._app.setFont(theme.scaled(self._font, scale))
        self._app.setPalette(theme.palette(scheme))
        self._app.setStyleSheet(theme.style_sheet(scheme))  # Again, as its sizes are in lines.
        title_bars = {Theme.LIGHT: Qt.ColorScheme.Light, Theme.DARK: Qt.ColorScheme.Dark}
        self._hints.setColorScheme(title_bars.get(chosen, Qt.ColorScheme.Unknown))


def _move_onto_screen(window: QWidget) -> None:
    frame, screen = window.frameGeometry(), window.screen().availableGeometry()
    frame.moveRight(min(frame.right(), screen.right()))
    frame.moveBottom(min(frame.bottom(), screen.bottom()))
    window.move(max(frame.x(), screen.x()), max(frame.y(), screen.y()))
