"""Which moves would cross a person's mind. A weak computer errs only among these."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, Dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Face, Row, Run
from fiveofakind.solver.holds import HOLDS, ROLLS, holds_within, number_of

_HIGH_FACE = 4
_SET = 3
"""So many alike catch anybody's eye."""
_PRIZE = 15
"""A row that pays less than this is nothing to stop for."""


def reflex(card: Card, dice: Dice, rolls_left: int) -> Choice | None:
    """What a person does without thinking, if anything.

    Five dice that earn the best fixed prize on offer are written. Four alike are kept, as long as
    their upper row or Five of a Kind can take them.
    """
    if finished := _finished_rows(card.rules, number_of(dice)):
        legal, scoring = card.legal_rows(dice), card.rules.scoring
        prizes = {row: n for row, n in legal.items() if isinstance(scoring[row].pays, int)}
        for row in finished:
            if prizes.get(row, 0) >= max([_PRIZE, *prizes.values()]):
                return Score(row)
    face = sorted(dice)[DICE_COUNT // 2]
    wanted = {UPPER_ROWS[face - 1], Row.FIVE_OF_A_KIND}
    if rolls_left and dice.count(face) == DICE_COUNT - 1 and wanted.intersection(card.next_rows):
        return Keep((face,) * (DICE_COUNT - 1))
    return None


@lru_cache(maxsize=4 * len(ROLLS))
def _finished_rows(rules: RuleSet, roll: int) -> tuple[Row, ...]:
    """The rows with a fixed prize that take all five of these dice to earn."""
    return tuple(
        row
        for row, (pattern, pays, _) in rules.scoring.items()
        if isinstance(pays, int)
        and row is not Row.CHANCE
        and len(pattern.match(ROLLS[roll]) or ()) == DICE_COUNT
    )


def lookalikes(game: Game, best: Choice, close: Iterable[Choice]) -> list[Choice]:
    """Which of the choices that are close in value a person might take instead of the best.

    Nobody stops or rolls on by mistake.
    """
    if isinstance(best, Keep):
        holds = _might_keep(game, best)
        return [keep for keep in close if isinstance(keep, Keep) and keep.faces in holds]
    if game.rolls_left:
        return []
    points = game.legal_rows
    scores = (choice for choice in close if isinstance(choice, Score))
    return [score for score in scores if _might_write(game.dice, points, score.row, best.row)]


def _might_keep(game: Game, best: Keep) -> Sequence[Dice]:
    """The holds with a plain aim, which do not break up a set that is worth keeping."""
    holds = _holds_with_an_aim(game.card, number_of(game.dice))
    for face in best.faces:
        if best.faces.count(face) >= _SET:
            return [kept for kept in holds if kept.count(face) >= _SET]
    return holds


def _holds_with_an_aim(card: Card, roll: int) -> Sequence[Dice]:
    if not card.rules.in_order:
        return _sensible_holds(roll, any(row not in card.rows for row in _run_rows(card.rules)))
    # With a single row to play for, nobody aims at another.
    pattern = card.rules.scoring[card.next_rows[0]].pattern
    if isinstance(pattern, Run):
        return [kept for kept in _sensible_holds(roll, True) if _starts_a_run(kept)]
    return () if isinstance(pattern, Face) else _sensible_holds(roll, False)


def _might_write(dice: Dice, points: Mapping[Row, int], row: Row, best: Row) -> bool:
    """Not a zero in place of points, nor an upper row when another has more dice and points."""
    if not points[row]:
        return not points[best]
    if row not in UPPER_ROWS:
        return True
    count = dice.count(UPPER_ROWS.index(row) + 1)
    return not any(
        dice.count(face) > count and points.get(UPPER_ROWS[face - 1], 0) > points[row]
        for face in dice
    )


@lru_cache(maxsize=4)
def _run_rows(rules: RuleSet) -> tuple[Row, ...]:
    return tuple(row for row, (pattern, _, _) in rules.scoring.items() if isinstance(pattern, Run))


@cache
def _sensible_holds(roll: int, wants_a_run: bool) -> tuple[Dice, ...]:
    """The holds of which one can see what they are after."""
    return tuple(
        kept
        for kept in (HOLDS[hold] for hold in holds_within(roll))
        if _keeps_whole_groups(ROLLS[roll], kept) or (wants_a_run and _starts_a_run(kept))
    )


def _keeps_whole_groups(dice: Dice, kept: Dice) -> bool:
    """Alike dice or high dice, and none of their kind left behind."""
    return bool(kept) and all(
        kept.count(face) == dice.count(face) and (kept.count(face) > 1 or face >= _HIGH_FACE)
        for face in kept
    )


def _starts_a_run(kept: Dice) -> bool:
    """Different faces, with at most one gap."""
    return len(kept) == len(set(kept)) > 1 and kept[-1] - kept[0] <= len(kept)
