"""The top of the felt: a portrait, a title, the round, and a corner for small buttons."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.labels import ElidedLabel
from fiveofakind_ui.widgets.portraits import Portrait, portrait_at
from fiveofakind_ui.widgets.theme import ON_FELT, ON_FELT_MUTED


class Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._details: tuple[str, ...] = ()
        self.portrait = Portrait(lines=3.2)
        self.title = ElidedLabel(size=1.5, bold=True, colour=ON_FELT)
        self.progress = ElidedLabel(colour=ON_FELT_MUTED)
        self._lines, self.corner = QVBoxLayout(), QVBoxLayout()
        self._lines.setSpacing(0)
        self._lines.addStretch()
        self._lines.addStretch()
        self.add_line(self.title)
        self.add_line(self.progress)
        self.corner.setSpacing(0)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(10)
        layout.addWidget(self.portrait)
        layout.addLayout(self._lines, 1)
        layout.addLayout(self.corner)

    def add_line(self, line: QWidget) -> None:
        self._lines.insertWidget(self._lines.count() - 1, line)
        if not isinstance(line, ElidedLabel):  # Its own width would limit that of the others.
            self._lines.setAlignment(line, Qt.AlignmentFlag.AlignLeft)

    def present(self, game: Game, title: str, *details: str, seat: int | None = None) -> None:
        """Show the face of ``seat``, and ``details`` in place of the round and the rolls left."""
        seat = game.to_move if seat is None else seat
        self.portrait.present(portrait_at(game, seat))
        self.title.name = name_of(game.seats[seat])
        self.title.setText(title)
        self._details = details or (narration.round_of(game), narration.rolls_left(game))
        self._give_way()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._give_way()

    def _give_way(self) -> None:
        """With little room, the portrait goes, and then all details but the first."""
        metrics, details = self.fontMetrics(), "  ·  ".join(self._details)
        room = self.width() - self.corner.sizeHint().width() - 20
        needed = 0.9 * metrics.horizontalAdvance(details)  # The label can shrink its text a little.
        self.portrait.setVisible(room - self.portrait.sizeHint().width() >= needed)
        self.progress.setText(details if room >= needed else "".join(self._details[:1]))
