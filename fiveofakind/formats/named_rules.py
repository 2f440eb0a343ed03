"""Rules with the name that a family gives them, and the file that carries both."""

import json
import zlib
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from fiveofakind.files import replacing
from fiveofakind.formats.gamefile import BadFile
from fiveofakind.formats.jsonstream import JsonStream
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
        with path.open("rb") as file:
            content = file.read(SIZE_LIMIT + 1)
        if len(content) > SIZE_LIMIT:
            raise ValueError(Reason("it is larger than the limit of 64 KiB for a rules file"))
        return read_named_rules(_only_object(JsonStream(BytesIO(content), SIZE_LIMIT)))
    except (OSError, ValueError) as error:
        raise BadFile(path, error) from error


def _only_object(stream: JsonStream) -> object:
    if not stream.peek():
        raise ValueError(Reason("it is empty"))
    if stream.peek() != "{":
        raise ValueError(
            Reason(
                "not a rules file: it must be a JSON object, but begins with {text!r}",
                text=stream.glimpse(),
            )
        )
    written = stream.value()
    if stream.peek():
        raise stream.fault(Reason("there is more text after the end"))
    if isinstance(written, dict) and "games" in written:
        raise ValueError(Reason("it is a game file, not a rules file"))
    return written


def write_rules_file(path: Path, named: NamedRules) -> None:
    text = json.dumps(write_named_rules(named), ensure_ascii=False, indent=2)
    try:
        with replacing(path) as file:
            file.write(f"{text}\n".encode())
    except OSError as error:
        raise BadFile(path, error) from error
