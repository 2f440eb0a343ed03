"""Last turns in which the most points and the best chance of winning lie apart."""

from fiveofakind import Roll
from tests.helpers import dice, new_game, score

_UPPER = ["11123 ones", "22213 twos", "33312 threes", "44412 fours", "55512 fives", "66612 sixes"]
_LOWER = [
    "66612 three-of-a-kind",
    "66661 four-of-a-kind",
    "33322 full-house",
    "12341 small-straight",
    "66666 five-of-a-kind",
]


def _earls_last_turn(anns, earls, roll):
    game = new_game("Ann", "earl:hard")
    for ann, earl in zip(anns, earls, strict=False):
        game = score(game, ann, earl)
    return score(game, anns[-1]).play(Roll(dice(roll)))


def needs_five_alike():
    """Earl trails by 53 with only Large Straight open, and has just rolled one."""
    anns = [*_UPPER, *_LOWER, "66653 chance", "12345 large-straight"]
    return _earls_last_turn(anns, [*_UPPER, *_LOWER, "11236 chance"], "23456")


def last_chance(behind, roll):
    """Only Chance is open, and Earl trails by 14, 19 or 28."""
    faces = {14: "11246", 19: "12466", 28: "66655"}[behind]
    rows = [*_UPPER, *_LOWER, "12345 large-straight"]
    return _earls_last_turn([*rows, f"{faces} chance"], rows, roll)
