"""One problem on the felt, beside its card: first to be answered, then explained."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Hold
from fiveofakind_ui.position.explanation import Explanation, on_a_note
from fiveofakind_ui.position.felt_position import FeltPosition, Need
from fiveofakind_ui.position.move_input import MoveInput
from fiveofakind_ui.position.position import Position
from fiveofakind_ui.position.ranking import MoveRanker
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.sound import Sound
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.widgets.dice.felt import FeltButton
from fiveofakind_ui.widgets.screen_reader import announce


class Board(QWidget):
    answered = Signal(object)
    """With the ``Choice``, which is reported and never played."""
    sounded = Signal(Sound)

    def __init__(self, game: Game, pace: Pace) -> None:
        super().__init__()
        self._ranker = MoveRanker(self)
        self._held = game.held
        self.input = MoveInput(game, pace, self)
        self.view = FeltPosition(game, pace)
        self.explanation = Explanation()
        self.go_on = FeltButton("")
        self.go_on.present(leading=True)
        self.view.add_button(self.go_on)
        self.view.show_notes(on_a_note(self.explanation), Need.ADVICE)
        # The felt takes the keys at first, as a focused row or button would look like advice.
        self.view.felt.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.view.felt.setAccessibleName(tr("Practice"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.view)
        self.view.attach(self.input)
        self.input.chosen.connect(self.answered)
        self.explanation.compared.connect(self._compare)
        self.input.held.connect(self._sound_hold)
        self.input.refused.connect(partial(announce, self))

    def ask(self, game: Game, title: str, origin: str) -> None:
        """Lay out a position and wait for a move."""
        self._held = game.held
        self._set_asking(True)
        self.view.heading.present(game, title)
        self.input.start(game, tumbling=True)
        self.explanation.present(tr("What is the best move?"), aside=origin)
        self.view.felt.setFocus()
        self.sounded.emit(Sound.RATTLE)
        spoken = (title, self.view.heading.progress.text(), *map(str, game.dice))
        announce(self, " ".join([*spoken, self.explanation.spoken]))

    def explain(self, verdict: str, played: Choice, best: Choice, lesson: str) -> None:
        """Show the move that was played and the best, and then the list of all."""
        game = self.input.game
        self._set_asking(False)
        self.go_on.setFocus()
        self.view.present(Position.of(game, played, best))
        self.explanation.present(verdict, aside=lesson)

        def show(ranked: RankedMoves) -> None:
            self.explanation.show_moves(ranked, played)
            announce(self, self.explanation.spoken)

        self._ranker.rank(game, show)

    def _compare(self, choice: Choice) -> None:
        if ranked := self.explanation.ranked:
            self.view.present(Position.of(self.input.game, choice, ranked.advised))

    def _set_asking(self, asking: bool) -> None:
        self._ranker.cancel()
        self.input.block("answered", not asking)
        self.go_on.setHidden(asking)

    def _sound_hold(self, hold: Hold) -> None:
        self.sounded.emit(Sound.HOLD if hold.positions - self._held else Sound.RELEASE)
        self._held = hold.positions
