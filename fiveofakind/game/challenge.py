"""A challenge is a code that fixes the dice."""

from datetime import date

from fiveofakind.game.dice import Dice, hashed_dice


def challenge_code(typed: str) -> str:
    return typed.strip().lower()


def code_of_the_day(day: date) -> str:
    return day.isoformat()


def challenge_faces(code: str, round_number: int, roll: int) -> Dice:
    """The faces that the thrown dice take, in this order. Both numbers count from 1."""
    return hashed_dice(f"{code}/{round_number}/{roll}")
