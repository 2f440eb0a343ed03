"""The one mutable thing: it takes moves, saves the result, and only then tells the views."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from typing import Protocol

from fiveofakind.game.amendments import Amendment, Correct, Empty, TakeBack, Undo, allows, amend
from fiveofakind.game.dice import DiceSource, fair_dice, seeded_dice
from fiveofakind.game.errors import NoTakeBack
from fiveofakind.game.game import ALL_DICE, Game
from fiveofakind.game.moves import Hold, Move, PaperScore, Score
from fiveofakind.game.scoring import Row
from fiveofakind.game.setup import Setup, now
from fiveofakind.signals import Signal


class GameSaver(Protocol):
    """Keeps games safe. It deals with its own errors and never raises."""

    def save(self, *games: Game) -> None:
        """Save games whole. An unfinished one among them is the one on the table."""

    def save_change(self, before: Game, after: Game) -> None:
        """Save the player's own change, which may take the place of ``before`` and nothing else."""

    def latest_start(self) -> datetime | None:
        """Where the order of games ends, so that the next can be placed after it."""

    def latest(self, game: Game) -> Game:
        """This game, or the copy with which an import or a rename has overtaken it."""


def dice_for(setup: Setup) -> DiceSource:
    return fair_dice if setup.seed is None else seeded_dice(setup.seed)


class Session:
    def __init__(
        self, saver: GameSaver, game: Game, dice: Callable[[Setup], DiceSource] = dice_for
    ) -> None:
        self._saver = saver
        self._game = game
        self._dice = dice
        self._taken_back: str | None = None
        """The game in which a row was taken back, until the next move."""
        self._pad_changes: list[Game] = []
        """The game before each of the latest changes on the score pad, and then as it is."""
        self.seated = Signal[[]]()
        """Another game is on the table, or another copy of this one."""
        self.moved = Signal[[Game, Move]]()
        """A move was made and saved. Carries the game before it, and the move."""
        self.amended = Signal[[Game, Amendment]]()
        """The same for an amendment."""

    @property
    def game(self) -> Game:
        return self._game

    @property
    def just_took_back(self) -> bool:
        """The game cannot tell: a paper turn leaves no dice behind to bar the row before it."""
        return self._taken_back == self._game.setup.id

    @property
    def can_take_back(self) -> bool:
        return not self.just_took_back and allows(self._game, TakeBack())

    @property
    def can_undo(self) -> bool:
        return len(self._pad_changes) > 1 and self._pad_changes[-1] is self._game

    def undo(self) -> None:
        """Undo the latest change on the score pad that has not been undone."""
        *earlier, wanted, _ = self._pad_changes
        self.amend(Undo(wanted))
        self._pad_changes = [*earlier, self._game]

    def seat(self, game: Game, abandoning: Iterable[Game] = ()) -> None:
        """Put a game on the table. The one before is put aside, unless it is to be abandoned."""
        # An import may have carried a game further, and those moves must not be overwritten.
        given_up = [self._saver.latest(each).abandon() for each in abandoning]
        before = self._saver.latest(self._game)
        if not before.begun and before.setup.id != game.setup.id:
            given_up.append(before.abandon())  # Replacing it costs nothing, and leaves no trace.
        self._game = game
        self._saver.save(*given_up, game)
        self.seated.emit()

    def abandon(self) -> None:
        self.seat(self._saver.latest(self._game).abandon())

    def refresh(self) -> bool:
        """Take up what was changed in the store from outside, and say whether anything was."""
        latest = self._saver.latest(self._game)
        if latest == self._game:
            return False
        self._game = latest
        self.seated.emit()
        return True

    def roll(self, *, then_hold_all: bool = False) -> None:
        """Roll. ``then_hold_all`` serves a table where dice stay unless they are marked to go."""
        roll = self._game.throw(self._dice(self._game.setup))
        game = self._after(roll)
        if then_hold_all and game.rolls_left:
            game = game.play(Hold(ALL_DICE))
        self._commit(game, roll)

    def hold(self, positions: frozenset[int]) -> None:
        self.play(Hold(positions))

    def score(self, row: Row) -> None:
        self.play(Score(row))

    def play(self, move: Move) -> None:
        self._commit(self._after(move), move)

    def write_for(self, seat: int, score: PaperScore) -> None:
        """Write points on a card with real dice, in turn or out of it."""
        self._commit(self._after(score, seat), score, seat)

    def amend(self, amendment: Amendment) -> None:
        before, taking_back = self._game, isinstance(amendment, TakeBack)
        if taking_back and self.just_took_back:
            raise NoTakeBack("only the row just written can be taken back")
        on_pad = isinstance(amendment, Correct | Empty) and not before.turn.rolls
        if self._replace(amend(before, amendment), can_undo=on_pad):
            if taking_back:
                self._taken_back = before.setup.id
            self.amended.emit(before, amendment)

    def mark_assisted(self, seat: int | None = None) -> None:
        """Note that a seat had the coach's help: by default, the one to move."""
        game = self._game
        seat = game.to_move if seat is None else seat
        if not game.seats[seat].assisted:
            self._replace(game.with_seat(seat, game.seats[seat]._replace(assisted=True)))

    def _after(self, move: Move, seat: int | None = None) -> Game:
        game = self._game if seat is None else self._game.out_of_turn(seat)
        if not (game.begun or game.revision):  # A game that was mended keeps the day it was given.
            game = replace(game, setup=game.setup.starting(now(), self._saver.latest_start()))
        return game.play(move)

    def _commit(self, game: Game, move: Move, seat: int | None = None) -> None:
        before = self._game if seat is None else self._game.out_of_turn(seat)
        if self._replace(game, can_undo=isinstance(move, PaperScore) and not game.finished):
            self._taken_back = None
            self.moved.emit(before, move)

    def _replace(self, game: Game, *, can_undo: bool = False) -> bool:
        if self.refresh():  # The change was meant for a position that no longer stands.
            return False
        if can_undo:
            self._pad_changes = [*(self._pad_changes if self.can_undo else [self._game]), game]
        before, self._game = self._game, game
        self._saver.save_change(before, game)
        return True
