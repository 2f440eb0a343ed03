"""What a score pad offers: the points that a cell can have, and turns made from them."""

from dataclasses import replace
from itertools import islice

from fiveofakind.game.amendments import can_leave
from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES, Dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import PaperScore, Roll, Turn
from fiveofakind.game.rules import Joker
from fiveofakind.game.scoring import Row


def paper_scores(card: Card, row: Row) -> list[PaperScore]:
    """All that a turn can write in a row, from the least; then the same for an extra bonus."""
    rules = card.rules
    scores = [PaperScore(row, points) for points in rules.possible_points[row]]
    if card.extra_bonus_on_offer:
        paid = {
            rules.points((face,) * DICE_COUNT, joker=joker)[row]
            for face in FACES
            for joker in (False, rules.joker is not Joker.NONE)
        }
        scores += [PaperScore(row, points, extra=True) for points in sorted(paid)]
    return scores


def with_last_roll(game: Game, dice: Dice) -> Game:
    """The position in which a turn has ended with these dice, however it got there."""
    rolls = game.rules.rolls
    return replace(game.play(Roll(dice)), turn=Turn((dice,) * rolls, ((),) * (rolls - 1)))


def on_paper(card: Card, turn: Turn) -> PaperScore:
    """A scored turn without its dice. ``card`` is as it stood before the turn."""
    if not turn.row:
        raise ValueError("an open turn has no points")
    after = card.after(turn)
    return PaperScore(turn.row, after.rows[turn.row], after.extra_bonus > card.extra_bonus)


def card_before(game: Game, index: int) -> Card:
    """The card of whoever played this turn, as it stood before it."""
    return next(islice(game.turn_by_turn(), index, None))[0].card


def correctable_turn(game: Game, seat: int, row: Row) -> int | None:
    """The index of the turn that wrote this cell, if it was played with real dice."""
    indexes = (index for index, whose in enumerate(game.turn_seats) if whose == seat)
    return next((n for n in indexes if game.turns[n].row is row and game.has_real_dice(n)), None)


def rewritten(game: Game, index: int, score: PaperScore) -> Turn:
    """A turn that writes this score instead. It keeps its rolls if they give that score."""
    turn, card = game.turns[index]._replace(row=score.row), card_before(game, index)
    fits = turn.rolls and score.row in card.legal_rows(turn.rolls[-1])
    return turn if fits and on_paper(card, turn) == score else Turn.on_paper(score)


def can_write_for(game: Game, seat: int) -> bool:
    """Whether points can be written on this seat's card now, in turn or out of it."""
    theirs = game.seats[seat].real_dice and seat in can_leave(game)
    return theirs and not game.turn.rolls
