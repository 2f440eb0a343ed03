"""Rules survive their file, the game file and the record."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fiveofakind.formats.gamefile import read_games
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.formats.named_rules import (
    SIZE_LIMIT,
    NamedRules,
    read_rules_file,
    short_code,
    write_rules_file,
)
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.statistics.summary import summarize
from fiveofakind.storage import house_rules
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games
from tests.any_rules import any_rules
from tests.helpers import new_game, play_randomly

TWO_ROLLS, FOUR_ROLLS = read_rules({"rolls": 2}), read_rules({"rolls": 4})
TEXT = '{"name": "Süd", "rolls": 2}'


@settings(max_examples=12)
@given(any_rules(), st.integers(0, 999))
def test_rules_and_games_survive_the_files_and_the_record(rules, seed):
    named = NamedRules('Oma’s <b>"Regeln"', rules)
    game = play_randomly(new_game("Ann", "Ben", rules=rules), seed)
    with TemporaryDirectory() as folder:
        file, ours, theirs = Path(folder, "a.json"), Store(Path(folder)), Store(Path(folder, "b"))
        write_rules_file(file, named)
        assert read_rules_file(file) == named
        ours.save([game])
        house_rules.keep(ours, named)
        export_games(ours, file)
        assert [each.cards for each in read_games(file)] == [game.cards]
        import_games(theirs, file)
        assert theirs.game(game.setup.id).cards == game.cards
        assert theirs.summaries() == [summarize(theirs.game(game.setup.id))]
        assert [card.total for card in theirs.summaries()[0].cards] == [c.total for c in game.cards]
        assert house_rules.read(theirs).names == ({} if rules.id else {rules: named.name})


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        '\r\n{"Name ": " Süd ", "ROLLS": "2", "Base": "Standard", "rows": null}\r\n'.encode(),
        TEXT.encode().ljust(SIZE_LIMIT),
    ],
    ids=["marked", "utf-16", "typed", "at the limit"],
)
def test_a_file_is_read_as_people_write_it(tmp_path, content):
    (file := tmp_path / "rules.json").write_bytes(content)
    assert read_rules_file(file) == ("Süd", TWO_ROLLS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ('"yatzy"', "a rules file must be a JSON object"),
        ('{"rolls":\n}', "line 2: it is not valid JSON"),
        ("9" * 5000, "a number has more than the limit"),
        ("{} {}", "it is not valid JSON"),
        (json.dumps({"format": 1, "games": []}), "it is a game file"),
        ('{"name": ["Ours"]}', '"name" must be text'),
        ('{"upper_bonus": null}', '"upper_bonus" must be a whole number'),
        ('{"base": false}', "unknown rule set"),
        ('{"rows": {"Chance": null, "chance": {}}}', "'chance' is given twice"),
        ("{}".ljust(SIZE_LIMIT + 1), "limit of 64 KiB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    (file := tmp_path / "rules.json").write_text(text)
    with pytest.raises(BadFile, match=f"rules.json: .*{cause}"):
        read_rules_file(file)


def test_an_import_overwrites_no_rules_of_the_same_name(store, tmp_path):
    friend = Store(tmp_path / "friend")
    house_rules.keep(store, NamedRules("Ours", TWO_ROLLS))
    house_rules.keep(friend, NamedRules("ours", FOUR_ROLLS))
    friend.documents.put("house-rules", {"name": "Broken", "rolls": 9}, key="x")
    friend.save([play_randomly(new_game())])
    export_games(friend, tmp_path / "games.json")
    import_games(store, tmp_path / "games.json")
    assert house_rules.read(store).names == {
        TWO_ROLLS: f"Ours {short_code(TWO_ROLLS)}",
        FOUR_ROLLS: f"ours {short_code(FOUR_ROLLS)}",
    }
