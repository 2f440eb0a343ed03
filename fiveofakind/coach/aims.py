"""What a hold goes for, and how often it gets there."""

from math import comb
from typing import NamedTuple

from fiveofakind.coach.natural import made_prizes
from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.dice import DICE_COUNT, FACES, Dice
from fiveofakind.game.moves import Keep
from fiveofakind.game.scoring import UPPER_ROWS, Groups, Row, Run, Scoring

CERTAIN = 1 - 1e-9
_GOOD_UPPER_COUNT = 3
_MOST_AIMS = 2


class Aim(NamedTuple):
    row: Row
    chance: float
    at_least: int = 0
    """For an upper row: the chance is that of at least so many of its face."""


def aims_of(ranked: RankedMoves, hold: Keep) -> list[Aim]:
    """The one or two rows that a hold is mainly for. It may be for none, as high dice are."""
    outlook, (card, _, rolls_left) = ranked.moves[hold], ranked.problem
    aims = [
        Aim(row, odds)
        for row, odds in outlook.odds.items()
        if row in card.next_rows and _serves(hold.faces, card.rules.scoring[row], odds)
    ]
    if row := upper_row_of(hold.faces):
        count = max(_GOOD_UPPER_COUNT, len(hold.faces) + 1)
        if row in card.next_rows and (count < DICE_COUNT or Row.FIVE_OF_A_KIND not in outlook.odds):
            aims.append(Aim(row, _chance_of_count(len(hold.faces), count, rolls_left), count))
        if not aims and card.extra_bonus_on_offer and len(hold.faces) > 1:
            return [Aim(Row.FIVE_OF_A_KIND, _chance_of_count(len(hold.faces), 5, rolls_left))]
    if not aims and Row.CHANCE not in card.next_rows and not hold.faces:
        aims = [Aim(row, odds) for row, odds in outlook.odds.items() if row in card.next_rows]
    aims.sort(key=lambda aim: -outlook.points[aim.row])
    prizes = made_prizes(ranked.problem)
    made = [aim for aim in aims if aim.chance >= CERTAIN and aim.row in prizes][:1]
    return [*made, *(aim for aim in aims if aim.chance < CERTAIN)][:_MOST_AIMS] or aims[:1]


def upper_row_of(faces: Dice) -> Row | None:
    """The row of dice that are all alike."""
    return UPPER_ROWS[faces[0] - 1] if len(set(faces)) == 1 else None


def _serves(faces: Dice, scoring: Scoring, odds: float) -> bool:
    """Whether every one of these dice could be part of the row's pattern, or most of a run."""
    pattern, counts = scoring.pattern, sorted(map(faces.count, set(faces)), reverse=True)
    if not faces:
        return False
    if len(pattern.match(faces) or ()) == len(faces):
        return True
    if isinstance(pattern, Run):
        first = pattern.first or min(faces)
        within = first <= min(faces) and max(faces) < first + pattern.length
        return counts[0] == 1 and (within or (len(faces) == 4 and odds >= 1 / 6))
    if isinstance(pattern, Groups) and len(counts) <= len(pattern.sizes):
        fits = all(count <= size for count, size in zip(counts, pattern.sizes, strict=False))
        return fits and (len(counts) == 1 or len(faces) >= 4)
    return False


def _chance_of_count(held: int, wanted: int, rolls_left: int) -> float:
    thrown, hit = DICE_COUNT - held, 1 - (1 - 1 / len(FACES)) ** rolls_left
    enough = range(wanted - held, thrown + 1)
    return sum(comb(thrown, n) * hit**n * (1 - hit) ** (thrown - n) for n in enough)
