"""Sound effects. Without a sound device or its libraries, the game is silent and no more."""

import os
from enum import StrEnum, auto
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, Signal

from fiveofakind_resources import resource
from fiveofakind_ui.jobs import Job
from fiveofakind_ui.language import tr
from fiveofakind_ui.settings import Settings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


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
        self._effects: dict[Sound, QSoundEffect] = {}
        self._loading = False
        self.trouble = ""
        """Why there is no sound, once ``load`` has found out."""

    def load(self) -> None:
        if not self._loading:
            self._loading = True
            QLoggingCategory.setFilterRules("qt.multimedia*=false")
            Job(self, lambda _: _import_multimedia(), self._imported)

    def play(self, sound: Sound) -> None:
        if self._settings.now.sound:
            self.load()
            if effect := self._effects.get(sound):
                effect.play()

    def _imported(self, succeeded: bool) -> None:
        if not succeeded:
            self.trouble = tr(
                "There is no sound, because the system’s sound libraries are missing."
            )
            self.checked.emit()
            return
        from PySide6.QtMultimedia import QMediaDevices

        QMediaDevices(self).audioOutputsChanged.connect(self._use_default_device)
        self._use_default_device()

    def _use_default_device(self) -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        for effect in self._effects.values():
            effect.deleteLater()
        self._effects.clear()
        if QMediaDevices.defaultAudioOutput().isNull():
            self.trouble = tr("There is no sound, because no sound device was found.")
        else:
            self.trouble = ""
            for sound in Sound:
                self._effects[sound] = effect = QSoundEffect(self)
                effect.setSource(QUrl.fromLocalFile(resource("sounds", f"{sound}.wav")))
        self.checked.emit()


def _import_multimedia() -> bool:
    # Plain WAV files need no media backend, and FFmpeg's would cost much time and memory.
    os.environ.setdefault("QT_MEDIA_BACKEND", "none")
    try:
        import_module("PySide6.QtMultimedia")
    except ImportError:
        return False
    return True
