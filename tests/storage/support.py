"""Games and records for the tests of the store and the command line."""

import json
import sqlite3
import zlib
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

from fiveofakind.formats.gamefile import line_of, write_lines
from fiveofakind.storage.packing import unpack
from fiveofakind.storage.repair.salvage import salvage
from tests.helpers import new_game, play_randomly

SAMPLES = Path(__file__).parents[1] / "samples"
INPUTS = Path(__file__).parents[1] / "inputs"


def day(number):
    return datetime(2026, 3, 1, tzinfo=UTC) + timedelta(days=number)


@cache
def finished(number, *players, rules="standard"):
    game = new_game(*players, rules=rules, id=f"g{number}", started=day(number))
    return play_randomly(game, number)


def playing(number, *players, turns=2):
    game = new_game(*players, id=f"g{number}", started=day(number))
    return play_randomly(game, number, turns)


def game_file(path, *games):
    write_lines(path, map(line_of, games))
    return path


def stored_ids(store):
    return [json.loads(record)["id"] for record in store.lines()]


def ids_in(backup):
    return list(salvage(backup).games)


def removed_games(store):
    return list(map(unpack, store.removed_lines()))


def put_in_place(store, game):
    """Make the record fall behind, as a repair from a backup does."""
    with connected(store) as db:
        db.execute("DELETE FROM games WHERE id = ?", (game.setup.id,))
    store.save([game])


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@contextmanager
def connected(store):
    with closing(sqlite3.connect(store.database.path, isolation_level=None)) as db:
        yield db


def restore_sample(store, name):
    store.database.path.parent.mkdir(exist_ok=True)
    with connected(store) as db:
        db.executescript((SAMPLES / name).read_text(encoding="utf-8"))


def store_line(store, written):
    """Add a game to a record of release 1.1, past every check."""
    line = json.dumps(written)
    with connected(store) as db:
        db.execute(
            "INSERT INTO games (id, started, rules, state, held, seats, cards, checksum, record) "
            "VALUES (?, '2026', 'standard', 'playing', '', '[]', x'', ?, ?)",
            (written["id"], zlib.crc32(line.encode()), line),
        )


def spoil(store, game_id):
    """Give a stored game a seed too long to be read, as release 1.0 could. Returns its line."""
    with connected(store) as db:
        (line,) = db.execute("SELECT record FROM games WHERE id = ?", (game_id,)).fetchone()
        line = json.dumps(json.loads(line) | {"seed": 10**400})
        query = "UPDATE games SET record = ?, checksum = ? WHERE id = ?"
        db.execute(query, (line, zlib.crc32(line.encode()), game_id))
    return line
