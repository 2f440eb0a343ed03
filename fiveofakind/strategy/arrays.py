"""Names for the arrays that the strategy passes around.

Work is done on a batch of states at once, and the batch is always the last axis. Moving one
hold's figures for the whole batch is then a single block copy.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]
Comparable = NDArray[Any]
"""Floats, or the integers that stand in for them when the winner's place is wanted too."""

BATCH = 128
"""States worked on at once: few enough that a batch stays in the processor's cache."""


def batches(states: Ints) -> list[Ints]:
    return [states[start : start + BATCH] for start in range(0, len(states), BATCH)]
