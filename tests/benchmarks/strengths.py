"""How well each computer plays alone, and how often hard Earl beats perfect scoring.

python -m tests.benchmarks.strengths [--games N] [--duels N] [--rules ID]
"""

import argparse
import time
from math import sqrt
from statistics import fmean, quantiles, stdev

from fiveofakind import RULE_SETS, Row, Score
from fiveofakind.dice import five_alike, seeded_dice
from fiveofakind.seats import CHARACTERS, Computer, Difficulty
from fiveofakind.strategy.cache import load_table
from fiveofakind.strategy.players import choose
from fiveofakind.strategy.simulate import simulate
from fiveofakind.strategy.winning import is_late, race
from tests.benchmarks.solver import peak_mib
from tests.helpers import new_game, seat


def with_error(samples, scale=1):
    return f"{scale * fmean(samples):.2f} ± {scale * stdev(samples) / sqrt(len(samples)):.2f}"


def solo_figures(game):
    card = game.cards[0]
    five_alikes = sum(five_alike(turn.rolls[-1]) for turn in game.turns)
    straight = card.rows[Row.LARGE_STRAIGHT] > 0
    return card.total, card.upper, card.upper_bonus > 0, five_alikes, straight


def solo(rules, games):
    print(f"{games} solo games each, {rules.id} rules")
    print("computer       mean            upper  bonus  five alike  large straight")
    levels = [f"{computer}:{level}" for computer in CHARACTERS for level in Difficulty]
    for who in [*levels, "optimal:hard"]:
        figures = map(solo_figures, simulate(rules, [seat(who)], games, seed=1))
        totals, *others = zip(*figures, strict=True)
        upper, bonus, five_alikes, straight = map(fmean, others)
        print(
            f"{who:14} {with_error(totals):15} {upper:5.1f} {bonus:6.1%}"
            f" {five_alikes:11.3f} {straight:15.1%}",
            flush=True,
        )


def duel(rules, seed, seconds):
    """Earl's result, and how much his departures from perfect scoring raised his chance."""
    earl = seed % 2
    players = ["optimal:hard"]
    players.insert(earl, "earl:hard")
    game, dice = new_game(*players, rules=rules.id, seed=seed), seeded_dice(seed)
    edge = 0.0
    while not game.finished:
        game = game.play(game.throw(dice))
        start = time.perf_counter()
        choice = choose(game)
        if game.seat.computer is Computer.EARL:
            seconds.append(time.perf_counter() - start)
            if len(game.turn.rolls) == 1 and is_late(game.cards, earl):
                edge += race(load_table(rules), game.cards, earl).edge
        game = game.play(choice if isinstance(choice, Score) else game.hold_for(choice.faces))
    return (earl in game.winners) / len(game.winners), edge


def duels(rules, games):
    before = peak_mib()
    load_table(rules)
    seconds = []
    wins, edges = zip(*(duel(rules, seed, seconds) for seed in range(games)), strict=True)
    print(f"{games} games of hard Earl against optimal, seats alternated, {rules.id} rules")
    print(f"wins, from each turn's edge: {with_error([0.5 + edge for edge in edges], 100)} %")
    print(f"wins, counted:               {with_error(wins, 100)} %")
    slow = quantiles(seconds, n=1000)[-1]
    print(f"decision: 99.9% within {1000 * slow:.0f} ms, slowest {1000 * max(seconds):.0f} ms")
    print(f"peak memory, this script's records included: {peak_mib() - before:.0f} MiB more\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="solo games for each computer")
    parser.add_argument("--duels", type=int, default=2_000, help="games of Earl against optimal")
    parser.add_argument("--rules", choices=RULE_SETS, default="standard")
    arguments = parser.parse_args()
    if arguments.duels:
        duels(RULE_SETS[arguments.rules], arguments.duels)
    if arguments.games:
        solo(RULE_SETS[arguments.rules], arguments.games)
