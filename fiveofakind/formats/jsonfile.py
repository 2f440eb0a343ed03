"""Reading a whole JSON file, and the error that names a file."""

import json
from pathlib import Path

from fiveofakind.formats.values import JsonObject, shown
from fiveofakind.reasons import Reason, with_place


class BadFile(ValueError):
    """A file that cannot be read or written. The message names it, and the cause."""

    def __init__(self, path: Path, cause: Exception | Reason) -> None:
        super().__init__(with_place(path, cause))


def read_bytes(path: Path, limit: int, too_large: Reason) -> bytes:
    """A file's content, unless it has more than ``limit`` bytes."""
    if path.stat().st_size > limit:
        raise ValueError(too_large)
    with path.open("rb") as file:
        content = file.read(path.stat().st_size + 1 if path.is_file() else limit + 1)
    if len(content) > limit:  # A pipe has no size.
        raise ValueError(too_large)
    return content


def parse_json(content: bytes | str) -> object:
    """Parse JSON, or raise ValueError with the place of the fault."""
    try:
        return json.loads(content, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as fault:
        if not fault.doc.strip():
            raise ValueError(Reason("it is empty")) from None
        rest = fault.doc[fault.pos : fault.pos + 20].partition("\n")[0]
        if not rest:
            raise ValueError(Reason("the JSON ends too soon")) from None
        reason = Reason("it is not valid JSON at {text}", text=shown(rest))
        raise ValueError(with_place(Reason("line {number}", number=fault.lineno), reason)) from None
    except UnicodeError:
        raise ValueError(Reason("it is not Unicode text; save it again as UTF-8")) from None
    except ValueError as fault:
        if isinstance(fault.args[0], Reason):
            raise
        raise ValueError(Reason("a number has more than the limit of 400 digits")) from None
    except RecursionError:
        raise ValueError(Reason("it is nested too deeply")) from None
    except MemoryError:
        raise ValueError(Reason("it is too large for this computer's memory")) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> JsonObject:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if repr(value) != repr(fields[key]):
                raise ValueError(
                    Reason("{key} is given twice, with different values", key=shown(key))
                )
    return fields
