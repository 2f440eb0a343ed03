"""The colour schemes. Widgets ask for their colours when they paint, so a change shows at once."""

from string import Template
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QWidget

from fiveofakind_resources import resource


class Colours(NamedTuple):
    """A scheme. Each ink reaches a contrast of 4.5:1 on each ground, which a test checks."""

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

    @property
    def dark(self) -> bool:
        return self.window.lightness() < 128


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

STARK_LIGHT = _colours(
    window="#ffffff",
    paper="#ffffff",
    band="#e8e8e8",
    tint="#dcf5e3",
    note="#fff6cc",
    ink="#000000",
    muted="#1a1a1a",
    accent="#00401f",
    advice="#4d3000",
    warning="#800000",
    on_accent="#ffffff",
    line="#595959",
    edge="#000000",
    progress="#8fcfa8",
    felt="#00331b",
    felt_edge="#00220f",
    series="#00401f #702c00 #003380 #5c0a70 #4d3000 #80002b",
)
STARK_DARK = _colours(
    window="#000000",
    paper="#000000",
    band="#1f1f1f",
    tint="#002913",
    note="#262000",
    ink="#ffffff",
    muted="#ececec",
    accent="#8cffc0",
    advice="#ffe066",
    warning="#ffbdb3",
    on_accent="#000000",
    line="#a6a6a6",
    edge="#ffffff",
    progress="#1c5c3d",
    felt="#002914",
    felt_edge="#00170b",
    series="#8cffc0 #ffc499 #add1ff #edc2f7 #ffe066 #ffb8cc",
)
"""For a system that asks for high contrast. Their inks reach 7:1."""
SCHEMES = (LIGHT, DARK, STARK_LIGHT, STARK_DARK)

ON_FELT = QColor("#ffffff")
ON_FELT_MUTED = QColor("#d3e9dc")
GOLD = QColor("#f5c84f")
GOLD_ON_FELT = QColor("#ffe08a")
CORAL = QColor("#ffab9c")
ON_GOLD = QColor("#2b2000")
_DISABLED = QColor("#808780")


OWN_SCHEME = "own_scheme"
"""The property of a widget whose palette does not follow its window's."""


def colours(widget: QWidget) -> Colours:
    """The scheme that the widget's window is painted in, or its part that has one of its own."""
    while (parent := widget.parentWidget()) and not (
        widget.isWindow() or widget.property(OWN_SCHEME)
    ):
        widget = parent
    lightness = widget.palette().window().color().lightness()
    return min(SCHEMES, key=lambda scheme: abs(scheme.window.lightness() - lightness))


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
        theme="dark" if scheme.dark else "light",
    )
