"""The game file: JSON that holds what happened, never scores."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from fiveofakind.files import replacing
from fiveofakind.formats.documents import Document, read_document
from fiveofakind.formats.jsonstream import BadJson, JsonStream
from fiveofakind.formats.notation import BadGame, format_of, read_format_1, read_game, write_game
from fiveofakind.formats.values import one_line, plain_key, whole_number
from fiveofakind.game.game import Game
from fiveofakind.progress import Progress, quietly
from fiveofakind.reasons import Reason, at, reason_of

FORMAT = 2
SIZE_LIMIT = 1 << 30
_READERS = {2: read_game, 1: read_format_1}


class BadFile(ValueError):
    """A file that cannot be read or written. The message names it, and the cause."""

    def __init__(self, path: Path, cause: Exception) -> None:
        super().__init__(at(path, cause))


def line_of(game: Game) -> str:
    """A game as one line of the file."""
    return one_line(write_game(game))


def format_for(games: Iterable[Game]) -> int:
    return max((format_of(write_game(game)) for game in games), default=1)


def write_lines(
    path: Path, lines: Iterable[str], file_format: int = 1, documents: Sequence[Document] = ()
) -> int:
    """Write games, each given as its ``line_of``, and count them."""
    try:
        with replacing(path) as file:
            file.write(f'{{"format": {file_format}, "games": '.encode())
            count = _write_list(file, lines)
            if documents:
                file.write(b', "documents": ')
                _write_list(file, (one_line(document._asdict()) for document in documents))
            file.write(b"}\n")
    except OSError as error:
        raise BadFile(path, error) from error
    return count


def _write_list(file: BinaryIO, lines: Iterable[str]) -> int:
    count = 0
    file.write(b"[")
    for count, line in enumerate(lines, 1):
        file.write(f"{',' if count > 1 else ''}\n{line}".encode())
    file.write(b"\n]")
    return count


def read_games(
    path: Path, progress: Progress = quietly, found: Callable[[Document], object] | None = None
) -> Iterator[Game]:
    """Replay a file's games. A fault may come after good games, so act only at the end.

    ``found`` is given the file's documents, which are otherwise passed over.
    """
    try:
        size = path.stat().st_size
        if size > SIZE_LIMIT:
            raise ValueError(Reason("it is larger than the limit of 1 GiB"))
        with path.open("rb") as file:
            stream = JsonStream(file, SIZE_LIMIT)
            for game in _read_file(stream, found):
                progress(stream.bytes_read / max(size, stream.bytes_read))
                yield game
    except (OSError, ValueError) as error:
        raise BadFile(path, error) from error


def _read_file(stream: JsonStream, found: Callable[[Document], object] | None) -> Iterator[Game]:
    if not stream.peek():
        raise ValueError(Reason("it is empty"))
    if stream.peek() != "{":
        raise ValueError(
            Reason(
                'not a game file: it must be a JSON object with "format" and "games", '
                "but begins with {text!r}",
                text=stream.glimpse(),
            )
        )
    seen = set()
    file_format = 0
    faults: dict[int, BadGame] = {}
    for key in map(plain_key, stream.keys()):
        if key in seen:
            raise ValueError(Reason('"{key}" is given twice', key=key))
        if key == "format":
            _check_format(file_format := whole_number(stream.value(), "format"))
            seen.add(key)
        elif key == "games":
            faults = yield from _read_list(stream, file_format)
            seen.add(key)
        elif key == "documents" and found and stream.peek() == "[":
            for written in stream.items():
                if isinstance(written, dict) and "kind" in written:  # Else it is not our key.
                    found(read_document(written))
        else:
            stream.value()
    if stream.peek():
        raise stream.fault(Reason("there is more text after the end"))
    for key in ("format", "games"):
        if key not in seen:
            raise ValueError(Reason('not a game file: "{key}" is missing', key=key))
    if file_format in faults:
        raise faults[file_format]


def _read_list(stream: JsonStream, file_format: int) -> Generator[Game, None, dict[int, BadGame]]:
    """The format is 0 if it comes after the games. Each format's first fault is then held back."""
    if stream.peek() != "[":
        raise ValueError(Reason('"games" must be a list'))
    faults: dict[int, BadGame] = {}
    number = 0
    try:
        for number, written in enumerate(stream.items(), 1):
            if file_format:
                yield _READERS[file_format](written, number)
            elif game := _in_any_format(written, number, faults):
                yield game
    except BadJson as fault:
        after = Reason("after game number {number}", number=number)
        place = after if number else Reason("in the first game")
        raise BadJson(Reason("{reason} ({place})", reason=reason_of(fault), place=place)) from None
    return faults


def _in_any_format(written: object, number: int, faults: dict[int, BadGame]) -> Game | None:
    for file_format, read in _READERS.items():
        if file_format not in faults:
            try:
                return read(written, number)
            except BadGame as fault:
                faults[file_format] = fault
    return None


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise ValueError(
            Reason(
                "format {number} is from a newer Five of a Kind; this one reads up to {newest}",
                number=number,
                newest=FORMAT,
            )
        )
    if number < 1:
        raise ValueError(Reason("there is no format {number}", number=number))
