"""The solver beside the yatzy-solver package, the speed of simulate, and the engine's footprint.

    pip install --target /tmp/peer yatzy-solver
    PYTHONPATH=/tmp/peer python -m tests.benchmarks.solver [--rounds N] [PART ...]

The parts are solve, simulate and footprint. Every solve runs in a process of its own, and the two
solvers take turns. Linux and macOS only.
"""

import argparse
import resource
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from fiveofakind import RULE_SETS, Score, folders
from fiveofakind.game.dice import seeded_dice
from tests.helpers import new_game, seat

PEER_RULES, PEER_VARIANT = "tabletop", "american+forced-joker"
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


def ours(rules_id):
    from fiveofakind.solver.solve import solve
    from fiveofakind.solver.table import ValueTable

    rules = RULE_SETS[rules_id]
    start = time.process_time()
    return ValueTable(rules, solve(rules)).expected, time.process_time() - start, peak_mib()


def peer(rules_id):
    import yatzy_solver

    start = time.process_time()
    solver = yatzy_solver.Solver.build(yatzy_solver.Variant(PEER_VARIANT))
    return solver.state_value("upper 0 | filled -"), time.process_time() - start, peak_mib()


def compare_solvers(rounds):
    has_peer = find_spec("yatzy_solver") is not None
    if not has_peer:
        print("yatzy-solver is not installed, so there is nothing to compare with.")
    print(f"Median of {rounds}\nrules     solver  expected   CPU s  peak MiB")
    for rules_id in RULE_SETS:
        solvers = [ours, peer] if has_peer and rules_id == PEER_RULES else [ours]
        results = [[in_a_process(solver, rules_id) for solver in solvers] for _ in range(rounds)]
        for solver, runs in zip(solvers, zip(*results, strict=True), strict=True):
            expected, seconds, memory = map(median, zip(*runs, strict=True))
            print(f"{rules_id:9} {solver.__name__:6} {expected:9.4f} {seconds:7.2f} {memory:9.0f}")
        if peer in solvers:
            ratios = ", ".join(f"{theirs[1] / own[1]:.1f}" for own, theirs in results)
            print(f"{rules_id:9} times as fast, round by round: {ratios}")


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
                coach.hint(before)
        review.review(game, chances=True)
        yield


def memory_above_numpy(rules_id):
    import fiveofakind.solver.arrays  # noqa: F401

    before = peak_mib()
    return [peak_mib() - before for _ in first_games(rules_id)]


def longest_line(rules_id):
    """The most CPU time between two lines of Python: no call can hold the GIL for longer."""
    from fiveofakind.strategy import coach, perfect, players, review  # noqa: F401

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
    parser.add_argument("parts", nargs="*", default=["solve", "simulate", "footprint"])
    parser.add_argument("--rounds", type=int, default=3, help="solves of each rule set")
    arguments = parser.parse_args()
    parts = {
        "solve": lambda: compare_solvers(arguments.rounds),
        "simulate": time_simulate,
        "footprint": footprint,
    }
    for part in arguments.parts:
        parts[part]()
