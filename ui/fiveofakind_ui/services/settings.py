"""What the player has chosen, kept in ``settings.json``."""

import json
import logging
from collections.abc import Callable, Container, Sequence
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from fiveofakind.files import replacing
from fiveofakind.formats.rulesfile import parse_rules_text, rules_text
from fiveofakind.game.rules import DEFAULT_RULES
from fiveofakind.game.seats import CHARACTERS, MAX_SEATS, Difficulty, Seat, person_key
from fiveofakind.game.setup import MATCH_GAMES, DecidedBy
from fiveofakind_ui.text.language import LANGUAGES, tr

ZOOMS = (70, 80, 90, 100, 110, 125, 150, 175, 200)
TUTOR_THRESHOLDS = range(1, 31)
PERSON = "person"
NOBODY = "nobody"
_RETRO_SEATS = 2
# A name is a person's identity in the statistics, so these are the same in every language.
DEFAULT_NAMES = tuple(f"Player {place + 1}" for place in range(MAX_SEATS))

log = logging.getLogger(__name__)


class Speed(StrEnum):
    OFF = auto()
    FAST = auto()
    NORMAL = auto()
    SLOW = auto()


class Theme(StrEnum):
    SYSTEM = auto()
    LIGHT = auto()
    DARK = auto()


class TableStyle(StrEnum):
    AUTOMATIC = auto()
    FELT = auto()
    RETRO = "1990"


def fit_retro_table(seats: Sequence[Seat]) -> bool:
    return len(seats) <= _RETRO_SEATS and not any(seat.real_dice for seat in seats)


def table_names() -> dict[str, str]:
    return {
        TableStyle.AUTOMATIC: tr("To suit the rules"),
        TableStyle.FELT: tr("Felt"),
        TableStyle.RETRO: tr("1990"),
    }


class Choices(NamedTuple):
    animation: Speed = Speed.NORMAL
    sound: bool = True
    theme: Theme = Theme.SYSTEM
    table: TableStyle = TableStyle.AUTOMATIC
    language: str = ""
    remarks: bool = True
    sort_dice: bool = False
    tutor: bool = False
    tutor_threshold: int = 3
    zoom: int = 100
    geometry: str = ""
    rules: str = rules_text(DEFAULT_RULES)
    """As ``parse_rules_text`` reads them, so house rules are spelt out."""
    seats: tuple[str, ...] = (PERSON, *[NOBODY] * (MAX_SEATS - 1))
    """Who is in each place at the table: PERSON, NOBODY or a computer."""
    names: tuple[str, ...] = DEFAULT_NAMES
    levels: tuple[Difficulty, ...] = (Difficulty.NORMAL,) * MAX_SEATS
    character_levels: tuple[Difficulty, ...] = (Difficulty.NORMAL,) * len(CHARACTERS)
    real_dice: tuple[bool, ...] = (False,) * MAX_SEATS
    take_backs: bool = False
    games: int = 1
    """More than one make a match."""
    match_by: DecidedBy = DecidedBy.WINS
    person: str = ""
    partner: str = ""
    """Who plays when a tile is clicked. The choices above belong to Set a Table."""


class _RulesTexts:
    def __contains__(self, text: object) -> bool:
        try:
            return bool(parse_rules_text(str(text)))
        except (ValueError, RecursionError):
            return False


_ALLOWED: dict[str, Container[object]] = {
    "language": ("", *LANGUAGES),
    "tutor_threshold": TUTOR_THRESHOLDS,
    "zoom": ZOOMS,
    "games": (1, *MATCH_GAMES),
    "rules": _RulesTexts(),
    "seats": (PERSON, NOBODY, *CHARACTERS),
}


class Settings(QObject):
    changed = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._path = folder / "settings.json"
        self._stored = _read(self._path)
        self.now = Choices()
        for key, default in Choices._field_defaults.items():
            try:
                stored = self._stored.get(key)
                value = (
                    default if stored is None else _checked_like(default, stored, _ALLOWED.get(key))
                )
            except ValueError:  # One damaged choice costs only itself.
                log.warning("The setting %r cannot be read, so its default holds", key)
            else:
                self.now = self.now._replace(**{key: value})

    def change(self, **choices: Any) -> None:
        changed = self.now._replace(**choices)
        if changed == self.now:
            return
        self.now = changed
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._path) as file:
                file.write(json.dumps(self._stored | changed._asdict(), indent=1).encode())
        except OSError as error:  # The choice still holds until the game is closed.
            log.warning("The settings could not be saved: %s", error)
        self.changed.emit()

    def rename(self, old: str, new: str) -> None:
        """Follow a rename, or the next game would start a second record under the old name."""
        now = self.now
        person, partner, *names = (
            new if person_key(name) == person_key(old) else name
            for name in (now.person, now.partner, *now.names)
        )
        self.change(person=person, partner=partner, names=tuple(names))

    def forget(self, name: str) -> None:
        """Offer this person no longer."""
        self.rename(name, "")

    def setter(self, key: str) -> Callable[[object], None]:
        """A slot that changes one choice."""
        return lambda value: self.change(**{key: value})


def _read(path: Path) -> dict[str, object]:
    try:
        stored = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, RecursionError) as error:
        log.warning("The settings cannot be read, so the defaults hold: %s", error)
        return {}
    return stored if isinstance(stored, dict) else {}


def _checked_like(default: object, value: object, allowed: Container[object] | None) -> Any:
    """Return the stored value if it is allowed and of the default's kind, or raise ValueError."""
    if isinstance(default, StrEnum) and isinstance(value, str):
        return type(default)(value)
    if isinstance(default, tuple) and isinstance(value, list):
        return tuple(_checked_like(*pair, allowed) for pair in zip(default, value, strict=True))
    if type(value) is not type(default) or (allowed is not None and value not in allowed):
        raise ValueError(value)
    if isinstance(value, str):
        value.encode()  # JSON can hold half a character, which the record cannot.
    return value
