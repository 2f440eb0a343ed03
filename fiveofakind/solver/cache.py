"""Figures that take long to compute, kept in memory and in the cache folder."""

import logging
import os
import zlib
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

import numpy as np

from fiveofakind import folders
from fiveofakind.files import replacing
from fiveofakind.formats.named_rules import fingerprint
from fiveofakind.formats.rulesfile import rules_text
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress, quietly
from fiveofakind.solver.arrays import Floats
from fiveofakind.solver.bonus import solve_bonus_chances
from fiveofakind.solver.solve import solve
from fiveofakind.solver.table import ValueTable

FORMAT = 2
"""Raise this whenever the numbering of states or the meaning of a cached figure changes."""

SIZE_LIMIT = 100 * 2**20
"""Bytes in the cache folder. Every file for the largest rules takes about a quarter of it."""

_NUMBER = np.dtype("<f4")
_CHECKSUM_BYTES = 4
_LOCK_TIMEOUT_SECONDS = 0.05

log = logging.getLogger(__name__)

T = TypeVar("T")


class CacheFile:
    """An array on disk. Its checksum also covers all that it was computed from."""

    def __init__(self, rules: RuleSet, name: str, *inputs: object) -> None:
        label = rules.id or f"house-{fingerprint(rules)}"
        self.path = folders.cache_folder() / f"{label}-{name}.bin"
        self._inputs = repr((FORMAT, rules_text(rules), inputs)).encode()

    def load(self, compute: Callable[[], Floats]) -> Floats:
        """What the file holds, or if it is missing, damaged or outdated, what is computed."""
        with suppress(OSError):
            os.utime(self.path)  # Its date says when it was last used.
        with suppress(OSError):
            content = memoryview(self.path.read_bytes())
            checksum, numbers = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
            if checksum == self._checksum(numbers):
                return np.frombuffer(numbers, _NUMBER)
        return self.save(compute())

    def save(self, values: Floats) -> Floats:
        """Store the values if the folder allows it, and return them as they would be read."""
        values = np.ascontiguousarray(values, _NUMBER)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.path) as file:
                file.write(self._checksum(values.data))
                file.write(values.data)
            _make_room(self.path)
        except OSError as error:  # It is worked out again next time.
            log.info("The solver's table could not be cached: %s", error)
        return values

    def _checksum(self, numbers: memoryview) -> bytes:
        return zlib.crc32(numbers, zlib.crc32(self._inputs)).to_bytes(_CHECKSUM_BYTES)


def _make_room(newest: Path) -> None:
    """Drop the files that were least recently used, and drafts that a kill left, to the limit."""
    files = {}
    for path in newest.parent.iterdir():
        if path.suffix in (".bin", ".part"):
            with suppress(OSError):  # Another process may be doing the same.
                files[path] = path.stat()
    excess = sum(stat.st_size for stat in files.values()) - SIZE_LIMIT
    for path in sorted(files.keys() - {newest}, key=lambda path: files[path].st_mtime_ns):
        if excess > 0:
            with suppress(OSError):
                path.unlink()
                excess -= files[path].st_size


class _Work(Generic[T]):
    """One result in the making: who holds the lock computes it, and says how far it has come."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.fraction = 0.0
        self.result: T | None = None


class Memo(Generic[T]):
    """Results that are computed once, however many threads ask. The least recently used go."""

    def __init__(self, size: int = 6) -> None:
        self._size = size
        self._lock = Lock()
        self._ready: OrderedDict[Hashable, T] = OrderedDict()
        self._work: WeakValueDictionary[Hashable, _Work[T]] = WeakValueDictionary()

    def get(self, key: Hashable, compute: Callable[[Progress], T], progress: Progress) -> T:
        with self._lock:
            if key in self._ready:
                self._ready.move_to_end(key)
                return self._ready[key]
            work = self._work.setdefault(key, _Work[T]())

        def report(fraction: float) -> None:
            work.fraction = fraction
            progress(fraction)

        # Whoever waits still hears of progress, which is also their way to give up.
        while not work.lock.acquire(timeout=_LOCK_TIMEOUT_SECONDS):
            progress(work.fraction)
        try:
            if work.result is None:
                work.result = compute(report)
            with self._lock:
                self._ready[key] = work.result
                if len(self._ready) > self._size:
                    self._ready.popitem(last=False)
            return work.result
        finally:
            work.lock.release()


_tables = Memo[ValueTable]()
_bonus_chances = Memo[Floats](2)
_expected = Memo[float](256)


def _table_file(rules: RuleSet) -> CacheFile:
    return CacheFile(rules, "points")


def load_table(rules: RuleSet, progress: Progress = quietly) -> ValueTable:
    """The table from memory, else from the cache folder, else from the solver."""

    def load(report: Progress) -> ValueTable:
        values = _table_file(rules).load(lambda: solve(rules, report))
        return ValueTable(rules, values)

    return _tables.get(rules, load, progress)


def expected_total(rules: RuleSet, progress: Progress = quietly) -> float:
    """What perfect play expects from an empty card.

    For rules that may never be played: unless their table is cached, only the total is kept.
    """

    def work_out(report: Progress) -> float:
        if rules.id or os.access(_table_file(rules).path, os.R_OK):
            return load_table(rules, report).expected
        return ValueTable(rules, solve(rules, progress=report)).expected

    # The text is a far smaller key than rules that have scored every roll.
    return _expected.get(rules_text(rules), work_out, progress)


def solve_afresh(rules: RuleSet, progress: Progress = quietly) -> ValueTable:
    """Compute the table whatever is cached, then cache it."""
    return ValueTable(rules, _table_file(rules).save(solve(rules, progress=progress)))


def load_bonus_chances(rules: RuleSet, progress: Progress = quietly) -> Floats:
    """By state, the chance that perfect play earns an upper bonus that is still to be had."""

    def load(report: Progress) -> Floats:
        table = load_table(rules)
        file = CacheFile(rules, "bonus", "ties as in a plan")
        return file.load(lambda: solve_bonus_chances(table, report))

    return _bonus_chances.get(rules, load, progress)
