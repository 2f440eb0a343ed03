"""The cells of an .xlsx or .ods file."""

import io
import pyexpat
import re
import zipfile
from collections import Counter

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from fiveofakind.reasons import Reason
from fiveofakind.score_sheets import limits

_REFERENCE = re.compile(r"([A-Z]+)(\d+)", re.IGNORECASE)


def read_tabs(data: bytes) -> dict[str, list[list[str]]]:
    """Every visible tab by its name, as text."""
    try:
        _check(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            tabs = {
                tab.name: book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
                for tab in book.sheets_metadata
                if tab.typ == SheetTypeEnum.WorkSheet and tab.visible == SheetVisibleEnum.Visible
            }
    except (limits.Unreadable, KeyboardInterrupt):
        raise
    except BaseException as error:  # Each layer has errors of its own, and Rust's is no Exception.
        raise ValueError(Reason("it is damaged, or not an .xlsx or .ods file")) from error
    return {name: [list(map(_text, line)) for line in lines] for name, lines in tabs.items()}


def _text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _check(data: bytes) -> None:
    """Calamine fills in the whole rectangle in use, and ends the program if memory runs out."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_SIZE:
            raise limits.Unreadable(Reason("unpacked, it is larger than the limit of 128 MiB"))
        if any(name.endswith((".iwa", "Index.zip")) for name in archive.namelist()):
            raise limits.Unreadable(
                Reason("it is in the format of Apple's Numbers; export it there as .xlsx or CSV")
            )
        if _is_encrypted(archive):
            raise limits.Unreadable(
                Reason("it is protected by a password; save a copy without one")
            )
        extent = _Extent()
        for name in archive.namelist():
            if (text := _unpacked(archive, name)) and name.lower().endswith((".xml", ".rels")):
                extent.begin_part()
                parser = pyexpat.ParserCreate()
                parser.buffer_text = True
                parser.StartElementHandler = extent.meet
                parser.CharacterDataHandler = extent.read
                parser.Parse(text, True)
        limits.check_text(extent.characters())


def _is_encrypted(archive: zipfile.ZipFile) -> bool:
    manifest = "META-INF/manifest.xml"
    return manifest in archive.namelist() and b"encryption-data" in _unpacked(archive, manifest)


def _unpacked(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as file:  # A part that is larger than it says fails its checksum.
        return file.read(archive.getinfo(name).file_size + 1)


class _Extent:
    """Follows the elements of either format, to see how far the cells reach and what they hold."""

    def __init__(self) -> None:
        self._cells_before = self._height = self._width = self._line = self._column = 0
        self._shared_lengths: list[int] = []
        self._shared_uses: Counter[str] = Counter()
        self._holder = ""
        """The latest "si" (a shared text), "s" (a cell that names one), or other kind of cell."""
        self._lines_alike = self._cells_alike = 1
        self._characters, self._has_cells = 0, False

    def begin_part(self) -> None:
        self._holder, self._has_cells = "", False

    def characters(self) -> int:
        lengths = self._shared_lengths
        uses = ((int(index), count) for index, count in self._shared_uses.items())
        return self._characters + sum(lengths[n] * count for n, count in uses if n < len(lengths))

    def read(self, text: str) -> None:
        if self._holder == "si":
            self._shared_lengths[-1] += len(text)
        elif self._holder == "s" and text.strip().isdecimal():
            self._shared_uses[text] += 1
        elif self._holder == "table-cell":
            self._characters += len(text) * self._lines_alike * self._cells_alike

    def meet(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "si":
                self._holder = "si"
                self._shared_lengths.append(0)
            case "c":
                self._holder = attributes.get("t", "")
                self._go_to(attributes.get("r", ""))
            case "v" | "is" if self._has_cells:  # A chart has values too.
                self._filled()
            case "table-cell" | "covered-table-cell":
                self._holder = "table-cell"
                self._cells_alike = _repeats(attributes, "table:number-columns-repeated")
                self._column += self._cells_alike
                if any(key.startswith("office:") for key in attributes):
                    self._filled()
            case "row":
                self._line, self._column = int(attributes.get("r", self._line + 1)), 0
            case "table-row":
                self._holder = ""
                self._lines_alike = _repeats(attributes, "table:number-rows-repeated")
                self._line += self._lines_alike
                self._column = 0
            case "sheetData" | "table":
                self._has_cells = True
                self._cells_before += self._height * self._width
                self._height = self._width = self._line = self._column = 0

    def _go_to(self, reference: str) -> None:
        if place := _REFERENCE.fullmatch(reference):
            self._line, self._column = int(place[2]), 0
            for letter in place[1]:
                self._column = 26 * self._column + int(letter, 36) - 9
        else:
            self._column += 1

    def _filled(self) -> None:
        if self._line > self._height or self._column > self._width:
            self._height = max(self._height, self._line)
            self._width = max(self._width, self._column)
            limits.check_extent(self._height, self._cells_before + self._height * self._width)


def _repeats(attributes: dict[str, str], key: str) -> int:
    if (count := int(attributes.get(key, 1))) < 0:
        raise ValueError(key)
    return count
