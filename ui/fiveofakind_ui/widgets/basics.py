"""Small pieces that many screens share."""

from collections.abc import Mapping
from functools import cache
from html import escape

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QIcon,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QPixmap,
    QShowEvent,
)
from PySide6.QtWidgets import QComboBox, QLabel, QSizePolicy, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.seats import CHARACTERS, Computer
from fiveofakind_resources import resource
from fiveofakind_ui.text.language import isolated
from fiveofakind_ui.widgets.theme import colours, scaled

_PERSONS_BACKGROUND = ("#7fcfc4", "#358f92")
_OTHERS_HUES = (335, 42, 225, 95, 300)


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


class Portrait(QWidget):
    def __init__(self, lines: float) -> None:
        """It is as high as so many lines of text."""
        super().__init__()
        self._lines = lines
        self._picture = QIcon()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def present(self, picture: QIcon) -> None:
        if picture is not self._picture:
            self._picture = picture
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(self._lines * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._picture.paint(painter, self.rect())


class Sheet(QWidget):
    """A rounded piece of paper under other widgets."""

    def __init__(self, *, note: bool = False) -> None:
        super().__init__()
        self._note = note

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours(self)
        with smooth_painter(self) as painter:
            fill = scheme.note if self._note else scheme.paper
            rounded(
                painter, QRectF(self.rect()), 0.55 * self.fontMetrics().height(), fill, scheme.line
            )


def combo_box(name: str, options: Mapping[str, str], current: str = "") -> QComboBox:
    """``options`` maps each value, which ``currentData`` returns, to its text."""
    box = QComboBox()
    box.setAccessibleName(name)
    for value, text in options.items():
        box.addItem(text, str(value))
    select(box, current)
    return box


def select(box: QComboBox, value: str) -> None:
    box.setCurrentIndex(max(0, box.findData(str(value))))


def tool_tip(text: str) -> str:
    """Qt would take some plain texts for markup, and never wraps the others."""
    return f"<p>{escape(text)}</p>".replace("\n", "<br>")


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # Slow to set up.

    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


@cache
def picture(name: str) -> QIcon:
    return QIcon(str(resource("portraits", f"{name}.svg")))


def portrait(computer: Computer | None) -> QIcon:
    return picture(computer if computer in CHARACTERS else "person")


def portrait_at(game: Game, seat: int) -> QIcon:
    """People differ by their background, which they keep when a rematch moves the seats."""
    people = sorted(each.name for each in game.seats if not each.computer)
    name, computer = game.seats[seat].name, game.seats[seat].computer
    return portrait(computer) if computer or name == people[0] else _person(people.index(name))


@cache
def _person(number: int) -> QIcon:
    drawing = resource("portraits", "person.svg").read_text(encoding="utf-8")
    for code in _PERSONS_BACKGROUND:
        colour = QColor(code)
        colour.setHsl(_OTHERS_HUES[number - 1], colour.hslSaturation() + 40, colour.lightness())
        drawing = drawing.replace(code, colour.name())
    pixmap = QPixmap()
    pixmap.loadFromData(drawing.replace("viewBox", 'width="512" height="512" viewBox').encode())
    return QIcon(pixmap)


def elided_name(name: str, metrics: QFontMetrics, width: int) -> str:
    """On one line, and cut at its end, whichever way it runs."""
    return isolated(metrics.elidedText(" ".join(name.split()), Qt.TextElideMode.ElideRight, width))


def smooth_painter(widget: QWidget) -> QPainter:
    """To be used in a ``with`` statement."""
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | None = None,
    outline: QColor | None = None,
    width: float = 1,
) -> None:
    """A rounded rectangle whose outline stays inside ``rect``."""
    inset = 0 if outline is None else width / 2
    painter.setPen(Qt.PenStyle.NoPen if outline is None else QPen(outline, width))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
