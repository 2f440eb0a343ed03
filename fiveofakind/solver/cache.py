"""Figures that take long to compute, kept in memory and in the cache folder."""

import zlib
from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock
from typing import Generic, TypeVar

import numpy as np

from fiveofakind import folders
from fiveofakind.files import replacing
from fiveofakind.formats.rulesfile import rules_text
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress, quietly
from fiveofakind.solver.arrays import Floats
from fiveofakind.solver.solve import solve, solve_bonus_chances
from fiveofakind.solver.table import FOR_POINTS, Taste, ValueTable

FORMAT = 2
"""Raise this whenever the numbering of states or the meaning of a cached figure changes."""

_NUMBER = np.dtype("<f4")
_CHECKSUM_BYTES = 4
_PATIENCE_SECONDS = 0.05

T = TypeVar("T")


class CacheFile:
    """An array on disk. Its checksum also covers all that it was computed from."""

    def __init__(self, rules: RuleSet, name: str, *inputs: object) -> None:
        text = rules_text(rules)
        label = rules.id or f"house-{zlib.crc32(text.encode()):08x}"
        self.path = folders.cache_folder() / f"{label}-{name}.bin"
        self._inputs = repr((FORMAT, text, inputs)).encode()

    def load(self, compute: Callable[[], Floats]) -> Floats:
        """What the file holds, or if it is missing, damaged or outdated, what is computed."""
        with suppress(OSError):
            content = memoryview(self.path.read_bytes())
            checksum, numbers = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
            if checksum == self._checksum(numbers):
                return np.frombuffer(numbers, _NUMBER)
        return self.save(compute())

    def save(self, values: Floats) -> Floats:
        """Store the values if the folder allows it, and return them as they would be read."""
        values = np.ascontiguousarray(values, _NUMBER)
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as file:
                file.write(self._checksum(values.data))
                file.write(values.data)
        return values

    def _checksum(self, numbers: memoryview) -> bytes:
        return zlib.crc32(numbers, zlib.crc32(self._inputs)).to_bytes(_CHECKSUM_BYTES)


class _Work:
    """One result in the making: who holds the lock computes it, and says how far it has come."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.fraction = 0.0


class Memo(Generic[T]):
    """Results that are computed once, however many threads ask for them."""

    def __init__(self) -> None:
        self._ready: dict[Hashable, T] = {}
        self._work: dict[Hashable, _Work] = {}

    def get(self, key: Hashable, compute: Callable[[Progress], T], progress: Progress) -> T:
        if key in self._ready:
            return self._ready[key]
        work = self._work.setdefault(key, _Work())

        def report(fraction: float) -> None:
            work.fraction = fraction
            progress(fraction)

        # Whoever waits still hears of progress, which is also their way to give up.
        while not work.lock.acquire(timeout=_PATIENCE_SECONDS):
            progress(work.fraction)
        try:
            if key not in self._ready:
                self._ready[key] = compute(report)
            return self._ready[key]
        finally:
            work.lock.release()


_tables = Memo[ValueTable]()
_bonus_chances = Memo[Floats]()


def _table_file(rules: RuleSet, taste: Taste) -> CacheFile:
    return CacheFile(rules, taste.name, taste)


def load_table(
    rules: RuleSet, progress: Progress = quietly, taste: Taste = FOR_POINTS
) -> ValueTable:
    """The table from memory, else from the cache folder, else from the solver."""

    def load(report: Progress) -> ValueTable:
        values = _table_file(rules, taste).load(lambda: solve(rules, taste, report))
        return ValueTable(rules, values, taste)

    return _tables.get((rules, taste), load, progress)


def solve_afresh(rules: RuleSet, progress: Progress = quietly) -> ValueTable:
    """Compute the table whatever is cached, then cache it."""
    return ValueTable(rules, _table_file(rules, FOR_POINTS).save(solve(rules, progress=progress)))


def load_bonus_chances(rules: RuleSet, progress: Progress = quietly) -> Floats:
    """By state, the chance that perfect play earns an upper bonus that is still to be had."""

    def load(report: Progress) -> Floats:
        table = load_table(rules)
        return CacheFile(rules, "bonus").load(lambda: solve_bonus_chances(table, report))

    return _bonus_chances.get(rules, load, progress)
