#!/usr/bin/env python3
"""Five of a Kind from a checkout, with nothing installed but Python.

python3 run.py [ARGUMENTS]        play
python3 run.py test [ARGUMENTS]   run pytest
python3 run.py build [ARGUMENTS]  make this system's packages in dist/
"""

from __future__ import annotations

import ctypes
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SOURCES = (ROOT, ROOT / "ui", ROOT / "resources")
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
TOOLS = {"test": ["-m", "pytest"], "build": [str(ROOT / "packaging" / "build.py")]}

# What Qt's wheels expect of a Linux system, each with its Debian package.
QT = {
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND = {"libwayland-cursor.so.0": "libwayland-cursor0"}
SOUND = {"libpulse.so.0": "libpulse0", "libva-drm.so.2": "libva-drm2"}
FONT = {"a font": "fonts-dejavu-core"}
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts")


def macos_version() -> str:
    """A Python that was built for macOS 10 is told 10.16 by any later one, unless it opts out."""
    version = platform.mac_ver()[0]
    if version != "10.16":
        return version
    ask = [sys.executable, "-sS", "-c", "import platform; print(platform.mac_ver()[0])"]
    environment = os.environ | {"SYSTEM_VERSION_COMPAT": "0"}
    return subprocess.check_output(ask, env=environment, text=True).strip()


def too_old() -> str:
    """Which system the pinned Qt needs, if this one is older. It has no wheel to fall back on."""
    if sys.platform == "darwin":
        name, found, oldest = "macOS", macos_version(), (14, 4)
    elif platform.libc_ver()[0] == "glibc":
        on_arm = platform.machine() == "aarch64"
        name, found, oldest = "glibc", platform.libc_ver()[1], (2, 39 if on_arm else 34)
    else:
        return ""
    if tuple(map(int, found.split(".")[:2])) >= oldest:
        return ""
    return f"Five of a Kind needs {name} {oldest[0]}.{oldest[1]} or later, and this is {found}."


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing() -> dict[str, str]:
    """What this Linux system lacks, each with its Debian package."""
    libraries = QT | X11 | WAYLAND | SOUND
    lacks = {name: package for name, package in libraries.items() if not loads(name)}
    if not any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS):
        lacks |= FONT
    if not importlib.util.find_spec("ensurepip"):
        lacks["ensurepip"] = f"python3.{sys.version_info.minor}-venv"
    return lacks


def advice(lacks: dict[str, str]) -> str:
    """The one command that installs them."""
    if shutil.which("apt-get"):
        return f"sudo apt-get install {' '.join(lacks.values())}"
    if shutil.which("pacman"):  # Arch's own Qt depends on the rest.
        return "sudo pacman -S --needed qt6-base libpulse libva ttf-dejavu"
    for manager, font in (("dnf", "dejavu-sans-fonts"), ("zypper", "dejavu-fonts")):
        if shutil.which(manager):
            names = [f"'{name}()(64bit)'" if ".so" in name else font for name in lacks]
            return f"sudo {manager} install {' '.join(names)}"
    return "your system's package manager"


def prepare_linux(needs_window: bool) -> None:
    lacks = missing()
    if not lacks:
        return
    if os.geteuid() == 0 and shutil.which("apt-get"):
        print("Installing", *lacks.values(), file=sys.stderr)
        call("apt-get", "update", "-qq", must=False)  # One dead source need not stop the others.
        call("apt-get", "install", "-qq", "--no-install-recommends", *lacks.values())
        return
    print(f"Missing: {', '.join(lacks)}. Install with:\n  {advice(lacks)}", file=sys.stderr)
    essential = {*QT, "ensurepip"}
    if needs_window:
        essential |= set(WAYLAND if os.environ.get("WAYLAND_DISPLAY") else X11)
    if essential & set(lacks):
        sys.exit(1)


def prepare_venv(*pins: Path) -> None:
    """Install the pins and the checkout, unless that was done and nothing has changed since."""
    texts = [file.read_text(encoding="utf-8") for file in (*pins, ROOT / "pyproject.toml")]
    wanted = "\n".join([sys.version, str(ROOT), *texts])
    stamp = VENV / f"{pins[-1].stem}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print(f"Installing the Python packages in {VENV}. This is done once.", file=sys.stderr)
    stamp.unlink(missing_ok=True)
    pip = (PYTHON, "-m", "pip", "--disable-pip-version-check")
    if not PYTHON.exists() or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        call(sys.executable, "-m", "venv", "--clear", VENV)
    call(*pip, "install", "--quiet", *(f"--requirement={file}" for file in pins))
    call(*pip, "install", "--quiet", "--no-deps", "--no-build-isolation", "--editable", ROOT)
    # On Windows, Python 3.11 misreads the accents in these paths. Relative ones have none.
    for links in VENV.glob("Lib/site-packages/*fiveofakind.pth"):
        paths = links.read_text(encoding="utf-8").splitlines()
        links.write_text("".join(f"{os.path.relpath(path, links.parent)}\n" for path in paths))
    stamp.write_text(wanted, encoding="utf-8")


def call(*command: str | Path, must: bool = True) -> None:
    """A step of the set-up. Its output goes to stderr, to leave stdout to the game."""
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    if subprocess.run(command, stdout=sys.stderr, env=environment).returncode and must:
        sys.exit(f"run.py: this failed: {' '.join(map(str, command))}")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Five of a Kind needs Python 3.11 or later.")
    if reason := too_old():
        sys.exit(reason)
    tool = TOOLS.get(arguments[0]) if arguments else None
    if sys.platform == "linux":
        prepare_linux(needs_window=not tool)
    pins = [ROOT / "packaging" / "requirements.txt"]
    if tool:
        pins.append(ROOT / "packaging" / "requirements-dev.txt")
    prepare_venv(*pins)
    if tool:
        os.chdir(ROOT)
    command = [*tool, *arguments[1:]] if tool else ["-m", "fiveofakind_ui", *arguments]
    # Python skips the installed path file if it is hidden, as iCloud makes it in a .venv.
    paths = [*map(str, SOURCES), *filter(None, [os.environ.get("PYTHONPATH")])]
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)
    if sys.platform != "win32":  # Become the game, so that signals reach it.
        os.execv(PYTHON, [str(PYTHON), *command])
    return subprocess.call([PYTHON, *command])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
