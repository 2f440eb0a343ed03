"""One problem on the felt, beside its card: first to be answered, then explained."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from fiveofakind.coach.comparison import Comparison
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Hold
from fiveofakind.progress import Progress
from fiveofakind_ui.position.explanation import Explanation
from fiveofakind_ui.position.felt_position import FeltPosition, Need
from fiveofakind_ui.position.move_input import MoveInput
from fiveofakind_ui.position.position import Position
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.sound import Sound
from fiveofakind_ui.text.coach.reasons import reason
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.widgets.dice.felt import FeltButton
from fiveofakind_ui.widgets.screen_reader import announce


class Board(QWidget):
    answered = Signal(object)
    """With the ``Choice``, which is reported and never played."""
    sounded = Signal(Sound)

    def __init__(self, game: Game, pace: Pace) -> None:
        super().__init__()
        self._reasoning: Job[Comparison] | None = None
        self._held = game.held
        self.input = MoveInput(game, pace, self)
        self.view = FeltPosition(game, pace)
        self.explanation = Explanation()
        self.go_on = FeltButton("")
        self.go_on.present(leading=True)
        self.view.add_button(self.go_on)
        self.view.show_notes(self.explanation, Need.ADVICE)
        # The felt takes the keys at first, as a focused row or button would look like advice.
        self.view.felt.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.view.felt.setAccessibleName(tr("Practice"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.view)
        self.view.attach(self.input)
        self.input.chosen.connect(self.answered)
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

    def explain(
        self, verdict: str, played: Choice, best: Choice, against: Choice | None, lesson: str
    ) -> None:
        """Show the move that was played and the best, and why that beats the one ``against`` it."""
        game = self.input.game
        self._set_asking(False)
        self.go_on.setFocus()
        self.view.present(Position.of(game, played, best))
        self.explanation.present(verdict, tr("Working out why…"), lesson)

        def work(progress: Progress) -> Comparison:
            from fiveofakind.coach import advice

            advice.prepare(game.rules, progress)
            return advice.compare(game, against)

        def give_reason(comparison: Comparison) -> None:
            text = reason(comparison)
            if played != best:
                cost = tr("Your move gives up about {points} points.")
                text += " " + cost.format(points=number(comparison.cost, 1))
            self.explanation.present(verdict, text, lesson)
            announce(self, self.explanation.spoken)

        self._reasoning = Job(self, work, give_reason)

    def _set_asking(self, asking: bool) -> None:
        if self._reasoning:
            self._reasoning.cancel()
        self.input.block("answered", not asking)
        self.go_on.setHidden(asking)

    def _sound_hold(self, hold: Hold) -> None:
        self.sounded.emit(Sound.HOLD if hold.positions - self._held else Sound.RELEASE)
        self._held = hold.positions
