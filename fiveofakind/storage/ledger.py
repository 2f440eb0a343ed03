"""Every way in which a game enters or leaves the record. None of them destroys a turn."""

import json
import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from fiveofakind.formats.gamefile import line_of
from fiveofakind.formats.notation import BadGame
from fiveofakind.game import copies
from fiveofakind.game.copies import Settlement, are_one_game, has_all_turns, settle
from fiveofakind.game.game import Game
from fiveofakind.game.seats import LONGEST_TEXT
from fiveofakind.statistics.summary import SUMMARY_VERSION, GameSummary, summarize
from fiveofakind.storage import removed
from fiveofakind.storage.packing import UNPLAYABLE_STATE, Packed, unpack
from fiveofakind.storage.removed import RemovedGame, Why
from fiveofakind.storage.sqlite.soundness import checksum

GAME_COLUMNS = (*Packed._fields, "checksum", "summary_version")

_NAMESAKE_MARK = re.compile(r"~[0-9a-f]{8}$")
"""Added to the id of a game that meets a stranger with the same one."""
_PUT = (
    f"INSERT INTO games ({', '.join(GAME_COLUMNS)}) VALUES ({', '.join('?' * len(GAME_COLUMNS))}) "
    f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{c} = excluded.{c}' for c in GAME_COLUMNS[1:])}"
)


class Fate(Enum):
    """What became of a copy that was offered to the record."""

    STORED = auto()
    SKIPPED = auto()
    DELETED_HERE = auto()


class Taken(NamedTuple):
    fate: Fate
    gave_way: RemovedGame | None = None
    """The other copy if this one was stored, or else this one, where the player must be told."""


class _Copy(NamedTuple):
    number: int
    game: Game


def row_of(game: Packed) -> tuple[object, ...]:
    """The values of ``GAME_COLUMNS``."""
    return (*game, checksum(game.record), SUMMARY_VERSION)


class Ledger:
    """Works within one transaction of its caller's."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def take(self, copy: Packed, *, undelete: bool = True, from_sheets: bool = False) -> Taken:
        """Offer a copy from anywhere. If the record has another, the rule of copies settles it."""
        if self._line(copy.id) == copy.record:
            return Taken(Fate.SKIPPED)
        if not self._knows_id(copy.id):
            self._put(copy)
            return Taken(Fate.STORED)
        if copy.state == UNPLAYABLE_STATE:  # No rule can settle it, and the stored one plays.
            return Taken(Fate.SKIPPED)
        game = unpack(copy.record, copy.held)
        if stored := self._stored_copy(game):
            game = game.with_id(stored.setup.id)
            settlement = settle(stored, game, incoming_wins_a_tie=from_sheets)
            gave_way = self._carry_out(settlement, stored, copy)
            return Taken(Fate.STORED if settlement.stands is game else Fate.SKIPPED, gave_way)
        if not self.was_deleted(game):
            self._put(Packed.of(game.with_id(self._free_id(game)))._replace(source=copy.source))
            return Taken(Fate.STORED)
        if not undelete:
            return Taken(Fate.DELETED_HERE)
        for deleted in self._removed_copies(game)[-1:]:  # It may have gone further than this copy.
            self._carry_out(Settlement(deleted.game.with_id(self._free_id(deleted.game))), None)
            return Taken(Fate.DELETED_HERE, self.take(copy, from_sheets=from_sheets).gave_way)
        self._put(Packed.of(game.with_id(self._free_id(game))))
        return Taken(Fate.DELETED_HERE)

    def change(self, before: Game | None, after: Game) -> RemovedGame | None:
        """Store the player's own change. Only ``before`` is replaced without the rule of copies."""
        game_id = after.setup.id
        replaces = before is not None and self.holds(before)
        if after.abandoned and not after.begun:  # Replacing it costs nothing, and leaves no trace.
            query = "DELETE FROM games WHERE id = ? AND (? OR NOT length(cards))"
            self._db.execute(query, (game_id, replaces))
            return None
        if not replaces:
            return self.take(Packed.of(after)).gave_way
        self._put(Packed.of(after))
        return None

    def would_stand(self, before: Game | None, after: Game) -> bool:
        """Whether ``change`` would put ``after`` among the games that count."""
        if before and self.holds(before):
            return True
        stored = self._stored_copy(after)
        return not (stored and stored.begun) or settle(stored, after).stands is after

    def holds(self, game: Game) -> bool:
        """Whether exactly this game is stored."""
        line, stored = line_of(game), self._line(game.setup.id)
        if not stored or stored == line:
            return bool(stored)
        return Packed.of_line(stored).record == line  # Its keys may be in another order.

    def accounts_for(self, line: str, *, may_be_newer: bool = False) -> bool:
        """Whether this copy could be thrown away: it is stored, removed, or destroyed on purpose.

        A copy that ``may_be_newer`` than the record could have come back since it was destroyed.
        """
        if self._has_same_moves(line):
            return True
        try:
            game = unpack(line)
        except BadGame:
            game_id = json.loads(line)["id"]
            return self._line(game_id) is not None or self._is_deleted_id(game_id)
        if self.has_turns_of(game):
            return True
        return not may_be_newer and not self._stored_copy(game) and self._is_gone(game)

    def has_turns_of(self, game: Game) -> bool:
        """Whether the copy adds nothing to the stored game, or else is in Removed Games."""
        if stored := self._stored_copy(game):
            settlement = settle(stored, game)
            if settlement.stands is not game and not settlement.removed:
                return True
        kept = (copy.game for copy in self._removed_copies(game))
        return not game.begun or any(has_all_turns(other, game) for other in kept)

    def outranks(self, game: Game) -> bool:
        """Whether the stored copy was revised after this one, and stands before it."""
        stored = self._stored_copy(game)
        if not stored or stored.revision <= game.revision:
            return False
        return settle(stored, game).stands is stored

    def knows(self, game: Game) -> bool:
        return self._stored_copy(game) is not None

    def was_deleted(self, game: Game) -> bool:
        """Whether a game that is not stored was deleted here."""
        return bool(self._removed_copies(game)) or self._is_gone(game)

    def delete(self, game: GameSummary) -> int:
        """Move a stored game to Removed Games, and return its number there."""
        (line,) = self._lines("SELECT checksum, record FROM games WHERE id = ?", game.id)
        self.forget(game.id)
        return removed.insert(self._db, game.id, removed.describe(game, Why.DELETED), line)

    def forget(self, game_id: str) -> None:
        """Drop a game that is kept elsewhere, and note that it was not lost."""
        self._db.execute("INSERT OR IGNORE INTO deleted VALUES (?)", (game_id,))
        self._db.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def keep_removed(self, game: Game, why: Why) -> RemovedGame:
        """Put a copy in Removed Games, unless all its turns are there already."""
        same = [
            copy.number for copy in self._removed_copies(game) if has_all_turns(copy.game, game)
        ]
        about, line = removed.describe(summarize(game), why), line_of(game)
        number = same[0] if same else removed.insert(self._db, game.setup.id, about, line)
        return removed.listed(self._db, number)[0]

    def bring_back(self, number: int) -> RemovedGame | None:
        """Make a removed game count again. Returns the stored copy, if one gave way to it."""
        for copy in self._removed("number = ?", number):
            stored = self._stored_copy(copy.game)
            game_id = stored.setup.id if stored else self._free_id(copy.game)
            game, why = copy.game.with_id(game_id), removed.listed(self._db, number)[0].why
            self._db.execute("DELETE FROM removed WHERE number = ?", (number,))
            if why is Why.DELETED and not stored:
                # No copy was chosen over another. A higher revision would undo a later rename.
                return self._carry_out(Settlement(game), None)
            return self._carry_out(copies.bring_back(game, stored), stored)
        return None

    def _carry_out(
        self, settlement: Settlement, stored: Game | None, offered: Packed | None = None
    ) -> RemovedGame | None:
        stands, gives_way = settlement
        if stands is not stored:
            packed = Packed.of(stands)
            as_offered = offered and offered.record == packed.record
            self._put(offered if offered and as_offered else packed)
            for copy in self._removed_copies(stands):
                if has_all_turns(stands, copy.game):
                    self._db.execute("DELETE FROM removed WHERE number = ?", (copy.number,))
        return self.keep_removed(gives_way, Why.GAVE_WAY) if gives_way and gives_way.begun else None

    def _put(self, game: Packed) -> None:
        db = self._db
        db.execute(_PUT, row_of(game))
        db.execute(
            "DELETE FROM skill WHERE game IN (SELECT number FROM games WHERE id = ?)", game[:1]
        )
        db.execute("DELETE FROM deleted WHERE id = ?", (game.id,))

    def _line(self, game_id: str) -> str | None:
        return next(self._lines("SELECT checksum, record FROM games WHERE id = ?", game_id), None)

    def _lines(self, query: str, *values: object) -> Iterator[str]:
        for expected, line in self._db.execute(query, values).fetchall():
            yield checked(line, expected)

    def _has_same_moves(self, line: str) -> bool:
        """The quick answer for most of a backup's games, also after a rename."""
        theirs = json.loads(line)
        stored = self._line(theirs["id"])
        if not stored or stored == line:
            return bool(stored)
        ours = json.loads(stored)
        keys = ("started", "rules", "abandoned", "turns", "totals")
        same = all(ours.get(key) == theirs.get(key) for key in keys)
        return same and bool(ours.get("revision", 0) >= theirs.get("revision", 0))

    def _knows_id(self, game_id: str) -> bool:
        where, values = _namesakes(game_id)
        tables = ("games", "removed", "deleted")
        query = " UNION ALL ".join(f"SELECT 1 FROM {table} WHERE {where}" for table in tables)
        return self._db.execute(query, values).fetchone() is not None

    def _stored_copy(self, game: Game) -> Game | None:
        where, values = _namesakes(game.setup.id)
        query = f"SELECT checksum, record, held FROM games WHERE {where}"
        found = []
        for expected, line, held in self._db.execute(query, values).fetchall():
            with suppress(BadGame):  # It stays as it is, and the copy gets an id of its own.
                found.append(unpack(checked(line, expected), held))
        same_start = [other for other in found if other.setup.started == game.setup.started]
        return next((other for other in same_start + found if _are_copies(other, game)), None)

    def _removed_copies(self, game: Game) -> list[_Copy]:
        """The copies of a game in Removed Games, oldest first."""
        where, values = _namesakes(game.setup.id)
        return [copy for copy in self._removed(where, *values) if _are_copies(copy.game, game)]

    def _removed(self, where: str, *values: object) -> list[_Copy]:
        query = f"SELECT number, id, about, checksum, record FROM removed WHERE {where}"
        rows = self._db.execute(f"{query} ORDER BY number", values).fetchall()
        return [
            _Copy(number, unpack(checked(line, expected, game_id, about)))
            for number, game_id, about, expected, line in rows
        ]

    def _is_gone(self, game: Game) -> bool:
        """Whether it was deleted, and then destroyed with the rest of Removed Games."""
        game_id = game.setup.id
        return self._is_deleted_id(game_id) and not self._removed("id = ?", game_id)

    def _is_deleted_id(self, game_id: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM deleted WHERE id = ?", (game_id,)).fetchone())

    def _free_id(self, game: Game) -> str:
        """The game's own id, or one like it if a stranger has that."""
        game_id = game.setup.id
        mark = zlib.crc32(game.setup.started.isoformat().encode())
        while self._line(game_id) or not all(
            are_one_game(copy.game.setup, game.setup) for copy in self._removed("id = ?", game_id)
        ):
            game_id, mark = f"{_stem(game_id)}~{mark:08x}", (mark + 1) % 2**32
        return game_id


def checked(line: object, expected: int, *others: object) -> str:
    """The line, if it matches its checksum. ``store_errors`` turns the error into ``Damaged``."""
    if not isinstance(line, str) or checksum(*others, line) != expected:
        raise sqlite3.DatabaseError("malformed game: it does not match its checksum")
    return line


def _are_copies(game: Game, other: Game) -> bool:
    """Whether two games are copies of one.

    Under ids that only the mark tells apart, a person in common is not enough.
    """
    if game.setup.id == other.setup.id:
        return are_one_game(game.setup, other.setup)
    return game.setup.started == other.setup.started


def _stem(game_id: str) -> str:
    return _NAMESAKE_MARK.sub("", game_id)[: LONGEST_TEXT - len("~01234567")]


def _namesakes(game_id: str) -> tuple[str, tuple[str, str]]:
    """The condition for this id with any mark or none, and its values."""
    marked = "id BETWEEN ?2 || '~00000000' AND ?2 || '~ffffffff'"
    return f"(id IN (?1, ?2) OR {marked})", (game_id, _stem(game_id))
