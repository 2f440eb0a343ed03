"""Playing sounds through Qt Multimedia, which takes long to load and may be missing."""

import logging
import wave
from array import array
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QBuffer, QObject, QTimer, Signal
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices, QtAudio

from fiveofakind_resources import resource
from fiveofakind_ui.services.jobs import Job

_LATENCY_MILLISECONDS = 2000
_Sample = QAudioFormat.SampleFormat
_SAMPLES = {
    _Sample.UInt8: ("B", 1 / 256, 128),
    _Sample.Int16: ("h", 1, 0),
    _Sample.Int32: ("i", 65536, 0),
    _Sample.Float: ("f", 1 / 32768, 0),
}
"""Each format's type code, and the factor and the offset that lead to it from 16 bits."""

log = logging.getLogger(__name__)


class Output(QObject):
    """The system's default sound device, whichever that is at the moment."""

    device_changed = Signal()

    def __init__(self, sounds: Sequence[str], parent: QObject) -> None:
        super().__init__(parent)
        self._sounds = sounds
        self._effects: dict[str, _Effect] = {}
        self._converting: Job[dict[str, bytes]] | None = None
        self.has_device = False
        self.refused = False
        """Whether the device would not play the latest sound."""
        QMediaDevices(self).audioOutputsChanged.connect(self._use_default_device)
        self._use_default_device()

    def play(self, sound: str) -> None:
        QTimer.singleShot(0, self, partial(self._play, sound))  # After the repaint.

    def _play(self, sound: str) -> None:
        if effect := self._effects.get(sound):
            before, self.refused = self.refused, not effect.play()
            if self.refused != before:
                self.device_changed.emit()

    def _use_default_device(self) -> None:
        if self._converting:
            self._converting.cancel()
        for effect in self._effects.values():
            effect.deleteLater()
        device = QMediaDevices.defaultAudioOutput()
        self._effects, self.has_device, self.refused = {}, not device.isNull(), False
        if self.has_device:
            form, sounds = device.preferredFormat(), self._sounds
            self._converting = Job(
                self,
                lambda _: {sound: converted(sound, form) for sound in sounds},
                partial(self._take, device),
            )
        self.device_changed.emit()

    def _take(self, device: QAudioDevice, sounds: dict[str, bytes]) -> None:
        self._effects = {sound: _Effect(frames, device, self) for sound, frames in sounds.items()}


def converted(sound: str, form: QAudioFormat) -> bytes:
    """One of our sounds, which are 16-bit mono, in a device's format. Some take no other."""
    with wave.open(str(resource("sounds", f"{sound}.wav"))) as file:
        samples, rate = array("h", file.readframes(file.getnframes())), file.getframerate()
    code, factor, offset = _SAMPLES[form.sampleFormat()]
    step, channels, mono = rate / form.sampleRate(), form.channelCount(), array(code)
    for frame in range(int((len(samples) - 1) / step)):
        place = int(frame * step)
        between = samples[place] + (samples[place + 1] - samples[place]) * (frame * step - place)
        mono.append(between * factor if code == "f" else int(between * factor + offset))
    frames = array(code, [offset]) * (len(mono) * channels)
    for channel in range(min(2, channels)):  # Front left and right.
        frames[channel::channels] = mono
    return frames.tobytes()


class _Effect(QObject):
    """One sound, played through a QAudioSink.

    Not a QSoundEffect, which can free its notifier on the audio thread and so hang the game.
    """

    def __init__(self, frames: bytes, device: QAudioDevice, parent: QObject) -> None:
        super().__init__(parent)
        form = device.preferredFormat()
        self._sink = QAudioSink(device, form, self)
        self._samples = QBuffer(self)
        self._samples.setData(frames)
        self._samples.open(QBuffer.OpenModeFlag.ReadOnly)
        # An open stream would keep the processor awake while the player thinks.
        self._end = QTimer(self, singleShot=True)
        self._end.setInterval(form.durationForBytes(len(frames)) // 1000 + _LATENCY_MILLISECONDS)
        self._end.timeout.connect(self._sink.reset)

    def play(self) -> bool:
        """Start the sound, and say whether the device has taken it."""
        self._sink.reset()
        self._samples.seek(0)
        self._sink.start(self._samples)
        self._end.start()
        if failed := self._sink.error() in (QtAudio.Error.OpenError, QtAudio.Error.FatalError):
            log.warning("The sound device does not play: %s", self._sink.error().name)
        return not failed
