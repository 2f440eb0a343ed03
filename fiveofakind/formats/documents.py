"""What a record and its export hold besides games, such as house rules or a person's progress."""

from typing import NamedTuple

from fiveofakind.formats.values import (
    JsonObject,
    json_object,
    one_line,
    required,
    text_at,
    whole_number,
)
from fiveofakind.game.seats import is_text, person_key
from fiveofakind.reasons import Reason

REVISIONS = range(1 << 31)


class Document(NamedTuple):
    """Whoever owns the ``kind`` checks the value when reading it, as it may come from any file."""

    kind: str
    person: str
    """Whose it is, as a ``person_key``, or nothing if it is everyone's."""
    key: str
    value: JsonObject
    revision: int = 0
    """How often it was saved. Of two copies, the higher stands."""


def read_document(written: object) -> Document:
    fields = json_object(written, Reason("a document"))
    document = Document(
        text_at(fields, "kind"),
        person_key(text_at(fields, "person")) if fields.get("person") else "",
        text_at(fields, "key") if fields.get("key") else "",
        json_object(required(fields, "value"), '"value"', plain=False),
        whole_number(fields.get("revision", 0), "revision"),
    )
    if document.revision not in REVISIONS:
        raise ValueError(Reason('a document\'s "revision" must be 0 to 2,147,483,647'))
    if not is_text(one_line(document.value)):
        raise ValueError(Reason('a document\'s "value" is not readable text'))
    return document
