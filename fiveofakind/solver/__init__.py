"""Perfect play under any rules.

From the ground up:

- ``holds``, ``endings`` and ``states`` number the dice, the ways to end a turn, and the cards.
- ``plan`` solves one turn. ``solve`` solves them all into a ``table``, which ``cache`` keeps.
- ``forecast`` and ``winning`` turn the table into chances of winning.
- ``perfect`` finds what perfect play scores, row by row.
"""

import os

# Nothing here multiplies matrices, yet importing NumPy would start a BLAS thread for every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
