"""The felt after the last turn: who won, and what next."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import card_name
from fiveofakind_ui.widgets.dice.felt import FeltButton
from fiveofakind_ui.widgets.labels import Label, elided_name
from fiveofakind_ui.widgets.painting import rounded, smooth_painter
from fiveofakind_ui.widgets.portraits import portrait_at
from fiveofakind_ui.widgets.theme import GOLD, GOLD_ON_FELT, ON_FELT, scaled

_CENTRE = Qt.AlignmentFlag.AlignCenter


class ResultPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline = Label(size=1.6, bold=True, wrap=True, colour=ON_FELT)
        self.news = Label(bold=True, wrap=True, colour=GOLD_ON_FELT)
        self._standings = _Standings()
        self.rematch = FeltButton(tr("Rematch"))
        self.rematch.present(leading=True)
        self.review = FeltButton(tr("Review"))
        self.new_game = FeltButton(tr("New Game"))

        buttons = QHBoxLayout()
        for button in (self.rematch, self.review, self.new_game):
            buttons.addWidget(button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 8, 0, 0)
        for label in (self.headline, self.news):
            label.setAlignment(_CENTRE)
            layout.addWidget(label)
        layout.addWidget(self._standings, 1)
        layout.addLayout(buttons)

    def present(self, game: Game) -> None:
        self.headline.setText(narration.result(game))
        self.rematch.setText(tr("Rematch") if len(game.seats) > 1 else tr("Play Again"))
        self._standings.present(game)


class _Standings(QWidget):
    """Everyone's portrait and total, best first, and the winners' larger."""

    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None

    def present(self, game: Game) -> None:
        self._game = game
        self.setAccessibleName(narration.totals(game))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 6 * self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if (game := self._game) is None:
            return
        em, count = self.fontMetrics().height(), len(game.seats)
        lane = min(self.width() / count, 11 * em)
        largest = min(0.86 * lane, self.height() - 4.5 * em)
        floor = (self.height() + largest - 3.4 * em) / 2
        names = [card_name(seat) for seat in game.seats]
        order = sorted(range(count), key=lambda seat: -game.cards[seat].total)
        with smooth_painter(self) as painter:
            for place, seat in enumerate(order):
                left = (self.width() - lane * count) / 2 + lane * place
                won = seat in game.winners
                side = largest if won else 0.72 * largest
                face = QRectF(left + (lane - side) / 2, floor - side, side, side)
                portrait_at(game, seat).paint(painter, face.toRect())
                if won:
                    rounded(painter, face, side / 2, None, GOLD, 0.035 * side)
                painter.setPen(GOLD_ON_FELT if won else ON_FELT)
                painter.setFont(self.font())
                name = elided_name(names[seat], self.fontMetrics(), int(lane) - 4, names)
                painter.drawText(QRectF(left, floor + 0.3 * em, lane, 1.2 * em), _CENTRE, name)
                painter.setFont(scaled(self.font(), 1.7, bold=True))
                total = number(game.cards[seat].total)
                painter.drawText(QRectF(left, floor + 1.4 * em, lane, 2 * em), _CENTRE, total)
