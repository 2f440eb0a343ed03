"""The one mutable thing: it takes moves, saves the result, and only then tells the views."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from psygnal import Signal

from fiveofakind.game.dice import DiceSource, fair_dice, seeded_dice
from fiveofakind.game.game import ALL_DICE, Game, Hold, Move, Score, Setup, now
from fiveofakind.game.rules import Row


class GameSaver(Protocol):
    """Keeps games safe. It deals with its own trouble and never raises."""

    def save(self, *games: Game) -> None: ...

    def latest(self, game: Game | None) -> Game | None:
        """The game to go on with: this one, unless an import or a rename has overtaken it."""


def dice_for(setup: Setup) -> DiceSource:
    return fair_dice if setup.seed is None else seeded_dice(setup.seed)


class Session:
    seated = Signal(Game)
    """Another game is on the table: new, resumed or imported."""
    moved = Signal(Game, object)
    """A move was made and saved. Carries the game before it, and the move."""

    def __init__(
        self, saver: GameSaver, game: Game, dice: Callable[[Setup], DiceSource] = dice_for
    ) -> None:
        self._saver = saver
        self._game = game
        self._dice = dice

    @property
    def game(self) -> Game:
        return self._game

    def start(self, setup: Setup) -> None:
        """Begin a game, abandoning the one in progress."""
        # An import may have carried the game further, and those moves must not be overwritten.
        old = self._saver.latest(self._game) or self._game
        ours = old.in_progress and old.setup.id == self._game.setup.id
        given_up = [old.abandon()] if ours else []
        self._game = Game.new(setup)
        self._saver.save(*given_up, self._game)
        self.seated.emit(self._game)

    def refresh(self) -> bool:
        """Take up what was changed in the store from outside, and say whether anything was."""
        latest = self._saver.latest(self._game)
        if latest is None or latest == self._game:
            return False
        self._game = latest
        self.seated.emit(latest)
        return True

    def roll(self, *, then_hold_all: bool = False) -> None:
        """``then_hold_all`` serves a table where dice stay unless they are marked to go."""
        game = self._game
        if not game.begun:
            game = replace(game, setup=replace(game.setup, started=now()))
        roll = game.throw(self._dice(game.setup))
        game = game.play(roll)
        if then_hold_all and game.rolls_left:
            game = game.play(Hold(ALL_DICE))
        self._commit(game, roll)

    def hold(self, positions: frozenset[int]) -> None:
        self._commit(self._game.play(Hold(positions)), Hold(positions))

    def score(self, row: Row) -> None:
        self._commit(self._game.play(Score(row)), Score(row))

    def mark_assisted(self) -> None:
        """Note that the player to move had the coach's help."""
        game = self._game
        if not game.seat.assisted and not self.refresh():
            self._game = game.with_seat(game.to_move, game.seat._replace(assisted=True))
            self._saver.save(self._game)

    def _commit(self, game: Game, move: Move) -> None:
        if self.refresh():  # The move was meant for a position that no longer stands.
            return
        before, self._game = self._game, game
        self._saver.save(game)
        self.moved.emit(before, move)
