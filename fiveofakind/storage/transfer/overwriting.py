"""Which files a command may replace without being forced to: those whose loss is none."""

import csv
import re
from pathlib import Path

from fiveofakind.formats.gamefile import open_game_file
from fiveofakind.formats.values import json_object, list_at, one_line
from fiveofakind.game.scoring import Row
from fiveofakind.score_sheets.spreadsheet import COLUMNS, unguarded
from fiveofakind.statistics.summary import GameSummary, summarize
from fiveofakind.storage.ledger import Ledger
from fiveofakind.storage.packing import digest, unpack
from fiveofakind.storage.store import Store

_OUR_GAME_FILE = re.compile(rb'\{"format": \d+, "games": \[\r?\n')
_OUR_SPREADSHEET = re.compile(rb"\xef\xbb\xbfgame([,;])started_utc")


def has_content(path: Path) -> bool:
    """False for a new name, an empty file, a pipe or a device."""
    return path.is_file() and path.stat().st_size > 0


def is_spare_export(store: Store, path: Path) -> bool:
    """Whether the file is an export of ours, whose games the record still has."""
    with path.open("rb") as file:
        start = file.read(64)
    try:
        if header := _OUR_SPREADSHEET.match(start):
            return _has_every_card(store, path, header[1].decode())
        return bool(_OUR_GAME_FILE.match(start)) and _has_every_game(store, path)
    except (ValueError, csv.Error):  # It only begins like one of ours.
        return False


def is_game_file_without_people(path: Path) -> bool:
    try:
        file = open_game_file(path)
        games = (json_object(game, "") for game in file.games)
        seats = (json_object(seat, "") for game in games for seat in list_at(game, "seats"))
        return not file.documents and all(seat.get("computer") for seat in seats)
    except ValueError:
        return False


def _has_every_game(store: Store, path: Path) -> bool:
    file = open_game_file(path)
    if file.documents and not store.database.exists():
        return False
    stored = set(map(digest, store.lines()))
    others = [n for n, written in enumerate(file.games) if digest(one_line(written)) not in stored]
    with store.reading() as db:
        return all(Ledger(db).has_turns_of(file.replay(index)) for index in others)


def _has_every_card(store: Store, path: Path, separator: str) -> bool:
    games: dict[str, list[GameSummary]] = {}
    for game in (*store.summaries(), *map(summarize, map(unpack, store.removed_lines()))):
        games.setdefault(game.id, []).append(game)
    with path.open(encoding="utf-8-sig", newline="") as file:
        lines = csv.DictReader(file, delimiter=separator, restval="")
        header = tuple(lines.fieldnames or ())
        if header != COLUMNS[: len(header)] or "total" not in header:
            return False
        return all(
            None not in line
            and any(_has_card(g, line) for g in games.get(unguarded(line["game"]), ()))
            for line in lines
        )


def _has_card(game: GameSummary, line: dict[str, str]) -> bool:
    written = {(row, int(line[row])) for row in Row if line.get(row)}
    cards = [card.card(game.rules) for card in game.cards if str(card.seat + 1) == line["seat"]]
    return any(written <= card.rows.items() for card in cards)
