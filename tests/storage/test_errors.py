"""A store that is full, read-only or busy: play goes on, and saving catches up."""

import os
import sqlite3
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from fiveofakind import Row
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.session import Session
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.errors import Busy, DiskFull, ReadOnly, StoreError
from fiveofakind.storage.packing import Packed
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import merge
from tests.helpers import new_game
from tests.storage.support import connected, finished, playing, stored_ids

NOBODY = 65534


@contextmanager
def every_connection(pragma):
    connect = sqlite3.connect

    def limited(path, **options):
        db = connect(path, **options)
        with ExitStack() as unless_it_works:  # A damaged file refuses the pragma.
            unless_it_works.callback(db.close)
            if isinstance(path, Path):  # Memory is not the disk.
                db.execute(f"PRAGMA {pragma}")
            unless_it_works.pop_all()
        return db

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", limited)
        yield


def full(_store):
    """SQLite reports a file that may not grow exactly as it does a full disk."""
    return every_connection("max_page_count = 1")


@contextmanager
def read_only(_store):
    connect = sqlite3.connect

    def for_reading(path, **options):
        if isinstance(path, Path) and path.suffix in (".sqlite3", ".part"):
            return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)
        return connect(path, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", for_reading)
        yield


@contextmanager
def busy(store):
    with connected(store) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


@pytest.mark.parametrize(("spell", "kind"), [(full, DiskFull), (read_only, ReadOnly), (busy, Busy)])
def test_play_goes_on_and_saving_catches_up(store, spell, kind):
    store.save([playing(1)])
    notices = []
    saver = Autosave(store, notices.append)
    session = Session(saver, store.in_progress())
    with spell(store):
        session.seat(
            new_game("N" * 9000, id="next"), [session.game]
        )  # More than a page has room for.
        session.roll()
        session.score(Row.CHANCE)
        saver.catch_up()
    assert [type(notice) for notice in notices] == [kind] * 4
    assert (len(store.waiting.changes), store.holds(playing(1))) == (2, True)
    assert Store(store.folder).in_progress() == session.game
    saver.catch_up()
    assert (notices[-1], store.waiting.changes) == (None, [])
    assert (store.game("g1"), store.in_progress()) == (playing(1).abandon(), session.game)


def test_an_import_onto_a_full_disk_stores_nothing(store):
    store.save([finished(0)])
    with full(store), pytest.raises(DiskFull, match="the disk is full"):
        merge(store, [Packed.of(finished(n)) for n in range(1, 9)])
    assert stored_ids(store) == ["g0"]


def test_a_file_in_the_folders_place_is_trouble_not_a_crash(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(StoreError):
        Store(tmp_path / "data" / "inner").save([playing(1)])


def test_a_bug_is_not_taken_for_trouble(store):
    with pytest.raises(sqlite3.OperationalError), store.database.writing() as db:
        db.execute("SELEKT")


@contextmanager
def write_protected(folder):
    """Root ignores permissions, so it steps down meanwhile."""
    user = os.geteuid()
    folder.chmod(0o555)
    try:
        try:
            os.seteuid(user or NOBODY)
        except OSError:
            pytest.skip("root is the only user here")
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@pytest.mark.skipif(os.name == "nt", reason="Windows ignores a folder's read-only flag")
def test_a_read_only_folder_can_be_read_and_is_named():
    with tempfile.TemporaryDirectory() as name:  # Unlike tmp_path, others may reach it.
        folder = Path(name)
        store = Store(folder)
        store.save([playing(1)])
        store.database.path.chmod(0o666)
        with write_protected(folder):
            assert store.in_progress() == playing(1)
            for target in (store, Store(folder / "new")):
                with pytest.raises(ReadOnly):
                    target.save([finished(1)])
            with pytest.raises(ReadOnly):
                store.database.back_up()
            with pytest.raises(BadFile, match="Permission denied"):
                export_games(store, folder / "out.json")
