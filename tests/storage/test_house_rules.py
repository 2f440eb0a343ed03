from dataclasses import replace

from fiveofakind.formats.named_rules import NamedRules
from fiveofakind.storage import house_rules
from tests.helpers import SHORT
from tests.storage.support import day

LONGER = replace(SHORT, rolls=4)


def test_changed_rules_keep_a_name_for_their_games_and_can_be_used_again(store, monkeypatch):
    monkeypatch.setattr(house_rules, "now", lambda: day(0.5))
    house_rules.keep(store, NamedRules("Sunday rules", SHORT))
    house_rules.keep(store, NamedRules("Sunday rules", LONGER), instead_of=SHORT)
    names = {SHORT: "Sunday rules (2026-03-01)", LONGER: "Sunday rules"}
    assert house_rules.read(store) == (names, [LONGER])
    house_rules.keep(store, NamedRules("Old rules", SHORT))
    assert house_rules.read(store).in_use == [SHORT, LONGER]
