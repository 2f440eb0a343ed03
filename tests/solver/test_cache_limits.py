"""However many rule sets are tried, neither the cache folder nor the memory fills up."""

import gc
import os
import weakref
from dataclasses import replace

from fiveofakind import RULE_SETS
from fiveofakind.progress import quietly
from fiveofakind.solver import cache
from fiveofakind.solver.cache import CacheFile, Memo, expected_total, load_table


def quick_rules(number):
    return replace(RULE_SETS["yatzy-in-order"], upper_bonus=number)


def file_of(number):
    return CacheFile(quick_rules(number), "points").path


def test_the_folder_drops_what_was_least_recently_used(empty_cache, forget_tables, monkeypatch):
    for number in (1, 2, 3):
        load_table(quick_rules(number))
        os.utime(file_of(number), (number, number))
    (foreign := empty_cache / "notes.txt").write_text("not ours")
    monkeypatch.setattr(cache, "SIZE_LIMIT", 3 * file_of(1).stat().st_size)
    forget_tables()
    load_table(quick_rules(1))
    load_table(quick_rules(4))
    assert set(empty_cache.iterdir()) == {*map(file_of, (1, 3, 4)), foreign}


def test_a_total_alone_leaves_no_table_behind(empty_cache):
    total = expected_total(quick_rules(7))
    assert not empty_cache.exists()
    assert total == load_table(quick_rules(7)).expected


def test_a_memo_forgets_what_was_least_recently_asked_for():
    memo, computed = Memo(2), []
    for key in "abacab":
        memo.get(key, lambda _, key=key: computed.append(key) or key, quietly)
    assert computed == list("abcb")


def test_old_tables_leave_the_memory(empty_cache):
    first = load_table(quick_rules(1))
    held = [weakref.ref(first), weakref.ref(first.space)]
    del first
    for number in range(2, 10):
        load_table(quick_rules(number))
    gc.collect()
    assert [reference() for reference in held] == [None, None]
