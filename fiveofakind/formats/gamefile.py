"""The game file: JSON that holds what happened, never scores."""

import json
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path

from fiveofakind.files import replacing
from fiveofakind.formats.jsonstream import BadJson, JsonStream
from fiveofakind.formats.notation import BadGame, plain_key, read_game, whole_number, write_game
from fiveofakind.game.game import Game
from fiveofakind.progress import Progress, quietly

FORMAT = 1
SIZE_LIMIT = 1 << 30


class BadFile(ValueError):
    """A file that cannot be read or written. The message names it, and the cause."""

    def __init__(self, path: Path, cause: Exception) -> None:
        reason = cause.strerror if isinstance(cause, OSError) and cause.strerror else cause
        super().__init__(f"{path}: {reason}")


def line_of(game: Game) -> str:
    """A game as one line of the file."""
    return one_line(write_game(game))


def one_line(written: object) -> str:
    return json.dumps(written, ensure_ascii=False, separators=(",", ":"))


def write_lines(path: Path, records: Iterable[str]) -> int:
    count = 0
    try:
        with replacing(path) as file:
            file.write(f'{{"format": {FORMAT}, "games": ['.encode())
            for count, record in enumerate(records, 1):
                file.write(f"{',' if count > 1 else ''}\n{record}".encode())
            file.write(b"\n]}\n")
    except OSError as error:
        raise BadFile(path, error) from error
    return count


def read_games(path: Path, progress: Progress = quietly) -> Iterator[Game]:
    """Replay a file's games. A fault may come after good games, so act only at the end."""
    try:
        size = path.stat().st_size
        if size > SIZE_LIMIT:
            raise ValueError("it is larger than the limit of 1 GiB")
        with path.open("rb") as file:
            stream = JsonStream(file, SIZE_LIMIT)
            for game in _read_document(stream):
                progress(stream.bytes_read / max(size, stream.bytes_read))
                yield game
    except (OSError, ValueError) as error:
        raise BadFile(path, error) from error


def _read_document(stream: JsonStream) -> Iterator[Game]:
    if not stream.peek():
        raise ValueError("it is empty")
    if stream.peek() != "{":
        raise ValueError(
            f'not a game file: it must be a JSON object with "format" and "games", '
            f"but begins with {stream.glimpse()!r}"
        )
    seen = set()
    fault = None
    for key in map(plain_key, stream.keys()):
        if key in seen:
            raise ValueError(f'"{key}" is given twice')
        if key == "format":
            _check_format(whole_number(stream.value(), "format"))
            seen.add(key)
        elif key == "games":
            fault = yield from _read_list(stream, format_known="format" in seen)
            seen.add(key)
        else:
            stream.value()
    if stream.peek():
        raise stream.fault("there is more text after the end")
    for key in ("format", "games"):
        if key not in seen:
            raise ValueError(f'not a game file: "{key}" is missing')
    if fault:
        raise fault


def _read_list(stream: JsonStream, *, format_known: bool) -> Generator[Game, None, BadGame | None]:
    """Until the format is known a fault is held back, as a newer format would explain it."""
    if stream.peek() != "[":
        raise ValueError('"games" must be a list')
    first_fault = None
    number = 0
    try:
        for number, written in enumerate(stream.items(), 1):
            if first_fault is None:
                try:
                    yield read_game(written, number)
                except BadGame as fault:
                    if format_known:
                        raise
                    first_fault = fault
    except BadJson as fault:
        place = f"after game number {number}" if number else "in the first game"
        raise BadJson(f"{fault} ({place})") from None
    return first_fault


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise ValueError(
            f"format {number} is from a newer Five of a Kind; this one reads format {FORMAT}"
        )
    if number < 1:
        raise ValueError(f"there is no format {number}")
