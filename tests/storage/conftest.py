import pytest

from fiveofakind.storage.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data")
