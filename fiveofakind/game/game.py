"""A game is its setup and its moves. Everything else follows from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from fiveofakind.game.card import Card
from fiveofakind.game.challenge import challenge_faces
from fiveofakind.game.dice import DICE_COUNT, FACES, Dice, DiceSource, digits
from fiveofakind.game.errors import (
    AllHeld,
    GameOver,
    IllegalMove,
    NoRollsLeft,
    NoSuchDice,
    NotRealDice,
    RollFirst,
)
from fiveofakind.game.moves import Hold, Keep, Move, PaperScore, Roll, Score, Turn
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Seat, person_key
from fiveofakind.game.setup import Setup
from fiveofakind.reasons import Reason

ALL_DICE = frozenset(range(DICE_COUNT))
NO_DICE: frozenset[int] = frozenset()
HIGHEST_REVISION = 1_000_000
_FACES = frozenset(FACES)
_IN_WORDS = {2: Reason("two"), 3: Reason("three"), 4: Reason("four")}


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable position with its history. Begin with ``new``, go on with ``play``."""

    setup: Setup
    cards: tuple[Card, ...]
    turns: tuple[Turn, ...] = ()
    """The turns that were scored, in the order played."""
    turn: Turn = field(default=Turn())
    """The open turn."""
    held: frozenset[int] = NO_DICE
    abandoned: bool = False
    revision: int = 0
    """How often it was changed by hand: a take-back, a correction, a rename, a bringing back."""
    to_move: int = 0
    """The index of the seat whose turn it is."""
    turn_seats: tuple[int, ...] = ()
    """Whose each of ``turns`` was."""

    @classmethod
    def new(cls, setup: Setup) -> "Game":
        count = len(setup.seats)
        return cls(setup, (Card(setup.rules),) * count, to_move=setup.whose_turn([0] * count, 0))

    @classmethod
    def of_totals(cls, setup: Setup, totals: Sequence[int]) -> "Game":
        """A result: a finished game of which only people's totals are known."""
        if len(totals) != len(setup.seats):
            raise IllegalMove(Reason("a result needs one total for each seat"))
        if setup.challenge or any(
            seat.computer or seat.left or seat.joined for seat in setup.seats
        ):
            raise IllegalMove(
                Reason("a result is of people who played a whole game with real dice")
            )
        for total in totals:
            check_total(setup.rules, total)
        seats = tuple(seat._replace(real_dice=True) for seat in setup.seats)
        cards = tuple(Card(setup.rules, only_total=total) for total in totals)
        return cls(replace(setup, seats=seats), cards)

    @classmethod
    def of_paper(cls, setup: Setup, scores: Sequence[Sequence[PaperScore]]) -> "Game":
        """A game on paper from each seat's scores, played round by round. Nobody came late."""
        if any(seat.joined or not seat.real_dice for seat in setup.seats):
            raise NotRealDice(Reason("only a seat with real dice may write points without rolls"))
        cards = tuple(reduce(Card.write_on_paper, own, Card(setup.rules)) for own in scores)
        order = sorted((n, seat) for seat, own in enumerate(scores) for n in range(len(own)))
        return cls(
            setup,
            cards,
            tuple([Turn.on_paper(scores[seat][n]) for n, seat in order]),
            to_move=setup.whose_turn([len(own) for own in scores], len(order)),
            turn_seats=tuple([seat for _, seat in order]),
        )

    @property
    def is_result(self) -> bool:
        return self.cards[0].only_total is not None

    @property
    def rules(self) -> RuleSet:
        return self.setup.rules

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def seat(self) -> Seat:
        return self.setup.seats[self.to_move]

    @property
    def player(self) -> Seat:
        """Who is to move: the seat, or the computer that took over from it."""
        return self.seat.player

    @property
    def card(self) -> Card:
        return self.cards[self.to_move]

    @property
    def round(self) -> int:
        """The number of the round of the seat to move, counted from 1."""
        return min(len(self.card.rows) + 1, len(self.rules.scoring))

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
        return self.setup.rules.rolls - len(self.turn.rolls)

    @property
    def roll_count(self) -> int:
        """How many rolls the whole game has seen."""
        return sum([len(turn.rolls) for turn in self.turns]) + len(self.turn.rolls)

    @property
    def begun(self) -> bool:
        """A game starts with its first roll."""
        return bool(self.turns or self.turn.rolls) or self.is_result

    @property
    def finished(self) -> bool:
        return self.cards[self.to_move].full  # No card in play has fewer rows.

    @property
    def in_progress(self) -> bool:
        return not (self.abandoned or self.finished)

    @property
    def persons_turn(self) -> bool:
        return self.in_progress and self.player.computer is None

    @property
    def computers_turn(self) -> bool:
        return self.in_progress and self.player.computer is not None

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the highest total so far, among those that can win.

        A card that was put down cannot. In a match, nor can one that a computer took over.
        """
        seats = [index for index, seat in enumerate(self.seats) if not seat.put_down]
        if self.setup.match:
            seats = [index for index in seats if not self.seats[index].left] or seats
        totals = {index: self.cards[index].total for index in seats}
        highest = max(totals.values())
        return tuple(index for index in seats if totals[index] == highest)

    @property
    def winners(self) -> tuple[int, ...]:
        """The leaders, once the game is finished. Several make a draw."""
        return self.leaders if self.finished else ()

    @property
    def legal_rows(self) -> dict[Row, int]:
        """The rows that may be written now, with what each would get."""
        return self.card.legal_rows(self.dice) if self.dice and not self.abandoned else {}

    @property
    def all_turns(self) -> tuple[Turn, ...]:
        """The scored turns, and the open one if it has a roll."""
        return (*self.turns, self.turn) if self.turn.rolls else self.turns

    def turns_of(self, seat: int) -> tuple[Turn, ...]:
        """One seat's share of ``all_turns``."""
        whose = zip(self.all_turns, (*self.turn_seats, self.to_move), strict=False)
        return tuple([turn for turn, place in whose if place == seat])

    def seat_of_turn(self, index: int) -> int:
        """Whose turn this is or was, counted from 0 across all seats."""
        return self.turn_seats[index] if index < len(self.turns) else self.to_move

    @property
    def seats_in_play(self) -> list[int]:
        """Those that have come, and have not put their card down."""
        return self.setup.seats_in_play([len(card.rows) for card in self.cards], len(self.turns))

    @property
    def race(self) -> tuple[tuple[Card, ...], int]:
        """The cards that can still win, and the place among them of the one to move."""
        seats = self.seats_in_play
        return tuple(self.cards[seat] for seat in seats), seats.index(self.to_move)

    def out_of_turn(self, seat: int) -> "Game":
        """The position in which this seat is about to write, though it may be another's turn."""
        if seat == self.to_move:
            return self
        if self.turn.rolls:
            raise IllegalMove(
                Reason("nothing is written out of turn while a roll lies on the table")
            )
        if seat not in self.seats_in_play or self.cards[seat].full:
            raise IllegalMove(Reason("seat {seat} has no turn to play", seat=seat + 1))
        return replace(self, to_move=seat)

    def play(self, move: Move) -> "Game":
        """The game after a move. People, computers and game files all come through here."""
        if self.abandoned or self.finished:
            raise GameOver(Reason("the game is over"))
        if isinstance(move, Roll):
            return self._roll(tuple(move.dice))
        if isinstance(move, PaperScore):
            return self._score_on_paper(move)
        if not self.turn.rolls:
            raise RollFirst(Reason("nothing can be held or scored before the turn's first roll"))
        if isinstance(move, Hold):
            return self._hold(frozenset(move.positions))
        return self._score(move.row)

    def play_turn(self, turn: Turn) -> "Game":
        """The game after all of a turn's moves."""
        game = self
        for _, _, after in self._moves_of(turn):
            game = after
        return game

    def throw(self, source: DiceSource) -> Roll:
        """The move that rolls every die that is not held. A challenge has dice of its own."""
        if code := self.setup.challenge:
            faces = iter(challenge_faces(code, self.round, len(self.turn.rolls) + 1))
            places = range(DICE_COUNT)
            return Roll(tuple(self.dice[n] if n in self.held else next(faces) for n in places))
        dice = list(source(self.roll_count))
        for position in self.held:
            dice[position] = self.dice[position]
        return Roll(tuple(dice))

    def hold_for(self, faces: Dice) -> Hold:
        """The move that holds these faces, disturbing the held dice as little as it can."""
        positions = _find(faces, self.dice, self.held)
        if positions is None:
            raise NoSuchDice(
                Reason(
                    "{held} cannot be held: the dice show {dice}",
                    held=digits(faces),
                    dice=digits(self.dice),
                )
            )
        return Hold(positions)

    def keep(self) -> Keep:
        """The choice to roll the dice that are not held. Raises if that cannot be done."""
        if not self.turn.rolls:
            raise RollFirst(Reason("nothing can be held before the turn's first roll"))
        self._check_roll()
        return Keep(self.held_faces)

    def has_real_dice(self, index: int) -> bool:
        """Whether the turn with this index, counted from 0 across all seats, is thrown by hand."""
        place = self.seat_of_turn(index)
        seat = self.seats[place]
        if seat.left and self.turn_seats[:index].count(place) >= seat.left.after:
            return False
        return seat.real_dice

    def abandon(self) -> "Game":
        return self if self.finished else replace(self, abandoned=True)

    def revised(self) -> "Game":
        """The game with its revision raised by one."""
        return replace(self, revision=min(self.revision + 1, HIGHEST_REVISION))

    def with_id(self, game_id: str) -> "Game":
        return replace(self, setup=replace(self.setup, id=game_id))

    def with_seat(self, index: int, seat: Seat) -> "Game":
        """The game with one seat changed or, with the index after the last, one seat more."""
        setup = replace(self.setup, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))
        cards = self.cards + (Card(self.rules),) * (len(setup.seats) - len(self.cards))
        next_up = setup.whose_turn([len(card.rows) for card in cards], len(self.turns))
        to_move = self.to_move if self.turn.rolls else next_up
        return replace(self, setup=setup, cards=cards, to_move=to_move)

    def renamed(self, old: str, new: str) -> "Game":
        """The game with a person under another name, which is a revision of it."""
        for index, seat in enumerate(self.seats):
            if not seat.computer and person_key(seat.name) == person_key(old):
                return self.with_seat(index, seat._replace(name=new)).revised()
        return self

    def history(self) -> Iterator[tuple["Game", Move]]:
        """Every move from the first, each with the game as it stood before it."""
        game = Game.new(self.setup)
        for index, turn in enumerate(self.all_turns):
            for before, move, after in game.out_of_turn(self.seat_of_turn(index))._moves_of(turn):
                yield before, move
                game = after

    def turn_by_turn(self) -> Iterator[tuple["Game", Turn]]:
        """Each of ``all_turns``, with the game before it. The rolls are not replayed."""
        game = Game.new(self.setup)
        for index, turn in enumerate(self.all_turns):
            game = game.out_of_turn(self.seat_of_turn(index))
            yield game, turn
            game = game._end_turn(game.card.after(turn), turn)

    def _moves_of(self, turn: Turn) -> Iterator[tuple["Game", Move, "Game"]]:
        """Play a turn: each move, between the games before and after it."""
        game = self
        for number, dice in enumerate(turn.rolls):
            if number:
                hold = game.hold_for(turn.holds[number - 1])
                yield game, hold, (game := game.play(hold))
            roll = Roll(dice)
            yield game, roll, (game := game.play(roll))
        if turn.row:
            score = turn.paper or Score(turn.row)
            yield game, score, game.play(score)

    def _check_rolls_left(self) -> None:
        if not self.rolls_left:
            raise NoRollsLeft(
                Reason("a turn has at most {count} rolls", count=_IN_WORDS[self.rules.rolls])
            )

    def _check_roll(self) -> None:
        self._check_rolls_left()
        if self.held == ALL_DICE:
            raise AllHeld(Reason("with all five dice held there is nothing to roll"))

    def _roll(self, dice: Dice) -> "Game":
        rolls, holds = self.turn.rolls, self.turn.holds
        self._check_roll()
        if len(dice) != DICE_COUNT or not _FACES.issuperset(dice):
            raise NoSuchDice(Reason("a roll is five faces from 1 to 6"))
        kept = self.held_faces
        held = _find(kept, dice, self.held)
        if held is None:
            raise NoSuchDice(
                Reason(
                    "the roll {dice} lacks the held dice {held}",
                    dice=digits(dice),
                    held=digits(kept),
                )
            )
        turn = Turn((*rolls, dice), (*holds, kept) if rolls else ())
        return self._within_turn(turn, held)

    def _hold(self, positions: frozenset[int]) -> "Game":
        self._check_rolls_left()
        if not positions <= ALL_DICE:
            raise NoSuchDice(Reason("the dice are at positions 0 to 4"))
        return self._within_turn(self.turn, positions)

    def _within_turn(self, turn: Turn, held: frozenset[int]) -> "Game":
        """As ``replace`` would, in a third of the time. Imports and simulations wait for this."""
        so_far = self.setup, self.cards, self.turns
        return Game(*so_far, turn, held, False, self.revision, self.to_move, self.turn_seats)

    def _score(self, row: Row) -> "Game":
        card = self.card.write(row, self.dice)
        return self._end_turn(card, Turn(self.turn.rolls, self.turn.holds, Row(row)))

    def _score_on_paper(self, score: PaperScore) -> "Game":
        if not self.has_real_dice(len(self.turns)):
            raise NotRealDice(Reason("only a seat with real dice may write points without rolls"))
        if self.turn.rolls:
            raise IllegalMove(Reason("a turn has either rolls or points, not both"))
        return self._end_turn(self.card.write_on_paper(score), Turn.on_paper(score))

    def _end_turn(self, card: Card, turn: Turn) -> "Game":
        cards = list(self.cards)
        cards[self.to_move] = card
        return Game(
            self.setup,
            tuple(cards),
            (*self.turns, turn),
            revision=self.revision,
            to_move=self.setup.whose_turn([len(each.rows) for each in cards], len(self.turns) + 1),
            turn_seats=(*self.turn_seats, self.to_move),
        )


def check_total(rules: RuleSet, total: int) -> None:
    if not 0 <= total <= rules.highest_total:
        reason = Reason(
            "under these rules a total is 0 to {most}, not {total}",
            most=rules.highest_total,
            total=total,
        )
        raise IllegalMove(reason)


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
