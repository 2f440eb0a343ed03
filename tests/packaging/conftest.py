import sys
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def script(monkeypatch):
    """``script("freeze.trim")`` imports run.py or one in packaging/, which is not a package."""
    monkeypatch.setattr(sys, "path", [str(ROOT / "packaging"), str(ROOT), *sys.path])
    return import_module
