"""What the game's things are called."""

from collections.abc import Callable, Iterable, Mapping

from fiveofakind.formats.named_rules import short_code
from fiveofakind.game.moves import Choice, Keep
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Computer, Difficulty, Seat
from fiveofakind_ui.text.language import isolated, tr

TITLE = "Five of a Kind"
_LONGEST_NAME = 24

_house_names: Callable[[], Mapping[RuleSet, str]] = dict


def row_name(row: Row) -> str:
    return {
        Row.ONES: lambda: tr("Ones"),
        Row.TWOS: lambda: tr("Twos"),
        Row.THREES: lambda: tr("Threes"),
        Row.FOURS: lambda: tr("Fours"),
        Row.FIVES: lambda: tr("Fives"),
        Row.SIXES: lambda: tr("Sixes"),
        Row.ONE_PAIR: lambda: tr("One Pair"),
        Row.TWO_PAIRS: lambda: tr("Two Pairs"),
        Row.THREE_OF_A_KIND: lambda: tr("Three of a Kind"),
        Row.FOUR_OF_A_KIND: lambda: tr("Four of a Kind"),
        Row.FULL_HOUSE: lambda: tr("Full House"),
        Row.SMALL_STRAIGHT: lambda: tr("Small Straight"),
        Row.LARGE_STRAIGHT: lambda: tr("Large Straight"),
        Row.FIVE_OF_A_KIND: lambda: tr("Five of a Kind", "the row"),
        Row.CHANCE: lambda: tr("Chance"),
    }[row]()


def use_house_names(names: Callable[[], Mapping[RuleSet, str]]) -> None:
    """Say where to find the names of house rules, for the whole program."""
    global _house_names
    _house_names = names


def rules_name(rules: RuleSet) -> str:
    names: dict[str | None, str] = {
        "standard": tr("Standard"),
        "tabletop": tr("Tabletop"),
        "1990": tr("1990"),
        "yatzy": "Yatzy",
        "plain": tr("Plain"),
        "yatzy-in-order": tr("Yatzy in order"),
        "yacht": "Yacht",
        "modern-yacht": tr("Modern Yacht"),
    }
    if name := names.get(rules.id) or _house_names().get(rules):
        return isolated(name)
    return tr("House rules {code}").format(code=short_code(rules))


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: tr("Easy"),
        Difficulty.NORMAL: tr("Normal"),
        Difficulty.HARD: tr("Hard"),
    }[difficulty]


def introduction(computer: Computer) -> str:
    return {
        Computer.HANK: tr("Steady. Builds the upper section first."),
        Computer.BUBBA: tr("A gambler. Chases the big rolls."),
        Computer.EARL: tr("A calculator. Watches your card and plays to win."),
        Computer.OPTIMAL: tr("Plays for the most points."),
    }[computer]


def name_of(seat: Seat) -> str:
    return _with_stand_in(seat, short_name(seat.name))


def card_name(seat: Seat) -> str:
    """What heads a card, however long."""
    return _with_stand_in(seat, seat.name)


def _with_stand_in(seat: Seat, name: str) -> str:
    if seat.put_down:
        return tr("{name} (left)").format(name=name)
    return f"{seat.left.computer.title()} ({name})" if seat.left and seat.left.computer else name


def short_name(name: str) -> str:
    """A name for a sentence: on one line, and cut short if it would crowd out the rest."""
    name = " ".join(name.split())
    return isolated(name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…")


def with_figures(pairs: Iterable[tuple[str, str]]) -> str:
    """Ann 2, Ben 1. A name such as Player 2 would run into its figure, so then all get brackets."""
    pairs = list(pairs)
    numbered = any(name.rstrip("\N{POP DIRECTIONAL ISOLATE}")[-1:].isdigit() for name, _ in pairs)
    form = "{} ({})" if numbered else "{} {}"
    return ", ".join(form.format(*pair) for pair in pairs)


def faces(dice: Iterable[int]) -> str:
    return "\N{NO-BREAK SPACE}".join(map(str, dice))


def choice_text(choice: Choice, paid: Mapping[Row, int]) -> str:
    """A choice in words.

    ``paid`` has the legal rows. A zero is called one, as "Score Chance" promises points.
    """
    if not isinstance(choice, Keep):
        text = tr("Score {row}") if paid[choice.row] else tr("A zero in {row}")
        return text.format(row=row_name(choice.row))
    if choice.faces:
        return tr("Keep {dice}").format(dice=faces(choice.faces))
    return tr("Roll all five")
