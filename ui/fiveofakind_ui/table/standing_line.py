"""The small line that tells how a match or a run of rematches stands, or names the challenge."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor

from fiveofakind.game.game import Game
from fiveofakind_ui.current_game.standings import Standings
from fiveofakind_ui.text import challenges, matches
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.screen_reader import announce

_AFTER_THE_TABLE = 900
"""Milliseconds in which a screen reader is first told the position, or the result."""


class StandingLine(Label):
    def __init__(self, colour: QColor) -> None:
        super().__init__(wrap=True, colour=colour)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()
        self._tell_soon = QTimer(self, singleShot=True, interval=_AFTER_THE_TABLE)
        self._tell_soon.timeout.connect(self._tell)

    def present(self, game: Game, standings: Standings, *, hidden: bool = False) -> None:
        """Show the standing. In a match the line keeps its room while that is being read."""
        if standing := standings.standing_with(game):
            self.setText(matches.in_one_line(standing, between_games=game.finished))
        elif game.setup.challenge:
            text = challenges.at_the_table(game, standings.attempt)
            if text not in self.text():  # Only what is news.
                self._tell_soon.start()
            self.setText(text)
        else:
            self.clear()
        self.setHidden(hidden or not (self.text() or game.setup.match))

    def _tell(self) -> None:
        if self.isVisible():
            announce(self, self.text())
