import os
import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


@pytest.fixture
def run(script, monkeypatch):
    """run.py, with the commands that it would run collected in ``run.called``."""
    run, called = script("run"), []
    monkeypatch.setattr(run, "called", called, raising=False)
    monkeypatch.setattr(run, "call", lambda *words, **_: called.append(" ".join(map(str, words))))
    return run


@pytest.fixture
def linux(run, monkeypatch):
    def become(lacks, *, manager="apt-get", root=False, wayland=""):
        monkeypatch.setattr(run, "missing", lambda: lacks)
        monkeypatch.setattr(run.shutil, "which", lambda name: name == manager)
        monkeypatch.setattr(run.os, "geteuid", lambda: 0 if root else 1000, raising=False)
        monkeypatch.setenv("WAYLAND_DISPLAY", wayland)

    return become


def test_root_on_debian_gets_what_is_missing(run, linux):
    linux({"libEGL.so.1": "libegl1"}, root=True)
    run.prepare_linux(needs_window=True)
    assert re.fullmatch("apt-get install .* libegl1", run.called[-1])


@pytest.mark.parametrize(
    ("manager", "root", "command"),
    [
        ("apt-get", False, "sudo apt-get install libegl1"),
        ("dnf", True, "sudo dnf install 'libEGL.so.1()(64bit)'"),
    ],
)
def test_anyone_else_is_told_the_command(run, linux, capsys, manager, root, command):
    linux({"libEGL.so.1": "libegl1"}, manager=manager, root=root)
    with pytest.raises(SystemExit):
        run.prepare_linux(needs_window=True)
    assert command in capsys.readouterr().err
    assert not run.called


@pytest.mark.parametrize(
    ("group", "wayland", "needs_window"),
    [("SOUND", "", True), ("WAYLAND", "", True), ("X11", "wayland-0", True), ("X11", "", False)],
)
def test_a_library_that_will_not_be_needed_stops_nothing(run, linux, group, wayland, needs_window):
    linux(getattr(run, group), wayland=wayland)
    run.prepare_linux(needs_window)


def test_pins_are_installed_once_and_again_when_they_change(run, monkeypatch, tmp_path):
    pins = tmp_path / "pins.txt"
    pins.write_text("numpy==1")
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", pins)  # Any file that exists.
    monkeypatch.setattr(subprocess, "run", lambda *a, **_: subprocess.CompletedProcess(a, 0))

    def installs():
        run.called.clear()
        run.prepare_venv(pins)
        return bool(run.called)

    assert [installs(), installs()] == [True, False]
    pins.write_text("numpy==2")
    assert [installs(), installs()] == [True, False]


def test_every_dependency_is_pinned_within_its_range(run):
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    text = (run.ROOT / "packaging" / "requirements.txt").read_text(encoding="utf-8")
    pins = re.findall(r"^([\w-]+)==([\d.]+)", text, re.MULTILINE)
    for wanted in map(Requirement, project["dependencies"]):
        versions = [v for n, v in pins if canonicalize_name(n) == canonicalize_name(wanted.name)]
        assert versions, wanted
        assert all(version in wanted.specifier for version in versions), wanted


@pytest.mark.parametrize(
    ("system", "machine", "version", "needs"),
    [
        ("darwin", "arm64", "13.7.1", "macOS 14.4 or later, and this is 13.7.1"),
        ("darwin", "arm64", "26.0", None),
        ("linux", "aarch64", "2.36", "glibc 2.39 or later"),
        ("linux", "x86_64", "2.36", None),
    ],
)
def test_a_system_without_a_qt_wheel_is_told_the_minimum(
    run, monkeypatch, system, machine, version, needs
):
    monkeypatch.setattr(run.sys, "platform", system)
    monkeypatch.setattr(run.platform, "machine", lambda: machine)
    monkeypatch.setattr(run.platform, "mac_ver", lambda: (version, (), machine))
    monkeypatch.setattr(run.platform, "libc_ver", lambda: ("glibc", version))
    assert needs in run.too_old() if needs else not run.too_old()


def test_the_game_is_found_without_the_installed_path_file(run, monkeypatch):
    def start(*_command):
        sys.exit(os.environ["PYTHONPATH"])

    for step in ("prepare_linux", "prepare_venv"):
        monkeypatch.setattr(run, step, lambda *_, **__: None)
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.setattr(run.os, "execv", start)
    monkeypatch.setattr(run.subprocess, "call", start)
    with pytest.raises(SystemExit) as started:
        run.main([])
    assert str(run.ROOT / "ui") in started.value.code.split(os.pathsep)


def test_a_mac_that_reports_10_16_is_asked_again(run, monkeypatch):
    def answer(_command, env, text):
        return "15.2\n" if env["SYSTEM_VERSION_COMPAT"] == "0" else "10.16\n"

    monkeypatch.setattr(run.sys, "platform", "darwin")
    monkeypatch.setattr(run.platform, "mac_ver", lambda: ("10.16", (), "x86_64"))
    monkeypatch.setattr(run.subprocess, "check_output", answer)
    assert not run.too_old()
