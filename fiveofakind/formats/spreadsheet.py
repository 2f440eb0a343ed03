"""The record as CSV, one line per card."""

import codecs
import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from fiveofakind.files import replacing
from fiveofakind.formats.gamefile import BadFile
from fiveofakind.formats.rulesfile import rules_text
from fiveofakind.game.scoring import Row
from fiveofakind.progress import Progress
from fiveofakind.statistics.summary import CardSummary, GameSummary

COLUMNS = (
    *("game", "started_utc", "rules", "state", "seat", "name", "computer", "difficulty"),
    *("assisted", "outcome", *Row, "upper", "upper_bonus", "lower", "extra_bonus", "total"),
)

_NOT_TEXT = re.compile(r"\s*([=+\-@]|[\W\d]*\d(e[-+]?\d+)?\W*$|(true|false)\s*$)", re.IGNORECASE)


def write_spreadsheet(path: Path, games: Sequence[GameSummary], progress: Progress) -> int:
    try:
        with replacing(path) as file:
            # Without the byte-order mark, spreadsheets misread accented names.
            file.write(codecs.BOM_UTF8 + _encoded([COLUMNS]))
            for count, game in enumerate(games):
                progress(count / len(games))
                file.write(_encoded([_line(game, card) for card in game.cards]))
    except OSError as error:
        raise BadFile(path, error) from error
    return len(games)


def _encoded(lines: Sequence[Sequence[object]]) -> bytes:
    text = io.StringIO(newline="")
    csv.writer(text).writerows(lines)
    return text.getvalue().encode()


def _line(game: GameSummary, summary: CardSummary) -> list[object]:
    card = summary.card(game.rules)
    return [
        *(
            _as_text(game.id),
            f"{game.started:%Y-%m-%d %H:%M:%S}",
            rules_text(game.rules),
            game.state,
        ),
        *(summary.seat + 1, _as_text(summary.name), summary.computer, summary.difficulty),
        *("yes" if summary.assisted else "no", summary.outcome, *map(card.rows.get, Row)),
        *(card.upper, card.upper_bonus, card.lower, card.extra_bonus, card.total),
    ]


def _as_text(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from seeing a formula, a number or a date."""
    return f"'{text}" if _NOT_TEXT.match(text) else text
