"""The analysis board's window. A position is set up or played on, and nothing is recorded."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from fiveofakind.coach.problem import Problem, check_card
from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES, fair_dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Move, Score
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import Seat
from fiveofakind.game.setup import Setup
from fiveofakind_ui.analysis.set_up import SetUp
from fiveofakind_ui.position.explanation import Explanation, on_a_note
from fiveofakind_ui.position.face_buttons import FaceButtons
from fiveofakind_ui.position.felt_position import FeltPosition, Need
from fiveofakind_ui.position.move_input import MoveInput
from fiveofakind_ui.position.position import Position
from fiveofakind_ui.position.ranking import MoveRanker
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text.errors import translated
from fiveofakind_ui.text.language import percent, tr
from fiveofakind_ui.text.words import row_name
from fiveofakind_ui.widgets.controls import combo_box, select
from fiveofakind_ui.widgets.rules_chooser import RulesBox
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.windows import Dialog, button


def problem_of(card: Card, game: Game | None = None) -> Problem:
    """A card with the dice that lie on a game's table, or with five still to be entered."""
    if game and game.dice:
        return Problem(card, game.dice, game.rolls_left)
    return Problem(card, (0,) * DICE_COUNT, card.rules.rolls - 1)


class AnalysisBoard(Dialog):
    def __init__(self, problem: Problem, name: str, record: Record, parent: QWidget) -> None:
        super().__init__(tr("Analysis Board"), parent, lines=QSize(64, 42))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._ranker = MoveRanker(self)
        self._ranked_for: Problem | None = None
        game = Game.new(Setup(problem.card.rules, (Seat(name),)))
        self.view, self.explanation = FeltPosition(game, Pace()), Explanation()
        self.set_up, self.input = SetUp(problem, name, self.view), MoveInput(game, Pace(), self)
        self.faces = FaceButtons()
        self.rules = RulesBox(record, problem.card.rules)
        self.rolls_left = combo_box(tr("Rolls left"), {})
        self.clear = button(tr("&Empty the Card"), self._clear)
        self.switch = button("", self._switch)
        self.playing = False
        self._lay_out()

        self.faces.face_clicked.connect(self.set_up.enter_face)
        self.faces.erase.clicked.connect(self.set_up.erase_face)
        self.rules.changed.connect(lambda: self.set_up.take_rules(self.rules.rules))
        self.rolls_left.activated.connect(self._take_rolls_left)
        for box in (self.rules, self.rolls_left):
            box.installEventFilter(self)
        self.input.first_roll_requested.connect(self._throw)
        self.input.chosen.connect(self._play)
        self.set_up.changed.connect(self._refresh)
        self.input.changed.connect(self._refresh)
        self._enter(playing=False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Faces can be typed straight after a box was used, which would take them for a search."""
        if event.type() is QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            is_face = event.text() in map(str, FACES)
            if is_face and watched in (self.rules, self.rolls_left):
                self.view.felt.setFocus()
                return self.set_up.press(event.key(), repeated=event.isAutoRepeat())
        return super().eventFilter(watched, event)

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        for control in (self.rules, self.rolls_left, self.clear):
            top.addWidget(control)
        top.addStretch()
        self.body.addLayout(top)
        self.body.addWidget(self.view, 1)
        self.view.add_below_dice(self.faces, Need.ALWAYS)
        self.view.show_notes(on_a_note(self.explanation), Need.ADVICE)
        self.view.felt.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.view.felt.setAccessibleName(self.windowTitle())
        self.foot.addWidget(self.switch, 0, Qt.AlignmentFlag.AlignLeft)
        self.add_close_button()

    def _switch(self) -> None:
        """Play on from the position, or go back to it as it was set up."""
        if not self.playing:
            self.input.start(self.set_up.position.game)
        self._enter(playing=not self.playing)

    def _enter(self, *, playing: bool) -> None:
        self.playing, self._ranked_for = playing, None
        self.switch.setText(tr("&Back to the Set-Up") if playing else tr("&Play On from Here"))
        self.faces.setHidden(playing)
        for control in (self.rules, self.rolls_left, self.clear):
            control.setEnabled(not playing)
        self.view.attach(self.input if playing else self.set_up)
        self.view.felt.setFocus()
        self._refresh()

    def _take_rolls_left(self) -> None:
        self.set_up.take(
            self.set_up.problem._replace(rolls_left=int(self.rolls_left.currentData()))
        )

    def _clear(self) -> None:
        self.set_up.take(self.set_up.problem._replace(card=Card(self.rules.rules)))
        self.view.felt.setFocus()

    def _throw(self) -> None:
        self._make(self.input.game.throw(fair_dice))

    def _play(self, choice: Choice) -> None:
        self._make(choice if isinstance(choice, Score) else self.input.game.throw(fair_dice))

    def _make(self, move: Move) -> None:
        self.input.follow(self.input.game.play(move), move)

    def _refresh(self) -> None:
        game = self.input.game if self.playing else self.set_up.position.game
        self.view.heading.present(
            game, tr("Playing on") if self.playing else tr("Set up a position")
        )
        self._offer_rolls_left(game.rules)
        obstacle = self._obstacle(game)
        self.switch.setEnabled(self.playing or not obstacle)
        if obstacle:
            self._ranker.cancel()
            self._ranked_for = None
            self.explanation.present(obstacle)
        elif (problem := Problem.of(game)) != self._ranked_for:
            self._ranked_for = problem
            self._ranker.rank(game, self._show_moves, self._show_progress)
        elif (ranked := self.explanation.ranked) and ranked.problem == problem and self.playing:
            self.explanation.show_moves(ranked, self.input.intended)

    def _obstacle(self, game: Game) -> str:
        """Why there are no moves to rank."""
        if self.playing:
            without_dice = (
                tr("Roll the dice first.") if game.in_progress else tr("The game is over.")
            )
            return "" if game.dice else without_dice
        try:
            check_card(game.card)
        except ValueError as fault:
            return tr("No game has this card: {reason}.").format(reason=translated(fault, row_name))
        return "" if self.set_up.complete else tr("Enter the five dice.")

    def _offer_rolls_left(self, rules: RuleSet) -> None:
        if self.rolls_left.count() != rules.rolls:
            self.rolls_left.clear()
            for left in reversed(range(rules.rolls)):
                text = tr("%Ln roll(s) left", n=left) if left else tr("No rolls left")
                self.rolls_left.addItem(text, str(left))
        select(self.rolls_left, str(self.set_up.problem.rolls_left))

    def _show_progress(self, done: float) -> None:
        self.explanation.present(f"{tr('The coach is working out the odds…')} {percent(done)}")

    def _show_moves(self, ranked: RankedMoves) -> None:
        explanation = self.explanation
        explanation.present("")
        explanation.verdict.show_choice(
            ranked.advised, ranked.problem.legal_rows, tr("Best: {move}")
        )
        explanation.show_moves(ranked)
        announce(self, explanation.spoken)
        if self.playing:
            self.input.show_advice(ranked.advised)
        else:
            marked = Position.of(self.view.position.game, advice=ranked.advised)
            self.view.present(marked._replace(prompt=self.view.position.prompt))
