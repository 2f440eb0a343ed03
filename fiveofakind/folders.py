"""Where the game keeps its files."""

from contextlib import suppress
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
