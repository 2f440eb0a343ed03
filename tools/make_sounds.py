"""Synthesise the game's sounds: `python tools/make_sounds.py` rewrites the WAV files.

Every sound is a sum of struck modes (decaying sines). The output is the same on every run.
"""

import math
import random
import struct
import wave
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "fiveofakind_resources" / "sounds"
RATE = 44_100
SEED = 5
CEILING = 0.7  # About 3 dB of headroom.

Samples = list[float]
# Each mode is a frequency ratio, an amplitude and a decay time in seconds.
Modes = Sequence[tuple[float, float, float]]

DIE: Modes = ((1, 1, 0.003), (1.47, 0.7, 0.0024), (2.09, 0.45, 0.0016), (2.9, 0.2, 0.001))
TRAY: Modes = ((1, 1, 0.014), (1.72, 0.8, 0.011), (2.85, 0.7, 0.007), (4.6, 0.5, 0.004))
BLOCK: Modes = ((0.45, 0.3, 0.011), (1, 1, 0.009), (1.83, 0.4, 0.005), (3.1, 0.15, 0.003))
THUD: Modes = ((1, 1, 0.06), (1.58, 0.6, 0.04), (2.3, 0.4, 0.028), (3.7, 0.15, 0.016))
MARIMBA: Modes = ((1, 1, 0.11), (3.98, 0.25, 0.03), (9.2, 0.05, 0.009))
CHIME: Modes = ((1, 1, 0.2), (2, 0.35, 0.13), (3.01, 0.16, 0.08), (5.4, 0.06, 0.035))

G4, C5, E5, G5, A5, B5, C6, E6, G6 = (
    440 * 2 ** (semitones / 12) for semitones in (-2, 3, 7, 10, 12, 14, 15, 19, 22)
)


def silence(seconds: float) -> Samples:
    return [0.0] * round(seconds * RATE)


def strike(
    out: Samples, at: float, pitch: float, modes: Modes, gain: float = 1, attack: float = 0.001
) -> None:
    """Mix one impact into `out`. A longer attack is a softer blow."""
    start = round(at * RATE)
    for ratio, amplitude, decay in modes:
        for i in range(min(len(out) - start, round(10 * decay * RATE))):
            t = i / RATE
            envelope = (1 - math.exp(-t / attack)) * math.exp(-t / decay)
            out[start + i] += gain * amplitude * envelope * math.sin(math.tau * pitch * ratio * t)


def scuff(out: Samples, at: float, gain: float, rng: random.Random) -> None:
    """Mix in the dull puff of noise that a corner makes on felt."""
    start = round(at * RATE)
    noise = 0.0
    for i in range(min(len(out) - start, round(0.04 * RATE))):
        t = i / RATE
        noise += 0.2 * (rng.uniform(-1, 1) - noise)
        out[start + i] += gain * noise * (1 - math.exp(-t / 0.0004)) * math.exp(-t / 0.006)


def rattle() -> Samples:
    """Five dice, each bouncing lower and sooner, and knocking the others on the way."""
    rng = random.Random(SEED)
    out = silence(0.46)
    for die in range(5):
        at = 0.019 * die + rng.uniform(0.001, 0.009)
        gap, force = rng.uniform(0.075, 0.105), rng.uniform(0.8, 1)
        pitch = rng.uniform(1900, 2700)
        while at < 0.41 and gap > 0.014:
            strike(out, at, rng.uniform(230, 330), TRAY, 0.4 * force, attack=0.0006)
            strike(out, at, pitch * rng.uniform(0.92, 1.08), DIE, 0.4 * force, attack=0.0002)
            scuff(out, at, 0.8 * force, rng)
            if rng.random() < 0.4:
                knock = at + gap * rng.uniform(0.3, 0.7)
                strike(out, knock, pitch * 1.2, DIE, 0.7 * force, attack=0.0001)
            at += gap * rng.uniform(0.85, 1.15)
            gap *= 0.78
            force *= rng.uniform(0.66, 0.84)
    return out


def click(pitch: float) -> Samples:
    out = silence(0.08)
    strike(out, 0, pitch, BLOCK, attack=0.0005)
    scuff(out, 0, 0.6, random.Random(SEED))
    return out


def score() -> Samples:
    out = silence(0.55)
    strike(out, 0, G4, MARIMBA, 0.85)
    strike(out, 0.1, C5, MARIMBA)
    return out


def zero() -> Samples:
    out = silence(0.3)
    strike(out, 0, 125, THUD, attack=0.004)
    scuff(out, 0, 0.25, random.Random(SEED))
    return out


def flourish(seconds: float, run: Sequence[tuple[float, float]], chord: Sequence[float]) -> Samples:
    """A run of (pitch, length) notes that swells into a lightly rolled chord."""
    out = silence(seconds)
    at = 0.0
    for index, (pitch, length) in enumerate(run):
        gain = 0.5 + 0.2 * index / len(run)
        strike(out, at, pitch, MARIMBA, gain)
        strike(out, at, pitch, CHIME, 0.35 * gain)
        at += length
    for index, pitch in enumerate(chord):
        strike(out, at + 0.012 * index, pitch, CHIME, 0.6)
    return out


def fanfare() -> Samples:
    return flourish(0.95, [(C5, 0.07), (E5, 0.07), (G5, 0.07), (C6, 0.07)], [G5, E6, G6])


def win() -> Samples:
    run = [(G4, 0.085), (C5, 0.085), (E5, 0.085), (G5, 0.17), (E5, 0.085), (A5, 0.11), (B5, 0.13)]
    return flourish(1.6, run, [C5 / 2, C5, G5, C6, E6])


def finish(samples: Samples, decibels: float) -> Samples:
    """Fade the tail and bring the loudest 50 ms to `decibels` RMS, within the ceiling."""
    fade = len(samples) // 6
    faded = [
        sample * math.sin(math.pi / 2 * min(1, (len(samples) - 1 - i) / fade)) ** 2
        for i, sample in enumerate(samples)
    ]
    window = RATE // 20
    energy = [0.0, *accumulate(sample * sample for sample in faded)]
    loudest = max(end - start for start, end in zip(energy, energy[window:], strict=False))
    gain = min(10 ** (decibels / 20) / math.sqrt(loudest / window), CEILING / max(map(abs, faded)))
    return [sample * gain for sample in faded]


def write(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(samples)}h", *(round(s * 32767) for s in samples)))


def main() -> None:
    # The clicks come most often, so sit lower; the thud needs more to sound as loud.
    sounds = {
        "rattle": (rattle(), -19),
        "hold": (click(1050), -24),
        "release": (click(720), -24),
        "score": (score(), -18),
        "zero": (zero(), -16),
        "fanfare": (fanfare(), -17),
        "win": (win(), -17),
    }
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, (samples, decibels) in sounds.items():
        write(FOLDER / f"{name}.wav", finish(samples, decibels))


if __name__ == "__main__":
    main()
