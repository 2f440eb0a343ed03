"""A rule set as JSON, and its one text form."""

import json
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache

from fiveofakind.formats.values import (
    JsonObject,
    flag,
    json_object,
    look_up,
    one_line,
    shown,
    whole_number,
)
from fiveofakind.game.rules import ADDED_ROWS, DEFAULT_RULES, RULE_SETS, Joker, RuleSet
from fiveofakind.game.scoring import LOWER_ROWS, UPPER_ROWS, Groups, Row, Run, Scoring, Sum
from fiveofakind.reasons import Reason, with_place

_SPELT_OUT_ROWS = (
    *("one-pair", "two-pairs", "three-of-a-kind", "four-of-a-kind", "full-house"),
    *("small-straight", "large-straight", "five-of-a-kind", "chance"),
)
"""This never changes: the text of a rule set is its key in the record."""
_NUMBERS = ("upper_bonus", "upper_target", "extra_bonus", "rolls")
_SWITCHES = ("joker_after_zero", "in_order")
_MAY_BE_NONE = ("upper_bonus", "extra_bonus", "joker")
_KEYS = ("name", "base", "rows", "joker", *_NUMBERS, *_SWITCHES)
_SETTING = Reason("setting")
_JOKERS = {joker.value: joker for joker in Joker}
_SUMS = {kind.value: kind for kind in Sum}


@lru_cache(maxsize=64)
def rules_text(rules: RuleSet) -> str:
    """A built-in id, or else every setting on one line. Equal rules have equal texts."""
    return rules.id or one_line(write_rules(rules))


@lru_cache(maxsize=64)
def parse_rules_text(text: str) -> RuleSet:
    return read_rules(json.loads(text) if text.startswith("{") else text)


def write_rules(rules: RuleSet) -> JsonObject:
    """Spell out every setting, absent rows too, so that no base has a say."""
    later_rows = sorted(rules.scoring.keys() - {*UPPER_ROWS, *_SPELT_OUT_ROWS})
    rows = {row: rules.scoring.get(Row(row)) for row in (*_SPELT_OUT_ROWS, *map(str, later_rows))}
    return {
        "rows": {row: scoring and _write_row(scoring) for row, scoring in rows.items()},
        "joker": rules.joker.value,
        **{key: getattr(rules, key) for key in (*_NUMBERS, *_SWITCHES)},
    }


def _write_row(scoring: Scoring) -> JsonObject:
    written: JsonObject = {"pays": scoring.pays, "plus": scoring.plus}
    match scoring.pattern:
        case Run(length, first):
            written |= {"run": length, "from": first}
        case Groups([_, _], same_face):
            written["same_face"] = same_face
    return written


def read_rules(written: object) -> RuleSet:
    """Read rules from a built-in id, or from an object whose keys change its ``base``."""
    if not isinstance(written, dict):
        return look_up(RULE_SETS, written, Reason("rule set"))
    given = _settings(written, _KEYS)
    base = DEFAULT_RULES
    if given.get("base") not in (None, ""):
        base = look_up(RULE_SETS, given["base"], Reason("rule set"))
    # Null stands for "as in the base", except where it could as well mean "none".
    changed = {
        key: value for key, value in given.items() if value is not None or key in _MAY_BE_NONE
    }
    fields = write_rules(base) | changed
    scoring = dict(base.scoring)
    rows = json_object(fields["rows"], '"rows"', plain=False)
    for name, changes in _settings(rows, LOWER_ROWS, Reason("lower row")).items():
        row = Row(name)
        if changes is None:
            scoring.pop(row, None)
            continue
        try:
            scoring[row] = _read_row(changes, scoring.get(row, ADDED_ROWS[row]))
        except ValueError as fault:
            raise ValueError(with_place(row, fault)) from fault
    upper_bonus, upper_target, extra_bonus, rolls = (whole_number(fields[k], k) for k in _NUMBERS)
    rules = RuleSet(
        scoring,
        upper_bonus=upper_bonus,
        upper_target=upper_target,
        extra_bonus=extra_bonus,
        joker=look_up(_JOKERS, fields["joker"], "joker"),
        joker_after_zero=flag(fields, "joker_after_zero"),
        rolls=rolls,
        in_order=flag(fields, "in_order"),
    )
    return _shared(rules)


@lru_cache(maxsize=64)
def _shared(rules: RuleSet) -> RuleSet:
    """One object for equal rules, so that a file's games share what it has worked out."""
    return RULE_SETS[rules.id] if rules.id else rules


def _read_row(changes: object, before: Scoring) -> Scoring:
    fields = _write_row(before)
    fields |= _settings(json_object(changes, Reason("a row"), plain=False), fields)
    pattern = before.pattern
    if isinstance(pattern, Run):
        first = None if fields["from"] is None else whole_number(fields["from"], "from")
        pattern = Run(whole_number(fields["run"], "run"), first)
    elif isinstance(pattern, Groups):
        pattern = pattern._replace(same_face=flag(fields, "same_face"))
    return Scoring(pattern, _read_pays(fields["pays"]), whole_number(fields["plus"], "plus"))


def _read_pays(written: object) -> int | Sum:
    with suppress(ValueError):
        return look_up(_SUMS, written, "pays")
    try:
        return whole_number(written, "pays")
    except ValueError:
        raise ValueError(
            Reason('"pays" must be a number, all or matched, not {value}', value=shown(written))
        ) from None


def _settings(written: JsonObject, known: Collection[str], what: str = _SETTING) -> JsonObject:
    """An unknown key is refused: a misspelt setting would silently give another game."""
    keys = {key: key for key in known}
    settings: JsonObject = {}
    for key, value in written.items():
        if repr(settings.setdefault(look_up(keys, key, what), value)) != repr(value):
            raise ValueError(Reason("{key} is given twice, with different values", key=shown(key)))
    return settings
