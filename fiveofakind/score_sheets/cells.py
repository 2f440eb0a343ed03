"""A file as tabs of text cells, whether it is CSV or a workbook."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from fiveofakind.reasons import Reason, with_place
from fiveofakind.score_sheets import limits
from fiveofakind.score_sheets.headings import recognise

Grid = list[list[str]]
"""Lines of equal length, from cell A1."""

SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman")
_SEPARATORS = ",;\t|"
_ZIP, _OLD_EXCEL = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_BLANKS = " \t\r\n\xa0\u202f\u200b\u200e\u200f\ufeff\x1a"


def is_score_sheets(path: Path) -> bool:
    """Anything else is taken for a game file, which may have any name."""
    start = b""
    with suppress(OSError):
        if path.is_file():  # Looking into a pipe would use it up.
            with path.open("rb") as file:
                start = file.read(256).translate(None, b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")
    if path.suffix.lower() in SUFFIXES:
        return not start.startswith(b'{"')
    return path.suffix.lower() != ".json" and start[:1] not in b"{["


def read_tabs(path: Path) -> dict[str, Grid]:
    """By their names. A CSV file has one, without a name."""
    with path.open("rb") as file:
        data = file.read(limits.FILE_SIZE + 1)
    if len(data) > limits.FILE_SIZE:
        raise limits.Unreadable(Reason("it is larger than the limit of 16 MiB for score sheets"))
    if data.startswith(_OLD_EXCEL):
        raise limits.Unreadable(
            Reason("it is an old Excel file or has a password; save a copy as plain .xlsx or .ods")
        )
    if data.startswith(_ZIP):
        from fiveofakind.score_sheets import workbook

        tabs = workbook.read_tabs(data)
    else:
        tabs = {"": _read_csv(data)}
    return {name: _tidied(lines) for name, lines in tabs.items()}


def _tidied(lines: Grid) -> Grid:
    width = max(map(len, lines), default=0)
    return [[cell.strip(_BLANKS) for cell in line] + [""] * (width - len(line)) for line in lines]


def _read_csv(data: bytes) -> Grid:
    text = _decoded(data)
    separator = max(_SEPARATORS, key=lambda mark: _fit(text, mark))
    lines: Grid = []
    height = width = 0
    try:
        for line in _split(text, separator):
            while line and not line[-1]:
                line.pop()
            lines.append(line)
            if line:
                height, width = len(lines), max(width, len(line))
                limits.check_extent(height, height * width)
            elif len(lines) > limits.LINES:
                lines.pop()
    except csv.Error as error:
        place = Reason("line {number}", number=len(lines) + 1)
        fault = Reason("a quotation mark is out of place, or a cell is far too long")
        raise ValueError(with_place(place, fault)) from error
    return lines[:height]


def _split(text: str, separator: str) -> Iterator[list[str]]:
    """Strictly, or a quotation mark that is never closed would swallow the lines after it."""
    read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    last = ""
    reader = read((last := line for line in io.StringIO(text, newline="")), strict=True)
    while True:
        before = reader.line_num
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            if reader.line_num > before + 1 or last.count('"') % 2:
                raise
            yield next(read([last]))  # Typed by hand, such as: "Ann" and "Ben"


def _decoded(data: bytes) -> str:
    import chardet

    # Without the list it would take many a Windows file for some rarer encoding.
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)[
        "encoding"
    ]
    try:
        return data.decode(encoding or "ascii")
    except UnicodeError:
        raise ValueError(Reason("it is neither text in a usual encoding, nor a workbook")) from None


def _fit(text: str, separator: str) -> tuple[int, int]:
    """The right separator brings out the most headings or, failing that, the most cells."""
    lines = csv.reader(io.StringIO(text[: 1 << 16], newline=""), delimiter=separator)
    cells = [cell for line in islice(lines, 100) for cell in line]
    return len({recognise(cell) for cell in cells} - {None}), len(cells)
