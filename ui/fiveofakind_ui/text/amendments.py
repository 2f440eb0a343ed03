"""Each amendment in words, and why one cannot be made."""

from fiveofakind.game.amendments import Amendment, Correct, Empty, Join, Leave, Mend, TakeBack, Undo
from fiveofakind.game.errors import IllegalMove, LaterTurnIllegal, NoSuchPoints, OutOfOrder
from fiveofakind.game.game import Game
from fiveofakind.game.paper import card_before, on_paper
from fiveofakind.game.seats import Seat
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import difficulty_name, name_of, row_name, short_name


def tell_amendment(before: Game, amendment: Amendment, after: Game) -> str:
    match amendment:
        case TakeBack():
            text = tr("{name} took back {score}.")
            return text.format(name=name_of(after.seat), score=_score(before, len(after.turns)))
        case Correct(index) if index == len(before.turns):
            return tr("{name} is correcting a roll.").format(name=name_of(before.seat))
        case Correct(index):
            return tr("Corrected for {name}: {new}, not {old}.").format(
                name=_whose(before, index), new=_score(after, index), old=_score(before, index)
            )
        case Empty(index):
            text = tr("Rubbed out for {name}: {score}.")
            return text.format(name=_whose(before, index), score=_score(before, index))
        case Undo():
            return tr("The last change was undone.")
        case Mend():
            return tr("The game has been put right.")
        case Join(seat):
            return tell_joining(seat)
        case Leave(index):
            return tell_leaving(after.seats[index])


def tell_joining(seat: Seat) -> str:
    return tr("{name} has joined, and catches up first.").format(name=short_name(seat.name))


def _whose(game: Game, index: int) -> str:
    return short_name(game.seats[game.seat_of_turn(index)].name)


def tell_leaving(seat: Seat) -> str:
    if not (seat.left and seat.left.computer):
        return tr("{name} put their card down.").format(name=short_name(seat.name))
    return tr("{name} has left. {computer} ({level}) plays the card.").format(
        name=short_name(seat.name),
        computer=seat.left.computer.title(),
        level=difficulty_name(seat.left.difficulty),
    )


def fair_moment(game: Game) -> str:
    text = tr("{name} rolls in a moment. Until then, the row can be taken back.")
    return text.format(name=name_of(game.seat))


def no_take_back(game: Game, *, again: bool) -> str:
    if not game.setup.take_backs and any(seat.real_dice for seat in game.seats):
        return tr("There is nothing to undo. Click a cell that real dice wrote to correct it.")
    if not game.setup.take_backs:
        return tr("At this table a written row is final. Set a Table can allow take-backs.")
    if again:
        return tr("Only the row just written can be taken back.")
    if game.dice:
        return tr("A row can be taken back only until the next roll.")
    if game.turns and any(seat.joined == len(game.turns) for seat in game.seats):
        return tr("A row cannot be taken back once someone has joined.")
    if game.turns:
        return tr("A computer’s row cannot be taken back.")
    return tr("No row has been written yet.")


def no_correction(fault: IllegalMove, game: Game) -> str:
    if not isinstance(fault, LaterTurnIllegal):
        return tr("The rules do not allow that now.")
    row = game.all_turns[fault.turn - 1].row
    if row and isinstance(fault.__cause__, NoSuchPoints):
        text = tr(
            "{row} claims the extra bonus, which needs points in Five of a Kind first. "
            "Correct {row} before this."
        )
    elif isinstance(fault.__cause__, OutOfOrder):
        text = tr("The rows are written in order. Empty {row} before this.")
    else:
        text = tr("Then the later dice in {row} could not go there. Correct {row} before this.")
    return text.format(row=row_name(row) if row else "")


def _score(game: Game, index: int) -> str:
    score = on_paper(card_before(game, index), game.turns[index])
    text = tr("{points} in {row} with the extra bonus") if score.extra else tr("{points} in {row}")
    return text.format(points=score.points, row=row_name(score.row))
