"""The small line that tells how a match or a run of rematches stands, or names the challenge."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from fiveofakind.game.game import Game
from fiveofakind_ui.games.standings import Standings
from fiveofakind_ui.text import challenges, matches
from fiveofakind_ui.widgets.labels import Label


class StandingLine(Label):
    def __init__(self, colour: QColor) -> None:
        super().__init__(wrap=True, colour=colour)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def present(self, game: Game, standings: Standings, *, hidden: bool = False) -> None:
        """In a match it keeps its room while the standing is being read."""
        if standing := standings.at(game):
            self.setText(matches.in_one_line(standing, between_games=game.finished))
        elif game.setup.challenge:
            self.setText(challenges.at_the_table(game, standings.attempt))
        else:
            self.clear()
        self.setHidden(hidden or not (self.text() or game.setup.match))
