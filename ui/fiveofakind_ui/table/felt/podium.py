"""The players after a game or a match, each with portrait and figure."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPaintEvent
from PySide6.QtWidgets import QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.match import Standing
from fiveofakind.game.seats import Seat
from fiveofakind_ui.text import matches
from fiveofakind_ui.text.language import number
from fiveofakind_ui.text.words import card_name
from fiveofakind_ui.widgets.labels import elided_name
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.portraits import portraits
from fiveofakind_ui.widgets.theme import GOLD, GOLD_ON_FELT, ON_FELT, scaled

_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEAST_FACE, _CAPTION = 2.2, 3.4
"""Both in lines."""


class PodiumPlace(NamedTuple):
    seat: Seat
    face: QIcon
    figure: str
    won: bool


def places_in_game(game: Game) -> list[PodiumPlace]:
    totals, faces = [card.total for card in game.cards], portraits(game.seats)
    return [
        PodiumPlace(seat, faces[n], number(totals[n]), n in game.winners)
        for n, seat in sorted(
            enumerate(game.seats),
            key=lambda each: (each[0] not in game.winners, each[1].put_down, -totals[each[0]]),
        )
    ]


def places_in_match(standing: Standing) -> list[PodiumPlace]:
    faces = portraits([tally.seat for tally in standing.tallies])
    return [
        PodiumPlace(tally.seat, face, matches.figure(standing, tally), tally in standing.leaders)
        for tally, face in zip(standing.tallies, faces, strict=True)
    ]


class Podium(QWidget):
    """Everyone's portrait and figure, best first, and the winners' larger."""

    def __init__(self) -> None:
        super().__init__()
        self._places: list[PodiumPlace] = []
        self._optional = False

    def present(self, places: list[PodiumPlace], in_words: str) -> None:
        self._places = places
        self.setAccessibleName(in_words)
        self.update()

    def set_optional(self, optional: bool) -> None:
        """Let the podium shrink to faces, or to nothing."""
        self._optional = optional
        self.updateGeometry()

    def find_portrait(self, seat: Seat) -> QPoint | None:
        names = [place.seat.name for place in self._places]
        if not self._has_room or seat.name not in names:
            return None
        middle = self.width() / 2 + (names.index(seat.name) - (len(names) - 1) / 2) * self._lane
        return self.mapToGlobal(QPoint(round(middle), self.height() // 2))

    def minimumSizeHint(self) -> QSize:
        least = (_LEAST_FACE + _CAPTION) * self.fontMetrics().height()
        return QSize(0, 0 if self._optional else round(least))

    @property
    def _has_room(self) -> bool:
        return bool(self._places) and self.height() >= _LEAST_FACE * self.fontMetrics().height()

    @property
    def _lane(self) -> float:
        return min(self.width() / len(self._places), 11 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_room:
            return
        em, count, lane = self.fontMetrics().height(), len(self._places), self._lane
        caption = _CAPTION * em if self.height() + 1 >= (_LEAST_FACE + _CAPTION) * em else 0
        largest = min(0.86 * lane, self.height() - caption)
        floor = (self.height() + largest - caption) / 2
        names = [card_name(place.seat) for place in self._places]
        with smooth_painter(self) as painter:
            for index, place in enumerate(self._places):
                left = (self.width() - lane * count) / 2 + lane * index
                side = largest if place.won else 0.72 * largest
                face = QRectF(left + (lane - side) / 2, floor - side, side, side)
                place.face.paint(painter, face.toRect())
                if place.won:
                    rounded(painter, face, side / 2, None, GOLD, 0.035 * side)
                if not caption:
                    continue
                painter.setPen(GOLD_ON_FELT if place.won else ON_FELT)
                painter.setFont(self.font())
                name = elided_name(names[index], self.fontMetrics(), int(lane) - 4, names)
                painter.drawText(QRectF(left, floor + 0.3 * em, lane, 1.2 * em), _CENTRE, name)
                painter.setFont(scaled(self.font(), 1.7, bold=True))
                painter.drawText(
                    QRectF(left, floor + 1.4 * em, lane, 2 * em), _CENTRE, place.figure
                )
