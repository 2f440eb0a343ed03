# The game and the command line, frozen into one folder. build.py runs this on every system.
import os
import sys

sys.path.insert(0, os.path.dirname(SPECPATH))

from macos import package as macos
from windows import package as windows
from freeze.notices import notices
from freeze.precompile import pyside_support
from product import BUILD, CLI, GAME, ICONS, NAME, RESOURCES, REVERSE_DNS, ROOT, languages
from freeze.trim import UNUSED_MODULES, trimmed

resources = [
    (str(file), str(file.parent.relative_to(RESOURCES.parent)))
    for file in RESOURCES.rglob("*.*")
    if file.suffix not in {".py", ".pyc", ".ts", ".typed"} and file.parent.name != "licences"
]
found = Analysis(
    [f"{SPECPATH}/start_game.py", str(ROOT / GAME / "__main__.py")],
    pathex=[str(ROOT), str(ROOT / "ui"), str(ROOT / "resources")],
    datas=resources,
    excludes=UNUSED_MODULES,
)
files = trimmed(found.binaries + found.datas, languages())
files += notices(files + found.pure, BUILD / "licences")
files += pyside_support(BUILD / "support")
modules = PYZ(found.pure)


def program(name, scripts, console):
    """Only the named start-up scripts run: PyInstaller's others would cost time for nothing."""
    by_name = {entry[0]: entry for entry in found.scripts}
    return EXE(
        modules,
        [by_name[script] for script in scripts],
        name=name,
        console=console,
        exclude_binaries=True,
        icon=str(ICONS / "icon.ico") if sys.platform == "win32" else None,
        version=windows.version_information(name) if sys.platform == "win32" else None,
        codesign_identity=macos.IDENTITY,
        entitlements_file=str(macos.ENTITLEMENTS) if macos.IDENTITY else None,
    )


folder = COLLECT(
    program(CLI, ["__main__"], console=True),
    # Last, because the bundle takes after the last program: a console one has no Dock icon.
    program(GAME, ["pyi_rth_pyside6", "start_game"], console=False),
    files,
    name=GAME,
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICONS / "icon.icns"),
        bundle_identifier=REVERSE_DNS,
        info_plist=macos.info_plist(),
    )
