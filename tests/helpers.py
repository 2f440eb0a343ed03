"""Short ways to build cards and games."""

import random

from fiveofakind import RULE_SETS, Card, Game, Hold, Roll, Row, Score, Seat, Setup
from fiveofakind.game.dice import parse_faces, seeded_dice
from fiveofakind.game.moves import PaperScore
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import Computer, Difficulty, computer_seat

STANDARD = RULE_SETS["standard"]
SHORT = RuleSet({row: STANDARD.scoring[row] for row in (Row.LARGE_STRAIGHT, Row.CHANCE)})
"""Eight rows and no bonus, which are solved in no time."""
dice = parse_faces


def seat(who):
    """A person by name, with real dice as ``Ann*``, or a computer as ``earl:hard``."""
    if ":" not in who:
        return Seat(who.removesuffix("*"), real_dice=who.endswith("*"))
    computer, level = who.split(":")
    return computer_seat(Computer(computer), Difficulty(level))


def new_game(*players, rules="standard", **setup):
    return Game.new(
        Setup(RULE_SETS.get(rules, rules), tuple(map(seat, players or ["Ann"])), **setup)
    )


def card(rules="standard", **rows):
    """``card(ones=3, five_of_a_kind=50)``"""
    return Card(
        RULE_SETS.get(rules, rules), {Row(name.replace("_", "-")): n for name, n in rows.items()}
    )


def score(game, *turns):
    """Play one-roll turns, each written as ``"33322 full-house"``, or on paper ``"=20 fours"``."""
    for turn in turns:
        faces, row = turn.split()
        if faces.startswith("="):
            game = game.play(PaperScore(Row(row), int(faces[1:])))
        else:
            game = game.play(Roll(dice(faces))).play(Score(Row(row)))
    return game


def play_randomly(game, seed=0, turns=None):
    """Play legal moves at random, to the end or until so many turns are scored."""
    choices, source = random.Random(seed), seeded_dice(seed)
    while not game.finished and (turns is None or len(game.turns) < turns):
        game = game.play(game.throw(source))
        while game.rolls_left and choices.random() < 0.7:
            game = game.play(Hold(frozenset(choices.sample(range(5), choices.randrange(5)))))
            game = game.play(game.throw(source))
        game = game.play(Score(choices.choice(list(game.legal_rows))))
    return game
