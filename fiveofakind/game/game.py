"""A game is its setup and its moves. Everything else follows from them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import NamedTuple

from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES, ROLLS_PER_TURN, Dice, DiceSource, digits
from fiveofakind.game.errors import AllHeld, GameOver, NoRollsLeft, NoSuchDice, RollFirst
from fiveofakind.game.rules import Row, RuleSet
from fiveofakind.game.seats import Seat, check_seats

ALL_DICE = frozenset(range(DICE_COUNT))
NO_DICE: frozenset[int] = frozenset()
_FACES = frozenset(FACES)


@dataclass(frozen=True, slots=True)
class Roll:
    """The five faces on the table after a roll, the held ones among them."""

    dice: Dice


@dataclass(frozen=True, slots=True)
class Hold:
    """Hold the dice at these positions, counted from 0, and let the others go."""

    positions: frozenset[int]


@dataclass(frozen=True, slots=True)
class Score:
    row: Row


@dataclass(frozen=True, slots=True)
class Keep:
    """The choice to keep these faces, sorted, and roll the rest."""

    faces: Dice


Move = Roll | Hold | Score
Choice = Keep | Score
"""What a player decides after a roll."""


class Turn(NamedTuple):
    rolls: tuple[Dice, ...] = ()
    holds: tuple[Dice, ...] = ()
    """The faces, sorted, that were kept between each roll and the next."""
    row: Row | None = None


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(frozen=True, slots=True)
class Setup:
    rules: RuleSet
    seats: tuple[Seat, ...]
    seed: int | None = None
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    started: datetime = field(default_factory=now)

    def __post_init__(self) -> None:
        if not isinstance(self.rules, RuleSet):
            raise TypeError(f"the rules must be a value of RULE_SETS, not {self.rules!r}")
        object.__setattr__(self, "seats", tuple(self.seats))  # A caller's list could change.
        check_seats(self.seats)


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable position with its history. Begin with ``new``, go on with ``play``."""

    setup: Setup
    cards: tuple[Card, ...]
    turns: tuple[Turn, ...] = ()
    """The turns that were scored, round the table."""
    turn: Turn = field(default=Turn())
    """The open turn."""
    held: frozenset[int] = NO_DICE
    abandoned: bool = False

    @classmethod
    def new(cls, setup: Setup) -> "Game":
        return cls(setup, (Card(setup.rules),) * len(setup.seats))

    @property
    def rules(self) -> RuleSet:
        return self.setup.rules

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def to_move(self) -> int:
        """The index of the seat whose turn it is."""
        return len(self.turns) % len(self.cards)

    @property
    def seat(self) -> Seat:
        return self.setup.seats[self.to_move]

    @property
    def card(self) -> Card:
        return self.cards[self.to_move]

    @property
    def round(self) -> int:
        """Counted from 1."""
        return min(len(self.turns) // len(self.cards) + 1, len(self.rules.scoring))

    @property
    def dice(self) -> Dice:
        """The faces on the table: none before a turn's first roll."""
        return self.turn.rolls[-1] if self.turn.rolls else ()

    @property
    def held_faces(self) -> Dice:
        dice = self.dice
        return tuple(sorted([dice[position] for position in self.held]))

    @property
    def rolls_left(self) -> int:
        return ROLLS_PER_TURN - len(self.turn.rolls)

    @property
    def roll_count(self) -> int:
        """How many rolls the whole game has seen."""
        return sum([len(turn.rolls) for turn in self.turns]) + len(self.turn.rolls)

    @property
    def begun(self) -> bool:
        """A game starts with its first roll."""
        return bool(self.turns or self.turn.rolls)

    @property
    def finished(self) -> bool:
        return self.cards[-1].full

    @property
    def in_progress(self) -> bool:
        return not (self.abandoned or self.finished)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total, once the game is finished. Several make a draw."""
        if not self.finished:
            return ()
        totals = [card.total for card in self.cards]
        return tuple(seat for seat, total in enumerate(totals) if total == max(totals))

    @property
    def legal_rows(self) -> dict[Row, int]:
        """The rows that may be written now, with what each would get."""
        return self.card.legal_rows(self.dice) if self.dice and not self.abandoned else {}

    @property
    def all_turns(self) -> tuple[Turn, ...]:
        """The scored turns, and the open one if it has a roll."""
        return (*self.turns, self.turn) if self.turn.rolls else self.turns

    def play(self, move: Move) -> "Game":
        """The game after a move. People, computers and game files all come through here."""
        if not self.in_progress:
            raise GameOver("the game is over")
        if isinstance(move, Roll):
            return self._roll(tuple(move.dice))
        if not self.turn.rolls:
            raise RollFirst("nothing can be held or scored before the turn's first roll")
        if isinstance(move, Hold):
            return self._hold(frozenset(move.positions))
        return self._score(move.row)

    def throw(self, source: DiceSource) -> Roll:
        """The move that rolls every die that is not held."""
        dice = list(source(self.roll_count))
        for position in self.held:
            dice[position] = self.dice[position]
        return Roll(tuple(dice))

    def hold_for(self, faces: Dice) -> Hold:
        """The move that holds these faces, disturbing the held dice as little as it can."""
        positions = _find(faces, self.dice, self.held)
        if positions is None:
            raise NoSuchDice(f"{digits(faces)} cannot be held: the dice show {digits(self.dice)}")
        return Hold(positions)

    def abandon(self) -> "Game":
        return self if self.finished else replace(self, abandoned=True)

    def with_seat(self, index: int, seat: Seat) -> "Game":
        seats = (*self.seats[:index], seat, *self.seats[index + 1 :])
        return replace(self, setup=replace(self.setup, seats=seats))

    def history(self) -> Iterator[tuple["Game", Move]]:
        """Every move from the first, each with the game as it stood before it."""
        game = Game.new(self.setup)
        for turn in self.all_turns:
            for number, dice in enumerate(turn.rolls):
                if number:
                    hold = game.hold_for(turn.holds[number - 1])
                    yield game, hold
                    game = game.play(hold)
                yield game, Roll(dice)
                game = game.play(Roll(dice))
            if turn.row:
                yield game, Score(turn.row)
                game = game.play(Score(turn.row))

    def repeats(self, other: "Game") -> bool:
        """Whether both games have the same moves, whatever the names and the dice's order."""
        return _steps(self) == _steps(other)

    def continues(self, earlier: "Game") -> bool:
        """Whether this is the earlier game, played further or since abandoned."""
        ours, theirs = _steps(self), _steps(earlier)
        if ours == theirs:
            return self.abandoned and not earlier.abandoned
        return ours[: len(theirs)] == theirs

    def _roll(self, dice: Dice) -> "Game":
        rolls, holds, _ = self.turn
        if len(rolls) == ROLLS_PER_TURN:
            raise NoRollsLeft("a turn has at most three rolls")
        if self.held == ALL_DICE:
            raise AllHeld("with all five dice held there is nothing to roll")
        if len(dice) != DICE_COUNT or not _FACES.issuperset(dice):
            raise NoSuchDice("a roll is five faces from 1 to 6")
        kept = self.held_faces
        held = _find(kept, dice, self.held)
        if held is None:
            raise NoSuchDice(f"the roll {digits(dice)} lacks the held dice {digits(kept)}")
        turn = Turn((*rolls, dice), (*holds, kept) if rolls else ())
        return Game(self.setup, self.cards, self.turns, turn, held)

    def _hold(self, positions: frozenset[int]) -> "Game":
        if not self.rolls_left:
            raise NoRollsLeft("a turn has at most three rolls")
        if not positions <= ALL_DICE:
            raise NoSuchDice("the dice are at positions 0 to 4")
        return Game(self.setup, self.cards, self.turns, self.turn, positions)

    def _score(self, row: Row) -> "Game":
        cards = list(self.cards)
        cards[self.to_move] = self.card.write(row, self.dice)
        turn = Turn(self.turn.rolls, self.turn.holds, Row(row))
        return Game(self.setup, tuple(cards), (*self.turns, turn))


def _find(faces: Dice, dice: Dice, preferred: frozenset[int]) -> frozenset[int] | None:
    """Where the faces lie among the dice, or None if they are not all there."""
    if not faces:
        return NO_DICE
    wanted = list(faces)
    found = []
    for position in (*sorted(preferred), *range(len(dice))):
        if dice[position] in wanted and position not in found:
            wanted.remove(dice[position])
            found.append(position)
    return None if wanted else frozenset(found)


def _steps(game: Game) -> list[object]:
    steps: list[object] = [game.rules, [seat.computer for seat in game.seats]]
    for turn in game.all_turns:
        steps += zip(((), *turn.holds), map(sorted, turn.rolls), strict=True)
        if turn.row:
            steps.append(turn.row)
    return steps
