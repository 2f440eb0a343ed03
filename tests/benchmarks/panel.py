"""How long the statistics panel takes to open, and how long it ever keeps the window waiting.

python -m tests.benchmarks.panel [GAMES ...]
"""

import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox, QWidget

from fiveofakind.storage.gamefile import write_records
from fiveofakind.strategy.perfect import perfect_play
from fiveofakind_ui import application, jobs, transfer
from fiveofakind_ui.record import Record
from fiveofakind_ui.settings import Settings
from fiveofakind_ui.statistics.window import StatisticsWindow
from fiveofakind_ui.theme import Appearance
from tests.benchmarks.transfer import records
from tests.helpers import STANDARD

RUNS = 5


def watch(start, finished):
    """Milliseconds from ``start`` until ``finished``, and the longest gap in a 1 ms timer."""
    loop, timer = QEventLoop(), QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    beats = [time.perf_counter()]

    def beat():
        beats.append(time.perf_counter())
        if finished():
            loop.quit()

    timer.timeout.connect(beat)
    timer.start()
    start()
    loop.exec()
    timer.stop()
    return 1000 * (beats[-1] - beats[0]), 1000 * max(map(float.__sub__, beats[1:], beats))


def idle(seconds):
    until = time.perf_counter() + seconds
    return lambda: time.perf_counter() > until


def show(name, runs):
    whole, pause = map(median, zip(*runs, strict=True))
    print(f"  {name:<22}{whole:9.0f} ms   longest pause {pause:4.0f} ms", flush=True)


def through_dialog(action, root, record, path):
    """From choosing the file to the notice of the result."""
    action(root, record)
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


def opened(root, record):
    """A new window, until its overview is painted with the figures."""
    made = []

    def start():
        made.append(StatisticsWindow(record, root))
        made[0].present(None, None)

    def painted():
        page = made[0].leaves[0].page
        return page and page.scores.chart.painted

    return watch(start, painted), made[0]


def measure(count, folder):
    root, record = QWidget(), Record(folder)
    write_records(folder / "in.json", records(count))
    print(f"{count} games")
    show("import", [through_dialog(transfer.import_games, root, record, folder / "in.json")])
    exports = (folder / f"out-{run}.json" for run in range(3))
    show("export", [through_dialog(transfer.export_games, root, record, path) for path in exports])

    _, window = opened(root, record)
    show("analysis", [watch(lambda: None, lambda: not window.coaching.busy)])
    discard(window)

    opens, tabs = [], {}
    for _ in range(RUNS):
        jobs.stop_jobs()
        run, window = opened(root, record)
        opens.append(run)
        watch(lambda: None, lambda: not window.coaching.busy)  # noqa: B023
        for index in range(1, window.tabs.count()):
            turn = partial(window.tabs.setCurrentIndex, index)
            tabs.setdefault(window.tabs.tabText(index), []).append(watch(turn, idle(0.5))[1])
        discard(window)
    show("open", opens)
    for name, pauses in tabs.items():
        print(f"  {'first view of ' + name:<37}longest pause {median(pauses):4.0f} ms")


if __name__ == "__main__":
    sys.setswitchinterval(application._WORKERS_SLICE)
    app = QApplication([])
    perfect_play(STANDARD)
    for size in map(int, sys.argv[1:] or ["1000", "10000"]):
        with tempfile.TemporaryDirectory() as scratch:
            appearance = Appearance(app, Settings(Path(scratch)))
            measure(size, Path(scratch))
            jobs.stop_jobs()
