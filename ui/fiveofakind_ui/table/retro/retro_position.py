"""A position in the style of 1990: the dice, a banner, and two forms round the messages."""

from itertools import pairwise

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind_ui.position.position import Position
from fiveofakind_ui.position.position_view import PositionView
from fiveofakind_ui.table.retro import art
from fiveofakind_ui.table.retro.forms import Pane, ScoreForm
from fiveofakind_ui.table.retro.strip import Strip
from fiveofakind_ui.widgets.card.view import CardView
from fiveofakind_ui.widgets.labels import ElidedLabel, StatusLine
from fiveofakind_ui.widgets.theme import colours

_THREE_PANES = 56
"""In lines of text: the width below which only the form of the player to move is shown."""


class RetroPosition(PositionView):
    def __init__(self, game: Game, parent: QWidget) -> None:
        super().__init__(game, parent)
        self.strip = Strip()
        self.forms = [ScoreForm(self.cards, seat) for seat in range(2)]
        self.heading, self.status = ElidedLabel(), StatusLine(lines=1)
        self.heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.banner, self.messages = Pane(padding=3), Pane(padding=6)
        self.banner.contents.addWidget(self.heading)
        self.banner.contents.addWidget(self.status)

        panes = QHBoxLayout()
        for pane in (self.forms[0], self.messages, self.forms[1]):
            pane.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            panes.addWidget(pane, 1)
        self.strip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 8, 10, 8)
        layout.addWidget(self.strip)
        layout.addWidget(self.banner)
        layout.addLayout(panes, 1)
        views = [form.view for form in self.forms]
        for first, second in pairwise([self.strip.go, *self.strip.dice, *views]):
            self.setTabOrder(first, second)

        self.strip.die_clicked.connect(self.die_clicked)
        self.strip.go.clicked.connect(self.roll_clicked)
        for view in views:
            view.cell_clicked.connect(self.cell_clicked)

    def card_view(self, seat: int) -> CardView:
        return self.forms[min(seat, 1)].view  # A game of more seats passes by on its way out.

    def show_dice(self, position: Position) -> None:
        self.strip.present(position)
        for form in self.forms:
            form.present(position.game)
        self.status.setText(position.prompt)
        self.status.set_colour(art.RED if position.prompt_stands_out else art.BLUE)
        self._arrange()

    def show_tumble(self, thrown: frozenset[int], progress: float) -> None:
        self.strip.show_tumble(thrown, progress)

    def point_at(self, line: int, seat: int, *, marked: bool = False) -> None:
        self._show_forms(seat)
        super().point_at(line, seat, marked=marked)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._arrange()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(
                self.rect(), art.DESKTOP_AT_NIGHT if colours(self).dark else art.DESKTOP
            )

    @property
    def _narrow(self) -> bool:
        return self.width() < _THREE_PANES * self.fontMetrics().height()

    def _arrange(self) -> None:
        across, down = (self.width() - 140) // 7, self.height() // 5
        dot = min(round(self.fontMetrics().height() / 5.2), min(across, down) // (art.SIDE + 1))
        self.strip.set_dot(max(2, dot))
        self.status.set_lines(2 if self._narrow else 1)
        self._show_forms(min(self.position.game.to_move, 1))

    def _show_forms(self, wanted: int) -> None:
        """Show both forms or, without room for that, the one of this seat."""
        self.forms[wanted].show()
        other = self.forms[1 - wanted]
        if self._narrow and other.view.hasFocus():
            self.forms[wanted].view.setFocus()
        other.setHidden(self._narrow)
