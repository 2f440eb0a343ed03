"""Sound effects. Without a sound device or its libraries, the game is silent and no more."""

import logging
import os
from collections.abc import Callable
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, Signal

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
                # Qt would warn that it has no media backend, which is as we asked.
                QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
                self._output = kind(list(Sound), self)
                QLoggingCategory.setFilterRules(_QUIET)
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


def _import_output() -> "type[Output] | None":
    """Load Qt Multimedia, which takes long. None if it is missing."""
    # Plain WAV files need no media backend, and FFmpeg's would cost much time and memory.
    os.environ.setdefault("QT_MEDIA_BACKEND", "none")
    QLoggingCategory.setFilterRules(_QUIET)
    try:
        from fiveofakind_ui.services.audio import Output
    except ImportError as error:
        log.warning("There is no sound: %s", error)
        return None
    return Output
