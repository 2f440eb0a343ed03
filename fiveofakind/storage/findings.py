"""The coach's findings, kept so that each card is gone through once."""

import json
from collections.abc import Iterable, Mapping
from functools import cache

from fiveofakind.game.seats import person_key
from fiveofakind.statistics import summary
from fiveofakind.statistics.summary import Findings, GameSummary, State
from fiveofakind.storage.errors import Damaged
from fiveofakind.storage.packing import SUMMARY_COLUMNS, people_in, unpack_summaries
from fiveofakind.storage.sqlite.database import Database

_CURRENT = "skill JOIN games ON game = number WHERE version = ?"
_SUMMED_UP = f"length(cards) AND summary_version = {summary.SUMMARY_VERSION}"


class StoredFindings:
    """Those of an earlier coach count as missing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def missing(self, games: Iterable[GameSummary]) -> list[str]:
        """The ids of those games that have a person's card for the coach to go through."""
        with self._database.reading() as db:
            seen = set(db.execute(f"SELECT id, seat FROM {_CURRENT}", (summary.FINDINGS_VERSION,)))
        return [
            game.id
            for game in games
            if game.state != State.PLAYING
            and any(
                card.person and card.full and not card.paper and (game.id, card.seat) not in seen
                for card in game.cards
            )
        ]

    def save(self, findings: Mapping[tuple[str, int], Findings]) -> None:
        """Keyed by game id and seat. Only a full card's findings are kept."""
        with self._database.writing(derived=True) as db:
            for (game_id, seat), found in findings.items():
                query = f"SELECT number, {SUMMARY_COLUMNS} FROM games WHERE id = ? AND {_SUMMED_UP}"
                for number, *columns in db.execute(query, (game_id,)).fetchall():
                    (game,) = unpack_summaries([tuple(columns)])
                    if any(card.full for card in game.cards if card.seat == seat):
                        row = (number, seat, json.dumps(found), summary.FINDINGS_VERSION)
                        db.execute("INSERT OR REPLACE INTO skill VALUES (?, ?, ?, ?)", row)

    def of(self, person: str) -> dict[str, Findings]:
        """The findings on a person's cards, by game id."""
        with self._database.reading() as db:
            query = f"SELECT id, seats, seat, findings FROM {_CURRENT}"
            rows = db.execute(query, (summary.FINDINGS_VERSION,)).fetchall()
        key, people = person_key(person), cache(people_in)
        try:
            return {
                game: Findings(*json.loads(findings))
                for game, seats, seat, findings in rows
                if people(seats)[seat] == key
            }
        except (ValueError, TypeError, IndexError) as error:
            raise Damaged(self._database.path, "the coach's findings cannot be read") from error
