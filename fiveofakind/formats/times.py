"""Reading a time in any ISO 8601 spelling."""

import re
from datetime import UTC, datetime, timedelta

from fiveofakind.formats.values import shown
from fiveofakind.reasons import Reason

# Checked first, because Python takes any character for the T and so reads dates into mere numbers.
_ISO_SHAPE = re.compile(
    r"\d{4}-?(\d\d-?\d\d|W\d\d-?\d)"
    r"([T ](?P<clock>\d\d(:?\d\d){0,2})([.,](?P<fraction>\d+))?(Z|[+-]\d\d(:?\d\d)?)?)?"
)


def read_time(written: str) -> datetime:
    """Any ISO 8601 spelling. A time without a zone is UTC, as the format writes it."""
    text = re.sub(r"\s*(UTC|GMT|Z)$", "Z", written.upper().replace("−", "-"))
    text = re.sub(r"\s+(?=[+-]\d\d:?(\d\d)?$)", "", text)
    text, next_day = re.subn(r"(?<=[T ])24(?=(:?00){0,2}($|[Z+-]))", "00", text)
    text = re.sub(r"(?<=\d\d:\d\d:)60", "59", text)  # A leap second.
    try:
        if ordinal := re.match(r"(\d{4})-?(\d{3})(?=$|[T ])", text):
            day = datetime(int(ordinal[1]), 1, 1, tzinfo=UTC) + timedelta(int(ordinal[2]) - 1)
            text = f"{ordinal[1]}-{day:%m-%d}{text[ordinal.end() :]}"
            if day.year != int(ordinal[1]):
                raise ValueError(text)
        if not (shape := _ISO_SHAPE.fullmatch(text)):
            raise ValueError(text)
        # Python would take the fraction of an hour or a minute for that of a second.
        unit = 60 ** (3 - len((shape["clock"] or "").replace(":", "")) // 2)
        fraction = float(f"0.{shape['fraction'] or 0}") * unit
        time = datetime.fromisoformat(re.sub(r"[.,]\d+", "", text))
        time += timedelta(days=next_day, seconds=fraction)
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ValueError(
            Reason(
                '"started" is {value}, not an ISO 8601 time such as 2026-03-01T19:04:00Z',
                value=shown(written),
            )
        ) from None
