"""How long the statistics panel takes to open, and how long it ever keeps the window waiting.

python -m tests.benchmarks.panel [GAMES ...]
"""

import gc
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox

from fiveofakind.folders import folders
from fiveofakind.formats.gamefile import write_lines
from fiveofakind_ui.app import application
from fiveofakind_ui.app.options import parse
from fiveofakind_ui.services import jobs
from tests.benchmarks.transfer import records
from tests.helpers import STANDARD

RUNS = 5


def watch(start, finished):
    """Milliseconds until ``finished``: on the clock, of CPU, and a 1 ms timer's longest gap."""
    loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    beats, cpu = [time.perf_counter()], time.process_time()

    def beat():
        if finished():
            loop.quit()
        beats.append(time.perf_counter())

    timer.timeout.connect(beat)
    timer.start()
    start()
    loop.exec()
    timer.stop()
    pause = max(map(float.__sub__, beats[1:], beats))
    return [1000 * each for each in (beats[-1] - beats[0], time.process_time() - cpu, pause)]


def idle(seconds):
    until = time.perf_counter() + seconds
    return lambda: time.perf_counter() > until


def show(name, runs):
    whole, cpu, pause = map(median, zip(*runs, strict=True))
    print(
        f"  {name:<12}{whole:7.0f} ms   CPU {cpu:6.0f} ms   longest pause {pause:4.0f} ms",
        flush=True,
    )


def through_dialog(action, root, path):
    """From choosing the file to the notice of the result."""
    action()
    chooser = root.findChild(QFileDialog)
    chooser.selectFile(str(path))
    watch(lambda: None, idle(0.2))
    run = watch(lambda: QDialog.accept(chooser), lambda: root.findChild(QMessageBox))
    discard(root.findChild(QMessageBox))
    return run


def discard(widget):
    widget.hide()
    widget.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def painted(window, before=None):
    """Whether the record has been read. If so, the first page is painted at once."""
    if window.dashboard is None or window.dashboard is before:
        return False
    window.repaint()
    return True


def opened(root, record):
    """A new window, until its first page is painted with the figures."""
    made = []

    def start():
        from fiveofakind_ui.statistics.statistics_window import StatisticsWindow

        made.append(StatisticsWindow(record, root.games.people, root))
        made[0].present(None, None)

    return watch(start, lambda: painted(made[0])), made[0]


def reopened(window):
    """Until the record has been read again, and the first page painted."""
    window.tabs.setCurrentIndex(1)
    window.close()
    return watch(partial(window.present, None, None), partial(painted, window, window.dashboard))


def start_up(folder):
    """The game, on its start screen."""
    qInstallMessageHandler(lambda *_: None)  # The offscreen platform's complaints.
    sys.setswitchinterval(application._WORKERS_SLICE)
    app = QApplication.instance() or QApplication([])
    root = application.build_window(app, folders(folder), parse([]))
    root.open()
    watch(lambda: None, idle(0.2))
    return root, root.record


def first_opened(folder):
    """In a process of its own, which has yet to load the panel's code."""
    root, record = start_up(folder)
    run, _ = opened(root, record)
    jobs.stop_jobs()
    return run


def measure(count, folder):
    from fiveofakind.solver.perfect import perfect_play
    from fiveofakind_ui.transfer.exporting import export_games
    from fiveofakind_ui.transfer.importing import Importer

    perfect_play(STANDARD)
    root, record = start_up(folder)
    write_lines(folder / "in.json", records(count))
    print(f"{count} games")
    importer = Importer(root, record)
    show("import", [through_dialog(importer.choose_file, root, folder / "in.json")])
    exports = (folder / f"out-{run}.json" for run in range(3))
    export = partial(export_games, root, record)
    show("export", [through_dialog(export, root, path) for path in exports])

    _, window = opened(root, record)
    show("analysis", [watch(lambda: None, lambda: not window.coaching.busy)])
    discard(window)

    opens, tabs = [], {}
    for _ in range(RUNS):
        jobs.stop_jobs()
        gc.collect()  # The game never discards its panel.
        _, window = opened(root, record)
        watch(lambda: None, lambda: not window.coaching.busy)  # noqa: B023
        for index in range(1, window.tabs.count()):
            turn = partial(window.tabs.setCurrentIndex, index)
            tabs.setdefault(window.tabs.tabText(index), []).append(watch(turn, idle(0.5))[2])
        opens.append(reopened(window))
        discard(window)
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        show("first open", list(fresh.map(first_opened, [folder] * RUNS)))
    show("open again", opens)
    for name, pauses in tabs.items():
        print(f"  {'first view of ' + name:<41}longest pause {median(pauses):4.0f} ms")


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or ["1000", "10000"]):
        with tempfile.TemporaryDirectory() as scratch:
            measure(size, Path(scratch))
            jobs.stop_jobs()
