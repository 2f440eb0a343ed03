"""Signals without Qt, for the model to tell its views."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Signal(Generic[P]):
    """Slots run at once, in the order connected. One that raises skips the rest."""

    def __init__(self) -> None:
        self._slots: list[Callable[P, object]] = []

    def connect(self, slot: Callable[P, object]) -> None:
        self._slots.append(slot)

    def emit(self, *arguments: P.args, **keywords: P.kwargs) -> None:
        for slot in tuple(self._slots):
            slot(*arguments, **keywords)
