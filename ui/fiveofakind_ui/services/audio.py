"""Playing sounds through Qt Multimedia, which takes long to load and may be missing."""

import wave
from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QObject, QTimer, Signal
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices

from fiveofakind_resources import resource

_LATENCY_MILLISECONDS = 2000


class Output(QObject):
    """The system's default sound device, whichever that is at the moment."""

    device_changed = Signal()

    def __init__(self, sounds: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self._sounds = sounds
        self._effects: dict[str, _Effect] = {}
        QMediaDevices(self).audioOutputsChanged.connect(self._use_default_device)
        self._use_default_device()

    @property
    def has_device(self) -> bool:
        return bool(self._effects)

    def play(self, sound: str) -> None:
        if effect := self._effects.get(sound):
            QTimer.singleShot(0, effect, effect.play)  # After the repaint, which comes first.

    def _use_default_device(self) -> None:
        for effect in self._effects.values():
            effect.deleteLater()
        device = QMediaDevices.defaultAudioOutput()
        sounds = () if device.isNull() else self._sounds
        self._effects = {sound: _Effect(sound, device, self) for sound in sounds}
        self.device_changed.emit()


class _Effect(QObject):
    """One sound, played through a QAudioSink.

    Not a QSoundEffect, which can free its notifier on the audio thread and so hang the game.
    """

    def __init__(self, sound: str, device: QAudioDevice, parent: QObject) -> None:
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
