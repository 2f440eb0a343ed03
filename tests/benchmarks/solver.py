"""The solver beside the yatzy-solver package, the speed of simulate, and the engine's footprint.

    pip install --target /tmp/peer yatzy-solver
    PYTHONPATH=/tmp/peer python -m tests.benchmarks.solver [--rounds N] [PART ...]

The parts are solve, largest, simulate and footprint. Every solve runs in a process of its own, and
the solvers take turns. Times are those of the whole process. Linux and macOS only.
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from fiveofakind import RULE_SETS, Score, folders
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.game.dice import seeded_dice
from fiveofakind.game.scoring import LOWER_ROWS
from tests.helpers import new_game, seat

HOUSE_RULES = {
    "free joker": {"base": "tabletop", "joker": "free"},
    "no joker": {"joker": "none"},
    "yatzy+fh5": {"base": "yatzy", "rows": {"full-house": {"same_face": True}}},
    "yatzy+tp4": {"base": "yatzy", "rows": {"two-pairs": {"same_face": True}}},
}
PEER_VARIANTS = {
    "tabletop": "american+forced-joker",
    "yatzy": "yatzy-scandinavian",
    "plain": "american+no-bonus",
    "yatzy-in-order": "yatzy-scandinavian+forced",
    "free joker": "american",
    "no joker": "american+no-joker",
    "yatzy+fh5": "yatzy-scandinavian+fh5",
    "yatzy+tp4": "yatzy-scandinavian+tp4",
}
LARGEST = {
    "base": "yatzy",
    "joker": "free",
    "extra_bonus": 100,
    "rolls": 4,
    "upper_target": 53,  # No target has more states.
    "rows": {row: {"pays": "all"} for row in LOWER_ROWS},  # Nor any pay more endings.
}
SIMULATED = ("optimal:hard", "bubba:normal", "hank:easy")
GAMES = 2000


def peak_mib():
    """The most memory that this process has held. macOS counts it in bytes, Linux in KiB."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def in_a_process(job, rules_id):
    """The figures that a job returns. Jobs import the engine themselves, to be measured apart."""
    code = f"from tests.benchmarks.solver import *; print(*{job.__name__}({rules_id!r}))"
    return list(map(float, subprocess.check_output([sys.executable, "-c", code]).split()))


def ours(name):
    from fiveofakind.solver.solve import solve
    from fiveofakind.solver.table import ValueTable

    rules = read_rules((HOUSE_RULES | {"largest": LARGEST}).get(name, name))
    return ValueTable(rules, solve(rules)).expected, peak_mib()


def peer(name):
    import yatzy_solver

    solver = yatzy_solver.Solver.build(yatzy_solver.Variant(PEER_VARIANTS[name]))
    return solver.state_value("upper 0 | filled -"), peak_mib()


def timed_process(job, name):
    """A process's seconds of CPU time and by the clock, and then the job's figures."""
    before, start = sum(os.times()[2:4]), time.perf_counter()
    figures = in_a_process(job, name)
    return sum(os.times()[2:4]) - before, time.perf_counter() - start, *figures


def take_turns(rounds, solvers):
    """Print each solver's medians, and its times as multiples of the first one's."""
    results = [[solver() for solver in solvers.values()] for _ in range(rounds)]
    for column, label in enumerate(solvers):
        cpu, clock, expected, peak = map(median, zip(*(r[column] for r in results), strict=True))
        ratios = (median(run[column][n] / run[0][n] for run in results) for n in (0, 1))
        print(
            f"{label:16} {expected:9.4f} {cpu:6.2f} CPU s {clock:6.2f} s {peak:4.0f} MiB",
            "{:5.1f}x CPU {:5.1f}x clock".format(*ratios) if column else "",
            flush=True,
        )


def compare_solvers(rounds):
    has_peer = find_spec("yatzy_solver") is not None
    if not has_peer:
        print("yatzy-solver is not installed, so it is left out.")
    for name in [*RULE_SETS, *HOUSE_RULES]:
        solvers = {name: partial(timed_process, ours, name)}
        if has_peer and name in PEER_VARIANTS:
            solvers["  yatzy-solver"] = partial(timed_process, peer, name)
        take_turns(rounds, solvers)


def compare_largest(rounds):
    take_turns(rounds, {name: partial(timed_process, ours, name) for name in ("yatzy", "largest")})


def games_a_second(rules_id):
    from fiveofakind.opponents.players import prepare
    from fiveofakind.opponents.simulate import simulate

    rules = RULE_SETS[rules_id]
    for who in SIMULATED:
        prepare(rules, [seat(who)])
        start = time.process_time()
        games = sum(1 for _ in simulate(rules, [seat(who)], GAMES, seed=1))
        yield games / (time.process_time() - start)


def time_simulate():
    print("\nSolo games a CPU second")
    for who, rate in zip(SIMULATED, in_a_process(games_a_second, "standard"), strict=True):
        print(f"{who:13} {rate:5.0f}")


def first_games(rules_id):
    """From an empty cache: games against hard Earl, then hints and a review. Pauses after each."""
    from fiveofakind.coach import advice as coach
    from fiveofakind.coach import review
    from fiveofakind.opponents import players

    with TemporaryDirectory() as cache:
        folders.cache_folder = lambda: Path(cache)
        for seed in range(5):
            game = new_game("optimal:hard", "earl:hard", rules=rules_id, seed=seed)
            while not game.finished:
                game = game.play(game.throw(seeded_dice(seed)))
                choice = players.choose(game)
                is_score = isinstance(choice, Score)
                game = game.play(choice if is_score else game.hold_for(choice.faces))
        yield
        for before, move in game.history():
            if isinstance(move, Score):
                coach.rank_moves(before)
        review.review(game, chances=True)
        yield


def memory_above_numpy(rules_id):
    import fiveofakind.solver.arrays  # noqa: F401

    before = peak_mib()
    return [peak_mib() - before for _ in first_games(rules_id)]


def longest_line(rules_id):
    """The most CPU time between two lines of Python: no call can hold the GIL for longer."""
    from fiveofakind.coach import advice, review  # noqa: F401
    from fiveofakind.opponents import players  # noqa: F401
    from fiveofakind.solver import perfect

    longest, last = 0.0, time.thread_time()

    def trace(*_):
        nonlocal longest, last
        now = time.thread_time()
        longest, last = max(longest, now - last), now
        return trace

    sys.settrace(trace)
    for _ in first_games(rules_id):
        perfect.perfect_play(RULE_SETS[rules_id])
    sys.settrace(None)
    return [1000 * longest]


def footprint():
    print("\nrules     MiB above NumPy: playing  with the coach  longest call, ms")
    for rules_id in ("standard", "yatzy"):
        playing, coached = in_a_process(memory_above_numpy, rules_id)
        (longest,) = in_a_process(longest_line, rules_id)
        print(f"{rules_id:9} {playing:24.1f} {coached:15.1f} {longest:17.1f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["solve", "largest", "simulate", "footprint"])
    parser.add_argument("--rounds", type=int, default=3, help="solves of each rule set")
    arguments = parser.parse_args()
    parts = {
        "solve": lambda: compare_solvers(arguments.rounds),
        "largest": lambda: compare_largest(arguments.rounds),
        "simulate": time_simulate,
        "footprint": footprint,
    }
    for part in arguments.parts:
        parts[part]()
