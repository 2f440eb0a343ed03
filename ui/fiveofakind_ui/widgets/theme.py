"""Light and dark. Widgets ask for their colours when they paint, so a change shows at once."""

import re
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from fiveofakind_resources import resource
from fiveofakind_ui.services.settings import Settings, Theme


class Colours(NamedTuple):
    """Each ink reaches a contrast of 4.5:1 on each ground, which a test checks."""

    # Grounds
    window: QColor
    paper: QColor
    band: QColor
    tint: QColor
    note: QColor
    # Inks
    ink: QColor
    muted: QColor
    accent: QColor
    advice: QColor
    warning: QColor
    # The rest
    on_accent: QColor
    line: QColor
    edge: QColor
    """Outlines a control, at a contrast of 3:1."""
    progress: QColor
    felt: QColor
    felt_edge: QColor
    series: tuple[QColor, ...]
    """One for each seat, or each line of a chart."""


def _colours(series: str, **named: str) -> Colours:
    colours = {name: QColor(code) for name, code in named.items()}
    return Colours(series=tuple(map(QColor, series.split())), **colours)


LIGHT = _colours(
    window="#f3efe6",
    paper="#fffdf8",
    band="#efe9db",
    tint="#e4f1e6",
    note="#fdf1cf",
    ink="#20261f",
    muted="#5a6057",
    accent="#17633f",
    advice="#7d5200",
    warning="#a82a1e",
    on_accent="#ffffff",
    line="#ddd6c5",
    edge="#8a8672",
    progress="#8fcfa8",
    felt="#1e6a48",
    felt_edge="#12462f",
    series="#17633f #a8480c #1f5fae #8a3a9c #7d5200 #b0264f",
)
DARK = _colours(
    window="#171b19",
    paper="#212724",
    band="#2b332f",
    tint="#243a2f",
    note="#3a3320",
    ink="#edf0ea",
    muted="#a9b3aa",
    accent="#74d6a4",
    advice="#f2c14e",
    warning="#ff9c8f",
    on_accent="#0d2418",
    line="#3a443e",
    edge="#738077",
    progress="#2a7350",
    felt="#19593d",
    felt_edge="#0c3021",
    series="#74d6a4 #ffa76b #86b9ff #dba0ea #f2c14e #ff94b0",
)

ON_FELT = QColor("#ffffff")
ON_FELT_MUTED = QColor("#d3e9dc")
GOLD = QColor("#f5c84f")
GOLD_ON_FELT = QColor("#ffe08a")
CORAL = QColor("#ffab9c")
ON_GOLD = QColor("#2b2000")
_DISABLED = QColor("#808780")
_USUAL_LINE = 15
"""Pixels: the height of the text for which sizes.qss is written."""


def colours(widget: QWidget) -> Colours:
    return DARK if _is_dark(widget.window().palette()) else LIGHT


def scaled(font: QFont, factor: float, *, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPointSizeF(font.pointSizeF() * factor)
    font.setBold(bold)
    return font


def palette(scheme: Colours) -> QPalette:
    role = QPalette.ColorRole
    result = QPalette(scheme.band, scheme.window)
    for colour, roles in (
        (scheme.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (scheme.paper, (role.Base, role.ToolTipBase)),
        (scheme.window, (role.AlternateBase,)),
        (scheme.muted, (role.PlaceholderText,)),
        (scheme.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (scheme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            result.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, _DISABLED)
    return result


def control_scale(font: QFont) -> float:
    """How much larger than usual the controls are drawn. Each change is costly, so it is coarse."""
    return max(1, int(2 * QFontMetrics(font).height() / _USUAL_LINE) / 2)


def size_sheet(scale: float) -> str:
    def pixels(length: re.Match[str]) -> str:
        return f"{int(int(length[1]) * scale) + int(length[2] or 0)}px"

    sizes = resource("style", "sizes.qss").read_text(encoding="utf-8")
    return re.sub(r"(\d+)px([-+]1)?", pixels, sizes)


def style_sheet(scheme: Colours) -> str:
    named = scheme._asdict() | {
        "gold": GOLD,
        "light_gold": GOLD_ON_FELT,
        "on_gold": ON_GOLD,
        "disabled": _DISABLED,
    }
    return Template(resource("style", "widgets.qss").read_text(encoding="utf-8")).substitute(
        {name: colour.name() for name, colour in named.items() if isinstance(colour, QColor)},
        images=resource("style").as_posix(),
        theme="dark" if scheme is DARK else "light",
    )


def _is_dark(shown: QPalette) -> bool:
    return shown.window().color().lightness() < 128


class Appearance(QObject):
    """Keeps the application's palette and font in step with the settings and the system."""

    def __init__(self, app: QApplication, settings: Settings) -> None:
        super().__init__(settings)
        self._app, self._settings = app, settings
        self._font = app.font()
        # Otherwise a style sheet stops fonts and palettes from being handed down to children.
        app.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
        self._started_dark = _is_dark(app.palette())
        self._applied: tuple[Theme, int] | None = None
        app.styleHints().colorSchemeChanged.connect(self._follow_scheme)
        settings.changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        theme, zoom = self._settings.now.theme, self._settings.now.zoom
        if (theme, zoom) == self._applied:
            return
        self._applied = theme, zoom
        wanted = {Theme.LIGHT: Qt.ColorScheme.Light, Theme.DARK: Qt.ColorScheme.Dark}
        self._app.styleHints().setColorScheme(wanted.get(theme, Qt.ColorScheme.Unknown))
        self._app.setFont(scaled(self._font, max(1, 10 / self._font.pointSizeF()) * zoom / 100))
        self._follow_scheme(self._app.styleHints().colorScheme())

    def _follow_scheme(self, system: Qt.ColorScheme) -> None:
        if self._settings.now.theme is not Theme.SYSTEM:
            dark = self._settings.now.theme is Theme.DARK
        elif system is Qt.ColorScheme.Unknown:
            dark = self._started_dark
        else:
            dark = system is Qt.ColorScheme.Dark
        scheme = DARK if dark else LIGHT
        self._app.setPalette(palette(scheme))
        sheet = style_sheet(scheme) + size_sheet(control_scale(self._app.font()))
        if sheet != self._app.styleSheet():
            self._app.setStyleSheet(sheet)
