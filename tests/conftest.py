import os

import pytest
from hypothesis import settings

from fiveofakind import folders
from fiveofakind.storage.store import Store

os.environ["QT_QPA_PLATFORM"] = os.environ.get("FIVEOFAKIND_TEST_PLATFORM", "offscreen")
if windows := os.environ.get("WINDIR"):  # Off the screen, Qt finds no font there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{windows}\Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(folders, "cache_folder", lambda: cache)
        patch.setenv("XDG_CACHE_HOME", str(cache))  # For the programs that tests start.
        yield


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data")
