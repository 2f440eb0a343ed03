"""The small line that tells how a match or a run of rematches stands."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from fiveofakind.game.game import Game
from fiveofakind.game.match import Standing
from fiveofakind_ui.text import matches
from fiveofakind_ui.widgets.labels import Label


class StandingLine(Label):
    def __init__(self, colour: QColor) -> None:
        super().__init__(wrap=True, colour=colour)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def present(self, game: Game, standing: Standing | None, *, hidden: bool = False) -> None:
        """In a match it keeps its room while the standing is being read."""
        self.setText(matches.in_one_line(standing, between_games=game.finished) if standing else "")
        self.setHidden(hidden or not (standing or game.setup.match))
