"""The 1990 table's colours and pixel art."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from fiveofakind_ui.widgets.dice.cube import PIPS

BLACK = QColor("#000000")
WHITE = QColor("#ffffff")
BLUE = QColor("#0000ee")
GREY = QColor("#666666")
SILVER = QColor("#dddddd")
RED = QColor("#cc0000")
GREEN = QColor("#007700")
YELLOW = QColor("#ffee00")
DESKTOP = QColor("#00bb55")
DESKTOP_AT_NIGHT = QColor("#004422")

SIDE = 29
"""Every picture is so many pixels square."""

_LETTERS = {
    "5": "#### #... ###. ...# ###.",
    "A": ".##. #..# #### #..# #..#",
    "D": "###. #..# #..# #..# ###.",
    "F": "#### #... ###. #... #...",
    "G": ".### #... #.## #..# .###",
    "I": "### .#. .#. .#. ###",
    "K": "#..# #.#. ##.. #.#. #..#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "S": ".### #... .##. ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
}
NAME_ON_THE_DICE = ("5", "OF", "A", "KI", "ND")

Pixel = tuple[int, int]
Picture = dict[Pixel, QColor]

_GRID = [(x, y) for x in range(SIDE) for y in range(SIDE)]
_MIDDLE = SIDE // 2


@cache
def die(face: int) -> QImage:
    picture = _blank_die()
    for column, row in PIPS[face]:
        for x, y in _GRID:
            across, down = abs(x - _MIDDLE - 7 * column), abs(y - _MIDDLE - 7 * row)
            if max(across, down) <= 2 and across + down < 4:
                picture[x, y] = BLACK
    return _image(picture)


@cache
def lettered_die(position: int) -> QImage:
    return _image(_blank_die() | _lettering(NAME_ON_THE_DICE[position], BLUE, scale=2))


@cache
def arrow(*, pointing_right: bool) -> QImage:
    def inside(x: int, y: int) -> bool:
        along, off = x if pointing_right else SIDE - 1 - x, abs(y - _MIDDLE)
        return off <= 7 if along < 15 else off <= SIDE - 1 - along

    shape = _outlined((pixel for pixel in _GRID if inside(*pixel)), GREEN)
    return _image(shape | _lettering("GO", WHITE, scale=2, shift=-2 if pointing_right else 3))


@cache
def stop_sign() -> QImage:
    def octagon(reach: int, corner: int) -> list[Pixel]:
        offsets = {pixel: [abs(n - _MIDDLE) for n in pixel] for pixel in _GRID}
        return [pixel for pixel, off in offsets.items() if max(off) <= reach and sum(off) <= corner]

    sign = _outlined(octagon(14, 20), WHITE) | dict.fromkeys(octagon(12, 17), RED)
    return _image(sign | _lettering("STOP", WHITE, scale=1))


def paint(painter: QPainter, area: QRect, image: QImage) -> None:
    """Centred, with pixels of a whole number of the screen's own, so that they stay sharp."""
    ratio = painter.device().devicePixelRatioF()
    dot = max(1, int(min(area.width(), area.height()) * ratio / image.width()))
    target = QRectF(0, 0, dot * image.width() / ratio, dot * image.height() / ratio)
    target.moveCenter(QRectF(area).center())
    painter.drawImage(target, image)


def _image(picture: Picture) -> QImage:
    image = QImage(SIDE + 1, SIDE + 1, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    shadow = {(x + 1, y + 1): BLACK for x, y in picture}
    for (x, y), colour in (shadow | picture).items():
        image.setPixelColor(x, y, colour)
    return image


def _blank_die() -> Picture:
    cut = 2 * _MIDDLE - 2
    return _outlined((p for p in _GRID if abs(p[0] - _MIDDLE) + abs(p[1] - _MIDDLE) <= cut), WHITE)


def _outlined(pixels: Iterable[Pixel], fill: QColor) -> Picture:
    shape = set(pixels)
    return {
        (x, y): fill if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= shape else BLACK
        for x, y in shape
    }


def _lettering(text: str, colour: QColor, scale: int, shift: int = 0) -> Picture:
    rows = [".".join(parts) for parts in zip(*(_LETTERS[c].split() for c in text), strict=True)]
    left = (SIDE - len(rows[0]) * scale) // 2 + shift
    top = (SIDE - len(rows) * scale) // 2
    return {
        (left + x, top + y): colour
        for y in range(len(rows) * scale)
        for x in range(len(rows[0]) * scale)
        if rows[y // scale][x // scale] == "#"
    }
