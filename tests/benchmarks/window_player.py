"""Runs inside the game for the window's benchmark: plays by keyboard, and takes the times."""

import json
import os
import sys
import time
import traceback
from pathlib import Path

IDLE_SECONDS = 5


def fail(kind, error, trace):
    """The game would show the error in a dialog, and wait there for good."""
    traceback.print_exception(error)
    os._exit(1)


def play(window, warm_up):
    from PySide6.QtCore import QEvent, QObject, Qt, QTimer
    from PySide6.QtGui import QKeySequence
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    seen = {"keys": [], "pause": 0}
    pressed = []
    last_beat = time.perf_counter()

    def beat():
        nonlocal last_beat
        before, last_beat = last_beat, time.perf_counter()
        seen["pause"] = max(seen["pause"], 1000 * (last_beat - before))

    class Repaints(QObject):
        def eventFilter(self, watched, event):
            if not pressed or event.type() is not QEvent.Type.UpdateRequest:
                return False
            watched.event(event)  # Paints, and flushes to the screen.
            seen["keys"].append(1000 * (time.perf_counter() - pressed.pop()))
            return True

    def press(name):
        window.activateWindow()
        key = QKeySequence(name)[0].key()
        pressed[:] = [time.perf_counter()]
        QTest.keyClick(window.windowHandle(), key)

    def script():
        """Yields the milliseconds to wait."""
        table = window.game_screen.play
        QApplication.setDoubleClickInterval(0)
        window.activateWindow()
        yield 100
        while table.game.in_progress:
            for key in ("R", "1", "3", "R", "2", "R", "Down"):
                press(key)
                yield 150
            points = table.game.legal_rows
            while not points[table.input.picked] and any(points.values()):
                press("Down")
                yield 50
            if points[table.input.picked]:
                press("Return")
            else:
                table.write(table.input.picked)  # The question is a window of its own.
            while table.game.computers_turn:
                yield 50
            if table.game.round == 7:
                yield from wait_idly()
        yield 2000
        status = Path("/proc/self/status").read_text()
        seen["memory"] = int(status.partition("VmHWM:")[2].split()[0])
        print(json.dumps(seen), flush=True)
        os._exit(0)

    def wait_idly():
        nonlocal last_beat
        heart.stop()
        yield 3000  # For a celebration to end.
        used = time.process_time()
        yield 1000 * IDLE_SECONDS
        seen["idle"] = 1000 * (time.process_time() - used)
        last_beat = time.perf_counter()
        heart.start()

    def step():
        QTimer.singleShot(next(steps), step)

    heart = QTimer(window, interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(beat)
    heart.start()
    window.installEventFilter(Repaints(window))
    sys.excepthook = fail
    steps = script()
    warm_up(window)
    step()
