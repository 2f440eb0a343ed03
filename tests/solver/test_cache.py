from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event
from unittest.mock import Mock

import pytest

from fiveofakind import RULE_SETS, Row
from fiveofakind.game.scoring import Run, Scoring
from fiveofakind.solver import cache
from fiveofakind.solver.cache import load_table, solve_afresh

EXPECTED = pytest.approx(210.9294, abs=0.001)


class Stop(Exception):
    pass


def stop(_fraction):
    raise Stop


@pytest.fixture
def unseen_rules(forget_tables):
    """The quickest rules to solve, as a new process would meet them: nothing is in memory."""
    return lambda **changes: forget_tables() or replace(RULE_SETS["1990"], **changes)


def solves(rules):
    fractions = []
    load_table(rules, fractions.append)
    return bool(fractions)


@pytest.fixture(autouse=True)
def folder(empty_cache):
    return empty_cache


def test_a_table_is_solved_once_and_then_read(unseen_rules):
    rules = unseen_rules()
    assert solves(rules)
    solved = load_table(rules)
    assert not solves(unseen_rules())
    assert load_table(rules).values.tolist() == solved.values.tolist()


def test_a_loaded_table_stays_in_memory(unseen_rules):
    rules = unseen_rules()
    assert load_table(rules) is load_table(rules)


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda content: content[:4],
        lambda content: content[:-1],
        lambda content: content + bytes(4),
        lambda content: bytes(len(content)),
        lambda content: content[:999] + bytes([content[999] ^ 1]) + content[1000:],
    ],
    ids=["empty", "header only", "cut short", "too long", "zeroed", "one bit"],
)
def test_a_damaged_cache_is_mended(unseen_rules, folder, damage):
    load_table(unseen_rules())
    (file,) = folder.iterdir()
    content = file.read_bytes()
    file.write_bytes(damage(content))
    assert load_table(unseen_rules()).expected == EXPECTED
    assert file.read_bytes() == content


def test_an_older_format_is_solved_again(unseen_rules, monkeypatch):
    load_table(unseen_rules())
    monkeypatch.setattr(cache, "FORMAT", cache.FORMAT + 1)
    assert solves(unseen_rules())


def test_changed_rules_are_solved_again(unseen_rules):
    before = load_table(unseen_rules())
    scoring = {**before.rules.scoring, Row.LARGE_STRAIGHT: Scoring(Run(5), 60)}
    assert load_table(unseen_rules(scoring=scoring)).expected > before.expected


def test_an_unwritable_folder_is_no_error(unseen_rules, folder):
    folder.write_text("a file stands where the folder should be")
    assert load_table(unseen_rules()).expected == EXPECTED
    assert solve_afresh(unseen_rules()).expected == EXPECTED


def test_solving_afresh_ignores_the_cache_and_fills_it(unseen_rules):
    rules = unseen_rules()
    assert solve_afresh(rules).expected == EXPECTED
    assert not solves(unseen_rules())
    with pytest.raises(Stop):
        solve_afresh(rules, stop)


def test_stopped_work_leaves_nothing_behind(unseen_rules, folder):
    rules = unseen_rules()
    with pytest.raises(Stop):
        load_table(rules, stop)
    assert not folder.exists()
    assert load_table(rules).expected == EXPECTED


def test_a_second_thread_shares_the_work_and_can_give_up_waiting(unseen_rules, monkeypatch):
    rules, started, go_on = unseen_rules(), Event(), Event()
    solve = Mock(wraps=cache.solve)
    monkeypatch.setattr(cache, "solve", solve)

    def pause(_fraction):
        started.set()
        go_on.wait()

    with ThreadPoolExecutor() as threads:
        try:
            first = threads.submit(load_table, rules, pause)
            started.wait()
            second = threads.submit(load_table, rules)
            with pytest.raises(Stop):
                load_table(rules, stop)
        finally:
            go_on.set()
    assert first.result() is second.result()
    solve.assert_called_once()
