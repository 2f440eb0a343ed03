"""The cost of import, export, resuming, the statistics and one move, as the record grows;
and of refusing files that are beyond the limits.

python -m tests.benchmarks.transfer [GAMES ...]
"""

import sys
import tempfile
import time
import tracemalloc
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median, quantiles

from fiveofakind.formats.gamefile import SIZE_LIMIT, write_lines
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.formats.notation import write_game
from fiveofakind.formats.values import one_line
from fiveofakind.session import Session
from fiveofakind.statistics.figures import Filter, figures
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games
from tests.helpers import STANDARD, new_game, play_randomly


def records(count):
    """Finished two-seat games, an hour apart: 200 different ones, over and over."""
    games = [write_game(play_randomly(new_game("Ann", "earl:hard"), n)) for n in range(200)]
    for n in range(count):
        started = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(hours=n)
        yield one_line(games[n % 200] | {"id": f"{n:032x}", "started": started.isoformat()})


def timed(work, *arguments):
    """Milliseconds on the clock, and of processor time."""
    clock, processor = time.perf_counter(), time.process_time()
    work(*arguments)
    return 1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - processor)


def show(name, runs):
    clock, processor = zip(*runs, strict=True)
    tail = f"  95th percentile {quantiles(clock, n=20)[-1]:.1f} ms" if len(runs) >= 100 else ""
    print(f"  {name:<13}{median(clock):10.1f} ms  processor {median(processor):9.1f} ms{tail}")


def moves(session, games):
    for _ in range(games):
        session.seat(new_game("Ann", "earl:hard"), [session.game])
        while not session.game.finished:
            yield timed(session.roll)
            yield timed(session.hold, frozenset({0, 1}))
            yield timed(session.roll)
            yield timed(session.score, next(iter(session.game.legal_rows)))


def measure(count, folder):
    store, file, ann = Store(folder), folder / "in.json", Filter("Ann", STANDARD)
    write_lines(file, records(count))
    print(f"{count} games, {file.stat().st_size / 1e6:.1f} MB")
    show("import", [timed(import_games, store, file)])
    show("import again", [timed(import_games, store, file)])
    if sys.platform == "linux":
        import resource

        print(
            f"  peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:11.0f} MiB"
        )
    show("export", [timed(export_games, store, folder / "out.json") for _ in range(3)])
    show("export CSV", [timed(export_games, store, folder / "out.csv") for _ in range(3)])
    show("statistics", [timed(lambda: figures(store.summaries(), ann)) for _ in range(9)])
    store.save([play_randomly(new_game("Ann", "earl:hard"), turns=13)])
    saver = Autosave(Store(folder), lambda trouble: trouble and sys.exit(str(trouble)))
    show("resume", [timed(store.in_progress) for _ in range(9)])
    show("one move", list(moves(Session(saver, store.in_progress()), games=3)))


def refuse(folder):
    try:
        import_games(Store(folder), folder / "bad.json")
    except BadFile as refusal:
        return str(refusal).rpartition(": ")[2]
    sys.exit("the file was accepted")


def refusals(folder):
    start = b'{"format": 1, "games": ['
    for name, filling in {"too large": b"", "nested": b"["}.items():
        with (folder / "bad.json").open("wb") as file:
            file.write(start + b"[")
            file.writelines(filling * (1_000_000 // len(filling)) for _ in range(100) if filling)
            if not filling:
                file.truncate(SIZE_LIMIT + 1)
        tracemalloc.start()
        cause, peak = refuse(folder), tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"Refused with {peak / 2**20:.2f} MiB allocated: {cause}")
        show(name, [timed(refuse, folder) for _ in range(5)])


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or ["1000", "10000"]):
        with tempfile.TemporaryDirectory() as scratch:
            measure(size, Path(scratch))
    with tempfile.TemporaryDirectory() as scratch:
        refusals(Path(scratch))
