"""What a build must pass: it plays a game to the end in a temporary folder, and is small enough.

python packaging/check.py trial FOLDER   where FOLDER holds the game and its command line
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from product import CLI, GAME, ROOT, VERSION

PATIENCE = 180  # Seconds. The first game computes the solver's table.
MAX_DOWNLOAD = 60_000_000  # Bytes, on Linux and Windows.
SAMPLES = ROOT / "tests" / "samples"
SHEETS = (SAMPLES / "sheets" / "list.xlsx", ROOT / "tests" / "inputs" / "mac-roman.csv")
"""Each needs a library that is loaded late, and that a build could therefore miss."""
RELEASES = {1: "1.0", 2: "1.1"}
"""By the version of their record."""
PLAYERS = ("--computer", "earl:hard", "--computer", "hank")


class Failed(Exception):
    """A build is not fit to ship."""


def check_size(download: Path) -> None:
    size = download.stat().st_size
    print(f"{size / 1e6:5.1f} MB  {download}")
    if size > MAX_DOWNLOAD and sys.platform != "darwin":
        raise Failed(f"{download.name} is larger than {MAX_DOWNLOAD / 1e6:.0f} MB")


def finish_a_game(programs: Path) -> None:
    # Spaces and accents are ordinary in home folders, so they are in this one.
    with TemporaryDirectory(prefix="Zoë's dice ", ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary)
        trial = Trial(programs.resolve(), folder)
        if VERSION not in trial.cli("--version"):
            raise Failed(f"{programs} does not hold version {VERSION}")
        totals = [card["total"] for card in trial.play()["cards"]]
        trial.cli("review", "games.json")  # The command line can load NumPy too.
        for sheet in SHEETS:
            trial.cli("import", str(sheet), "--data-dir", "sheets")
        print(f"{programs / GAME} finished a game, {totals[0]} to {totals[1]}.", flush=True)
        for version, release in RELEASES.items():
            trial.upgrade(version)
            print(f"It took over a record of release {release}.", flush=True)


def write_old_record(folder: Path, version: int) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(record := folder / "games.sqlite3")) as db:
        db.executescript((SAMPLES / f"record-{version}.sql").read_text(encoding="utf-8"))
    return record


def _is_upgraded(record: Path) -> bool:
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(record)) as db:
        oldest = db.execute("SELECT min(summary_version) FROM games").fetchone()[0]
        return bool(oldest > max(RELEASES))
    return False


class Trial:
    def __init__(self, programs: Path, folder: Path) -> None:
        self.programs, self.folder = programs, folder
        self.environment = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
        self.environment.pop("PYTHONPATH", None)
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
            self.environment["QT_QPA_PLATFORM"] = "offscreen"

    def cli(self, *arguments: str) -> str:
        result = subprocess.run(
            [self.programs / CLI, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE,
        )
        if result.returncode:
            raise Failed(f"{CLI} {' '.join(arguments)} failed:\n{result.stderr}")
        return result.stdout

    def play(self) -> Any:
        """The finished game, as ``replay --json`` gives it."""
        arguments = (*PLAYERS, "--no-animation", "--data-dir", "data")
        return self._run_window(arguments, "finish a game", until=self._finished_game)

    def upgrade(self, version: int) -> None:
        """The window takes over an earlier release's record and settings, and loses nothing."""
        folder = f"old-{version}"
        record = write_old_record(self.folder / folder, version)
        shutil.copy(SAMPLES / "settings-1.json", record.with_name("settings.json"))
        self._run_window(("--data-dir", folder), "upgrade", until=lambda: _is_upgraded(record))
        self.cli("export", f"{folder}.json", "--data-dir", folder)
        files = (self.folder / f"{folder}.json", SAMPLES / f"games-{version}.json")
        exported, released = (json.loads(file.read_bytes())["games"] for file in files)
        if exported != released:
            raise Failed(f"the upgraded record lacks games of release {RELEASES[version]}")

    def _run_window(self, arguments: Sequence[str], task: str, until: Callable[[], Any]) -> Any:
        with (self.folder / "output.log").open("wb") as output:
            window = subprocess.Popen(
                [self.programs / GAME, *arguments],
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            deadline = time.monotonic() + PATIENCE
            while not (result := until()):
                if window.poll() is not None:
                    raise Failed(f"the game quit with status {window.returncode}:\n{self._logs()}")
                if time.monotonic() > deadline:
                    raise Failed(f"the game did not {task} in {PATIENCE} s:\n{self._logs()}")
                time.sleep(0.5)
        finally:
            window.kill()
            window.wait()
        if "Traceback" in self._logs():
            raise Failed(f"the game logged an error:\n{self._logs()}")
        return result

    def _finished_game(self) -> Any:
        if not (self.folder / "data").exists():
            return None
        self.cli("export", "games.json", "--data-dir", "data")
        games = json.loads(self.cli("replay", "games.json", "--json"))["games"]
        return next((game for game in games if game["finished"]), None)

    def _logs(self) -> str:
        """How each log begins: a game that hangs can write gigabytes."""
        texts = []
        for log in self.folder.rglob("*.log"):
            with log.open(encoding="utf-8", errors="replace") as file:
                texts.append(file.read(20_000))
        return "\n".join(texts)


if __name__ == "__main__":
    finish_a_game(Path(sys.argv[1]))
