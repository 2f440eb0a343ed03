"""The names and places that all packages share."""

import os
import platform
import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
RESOURCES = ROOT / "resources" / "fiveofakind_resources"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = BUILD / "icons"
FROZEN = BUILD / "frozen"


def _read(file: str, pattern: str) -> str:
    return str(re.findall(pattern, (ROOT / file).read_text(encoding="utf-8"))[0])


NAME = "Five of a Kind"
GAME = "fiveofakind"
CLI = "fiveofakind-cli"
AUTHORS = "The Five of a Kind contributors"
VERSION = _read(f"{GAME}/__init__.py", r'__version__ = "(.+)"')
SUMMARY = _read("pyproject.toml", r'description = "(.+)"')
COPYRIGHT = _read("LICENSE", r"Copyright .+")

# AppStream and macOS insist on such an id. Having no domain, the project uses a reserved one.
REVERSE_DNS = "org.example.fiveofakind"
# Whoever publishes a build supplies these: the project has no address of its own.
HOMEPAGE = os.environ.get("FIVEOFAKIND_HOMEPAGE", "")
MAINTAINER = os.environ.get("FIVEOFAKIND_MAINTAINER") or AUTHORS


def languages() -> list[str]:
    """English, and each language that the game has a translation for."""
    found = {file.stem.rpartition("_")[2] for file in RESOURCES.glob("translations/*.qm")}
    return ["en", *sorted(found - {"en"})]


def frozen() -> Path:
    """What PyInstaller makes on this system."""
    return FROZEN / (f"{NAME}.app" if sys.platform == "darwin" else GAME)


def download(system: str, ending: str, processor: str = platform.machine()) -> Path:
    DIST.mkdir(exist_ok=True)
    return DIST / f"{GAME}-{VERSION}-{system}-{processor}{ending}"
