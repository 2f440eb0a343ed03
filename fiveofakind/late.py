"""Imports that wait for their first use, because they would slow down the start."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType


def late_modules(*modules: str) -> Callable[[str], ModuleType]:
    """A module's ``__getattr__`` that serves these modules, each by the last part of its name.

    That module imports them under ``TYPE_CHECKING`` too, for mypy and PyInstaller to see.
    """
    by_name = {module.rpartition(".")[2]: module for module in modules}

    def load(name: str) -> ModuleType:
        if name not in by_name:
            raise AttributeError(name)
        return import_module(by_name[name])

    return load
