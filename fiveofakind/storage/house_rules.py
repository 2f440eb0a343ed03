"""The house rules in the record. Their settings are their key, so an import overwrites none."""

from collections import Counter
from contextlib import suppress

from fiveofakind.formats.named_rules import (
    NamedRules,
    fingerprint,
    read_named_rules,
    short_code,
    write_named_rules,
)
from fiveofakind.game.rules import RULE_SETS, RuleSet
from fiveofakind.game.seats import person_key
from fiveofakind.storage.store import Store

_KIND = "house-rules"


def names(store: Store) -> dict[RuleSet, str]:
    """In order of name. Where a file has brought a name that is taken, the code is added."""
    kept = []
    for document in store.documents.of_kind(_KIND):
        with suppress(ValueError):  # A document may come from any file.
            name, rules = read_named_rules(document.value)
            if name and not rules.id and document.key == fingerprint(rules):
                kept.append(NamedRules(name, rules))
    uses = Counter([*RULE_SETS, *(person_key(name) for name, _ in kept)])
    return {
        rules: name if uses[person_key(name)] == 1 else f"{name} {short_code(rules)}"
        for name, rules in sorted(kept, key=lambda named: person_key(named.name))
    }


def keep(store: Store, named: NamedRules, instead_of: RuleSet | None = None) -> None:
    store.documents.put(_KIND, write_named_rules(named), key=fingerprint(named.rules))
    if instead_of and instead_of != named.rules:
        delete(store, instead_of)


def adopt(store: Store, named: NamedRules) -> None:
    """Keep a file's rules under its name, unless they have one here already."""
    if named.name and not named.rules.id and named.rules not in names(store):
        keep(store, named)


def delete(store: Store, rules: RuleSet) -> None:
    """The games that were played under them keep their rules, and lose only the name."""
    store.documents.delete(_KIND, key=fingerprint(rules))
