"""What ``--rules`` may be: an id, a rules file, or house rules in the record."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from fiveofakind.folders import folders
from fiveofakind.formats.named_rules import (
    NamedRules,
    read_named_rules,
    read_rules_file,
    short_code,
)
from fiveofakind.formats.values import look_up, shown
from fiveofakind.game.rules import RULE_SETS, RuleSet
from fiveofakind.game.seats import person_key
from fiveofakind.storage import house_rules
from fiveofakind.storage.store import Store

_NAMELESS = "house-"


def rules_label(rules: RuleSet, names: Mapping[RuleSet, str] | None = None) -> str:
    """The name of a rule set, in a form that ``--rules`` takes."""
    return rules.id or (names or {}).get(rules) or _NAMELESS + short_code(rules)


def find_rules(text: str, data_dir: Path | None) -> NamedRules:
    with suppress(ValueError):
        return NamedRules("", look_up(RULE_SETS, text, "rule set"))
    path = Path(os.path.expanduser(text))  # noqa: PTH111  # Path's own raises for an unknown ~name.
    if os.access(path, os.F_OK) and not path.is_dir():
        return read_rules_file(path)
    if text.startswith("{"):  # A rules file's text, as a second start hands it to the window.
        with suppress(json.JSONDecodeError, RecursionError):
            return read_named_rules(json.loads(text))
    store = Store(folders(data_dir).data)
    names = house_rules.read(store).names
    wanted = person_key(" ".join(text.split()))
    for rules, name in names.items():
        if person_key(name) == wanted:
            return NamedRules(name, rules)
    if wanted.startswith(_NAMELESS):
        for rules in {*names, *(game.rules for game in store.summaries())}:
            if rules_label(rules) == wanted:
                return NamedRules(names.get(rules, ""), rules)
    if path.suffix.lower() == ".json" or len(path.parts) > 1:
        return read_rules_file(path)  # Which says why it cannot be read.
    known = ", ".join([*RULE_SETS, *map(shown, names.values())])
    raise ValueError(f"unknown rule set {shown(text)}; use one of {known}, or a rules file")
