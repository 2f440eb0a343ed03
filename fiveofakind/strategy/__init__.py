"""The solver, the computer players and the coach: the only users of NumPy.

From the ground up:

- ``holds``, ``endings`` and ``states`` number the dice, the ways to end a turn, and the cards.
- ``plan`` solves one turn. ``solver`` solves them all into a ``table``, which ``cache`` keeps.
- ``forecast`` and ``winning`` turn the table into chances of winning.
- ``players`` chooses the computers' moves, by their ``characters`` and ``habits``.
- ``coach``, ``review``, ``perfect`` and ``simulate`` serve the window and the command line.
"""

import os

# Nothing here multiplies matrices, yet importing NumPy would start a BLAS thread for every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
