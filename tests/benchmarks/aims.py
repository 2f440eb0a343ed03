"""Whether the computers' holds have an aim, which habits the coach finds, and turns to read.

python -m tests.benchmarks.aims [GAMES] [--turns]
"""

import sys
from collections import Counter
from random import Random

from fiveofakind.coach.advice import advise
from fiveofakind.coach.analysis import findings_on
from fiveofakind.coach.review import review
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.game.dice import digits
from fiveofakind.game.moves import Hold, Keep
from fiveofakind.game.rules import RULE_SETS
from fiveofakind.game.scoring import LOWER_ROWS
from fiveofakind.game.seats import LADDER
from fiveofakind.opponents.players import intend
from fiveofakind.opponents.simulate import simulate
from fiveofakind.solver.holds import holds_within, number_of
from fiveofakind.solver.single_rows import row_values


def has_an_aim(game, faces):
    """Three quarters of the best hold for some open row, or within 0.1 points of the best move."""
    values = row_values(game.rules)[game.rolls_left]
    best = values[list(holds_within(number_of(game.dice)))].max(axis=0)
    for column, row in enumerate(game.rules.rows):
        if (
            row not in game.card.rows
            and values[number_of(faces), column] >= 0.75 * best[column] > 0
        ):
            return True
    expected = dict(advise(game.card, game.dice, game.rolls_left))
    return max(expected.values()) - expected[Keep(faces)] <= 0.1


def aimless_share(games):
    holds = [
        (g, g.play(m).held_faces)
        for game in games
        for g, m in game.history()
        if isinstance(m, Hold)
    ]
    return sum(not has_an_aim(*hold) for hold in holds) / len(holds)


def habits_of(games):
    lost = Counter()
    for game in games:
        lost.update(findings_on(game, review(game)[0]).lost_by_habit)
    return [(habit, points / len(games)) for habit, points in lost.most_common(3)]


def house_rules(seed):
    random = Random(seed)
    rows = {row: {"plus": random.choice([0, 0, 10])} for row in LOWER_ROWS}
    rows |= dict.fromkeys(random.sample([r for r in LOWER_ROWS if r != "five-of-a-kind"], 3))
    return read_rules({"rows": rows, "rolls": 2 + seed % 3, "upper_target": random.randint(42, 70)})


def measure(count):
    rule_sets = [RULE_SETS["standard"], RULE_SETS["yatzy"], *map(house_rules, range(3))]
    print("aimless holds under standard, yatzy and three house rules; costliest habits")
    for seat in LADDER:
        played = [list(simulate(rules, [seat], count, seed=1)) for rules in rule_sets]
        shares = (f"{aimless_share(games):6.2%}" for games in played)
        habits = ", ".join(f"{habit} {points:.0f}" for habit, points in habits_of(played[0]))
        print(f"{seat.name:6}{seat.difficulty:7}", *shares, habits, flush=True)


def print_turns(count):
    for number in range(count):
        seat = LADDER[number % len(LADDER)]
        (game,) = simulate(RULE_SETS["standard"], [seat], 1, seed=number)
        steps = [(g, m) for g, m in game.history() if len(g.turns) == number % 13 and g.dice]
        told = [
            f"{digits(sorted(g.dice))} keeps {digits(g.play(m).held_faces)} for {intend(g).aim}"
            for g, m in steps
            if isinstance(m, Hold)
        ]
        last, score = steps[-1]
        wrote = f"{digits(sorted(last.dice))} {last.legal_rows[score.row]} in {score.row}"
        print(f"{seat.name} {seat.difficulty}, round {last.round}:", "; ".join([*told, wrote]))


if __name__ == "__main__":
    (print_turns if "--turns" in sys.argv else measure)(int([*sys.argv[1:], 200][0]))
