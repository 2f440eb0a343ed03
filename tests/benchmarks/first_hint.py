"""One cold run for ``coach``: the CPU seconds of ``solve``, or from H to a hint and its reason.

Both begin before NumPy is loaded.
"""

import sys
import time
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from fiveofakind import RULE_SETS, folders
from fiveofakind.cli.engine import solve
from fiveofakind_ui.app.application import build_window
from fiveofakind_ui.app.options import parse
from fiveofakind_ui.services.jobs import stop_jobs
from fiveofakind_ui.table.coach.notes import Advice


def time_solve():
    start = time.process_time()
    solve(RULE_SETS["standard"], "standard")
    print(time.process_time() - start)


def time_hint(folder):
    app = QApplication([])
    options = parse(["--data-dir", folder, "--human", "Ann", "--seed", "1", "--no-animation"])
    window = build_window(app, folders.folders(options.data_dir), options)
    window.open(options.setup)
    window.commands.roll.trigger()
    coach, times = window.game_screen.controllers.coach, []

    def press():
        times.append(time.process_time())
        window.commands.hint.trigger()

    def changed():
        if isinstance(coach.note, Advice):
            app.processEvents()  # Until it is painted.
            times.append(time.process_time())
            if coach.note.comparison:
                app.exit()

    coach.changed.connect(changed)
    QTimer.singleShot(500, press)
    app.exec()
    stop_jobs()
    print(times[1] - times[0], times[-1] - times[0])


if __name__ == "__main__":
    what, folder = sys.argv[1:]
    folders.cache_folder = lambda: Path(folder, "cache")
    if what == "solve":
        time_solve()
    else:
        time_hint(folder)
