"""The installer and the portable zip. Both can be made on Linux, from a folder frozen in Wine."""

import os
import shutil
import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from checks.trial import Failed, check_size
from product import AUTHORS, CLI, COPYRIGHT, GAME, HERE, ICONS, NAME, VERSION, download, frozen


def version_information(program: str) -> object:
    """What Explorer's Properties and the Task Manager show."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "CompanyName": AUTHORS,
        "FileDescription": f"{NAME} command line" if program == CLI else NAME,
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    english_unicode = [0x0409, 0x04B0]
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", english_unicode)]),
        ],
    )


def check_tools() -> None:
    _makensis()


def package(folder: Path) -> list[Path]:
    return [_installer(folder), _zip(folder)]


def _makensis() -> str:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual_place):
        return found
    raise Failed("NSIS is missing. Install with:\n  winget install NSIS.NSIS")


def _installer(folder: Path) -> Path:
    installer = download("windows", "-setup.exe", "x64")
    values = {
        "NAME": NAME,
        "GAME": GAME,
        "CLI": CLI,
        "VERSION": VERSION,
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "ICON": ICONS / "icon.ico",
        "FILES": folder / "*",
        "KIBIBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
        "INSTALLER": installer,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = HERE / "windows" / "installer.nsi"
    subprocess.run(
        [_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script], check=True
    )
    return installer


def _zip(folder: Path) -> Path:
    path = download("windows", ".zip", "x64")
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, Path(GAME) / file.relative_to(folder))
    return path


if __name__ == "__main__":
    for made in package(frozen()):
        check_size(made)
