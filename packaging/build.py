"""Freeze the game, have it finish a game, and make this system's packages in dist/."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from checks.trial import Failed, check_size, finish_a_game
from freeze.icons import write_icons
from linux import package as linux
from macos import package as macos
from product import BUILD, FROZEN, HERE, ICONS, RESOURCES, frozen, languages
from windows import package as windows


def freeze() -> None:
    shutil.rmtree(BUILD, ignore_errors=True)
    write_icons(RESOURCES / "icon.svg", ICONS)
    options = ["--log-level=WARN", f"--distpath={FROZEN}", f"--workpath={BUILD / 'work'}"]
    spec = HERE / "freeze" / "fiveofakind.spec"
    # Unpacking modules would delay every start, and the downloads are compressed anyway.
    plain = os.environ | {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], env=plain, check=True)


def check_contents(folder: Path) -> None:
    """The game does without these in silence, so a finished game does not vouch for them."""
    patterns = ["QtMultimedia.*", "*qsvgicon.*", "*qsvg.*"]
    patterns += [f"qtbase_{language}.qm" for language in languages()]
    patterns += [file.name for file in RESOURCES.rglob("*") if file.suffix in {".qm", ".wav"}]
    if lacks := [pattern for pattern in patterns if not any(folder.rglob(pattern))]:
        raise Failed(f"the frozen game lacks {', '.join(lacks)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py build", description=__doc__)
    parser.add_argument("--freeze-only", action="store_true", help="stop at build/frozen/")
    options = parser.parse_args()
    system = {"win32": windows, "darwin": macos}.get(sys.platform, linux)
    if not options.freeze_only:
        system.check_tools()
    freeze()
    check_contents(frozen())
    finish_a_game(frozen() / "Contents" / "MacOS" if system is macos else frozen())
    if not options.freeze_only:
        for download in system.package(frozen()):
            check_size(download)


if __name__ == "__main__":
    try:
        main()
    except (Failed, subprocess.CalledProcessError) as error:
        sys.exit(f"The build failed: {error}")
