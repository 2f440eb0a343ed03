"""Rules with the name that a family gives them, and the file that carries both."""

import json
import zlib
from pathlib import Path
from typing import NamedTuple

from fiveofakind.files import replacing
from fiveofakind.formats.jsonfile import BadFile, parse_json, read_bytes
from fiveofakind.formats.rulesfile import read_rules, rules_text, write_rules
from fiveofakind.formats.values import JsonObject, json_object, text_at
from fiveofakind.game.rules import RuleSet
from fiveofakind.reasons import Reason

LONGEST_NAME = 40
SIZE_LIMIT = 64 << 10
"""In bytes. With every setting spelt out, a file takes a fiftieth of it."""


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
    fields = json_object(written, Reason("a rule set"))
    named = fields.get("name") is not None and str(fields["name"]).strip()
    return NamedRules(tidy_name(text_at(fields, "name")) if named else "", rules)


def write_named_rules(named: NamedRules) -> JsonObject:
    return ({"name": named.name} if named.name else {}) | write_rules(named.rules)


def read_rules_file(path: Path) -> NamedRules:
    try:
        too_large = Reason("it is larger than the limit of 64 KiB for a rules file")
        written = parse_json(read_bytes(path, SIZE_LIMIT, too_large))
        if "games" in json_object(written, Reason("a rules file")):
            raise ValueError(Reason("it is a game file, not a rules file"))
        return read_named_rules(written)
    except (OSError, ValueError) as error:
        raise BadFile(path, error) from error


def write_rules_file(path: Path, named: NamedRules) -> None:
    text = json.dumps(write_named_rules(named), ensure_ascii=False, indent=2)
    try:
        with replacing(path) as file:
            file.write(f"{text}\n".encode())
    except OSError as error:
        raise BadFile(path, error) from error
