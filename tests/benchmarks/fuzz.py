"""Every reader against spoilt copies of the samples, for longer than the tests can afford.

python -m tests.benchmarks.fuzz [FILES_FOR_EACH_READER [FIRST_SEED]]
"""

import faulthandler
import sys
import tempfile
import time
import traceback
from pathlib import Path

from tests.formats.fuzz import READERS, is_accepted

HANG_SECONDS = 120


def fuzz(reader, seeds, path):
    accepted = failures = slowest = 0
    for seed in seeds:
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        began = time.process_time()
        try:
            accepted += is_accepted(reader, seed, path)
        except Exception as error:
            failures += 1
            place = traceback.extract_tb(error.__traceback__)[-1]
            print(f"  seed {seed}: {error!r:.160} at {Path(place.filename).name}:{place.lineno}")
        slowest = max(slowest, time.process_time() - began)
    refused = len(seeds) - accepted - failures
    print(
        f"{reader}: {accepted} read, {refused} refused, {failures} failed; "
        f"the slowest took {1000 * slowest:.0f} ms of processor time",
        flush=True,
    )
    return failures


def main(count=5000, first=0):
    with tempfile.TemporaryDirectory() as scratch:
        seeds, path = range(first, first + count), Path(scratch) / "spoilt"
        return bool(sum(fuzz(reader, seeds, path) for reader in READERS))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
