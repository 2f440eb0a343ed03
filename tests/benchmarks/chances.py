"""Whether the review's chances of winning come true, in games of perfect scorers.

python -m tests.benchmarks.chances [GAMES] [RULES]
"""

import sys

import numpy as np

from fiveofakind.coach import chances
from fiveofakind.game.rules import RULE_SETS
from fiveofakind.game.seats import Computer, computer_seat, number_computers
from fiveofakind.opponents.simulate import simulate

BANDS = 10


def calibrate(rules, seats, games):
    """For each tenth of the estimated chances: what was said, and what came true."""
    said, came_true, counts = np.zeros((3, BANDS))
    table = number_computers([computer_seat(Computer.OPTIMAL)] * seats)
    for game in simulate(rules, table, games, seed=1):
        course = chances.through(game)
        estimated = np.array([each.by_seat for each in course if not each.exact])
        bands = (estimated * BANDS).astype(int).clip(max=BANDS - 1)
        np.add.at(said, bands, estimated)
        np.add.at(came_true, bands, np.broadcast_to(course[-1].by_seat, estimated.shape))
        np.add.at(counts, bands, 1)
    return 100 * said / counts, 100 * came_true / counts


def main(games="10000", rules="standard"):
    for seats in (2, 4):
        said, came_true = calibrate(RULE_SETS[rules], seats, int(games))
        print(f"{seats} seats, {games} games")
        print("  said     ", *(f"{value:5.1f}" for value in said))
        print("  came true", *(f"{value:5.1f}" for value in came_true))
        print(f"  widest gap: {abs(said - came_true).max():.1f} percentage points", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
