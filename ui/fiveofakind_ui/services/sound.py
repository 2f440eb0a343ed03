"""Sound effects. Without a sound device or its libraries, the game is silent and no more."""

import os
from collections.abc import Callable
from enum import StrEnum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QLoggingCategory, QObject, QTimer, Signal

from fiveofakind_resources import resource
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.text.language import tr

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDevice

_LATENCY_MILLISECONDS = 2000
_QUIET = "qt.multimedia*=false"


class Sound(StrEnum):
    RATTLE = auto()
    HOLD = auto()
    RELEASE = auto()
    SCORE = auto()
    ZERO = auto()
    FANFARE = auto()
    WIN = auto()


class _Effect(QObject):
    """Not a QSoundEffect, which can free its notifier on the audio thread and so hang the game."""

    def __init__(self, sound: Sound, device: "QAudioDevice", parent: QObject) -> None:
        import wave

        from PySide6.QtMultimedia import QAudioFormat, QAudioSink

        super().__init__(parent)
        form = QAudioFormat()
        form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        with wave.open(str(resource("sounds", f"{sound}.wav"))) as file:
            form.setSampleRate(file.getframerate())
            form.setChannelCount(file.getnchannels())
            frames = file.readframes(file.getnframes())
        self._sink = QAudioSink(device, form, self)
        self._samples = QBuffer(self)
        self._samples.setData(frames)
        self._samples.open(QBuffer.OpenModeFlag.ReadOnly)
        # An open stream would keep the processor awake while the player thinks.
        self._end = QTimer(self, singleShot=True)
        self._end.setInterval(form.durationForBytes(len(frames)) // 1000 + _LATENCY_MILLISECONDS)
        self._end.timeout.connect(self._sink.reset)

    def play(self) -> None:
        self._sink.reset()
        self._samples.seek(0)
        self._sink.start(self._samples)
        self._end.start()


class Speaker(QObject):
    checked = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._effects: dict[Sound, _Effect] = {}
        self._loading = False
        self.trouble = ""
        """Why there is no sound, once ``load`` has found out."""

    def load(self, then: Callable[[], object] = lambda: None) -> None:
        """``then`` is called whether or not there turns out to be sound."""
        if self._loading:
            then()
            return
        self._loading = True
        QLoggingCategory.setFilterRules(_QUIET)

        def imported(succeeded: bool) -> None:
            self._imported(succeeded)
            then()

        Job(self, lambda _: _import_multimedia(), imported)

    def play(self, sound: Sound) -> None:
        if self._settings.now.sound:
            self.load()
            if effect := self._effects.get(sound):
                QTimer.singleShot(0, effect, effect.play)  # After the repaint, which comes first.

    def _imported(self, succeeded: bool) -> None:
        if not succeeded:
            self.trouble = tr(
                "There is no sound, because the system’s sound libraries are missing."
            )
            self.checked.emit()
            return
        from PySide6.QtMultimedia import QMediaDevices

        # Qt would warn on the terminal that it has no media backend, which is as we asked.
        QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
        QMediaDevices(self).audioOutputsChanged.connect(self._use_default_device)
        self._use_default_device()
        QLoggingCategory.setFilterRules(_QUIET)

    def _use_default_device(self) -> None:
        from PySide6.QtMultimedia import QMediaDevices

        for effect in self._effects.values():
            effect.deleteLater()
        self._effects.clear()
        device = QMediaDevices.defaultAudioOutput()
        if device.isNull():
            self.trouble = tr("There is no sound, because no sound device was found.")
        else:
            self.trouble = ""
            self._effects = {sound: _Effect(sound, device, self) for sound in Sound}
        self.checked.emit()


def _import_multimedia() -> bool:
    # Plain WAV files need no media backend, and FFmpeg's would cost much time and memory.
    os.environ.setdefault("QT_MEDIA_BACKEND", "none")
    try:
        # PySide builds a class when it is first named, which is better done here.
        from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices  # noqa: F401
    except ImportError:
        return False
    return True
