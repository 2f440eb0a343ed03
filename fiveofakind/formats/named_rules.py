"""Rules with the name that a family gives them."""

import zlib
from typing import NamedTuple

from fiveofakind.formats.rulesfile import read_rules, rules_text, write_rules
from fiveofakind.formats.values import JsonObject, json_object, text_at
from fiveofakind.game.rules import RuleSet

LONGEST_NAME = 40


class NamedRules(NamedTuple):
    name: str
    """Empty if they have none."""
    rules: RuleSet


def fingerprint(rules: RuleSet) -> str:
    return f"{zlib.crc32(rules_text(rules).encode()):08x}"


def short_code(rules: RuleSet) -> str:
    """What tells rules without a name apart. It is the same on every computer."""
    return fingerprint(rules)[:6]


def tidy_name(name: str) -> str:
    return " ".join(name.split())[:LONGEST_NAME].rstrip()


def read_named_rules(written: object) -> NamedRules:
    rules = read_rules(written)
    fields = json_object(written, "a rule set")
    named = fields.get("name") is not None and str(fields["name"]).strip()
    return NamedRules(tidy_name(text_at(fields, "name")) if named else "", rules)


def write_named_rules(named: NamedRules) -> JsonObject:
    return ({"name": named.name} if named.name else {}) | write_rules(named.rules)
