"""Nothing that was left lying about stops a start, and a start that fails says why."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QObject

from fiveofakind.storage.store import Store
from fiveofakind_ui.app import desktop, instance, launch
from fiveofakind_ui.app.instance import Instance, NoAnswer
from tests.ui.app.test_program import GAME, run, running

LEFT_BEHIND = {
    "empty": b"",
    "another computer's": b"4242\nfiveofakind\nelsewhere\n0123456789abcdef\nboot\n",
    "a living stranger's": f"{os.getppid()}\n\n\n".encode(),
    "garbage": b"\xff\0" * 50,
}


@pytest.fixture
def impatient(qapp, monkeypatch):
    monkeypatch.setattr(instance, "_ANSWER_TIMEOUT_MILLISECONDS", 300)


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("kind", [*LEFT_BEHIND, "folder"])
def test_a_lock_that_nobody_holds_stops_nobody(tmp_path, kind):
    lock = tmp_path / "window.lock"
    lock.mkdir() if kind == "folder" else lock.write_bytes(LEFT_BEHIND[kind])
    first = Instance(tmp_path)
    assert first.claim([])
    first.release()


@pytest.mark.usefixtures("impatient")
def test_a_lock_that_is_held_is_never_taken(tmp_path):
    first = Instance(tmp_path)
    assert first.claim([])
    with pytest.raises(NoAnswer):
        Instance(tmp_path).claim([])
    first.release()


@pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody delete a lock that is held")
def test_no_second_window_opens_after_the_folder_is_deleted(tmp_path, qtbot):
    def seated():
        game = (folder / "games.sqlite3").exists() and Store(folder).in_progress()
        return game and game.seat.name

    folder = tmp_path / "data"
    with running(*GAME, "--data-dir", str(folder)):
        qtbot.waitUntil((folder / "window.lock").exists, timeout=60_000)
        assert run("--data-dir", str(folder), env=None).returncode == 0  # So it is listening.
        shutil.rmtree(folder)
        assert run("--human", "Ben", "--data-dir", str(folder), env=None).returncode == 0
        qtbot.waitUntil(lambda: seated() == "Ben", timeout=60_000)


FAIL_AND_READ_THE_DIALOG = """
import sys
from PySide6.QtWidgets import QMessageBox
from fiveofakind_ui.app import instance, launch, window
def fail(*_):
    raise {error}
{place} = fail
QMessageBox.exec = lambda box: print(box.text())
sys.exit(launch.main())
"""


@pytest.mark.parametrize(
    ("place", "error", "cause"),
    [
        ("instance.Instance.claim", "instance.NoAnswer", "does not answer"),
        ("window.MainWindow.open", "KeyError('oops')", "KeyError: 'oops'"),
    ],
)
def test_a_failure_to_start_shows_its_cause(tmp_path, place, error, cause):
    (tmp_path / "settings.json").write_text('{"language": "en"}')
    script = FAIL_AND_READ_THE_DIALOG.format(place=place, error=error)
    command = [sys.executable, "-c", script, "--data-dir", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, cause in done.stdout) == (1, True)
    assert not (tmp_path / "window.lock").exists()


def test_without_a_terminal_a_bad_flag_is_shown(monkeypatch):
    shown = []
    monkeypatch.setattr(launch, "say_without_qt", shown.append)
    monkeypatch.setattr(sys, "argv", ["fiveofakind", "--computer", "joe"])
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        with pytest.raises(SystemExit):
            launch._read_flags()
    assert "joe" in shown[0]


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems have a dialog of their own")
def test_without_qt_the_desktops_own_dialog_is_used(tmp_path, monkeypatch, capsys):
    dialog = tmp_path / "kdialog"
    dialog.write_text(f'#!/bin/sh\necho "$4" > "{tmp_path}/shown"\n')
    dialog.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", "any")
    spawn, children = os.posix_spawnp, []
    monkeypatch.setattr(os, "posix_spawnp", lambda *a, **k: children.append(spawn(*a, **k)))
    desktop.say_without_qt("No Qt.")
    os.waitpid(*children, 0)
    assert (tmp_path / "shown").read_text() == capsys.readouterr().err == "No Qt.\n"


def test_no_part_flashes_up_as_a_window_of_its_own(qapp, launch):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() is QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                shown.append(type(watched).__name__)
            return False

    shown = []
    qapp.installEventFilter(watcher := Watcher())
    ann = launch("--human Ann")
    ann.window.commands.practice.trigger()
    qapp.removeEventFilter(watcher)
    assert shown == ["MainWindow", "PracticeWindow"]
