"""A command gives the whole answer, or says why not."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from fiveofakind.cli import output
from fiveofakind.storage.store import Store
from tests.storage.support import SAMPLES, finished, playing, restore_sample, spoil
from tests.storage.test_errors import write_protected

ROOT = Path(__file__).parents[2]
posix = pytest.mark.skipif(os.name == "nt", reason="Windows has neither such modes nor signals")


@pytest.mark.parametrize("folder", ["typo", "."])
def test_an_export_from_where_there_is_no_record_leaves_the_old_file(cli, tmp_path, folder):
    for name in ("old.json", "old.csv"):
        (tmp_path / name).write_text("precious")
    for name in ("games-1.json", "cards-1.csv"):
        shutil.copy(SAMPLES / name, tmp_path)
    for file in tmp_path.iterdir():
        assert str(file) in cli.refusal("export", file, "--data-dir", folder)


@pytest.mark.parametrize("name", ["out.json", "out.csv"])
def test_an_empty_record_can_be_exported_again_and_again(cli, tmp_path, name):
    (tmp_path / name).touch()
    for _ in range(2):
        assert cli.json("export", name, "--data-dir .") == {"exported": 0}


def test_a_refused_import_does_not_even_upgrade_the_record(cli, tmp_path):
    restore_sample(Store(tmp_path / "old"), "record-1.sql")
    (tmp_path / "bad.json").write_text("{}")
    assert '"format" is missing' in cli.refusal("import bad.json --data-dir old")


def test_an_export_from_a_mistyped_folder_is_refused(cli):
    assert "typo: there is no record" in cli.refusal("export new.json --data-dir typo")


@posix
def test_a_folder_that_may_not_be_read_is_not_an_empty_one(cli, monkeypatch):
    monkeypatch.setattr(Path, "exists", lambda path: os.path.exists(path))  # noqa: PTH110  # As in 3.14.
    with tempfile.TemporaryDirectory() as name:  # Unlike tmp_path, others may reach it.
        (inner := Path(name, "data")).mkdir(mode=0)
        with write_protected(Path(name)):
            for command in (["export", Path(name, "old.json")], ["stats"]):
                status, out, err = cli.run(*command, "--data-dir", inner)
                assert (status, out, "Permission denied" in err) == (2, "", True)


def test_a_deleted_record_is_restored_and_the_user_told(cli, store):
    store.save([finished(1)])
    store.database.back_up()
    store.database.path.unlink()
    status, out, err = cli.run("stats --json --data-dir data")
    assert (status, json.loads(out)["games_played"], "had disappeared" in err) == (0, 1, True)


def test_a_game_that_cannot_be_replayed_is_named_once_and_breaks_no_export(cli, store):
    store.save([finished(1), playing(2)])
    spoil(store, "g2")
    status, _, err = cli.run("export out.json --data-dir data")
    assert (status, "1 stored game cannot be replayed" in err) == (0, True)
    assert cli.json("import out.json --data-dir other")["imported"] == 1
    assert cli.json("stats --data-dir data")["games_played"] == 1


def test_an_upgrade_shows_its_progress_on_a_terminal(cli, tmp_path, monkeypatch):
    restore_sample(Store(tmp_path / "old"), "record-1.sql")
    monkeypatch.setattr(output, "QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\rUpgrading the record" in cli.run("stats --data-dir old")[2]


INTERRUPT_AN_IMPORT = """
import os, runpy, signal, sys, time
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupter:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                os.kill(os.getpid(), signal.SIGINT)
                time.sleep(1)
            except KeyboardInterrupt:
                if name == "numpy":  # As its extension does.
                    raise ImportError from None
                raise
sys.meta_path.insert(0, Interrupter())
sys.argv[1:] = ["solve"]
"""
ENTRY_POINTS = {
    "module": "runpy.run_module('fiveofakind', run_name='__main__')",
    "script": "import pkgutil, tomllib\n"
    "name = tomllib.load(open('pyproject.toml', 'rb'))['project']['scripts']['fiveofakind-cli']\n"
    "sys.exit(pkgutil.resolve_name(name)())",
}


@posix
@pytest.mark.parametrize("entry", ENTRY_POINTS)
@pytest.mark.parametrize("module", ["fiveofakind.game", "argparse", "numpy"])
def test_ctrl_c_while_it_loads(entry, module):
    script = INTERRUPT_AN_IMPORT.format(module=module) + ENTRY_POINTS[entry]
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (128 + signal.SIGINT, b"")
