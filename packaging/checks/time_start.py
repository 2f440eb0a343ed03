"""How soon the frozen game shows its window, beside the checkout's. It needs an empty X display.

After `python3 run.py build --freeze-only`: xvfb-run -a python packaging/check.py time_start
"""

import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from product import GAME, frozen

STARTS = 21
SUBSTRUCTURE_NOTIFY_MASK, MAP_NOTIFY = ctypes.c_long(1 << 19), 19


class Screen:
    """The X server tells when a window appears, so neither game needs a probe."""

    def __init__(self) -> None:
        self.x = ctypes.CDLL("libX11.so.6")
        self.x.XOpenDisplay.restype = self.x.XDefaultRootWindow.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x.XOpenDisplay(None))
        if not self.display:
            sys.exit("There is no X display.")
        root = ctypes.c_void_p(self.x.XDefaultRootWindow(self.display))
        self.x.XSelectInput(self.display, root, SUBSTRUCTURE_NOTIFY_MASK)

    def seconds_to_window(self, command: list[str | Path], folder: Path) -> float:
        environment = os.environ | {"XDG_CACHE_HOME": str(folder)}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # That would slow only the checkout.
        event = (ctypes.c_long * 24)()
        self.x.XSync(self.display, True)
        start = time.perf_counter()
        with subprocess.Popen([*command, "--data-dir", folder], env=environment) as game:
            while not self.x.XCheckTypedEvent(self.display, MAP_NOTIFY, event):
                if game.poll() is not None:
                    sys.exit(f"{command[0]} showed no window.")
                time.sleep(0.001)
            seconds = time.perf_counter() - start
            game.kill()
        return seconds


def main() -> None:
    screen = Screen()
    commands: dict[str, list[str | Path]] = {
        "frozen": [frozen() / GAME],
        "unfrozen": [sys.executable, "-m", "fiveofakind_ui"],
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(STARTS):  # In turns, so that a slow spell of the machine meets both.
        for name, command in commands.items():
            with TemporaryDirectory() as folder:
                times[name].append(1000 * screen.seconds_to_window(command, Path(folder)))
    for name, values in times.items():
        print(f"{name:9} median {median(values):4.0f} ms, fastest {min(values):4.0f} ms")


if __name__ == "__main__":
    main()
