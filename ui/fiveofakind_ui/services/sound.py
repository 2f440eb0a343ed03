"""Sound effects. Without a sound device or its libraries, the game is silent and no more."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, Signal

from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.text.language import tr

if TYPE_CHECKING:
    from fiveofakind_ui.services.audio import Output


_QUIET = "qt.multimedia*=false"
"""Qt tells the terminal of every sound server that it does not find."""

log = logging.getLogger(__name__)


class Sound(StrEnum):
    RATTLE = auto()
    HOLD = auto()
    RELEASE = auto()
    SCORE = auto()
    ZERO = auto()
    FANFARE = auto()
    WIN = auto()


class Speaker(QObject):
    checked = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._output: Output | None = None
        self._loading = False
        self.trouble = ""
        """Why there is no sound, once ``load`` has found out."""

    def load(self, then: Callable[[], object] = lambda: None) -> None:
        """Load the sounds. ``then`` is called whether or not there turns out to be sound."""
        if self._loading:
            then()
            return
        self._loading = True

        def imported(kind: "type[Output] | None") -> None:
            if kind:
                with _without_media_backend():
                    self._output = kind(list(Sound), self)
                self._output.device_changed.connect(self._check)
            self._check()
            then()

        Job(self, lambda _: _import_output(), imported)

    def play(self, sound: Sound) -> None:
        if self._settings.now.sound:
            self.load()
            if self._output:
                self._output.play(sound)

    def _check(self) -> None:
        if not self._output:
            self.trouble = tr(
                "There is no sound, because the system’s sound libraries are missing."
            )
        elif not self._output.has_device:
            self.trouble = tr("There is no sound, because no sound device was found.")
        elif self._output.refused:
            self.trouble = tr("There is no sound, because the sound device refuses to play.")
        else:
            self.trouble = ""
        self.checked.emit()


@contextmanager
def _without_media_backend() -> Iterator[None]:
    """Hide Qt's plugins while it looks for a backend, and its warning that it found none.

    Plain samples need no backend, and FFmpeg's costs 12 MiB. Qt loads it whatever
    ``QT_MEDIA_BACKEND`` says.
    """
    folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(_QUIET)
        QCoreApplication.setLibraryPaths(folders)


def _import_output() -> "type[Output] | None":
    """Load Qt Multimedia, which takes long. None if it is missing."""
    QLoggingCategory.setFilterRules(_QUIET)
    try:
        from fiveofakind_ui.services.audio import Output
    except ImportError as error:
        log.warning("There is no sound: %s", error)
        return None
    return Output
