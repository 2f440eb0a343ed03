"""``--rules`` takes an id, a rules file, or house rules in the record."""

import json

import pytest

from fiveofakind.formats.named_rules import NamedRules, short_code
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.storage import house_rules
from tests.helpers import new_game, play_randomly

WRITTEN = {"name": "Sunday", "base": "yatzy-in-order", "rolls": 4}
RULES = read_rules(WRITTEN)


@pytest.fixture(autouse=True)
def _sunday(tmp_path, store):
    (tmp_path / "sunday.json").write_text(json.dumps(WRITTEN))
    house_rules.keep(store, NamedRules("Sunday", RULES))


@pytest.mark.parametrize("rules", ["sunday.json", "SUNDAY --data-dir data"])
def test_every_command_takes_a_file_or_a_name(cli, rules):
    solved = cli.json("solve --rules", rules)
    assert solved["rules"] == "Sunday"
    assert solved["expected"] > cli.json("solve --rules yatzy-in-order")["expected"]
    advice = cli.json("advise --dice 11346 --rolls-left 3 --rules", rules)
    assert advice["options"][0]["hold"] == "11"
    cli.json("simulate --computer hank --games 1 --out games.json --rules", rules)
    assert len(cli.json("replay games.json")["games"][0]["cards"][0]["rows"]) == 15


def test_statistics_name_house_rules_and_find_those_without_a_name(cli, store):
    nameless = read_rules({"rolls": 2})
    store.save([play_randomly(new_game(rules=rules)) for rules in (RULES, nameless)])
    code = f"house-{short_code(nameless)}"
    assert f"Try --rules Sunday or {code}." in cli.text("stats --data-dir data")
    assert "Ann, Sunday rules" in cli.text("stats --data-dir data --rules sunday.json")
    assert cli.json("stats --data-dir data --rules", code)["games_played"] == 1


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("Monday --data-dir data", "modern-yacht, 'Sunday', or a rules file"),
        ("Sunday --data-dir elsewhere", "unknown rule set 'Sunday'"),
        ("monday.json --data-dir data", "monday.json: No such file"),
    ],
)
def test_rules_that_cannot_be_found_are_refused(cli, rules, cause):
    assert cause in cli.refusal("solve --rules", rules)
