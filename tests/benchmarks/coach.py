"""How much CPU time hints, the tutor and reviews take: from an empty cache, and then warm.

python -m tests.benchmarks.coach [RULES ...]
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from fiveofakind import RULE_SETS, Hold, Roll
from fiveofakind.coach import advice as coach
from fiveofakind.coach.review import review
from fiveofakind.game.moves import Keep
from fiveofakind_ui.text.coach.reasons import reason
from tests.helpers import new_game, play_randomly

GAMES = 10
COLD_RUNS = 5


def report(rules, name, work, games):
    milliseconds = []
    for game in games:
        start = time.process_time()
        work(game)
        milliseconds.append(1000 * (time.process_time() - start))
    print(f"{rules.id:9} {name:31} {median(milliseconds):9.1f} {max(milliseconds):10.1f}")


def random_games(rules, seats):
    names = "ABCDEF"[:seats]
    return [play_randomly(new_game(*names, rules=rules.id), seed) for seed in range(GAMES)]


def decisions(games):
    """Each position with dice to decide on, and the choice that was made there."""
    return [
        (position, move)
        for game in games
        for position, move in game.history()
        if not isinstance(move, Roll)
    ]


def tutor(decision):
    position, move = decision
    if isinstance(move, Hold):
        move = Keep(position.play(move).held_faces)
    coach.cost(position, move)


def review_with_chances(game):
    review(game, chances=True)


def cold(what):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tests.benchmarks.first_hint", what, folder]
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        done = subprocess.run(command, env=environment, capture_output=True, check=True)
    return [float(seconds) for seconds in done.stdout.split()]


def first_hint():
    """The runs alternate, so that a busy machine slows both alike."""
    runs = [cold("solve") + cold("hint") for _ in range(COLD_RUNS)]
    for place, name in enumerate(("solve", "first hint, the move", "first hint, its reason")):
        seconds, ratio = median(run[place] for run in runs), median(r[place] / r[0] for r in runs)
        print(f"{name:24} {seconds:5.2f} s {ratio:5.2f} × solve")


if __name__ == "__main__":
    first_hint()
    print(f"{'rules':41} median ms slowest ms")
    for rules in (RULE_SETS[name] for name in sys.argv[1:] or RULE_SETS):
        coach.prepare(rules)
        solos, pairs = random_games(rules, 1), random_games(rules, 2)
        report(
            rules,
            "hint",
            lambda game: reason(coach.compare(game)),
            [position for position, _ in decisions(solos)],
        )
        report(rules, "tutor, two seats", tutor, decisions(pairs))
        report(rules, "review, solo", review, solos)
        report(rules, "review with chances, two seats", review_with_chances, pairs)
        report(rules, "review with chances, six seats", review_with_chances, random_games(rules, 6))
