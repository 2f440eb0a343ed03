"""PySide's embedded support modules, compiled once here instead of at every start.

PySide prefers a folder shiboken6/files.dir to its embedded sources, and does without if it is gone.
"""

import compileall
import sys
from importlib import import_module
from pathlib import Path

from freeze.trim import Entry


def pyside_support(folder: Path) -> list[Entry]:
    import_module("shiboken6")
    sources = getattr(sys.modules["shibokensupport"].__loader__, "zfile", None)
    if sources is None or sys.platform == "darwin":  # codesign dislikes a dot in a folder's name.
        return []
    sources.extractall(folder)
    compileall.compile_dir(folder, ddir="", legacy=True, quiet=1)
    return [
        (f"shiboken6/files.dir/{file.relative_to(folder).as_posix()}", str(file), "DATA")
        for file in folder.rglob("*.pyc")
    ]
