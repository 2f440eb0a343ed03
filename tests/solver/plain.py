"""A slow, obvious solver on real cards, and ways to set up late positions."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product

from fiveofakind import RULE_SETS, Card, Game, Roll, Row, Score, Setup
from fiveofakind.game.moves import Keep, Turn
from fiveofakind.game.scoring import UPPER_ROWS
from tests.helpers import STANDARD, dice, seat

_SHORT_ROWS = (*UPPER_ROWS, Row.FULL_HOUSE, Row.LARGE_STRAIGHT, Row.FIVE_OF_A_KIND, Row.CHANCE)
SHORT = replace(STANDARD, scoring={row: STANDARD.scoring[row] for row in _SHORT_ROWS})
"""The standard rules on a shorter card, whose bonus chances are quick to solve."""


@cache
def throws(count):
    """Each way that so many dice can fall, with its chance."""
    ways = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=count))
    return [(faces, n / 6**count) for faces, n in ways.items()]


class PlainTurn:
    """One turn, played for the greatest mean ``worth`` of the card that it leaves."""

    def __init__(self, card, worth):
        self.card, self.worth = card, worth
        self.best, self.keeping = cache(self.best), cache(self.keeping)
        self.writing = cache(self.writing)

    def options(self, roll, rolls_left):
        options = dict(self.writing(roll))
        for size in range(5 if rolls_left else 0):
            for kept in set(combinations(sorted(roll), size)):
                options[Keep(kept)] = self.keeping(kept, rolls_left)
        return options

    def writing(self, roll):
        rows = self.card.legal_rows(roll)
        return {Score(row): self.worth(self.card.write(row, roll)) for row in rows}

    def best(self, roll, rolls_left):
        return max(self.options(roll, rolls_left).values())

    def keeping(self, kept=(), rolls_left=None):
        rolls_left = rolls_left or self.card.rules.rolls
        return sum(
            chance * self.best(tuple(sorted(kept + faces)), rolls_left - 1)
            for faces, chance in throws(5 - len(kept))
        )


_to_come = {}


def expected_total(card):
    if card.full:
        return card.total
    key = (card.rules, card.open_rows, card.upper_to_go, card.rows.get(Row.FIVE_OF_A_KIND))
    if key not in _to_come:
        _to_come[key] = PlainTurn(card, expected_total).keeping() - card.total
    return card.total + _to_come[key]


def late_card(open_rows, rules="standard", each_face=0, **written):
    """A card with these rows open, so many of each other face, and otherwise zeros."""
    rules = RULE_SETS.get(rules, rules)
    rows = dict.fromkeys(rules.rows, 0)
    rows |= {row: each_face * face for face, row in enumerate(UPPER_ROWS, 1)}
    rows |= {Row(name.replace("_", "-")): points for name, points in written.items()}
    still_open = {Row(row) for row in open_rows.split()}
    return Card(rules, {row: n for row, n in rows.items() if row not in still_open})


def position(cards, roll, rolls_left, who="Ann", seed=0):
    """A game in which the seat of the last card has just rolled. The others are people."""
    *others, own = cards
    setup = Setup(own.rules, tuple(map(seat, [*"BCDEF"[: len(others)], who])), seed)
    played = len(own.rows) * len(cards) + len(others)
    seats = tuple(turn % len(cards) for turn in range(played))
    game = Game(setup, tuple(cards), (Turn(),) * played, to_move=len(others), turn_seats=seats)
    for _ in range(own.rules.rolls - rolls_left):
        game = game.play(Roll(dice(roll)))
    return game
