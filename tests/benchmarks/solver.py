"""The solver's speed and memory beside the yatzy-solver package, and the speed of simulate.

    pip install yatzy-solver
    python -m tests.benchmarks.solver

Every solve runs in a process of its own, and the two solvers take turns.
"""

import resource
import subprocess
import sys
import time
from statistics import median

from fiveofakind.rules import RULE_SETS

PEER_VARIANTS = {"tabletop": "american+forced-joker", "yatzy": "yatzy-scandinavian"}
ROUNDS = 5
GAMES = 1000


def peak_mib():
    """The most memory that this process has held. macOS counts it in bytes, Linux in KiB."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def solve_ours(rules_id):
    from fiveofakind.strategy.solver import solve
    from fiveofakind.strategy.table import Table

    rules = RULE_SETS[rules_id]
    start = time.process_time()
    return Table(rules, solve(rules)).expected, time.process_time() - start


def solve_peer(rules_id):
    import yatzy_solver

    start = time.process_time()
    solver = yatzy_solver.Solver.build(yatzy_solver.Variant(PEER_VARIANTS[rules_id]))
    return solver.state_value("upper 0 | filled -"), time.process_time() - start


SOLVERS = {"ours": solve_ours, "peer": solve_peer}


def in_a_process(solver, rules_id):
    command = [sys.executable, "-m", "tests.benchmarks.solver", solver, rules_id]
    return [float(figure) for figure in subprocess.check_output(command).split()]


def compare_solvers():
    print(f"Median of {ROUNDS}\nrules     solver  expected   CPU s  peak MiB")
    for rules_id in RULE_SETS:
        solvers = list(SOLVERS) if rules_id in PEER_VARIANTS else ["ours"]
        rounds = [[in_a_process(solver, rules_id) for solver in solvers] for _ in range(ROUNDS)]
        times = []
        for solver, runs in zip(solvers, zip(*rounds, strict=True), strict=True):
            expected, seconds, memory = map(median, zip(*runs, strict=True))
            print(f"{rules_id:9} {solver:6} {expected:9.4f} {seconds:7.2f} {memory:9.0f}")
            times.append(seconds)
        if rules_id in PEER_VARIANTS:
            print(f"{rules_id:9} ours is {times[1] / times[0]:.1f} times as fast")


def time_simulate():
    from fiveofakind.strategy.players import prepare
    from fiveofakind.strategy.simulate import simulate
    from tests.helpers import seat

    print("\nSolo games a second")
    for rules in RULE_SETS.values():
        for who in ("optimal:hard", "bubba:normal", "hank:easy"):
            prepare(rules, [seat(who)])
            start = time.process_time()
            games = sum(1 for _ in simulate(rules, [seat(who)], GAMES, seed=1))
            print(f"{rules.id:9} {who:13} {games / (time.process_time() - start):5.0f}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(*SOLVERS[sys.argv[1]](sys.argv[2]), peak_mib())
    else:
        compare_solvers()
        time_simulate()
