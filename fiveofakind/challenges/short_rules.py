"""Any rules in a few letters: a built-in id, and after a plus sign how they differ from it.

Each difference takes three digits of base 36, and a checksum three more. Lines that were shared
must stay readable, so ``_ROWS``, ``_SETTINGS`` and ``_VALUES`` may only ever grow at their ends.
"""

import re
import string
import zlib
from typing import Any

from fiveofakind.formats.rulesfile import read_rules, write_rules
from fiveofakind.game.rules import RULE_SETS, RuleSet
from fiveofakind.reasons import Reason

_Setting = tuple[str | None, str]

_ROWS = (
    *("one-pair", "two-pairs", "three-of-a-kind", "four-of-a-kind", "full-house"),
    *("small-straight", "large-straight", "five-of-a-kind", "chance"),
)
_SETTINGS: tuple[_Setting, ...] = (
    *((None, key) for key in ("upper_bonus", "upper_target", "extra_bonus", "rolls")),
    *((None, key) for key in ("joker", "joker_after_zero", "in_order")),
    *((row, key) for row in _ROWS for key in ("pays", "plus", "run", "from", "same_face")),
)
_VALUES = (*range(201), None, "all", "matched", "none", "forced", "free")
"""False and True are 0 and 1. A row whose pay is None is absent."""
_ROOM_FOR_VALUES = 256
_DIGITS = string.digits + string.ascii_lowercase


def short_rules(rules: RuleSet) -> str:
    if rules.id:
        return rules.id
    text = min((f"{base}+{_differences(rules, RULE_SETS[base])}" for base in RULE_SETS), key=len)
    return text + _checksum(text)


def read_short_rules(text: str) -> RuleSet:
    text = text.lower()
    base, plus, rest = text.partition("+")
    if not plus:
        return read_rules(base)
    damaged = ValueError(Reason("they are damaged, or come from a later version"))
    if not re.fullmatch(r"([0-9a-z]{3})+", rest) or _checksum(text[:-3]) != text[-3:]:
        raise damaged
    written: dict[str, Any] = {"base": base, "rows": {}}
    for digits in re.findall("...", rest[:-3]):
        setting, value = divmod(int(digits, len(_DIGITS)), _ROOM_FOR_VALUES)
        if setting >= len(_SETTINGS) or value >= len(_VALUES):
            raise damaged
        row, key = _SETTINGS[setting]
        (written["rows"].setdefault(row, {}) if row else written)[key] = _VALUES[value]
    for row, changes in written["rows"].items():
        if changes == {"pays": None}:
            written["rows"][row] = None
    return read_rules(written)


def _differences(rules: RuleSet, base: RuleSet) -> str:
    usual = _settings(base).items()
    return "".join(
        _three_digits(_SETTINGS.index(setting) * _ROOM_FOR_VALUES + _VALUES.index(value))
        for setting, value in _settings(rules).items()
        if (setting, value) not in usual
    )


def _settings(rules: RuleSet) -> dict[_Setting, Any]:
    written = write_rules(rules)
    rows = written.pop("rows")
    settings: dict[_Setting, Any] = {(None, key): value for key, value in written.items()}
    for row in rows:
        settings |= {(row, key): value for key, value in (rows[row] or {"pays": None}).items()}
    return settings


def _checksum(text: str) -> str:
    return _three_digits(zlib.crc32(text.encode(errors="replace")))


def _three_digits(number: int) -> str:
    return "".join(_DIGITS[number // len(_DIGITS) ** place % len(_DIGITS)] for place in (2, 1, 0))
