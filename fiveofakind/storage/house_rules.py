"""The house rules in the record. Their settings are their key, so an import overwrites none."""

import logging
from collections import Counter
from typing import NamedTuple

from fiveofakind.formats.named_rules import (
    NamedRules,
    fingerprint,
    read_named_rules,
    short_code,
    write_named_rules,
)
from fiveofakind.game.rules import RULE_SETS, RuleSet
from fiveofakind.game.seats import person_key
from fiveofakind.game.setup import now
from fiveofakind.storage.store import Store

_KIND = "house-rules"
_RETIRED = "retired-house-rules"
"""The kind that marks rules as changed or deleted. Its value has the day, or is empty."""

log = logging.getLogger(__name__)


class HouseRules(NamedTuple):
    names: dict[RuleSet, str]
    """Also of the rules that were changed or deleted, for the games played under them."""
    in_use: list[RuleSet]
    """In order of name."""


def read(store: Store) -> HouseRules:
    """Retired rules get their last day after their name, and a name that is taken their code."""
    last_days = {each.key: each.value.get("day") for each in store.documents.of_kind(_RETIRED)}
    labels, in_use = {}, []
    for name, rules in sorted(_kept(store), key=lambda named: person_key(named.name)):
        if day := last_days.get(fingerprint(rules)):
            labels[rules] = f"{name} ({str(day)[:10]})"
        else:
            labels[rules] = name
            in_use.append(rules)
    uses = Counter([*RULE_SETS, *map(person_key, labels.values())])
    names = {
        rules: label if uses[person_key(label)] == 1 else f"{label} {short_code(rules)}"
        for rules, label in labels.items()
    }
    return HouseRules(names, in_use)


def _kept(store: Store) -> list[NamedRules]:
    kept = []
    for document in store.documents.of_kind(_KIND):
        try:
            named = read_named_rules(document.value)
        except ValueError as fault:  # A document may come from any file.
            log.warning("House rules in the record cannot be read: %s", fault)
            continue
        if named.name and not named.rules.id and document.key == fingerprint(named.rules):
            kept.append(named)
    return kept


def keep(store: Store, named: NamedRules, instead_of: RuleSet | None = None) -> None:
    key = fingerprint(named.rules)
    store.documents.put(_KIND, write_named_rules(named), key=key)
    if any(each.key == key for each in store.documents.of_kind(_RETIRED)):
        store.documents.put(_RETIRED, {}, key=key)
    if instead_of and instead_of != named.rules:
        retire(store, instead_of)


def adopt(store: Store, named: NamedRules) -> None:
    """Keep a file's rules under its name, unless they have one here already."""
    if named.name and not named.rules.id and named.rules not in read(store).names:
        keep(store, named)


def retire(store: Store, rules: RuleSet) -> None:
    """Offer these rules no more. The games that were played under them keep their name."""
    day = now().astimezone().date().isoformat()
    store.documents.put(_RETIRED, {"day": day}, key=fingerprint(rules))
