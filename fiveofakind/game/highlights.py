"""What was notable about a move: the cue for a celebration or a remark."""

from enum import Enum, auto

from fiveofakind.game.dice import five_alike
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Hold, Move, Roll
from fiveofakind.game.scoring import Row


class Highlight(Enum):
    FIVE_ALIKE = auto()
    UPPER_BONUS = auto()
    LARGE_STRAIGHT = auto()
    ZERO = auto()
    TOOK_THE_LEAD = auto()


def highlight(before: Game, move: Move) -> Highlight | None:
    if isinstance(move, Roll):
        return Highlight.FIVE_ALIKE if five_alike(move.dice) else None
    if isinstance(move, Hold):
        return None
    old, new = before.card, before.play(move).cards[before.to_move]
    if new.upper_bonus > old.upper_bonus:
        return Highlight.UPPER_BONUS
    if new.total == old.total:
        return Highlight.ZERO
    if move.row is Row.LARGE_STRAIGHT:
        return Highlight.LARGE_STRAIGHT
    rivals = [card.total for seat, card in enumerate(before.cards) if seat != before.to_move]
    second_half = before.round > len(before.rules.rows) // 2
    if rivals and second_half and old.total < max(rivals) < new.total:
        return Highlight.TOOK_THE_LEAD
    return None
