import os

import pytest
from hypothesis import settings

from fiveofakind import folders
from fiveofakind.solver import cache
from fiveofakind.storage.store import Store

os.environ["QT_QPA_PLATFORM"] = os.environ.get("FIVEOFAKIND_TEST_PLATFORM", "offscreen")
if windows := os.environ.get("WINDIR"):  # Off the screen, Qt finds no font there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{windows}\Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(folders, "cache_folder", lambda: folder)
        patch.setenv("XDG_CACHE_HOME", str(folder))  # For the programs that tests start.
        yield


@pytest.fixture(scope="session", autouse=True)
def _own_waiting_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("state")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(folders, "waiting_folder", lambda: folder / "fiveofakind-waiting")
        patch.setenv("XDG_STATE_HOME", str(folder))
        yield


@pytest.fixture
def forget_tables(monkeypatch):
    """Call it to be like a new process, with none of the solver's figures in memory."""

    def forget():
        for name, memo in vars(cache).items():
            if isinstance(memo, cache.Memo):
                monkeypatch.setattr(cache, name, cache.Memo())

    return forget


@pytest.fixture
def empty_cache(tmp_path, monkeypatch, forget_tables):
    forget_tables()
    monkeypatch.setattr(folders, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data")
