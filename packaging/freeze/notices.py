"""The licences of what only a frozen build contains. They join the game's own, for About."""

import shutil
import subprocess
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from freeze.trim import Entry, is_from_system
from product import HERE, RESOURCES

# The game's own folder has the licences of these.
COVERED = {
    "chardet",
    "fiveofakind",
    "platformdirs",
    "pyside6_addons",
    "pyside6_essentials",
    "python-calamine",
    "shiboken6",
}
# These get every licence file of the installed wheel, which differs from system to system.
FROM_WHEEL = {"numpy": "NumPy", "pyinstaller": "PyInstaller"}


def notices(entries: Iterable[Entry], folder: Path) -> list[Entry]:
    """Gather the licence of everything in ``entries`` in ``folder``, or refuse to go on."""
    entries = [entry for entry in entries if entry[2] != "SYMLINK"]
    if unknown := _distributions(entries) - COVERED - set(FROM_WHEEL):
        raise LookupError(f"bundled without a licence: {', '.join(sorted(unknown))}")
    shutil.copytree(RESOURCES / "licences", folder)
    for file in (HERE / "freeze" / "licences").glob("*.txt"):
        if _applies(file.stem, {Path(entry[0]).name.lower() for entry in entries}):
            shutil.copy(file, folder)
    for distribution, title in FROM_WHEEL.items():
        (folder / f"{title}.txt").write_text(_wheel_licences(distribution), encoding="utf-8")
    for _, source, _ in entries:
        if is_from_system(source) and "libpython" not in source:
            package = _debian_package(Path(source))
            shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")
    return [
        (f"{RESOURCES.name}/licences/{file.name}", str(file), "DATA") for file in folder.iterdir()
    ]


def _applies(title: str, bundled: set[str]) -> bool:
    only_with = {"ICU": "libicu", "Microsoft Visual C++ runtime": "vcruntime"}
    return any(name.startswith(only_with.get(title, "")) for name in bundled)


def _distributions(entries: Iterable[Entry]) -> set[str]:
    """The installed packages that the entries come from."""
    sources = {Path(source) for _, source, _ in entries}
    return {
        distribution.name.lower()
        for distribution in metadata.distributions()
        if any(Path(file.locate()) in sources for file in distribution.files or ())
    }


def _wheel_licences(distribution: str) -> str:
    files = [
        file
        for file in metadata.files(distribution) or ()
        if file.parts[0].endswith(".dist-info")
        and file.name.upper().startswith(("COPYING", "LICENSE", "DRAGON4"))
    ]
    if not files:
        raise LookupError(f"{distribution} is installed without its licence")
    files.sort(key=lambda file: (len(file.parts), file))
    return "\n\n".join(
        f"==== {'/'.join(file.parts[1:])} ====\n\n{file.read_text(encoding='utf-8')}"
        for file in files
    )


def _debian_package(library: Path) -> str:
    owner = subprocess.check_output(["dpkg-query", "--search", f"*/{library.name}"], text=True)
    return owner.partition(":")[0]
