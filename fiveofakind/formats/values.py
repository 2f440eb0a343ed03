"""Reading single values out of JSON that a person may have typed."""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

from fiveofakind.game.seats import is_text
from fiveofakind.reasons import Reason

JsonObject = dict[str, Any]
T = TypeVar("T")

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
    if match := re.fullmatch(r"\s*([-+]?\d{1,400})(\.0+)?\s*", str(written)):
        return int(match[1])
    raise ValueError(
        Reason('"{what}" must be a whole number, not {value}', what=what, value=shown(written))
    )


def json_object(written: object, what: str, *, plain: bool = True) -> JsonObject:
    """With ``plain``, its keys can also be looked up in lower case."""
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
    return text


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
