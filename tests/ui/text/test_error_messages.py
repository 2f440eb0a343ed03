"""Why a file is refused, in the player's language."""

import ast
import json
import pickle

import pytest

from fiveofakind.formats.gamefile import read_games
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind_ui.text.errors import translated
from tools.translations import GAME


def game_file(**changes):
    game = {"id": "{x}", "started": "2026-03-01", "rules": "standard", "seats": [{"name": "Ann"}]}
    return json.dumps({"format": 2, "games": [game | {"turns": []} | changes]})


REFUSALS = [
    (None, "No such file or directory", "Die Datei oder der Ordner existiert nicht"),
    (
        '{"format": 1, "games": [{"a": [1\n}]}',
        "line 2: it is not valid JSON at '}]}'",
        "Zeile 2: bei '}]}' ist es kein gültiges JSON",
    ),
    (
        game_file(turns=[{"rolls": ["12345"] * 4, "holds": [""] * 3}]),
        "game '{x}', turn 1: a turn has at most three rolls",
        "Partie '{x}', Zug 1: ein Zug hat höchstens drei Würfe",
    ),
    (
        game_file(seats=[7]),
        "game '{x}': seat 1: a seat must be a JSON object, not 7",
        "Partie '{x}': Platz 1: ein Platz muss ein JSON-Objekt sein, nicht 7",
    ),
    (
        game_file(rules={"rows": {"chance": {"plus": 101}}}),
        "game '{x}': chance: \"plus\" must be 0 to 100, not 101",
        "Partie '{x}': chance: \"plus\" muss 0 bis 100 sein, nicht 101",
    ),
]


def test_every_part_is_translated_and_the_english_stays(launch, tmp_path):
    launch(language="de")
    path = tmp_path / "games.json"
    for text, english, german in REFUSALS:
        if text:
            path.write_text(text)
        with pytest.raises(BadFile) as refusal:
            list(read_games(path))
        assert str(refusal.value) == f"{path}: {english}"
        assert translated(refusal.value) == f"{path}: {german}"
        assert translated(pickle.loads(pickle.dumps(refusal.value.args[0]))) == f"{path}: {german}"


def test_no_reader_raises_a_message_that_cannot_be_translated():
    plain = [
        f"{file.name}:{node.lineno}"
        for file in (GAME / "formats").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call)
        if any(isinstance(given, ast.Constant | ast.JoinedStr) for given in node.exc.args)
    ]
    assert plain == []
