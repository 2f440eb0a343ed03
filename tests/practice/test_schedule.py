from datetime import date, timedelta

import pytest

from fiveofakind.coach.habits import Habit
from fiveofakind.coach.problem import Problem
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.practice.days import PROBLEMS_A_DAY, day_of, save_day
from fiveofakind.practice.schedule import key_of, note_attempt, notes
from fiveofakind.storage.renaming import rename
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games
from tests.helpers import card, dice

MONDAY = date(2026, 3, 2)
PROBLEM = Problem(card(read_rules({"rolls": 4}), sixes=18, ones=2), dice("51551"), 3)


def attempt(store, day, *, right):
    note_attempt(store, "Ann", PROBLEM, right=right, today=MONDAY + timedelta(day))


def solved(store, person):
    return {key for key, note in notes(store, person).items() if note.solved}


def next_due(store, after):
    (note,) = notes(store, "Ann").values()
    return next((n for n in range(after, 999) if note.is_due(MONDAY + timedelta(n))), None)


def practise(store, day, *answers):
    for right in answers:
        save_day(store, "Ann", day_of(store, "Ann", MONDAY + timedelta(day)).after(right=right))


def test_what_is_missed_returns_soon_and_what_is_known_ever_later(store):
    days = [0]
    for right in (False, True, False, True, True, True, True, True):
        attempt(store, days[-1], right=right)
        days.append(next_due(store, days[-1]))
    assert days == [0, 1, 4, 5, 8, 15, 36, 96, None]


def test_only_a_days_first_attempt_counts_but_any_solves(store):
    attempt(store, 0, right=False)
    assert solved(store, "Ann") == set()
    attempt(store, 0, right=True)
    assert (next_due(store, 0), solved(store, "ANN")) == (1, {key_of(PROBLEM)})
    assert solved(store, "Ben") == set()


def test_an_attempt_under_a_wrong_clock_is_not_put_off_for_years(store):
    attempt(store, 3000, right=False)
    assert next_due(store, 0) == 0


def test_a_key_ignores_how_the_dice_lie_and_nothing_else():
    assert key_of(PROBLEM._replace(dice=dice("11555"))) == key_of(PROBLEM)
    others = [{"rolls_left": 1}, {"dice": dice("11556")}, {"card": card(sixes=18, ones=2)}, {}]
    assert len({key_of(PROBLEM._replace(**other)) for other in others}) == 4


def test_a_day_has_an_end_and_days_in_a_row_are_counted(store):
    assert day_of(store, "Ann", MONDAY)[1:] == ((), 0, False)
    practise(store, 0, True)
    practise(store, 1, True, False)
    days = [day_of(store, "ann", MONDAY + timedelta(n)) for n in (1, 2, 3)]
    assert [(PROBLEMS_A_DAY - day.due, day.days_running) for day in days] == [
        (2, 2),
        (0, 2),
        (0, 0),
    ]
    practise(store, 1, *[True] * PROBLEMS_A_DAY)
    assert day_of(store, "Ann", MONDAY + timedelta(1)).due == 0


def test_progress_survives_a_rename_and_an_export(store, tmp_path):
    note_attempt(store, "Ann", PROBLEM, right=True, today=MONDAY, habit=Habit.STOPS_EARLY)
    practise(store, 0, True, False)
    rename(store, "Ann", "Anna")
    export_games(store, tmp_path / "all.json")
    import_games(other := Store(tmp_path / "other"), tmp_path / "all.json")
    assert list(notes(other, "Anna").values()) == [(PROBLEM, "stops-early", MONDAY, 1, True)]
    assert (day_of(other, "Anna", MONDAY).answers, notes(other, "Ann")) == ((True, False), {})


@pytest.mark.parametrize(
    "fault",
    [
        {"rules": "{"},
        {"rules": "yatzy-in-order", "rolls_left": 1},
        {"rows": {"ones": 7}},
        {"rows": {"two-pairs": 6}},
        {"rows": []},
        {"dice": "1234"},
        {"rolls_left": 4},
        {"extra_bonus": -100},
        {"run": 99},
        {"attempted": "soon"},
        {"habit": "cheats"},
        {"solved": []},
    ],
    ids=str,
)
def test_a_note_that_makes_no_sense_is_passed_over(store, fault):
    attempt(store, 0, right=True)
    (good,) = store.documents.all()
    store.documents.put(good.kind, good.value | fault, person="Ann", key="other")
    assert list(notes(store, "Ann")) == [key_of(PROBLEM)]


@pytest.mark.parametrize("answers", [None, 7, "yes", {}])
def test_a_day_that_makes_no_sense_has_no_answers(store, answers):
    store.documents.put("practice-day", {"answers": answers}, person="Ann", key=str(MONDAY))
    assert day_of(store, "Ann", MONDAY).due == PROBLEMS_A_DAY
