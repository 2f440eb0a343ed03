"""Dice, and where their faces come from."""

import os
from collections.abc import Callable, Iterable
from functools import lru_cache
from hashlib import sha256

from fiveofakind.reasons import Reason

Dice = tuple[int, ...]
"""Faces from 1 to 6, left to right."""

DiceSource = Callable[[int], Dice]
"""Five fresh faces for a game's nth roll. It is never told whose turn it is."""

DICE_COUNT = 5
FACES = range(1, 7)


def fair_dice(_roll_number: int) -> Dice:
    """Dice from the operating system's random source."""
    return _faces_of(os.urandom(16))


def seeded_dice(seed: int) -> DiceSource:
    """Repeatable dice. They keep no state, so a resumed game goes on as it would have."""
    return lambda roll_number: hashed_dice(f"{seed}/{roll_number}")


def hashed_dice(text: str) -> Dice:
    """The lowest base-6 digits of the text's SHA-256."""
    return _faces_of(sha256(text.encode()).digest())


def _faces_of(noise: bytes) -> Dice:
    # 128 bits or more leave a bias below 1e-34.
    n = int.from_bytes(noise) % 6**DICE_COUNT
    return (n % 6 + 1, n // 6 % 6 + 1, n // 36 % 6 + 1, n // 216 % 6 + 1, n // 1296 + 1)


def five_alike(dice: Dice) -> bool:
    return len(dice) == DICE_COUNT == dice.count(dice[0])


def digits(dice: Iterable[int]) -> str:
    """Faces as files and commands write them: ``33156``."""
    return "".join(map(str, dice))


@lru_cache(maxsize=8192)  # Room for every hold; an import reads each many times.
def parse_faces(text: str) -> Dice:
    """Read ``33156``, or the same with spaces, commas or dashes between the faces."""
    faces = "".join(text.replace(",", " ").replace("-", " ").split())
    if faces.strip("123456") or text.lstrip().startswith("-"):
        raise ValueError(Reason("{text!r} is not a list of faces from 1 to 6", text=text[:40]))
    return tuple(map(int, faces))


@lru_cache(maxsize=8192)  # Room for every roll; an import reads each many times.
def parse_roll(text: str) -> Dice:
    dice = parse_faces(text)
    if len(dice) != DICE_COUNT:
        raise ValueError(
            Reason(
                "a roll has five dice, but {text!r} has {count}", text=text[:40], count=len(dice)
            )
        )
    return dice
