"""Writing a file so that it is either whole or untouched."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from fiveofakind.reasons import Reason

_PAUSES = (0.02, 0.1, 0.4)
"""Seconds between tries."""


def put_in_place(draft: Path, path: Path) -> None:
    """Rename a finished draft. Windows refuses while a virus scanner has either file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def discard(draft: Path) -> None:
    """Remove what is left of a draft. A failure to do so must not hide how the work ended."""
    with suppress(OSError):
        draft.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of ``path`` only once it is complete and on disk."""
    if path.exists() and not path.is_file():  # A pipe or a device must not be renamed away.
        with path.open("wb") as file:
            yield file
        return
    path = Path(os.path.realpath(path))  # Unlike resolve(), it never raises for a loop of links.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, Reason("the file is read-only"))
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # A private file stays private.
            shutil.copymode(path, draft)
        put_in_place(draft, path)
    finally:
        discard(draft)
