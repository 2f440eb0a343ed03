"""What would ship of Qt's real macOS wheels, as far as another system can tell.

PyInstaller's own code lays out the frameworks, and ``trim`` then sees every file of the wheels.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from macholib.MachO import MachO
from PyInstaller.utils.osx import collect_files_from_framework_bundles

from checks.trial import Failed
from freeze.trim import Entry, trimmed
from product import HERE, languages

_MACH_O = (b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe")


def install(folder: Path) -> None:
    pins = (HERE / "requirements.txt").read_text(encoding="utf-8").splitlines()
    qt = [pin for pin in pins if pin.startswith(("PySide6", "shiboken6"))]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target"]
    for_macos = ["--no-deps", "--only-binary=:all:", "--platform=macosx_15_0_universal2"]
    subprocess.run([*pip, folder, *for_macos, *qt], check=True)


def libraries(wheels: Path) -> list[Entry]:
    """With the links that PyInstaller adds: within each framework, and to it from the top."""
    found = []
    for pattern in ("Qt/lib/**/*", "Qt/plugins/**/*", "*.so", "*.dylib"):
        for file in wheels.glob(f"*/{pattern}"):
            name = file.relative_to(wheels).as_posix()
            if file.is_file() and _is_mach_o(file):
                found.append((name, str(file), "BINARY"))
                if "/Versions/" in name and file.name.startswith("Qt"):
                    found.append((file.name, name, "SYMLINK"))
    return list(collect_files_from_framework_bundles(found))


def _is_mach_o(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) in _MACH_O


def check_linking(kept: list[Entry]) -> None:
    binaries = {Path(name).name: source for name, source, kind in kept if kind == "BINARY"}
    for name, source in binaries.items():
        for _, _, needed in MachO(source).headers[0].walkRelocatables():
            if needed.startswith("@") and Path(needed).name not in binaries:
                raise Failed(f"{name} needs {needed}, which does not ship")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        install(Path(name))
        found = libraries(Path(name))
        kept = trimmed(found, languages())
        check_linking(kept)
    frameworks = {part for name, _, _ in kept for part in name.split("/") if ".framework" in part}
    links = sum(kind == "SYMLINK" for _, _, kind in kept)
    print(f"{len(kept)} of {len(found)} files ship, {links} of them links, and none dangles.")
    print("Frameworks:", *sorted(frameworks))


if __name__ == "__main__":
    main()
