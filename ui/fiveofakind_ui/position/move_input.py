"""Turns keys and clicks into a choice, for every screen on which a move can be chosen."""

from PySide6.QtCore import QDeadlineTimer, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from fiveofakind.game.errors import IllegalMove
from fiveofakind.game.game import ALL_DICE, Game
from fiveofakind.game.moves import Choice, Hold, Keep, Move, Roll, Score
from fiveofakind.game.scoring import Row
from fiveofakind_ui.position.dice_order import DiceOrder
from fiveofakind_ui.position.position import Offer, Position
from fiveofakind_ui.position.tumble import TUMBLE, Tumble
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.text import guidance

_Key = Qt.Key
ENTER = (_Key.Key_Return, _Key.Key_Enter)
UP_AND_DOWN: dict[int, int] = {_Key.Key_Up: -1, _Key.Key_Down: 1}


class MoveInput(QObject):
    """Holds what is on screen but not yet a move. Its owner decides what becomes of a choice."""

    changed = Signal()
    """``position`` is different."""
    held = Signal(object)
    """With the ``Hold``, which ``game`` has taken already."""
    first_roll_requested = Signal()
    chosen = Signal(object)
    """With the ``Choice``: to roll the dice that are not held, or to score the picked row."""
    refused = Signal(str)

    def __init__(self, game: Game, pace: Pace, parent: QObject) -> None:
        super().__init__(parent)
        self.game, self.pace = game, pace
        self.picked: Row | None = None
        self.advice: Choice | None = None
        self.note = ""
        """Takes the place of the usual guidance until the next change."""
        self.marking = False
        """Whether the dice that go are marked, and one click writes a row, as in 1990."""
        self.tumble = Tumble(self)
        self.tumble.finished.connect(self.changed)
        self._sorting = self._holding = False
        self._blocks: set[str] = set()
        self._double_click = QDeadlineTimer()

    @property
    def position(self) -> Position:
        game, persons_turn = self.game, self.game.persons_turn
        roll = Offer.ENABLED if persons_turn and game.rolls_left else Offer.DISABLED
        prize = not self.tumble.running and game.card.pays_as_five_alike(game.dice)
        if roll.usable and not (self.picked or prize or game.held == ALL_DICE):
            roll = Offer.LEADING
        return Position.of(game, None, self.advice, self.order)._replace(
            picked=self.picked,
            previews=not self.tumble.running,
            can_hold=True,
            roll=roll,
            record=Offer.LEADING if persons_turn and self.picked else Offer.DISABLED,
            prompt=self.note or guidance.next_step(game, self.picked, marking=self.marking),
            prompt_stands_out=bool(self.note),
        )

    @property
    def intended(self) -> Choice | None:
        """What the player seems about to play. A hold left from the last roll says nothing."""
        if self.picked:
            return Score(self.picked)
        touched = self._holding and self.game.rolls_left and self.game.held != ALL_DICE
        return Keep(self.game.held_faces) if touched else None

    @property
    def order(self) -> DiceOrder:
        """The order in which the dice are shown. Real dice stay as they were typed."""
        sort = self._sorting and not self.game.player.real_dice
        return DiceOrder.rising(self.game.dice) if sort else DiceOrder()

    @property
    def listening(self) -> bool:
        return self.game.persons_turn and not self._blocks

    @property
    def too_soon(self) -> bool:
        """Whether input now would be the second half of a double click."""
        return not self._double_click.hasExpired()

    # What the owner tells it

    def start(self, game: Game, *, tumbling: bool = False) -> None:
        """Forget all that is only on screen, and go on from this game."""
        self.tumble.stop()
        self.game, self.picked, self.advice, self.note = game, None, None, ""
        self._holding = False
        if tumbling:
            self.tumble.throw(ALL_DICE, self.pace.motion(TUMBLE))
        self.changed.emit()

    def follow(self, game: Game, move: Move) -> None:
        """Go on from the game that a move has led to."""
        thrown = ALL_DICE - self.game.held
        self.tumble.stop()
        self.game, self.picked, self.note = game, None, ""
        if not isinstance(move, Hold):
            self.advice, self._holding = None, False
            self._expect_double_click()
        if isinstance(move, Roll) and not game.player.real_dice:
            self.tumble.throw(self.order.places(thrown), self.pace.motion(TUMBLE))
        self.changed.emit()

    def block(self, reason: str, blocked: bool) -> None:
        """Ignore the player for as long as any reason stands."""
        self._blocks = self._blocks | {reason} if blocked else self._blocks - {reason}

    def set_manner(self, *, marking: bool, sorting: bool) -> None:
        if (marking, sorting) != (self.marking, self._sorting):
            self.tumble.finish()
            self.marking, self._sorting = marking, sorting
            self.changed.emit()

    def show_pick(self, row: Row | None) -> None:
        self.picked, self.note = row, ""
        self.changed.emit()

    def show_advice(self, advice: Choice | None) -> None:
        self.advice = advice
        self.changed.emit()

    def show_note(self, note: str) -> None:
        self.note = note
        self.changed.emit()

    def refuse(self, why: str) -> None:
        self.show_note(why)
        self.refused.emit(why)

    # What the player does

    def press(self, key: int, *, repeated: bool) -> bool:
        """Act on a key, and say whether it is one of ours. Only Up and Down repeat."""
        if key in UP_AND_DOWN:
            self._pick_next(UP_AND_DOWN[key])
        elif not (key in ENTER or key == _Key.Key_R or _Key.Key_1 <= key <= _Key.Key_5):
            return False
        elif repeated:
            pass
        elif key in ENTER:
            self.record()
        elif key == _Key.Key_R:
            self.roll()
        else:
            self.click_die(key - _Key.Key_1)
        return True

    def roll(self) -> None:
        if not self.listening:
            return
        if self.tumble.running:  # Nobody rolls away dice that they have not seen.
            self.tumble.finish()
            self._expect_double_click()
        elif not self.game.dice:
            self.first_roll_requested.emit()
        elif not self.too_soon:
            try:
                keep = self.game.keep()
            except IllegalMove as fault:
                self._explain(fault)
            else:
                self.chosen.emit(keep)

    def record(self) -> None:
        if not self.listening:
            return
        self.tumble.finish()
        if self.picked:
            self.chosen.emit(Score(self.picked))
        else:
            self.refuse(guidance.nothing_picked(self.game))

    def click_die(self, place: int) -> None:
        if self.listening:
            hold = Hold(self.game.held ^ {self.order.positions[place]})
            if after := self._try(hold):
                self.game, self.picked, self.note = after, None, ""
                self._holding = True
                self.held.emit(hold)
                self.changed.emit()

    def click_cell(self, row: Row, _seat: int | None) -> None:
        """Pick a row for the player to move, whoever's column was clicked."""
        if self._pick(row) and self.marking:
            self.record()

    def double_click_row(self, row: Row) -> None:
        """Record the row that the first half of the click has picked, if it is a legal one."""
        if row is self.picked and not self.marking:
            self.record()

    def _pick(self, row: Row) -> bool:
        if not self.listening:
            return False
        self.picked = None  # After a refusal, Enter must not write a row picked earlier.
        if legal := self._try(Score(row)) is not None:
            self.show_pick(row)
        return legal

    def _pick_next(self, step: int) -> None:
        rows = list(self.game.legal_rows)[::step] or [self.game.rules.rows[0]]
        after = rows.index(self.picked) + 1 if self.picked in rows else 0
        self._pick(rows[after % len(rows)])

    def _try(self, move: Move) -> Game | None:
        """The game after a move, or None once the player has been told why it is illegal."""
        self.tumble.finish()
        try:
            return self.game.play(move)
        except IllegalMove as fault:
            self._explain(fault)
            return None

    def _explain(self, fault: IllegalMove) -> None:
        self.refuse(guidance.refusal(fault, self.game, marking=self.marking))

    def _expect_double_click(self) -> None:
        self._double_click.setRemainingTime(QApplication.doubleClickInterval())
