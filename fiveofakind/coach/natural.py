"""The moves that a person would consider, whatever they are worth."""

from collections.abc import Iterator, Mapping

from fiveofakind.coach.habits import starts_a_run
from fiveofakind.coach.problem import Problem
from fiveofakind.coach.ranked_moves import Outlook
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.scoring import UPPER_ROWS, Row


def natural_moves(problem: Problem, moves: Mapping[Choice, Outlook]) -> tuple[Choice, ...]:
    """Those of the legal moves that catch the eye, the most tempting first."""
    found = _with_rolls_left(problem, moves) if problem.rolls_left else _rows(problem, moves)
    return tuple(dict.fromkeys(choice for choice in found if choice in moves))


def made_prizes(problem: Problem) -> list[Row]:
    """The lower rows with fixed points that the dice earn as they lie, the highest first."""
    paid, scoring = problem.legal_rows, problem.card.rules.scoring
    rows = [row for row in paid if paid[row] and row is not Row.CHANCE and row not in UPPER_ROWS]
    whole = [row for row in rows if isinstance(scoring[row].pays, int) or row is Row.FULL_HOUSE]
    return sorted(whole, key=lambda row: -paid[row])


def _with_rolls_left(problem: Problem, moves: Mapping[Choice, Outlook]) -> Iterator[Choice]:
    card, dice, _ = problem
    yield from map(Score, made_prizes(problem)[:1])
    groups = sorted({(dice.count(face), face) for face in dice if dice.count(face) > 1})[::-1]
    alike = [Keep((face,) * count) for count, face in groups]
    runs = [move for move in moves if isinstance(move, Keep) and starts_a_run(card, move.faces)]
    yield from sorted([*alike, *runs[:1]], key=lambda keep: -len(keep.faces))
    yield from sorted(runs, key=lambda keep: -len(keep.faces))[:1]
    if len(alike) == 2 and {Row.FULL_HOUSE, Row.TWO_PAIRS} & set(card.next_rows):
        yield Keep(tuple(sorted(alike[0].faces + alike[1].faces)))


def _rows(problem: Problem, moves: Mapping[Choice, Outlook]) -> Iterator[Choice]:
    paid, dice = problem.legal_rows, problem.dice
    if max(paid.values()):
        yield max(moves, key=lambda move: moves[move].now)
    yield from map(Score, made_prizes(problem))
    for face in sorted(set(dice), key=lambda face: (-dice.count(face), -face)):
        if dice.count(face) > 1:
            yield Score(UPPER_ROWS[face - 1])
    yield Score(Row.CHANCE)
