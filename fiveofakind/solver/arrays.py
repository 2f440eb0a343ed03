"""Names for the arrays that the strategy passes around.

Work is done on a batch of states at once, and the batch is always the last axis. Moving one
hold's figures for the whole batch is then a single block copy.
"""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]
Comparable = NDArray[Any]
"""Floats, or the integers that stand in for them when the winner's place is wanted too."""

_PLAN_BATCH = 64
"""States to plan at once. More would only wait for fresh memory."""

_CACHE_LINE_BYTES = 64


def batches(states: Ints, size: int = _PLAN_BATCH) -> list[Ints]:
    return [states[start : start + size] for start in range(0, len(states), size)]


def aligned(rows: int, width: int, dtype: DTypeLike) -> Comparable:
    """An empty array that starts on a cache line, so that no vector load straddles two."""
    size = rows * width * np.dtype(dtype).itemsize
    memory = np.empty(size + _CACHE_LINE_BYTES, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE_BYTES
    return memory[start : start + size].view(dtype).reshape(rows, width)
