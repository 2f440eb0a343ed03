"""How much of what the weaker computers lose has a habit's name, and how often a trend is false.

python -m tests.benchmarks.habits
"""

from collections import Counter
from random import Random

from fiveofakind import RULE_SETS
from fiveofakind.coach.mistakes import mistakes_in
from fiveofakind.coach.review import review
from fiveofakind.game.seats import CHARACTERS, Difficulty, computer_seat
from fiveofakind.opponents.simulate import simulate
from fiveofakind.statistics.skill import Trend, change

GAMES = 200
HISTORIES = 2000
LEVELS = (Difficulty.EASY, Difficulty.NORMAL)


def covered(rules, seat, games):
    """The share of the lost points that some habit accounts for."""
    lost = Counter()
    for game in simulate(rules, [seat], games, seed=1):
        for mistake in mistakes_in(game, 0, review(game)[0]):
            lost[mistake.habit is not None] += mistake.decision.lost
    return lost[True] / lost.total() if lost else 1


def losses(level, games):
    seat = computer_seat(CHARACTERS[0], level)
    return [review(game)[0].lost for game in simulate(RULE_SETS["standard"], [seat], games, 2)]


def told_of_a_trend(earlier, later, length, histories):
    """Among histories drawn half from the earlier losses and half from the later."""
    random, half = Random(length), length // 2
    drawn = (
        random.choices(earlier, k=half) + random.choices(later, k=half) for _ in range(histories)
    )
    return sum(change(history).trend is not Trend.UNCLEAR for history in drawn) / histories


if __name__ == "__main__":
    seats = [computer_seat(who, level) for level in LEVELS for who in CHARACTERS]
    print(f"{'':15}", *(f"{seat.name} {seat.difficulty}".rjust(12) for seat in seats))
    for name, rules in RULE_SETS.items():
        print(f"{name:15}", *(f"{covered(rules, seat, GAMES):12.1%}" for seat in seats))
    easy, normal, hard = (losses(level, 1000) for level in Difficulty)
    lengths = (8, 20, 40, 100)
    print(f"\n{'Games':15}", *(f"{length:7}" for length in lengths))
    for name, *pools in (
        ("steady, easy", easy, easy),
        ("steady, normal", normal, normal),
        ("steady, hard", hard, hard),
        ("easy to normal", easy, normal),
    ):
        print(f"{name:15}", *(f"{told_of_a_trend(*pools, n, HISTORIES):7.1%}" for n in lengths))
