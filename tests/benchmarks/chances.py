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
    """For each tenth of the estimated chances: what was said, what came true, and its error."""
    said, came_true, counts = np.zeros((3, games, BANDS))
    table = number_computers([computer_seat(Computer.OPTIMAL)] * seats)
    for n, game in enumerate(simulate(rules, table, games, seed=1)):
        course = chances.through(game)
        estimated = np.array([each.by_seat for each in course if not each.exact])
        bands = (estimated * BANDS).astype(int).clip(max=BANDS - 1)
        np.add.at(said[n], bands, estimated)
        np.add.at(came_true[n], bands, np.broadcast_to(course[-1].by_seat, estimated.shape))
        np.add.at(counts[n], bands, 1)
    # The turns of a game share its ending, so the standard error goes by whole games.
    error = np.linalg.norm(came_true - said, axis=0)
    return 100 * np.array([said.sum(axis=0), came_true.sum(axis=0), error]) / counts.sum(axis=0)


def main(games="30000", rules="standard"):
    for seats in (2, 4):
        said, came_true, error = calibrate(RULE_SETS[rules], seats, int(games))
        print(f"{seats} seats, {games} games")
        print("  said     ", *(f"{value:5.1f}" for value in said))
        print("  came true", *(f"{value:5.1f}" for value in came_true))
        print("  ±        ", *(f"{value:5.1f}" for value in error))
        print(f"  widest gap: {abs(said - came_true).max():.1f} percentage points", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
