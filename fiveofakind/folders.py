"""Where the game keeps its files."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from platformdirs import PlatformDirs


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
    platform = _platform()
    return Folders(platform.user_data_path, platform.user_config_path, platform.user_log_path)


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
