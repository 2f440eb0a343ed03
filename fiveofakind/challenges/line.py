"""The part of a shared result that the program reads: ``[5K/2026-12-25/standard/243]``.

An assisted result ends in ``/a``. It is the same in every language, and has no character
that a chat takes for markup or an emoji.
"""

import re
import unicodedata
from datetime import date
from urllib.parse import unquote

from fiveofakind.challenges.challenge import Challenge, typed_code
from fiveofakind.challenges.short_rules import read_short_rules, short_rules
from fiveofakind.game.challenge import challenge_code, check_code
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import check_length
from fiveofakind.reasons import Reason, with_place

LONGEST_TYPED_CODE = 100

_TAG = re.compile(r"\[\W{0,8}5K\W{0,8}?/(?P<inside>[^\[\]]*)(?P<closed>\])?", re.IGNORECASE)
_FIELDS = re.compile(r"(?P<code>[^/]+)/(?P<rules>[^/]+)/(?P<score>[0-9]{1,5})(?P<help>/[aA])?")
_DEBRIS = re.compile(r"[\s\\>*_~`]")
_DASHES = re.compile("[\N{HYPHEN}-\N{HORIZONTAL BAR}\N{MINUS SIGN}]")


def write_tag(challenge: Challenge) -> str:
    code = "".join(map(_escaped, challenge.code))
    return (
        f"[5K/{code}/{short_rules(challenge.rules)}/{challenge.to_beat}{'/a' * challenge.assisted}]"
    )


def find_tag(text: str) -> str | None:
    """The last one, as a reply quotes what it answers first. A whole one goes before any other."""
    tags = list(_TAG.finditer(text))
    whole = [tag for tag in tags if tag["closed"]]
    return (whole or tags)[-1][0] if tags else None


def read_challenge(text: str, rules: RuleSet, today: date) -> Challenge:
    """Read a friend's line with anything around it, or a bare code, which gets ``rules``."""
    if tag := find_tag(text):
        check_length(tag, Reason("the part in square brackets"))
        return _read_tag(tag)
    check_length(text, Reason("the challenge's code"))
    code = typed_code(text, today)
    if len(code) > LONGEST_TYPED_CODE or len(code.splitlines()) > 1 or _is_a_remnant(code):
        raise ValueError(Reason("the part in square brackets, which begins with [5K/, is missing"))
    check_code(code)
    return Challenge(code, rules)


def _read_tag(tag: str) -> Challenge:
    found = _TAG.match(tag)
    if not (found and found["closed"]):
        raise ValueError(Reason("the line is cut short before its closing bracket"))
    visible = "".join(c for c in found["inside"] if unicodedata.category(c) != "Cf")
    if not (fields := _FIELDS.fullmatch(_DASHES.sub("-", _DEBRIS.sub("", visible)))):
        raise ValueError(Reason("the square brackets must hold a code, the rules and a score"))
    try:
        code = challenge_code(unquote(fields["code"], errors="strict"))
    except UnicodeError:
        raise ValueError(Reason("the challenge's code is not readable text")) from None
    check_code(code)
    try:
        rules = read_short_rules(fields["rules"])
    except ValueError as fault:
        raise ValueError(with_place(Reason("the line's rules"), fault)) from fault
    return Challenge(code, rules, int(fields["score"]), bool(fields["help"]))


def _is_a_remnant(code: str) -> bool:
    """Taken for a code, part of a line would silently give other dice."""
    return bool(re.search(r"5k/|/\d+(/a)?\]|five of a kind\W+\d", code))


def _escaped(letter: str) -> str:
    if letter == "-" or (letter.isalnum() and unicodedata.is_normalized("NFKC", letter)):
        return letter
    return "".join(f"%{byte:02X}" for byte in letter.encode())
