"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from fiveofakind.formats.values import read_time, shown
from fiveofakind.reasons import Reason
from fiveofakind.score_sheets.vocabulary import unaccented, vocabulary

_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.? ?m\b\.?)?")
_OTHER_CLOCK = re.compile(
    r"(\d\d,?\s+(?:(?:at|um|a las)\s+)?)"
    r"(\d\d?)(?:[.h](\d\d)(?![\d.])|(?=\s*(?:[ap]\.? ?m|uhr|h)\b))"
)
"""After the date, and without a colon: 8pm, 20.15, 20h15, 20 Uhr."""
_NUMERIC = re.compile(r"(?<![\d:])(\d\d?) ?([./-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?![\d:])")
_AMONG_WORDS = (
    re.compile(r"(?<!\d)\d{4}([ _./-])\d\d?\1\d\d?(?!\d)"),
    re.compile(r"(?<!\d)\d\d?([ _./-])\d\d?\1\d{4}(?!\d)"),
    re.compile(r"(?<!\d)\d\d?([ _./-])\d\d?\1\d\d(?![ _./-]?\d)"),
)
_DAY_ZERO = datetime(1899, 12, 30, tzinfo=UTC)
"""Spreadsheets count days from here."""
_YEARS = range(1900, 3000)


class _Ambiguous(ValueError):
    pass


def month_of(word: str) -> int | None:
    """From its name, or three or more of the name's first letters."""
    start = f" {unaccented(word)}"
    months = [number for number, names in enumerate(vocabulary().months, 1) if start in names]
    return months[0] if len(word) > 2 and len(months) == 1 else None


def shown_day_first(dates: Iterable[str]) -> bool | None:
    """Whether the day comes first, if some of these dates show it and none says otherwise."""
    found = [match for match in map(_NUMERIC.search, dates) if match and match[2] != "."]
    orders = {int(each[1]) > 12 for each in found if max(int(each[1]), int(each[3])) > 12}
    return orders.pop() if len(orders) == 1 else None


def is_date(text: str) -> bool:
    """Whether it is one, in some order, and more than a number."""
    for day_first in (True, False):
        with suppress(ValueError):
            return not text.isdigit() and bool(read_date(text, day_first))
    return False


def date_in(title: str) -> str:
    """The date that stands among other words, as in a tab's name or above a pad, or nothing."""
    if is_date(whole := re.sub(r"^\D*:\s*|\s*\(\d\d?\)$", "", title)):
        return whole
    for pattern in _AMONG_WORDS:
        if found := pattern.search(title):
            date = re.sub("[ _]", "/", found[0])
            return date if is_date(date) else ""
    return ""


@lru_cache(maxsize=1024)
def read_date(written: str, day_first: bool | None) -> datetime:
    """Without a zone, unless it names one. Without a time it is noon, the same day everywhere."""
    try:
        moment = _read(written, day_first)
        if moment.year in _YEARS:
            return moment
    except _Ambiguous:
        raise
    except (ValueError, OverflowError):
        pass
    raise ValueError(Reason("{value} is not a date such as 2026-03-01", value=shown(written)))


def _read(written: str, day_first: bool | None) -> datetime:
    if re.fullmatch(r"[2-7]\d{4}([.,]\d+)?", written):
        seconds = round(float(written.replace(",", ".")) * 86400)
        return _or_noon((_DAY_ZERO + timedelta(seconds=seconds)).replace(tzinfo=None))
    if re.search(r"(?i):\d\d(\.\d+)?\s*(z|utc|gmt|[+-]\d\d(:?\d\d)?)$|t\d{6}z$", written):
        with suppress(ValueError):
            return read_time(re.sub(r"(?i)\s*(utc|gmt)$", "Z", written))
    text = re.sub("[–−]", "-", unaccented(written))
    if ":" not in text:
        text = _OTHER_CLOCK.sub(lambda time: f"{time[1]}{time[2]}:{time[3] or '00'}", text)
    hour = minute = second = 0
    if clock := _CLOCK.search(text):
        hour, minute, second = (int(part or 0) for part in clock.groups()[:3])
        hour = hour % 12 + 12 * (clock[4] == "p") if clock[4] else hour
        text = f"{text[: clock.start()]} {text[clock.end() :]}"
    year, month, day = _day(text, written, day_first)
    if year < 100:
        year += 2000 if 2000 + year <= datetime.now(UTC).year + 1 else 1900
    return _or_noon(datetime(year, month, day, hour, minute, second))  # noqa: DTZ001


def _or_noon(moment: datetime) -> datetime:
    return moment if moment.hour or moment.minute or moment.second else moment.replace(hour=12)


def _day(text: str, written: str, day_first: bool | None) -> tuple[int, int, int]:
    numbers = re.findall(r"\d+", re.sub(r"^\s*(\d{4})(\d\d)(\d\d)(?!\d)", r"\1 \2 \3", text))
    # The last, as Spanish shortens Tuesday to "mar".
    months = list(filter(None, map(month_of, re.findall(r"[a-z]+", text))))[-1:]
    if months and len(numbers) == 2:
        day, year = map(int, numbers[::-1] if len(numbers[0]) == 4 else numbers)
        return year, months[0], day
    first, second, third = map(int, numbers)
    if len(numbers[0]) == 4:
        return first, second, third
    if not (shape := _NUMERIC.search(text)):
        raise ValueError(text)
    if day_first is None:
        year_may_lead = shape[2] == "-" and len(shape[4]) == 2
        if year_may_lead or (shape[2] != "." and first != second and max(first, second) <= 12):
            raise _Ambiguous(
                Reason(
                    "the date {value} can be read in two ways; say at its heading whether "
                    "the day comes first (d/m/y) or the month (m/d/y)",
                    value=shown(written),
                )
            )
        day_first = second <= 12
    return (third, second, first) if day_first else (third, first, second)
