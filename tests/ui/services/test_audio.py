import wave
from array import array

import pytest

from fiveofakind_resources import resource

multimedia = pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError)


@pytest.mark.parametrize(
    ("sample", "code", "loudest"), [("Float", "f", 1), ("Int32", "i", 2**31), ("Int16", "h", 2**15)]
)
def test_a_sound_keeps_its_length_and_loudness_in_a_devices_format(sample, code, loudest):
    from fiveofakind_ui.services.audio import converted

    form = multimedia.QAudioFormat()
    form.setSampleFormat(multimedia.QAudioFormat.SampleFormat[sample])
    form.setSampleRate(48_000)
    form.setChannelCount(6)
    frames = array(code, converted("score", form))
    with wave.open(str(resource("sounds", "score.wav"))) as file:
        ours, rate = array("h", file.readframes(file.getnframes())), file.getframerate()
    assert len(frames) / 6 / 48_000 == pytest.approx(len(ours) / rate, abs=0.001)
    assert max(frames) / loudest == pytest.approx(max(ours) / 2**15, rel=0.05)
    assert (frames[0::6] == frames[1::6], any(frames[2::6])) == (True, False)
