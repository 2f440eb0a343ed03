import os
import random

import pytest

from fiveofakind.storage.errors import Damaged, TooNew
from fiveofakind.storage.renaming import rename
from fiveofakind.storage.repair.recovery import recover
from fiveofakind.storage.repair.salvage import salvage
from fiveofakind.storage.sqlite import schema
from fiveofakind.storage.sqlite.backups import BACKUPS_KEPT
from fiveofakind.storage.sqlite.soundness import is_sound
from tests.storage.support import connected, contents, finished, ids_in, playing, stored_ids

TRIES = 40
DAMAGE = {
    "overwritten": lambda content: b"not a database" * 500,
    "emptied": lambda content: b"",
    "cut short": lambda content: content[:5000],
    "zeroed": lambda content: content[:4096].ljust(len(content), b"\0"),
}


def damage(path, how):
    path.write_bytes(content := how(path.read_bytes()))
    return content


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_record_is_set_aside_and_the_backup_restored(store, how):
    store.save([finished(1), playing(2)])
    store.database.back_up()
    content = damage(store.database.path, DAMAGE[how])
    for use in (store.summaries, store.in_progress, store.database.back_up):
        with pytest.raises(Damaged):
            use()
    recovery = recover(store)
    assert recovery.set_aside.read_bytes() == content
    assert recovery.backup_made is not None
    assert (stored_ids(store), store.in_progress()) == (["g1", "g2"], playing(2))
    assert recover(store) is None


def test_without_a_backup_the_record_starts_afresh(store):
    store.save([finished(1)])
    damage(store.database.path, DAMAGE["overwritten"])
    assert recover(store).backup_made is None
    store.save([finished(2)])
    assert stored_ids(store) == ["g2"]


def test_a_damaged_backup_is_passed_over(store):
    store.save([finished(1)])
    store.database.back_up()
    (good,) = store.database.backups.all()
    good.with_name("99991231-235959-000000-play.sqlite3").write_bytes(b"junk" * 500)
    damage(store.database.path, DAMAGE["overwritten"])
    recover(store)
    assert stored_ids(store) == ["g1"]


def test_what_is_newer_than_the_backup_is_rescued(store):
    store.save([finished(1, "Bob"), playing(2)])
    store.database.back_up()
    store.save([finished(2), finished(3), playing(4)])
    rename(store, "Bob", "Rob")
    with connected(store) as db:
        db.execute("UPDATE games SET record = replace(record, '6', '5') WHERE id = 'g2'")
    with pytest.raises(Damaged, match="checksum"):
        store.game("g2")
    assert recover(store).rescued.games == 3
    assert store.game("g1").seat.name == "Rob"
    assert (store.game("g2"), store.game("g3")) == (playing(2), finished(3))
    assert store.in_progress() == playing(4)


def test_documents_are_rescued_too(store):
    store.save([finished(1), finished(2)])
    store.database.back_up()
    store.documents.put("note", {"n": 1}, person="Ann")
    with connected(store) as db:
        db.execute("UPDATE games SET record = replace(record, '6', '5') WHERE id = 'g2'")
    recover(store)
    assert [document.value for document in store.documents.all()] == [{"n": 1}]


def everything_in(store):
    return store.summaries(), list(store.lines()), store.in_progress(), store.findings.of("Ann")


def test_stray_bytes_are_harmless_or_found_and_mended(store):
    store.save([*(finished(n, "Ann", "earl:easy") for n in range(3)), playing(4)])
    store.database.back_up()
    path, right = store.database.path, everything_in(store)
    sound, chance, found = path.read_bytes(), random.Random(0), 0
    for place in chance.sample([n for n, byte in enumerate(sound) if byte and n >= 100], TRIES):
        path.write_bytes(sound[:place] + chance.randbytes(2) + sound[place + 2 :])
        try:
            everything_in(store)
        except Damaged:
            assert not is_sound(path), place
        found += recover(store) is not None
        assert everything_in(store) == right, place
    assert found > TRIES / 2


def test_games_are_salvaged_from_a_table_that_has_lost_its_key(store):
    store.save([finished(1), finished(2)])
    path = store.database.path
    path.write_bytes(path.read_bytes().replace(b"PRIMARY KEY", b"PRIMARY_KEY"))
    assert list(salvage(path).games) == ["g1", "g2"]


@pytest.mark.parametrize("column", ["started", "rules", "seats", "cards"])
def test_an_unreadable_summary_is_damage(store, column):
    store.save([finished(1)])
    with connected(store) as db:
        db.execute(f"UPDATE games SET {column} = 'junk'")
    with pytest.raises(Damaged):
        store.summaries()


def test_a_few_backups_are_kept_and_only_our_own_are_dropped(store):
    store.save([playing(1)])
    store.database.back_up()
    folder = store.database.backups.folder
    (mine := folder / "my copy for play.sqlite3").touch()
    (stale := folder / "20200101-000000-000000-play.part").touch()
    os.utime(stale, (1e9, 1e9))
    for _ in range(BACKUPS_KEPT + 1):
        store.database.back_up()
    assert [backup.games for backup in store.database.backups.described()] == [1] * BACKUPS_KEPT
    assert (mine.exists(), stale.exists()) == (True, False)


def test_a_newer_record_is_refused_untouched(store, tmp_path):
    store.save([playing(1)])
    with connected(store) as db:
        db.executescript("PRAGMA user_version = 99; ALTER TABLE games RENAME TO matches")
    before = contents(tmp_path)
    for use in (store.summaries, store.clear, lambda: store.save([]), lambda: recover(store)):
        with pytest.raises(TooNew):
            use()
    assert contents(tmp_path) == before


def test_a_migration_comes_after_a_backup(store, monkeypatch):
    store.save([finished(1)])
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE more (n)"))
        assert stored_ids(store) == ["g1"]
    (backup,) = store.database.backups.all()
    assert ids_in(backup) == ["g1"]
    with pytest.raises(TooNew):
        store.summaries()
