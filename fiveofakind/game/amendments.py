"""Changes to a game that are not its next move: mending it, and people who come and go."""

from dataclasses import dataclass, replace
from datetime import datetime

from fiveofakind.game.errors import (
    CannotLeave,
    IllegalMove,
    LaterTurnIllegal,
    NoTakeBack,
    NotRealDice,
)
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Turn
from fiveofakind.game.seats import MAX_SEATS, BadSeats, Computer, Difficulty, Leaving, Seat


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Take back the row just written, and return to the same dice and rolls left."""


@dataclass(frozen=True, slots=True)
class Correct:
    """Replace a turn that was played with real dice. An empty ``Turn`` clears the open one."""

    index: int
    """Counted from 0 across all seats."""
    turn: Turn


@dataclass(frozen=True, slots=True)
class Empty:
    """Empty the cell that a turn with real dice wrote, in an unfinished game."""

    index: int


@dataclass(frozen=True, slots=True)
class Undo:
    """Return to the game as it was before a change on the score pad."""

    earlier: Game


@dataclass(frozen=True, slots=True)
class Mend:
    """Put right who played, with which dice and when, and a result's totals."""

    seats: tuple[Seat, ...]
    started: datetime
    totals: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Join:
    """Seat one more person, who catches up first."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Leave:
    """Hand a person's card to a computer or, without one, put it down."""

    seat: int
    computer: Computer | None = None
    difficulty: Difficulty = Difficulty.NORMAL


Amendment = TakeBack | Correct | Empty | Undo | Mend | Join | Leave


def amend(game: Game, amendment: Amendment) -> Game:
    """The amended game. Raises ``IllegalMove``, as ``Game.play`` does, or ``BadSeats``."""
    match amendment:
        case TakeBack():
            return _take_back(game)
        case Correct(index, turn):
            return _correct(game, index, turn)
        case Empty(index):
            return _empty(game, index)
        case Undo(earlier):
            return replace(earlier, revision=game.revision).revised()
        case Mend():
            return _mend(game, amendment)
        case Join(seat):
            return _join(game, seat)
        case Leave():
            return _leave(game, amendment)


def allows(game: Game, amendment: Amendment) -> bool:
    try:
        amend(game, amendment)
    except (IllegalMove, BadSeats):
        return False
    return True


def can_leave(game: Game) -> list[int]:
    """The seats of the people who have turns still to play."""
    people = [index for index, seat in enumerate(game.seats) if not (seat.computer or seat.left)]
    return [index for index in people if game.in_progress and not game.cards[index].full]


def can_join(game: Game, *, later_in_a_match: bool = False) -> bool:
    is_open = game.in_progress and not (game.setup.challenge or later_in_a_match)
    return is_open and len(game.seats) < MAX_SEATS


def can_change_hands(seat: Seat) -> bool:
    """Whether its card can be given to the person who really played it."""
    return seat.real_dice and not seat.computer


def can_change_dice(game: Game, seat: int) -> bool:
    return seat in can_leave(game) and not (game.turns_of(seat) or game.setup.challenge)


def can_be_mended(game: Game) -> bool:
    seats = enumerate(game.seats)
    return any(can_change_hands(seat) or can_change_dice(game, index) for index, seat in seats)


def can_change_day(game: Game) -> bool:
    return all(seat.real_dice for seat in game.seats)


def _take_back(game: Game) -> Game:
    if not game.setup.take_backs:
        raise NoTakeBack("at this table a written row is final")
    if not game.in_progress:
        raise NoTakeBack("a game's last row cannot be taken back")
    if not game.turns or game.turn.rolls:
        raise NoTakeBack("a row can be taken back only until the next roll")
    writer, last = game.seats[game.turn_seats[-1]], game.turns[-1]
    if writer.computer or writer.left:
        raise NoTakeBack("a computer's row cannot be taken back")
    if any(seat.joined == len(game.turns) for seat in game.seats):
        raise NoTakeBack("a row cannot be taken back once someone has joined")
    return _with_turn(game, len(game.turns) - 1, Turn(last.rolls, last.holds))


def _correct(game: Game, index: int, turn: Turn) -> Game:
    if not (0 <= index < len(game.all_turns) and game.has_real_dice(index)):
        raise NotRealDice("only a turn that was played with real dice can be corrected")
    if index < len(game.turns) and not turn.row:
        raise IllegalMove("a turn that was scored needs a row")
    corrected = _with_turn(game, index, turn)
    if index < len(game.turns):
        corrected = replace(corrected, held=game.held)
    return corrected.abandon() if game.abandoned else corrected


def _empty(game: Game, index: int) -> Game:
    if not (0 <= index < len(game.turns) and game.has_real_dice(index)):
        raise NotRealDice("only a cell that real dice wrote can be emptied")
    if not game.in_progress or game.turn.rolls or game.seats[game.turn_seats[index]].left:
        raise IllegalMove("a cell can be emptied only between turns, and on a card in play")
    return _with_turn(game, index, Turn())


def _with_turn(game: Game, index: int, turn: Turn) -> Game:
    """Replay the game with one turn replaced. An empty one drops out."""
    dropped = turn == Turn()
    seats = [s._replace(joined=s.joined - (dropped and s.joined > index)) for s in game.seats]
    revised = Game.new(replace(game.setup, seats=tuple(seats)))
    for number, played in enumerate(game.all_turns):
        if number == index and dropped:
            continue
        try:
            revised = revised.out_of_turn(game.seat_of_turn(number))
            revised = revised.play_turn(turn if number == index else played)
        except IllegalMove as fault:
            if number == index:
                raise
            raise LaterTurnIllegal(number + 1, fault) from fault
    return replace(revised, revision=game.revision).revised()


def _mend(game: Game, mend: Mend) -> Game:
    for index, (old, new) in enumerate(zip(game.seats, mend.seats, strict=True)):
        allowed = old._replace(
            name=new.name if can_change_hands(old) else old.name,
            real_dice=new.real_dice if can_change_dice(game, index) else old.real_dice,
        )
        if new != allowed:
            raise NotRealDice("only a card with real dice can change hands")
    setup = replace(game.setup, seats=mend.seats)
    if mend.started != setup.started:
        if not can_change_day(game):
            raise NotRealDice("only a game with real dice can be given another day")
        setup = replace(setup, started=mend.started, sorts_at=None)
    mended = Game.of_totals(setup, mend.totals) if game.is_result else replace(game, setup=setup)
    return replace(mended, revision=game.revision).revised()


def _join(game: Game, seat: Seat) -> Game:
    if seat.computer or not can_join(game):
        raise IllegalMove("only a person can join, and only an unfinished game with a free seat")
    return game.with_seat(len(game.seats), seat._replace(joined=len(game.all_turns)))


def _leave(game: Game, leave: Leave) -> Game:
    if leave.seat not in can_leave(game):
        raise CannotLeave("only a person with turns still to play can leave")
    if not leave.computer and leave.seat == game.to_move and game.turn.rolls:
        game = _with_turn(game, len(game.turns), Turn())  # Nobody will score these dice.
    seat, card = game.seats[leave.seat], game.cards[leave.seat]
    left = Leaving(len(card.rows), leave.computer, leave.difficulty)
    return game.with_seat(leave.seat, seat._replace(left=left))
