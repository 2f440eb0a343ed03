"""How long a player waits for the coach, by the clock, from the key to the finished paint.

python -m tests.benchmarks.coach

The game is a real window off the screen, with an empty cache.
"""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from functools import partial
from random import Random

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from fiveofakind import folders
from fiveofakind_ui.review.review_window import ReviewWindow
from tests.helpers import new_game, play_randomly
from tests.ui.player import Player

THINKING = 10_000
"""Milliseconds from the first roll to the first hint."""


class Waiter:
    """As much of pytest-qt's bot as a ``Player`` needs."""

    def wait(self, milliseconds):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()

    def waitUntil(self, condition, timeout=None):
        while not condition():
            self.wait(1)


def waited(act, done):
    start = time.perf_counter()
    act()
    Waiter().waitUntil(done)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def show(name, times):
    print(f"{name:34} median {median(times):4.0f} ms, slowest {max(times):4.0f} ms of {len(times)}")


def first_hint(player):
    player.press("R")
    player.wait(THINKING)
    show("First hint", [waited(lambda: player.press("H"), lambda: player.play.input.advice)])


def reviews(player):
    times = []
    for seed in range(11):
        game, windows = play_randomly(new_game("Ann", "Ben"), seed), []

        def open_review(game=game, windows=windows):
            windows.append(ReviewWindow(game, player.window, player.window.record))
            windows[0].show()

        times.append(waited(open_review, lambda windows=windows: windows[0].graph.painted))
        windows[0].close()
    show("Review of two, with its graph", times)


def board(player):
    player.press("Ctrl+B")
    explanation, random, times = player.dialog.explanation, Random(1), []
    for _ in range(21):
        *first, last = map(str, random.choices(range(1, 7), k=5))
        player.press(" ".join(first))
        before = explanation.ranked
        times.append(
            waited(
                partial(player.press, last),
                lambda old=before: explanation.ranked not in (None, old),
            )
        )
    show("The board, after the fifth die", times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folders.cache_folder = lambda: Path(scratch, "cache")
        app = QApplication([])
        app.setDoubleClickInterval(0)
        ann = Player(Waiter(), ["--human", "Ann", "--no-animation", "--data-dir", scratch], None)
        for measure in (first_hint, reviews, board):
            measure(ann)
        ann.leave()
