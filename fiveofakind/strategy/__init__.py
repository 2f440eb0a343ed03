"""The solver, the computer players and the coach: the only users of NumPy."""

import os

# Nothing here multiplies matrices, yet importing NumPy would start a BLAS thread for every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
