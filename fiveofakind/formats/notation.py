"""One game as the JSON object of the game file, and back through the rules."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from fiveofakind.game.dice import ROLLS_PER_TURN, Dice, digits, parse_faces, parse_roll
from fiveofakind.game.game import Game, Roll, Score, Setup, Turn
from fiveofakind.game.rules import RULE_SETS, Row
from fiveofakind.game.seats import Computer, Difficulty, Seat, is_text

JsonObject = dict[str, Any]
T = TypeVar("T")

ROWS = {row.value: row for row in Row}
COMPUTERS = {computer.value: computer for computer in Computer}
DIFFICULTIES = {level.value: level for level in Difficulty}
_FLAGS = {"true": True, "1": True, "false": False, "0": False}
# Checked first, because Python takes any character for the T and so reads dates into mere numbers.
_ISO_SHAPE = re.compile(
    r"\d{4}-?(\d\d-?\d\d|W\d\d-?\d)"
    r"([T ](?P<clock>\d\d(:?\d\d){0,2})([.,](?P<fraction>\d+))?(Z|[+-]\d\d(:?\d\d)?)?)?"
)


class BadGame(ValueError):
    """A game that cannot be read or played. The message names the game, the turn and the cause."""


def write_game(game: Game) -> JsonObject:
    setup = game.setup
    turns = [_write_turn(turn) for turn in game.all_turns]
    if game.held:
        turns[-1]["held"] = digits(game.held_faces)
    return {
        "id": setup.id,
        "started": setup.started.astimezone(UTC).isoformat().replace("+00:00", "Z"),
        "rules": setup.rules.id,
        "seats": [_write_seat(seat) for seat in setup.seats],
        **({} if setup.seed is None else {"seed": setup.seed}),
        "abandoned": game.abandoned,
        "turns": turns,
    }


def _write_seat(seat: Seat) -> JsonObject:
    written: JsonObject = {"name": seat.name}
    if seat.computer:
        written |= {"computer": seat.computer.value, "difficulty": seat.difficulty.value}
    if seat.assisted:
        written["assisted"] = True
    return written


def _write_turn(turn: Turn) -> JsonObject:
    written: JsonObject = {"rolls": [digits(roll) for roll in turn.rolls]}
    if turn.holds:
        written["holds"] = [digits(hold) for hold in turn.holds]
    if turn.row:
        written["row"] = str(turn.row)
    return written


def read_game(written: object, number: int = 1) -> Game:
    """Replay a game. ``number`` is its place in the file, to name it by if it has no id."""
    place = f"game number {number}"
    try:
        fields = _object(written, "a game")
        game_id = _text(fields, "id")
        place = game_name = f"game {_shown(game_id)}"
        game = Game.new(_read_setup(game_id, fields))
        abandoned = _flag(fields, "abandoned")
        turns = _list(fields, "turns")
        for count, turn in enumerate(turns, 1):
            place = f"{game_name}, turn {count}"
            game = _play_turn(game, _object(turn, "a turn"), last=count == len(turns))
    except ValueError as fault:
        raise BadGame(f"{place}: {fault}") from fault
    return game.abandon() if abandoned else game


def _read_setup(game_id: str, fields: JsonObject) -> Setup:
    seed = fields.get("seed")
    return Setup(
        rules=look_up(RULE_SETS, _text(fields, "rules"), "rule set"),
        seats=tuple(_read_seats(_list(fields, "seats"))),
        seed=None if seed is None else whole_number(seed, "seed"),
        id=game_id,
        started=_time(_text(fields, "started")),
    )


def _read_seats(written: list[object]) -> Iterator[Seat]:
    for number, seat in enumerate(written, 1):
        try:
            yield _read_seat(_object(seat, "a seat"))
        except ValueError as fault:
            raise ValueError(f"seat {number}: {fault}") from fault


def _read_seat(fields: JsonObject) -> Seat:
    seat = Seat(_text(fields, "name"), assisted=_flag(fields, "assisted"))
    if fields.get("computer") in (None, "", False):
        return seat
    level = fields.get("difficulty") or Difficulty.NORMAL
    return seat._replace(
        computer=look_up(COMPUTERS, fields["computer"], "computer"),
        difficulty=look_up(DIFFICULTIES, level, "difficulty"),
    )


def _play_turn(game: Game, fields: JsonObject, *, last: bool) -> Game:
    rolls = [parse_roll(_faces(roll)) for roll in _list(fields, "rolls")]
    holds = [] if fields.get("holds") is None else _list(fields, "holds")
    if len(rolls) > ROLLS_PER_TURN:
        raise ValueError(f"a turn has at most three rolls, not {len(rolls)}")
    if len(holds) != max(0, len(rolls) - 1):
        raise ValueError(
            f"there must be one hold between each two rolls, "
            f'but "rolls" has {len(rolls)} and "holds" has {len(holds)}'
        )
    for number, roll in enumerate(rolls):
        if number:
            game = game.play(game.hold_for(_held(holds[number - 1])))
        game = game.play(Roll(roll))
    if fields.get("row") not in (None, ""):
        return game.play(Score(look_up(ROWS, fields["row"], "row")))
    if not last:
        raise ValueError('only the last turn of an unfinished game may lack a "row"')
    if fields.get("held") is None:
        return game
    # Not a move: holds outlast the third roll, when none may be made.
    return replace(game, held=game.hold_for(_held(fields["held"])).positions)


def look_up(known: Mapping[str, T], written: object, what: str) -> T:
    """The thing with this id, whatever its letter case and spacing."""
    if isinstance(written, str) and written in known:
        return known[written]
    wanted = _letters(str(written))
    for key, thing in known.items():
        if _letters(key) == wanted:
            return thing
    raise ValueError(f"unknown {what} {_shown(written)}; use one of {', '.join(known)}")


def _letters(text: str) -> str:
    return re.sub(r"[\s_\-–]", "", unicodedata.normalize("NFKC", text)).lower()


def plain_key(key: str) -> str:
    return key.strip().lower()


def whole_number(written: object, what: str) -> int:
    if match := re.fullmatch(r"\s*([-+]?\d{1,400})(\.0+)?\s*", str(written)):
        return int(match[1])
    raise ValueError(f'"{what}" must be a whole number, not {_shown(written)}')


def _held(written: object) -> Dice:
    return parse_faces(_faces(written))


def _faces(written: object) -> str:
    if isinstance(written, list):
        return " ".join(map(str, written))
    return str(written).removesuffix(".0")


def _time(written: str) -> datetime:
    """Any ISO 8601 spelling. A time without a zone is UTC, as the format writes it."""
    text = re.sub(r"\s*(UTC|GMT|Z)$", "Z", written.upper().replace("−", "-"))
    text = re.sub(r"\s+(?=[+-]\d\d:?(\d\d)?$)", "", text)
    text, next_day = re.subn(r"(?<=[T ])24(?=(:?00){0,2}($|[Z+-]))", "00", text)
    text = re.sub(r"(?<=\d\d:\d\d:)60", "59", text)  # A leap second.
    try:
        if ordinal := re.match(r"(\d{4})-?(\d{3})(?=$|[T ])", text):
            day = datetime(int(ordinal[1]), 1, 1, tzinfo=UTC) + timedelta(int(ordinal[2]) - 1)
            text = f"{ordinal[1]}-{day:%m-%d}{text[ordinal.end() :]}"
            if day.year != int(ordinal[1]):
                raise ValueError(text)
        if not (shape := _ISO_SHAPE.fullmatch(text)):
            raise ValueError(text)
        # Python would take the fraction of an hour or a minute for that of a second.
        unit = 60 ** (3 - len((shape["clock"] or "").replace(":", "")) // 2)
        fraction = float(f"0.{shape['fraction'] or 0}") * unit
        time = datetime.fromisoformat(re.sub(r"[.,]\d+", "", text))
        time += timedelta(days=next_day, seconds=fraction)
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ValueError(
            f'"started" is {_shown(written)}, not an ISO 8601 time such as 2026-03-01T19:04:00Z'
        ) from None


def _object(written: object, what: str) -> JsonObject:
    if not isinstance(written, dict):
        raise ValueError(f"{what} must be a JSON object, not {_shown(written)}")
    # Were "Abandoned" ignored as unknown, the game would be misread without a word.
    return {plain_key(key): value for key, value in written.items()} | written


def _required(fields: JsonObject, key: str) -> object:
    if fields.get(key) is None:
        raise ValueError(f'"{key}" is missing')
    return fields[key]


def _list(fields: JsonObject, key: str) -> list[object]:
    written = _required(fields, key)
    if not isinstance(written, list):
        raise ValueError(f'"{key}" must be a list, not {_shown(written)}')
    return written


def _text(fields: JsonObject, key: str) -> str:
    written = _required(fields, key)
    if type(written) not in (str, int) or not is_text(str(written)):
        raise ValueError(f'"{key}" must be text, not {_shown(written)}')
    if not (text := str(written).strip()):
        raise ValueError(f'"{key}" is empty')
    return text


def _flag(fields: JsonObject, key: str) -> bool:
    written = fields.get(key)
    flag = False if written is None else _FLAGS.get(str(written).strip().lower())
    if flag is None:
        raise ValueError(f'"{key}" must be true or false, not {_shown(written)}')
    return flag


def _shown(written: object) -> str:
    """Short, and on one line."""
    text = json.dumps(written) if written is None or type(written) is bool else repr(written)
    return text if len(text) <= 80 else f"{text[:77]}..."
