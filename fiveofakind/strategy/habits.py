"""Which moves would cross a person's mind. A weak computer errs only among these."""

from collections.abc import Iterable
from functools import cache

from fiveofakind.card import Card
from fiveofakind.dice import DICE_COUNT, Dice
from fiveofakind.game import Choice, Game, Keep, Score
from fiveofakind.rules import Row, RuleSet, Run
from fiveofakind.strategy.holds import HOLDS, ROLLS, holds_within, number_of

_HIGH_FACE = 4


def finished_row(card: Card, dice: Dice) -> Score | None:
    """The open row, if any, that pays a fixed prize for exactly these five dice."""
    for row in _finished_rows(card.rules, number_of(dice)):
        if row not in card.rows:
            return Score(row)
    return None


@cache
def _finished_rows(rules: RuleSet, roll: int) -> tuple[Row, ...]:
    return tuple(
        row
        for row, (pattern, pays) in rules.scoring.items()
        if isinstance(pays, int) and len(pattern.match(ROLLS[roll]) or ()) == DICE_COUNT
    )


def lookalikes(game: Game, best: Choice, close: Iterable[Choice]) -> list[Choice]:
    """Which of the choices that are close in value a person might take instead of the best.

    Nobody stops or rolls on by mistake, or writes a zero when the better row would get points.
    """
    if isinstance(best, Keep):
        written = game.card.rows
        wants_a_run = any(row not in written for row in _run_rows(game.rules))
        sensible = _sensible_holds(number_of(game.dice), wants_a_run)
        return [keep for keep in close if isinstance(keep, Keep) and keep.faces in sensible]
    if game.rolls_left:
        return []
    points = game.legal_rows
    scores = (choice for choice in close if isinstance(choice, Score))
    return [score for score in scores if points[score.row] or not points[best.row]]


@cache
def _run_rows(rules: RuleSet) -> tuple[Row, ...]:
    return tuple(row for row, (pattern, _) in rules.scoring.items() if isinstance(pattern, Run))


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
