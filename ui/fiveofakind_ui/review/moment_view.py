"""One moment of a game on the felt, with its story below."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice
from fiveofakind_ui.position.explanation import Explanation, on_a_note
from fiveofakind_ui.position.felt_position import FeltPosition, Need
from fiveofakind_ui.position.position import Position
from fiveofakind_ui.review.moments import Moment
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.widgets.screen_reader import announce


class MomentView(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.view, self.explanation = FeltPosition(game, Pace()), Explanation()
        self.view.show_notes(on_a_note(self.explanation), Need.ADVICE)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.view)

    def present(self, moment: Moment, verdict: str = "", story: Sequence[str] = ()) -> None:
        """Show the dice as they lay, with the move that followed as held dice or a picked row."""
        self.mark(moment, moment.played, None)
        self.view.heading.present(moment.game, moment.heading, moment.round_text, seat=moment.seat)
        self.view.card.view.bring_into_sight(None, moment.seat)
        self.explanation.present(verdict or moment.heading, "\n".join(story))
        announce(self, " ".join([moment.heading, *map(str, moment.dice), verdict, *story]))

    def mark(self, moment: Moment, played: Choice | None, advised: Choice | None) -> None:
        self.view.present(Position.of(moment.game, played, advised)._replace(dice=moment.dice))
