"""How well each computer plays alone, and how often hard Earl beats perfect scoring.

python -m tests.benchmarks.strengths [--games N] [--duels N] [--crowds N] [--rules ID]
"""

import argparse
import time
from itertools import combinations
from math import sqrt
from statistics import fmean, quantiles, stdev

from fiveofakind import RULE_SETS, Row, Score
from fiveofakind.game.dice import five_alike, seeded_dice
from fiveofakind.game.scoring import UPPER_ROWS
from fiveofakind.game.seats import CHARACTERS, MAX_SEATS, Difficulty
from fiveofakind.opponents.players import Player, choose, prepare
from fiveofakind.opponents.simulate import simulate
from fiveofakind.solver.cache import load_table
from fiveofakind.solver.forecast import forecast
from fiveofakind.solver.winning import HORIZON, is_late, race
from tests.helpers import new_game, seat
from tests.solver.plain import late_card, position

EARL, OPTIMAL = "earl:hard", "optimal:hard"


def with_error(samples, scale=1):
    return f"{scale * fmean(samples):.2f} ± {scale * stdev(samples) / sqrt(len(samples)):.2f}"


def broken_up(game):
    """How often a large straight or five alike were rolled away while their row was open."""
    prizes, count = {Row.LARGE_STRAIGHT, Row.FIVE_OF_A_KIND}, 0
    for turn in game.turns:
        count += sum(game.rules.points(roll)[row] > 0 for roll in turn.rolls[:-1] for row in prizes)
        prizes.discard(turn.row)
    return count


def solo_figures(game):
    card = game.cards[0]
    five_alikes = sum(five_alike(turn.rolls[-1]) for turn in game.turns)
    straight = card.rows[Row.LARGE_STRAIGHT] > 0
    return card.total, broken_up(game), card.upper, card.upper_bonus > 0, five_alikes, straight


def solo(rules, games):
    print(f"{games} solo games each, {rules.id} rules")
    print("computer       mean            upper  bonus  five alike  large straight  broken up")
    levels = [f"{computer}:{level}" for computer in CHARACTERS for level in Difficulty]
    for who in levels:
        figures = map(solo_figures, simulate(rules, [seat(who)], games, seed=1))
        totals, broken, *others = zip(*figures, strict=True)
        upper, bonus, five_alikes, straight = map(fmean, others)
        print(
            f"{who:14} {with_error(totals):15} {upper:5.1f} {bonus:6.1%}"
            f" {five_alikes:11.3f} {straight:15.1%} {sum(broken):10}",
            flush=True,
        )


def play_turn(game, who):
    """The game a turn later, and the CPU time of the first decision, which does the planning."""
    # Dice that belong to the turn keep a game and its twin in step after they part ways.
    dice = seeded_dice(game.setup.seed * 1000 + len(game.turns))
    start, seconds = time.process_time(), []
    player = Player(game.rules, seat(who))
    plan = player.plan([game.card])
    while True:
        game = game.play(game.throw(lambda _, left=game.rolls_left: dice(left)))
        choice = player.choose(game, plan)
        seconds.append(time.process_time() - start)
        if isinstance(choice, Score):
            return game.play(choice), seconds[0]
        game = game.play(game.hold_for(choice.faces))


def result(game, index):
    """A draw is half a win."""
    return (index in game.winners) / min(2, len(game.winners))


def contest(rules, seats, seed):
    """Earl's result, perfect scoring's with the same dice, his edge and his slowest decision."""
    earl = seed % seats
    players = [EARL if index == earl else OPTIMAL for index in range(seats)]
    game = new_game(*players, rules=rules.id, seed=seed)
    while not (game.to_move == earl and is_late(game.cards, earl)):
        game, _ = play_turn(game, players[game.to_move])
    twin, edge, slowest = game, 0.0, 0.0
    while not game.finished:
        before = game
        game, seconds = play_turn(game, players[game.to_move])
        twin, _ = play_turn(twin, OPTIMAL)
        if before.to_move == earl:
            edge += race(load_table(rules), before.cards, earl).edge
            slowest = max(slowest, seconds)
    return result(game, earl), result(twin, earl), edge, slowest


def contests(rules, seats, games):
    played = (contest(rules, seats, seed) for seed in range(games))
    wins, twins, edges, seconds = zip(*played, strict=True)
    gained = [win - twin for win, twin in zip(wins, twins, strict=True)]
    print(f"{games} games of hard Earl against {seats - 1} × optimal, {rules.id} rules")
    print(f"wins, counted:                  {with_error(wins, 100)} %")
    print(f"gain, from each turn's edge:    {with_error(edges, 100)} %")
    print(f"gain, counted against the twin: {with_error(gained, 100)} %")
    slow = quantiles(seconds, n=100, method="inclusive")
    print(
        f"slowest decision of a game: median {1000 * slow[49]:.0f} ms,"
        f" 99% within {1000 * slow[98]:.0f} ms, most {1000 * max(seconds):.0f} ms",
        flush=True,
    )


def hardest_decision(rules, seats):
    """Open upper rows lead to the most states, and unlike cards share no forecast."""
    seconds = []
    for rows in combinations([*UPPER_ROWS, Row.FIVE_OF_A_KIND], HORIZON):
        cards = [
            late_card(" ".join(rows), rules.id, each_face=count, five_of_a_kind=count % 2 * 50)
            for count in (3, 2, 4, 1, 5, 0)[:seats]
        ]
        forecast.cache_clear()
        start = time.process_time()
        choose(position(cards, "12356", 2, EARL))
        seconds.append(time.process_time() - start)
    print(f"slowest decision in positions built to be hard: {1000 * max(seconds):.0f} ms\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="solo games for each computer")
    parser.add_argument("--duels", type=int, default=2_000, help="games of Earl against one rival")
    parser.add_argument("--crowds", type=int, default=60, help="games of Earl against five rivals")
    parser.add_argument("--rules", choices=RULE_SETS, default="standard")
    arguments = parser.parse_args()
    chosen = RULE_SETS[arguments.rules]
    prepare(chosen, [seat(EARL)])
    if arguments.duels:
        contests(chosen, 2, arguments.duels)
        hardest_decision(chosen, 2)
    if arguments.crowds:
        contests(chosen, MAX_SEATS, arguments.crowds)
        hardest_decision(chosen, MAX_SEATS)
    if arguments.games:
        solo(chosen, arguments.games)
