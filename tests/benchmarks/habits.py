"""How much of what the weaker computers lose has a habit's name, and how often a trend is false.

python -m tests.benchmarks.habits
"""

import time
from collections import Counter
from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from fiveofakind import RULE_SETS, folders
from fiveofakind.coach.mistakes import mistakes_in
from fiveofakind.coach.review import review
from fiveofakind.coach.standings import standings
from fiveofakind.game.seats import CHARACTERS, Difficulty, computer_seat
from fiveofakind.opponents import players
from fiveofakind.opponents.simulate import simulate
from fiveofakind.practice.days import Day, day_of, save_day, today
from fiveofakind.practice.lesson import lesson
from fiveofakind.statistics.skill import Trend, change
from fiveofakind.storage.store import Store

GAMES = 200
HISTORIES = 2000
LEVELS = (Difficulty.EASY, Difficulty.NORMAL)


def covered(rules, seat, games):
    """The share of the lost points that some habit accounts for."""
    lost = Counter()
    for game in simulate(rules, [seat], games, seed=1):
        for mistake in mistakes_in(game, review(game)[0]):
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


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def report_times(folder):
    rules, store = RULE_SETS["standard"], Store(folder)
    for ago in range(1, 366):
        save_day(store, "Ann", Day(today() - timedelta(ago), (True,) * 8))
    folders.cache_folder = lambda: folder
    players.prepare(rules, [computer_seat(who) for who in CHARACTERS])
    for name, work in {
        "Measuring the opponents": lambda: standings(rules),
        "Choosing a day's problems": lambda: lesson(store, "Ann", rules, Day(today())),
        "Counting what is due": lambda: day_of(store, "Ann", today()),
    }.items():
        print(f"{name:26} {1000 * cpu_seconds(work):6.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        report_times(Path(scratch))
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
