"""Game files as people save and type them."""

import codecs
import json
import tracemalloc
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fiveofakind.formats import gamefile
from fiveofakind.formats.gamefile import read_games
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.formats.notation import BadGame, read_game, write_game
from fiveofakind.game.copies import has_all_turns

GAME = """{
  "id": "evening", "started": "2026-03-01T19:04:00Z", "rules": "standard", "seed": 12,
  "seats": [{"name": "Zoë 🎲"}, {"name": "Earl", "computer": "earl", "difficulty": "hard"}],
  "abandoned": true,
  "turns": [
    {"rolls": ["33156", "33322"], "holds": ["33"], "row": "full-house"},
    {"rolls": ["12466"], "held": "66"}
  ]
}"""
CLEAN = f'{{"format": 1,\n"games": [{GAME}]}}'


@pytest.fixture
def read(tmp_path):
    def games(content):
        path = tmp_path / "games.json"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_games(path))

    return games


def changed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1)


def test_a_game_is_written_as_it_was_read(read):
    assert [write_game(game) for game in read(CLEAN)] == [json.loads(GAME)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
def test_encodings_and_line_ends(read, encoding, mark):
    clean = read(CLEAN)
    assert read((mark + CLEAN.replace("\n", "\r\n")).encode(encoding)) == clean


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"standard"', '" STANDARD "'),
        ('"standard"', '"\uff53tandard"'),
        ('"full-house"', '"Full House"'),
        ('"full-house"', '"FULL_HOUSE"'),
        ('"full-house"', '"fullHouse"'),
        ('"earl"', '"Earl "'),
        ('"hard"', '"Hard"'),
        ('"evening"', '" evening "'),
        ('"33156"', '"3 3 1 5 6"'),
        ('"33156"', '"3, 3, 1, 5, 6"'),
        ('"33156"', '"3-3-1-5-6"'),
        ('"33156"', "33156"),
        ('"33156"', "33156.0"),
        ('"33156"', "[3, 3, 1, 5, 6]"),
        ('["33"]', "[33]"),
        ('"held"', '"holds": [], "row": null, "held"'),
        ('"abandoned": true', '"Abandoned ": "TRUE"'),
        ('"seed": 12', '"seed": "12", "notes": {"by": ["me"]}, "SEED": 3'),
        ('"format": 1', '"app": [1.5], "Format": "1"'),
    ],
)
def test_other_spellings_read_the_same(read, old, new):
    assert read(changed(old, new)) == read(CLEAN)


def test_keys_and_dice_may_come_in_any_order(read):
    assert read(f'{{"games": [{GAME}], "format": 1}}') == read(CLEAN)
    assert has_all_turns(read(changed('"33322"', '"22333"'))[0], read(CLEAN)[0])


@pytest.mark.parametrize(
    "written",
    [
        *(
            "2026-03-01 19:04",
            "2026-03-01t19:04:00z",
            "20260301T190400Z",
        ),
        *("2026-03-01T20:04:00+01:00", "2026-03-01 14:04:00-0500", "2026-03-02T00:34+05:30"),
        *("2026-03-01T19:04:00.000Z", "2026-03-01T19:04:00,0000000Z", "2026-W09-7T19:04:00Z"),
    ],
)
def test_other_spellings_of_the_time(read, written):
    assert read(changed("2026-03-01T19:04:00Z", written)) == read(CLEAN)


@pytest.mark.parametrize(
    ("written", "time"),
    [
        ("2026-03-01", (1,)),
        ("2026-03-01T19:04:00.25Z", (1, 19, 4, 0, 250000)),
    ],
)
def test_rarer_times(read, written, time):
    (game,) = read(changed("2026-03-01T19:04:00Z", written))
    assert game.setup.started == datetime(2026, 3, *time, tzinfo=UTC)


@pytest.mark.parametrize(
    "written", ["01/03/2026", "1701011200000", "2026-03-01+01:00", "2026-02-30", "2026-366"]
)
def test_a_time_is_never_guessed(read, written):
    with pytest.raises(BadFile, match=r"game 'evening': \"started\" is .* not an ISO 8601 time"):
        read(changed("2026-03-01T19:04:00Z", written))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"33156"', '"3315"', "game 'evening', turn 1: a roll has five dice"),
        ('"12466"', '"12467"', "turn 2: '12467' is not a list of faces"),
        ('["33"]', '["22"]', "turn 1: 22 cannot be held: the dice show 33156"),
        ('["33"]', '["35"]', "turn 1: the roll 33322 lacks the held dice 35"),
        ('["33"]', '["33156"]', "turn 1: with all five dice held"),
        ('["33"]', "[]", "turn 1: there must be one hold between each two rolls"),
        ('["12466"]', '[11111, 11111, 11111, 11111], "holds": [1, 1, 1]', "at most three rolls"),
        ('["12466"]', '[], "row": "ones"', "turn 2: nothing can be held or scored before"),
        ('"66"', '"55"', "turn 2: 55 cannot be held"),
        ('"full-house"', '"one-pair"', "turn 1: these rules have no row one-pair"),
        ('"full-house"', '"house"', "turn 1: unknown row 'house'"),
        (', "row": "full-house"', "", "turn 1: only the last turn"),
        ('"standard"', '"classic"', "game 'evening': unknown rule set 'classic'"),
        ('"earl"', '"hal"', "game 'evening': seat 2: unknown computer 'hal'"),
        ('"name": "Earl", ', "", 'seat 2: "name" is missing'),
        ('["33"]', '["33", ]', "line 7: it is not valid JSON at"),
        ("\n}]}", "\n}],\n}", "it is not valid JSON at"),
        ("true,", "true, // gave up", "line 5: it is not valid JSON at '// gave up'"),
        ('"evening"', "“evening”", "line 3: it is not valid JSON at '“evening”"),
        ('"Earl", "computer": "earl"', '"ZOË 🎲"', "two seats are named"),
        ('"Earl"', '"\\ud800"', '"name" must be text'),
        ("true", '"maybe"', '"abandoned" must be true or false'),
        ("12,", "1.5,", '"seed" must be a whole number'),
        ("12,", '12, "seed": 13,', "'seed' is given twice"),
        ("12,", f"{10**400},", "more than the limit of 400 digits"),
        ("12,", '12, "revision": 1000001,', '"revision" must be 0 to 1000000'),
        ('"id": "evening",', "", 'game number 1: "id" is missing'),
        ('"format": 1', '"format": 4', "format 4 is from a newer Five of a Kind"),
        ('"format": 1,', "", '"format" is missing'),
        ('"abandoned": true,', '"abandoned": true', "line 6: it is not valid JSON"),
        ("\n}]}", "\n}, {", "ends too soon"),
        ("\n}]}", "\n}]} {}", "it is not valid JSON at '{}'"),
    ],
)
def test_a_fault_is_named(read, old, new, message):
    with pytest.raises(BadFile, match=message):
        read(changed(old, new))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "it is empty"),
        (codecs.BOM_UTF8, "it is empty"),
        (b"game,started_utc\r\n1,2", "line 1: it is not valid JSON at 'game,started_utc"),
        (b"game,name\r\n1,Zo\xeb\r\n", "it is not Unicode text"),
        (f"```json\n{CLEAN}\n```", "not valid JSON at '```json'"),
        (CLEAN.encode("cp1252", "ignore"), "save it again as UTF-8"),
        (b'{"games": [{"kind": "new"}], "format": 4}', "format 4 is from a newer"),
    ],
    ids=["empty", "mark", "csv", "ansi-csv", "fenced", "ansi", "format-last"],
)
def test_other_files_are_refused_by_name(read, content, message):
    with pytest.raises(BadFile, match=message):
        read(content)


def test_a_file_cut_short_anywhere_is_refused(read):
    whole = CLEAN.encode()
    for length in range(len(whole)):
        with pytest.raises(BadFile):
            read(whole[:length])


def peak_of_refusal(path, message):
    tracemalloc.start()
    try:
        with pytest.raises(BadFile, match=message):
            list(read_games(path))
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_file_beyond_the_limit_is_refused_unread(tmp_path, monkeypatch):
    assert gamefile.SIZE_LIMIT == 2**28
    monkeypatch.setattr(gamefile, "SIZE_LIMIT", 2**20)  # Not every file system has sparse files.
    (tmp_path / "huge.json").write_bytes(CLEAN.encode().ljust(2**20 + 1))
    assert peak_of_refusal(tmp_path / "huge.json", "larger than the limit") < 100_000


@pytest.mark.parametrize("level", ["[", '{"a":'])
def test_absurd_nesting_is_refused(read, level):
    with pytest.raises(BadFile, match="nested too deeply"):
        read('{"format": 1, "games": [' + level * 100_000)


@pytest.mark.parametrize("old", ['"evening"', '"Earl"', '"standard"'])
def test_a_text_beyond_the_limit_is_refused_with_the_limit(read, old):
    new = f'"{"x" * 10_001}"'
    with pytest.raises(BadFile, match="longer than the limit of 10,000 characters"):
        read(changed(old, f'{old}, "challenge": {new}' if old == '"standard"' else new))


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("0123456 -:TZaé\0"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("name"), inner),
    max_leaves=4,
)


@given(anything)
def test_any_value_anywhere_is_read_or_refused_on_one_line(value):
    game = json.loads(GAME)
    for fields in (game, *game["seats"], *game["turns"]):
        for key, original in fields.items():
            fields[key] = value
            try:
                found = read_game(game)
            except BadGame as fault:
                assert "\n" not in str(fault)  # noqa: PT017 (a fault is one of two right results)
            else:
                assert read_game(write_game(found)) == found
            fields[key] = original


@pytest.mark.parametrize(
    "file", ['{{"format": {0}, "games": [{1}]}}', '{{"games": [{1}], "format": {0}}}']
)
@pytest.mark.parametrize(
    ("key", "added", "message"),
    [
        ('"seed"', '"match": "final"', '"match" must be a JSON object'),
        ('"seed"', '"match": {"games": 3}', '"match": "id" is missing'),
        ('"name"', '"left": "Ben"', '"left" must be a JSON object'),
        ('"row"', '"Points": 30', "turn 1: a turn has either rolls or points"),
        ('"row"', '"extra": true', "turn 1: a turn has either rolls or points"),
    ],
)
def test_a_known_key_is_read_whichever_format_the_file_names(read, file, key, added, message):
    with pytest.raises(BadFile, match=message):
        read(file.format(1, GAME.replace(key, f"{added}, {key}", 1)))
