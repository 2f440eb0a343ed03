"""The record as CSV, one line per card."""

import codecs
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from fiveofakind.files import replacing
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.formats.rulesfile import rules_text
from fiveofakind.game.scoring import Row
from fiveofakind.progress import Progress
from fiveofakind.score_sheets.dates import month_of
from fiveofakind.statistics.summary import CardSummary, GameSummary

_ROW_COLUMNS = (
    *("ones", "twos", "threes", "fours", "fives", "sixes", "one-pair", "two-pairs"),
    *("three-of-a-kind", "four-of-a-kind", "full-house", "small-straight", "large-straight"),
    *("five-of-a-kind", "chance"),
)
"""This never changes: a new column, a row's too, goes at the end of ``COLUMNS``."""
COLUMNS = (
    *("game", "started_utc", "rules", "state", "seat", "name", "computer", "difficulty"),
    *(
        "assisted",
        "outcome",
        *_ROW_COLUMNS,
        "upper",
        "upper_bonus",
        "lower",
        "extra_bonus",
        "total",
    ),
    *("real_dice", "left", "match", "challenge"),
)

_NOT_TEXT = re.compile(
    r"['\s]*([=+\-@#]|[\W\d]*\d(e[-+]?\d+|t[\d:.]+z?|\s*[ap]m?)?\W*$"
    r"|(true|false|wahr|falsch|verdadero|falso|vrai|faux|vero|waar|onwaar)\s*$)",
    re.IGNORECASE,
)
_NEEDS_QUOTES = re.compile(r'[,;\t"\r\n]')
_INNER_FORMULA = re.compile(r"""[,;\t\r\n](?=(['"\s]*[=+@-]))""")
_INNER_GUARD = re.compile(r"""(?<=[,;\t\r\n])'(?=['"\s]*[=+@-])""")


def write_spreadsheet(
    path: Path, games: Sequence[GameSummary], progress: Progress, separator: str = ","
) -> int:
    try:
        with replacing(path) as file:
            # Without the byte-order mark, spreadsheets misread accented names.
            file.write(codecs.BOM_UTF8 + _encoded(COLUMNS, separator))
            for count, game in enumerate(games):
                progress(count / len(games))
                file.writelines(
                    _encoded(_line(game, card, separator), separator) for card in game.cards
                )
    except OSError as error:
        raise BadFile(path, error) from error
    return len(games)


def _encoded(line: Iterable[object], separator: str) -> bytes:
    """Unlike ``csv``, this quotes for every separator, as LibreOffice splits at all of them."""
    cells = ("" if value is None else str(value) for value in line)
    quoted = ('"' + c.replace('"', '""') + '"' if _NEEDS_QUOTES.search(c) else c for c in cells)
    return f"{separator.join(quoted)}\r\n".encode()


def _line(game: GameSummary, summary: CardSummary, separator: str) -> list[object]:
    text = partial(guarded, separator=separator)
    card = summary.card(game.rules)
    sums = card.upper, card.upper_bonus, card.lower, card.extra_bonus
    return [
        *(text(game.id), _time(game.started), rules_text(game.rules)),
        *(game.state, summary.seat + 1, text(summary.name)),
        *(summary.computer, summary.difficulty, _yes(summary.assisted), summary.outcome),
        *(card.rows.get(Row(row)) for row in _ROW_COLUMNS),
        *(None if summary.only_total else figure for figure in sums),
        card.total,
        *(_yes(summary.real_dice), _yes(summary.left)),
        *(game.match and text(game.match.id), game.challenge and text(game.challenge)),
    ]


def _time(time: datetime) -> str:
    return time.replace(tzinfo=None).isoformat(" ", "seconds")


def _yes(flag: bool) -> str:
    return "yes" if flag else "no"


def guarded(text: str, separator: str) -> str:
    """An apostrophe stops a spreadsheet from seeing a formula, a number or a date.

    One that expects another separator would begin a cell within the text, so it is guarded too.
    """

    def guard(mark: re.Match[str]) -> str:
        is_safe = mark[0] == separator and not mark[1].startswith("'")  # The quotes see to it.
        return mark[0] if is_safe else f"{mark[0]}'"

    return "'" * _is_misread(text) + _INNER_FORMULA.sub(guard, text)


def unguarded(cell: str) -> str:
    text = _INNER_GUARD.sub("", cell)
    return text[1:] if text.startswith("'") and _is_misread(text[1:]) else text


def _is_misread(text: str) -> bool:
    if _NOT_TEXT.match(text):
        return True
    words = re.findall(r"[^\W\d_]+", text)
    return len(words) == 1 and bool(re.search(r"\d", text) and month_of(words[0]))
