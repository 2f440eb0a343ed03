"""The window's speed and memory, beside a bare PySide6 window in the same run. Linux only.

xvfb-run -a -s "-screen 0 1366x768x24" python -m tests.benchmarks.window [start] [play]
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from fiveofakind.formats.gamefile import write_lines
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.importing import import_games
from tests.benchmarks.transfer import records
from tests.helpers import new_game, play_randomly

STARTS = 21
AGAINST_EARL = ["--human", "Ann", "--computer", "earl:hard", "--seed", "1"]

# Each time is taken in the first turn of the event loop after a paint.
PAINTED = """
import os, time
def finished(*_):
    painted = time.monotonic()
    memory = [line for line in open("/proc/self/status") if "VmHWM" in line][0].split()[1]
    print([painted, int(memory)], flush=True)
    os._exit(0)
"""
BARE = f"""{PAINTED}
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Bare(QMainWindow):
    def paintEvent(self, event):
        QTimer.singleShot(0, finished)
app = QApplication([])
window = Bare()
window.resize(1040, 680)
window.show()
app.exec()
"""
GAME = """
from fiveofakind_ui.app import launch
from fiveofakind_ui.app.window import MainWindow
warm_up = MainWindow.warm_up
{}
launch.main()
"""
START = PAINTED + GAME.format("MainWindow.warm_up = finished")
PLAY = "from tests.benchmarks.window_player import play" + GAME.format(
    "MainWindow.warm_up = lambda window: play(window, warm_up)"
)


def child(code, cache, *flags):
    env = os.environ | {"XDG_CACHE_HOME": str(cache)}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-c", code, *map(str, flags)]
    return json.loads(subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout)


def folder_with(root, games, *, playing):
    folder = root / f"{games}-{playing}"
    store = Store(folder)
    if games:
        write_lines(root / "games.json", records(games))
        import_games(store, root / "games.json")
    if playing:
        store.save([play_randomly(new_game("Ann", "earl:hard"), turns=12)])
    return folder


def starts(root):
    """The cases take turns, so that a slow spell of the machine meets them all."""
    cache = root / "cache"  # No start lives long enough to put a table in it.
    cases = {
        "bare window": (BARE, cache),
        "start screen": (START, cache, "--data-dir", folder_with(root, 0, playing=False)),
        "new game from flags": (START, cache, "--data-dir", root / "new", *AGAINST_EARL),
    }
    for games in (0, 1_000, 10_000):
        folder = folder_with(root, games, playing=True)
        cases[f"resumed, {games:,} stored"] = (START, cache, "--data-dir", folder)
    times = {name: [] for name in cases}
    for _ in range(STARTS + 1):
        for name, case in cases.items():
            begun = time.monotonic()
            times[name].append(1000 * (child(*case)[0] - begun))
    print(f"The first screen painted, with a cold solver cache, over {STARTS} starts.")
    for pick in (min, median):
        taken = {name: pick(runs[1:]) for name, runs in times.items()}
        bare = taken["bare window"]
        print(f"{pick.__name__}:")
        for name, each in taken.items():
            print(f"  {name:<26} {each:5.0f} ms {each / bare:.2f}×")


def games(root):
    cache = root / "cache"
    bare = child(BARE, cache)[1] / 1024
    print(f"A game against hard Earl. The bare window takes {bare:.0f} MiB.")
    for name in ("cold cache", "warm cache"):
        shutil.rmtree(root / "play", ignore_errors=True)
        seen = child(PLAY, cache, "--data-dir", root / "play", *AGAINST_EARL)
        keys, memory = seen["keys"], seen["memory"] / 1024
        print(
            f"  {name}: at most {memory:.0f} MiB, {memory / bare:.2f}×;"
            f" {seen['idle']:.1f} ms of CPU in 5 s of waiting;\n"
            f"    key to repaint {median(keys):.1f} ms, {quantiles(keys, n=20)[-1]:.1f} ms"
            f" at the 95th percentile of {len(keys)}; longest pause {seen['pause']:.0f} ms"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        for part in sys.argv[1:] or ["start", "play"]:
            {"start": starts, "play": games}[part](Path(name))
