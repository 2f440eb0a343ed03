from collections import Counter
from datetime import date, timedelta

import pytest

from fiveofakind.coach.advice import advise
from fiveofakind.coach.habits import Habit, habit_of
from fiveofakind.coach.problem import Problem
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.practice.days import PROBLEMS_A_DAY, day_of
from fiveofakind.practice.exercise import Source, save_answer
from fiveofakind.practice.lesson import lesson
from fiveofakind.practice.schedule import key_of
from fiveofakind.solver.cache import load_table
from tests.coach import habitual
from tests.helpers import STANDARD

MONDAY = date(2026, 3, 2)
ODD_RULES = {"base": "yacht", "rolls": 2, "rows": {"chance": None, "small-straight": None}}


def set_for(store, day=0, rules=STANDARD):
    return lesson(store, "Ann", rules, day_of(store, "Ann", MONDAY + timedelta(day)))


def answer(store, exercise, *, right, day=0):
    choice = advise(*exercise.problem)[0 if right else -1].choice
    after = day_of(store, "Ann", MONDAY + timedelta(day)).after(right=right)
    save_answer(store, "Ann", exercise, choice, after)


def keys(exercises):
    return {key_of(exercise.problem) for exercise in exercises}


@pytest.mark.parametrize("rules", ["standard", "1990", "yatzy-in-order", ODD_RULES], ids=str)
def test_a_newcomer_gets_a_full_day_of_problems_with_one_clear_answer(store, rules):
    rules = read_rules(rules)
    exercises = set_for(store, rules=rules)
    assert len(keys(exercises)) == PROBLEMS_A_DAY
    for exercise in exercises:
        best, second, *_ = advise(*exercise.problem)
        assert (exercise.best, exercise.problem.card.rules) == (best.choice, rules)
        assert best.expected - second.expected > load_table(rules).expected / 400
        assert habit_of(exercise.problem, exercise.tempting, best.choice) is exercise.habit
        assert Problem.of(exercise.problem.as_game("Ann")) == exercise.problem


@pytest.mark.parametrize("habit", [Habit.ROLLS_ON, Habit.SPENDS_CHANCE])
def test_own_mistakes_come_with_fresh_positions_of_their_habit(store, habit):
    games = habitual.history(*[getattr(habitual, habit.name.lower())] * 6)
    store.save(games)
    faced = {Problem.of(before) for game in games for before, _ in game.history()}
    exercises = set_for(store)
    counts = Counter(each.source for each in exercises if each.habit is habit)
    assert counts[Source.OWN_GAME] >= 2 <= counts[Source.FRESH]
    assert all((each.problem in faced) == (each.source is Source.OWN_GAME) for each in exercises)


def test_an_answered_problem_is_not_set_again_that_day_and_more_follow(store):
    store.save(habitual.history(habitual.stops_early))
    first = set_for(store)
    assert set_for(store) == first
    for exercise in first[:5]:
        answer(store, exercise, right=False)
    rest = set_for(store)
    assert (len(rest), keys(rest) & keys(first[:5])) == (3, set())
    for exercise in rest:
        answer(store, exercise, right=True)
    more = set_for(store)
    assert (len(more), keys(more) & keys(first[:5] + rest)) == (8, set())


def test_what_was_missed_comes_back_the_next_day_and_nothing_else(store):
    monday = set_for(store)
    for place, exercise in enumerate(monday):
        answer(store, exercise, right=place > 2)
    tuesday = set_for(store, 1)
    repeats = [each for each in tuesday if each.source is Source.REPEAT]
    assert keys(tuesday) & keys(monday) == keys(repeats) == keys(monday[:3])
