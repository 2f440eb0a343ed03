"""The felt after the last turn: who won, and what next."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.match import Standing
from fiveofakind_ui.table.felt.standing import StandingSheet
from fiveofakind_ui.text import matches, narration
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import card_name
from fiveofakind_ui.widgets.dice.felt import FeltButton
from fiveofakind_ui.widgets.labels import Label, elided_name
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.portraits import portraits
from fiveofakind_ui.widgets.screen import inherit_font
from fiveofakind_ui.widgets.theme import GOLD, GOLD_ON_FELT, ON_FELT, scaled

_CENTRE = Qt.AlignmentFlag.AlignCenter


class ResultPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline = Label(size=1.6, bold=True, wrap=True, colour=ON_FELT)
        self.news = Label(bold=True, wrap=True, colour=GOLD_ON_FELT)
        self.podium = _Podium()
        self.sheet: StandingSheet | None = None
        self.rematch = FeltButton(tr("Rematch"))
        self.rematch.present(leading=True)
        self.review = FeltButton(tr("Review"))
        self.new_game = FeltButton(tr("New Game"))

        buttons = QHBoxLayout()
        for button in (self.rematch, self.review, self.new_game):
            buttons.addWidget(button)
        self._layout = layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 8, 0, 0)
        for label in (self.headline, self.news):
            label.setAlignment(_CENTRE)
            layout.addWidget(label)
        layout.addWidget(self.podium, 1)
        layout.addLayout(buttons)

    def present(self, game: Game, standing: Standing | None, *, goes_on: bool) -> None:
        """A match that is over takes the game's place."""
        of_match = standing if standing and standing.match else None
        if of_match and of_match.over:
            self.headline.setText(matches.verdict(of_match))
            self.podium.present(_places_in_match(of_match), matches.scores(of_match))
        else:
            self.headline.setText(narration.result(game))
            self.podium.present(_places_in_game(game), narration.totals(game))
        if game.setup.match:
            self.rematch.setText(tr("Next Game") if goes_on else tr("New Match"))
        else:
            self.rematch.setText(tr("Rematch") if len(game.seats) > 1 else tr("Play Again"))
        if of_match and not self.sheet:
            self.sheet = StandingSheet(of_match)
            self._layout.insertWidget(self._layout.indexOf(self.podium) + 1, self.sheet)
            inherit_font(self.sheet)
        if self.sheet:
            self.sheet.present(of_match or self.sheet.standing)
            self.sheet.setVisible(bool(of_match))


class _Place(NamedTuple):
    name: str
    face: QIcon
    figure: str
    won: bool


def _places_in_game(game: Game) -> list[_Place]:
    totals, faces = [card.total for card in game.cards], portraits(game.seats)
    return [
        _Place(card_name(game.seats[n]), faces[n], number(totals[n]), n in game.winners)
        for n in sorted(range(len(totals)), key=lambda seat: -totals[seat])
    ]


def _places_in_match(standing: Standing) -> list[_Place]:
    faces = portraits([tally.seat for tally in standing.tallies])
    return [
        _Place(tally.seat.name, face, matches.figure(standing, tally), tally in standing.leaders)
        for tally, face in zip(standing.tallies, faces, strict=True)
    ]


class _Podium(QWidget):
    """Everyone's portrait and figure, best first, and the winners' larger."""

    def __init__(self) -> None:
        super().__init__()
        self._places: list[_Place] = []

    def present(self, places: list[_Place], in_words: str) -> None:
        self._places = places
        self.setAccessibleName(in_words)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 6 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._places:
            return
        em, count = self.fontMetrics().height(), len(self._places)
        lane = min(self.width() / count, 11 * em)
        largest = min(0.86 * lane, self.height() - 3.8 * em)
        floor = (self.height() + largest - 3.4 * em) / 2
        names = [place.name for place in self._places]
        with smooth_painter(self) as painter:
            for index, place in enumerate(self._places):
                left = (self.width() - lane * count) / 2 + lane * index
                side = largest if place.won else 0.72 * largest
                face = QRectF(left + (lane - side) / 2, floor - side, side, side)
                place.face.paint(painter, face.toRect())
                if place.won:
                    rounded(painter, face, side / 2, None, GOLD, 0.035 * side)
                painter.setPen(GOLD_ON_FELT if place.won else ON_FELT)
                painter.setFont(self.font())
                name = elided_name(place.name, self.fontMetrics(), int(lane) - 4, names)
                painter.drawText(QRectF(left, floor + 0.3 * em, lane, 1.2 * em), _CENTRE, name)
                painter.setFont(scaled(self.font(), 1.7, bold=True))
                painter.drawText(
                    QRectF(left, floor + 1.4 * em, lane, 2 * em), _CENTRE, place.figure
                )
