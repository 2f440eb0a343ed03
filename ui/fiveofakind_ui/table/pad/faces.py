"""Takes the faces of real dice one by one, and makes rolls of them."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from fiveofakind.game.amendments import Correct
from fiveofakind.game.dice import DICE_COUNT, Dice
from fiveofakind.game.game import ALL_DICE, NO_DICE, Game
from fiveofakind.game.moves import Roll, Turn
from fiveofakind.game.paper import with_last_roll
from fiveofakind_ui.table.play import Play
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import faces


class FaceEntry(QObject):
    """Five faces are a roll only for a player who has chosen to enter every roll.

    For anyone else they are how the turn ended, and it is stored as a paper turn: the coach would
    take a lone roll for stopping early.
    """

    changed = Signal()
    announced = Signal(str)

    def __init__(self, play: Play, parent: QObject) -> None:
        super().__init__(parent)
        self._play = play
        self.typed: Dice = ()
        self._rolling_again = False
        self._every_roll: dict[str, bool] = {}
        for signal in (play.seated, play.moved, play.amended):
            signal.connect(self._forget)
        play.faces_requested.connect(self._roll)

    @property
    def _game(self) -> Game:
        return self._play.saved_game

    @property
    def open(self) -> bool:
        """Whether a digit is a face now. After a roll it holds a die, until Roll is pressed."""
        return self._play.real_dice and (self._rolling_again or not self._game.dice)

    @property
    def on_paper(self) -> bool:
        return self._play.real_dice and not (self._game.dice or self.every_roll)

    @property
    def every_roll(self) -> bool:
        """Whether the player enters every roll. Until they say, it is as in their last turn."""
        game = self._game
        theirs = game.turns_of(game.to_move)
        return self._every_roll.get(game.seat.name, bool(theirs and theirs[-1].rolls))

    @property
    def dice(self) -> Dice:
        """The held dice and the typed ones in their places, with 0 for those to come."""
        game, typed = self._game, iter(self.typed)
        return tuple(game.dice[n] if n in game.held else next(typed, 0) for n in range(DICE_COUNT))

    @property
    def can_erase(self) -> bool:
        return self._play.real_dice and bool(self.typed or self._game.dice)

    @property
    def prompt(self) -> str:
        if self.on_paper and not self.typed:
            return tr("Click a cell to write or correct it, or enter your five dice.")
        missing = self.dice.count(0)
        if self.typed:
            return tr("Enter %Ln more face(s). Backspace takes one away.", n=missing)
        if missing == 1:
            return tr("Throw one die, then type or click its face.")
        return tr("Throw {count} dice, then type or click their faces.").format(count=missing)

    def choose_every_roll(self, every_roll: bool) -> None:
        self._every_roll[self._game.seat.name] = every_roll
        if self.open:
            self._show(self.typed)

    def enter(self, face: int) -> None:
        """A sixth face begins afresh."""
        if self.open and not self._play.paused:
            self._show((face,) if self._play.draft else (*self.typed, face))

    def erase(self) -> None:
        """Take away the latest face, even if it has completed a roll."""
        if not self.can_erase or self._play.paused:
            return
        if not self.open:
            self._reopen_roll()
        elif self.typed:
            self._show(self.typed[:-1])
        else:
            self.cancel()

    def erase_die(self, position: int) -> None:
        thrown = sorted(ALL_DICE - self._game.held)[: len(self.typed)]
        if position in thrown and not self._play.paused:
            self._show(tuple(f for f, n in zip(self.typed, thrown, strict=True) if n != position))

    def cancel(self) -> None:
        """Drop what was typed, and go back to the dice of the roll before, if there was one."""
        if self.open and not self._play.paused:
            self._rolling_again = False
            self._show(())

    def _roll(self) -> None:
        self._rolling_again = bool(self._game.dice)
        self._show(self.typed)

    def _reopen_roll(self) -> None:
        game, play = self._game, self._play
        rolls, holds = game.turn.rolls, game.turn.holds
        held = NO_DICE
        if holds:
            unmoved = frozenset(n for n in ALL_DICE if rolls[-2][n] == rolls[-1][n])
            held = replace(game, held=unmoved).hold_for(holds[-1]).positions
        self._every_roll.setdefault(game.seat.name, True)
        play.amend(Correct(len(game.turns), Turn(rolls[:-1], holds[:-1])))
        if self._game.turn.rolls != rolls[:-1]:  # An import has overtaken the game.
            return
        if holds:
            play.make(replace(self._game, held=held).hold_for(holds[-1]))
        self._rolling_again = bool(holds)
        self._show(tuple(face for n, face in enumerate(game.dice) if n not in held)[:-1])

    def _show(self, typed: Dice) -> None:
        play, self.typed = self._play, typed
        if not all(self.dice):
            play.input.block("faces", self._rolling_again)  # The dice of the roll before are gone.
            play.show_draft(None)
            if not self.open:
                self.announced.emit(narration.tell_position(self._game, self._game.dice))
            else:
                self.announced.emit(faces(typed) or self.prompt)
        elif self.on_paper:
            play.show_draft(with_last_roll(self._game, self.dice))
            self.announced.emit(f"{faces(typed)}. {tr('Pick a row on the card, then record it.')}")
        else:
            play.make(Roll(self.dice))

    def _forget(self) -> None:
        self.typed, self._rolling_again = (), False
        self._play.input.block("faces", False)
        self.changed.emit()
