"""The faces of the people and the computers."""

from functools import cache

from PySide6.QtCore import QSize
from PySide6.QtGui import (
    QColor,
    QIcon,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.seats import CHARACTERS, Computer
from fiveofakind_resources import resource

_PERSONS_BACKGROUND = ("#7fcfc4", "#358f92")


_OTHERS_HUES = (335, 42, 225, 95, 300)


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
