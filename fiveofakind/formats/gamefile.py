"""The game file: JSON that holds what happened, never scores."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from fiveofakind.files import replacing
from fiveofakind.formats.documents import Document, read_document
from fiveofakind.formats.jsonfile import BadFile, parse_json, read_bytes
from fiveofakind.formats.notation import read_game, write_game
from fiveofakind.formats.values import json_object, list_at, one_line, whole_number
from fiveofakind.game.game import Game
from fiveofakind.progress import Progress, quietly
from fiveofakind.reasons import Reason

FORMAT = 3
SIZE_LIMIT = 256 << 20


class GameFile(NamedTuple):
    """A file that has been parsed, with games that have not yet been replayed."""

    path: Path
    games: list[object]
    documents: list[Document]

    def replay(self, index: int) -> Game:
        try:
            return read_game(self.games[index], index + 1)
        except ValueError as error:
            raise BadFile(self.path, error) from error


def line_of(game: Game) -> str:
    """A game as one line of the file."""
    return one_line(write_game(game))


def write_lines(path: Path, lines: Iterable[str], documents: Sequence[Document] = ()) -> int:
    """Write games, each given as its ``line_of``, and count them."""
    try:
        with replacing(path) as file:
            file.write(f'{{"format": {FORMAT}, "games": '.encode())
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


def read_games(path: Path, progress: Progress = quietly) -> Iterator[Game]:
    """Replay a file's games. A fault may come after good games, so act only at the end."""
    file = open_game_file(path)
    for index in range(len(file.games)):
        progress(index / len(file.games))
        yield file.replay(index)


def open_game_file(path: Path) -> GameFile:
    try:
        too_large = Reason("it is larger than the limit of 256 MiB for a game file")
        written = parse_json(read_bytes(path, SIZE_LIMIT, too_large))
        fields = json_object(written, Reason("a game file"))
        for key in ("format", "games"):
            if key not in fields:
                raise ValueError(Reason('not a game file: "{key}" is missing', key=key))
        _check_format(whole_number(fields["format"], "format"))
        return GameFile(path, list_at(fields, "games"), _documents(fields.get("documents")))
    except (OSError, ValueError) as error:
        raise BadFile(path, error) from error


def _documents(written: object) -> list[Document]:
    """What does not look like ours is passed over, as any unknown key is."""
    listed = written if isinstance(written, list) else []
    return [read_document(each) for each in listed if isinstance(each, dict) and "kind" in each]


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
