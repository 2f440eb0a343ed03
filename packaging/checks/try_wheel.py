"""Install the wheel, and then the committed repository by its git URL, and play from each."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from checks.trial import Failed, finish_a_game
from product import GAME, RESOURCES, ROOT

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet")


def build_wheel(folder: Path) -> Path:
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    (wheel,) = folder.glob(f"{GAME}-*.whl")
    with ZipFile(wheel) as archive:
        names = set(archive.namelist())
    files = (f for f in RESOURCES.rglob("*.*") if f.suffix not in {".pyc", ".ts"})
    if lacks := {file.relative_to(RESOURCES.parent).as_posix() for file in files} - names:
        raise Failed(f"the wheel lacks {', '.join(sorted(lacks))}")
    return wheel


def main() -> None:
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        venv.create(folder / "venv")
        scripts = Path(sysconfig.get_path("scripts", "venv", {"base": folder / "venv"}))
        pip = (*PIP, "--python", scripts / Path(sys.executable).name)
        # Only what the wheel declares is installed, so a forgotten dependency shows.
        pins = ("--constraint", ROOT / "packaging" / "requirements.txt")
        for source in (build_wheel(folder), f"git+{ROOT.as_uri()}"):
            subprocess.run([*pip, "install", "--no-compile", *pins, source], check=True)
            finish_a_game(scripts)
            subprocess.run([*pip, "uninstall", "--yes", GAME], check=True)


if __name__ == "__main__":
    main()
