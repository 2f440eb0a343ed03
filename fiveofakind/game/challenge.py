"""A challenge is a code that fixes the dice."""

from datetime import date

from fiveofakind.game.dice import DICE_COUNT, Dice, digits, hashed_dice
from fiveofakind.game.errors import NoSuchDice
from fiveofakind.game.moves import Turn
from fiveofakind.game.seats import check_length, is_text
from fiveofakind.reasons import Reason


def challenge_code(typed: str) -> str:
    return typed.strip().lower()


def check_code(code: str) -> None:
    if not code:
        raise ValueError(Reason("a challenge needs a code"))
    check_length(code, Reason("the challenge's code"))
    if not is_text(code):
        raise ValueError(Reason("the challenge's code is not readable text"))


def code_of_the_day(day: date) -> str:
    return day.isoformat()


def day_of_code(code: str) -> date | None:
    """Another spelling of the date, such as 20261225, gives other dice and is not that day."""
    try:
        day = date.fromisoformat(code)
    except ValueError:
        return None
    return day if code_of_the_day(day) == code else None


def challenge_faces(code: str, round_number: int, roll: int) -> Dice:
    """The faces that the thrown dice take, in this order. Both numbers count from 1."""
    return hashed_dice(f"{code}/{round_number}/{roll}")


def check_dice(code: str, round_number: int, turn: Turn) -> None:
    """Raise ``NoSuchDice`` unless every roll of the turn is the one that the code gives."""
    for number, (held, dice) in enumerate(zip(((), *turn.holds), turn.rolls, strict=False), 1):
        given = (*held, *challenge_faces(code, round_number, number))[:DICE_COUNT]
        if sorted(given) != sorted(dice):
            raise NoSuchDice(
                Reason(
                    "the challenge's code gives {given} for roll {number}, not {dice}",
                    given=digits(given),
                    number=number,
                    dice=digits(dice),
                )
            )
