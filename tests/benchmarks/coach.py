"""How much CPU time hints, the tutor and reviews take, once their tables are loaded.

python -m tests.benchmarks.coach
"""

import time
from statistics import median

from fiveofakind import RULE_SETS, Hold, Roll
from fiveofakind.coach import advice as coach
from fiveofakind.coach.review import review
from fiveofakind.game.moves import Keep
from tests.helpers import new_game, play_randomly

GAMES = 10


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


if __name__ == "__main__":
    print(f"{'rules':41} median ms slowest ms")
    for rules in RULE_SETS.values():
        coach.prepare(rules)
        solos, pairs = random_games(rules, 1), random_games(rules, 2)
        report(rules, "hint", coach.compare, [position for position, _ in decisions(solos)])
        report(rules, "tutor, two seats", tutor, decisions(pairs))
        report(rules, "review, solo", review, solos)
        report(rules, "review with chances, two seats", review_with_chances, pairs)
        report(rules, "review with chances, six seats", review_with_chances, random_games(rules, 6))
