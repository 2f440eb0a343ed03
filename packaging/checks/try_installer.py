"""On Windows: install the setup in dist/, play, upgrade and uninstall, and check each step.

It uses the real Start menu and record, so it is for a spare machine, such as CI's or Wine.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from checks.trial import PLAYERS, Failed, finish_a_game
from product import CLI, GAME, NAME, download

SETUP = download("windows", "-setup.exe", "x64")
PROGRAMS = Path(os.environ["LOCALAPPDATA"], "Programs", NAME)
RECORD = Path(os.environ["LOCALAPPDATA"], GAME)
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs", f"{NAME}.lnk")
UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{GAME}"


def expect(holds: bool, what: str) -> None:
    if not holds:
        raise Failed(f"not so: {what}")
    print(f"ok: {what}", flush=True)


def run(*command: str | Path) -> int:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode


def contents(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def has_console(program: str) -> bool:
    image = (PROGRAMS / f"{program}.exe").read_bytes()
    header = int.from_bytes(image[0x3C:0x40], "little")
    return image[header + 0x5C] == 3  # The subsystem field of the PE header.


def is_listed() -> bool:
    return run("reg", "query", UNINSTALL_KEY) == 0


def main() -> None:
    if PROGRAMS.exists():
        sys.exit(f"{NAME} is installed here already, and this would remove it.")
    expect(run(SETUP, "/S") == 0, "it installs silently")
    expect(SHORTCUT.exists() and is_listed(), "it is in the Start menu and the list of apps")
    expect(has_console(CLI) and not has_console(GAME), "only the command line has a console")
    finish_a_game(PROGRAMS)

    games = PROGRAMS / "my games.json"
    run(PROGRAMS / CLI, "simulate", *PLAYERS, "--games", "1", "--out", games)
    expect(run(PROGRAMS / CLI, "import", games) == 0 and RECORD.exists(), "it keeps a record")

    window = subprocess.Popen([PROGRAMS / GAME], stdin=subprocess.DEVNULL)
    try:
        expect(run(SETUP, "/S") == 2, "an upgrade stops while the game is running")
    finally:
        window.kill()
        window.wait()

    record = contents(RECORD)
    leftover = PROGRAMS / "_internal" / "of an older version.dll"
    leftover.touch()
    expect(run(SETUP, "/S") == 0 and not leftover.exists(), "an upgrade removes the old files")

    run(PROGRAMS / "uninstall.exe", "/S")  # It hands over to a copy of itself, and returns.
    deadline = time.monotonic() + 60
    while is_listed() and time.monotonic() < deadline:
        time.sleep(0.5)
    expect(not SHORTCUT.exists() and not is_listed(), "it uninstalls silently")
    expect(list(PROGRAMS.iterdir()) == [games], "only the player's own file is left in its folder")
    expect(contents(RECORD) == record, "the record is untouched")
    games.unlink()
    PROGRAMS.rmdir()


if __name__ == "__main__":
    main()
