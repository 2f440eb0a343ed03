"""The rules of thumb, played to the letter through the real rules.

python -m tests.benchmarks.thumb [GAMES] [RULES ...]
"""

import sys
from statistics import fmean, stdev

from fiveofakind import RULE_SETS, Score
from fiveofakind.coach.thumb.pars import pars_for
from fiveofakind.coach.thumb.play import choose
from fiveofakind.game.dice import seeded_dice
from fiveofakind.solver.cache import load_table
from tests.helpers import new_game


def total(rules, pars, seed):
    game, dice = new_game(rules=rules), seeded_dice(seed)
    while not game.finished:
        game = game.play(game.throw(dice))
        choice = choose(game.card, game.dice, game.rolls_left, pars)
        game = game.play(choice if isinstance(choice, Score) else game.hold_for(choice.faces))
    return game.card.total


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 40_000
    for name in sys.argv[2:] or ["standard"]:
        rules = RULE_SETS[name]
        pars = pars_for(rules)
        totals = [total(rules, pars, seed) for seed in range(games)]
        mean = f"{fmean(totals):.1f} ± {stdev(totals) / games**0.5:.1f}"
        print(f"{name}: {mean} of {load_table(rules).expected:.1f};", *pars.rows.values(), end="")
        print(f", upper rows ×{pars.upper_weight}")
