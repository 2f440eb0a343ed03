"""Reading a large JSON file one value at a time, in little memory."""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from fiveofakind.reasons import Reason, reason_of

CHUNK = 1 << 18
LARGEST_VALUE = 1 << 22
"""In characters. The longest real game takes about one hundredth of this."""

DEEPEST = 32
"""Levels of nesting in one value. A real game has five at most."""

_SPACE = re.compile(r"[ \t\r\n]*")
_LAST_COMMA = re.compile(r",[ \t\r\n]*([]}])")
# By how the messages of Python's parser begin.
_COMPLAINTS = {
    "Expecting value": Reason("expecting value"),
    "Expecting ','": Reason("expecting ',' delimiter"),
    "Expecting ':'": Reason("expecting ':' delimiter"),
    "Expecting property": Reason("expecting property name enclosed in double quotes"),
    "Invalid control": Reason("invalid control character"),
    "Invalid \\u": Reason("invalid \\uxxxx escape"),
    "Invalid \\": Reason("invalid \\escape"),
    "Exceeds the limit": Reason("a number has too many digits"),
}


class BadJson(ValueError):
    pass


def _object_of(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if fields[key] != value:
                raise BadJson(
                    Reason("the key {key!r} is given twice, with different values", key=key[:40])
                )
    return fields


def _complaint(error: ValueError) -> str:
    known = (reason for start, reason in _COMPLAINTS.items() if str(error).startswith(start))
    return next(known, reason_of(error))


def _too_deep(value: object) -> bool:
    """What the parser only just survives would overflow the stack of whoever prints it."""
    level = [value]
    for _ in range(DEEPEST + 1):
        level = [
            inner
            for outer in level
            if isinstance(outer, (dict, list))
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if not isinstance(inner, str)
        ]
        if not level:
            return False
    return True


class JsonStream:
    """Walks objects and arrays; ``value`` reads whatever comes next, whole."""

    def __init__(self, file: BinaryIO, size_limit: int) -> None:
        self._file = file
        self._size_limit = size_limit
        self._parser = json.JSONDecoder(object_pairs_hook=_object_of)
        head = file.read(4)
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(head))()
        self.bytes_read = len(head)
        self._text = ""
        self._at = 0
        self._line = 1
        self._text = self._decode(head)

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end of the file."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def glimpse(self) -> str:
        """A little of the line that comes next, for a message."""
        with suppress(BadJson):
            self._read_more()
        return self._text[self._at : self._at + 20].partition("\n")[0].rstrip()

    def keys(self) -> Iterator[str]:
        """Enter an object. The caller reads one value after each key."""
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self.fault(Reason("expected a key in double quotes"))
            key = str(self.value())
            self._take(":")
            yield key

    def items(self) -> Iterator[object]:
        for _ in self._members("[", "]"):
            yield self.value()

    def value(self) -> object:
        self.peek()
        while True:
            try:
                value, end = self._parser.raw_decode(self._text, self._at)
            except RecursionError:
                raise self.fault(Reason("it is nested too deeply")) from None
            except json.JSONDecodeError as error:
                near_the_end = len(self._text) - error.pos < 16
                cut_short = near_the_end or error.msg.startswith("Unterminated")
                if not (cut_short and self._read_more()):
                    unterminated = error.msg.startswith("Unterminated")
                    self._at = len(self._text) if unterminated else error.pos
                    raise self.fault(_complaint(error)) from None
            except ValueError as error:
                raise self.fault(_complaint(error)) from None
            else:
                # A number at the very end of the buffer may go on in the next chunk.
                if len(self._text) - end > 2 or not self._read_more():
                    if _too_deep(value):
                        raise self.fault(Reason("it is nested too deeply"))
                    self._at = end
                    return value

    def fault(self, cause: str) -> BadJson:
        line = self._line + self._text.count("\n", 0, self._at)
        if self._at >= len(self._text):
            cause = Reason("the file ends too soon")
        elif self._text.startswith(("//", "/*", "#"), self._at):
            cause = Reason("a comment is not allowed")
        elif comma := self._last_comma():
            line = self._line + self._text.count("\n", 0, comma.start(1))
            cause = Reason("a comma is not allowed before {mark!r}", mark=comma[1])
        elif self._text[self._at] in "“”„'":
            cause = Reason('text must be in straight double quotes (")')
        return BadJson(Reason("bad JSON at line {line}: {cause}", line=line, cause=cause))

    def _last_comma(self) -> re.Match[str] | None:
        """Python points at the bracket after such a comma, and from 3.13 on at the comma itself."""
        before = len(self._text[: self._at].rstrip()) - 1
        return _LAST_COMMA.match(self._text, before) or _LAST_COMMA.match(self._text, self._at)

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._take(",")
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self.fault(Reason("expected {mark!r}", mark=mark))
        self._at += 1

    def _read_more(self) -> bool:
        if len(self._text) - self._at > LARGEST_VALUE:
            raise self.fault(Reason("one value is far larger than any game"))
        chunk = self._file.read(CHUNK)
        self.bytes_read += len(chunk)
        if self.bytes_read > self._size_limit:  # A pipe has no size to check beforehand.
            raise BadJson(Reason("it is larger than the size limit"))
        more = self._decode(chunk)
        if chunk:
            self._line += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(chunk)

    def _decode(self, chunk: bytes) -> str:
        try:
            return self._decoder.decode(chunk, final=not chunk)
        except UnicodeError:
            raise BadJson(
                Reason("it is not UTF-8 or UTF-16 text; save it again as UTF-8")
            ) from None
