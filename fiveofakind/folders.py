"""Where the game keeps its files."""

import logging
import os
import shutil
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from platformdirs import PlatformDirs

log = logging.getLogger(__name__)


class Folders(NamedTuple):
    data: Path
    settings: Path
    logs: Path


def _platform() -> PlatformDirs:
    return PlatformDirs("fiveofakind", appauthor=False)


def folders(data_dir: Path | None = None) -> Folders:
    """The platform's folders, or everything inside ``data_dir``."""
    if data_dir is not None:
        with suppress(RuntimeError):  # As in a shell, an unknown ~name is just a name.
            data_dir = data_dir.expanduser()
        data_dir = data_dir.absolute()
        return Folders(data_dir, data_dir, data_dir / "logs")
    if sys.platform == "win32" and (lasting := _outside_the_store()):
        return folders(lasting)
    platform = _platform()
    return Folders(platform.user_data_path, platform.user_config_path, platform.user_log_path)


def _outside_the_store() -> Path | None:
    """The data folder for the Microsoft Store's Python, and for any other once it exists.

    What that Python writes in AppData is private to it, and is removed with it.
    """
    lasting = Path.home() / "Saved Games" / "fiveofakind"
    if lasting.is_dir():
        return lasting
    if "WindowsApps" not in Path(sys.base_prefix).parts:
        return None
    earlier, draft = _platform().user_data_path, lasting.with_name(f".{os.urandom(6).hex()}.part")
    try:
        if earlier.is_dir():
            shutil.copytree(earlier, draft, ignore=shutil.ignore_patterns("Cache", "*.lock"))
            draft.rename(lasting)
    except OSError as error:
        log.warning("The record could not be copied to %s: %s", lasting, error)
        shutil.rmtree(draft, ignore_errors=True)
        return lasting if lasting.is_dir() else None  # Another process may have been quicker.
    return lasting


def cache_folder() -> Path:
    return _platform().user_cache_path


def waiting_folder() -> Path:
    """The folder for moves that cannot be saved.

    Under a name of its own, as Windows and macOS would put it inside the data folder.
    """
    return PlatformDirs("fiveofakind-waiting", appauthor=False).user_state_path


def waiting_file(data_folder: Path) -> Path:
    """Where the moves wait that the record in this folder cannot take."""
    name = sha256(os.fsencode(os.path.realpath(data_folder))).hexdigest()[:16]
    return waiting_folder() / f"{name}.json"
