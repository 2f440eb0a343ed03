"""The faces and colours of the people and the computers."""

from collections.abc import Mapping, Sequence
from functools import cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.seats import CHARACTERS, Computer, Seat
from fiveofakind_resources import resource
from fiveofakind_ui.services.people import COLOURS, Look, looks_together

BACKGROUNDS = {
    "green": ("#9bdcb4", "#3a9a6c"),
    "orange": ("#ffc48c", "#e57f35"),
    "blue": ("#a5cffb", "#4a86d4"),
    "purple": ("#d5b3f0", "#9562c4"),
    "gold": ("#ffe9a0", "#e2b03a"),
    "pink": ("#ffbfd0", "#de6489"),
}
"""A portrait's light and dark ground. The drawings have the first pair."""

_COMPUTERS_COLOURS = {Computer.HANK: "blue", Computer.BUBBA: "orange", Computer.EARL: "purple"}

_chosen: dict[str, Look] = {}
"""Like the palette, these hold for the whole application."""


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


def use_looks(chosen: Mapping[str, Look]) -> bool:
    """From now on, draw people as they have chosen. Says whether that is a change."""
    if chosen == _chosen:
        return False
    _chosen.clear()
    _chosen.update(chosen)
    for widget in QApplication.allWidgets():  # A window's own update would miss the tables.
        widget.update()
    return True


@cache
def picture(name: str) -> QIcon:
    return QIcon(str(resource("portraits", f"{name}.svg")))


@cache
def portrait_of(look: Look) -> QIcon:
    drawing = resource("portraits", "people", f"{look.portrait}.svg").read_text(encoding="utf-8")
    for drawn, wanted in zip(BACKGROUNDS[COLOURS[0]], BACKGROUNDS[look.colour], strict=True):
        drawing = drawing.replace(drawn, wanted)
    pixmap = QPixmap()
    pixmap.loadFromData(drawing.replace("viewBox", 'width="512" height="512" viewBox').encode())
    return QIcon(pixmap)


def portrait(computer: Computer | None) -> QIcon:
    return picture(computer if computer in CHARACTERS else "person")


def portrait_for(seat: Seat) -> QIcon:
    return portraits([seat])[0]


def portraits(seats: Sequence[Seat]) -> list[QIcon]:
    """The portraits of seats that are seen together."""
    return [
        portrait_of(look) if look and not seat.player.computer else portrait(seat.player.computer)
        for seat, look in zip(seats, _looks(seats), strict=True)
    ]


def portrait_at(game: Game, seat: int) -> QIcon:
    return portraits(game.seats)[seat]


def series_colours(seats: Sequence[Seat]) -> list[int]:
    """Each seat's place in the theme's series. No two are alike; people have first call."""
    wanted = [
        look.colour if look else _COMPUTERS_COLOURS.get(seat.computer or Computer.OPTIMAL)
        for seat, look in zip(seats, _looks(seats), strict=True)
    ]
    given: dict[int, str] = {}
    order = sorted(range(len(seats)), key=lambda n: (bool(seats[n].computer), seats[n].name))
    for index in order:
        if (colour := wanted[index]) and colour not in given.values():
            given[index] = colour
    spare = (colour for colour in COLOURS if colour not in given.values())
    given |= {index: next(spare) for index in order if index not in given}
    return [COLOURS.index(given[index]) for index in range(len(seats))]


def colour_of(person: str) -> int:
    return series_colours([Seat(person)])[0]


def _looks(seats: Sequence[Seat]) -> list[Look | None]:
    people = iter(looks_together([seat.name for seat in seats if not seat.computer], _chosen))
    return [None if seat.computer else next(people) for seat in seats]
