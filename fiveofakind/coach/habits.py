"""The kinds of mistake that a player would recognise. A mistake is of one kind at most."""

from collections import Counter
from enum import StrEnum

from fiveofakind.coach.problem import Problem
from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice
from fiveofakind.game.moves import Choice, Keep
from fiveofakind.game.scoring import UPPER_ROWS, Row, Run

_GOOD_UPPER_COUNT = 3
_START_OF_A_RUN = 3


class Habit(StrEnum):
    STOPS_EARLY = "stops-early"
    ROLLS_ON = "rolls-on"
    KEEPS_TOO_MANY = "keeps-too-many"
    KEEPS_TOO_FEW = "keeps-too-few"
    CHASES_STRAIGHTS = "chases-straights"
    OVERLOOKS_STRAIGHTS = "overlooks-straights"
    OVERLOOKS_PAIRS = "overlooks-pairs"
    COLLECTS_WRONG_NUMBER = "collects-wrong-number"
    SPENDS_CHANCE = "spends-chance"
    MISPLACES_ZERO = "misplaces-zero"
    WASTES_UPPER_ROW = "wastes-upper-row"
    OVERLOOKS_UPPER_ROW = "overlooks-upper-row"


def habit_of(problem: Problem, played: Choice, best: Choice) -> Habit | None:
    """What sort of mistake it is to play a move that is worse than the best.

    Whether to roll is judged first: Chance written where a roll was best is stopping early.
    """
    if isinstance(played, Keep):
        if isinstance(best, Keep):
            return _in_holding(problem.card, played.faces, best.faces)
        return Habit.ROLLS_ON
    return (
        Habit.STOPS_EARLY if isinstance(best, Keep) else _in_scoring(problem, played.row, best.row)
    )


def _in_holding(card: Card, held: Dice, best: Dice) -> Habit | None:
    if Counter(held) > Counter(best):
        return Habit.KEEPS_TOO_MANY
    held_run, best_run = starts_a_run(card, held), starts_a_run(card, best)
    if best_run:
        return Habit.OVERLOOKS_STRAIGHTS if not held_run or len(held) < len(best) else None
    if held_run:
        return Habit.CHASES_STRAIGHTS
    if _has_pair(best) and not _has_pair(held):
        return Habit.OVERLOOKS_PAIRS
    if Counter(held) < Counter(best):
        return Habit.KEEPS_TOO_FEW
    collected, wanted = _collected(held), _collected(best)
    if collected and wanted and collected != wanted:
        return Habit.COLLECTS_WRONG_NUMBER
    return None


def _in_scoring(problem: Problem, row: Row, best: Row) -> Habit | None:
    def dice_in(upper_row: Row) -> int:
        return problem.dice.count(UPPER_ROWS.index(upper_row) + 1)

    if row is Row.CHANCE:
        return Habit.SPENDS_CHANCE
    if not problem.card.legal_rows(problem.dice)[row]:
        return Habit.MISPLACES_ZERO
    if row in UPPER_ROWS:
        return Habit.WASTES_UPPER_ROW if dice_in(row) < _GOOD_UPPER_COUNT else None
    if best in UPPER_ROWS and dice_in(best) >= _GOOD_UPPER_COUNT:
        return Habit.OVERLOOKS_UPPER_ROW
    return None


def starts_a_run(card: Card, faces: Dice) -> bool:
    """Whether these are three or more different faces that fit a straight which is still open."""
    if len(faces) < _START_OF_A_RUN or _has_pair(faces):
        return False
    patterns = (card.rules.scoring[row].pattern for row in card.next_rows)
    return any(_fits(faces, pattern) for pattern in patterns if isinstance(pattern, Run))


def _fits(faces: Dice, run: Run) -> bool:
    first = run.first or min(faces)
    return first <= min(faces) and max(faces) < first + run.length


def _has_pair(faces: Dice) -> bool:
    return len(set(faces)) < len(faces)


def _collected(faces: Dice) -> int | None:
    """The face that a hold has more of than of any other."""
    counts = Counter(faces)
    leaders = [face for face, count in counts.items() if count == max(counts.values())]
    return leaders[0] if len(leaders) == 1 else None
