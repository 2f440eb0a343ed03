"""Changes to a game that are not its next move: take-backs, corrections and leaving."""

from dataclasses import dataclass, replace

from fiveofakind.game.errors import (
    CannotLeave,
    IllegalMove,
    LaterTurnIllegal,
    NoTakeBack,
    NotRealDice,
)
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Turn
from fiveofakind.game.seats import Computer, Difficulty, Leaving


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
class Leave:
    """Hand a person's card to a computer."""

    seat: int
    computer: Computer
    difficulty: Difficulty = Difficulty.NORMAL


Amendment = TakeBack | Correct | Leave


def amend(game: Game, amendment: Amendment) -> Game:
    """The amended game. Raises ``IllegalMove``, as ``Game.play`` does."""
    match amendment:
        case TakeBack():
            return _take_back(game)
        case Correct(index, turn):
            return _correct(game, index, turn)
        case Leave():
            return _leave(game, amendment)


def allows(game: Game, amendment: Amendment) -> bool:
    try:
        amend(game, amendment)
    except IllegalMove:
        return False
    return True


def can_leave(game: Game) -> list[int]:
    """The seats of the people who have turns still to play."""
    people = [index for index, seat in enumerate(game.seats) if not seat.player.computer]
    return [index for index in people if game.in_progress and not game.cards[index].full]


def _take_back(game: Game) -> Game:
    if not game.setup.take_backs:
        raise NoTakeBack("at this table a written row is final")
    if not game.in_progress:
        raise NoTakeBack("a game's last row cannot be taken back")
    if not game.turns or game.turn.rolls:
        raise NoTakeBack("a row can be taken back only until the next roll")
    if game.seats[game.to_move - 1].player.computer:
        raise NoTakeBack("a computer's row cannot be taken back")
    *earlier, last = game.turns
    return _revised(game, [*earlier, Turn(last.rolls, last.holds)])


def _correct(game: Game, index: int, turn: Turn) -> Game:
    turns = list(game.all_turns)
    if not (0 <= index < len(turns) and game.has_real_dice(index)):
        raise NotRealDice("only a turn that was played with real dice can be corrected")
    if index < len(game.turns) and not turn.row:
        raise IllegalMove("a turn that was scored needs a row")
    turns[index] = turn
    corrected = _revised(game, turns[: index + 1])
    for number, later in enumerate(turns[index + 1 :], index + 2):
        try:
            corrected = corrected.play_turn(later)
        except IllegalMove as fault:
            raise LaterTurnIllegal(number, fault) from fault
    if index < len(game.turns):
        corrected = replace(corrected, held=game.held)
    return corrected.abandon() if game.abandoned else corrected


def _revised(game: Game, turns: list[Turn]) -> Game:
    revised = Game.new(game.setup)
    for turn in turns:
        revised = revised.play_turn(turn)
    return replace(revised, revision=game.revision).revised()


def _leave(game: Game, leave: Leave) -> Game:
    if leave.seat not in can_leave(game):
        raise CannotLeave("only a person with turns still to play can leave")
    seat, card = game.seats[leave.seat], game.cards[leave.seat]
    left = Leaving(len(card.rows), leave.computer, leave.difficulty)
    return game.with_seat(leave.seat, seat._replace(left=left))
