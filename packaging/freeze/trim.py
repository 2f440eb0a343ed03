"""Which of the files that PyInstaller finds are shipped.

Its hooks take every Qt plugin that might be of use, and the plugins pull in QML, PDF, FFmpeg and
the GPL-only virtual keyboard. So Qt ships by name: what is not named here stays out.
"""

import posixpath
import re
from collections.abc import Collection, Iterable
from pathlib import PurePosixPath

Entry = tuple[str, str, str]
"""A line of PyInstaller's table of contents: destination, source, kind."""

# All under the LGPL.
QT_MODULES = {
    *("Core", "Gui", "Widgets", "Network", "Multimedia", "PrintSupport", "Svg"),
    *("Concurrent", "DBus", "XcbQpa", "WaylandClient"),  # Linked to by those, or by the plugins.
}
QT_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
    "multimedia": {"windowsmediaplugin", "darwinmediaplugin"},  # Linux plays WAV without one.
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},  # The desktop's colours and file dialogs.
    "printsupport": {"cupsprintersupport"},
    "styles": {"qmodernwindowsstyle", "qmacstyle"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}
UNUSED_LIBRARY = re.compile(
    r"(lib)?(avcodec|avformat|avutil|swresample|swscale|opengl32sw|pyside6qml|ssl|crypto)\b"
    r"|api-ms-win-|ucrtbase"  # Part of Windows since Windows 10.
)

# Linux's own libraries stay out, so that they get its updates and match its drivers.
# These few small ones are carried, because many desktops lack them.
CARRIED = re.compile(
    r"libpython3|libva(-drm)?\.|libxcb-(cursor|icccm|image|keysyms|render-util|util)\."
)
SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")

UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib"),  # OpenSSL. hashlib has a SHA-256 of its own.
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "xml", "xmlrpc"),
    *("curses", "readline", "tkinter", "pdb", "pydoc", "doctest", "unittest"),
    *("ftplib", "http", "multiprocessing", "setuptools", "pkg_resources"),
    *("numpy.f2py", "numpy.testing", "numpy.distutils"),
    *("pytest", "typing_extensions"),  # Named only by tests and type checks of other packages.
    "PySide6.QtMultimediaWidgets",
]


def trimmed(entries: Iterable[Entry], languages: Collection[str]) -> list[Entry]:
    kept = [entry for entry in entries if _ships(entry, languages)]
    if dangling := _dangling_links(kept):  # codesign would reject the whole app.
        raise LookupError(f"these links lead nowhere: {', '.join(dangling)}")
    return kept


def is_from_system(source: str) -> bool:
    return source.startswith(SYSTEM_FOLDERS) and not re.search(r"/python3[.\d]*/", source)


def _ships(entry: Entry, languages: Collection[str]) -> bool:
    destination, source, kind = entry
    if is_from_system(source) and kind != "SYMLINK":
        return bool(CARRIED.match(_posix(destination).name))
    # A link goes with the file that it points to, and with the framework that it lies in.
    paths = (destination, source) if kind == "SYMLINK" else (destination,)
    return all(_is_wanted(_posix(path), languages) for path in paths)


def _posix(path: str) -> PurePosixPath:
    return PurePosixPath(path.replace("\\", "/"))


def _is_wanted(path: PurePosixPath, languages: Collection[str]) -> bool:
    if UNUSED_LIBRARY.match(path.name):
        return False
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in QT_PLUGINS.get(path.parent.name, ())
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return path.stem in {f"qtbase_{language}" for language in languages}
    # libQt6Gui.so.6, Qt6Gui.dll, QtGui.framework/…, and the binding QtGui.abi3.so or QtGui.pyd
    modules = re.findall(r"(?:^|/)(?:lib)?Qt6?([A-Z0-9]\w*)", str(path))
    return QT_MODULES.issuperset(modules)


def _dangling_links(entries: Collection[Entry]) -> list[str]:
    links = {_posix(name): target for name, target, kind in entries if kind == "SYMLINK"}
    files = [_posix(name) for name, _, kind in entries if kind != "SYMLINK"]
    present = {*files, *(folder for file in files for folder in file.parents)}

    def resolved(path: PurePosixPath) -> PurePosixPath:
        real = PurePosixPath()
        for part in path.parts:
            real /= part
            if real in links:
                real = resolved(_posix(posixpath.normpath(real.parent / links[real])))
        return real

    return sorted(str(link) for link in links if resolved(link) not in present)
