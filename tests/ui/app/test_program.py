"""The game as a process of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from fiveofakind import __version__
from fiveofakind.storage.store import Store
from tests.storage.support import playing

GAME = [sys.executable, "-m", "fiveofakind_ui"]
NO_DISPLAY = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
}

ROLL_TWICE_AND_SAY_SO = """
from fiveofakind_ui.app import launch
from fiveofakind_ui.app import window
def play(self):
    self.game_screen.play.throw()
    self.game_screen.play.throw()
    print(*self.game.dice, flush=True)
window.MainWindow.warm_up = play
launch.main()
"""


def run(*flags, env=NO_DISPLAY):
    return subprocess.run([*GAME, *flags], env=env, capture_output=True, text=True, timeout=60)


@contextmanager
def running(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def test_version_and_help_need_no_display():
    assert __version__ in run("--version").stdout
    assert "--no-animation" in run("--help").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("env", [NO_DISPLAY, NO_DISPLAY | {"QT_QPA_PLATFORM": "none-such"}])
def test_with_no_display_it_says_so_in_a_sentence(tmp_path, env):
    result = run("--data-dir", str(tmp_path), env=env)
    assert result.returncode == 1
    assert result.stderr.startswith("Five of a Kind ")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--computer joe", "joe"),
        ("--computer earl:brutal", "brutal"),
        ("--human a --human A", "two seats"),
        ("--rules house", "house"),
        ("--computer hank " * 7, "not 7"),
    ],
)
def test_bad_flags_are_named(flags, cause):
    result = run(*flags.split())
    assert result.returncode == 2
    assert cause in result.stderr


def test_a_kill_keeps_the_dice_and_the_rolls_left(tmp_path, launch):
    flags = "--human", "Ann", "--data-dir", str(tmp_path)
    with running(sys.executable, "-c", ROLL_TWICE_AND_SAY_SO, *flags) as process:
        shown = tuple(map(int, process.stdout.readline().split()))
    game = launch().game
    assert (game.dice, game.rolls_left) == (shown, 1)


def test_a_second_start_hands_over_to_the_first(tmp_path, qtbot):
    def seated():
        game = Store(tmp_path).in_progress()
        return game and game.seat.name

    with running(*GAME, "--human", "Ann", "--data-dir", str(tmp_path)) as first:
        qtbot.waitUntil(lambda: seated() == "Ann", timeout=60_000)
        assert run("--human", "Ben", "--data-dir", str(tmp_path), env=None).returncode == 0
        qtbot.waitUntil(lambda: seated() == "Ben", timeout=60_000)
        assert first.poll() is None


LIST_WHAT_WAS_LOADED = """
import os, sys
from fiveofakind_ui.app import launch, window
def painted(self):
    print(self.game is not None, *sys.modules, flush=True)
    os._exit(0)
window.MainWindow.warm_up = painted
launch.main()
"""


@pytest.mark.parametrize("resumed", [False, True])
def test_the_first_screen_loads_nothing_that_can_wait(tmp_path, resumed):
    Store(tmp_path).save([playing(1, "Ann", "earl:hard")] * resumed)
    with running(sys.executable, "-c", LIST_WHAT_WAS_LOADED, "--data-dir", tmp_path) as process:
        at_table, *loaded = process.stdout.readline().split()
    late = (
        "numpy",
        "PySide6.QtMultimedia",
        "PySide6.QtNetwork",
        "fiveofakind_ui.statistics",
        "fiveofakind_ui.review",
    )
    assert at_table == str(resumed)
    late += ("fiveofakind_ui.home" if resumed else "fiveofakind_ui.table",)
    assert [name for name in loaded if name.startswith((*late, "fiveofakind_ui.dialogs"))] == []
