"""One day of the calendar: its scores, and what can be done with it."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout

from fiveofakind.challenges.challenge import OPPONENT_OF_THE_DAY
from fiveofakind.challenges.days import can_continue, is_played
from fiveofakind.game.seats import Seat
from fiveofakind.statistics.summary import GameSummary, Outcome
from fiveofakind_ui.text.challenges import long_date
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import short_name
from fiveofakind_ui.widgets.labels import ElidedLabel, Label, StatusLine
from fiveofakind_ui.widgets.painting import Sheet
from fiveofakind_ui.widgets.portraits import Portrait, portraits


def how_it_stands(game: GameSummary | None) -> str:
    if not game:
        return tr("Not played yet")
    if can_continue(game):
        return tr("Unfinished, in round {round}").format(round=game.round)
    if not is_played(game):
        return tr("Abandoned. Another try counts as assisted.")
    own, other = game.cards
    texts: dict[str | None, str] = {
        Outcome.WIN: tr("Won, {own} to {other}"),
        Outcome.DRAW: tr("Drawn, {own} to {other}"),
        Outcome.LOSS: tr("Lost, {own} to {other}"),
    }
    text = texts[own.outcome].format(own=number(own.total), other=number(other.total))
    return f"{text} ({tr('assisted')})" if own.assisted else text


class DaySheet(Sheet):
    def __init__(self) -> None:
        super().__init__()
        self.title = ElidedLabel(size=1.1, bold=True)
        self.state = StatusLine(lines=2)
        self._faces = [Portrait(lines=4.5) for _ in range(2)]
        self._names = [ElidedLabel() for _ in range(2)]
        self.scores = [Label(size=1.7, bold=True) for _ in range(2)]
        self.play = QPushButton()
        self.review = QPushButton(tr("Review"))
        self.copy = QPushButton(tr("Copy Result"))

        seats = QGridLayout()
        seats.setVerticalSpacing(2)
        for seat in range(2):
            seats.addWidget(self._faces[seat], 0, seat, Qt.AlignmentFlag.AlignCenter)
            seats.addWidget(self._names[seat], 1, seat)
            seats.addWidget(self.scores[seat], 2, seat)
            seats.setColumnStretch(seat, 1)
        for label in (self.title, *self._names, *self.scores):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = QHBoxLayout()
        for each in (self.play, self.review, self.copy):
            each.setAutoDefault(False)
            buttons.addWidget(each)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[self.fontMetrics().height() * 3 // 4] * 4)
        layout.addWidget(self.title)
        layout.addStretch()
        layout.addLayout(seats)
        layout.addWidget(self.state)
        layout.addStretch()
        layout.addLayout(buttons)

    @property
    def leading(self) -> QPushButton:
        return self.review if self.play.isHidden() else self.play

    def present(self, day: date, person: str, game: GameSummary | None) -> None:
        self.title.setText(long_date(day))
        self.state.setText(how_it_stands(game))
        seats = Seat(person), OPPONENT_OF_THE_DAY
        for index, (seat, face) in enumerate(zip(seats, portraits(seats), strict=True)):
            self._faces[index].present(face)
            self._names[index].setText(short_name(seat.name))
            self.scores[index].setText(number(game.cards[index].total) if game else "–")
        self.play.setText(tr("Continue") if can_continue(game) else tr("Play"))
        self.play.setHidden(is_played(game))
        for each in (self.review, self.copy):
            each.setVisible(is_played(game))
        self.leading.setDefault(True)
