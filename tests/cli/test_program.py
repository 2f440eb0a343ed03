"""The command line as a whole program, and the examples of its manual."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import fiveofakind
from fiveofakind.cli import output
from fiveofakind.solver import cache
from tests.helpers import new_game
from tests.storage.support import SAMPLES

GAMES = SAMPLES / "games-1.json"
ROOT = Path(__file__).parents[2]
MANUAL = ROOT / "docs" / "command-line.md"
FILES = ROOT / "docs" / "files.md"


def python(*arguments, **environment):
    command = [sys.executable, "-W", "error", *arguments]
    return subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True)


def test_no_command_loads_qt_and_only_the_solvers_load_numpy(tmp_path):
    script = """if True:
        import pathlib, sys
        from fiveofakind import folders
        from fiveofakind.cli.main import main
        games, folder = sys.argv[1:]
        folders.cache_folder = lambda: pathlib.Path(folder)
        assert main(["replay", games]) == 0
        for command in (["import", games], ["export", folder + "/out.json"], ["stats"]):
            assert main([*command, "--data-dir", folder]) == 0
        assert "numpy" not in sys.modules
        for command in (
            "solve", "advise --dice 11346 --rolls-left 2",
            f"simulate --computer earl --games 1 --out {folder}/played.json",
        ):
            assert main([*command.split(" ", 6), "--rules", "1990"]) == 0
        assert main(["review", folder + "/played.json"]) == 0
        assert not [name for name in sys.modules if name.startswith(("PySide", "shiboken"))]
    """
    done = python("-c", script, GAMES, tmp_path)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_console_without_accents_is_no_reason_to_stop():
    done = python("-m", "fiveofakind", "replay", GAMES, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"Zo\xeb" in done.stdout


def test_the_exit_status_reaches_the_shell():
    done = python("-m", "fiveofakind", "replay", "missing.json")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, b"", 1)


def test_version_and_help(cli):
    assert cli.text("--version") == f"fiveofakind-cli {fiveofakind.__version__}\n"
    overview = cli.text("--help")
    for command in ("replay", "import", "export", "stats", "solve", "advise", "review", "simulate"):
        assert command in overview
        assert "--json" in cli.text(command, "--help")


@pytest.mark.parametrize(
    ("command", "label"),
    [
        ("replay a.json", "Replaying"),
        ("import a.json --data-dir b", "Importing"),
        ("export b.json --data-dir a", "Exporting"),
        ("export b.csv --data-dir a", "Exporting"),
        ("review a.json", "Reviewing"),
        ("solve --rules 1990", "Solving"),
        ("advise --dice 11346 --rolls-left 2 --rules 1990", "Solving"),
        ("simulate --computer earl --games 1 --rules 1990", "Solving"),
        ("simulate --computer earl --games 1 --rules 1990", "Playing"),
    ],
)
def test_progress_shows_on_a_terminal_only(cli, tmp_path, monkeypatch, command, label):
    monkeypatch.setattr(output, "QUIET_SECONDS", 0)
    cli.text("simulate --computer earl --games 1 --rules 1990 --out a.json")
    cli.text("import a.json --data-dir a")
    if label == "Solving":
        monkeypatch.setattr(cache, "_tables", cache.Memo())
        monkeypatch.setattr(fiveofakind.folders, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, out, err = cli.run(command)
    assert re.search(rf"\r{label} +\d+%", err)
    assert (status, err[-2:], "\r" in out) == (0, " \r", False)


def test_the_manuals_python_example_runs():
    (example,) = re.findall(r"```pycon\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
    test = doctest.DocTestParser().get_doctest(example, {}, MANUAL.name, None, 0)
    result = doctest.DocTestRunner(verbose=False).run(test)
    assert (result.failed, result.attempted > 5) == (0, True)


def test_the_manual_names_the_whole_api():
    manual = MANUAL.read_text(encoding="utf-8")
    table = manual.partition("| Name | What it is | Public members |")[2]
    members = dict(re.findall(r"^\| `(\w+).*\|(.*)\|$", table, re.M))
    assert members.keys() == {*fiveofakind.__all__, "__version__"}
    game = new_game()
    moves = (fiveofakind.Roll((1,) * 5), fiveofakind.Hold(()), fiveofakind.Score("ones"))
    examples = {type(e).__name__: e for e in (game, game.setup, game.seat, game.card, *moves)}
    examples["RULE_SETS"] = game.rules
    for name, listed in members.items():
        assert [m for m in re.findall(r"`(\w+)", listed) if not hasattr(examples[name], m)] == []


def test_the_manuals_game_file_replays(cli, tmp_path):
    (example,) = re.findall(r"```json\n(.*?)```", FILES.read_text(encoding="utf-8"), re.S)
    (tmp_path / "a.json").write_text(example, encoding="utf-8")
    assert cli.json("replay a.json")["games"][0]["cards"][0]["total"] == 25
    (example,) = re.findall(r"```csv\n(.*?)```", FILES.read_text(encoding="utf-8"), re.S)
    (tmp_path / "a.csv").write_text(example, encoding="utf-8")
    assert cli.run("import a.csv --data-dir a")[1] == "Imported 1 game, skipped 0.\n"


def test_a_closed_stderr_is_no_reason_to_stop(cli, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert len(cli.json("replay", GAMES)["games"]) == 6
