"""Reading single values out of JSON that a person may have typed."""

import json
import re
import unicodedata
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, TypeVar

from fiveofakind.game.seats import check_length, is_text
from fiveofakind.game.setup import SEED_DIGITS
from fiveofakind.reasons import Reason

JsonObject = dict[str, Any]
T = TypeVar("T")

# Python takes any character for the T, and so would read a date into a mere number.
_ISO_DATE = re.compile(r"\d{4}-?[W\d]\d-?\d-?\d($|[T ])", re.IGNORECASE)
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def one_line(written: object) -> str:
    return json.dumps(written, ensure_ascii=False, separators=(",", ":"))


def look_up(known: Mapping[str, T], written: object, what: str) -> T:
    """The thing with this id, whatever its letter case and spacing."""
    if isinstance(written, str) and written in known:
        return known[written]
    wanted = _letters(str(written))
    for key, thing in known.items():
        if _letters(key) == wanted:
            return thing
    raise ValueError(
        Reason(
            "unknown {what} {value}; use one of {known}",
            what=what,
            value=shown(written),
            known=", ".join(known),
        )
    )


def _letters(text: str) -> str:
    return re.sub(r"[\s_\-–]", "", unicodedata.normalize("NFKC", text)).lower()


def plain_key(key: str) -> str:
    return key.strip().lower()


def whole_number(written: object, what: str) -> int:
    if match := re.fullmatch(r"\s*([-+]?(\d+))(\.0+)?\s*", str(written)):
        if len(match[2]) > SEED_DIGITS:
            raise ValueError(Reason('"{what}" has more than the limit of 400 digits', what=what))
        return int(match[1])
    raise ValueError(
        Reason('"{what}" must be a whole number, not {value}', what=what, value=shown(written))
    )


def json_object(written: object, what: str, *, plain: bool = True) -> JsonObject:
    """Check that a value is an object. With ``plain``, its keys also work in lower case."""
    if not isinstance(written, dict):
        raise ValueError(
            Reason("{what} must be a JSON object, not {value}", what=what, value=shown(written))
        )
    if not plain:
        return written
    # Were "Abandoned" ignored as unknown, the game would be misread without a word.
    return {plain_key(key): value for key, value in written.items()} | written


def required(fields: JsonObject, key: str) -> object:
    if fields.get(key) is None:
        raise ValueError(Reason('"{key}" is missing', key=key))
    return fields[key]


def list_at(fields: JsonObject, key: str) -> list[object]:
    written = required(fields, key)
    if not isinstance(written, list):
        raise ValueError(
            Reason('"{key}" must be a list, not {value}', key=key, value=shown(written))
        )
    return written


def text_at(fields: JsonObject, key: str) -> str:
    written = required(fields, key)
    if type(written) not in (str, int) or not is_text(str(written)):
        raise ValueError(Reason('"{key}" must be text, not {value}', key=key, value=shown(written)))
    if not (text := str(written).strip()):
        raise ValueError(Reason('"{key}" is empty', key=key))
    check_length(text, f'"{key}"')
    return text


def read_time(written: str, key: str = "started") -> datetime:
    """Read an ISO 8601 time. One without a zone is UTC, as the format writes it."""
    try:
        if not _ISO_DATE.match(written):
            raise ValueError(written)
        time = datetime.fromisoformat(written.upper())
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ValueError(
            Reason(
                '"{key}" is {value}, not an ISO 8601 time such as 2026-03-01T19:04:00Z',
                key=key,
                value=shown(written),
            )
        ) from None


def write_time(time: datetime) -> str:
    return time.astimezone(UTC).isoformat().replace("+00:00", "Z")


def flag(fields: JsonObject, key: str) -> bool:
    written = fields.get(key)
    value = False if written is None else _FLAGS.get(str(written).strip().lower())
    if value is None:
        raise ValueError(
            Reason('"{key}" must be true or false, not {value}', key=key, value=shown(written))
        )
    return value


def shown(written: object) -> str:
    """Short, and on one line."""
    text = json.dumps(written) if written is None or type(written) is bool else repr(written)
    return text if len(text) <= 80 else f"{text[:77]}..."
