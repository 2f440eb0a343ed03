"""Play a whole game against Earl with real key presses, on the X display.

It needs xdotool and a window manager.
The game and its command line are given as shell words, so they can run in a chroot or in Wine.
The game is kept in the player's own record, so this is for a spare account.
"""

import argparse
import json
import shlex
import subprocess
import sys
import time
from array import array
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from checks.trial import PATIENCE, Failed

PLAYER = "Zoë"
PAUSE = 0.25  # Seconds between keys. The two rolls must not look like a double click.
AUDIBLE = 1000  # Of 32,767.


def games_finished(cli: list[str]) -> int:
    command = [*cli, "stats", "--json", "--player", PLAYER]
    result = subprocess.run(command, input=b"", capture_output=True)
    figures = json.loads(result.stdout) if result.returncode == 0 else {}
    return sum(figures.get(outcome) or 0 for outcome in ("wins", "losses", "draws"))


def focus(game: subprocess.Popen[bytes], title: str) -> None:
    search = ["xdotool", "search", "--onlyvisible", title, "windowactivate"]
    deadline = time.monotonic() + PATIENCE
    while subprocess.run(search, capture_output=True).returncode:
        if game.poll() is not None or time.monotonic() > deadline:
            raise Failed("the game showed no window")
        time.sleep(PAUSE)


def press(*keys: str) -> None:
    for key in keys:
        subprocess.run(["xdotool", "key", key], check=True)
        time.sleep(PAUSE)


def photograph(options: argparse.Namespace, name: str) -> None:
    if options.pictures:
        time.sleep(2)
        subprocess.run(["import", "-window", "root", f"{options.pictures}-{name}.png"], check=True)


def play(game: subprocess.Popen[bytes], options: argparse.Namespace) -> None:
    before = games_finished(options.cli)
    focus(game, options.title)
    time.sleep(3)
    press("y", *options.refocus)  # Abandon any game in progress.
    for turn in range(50):  # Keys that come while Earl thinks are lost, so 13 is too few.
        press("r", "1", "2")
        if turn == 6:
            photograph(options, "playing")
        press("r", "Down")
        if game.poll() is not None:
            raise Failed(f"the game quit with status {game.returncode}")
        if turn >= 12 and games_finished(options.cli) > before:
            break  # Enter would start a rematch.
        press("Return", "y", *options.refocus, "s")  # Record, confirm a zero, and skip Earl.
    else:
        photograph(options, "stuck")
        raise Failed("the keys did not finish the game")
    photograph(options, "result")
    press("F1")
    photograph(options, "help")
    press("Escape", *options.refocus)
    time.sleep(1)
    focus(game, options.title)
    press("ctrl+q")
    if status := game.wait(timeout=30):
        raise Failed(f"the game ended with status {status}")
    print(f"ok: {PLAYER} finished a game against Earl by keyboard, and quit", flush=True)


def check_sound(recording: BinaryIO) -> None:
    recording.seek(0)
    data = recording.read()
    peak = max(array("h", data[: len(data) // 2 * 2]), default=0)
    if peak < AUDIBLE:
        raise Failed("no sound came out")
    print(f"ok: sound came out, at up to {peak / 32767:.0%} of full scale", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=shlex.split)
    parser.add_argument("cli", type=shlex.split)
    parser.add_argument("--title", default="Five of a Kind", help="or class, of the X window")
    parser.add_argument("--refocus", nargs=1, default=[], metavar="KEY", help="after a dialog")
    parser.add_argument("--pictures", type=Path, help="how screenshots' paths begin")
    parser.add_argument("--listen", metavar="SOURCE", help="PulseAudio source that must hear it")
    options = parser.parse_args()
    with TemporaryFile() as recording:
        started = []
        try:
            if options.listen:
                parec = ["parec", f"--device={options.listen}", "--format=s16le", "--channels=1"]
                started.append(subprocess.Popen(parec, stdout=recording))
            seats = ["--human", PLAYER, "--computer", "earl:hard"]
            started.append(subprocess.Popen([*options.game, *seats], stdin=subprocess.PIPE))
            play(started[-1], options)
        finally:
            for process in started:
                process.terminate()
                process.wait()
        if options.listen:
            check_sound(recording)


if __name__ == "__main__":
    try:
        main()
    except (Failed, subprocess.SubprocessError) as error:
        sys.exit(f"The trial failed: {error}")
