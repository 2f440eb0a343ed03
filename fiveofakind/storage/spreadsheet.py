"""The record as CSV, one line per card."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from fiveofakind.files import replacing
from fiveofakind.progress import Progress
from fiveofakind.rules import RULE_SETS, Row
from fiveofakind.storage.gamefile import BadFile
from fiveofakind.storage.summary import CardSummary, GameSummary

COLUMNS = (
    *("game", "started_utc", "rules", "state", "seat", "name", "computer", "difficulty"),
    *("assisted", "outcome", *Row, "upper", "upper_bonus", "lower", "extra_bonus", "total"),
)


def write_spreadsheet(path: Path, games: Sequence[GameSummary], progress: Progress) -> int:
    try:
        with replacing(path) as file:
            # Without the byte-order mark, spreadsheets misread accented names.
            text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
            try:
                writer = csv.writer(text)
                writer.writerow(COLUMNS)
                for count, game in enumerate(games):
                    progress(count / len(games))
                    writer.writerows(_line(game, card) for card in game.cards)
            finally:
                text.detach()
    except OSError as error:
        raise BadFile(path, error) from error
    return len(games)


def _line(game: GameSummary, summary: CardSummary) -> list[object]:
    card = summary.card(RULE_SETS[game.rules])
    return [
        *(_as_text(game.id), f"{game.started:%Y-%m-%d %H:%M:%S}", game.rules, game.state),
        *(summary.seat + 1, _as_text(summary.name), summary.computer, summary.difficulty),
        *("yes" if summary.assisted else "no", summary.outcome, *map(card.rows.get, Row)),
        *(card.upper, card.upper_bonus, card.lower, card.extra_bonus, card.total),
    ]


def _as_text(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from seeing a formula, a number or a date."""
    is_figure = text[0].isdigit() and not any(map(str.isalpha, text))
    return f"'{text}" if text[0] in "=+-@" or is_figure else text
