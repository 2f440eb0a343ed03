"""The player never loses a game, or gets a short answer, without being told."""

import json
import os
import shutil
import sqlite3
import tempfile
from functools import partial
from pathlib import Path

import pytest

from fiveofakind import Roll
from fiveofakind.formats.gamefile import read_games
from fiveofakind.game.rematch import restart
from fiveofakind.statistics.summary import summarize
from fiveofakind.storage.errors import Damaged, Missing, NotMended, ReadOnly
from fiveofakind.storage.packing import Packed
from fiveofakind.storage.renaming import rename
from fiveofakind.storage.repair.absorbing import Rescued
from fiveofakind.storage.repair.recovery import Recovery, catch_up_with_backups, recover
from fiveofakind.storage.repair.unplayable import set_apart_unplayable
from fiveofakind.storage.sqlite.backups import BACKUPS_KEPT
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import merge
from tests.benchmarks import faults
from tests.helpers import dice, new_game
from tests.storage.support import (
    INPUTS,
    SAMPLES,
    connected,
    contents,
    finished,
    playing,
    put_in_place,
    removed_games,
    restore_sample,
    spoil,
    store_line,
    stored_ids,
)
from tests.storage.test_errors import full, write_protected

OLD_GAMES = list(read_games(SAMPLES / "games-1.json"))


def backed_up(store, *games):
    store.save(games)
    store.database.back_up()
    return store.database.backups.all()[0]


def test_a_deleted_record_is_never_replaced_by_an_empty_one(store, tmp_path):
    backed_up(store, finished(1), finished(2))
    store.database.path.unlink()
    elsewhere = Store(shutil.copytree(tmp_path / "data", tmp_path / "never opened"))
    for use in (elsewhere.summaries, elsewhere.database.back_up, lambda: elsewhere.save([])):
        with pytest.raises(Missing):
            use()
    assert recover(elsewhere).set_aside is None
    assert stored_ids(elsewhere) == ["g1", "g2"]


def test_no_backup_is_pruned_while_it_holds_a_lost_game(store):
    older = backed_up(store, finished(1))
    fuller = backed_up(store, finished(2), finished(3))
    shutil.copyfile(older, store.database.path)
    for number in range(BACKUPS_KEPT + 1):
        backed_up(store, playing(9, turns=number))
    assert (older.exists(), fuller.exists()) == (False, True)
    assert recover(store) == Recovery(Rescued(2))
    backed_up(store)
    assert (stored_ids(store), fuller.exists()) == (["g1", "g2", "g3", "g9"], False)


def test_an_older_copy_in_the_records_place_gets_the_later_documents_too(store):
    older = backed_up(store, finished(1))
    store.documents.put("note", {"n": 1})
    backed_up(store, finished(2))
    shutil.copyfile(older, store.database.path)
    recover(store)
    assert [document.value for document in store.documents.all()] == [{"n": 1}]


@pytest.mark.parametrize("deleted_again", [False, True])
def test_an_older_copy_does_not_destroy_a_game_that_has_come_back_since(store, deleted_again):
    store.save([finished(1)])
    store.delete("g1")
    store.destroy_removed(game.number for game in store.removed_games())
    older = backed_up(store)
    store.save([finished(1)])
    if deleted_again:
        store.delete("g1")
    backed_up(store, finished(2))
    shutil.copyfile(older, store.database.path)
    recover(store)
    assert stored_ids(store) == (["g2"] if deleted_again else ["g1", "g2"])
    assert removed_games(store) == ([finished(1)] if deleted_again else [])


def test_what_was_deleted_on_purpose_is_no_loss_and_stays_deleted(store):
    backed_up(store, finished(1), finished(2), new_game(id="unrolled"))
    store.delete("g1")
    store.clear()
    backed_up(store, new_game(id="unrolled").abandon(), finished(3))
    store.database.check()
    store.database.path.unlink()
    recover(store)
    assert stored_ids(store) == ["g3"]


def test_a_game_that_was_replaced_before_its_first_roll_stays_away(store):
    backed_up(store, unrolled := new_game())
    store.save([unrolled.abandon(), playing(1)])
    faults.first_page_zeroed(store.database.path, None)
    recover(store)
    store.database.check()
    assert (stored_ids(store), store.in_progress()) == (["g1"], playing(1))


def test_a_backup_from_the_future_is_not_the_latest(store):
    first = backed_up(store, finished(1), playing(2))
    first = first.rename(first.with_name(f"2030{first.name[4:]}"))
    os.utime(first, (1.9e9, 1.9e9))
    rename(store, "Ann", "Anna")
    backed_up(store, finished(2, "Anna").revised(), finished(3, "Anna"))
    store.database.path.write_bytes(b"")
    recover(store)
    assert [store.game(f"g{n}") for n in (1, 2, 3)] == [
        finished(1, "Anna").revised(),
        finished(2, "Anna").revised(),
        finished(3, "Anna"),
    ]


def test_without_its_first_page_the_record_still_gives_up_everything(store):
    store.save([*map(finished, range(9)), playing(11), playing(10)])
    store.documents.put("note", {"n": 1}, person="Ann")
    before = list(store.lines()), store.documents.all(), store.in_progress()
    faults.first_page_zeroed(store.database.path, None)
    assert recover(store).rescued.games == 11
    assert (list(store.lines()), store.documents.all(), store.in_progress()) == before


def test_the_game_on_the_table_is_the_same_after_a_repair(store):
    backed_up(store, finished(0), playing(1), playing(2))
    store.save([playing(1)])
    with connected(store) as db:
        db.execute("UPDATE games SET checksum = 0 WHERE id = 'g0'")
    recover(store)
    assert store.in_progress() == playing(1)


@pytest.mark.parametrize("bit", range(32))
def test_a_version_that_no_release_could_have_is_damage(store, bit):
    store.save([finished(1)])
    content = bytearray(store.database.path.read_bytes())
    content[63 - bit // 8] ^= 1 << bit % 8
    store.database.path.write_bytes(content)
    with pytest.raises(Damaged):
        store.summaries()
    recover(store)
    assert stored_ids(store) == ["g1"]


def test_a_header_that_forbids_writing_is_damage(store):
    store.save([finished(1)])
    with store.database.path.open("r+b") as file:
        file.seek(18)
        file.write(b"\3")
    with pytest.raises(Damaged):
        store.save([finished(2)])
    recover(store)
    store.save([finished(2)])
    assert stored_ids(store) == ["g1", "g2"]


def test_a_repair_on_a_full_disk_leaves_nothing_and_names_both_causes(store, tmp_path):
    store.save([finished(n) for n in range(9)])
    faults.first_page_zeroed(store.database.path, None)
    before = contents(tmp_path)
    for _ in range(2):
        with full(store), pytest.raises(NotMended, match=r"is damaged.*disk is full"):
            recover(store)
    assert contents(tmp_path) == before


def test_the_trial_of_faults(tmp_path):
    cases = faults.KINDS[::4] + [(("record", faults.flipped),)] * 30
    outcomes = {outcome for outcome, *_ in faults.run(cases, tmp_path)}
    assert outcomes >= {faults.WHOLE, faults.MENDED, faults.TOLD}


@pytest.mark.parametrize("version", [1, 2])
def test_a_game_that_cannot_be_replayed_is_set_apart(store, tmp_path, version):
    restore_sample(store, "record-1.sql")
    if version == 2:
        store.renew_summaries()
    line = spoil(store, "open-game")
    assert (store.in_progress(), store.game("open-game")) == (None, None)
    assert export_games(store, tmp_path / "out.json").games == 5
    assert list(read_games(tmp_path / "out.json")) == [g for g in OLD_GAMES if not g.in_progress]
    file, count = set_apart_unplayable(store)
    assert (count, json.loads(file.read_bytes())["games"]) == (1, [json.loads(line)])
    assert (set_apart_unplayable(store), store.unfinished(), recover(store)) == (None, [], None)


@pytest.mark.parametrize("seed", [10**400 - 1, 1 - 10**400], ids=["highest", "lowest"])
def test_a_restart_never_makes_a_seed_that_cannot_be_read(store, seed):
    game = new_game(seed=seed)
    again = game.new(restart(game.setup))
    store.save([again])
    assert store.in_progress() == again
    assert again.setup.seed != seed


def test_of_the_first_releases_backups_none_is_trusted_to_be_the_latest(store):
    folder = store.database.path.with_name("backups")
    folder.mkdir(parents=True)
    for year, gone in ((2030, "id != 'open-game'"), (2026, "id = 'open-game'")):
        restore_sample(store, "record-1.sql")
        with connected(store) as db:
            db.execute(f"DELETE FROM games WHERE {gone}")
        store.database.path.rename(folder / f"{year}0101-000000-000000-play.sqlite3")
    recover(store)
    assert store.summaries() == list(map(summarize, OLD_GAMES))
    assert len(store.database.backups.all()) == 2


def test_a_game_deleted_under_the_first_release_goes_from_its_backup_to_removed_games(store):
    restore_sample(store, "record-1.sql")
    (folder := store.database.path.with_name("backups")).mkdir()
    shutil.copy(store.database.path, folder / "20260101-000000-000000-play.sqlite3")
    with connected(store) as db:
        db.execute("DELETE FROM games WHERE id = 'open-game'")
    assert catch_up_with_backups(store) is None
    assert (len(stored_ids(store)), removed_games(store)) == (5, OLD_GAMES[-1:])


def test_an_upgrade_finds_the_ending_that_only_a_backup_of_1_1_still_has(store):
    restore_sample(store, "record-2.sql")
    (folder := store.database.path.with_name("backups")).mkdir()
    for name, target in (
        ("copy-finished", folder / "20260101-000000-000000-play.sqlite3"),
        ("copy-taken-back", None),
    ):
        with connected(store) as db:
            db.execute("DELETE FROM games WHERE id = 'evening'")
        store_line(store, json.loads((INPUTS / f"{name}.json").read_bytes())["games"][0])
        if target:
            shutil.copy(store.database.path, target)
    assert catch_up_with_backups(store).rescued.games == 1
    assert (store.game("evening").finished, len(removed_games(store))) == (True, 1)


def test_a_repair_needs_no_sqlite_that_can_serialize(store, monkeypatch):
    class Plainer(sqlite3.Connection):
        serialize = deserialize = None

    backed_up(store, finished(1))
    store.save([finished(2)])
    faults.first_page_zeroed(store.database.path, None)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Plainer))
    recover(store)
    assert stored_ids(store) == ["g1", "g2"]


@pytest.mark.skipif(os.name == "nt", reason="Windows ignores a folder's read-only flag")
def test_the_first_releases_record_is_read_in_a_read_only_folder():
    with tempfile.TemporaryDirectory() as name:  # Unlike tmp_path, others may reach it.
        store = Store(Path(name))
        restore_sample(store, "record-1.sql")
        before = contents(Path(name))
        with write_protected(Path(name)):
            store.database.check()
            assert store.summaries() == list(map(summarize, OLD_GAMES))
            assert (len(stored_ids(store)), store.in_progress().setup.id) == (6, "open-game")
            with pytest.raises(ReadOnly):
                store.save([finished(1)])
        assert contents(Path(name)) == before
        store.save([finished(1)])
        assert len(store.summaries()) == 7


def test_a_save_waits_for_the_disk_itself(store):
    with store.database.writing() as db:
        found = [db.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")]
    assert found == [(3,), (1,)]


def test_a_move_takes_as_many_steps_in_a_large_record_as_in_a_small_one(store, monkeypatch):
    steps, connect = [], sqlite3.connect

    def counting(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    def steps_of_a_move():
        put_in_place(store, game := playing(1))
        store.save([game])
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            assert store.holds(game)
            store.save_changes([(game.play(Roll(dice("12345"))), game)])
        return len(steps)

    others = [Packed.of(finished(2)), Packed.of(playing(3))]
    merge(store, others)
    few = steps_of_a_move()
    merge(store, [game._replace(id=f"{game.id}-{n}") for game in others for n in range(300)])
    assert steps_of_a_move() == few > 0
