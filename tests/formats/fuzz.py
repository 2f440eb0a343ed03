"""Our readers, given our own samples with random faults in them.

A file must be refused in words that the window can translate, or else be read as something that
we can write and read again unchanged.
"""

import json
import re
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from fiveofakind.formats.documents import read_document
from fiveofakind.formats.gamefile import open_game_file, read_games
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.formats.named_rules import (
    read_named_rules,
    read_rules_file,
    write_named_rules,
)
from fiveofakind.formats.values import one_line
from fiveofakind.practice.days import day_of
from fiveofakind.practice.schedule import notes
from fiveofakind.reasons import Reason
from fiveofakind.score_sheets.layout import open_sheets
from fiveofakind.score_sheets.reading import read_sheets
from fiveofakind.statistics.figures import Filter, figures
from fiveofakind.storage import house_rules
from fiveofakind.storage.packing import Packed, unpack
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games
from tests.helpers import STANDARD
from tests.score_sheets.sheets import SHEETS, repacked
from tests.storage.support import SAMPLES

RULES = {
    "name": "Sunday rules",
    "base": "plain",
    "upper_target": 60,
    "joker": "free",
    "rolls": 4,
    "rows": {
        "two-pairs": {},
        "chance": None,
        "full-house": {"pays": "all", "plus": 10, "same_face": True},
        "small-straight": {"run": 4, "from": 2},
    },
}
PROBLEM = {"rules": "standard", "rows": {"ones": 3}, "extra_bonus": 0, "dice": "11346"}
PROBLEM |= {"rolls_left": 2, "habit": "stops-early", "attempted": "2026-03-01", "run": 1}
DOCUMENTS = [
    {"kind": "house-rules", "key": "sunday", "value": RULES},
    {"kind": "practice", "person": "Zoë", "key": "a", "value": PROBLEM, "revision": 2},
    {"kind": "practice-day", "person": "Zoë", "key": "2026-03-01", "value": {"answers": [True]}},
]
TEXTS = [
    *(
        "",
        " ",
        "-",
        "x",
        "0",
        "-1",
        "1e999",
        "NaN",
        "²",
        "٣",
        "9" * 30,
        "9" * 5000,
        "{",
        "{}",
        "{x}",
    ),
    *("[" * 2000, '{"a":' * 2000, "\0", "\ud800", "\n", '"', "'", "=1", "İ", "😀", "11111", "66"),
    *("0001-01-01T00:00+23", "9999-12-31T23:59-23", "1/2/3", "1900-01-01", "29.02.25", "25:61"),
    *("Total", "Ones", "Name", "Game 1", "Date", "Rules", "earl", "yes", "yatzy", "chance"),
]
VALUES = [None, True, False, 0, -1, 1, 7, 2**31, 2**63, 10**30, 0.5, 1e300, [], {}, [[]], *TEXTS]
_WORDS = re.compile(rb"[^,:;{}\[\]<>=\"\r\n]+")


def _encoded(text):
    return text.encode(errors="surrogatepass")


def change_bytes(data, random):
    start = random.randrange(len(data) + 1)
    end = start + random.choice([0, 1, 1, 2, 40])
    piece = data[(other := random.randrange(len(data) + 1)) : other + random.randrange(60)]
    if random.random() < 0.1:
        return data[:start]
    return data[:start] + random.choice([b"", random.randbytes(1), piece]) + data[end:]


def change_word(data, random):
    if not (words := list(_WORDS.finditer(data))):
        return data
    word = random.choice(words)
    new = random.choice([random.choice(words)[0], _encoded(random.choice(TEXTS))])
    return data[: word.start()] + new + data[word.end() :]


def change_table(data, random):
    """Drop, double or move a line or a column."""
    lines = [line.split(b",") for line in data.splitlines()] or [[]]
    old, new, copies = random.randrange(40), random.randrange(40), random.randrange(3)
    for cells in filter(None, random.choice([[lines], lines])):
        moved = cells.pop(old % len(cells))
        cells[new % (len(cells) + 1) : 0] = [moved] * copies
    return b"\n".join(b",".join(line) for line in lines)


def change_json(data, random):
    """Each level is as likely as the next, or the many turns would take nearly every change."""
    try:
        node = whole = json.loads(data)
    except (ValueError, RecursionError):
        return data
    met = []
    while isinstance(node, dict | list) and node:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        met.append((node, key))
        node = node[key]
    if not met:
        return data
    holder, key = random.choice(met[1:] or met)
    if random.random() < 0.25:
        del holder[key]
    else:
        holder[key] = random.choice([*VALUES, *[node] * 10])
    return json.dumps(whole).encode()


def change_part(name, random):
    """Within a workbook, so that its checksums are right and the cells are reached."""
    wanted = random.choice(["content", "sheet1", "sheet1", "sharedStrings", "workbook", "styles"])
    wanted = "content" if name.endswith(".ods") else wanted

    def change(part, data):
        if wanted not in part:
            return data
        start = max(0, data.find(b"<office:body"))
        return data[:start] + change_word(data[start:], random)

    return repacked(name, change)


def _mutant(data, changes, random):
    for _ in range(random.choice([1, 1, 1, 2, 5])):
        data = random.choice(changes)(data, random)
    return data


def game_file(name, random):
    """With one of its games, as replaying the others would only take time."""
    whole = json.loads((SAMPLES / name).read_bytes())
    whole["games"] = [random.choice(whole["games"])]
    return json_file(whole, random)


def with_documents(random):
    whole = json.loads((SAMPLES / "games-2.json").read_bytes())
    game, document = random.choice(whole["games"]), random.choice(DOCUMENTS)
    return json_file({"format": 2, "games": [game], "documents": [document]}, random)


def json_file(whole, random):
    changes = [change_bytes, change_word, change_json, change_json]
    return _mutant(_encoded(one_line(whole)), changes, random)


def csv_file(path, random):
    return _mutant(path.read_bytes(), [change_bytes, change_word, change_table], random)


def workbook(name, random):
    if random.random() < 0.2:
        return change_bytes((SHEETS / name).read_bytes(), random)
    return change_part(name, random)


def check_stored(game):
    assert unpack(Packed.of(game).record.encode().decode()).cards == game.cards
    assert unpack(Packed.of(game).record).setup == game.setup


def check_games(path):
    for game in list(read_games(path)):
        check_stored(game)
    for document in open_game_file(path).documents:
        line = one_line(document._asdict()).encode()
        assert one_line(read_document(json.loads(line))._asdict()).encode() == line


def check_record(path):
    """Whatever is imported, those who read it from the record must cope with."""
    with TemporaryDirectory(dir=path.parent) as folder:
        store = Store(Path(folder))
        import_games(store, path)
        house_rules.read(store)
        day_of(store, "Zoë", today := date(2026, 3, 1))
        for note in notes(store, "Zoë").values():
            note.is_due(today)
        games = store.summaries()
        for game in games:
            figures(games, Filter("Zoë", game.rules))
        assert export_games(store, Path(folder) / "out.csv").games == len(games)


def check_rules(path):
    named = read_rules_file(path)
    assert read_named_rules(json.loads(one_line(write_named_rules(named)).encode())) == named


def check_sheets(path):
    reading = read_sheets(open_sheets(path), STANDARD)
    games = reading.games
    assert len({game.setup.id for game in games}) == len(games)
    for game in games:
        played = game.played()
        assert (played.finished, played.cards) == (True, game.cards)
        check_stored(played)
    for fault in (*reading.faults, *reading.misfits):
        raise BadFile(path, fault)


READERS = {
    "game file 1": (partial(game_file, "games-1.json"), check_games),
    "game file 2": (partial(game_file, "games-2.json"), check_games),
    "documents": (with_documents, check_record),
    "rules file": (partial(json_file, RULES), check_rules),
    "our CSV": (partial(csv_file, SAMPLES / "cards-1.csv"), check_sheets),
    "list": (partial(csv_file, SHEETS / "list.csv"), check_sheets),
    "pad": (partial(csv_file, SHEETS / "pad.csv"), check_sheets),
    "xlsx": (partial(workbook, "list.xlsx"), check_sheets),
    "ods": (partial(workbook, "pad.ods"), check_sheets),
}


def is_accepted(reader, seed, path):
    make, check = READERS[reader]
    path.write_bytes(make(Random(seed)))
    try:
        check(path)
    except BadFile as refusal:
        _check_worded(refusal.args[0])
        return False
    return True


def _check_worded(reason):
    """A plain string is some error of Python's own, passed off as a cause."""
    assert isinstance(reason, Reason), reason
    for key in ("reason", "cause"):
        if key in reason.arguments:
            _check_worded(reason.arguments[key])
