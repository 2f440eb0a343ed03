"""One game as the JSON object of the game file, and back through the rules."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from fiveofakind.formats.rulesfile import read_rules, write_rules
from fiveofakind.formats.values import (
    JsonObject,
    flag,
    json_object,
    list_at,
    look_up,
    read_time,
    required,
    shown,
    text_at,
    whole_number,
    write_time,
)
from fiveofakind.game.challenge import check_dice
from fiveofakind.game.dice import Dice, digits, parse_faces, parse_roll
from fiveofakind.game.game import HIGHEST_REVISION, Game
from fiveofakind.game.moves import PaperScore, Roll, Score, Turn
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import (
    LONGEST_TEXT,
    MAX_SEATS,
    Computer,
    Difficulty,
    Leaving,
    OnlyForPeople,
    Seat,
    person_key,
)
from fiveofakind.game.setup import DecidedBy, Match, Setup
from fiveofakind.reasons import Reason, with_place

ROWS = {row.value: row for row in Row}
COMPUTERS = {computer.value: computer for computer in Computer}
DIFFICULTIES = {level.value: level for level in Difficulty}
_DECIDED_BY = {by.value: by for by in DecidedBy}
_faces_text = cache(digits)
"""Every move writes its whole game again, and there are only so many rolls."""
_A_TURN, _ROW = Reason("a turn"), Reason("row")


class BadGame(ValueError):
    """A game that cannot be read or played. The message names the game, the turn and the cause."""


def write_game(game: Game) -> JsonObject:
    setup = game.setup
    turns = [_write_turn(turn) for turn in game.all_turns]
    for index, seat in _out_of_turn(game):
        turns[index]["seat"] = seat
    if game.held or (game.dice and any(game.all_turns[-1].holds[-1:])):  # Or all were let go.
        turns[-1]["held"] = digits(game.held_faces)
    optional = {
        "revision": game.revision,
        "take_backs": setup.take_backs,
        "match": setup.match and setup.match._asdict(),
        "challenge": setup.challenge,
        "sorts_at": setup.sorts_at and write_time(setup.sorts_at),
    }
    return {
        "id": setup.id,
        "started": write_time(setup.started),
        "rules": setup.rules.id or write_rules(setup.rules),
        "seats": [_write_seat(seat) for seat in setup.seats],
        **({} if setup.seed is None else {"seed": setup.seed}),
        "abandoned": game.abandoned,
        **{key: value for key, value in optional.items() if value},
        **({"totals": [card.total for card in game.cards]} if game.is_result else {"turns": turns}),
    }


def _out_of_turn(game: Game) -> Iterator[tuple[int, int]]:
    """The index and the seat of each turn that was not that of the seat to move."""
    if not any(seat.real_dice for seat in game.seats):
        return
    rows_written = [0] * len(game.seats)
    for index in range(len(game.all_turns)):
        seat = game.seat_of_turn(index)
        if seat != game.setup.whose_turn(rows_written, index):
            yield index, seat
        rows_written[seat] += 1


def _write_seat(seat: Seat) -> JsonObject:
    written: JsonObject = {"name": seat.name}
    if seat.computer:
        written |= {"computer": seat.computer.value, "difficulty": seat.difficulty.value}
    if seat.assisted:
        written["assisted"] = True
    if seat.real_dice:
        written["real_dice"] = True
    if seat.left:
        written["left"] = {"after": seat.left.after} if seat.put_down else seat.left._asdict()
    if seat.joined:
        written["joined"] = seat.joined
    return written


def _write_turn(turn: Turn) -> JsonObject:
    if paper := turn.paper:
        extra = {"extra": True} if paper.extra else {}
        return {"row": str(paper.row), "points": paper.points, **extra}
    written: JsonObject = {"rolls": list(map(_faces_text, turn.rolls))}
    if turn.holds:
        written["holds"] = list(map(_faces_text, turn.holds))
    if turn.row:
        written["row"] = str(turn.row)
    return written


def read_game(written: object, number: int = 1) -> Game:
    """Replay a game. ``number`` is its place in the file, to name it by if it has no id."""
    place = Reason("game number {number}", number=number)
    turn_number = 0
    try:
        fields = json_object(written, Reason("a game"))
        game_id = text_at(fields, "id")
        place = Reason("game {id}", id=shown(game_id))
        game = Game.new(_read_setup(game_id, fields))
        abandoned, revision = (
            flag(fields, "abandoned"),
            _count(fields, "revision", HIGHEST_REVISION),
        )
        if fields.get("totals") is not None:
            return replace(_read_result(game.setup, fields), revision=revision)
        turns, code = list_at(fields, "turns"), game.setup.challenge
        for turn_number, each in enumerate(turns, 1):
            turn = json_object(each, _A_TURN)
            before = _seated_for(game, turn, revised=revision > 0)
            game = _play_turn(before, turn, last=turn_number == len(turns))
            if code and game.roll_count > before.roll_count:
                check_dice(code, before.round, game.all_turns[-1])
        turn_number = 0
        _check_cards(game)
    except ValueError as fault:
        if turn_number:
            place = Reason("{game}, turn {number}", game=place, number=turn_number)
        raise BadGame(with_place(place, fault)) from fault
    game = replace(game, revision=revision)
    return game.abandon() if abandoned else game


def _read_result(setup: Setup, fields: JsonObject) -> Game:
    if fields.get("turns"):
        raise ValueError(Reason('a game has either "turns" or "totals", not both'))
    totals = [whole_number(total, "totals") for total in list_at(fields, "totals")]
    return Game.of_totals(setup, totals)


def _seated_for(game: Game, turn: JsonObject, *, revised: bool) -> Game:
    """The game with the seat to move whose turn this is.

    Dice are rolled in turn. Only a cell that was emptied afterwards can make it seem otherwise.
    """
    if turn.get("seat") is None or not game.in_progress:
        return game
    seat = _count(turn, "seat", len(game.seats) - 1)
    if (
        turn.get("points") is None
        and seat != game.to_move
        and not (revised and game.seat.real_dice)
    ):
        raise ValueError(Reason("only points on paper can be written out of turn"))
    return game.out_of_turn(seat)


def _read_setup(game_id: str, fields: JsonObject) -> Setup:
    seed, sorts_at = fields.get("seed"), fields.get("sorts_at")
    return Setup(
        rules=read_rules(required(fields, "rules")),
        seats=_told_apart(list(_read_seats(list_at(fields, "seats")))),
        seed=None if seed is None else whole_number(seed, "seed"),
        id=game_id,
        started=read_time(text_at(fields, "started")),
        take_backs=flag(fields, "take_backs"),
        match=None if fields.get("match") is None else read_match(fields["match"]),
        challenge=None if fields.get("challenge") is None else text_at(fields, "challenge"),
        sorts_at=None if sorts_at is None else read_time(text_at(fields, "sorts_at"), "sorts_at"),
    )


def read_match(written: object) -> Match:
    fields = json_object(written, '"match"')
    try:
        return Match(
            text_at(fields, "id"),
            whole_number(required(fields, "games"), "games"),
            look_up(_DECIDED_BY, required(fields, "by"), Reason("way to decide a match")),
        )
    except ValueError as fault:  # Or it would seem to be the game that lacks an id.
        raise ValueError(with_place('"match"', fault)) from fault


def _count(fields: JsonObject, key: str, most: int) -> int:
    count = 0 if fields.get(key) is None else whole_number(fields[key], key)
    if not 0 <= count <= most:
        raise ValueError(
            Reason(
                '"{setting}" must be {least} to {most}, not {value}',
                setting=key,
                least=0,
                most=most,
                value=shown(count),
            )
        )
    return count


def _check_cards(game: Game) -> None:
    for number, (seat, card) in enumerate(zip(game.seats, game.cards, strict=True), 1):
        # A computer's card from a spreadsheet is on paper, but no computer can go on with one.
        if seat.computer and seat.real_dice and not game.finished:
            raise OnlyForPeople(number - 1)
        if seat.joined and (seat.computer or game.setup.challenge):
            raise ValueError(Reason("only a person can join, and not in a challenge"))
        if seat.joined > len(game.all_turns) or all(each.joined for each in game.seats):
            raise ValueError(
                Reason(
                    "{name!r} cannot have joined after {turns} turns",
                    name=seat.name,
                    turns=seat.joined,
                )
            )
        if seat.left and seat.left.after > len(card.rows):
            raise ValueError(
                Reason(
                    "{name!r} left after {after} rows, but wrote {rows}",
                    name=seat.name,
                    after=seat.left.after,
                    rows=len(card.rows),
                )
            )


def _read_seats(written: list[object]) -> Iterator[Seat]:
    for number, seat in enumerate(written, 1):
        try:
            yield read_seat(json_object(seat, Reason("a seat")))
        except ValueError as fault:
            raise ValueError(with_place(Reason("seat {number}", number=number), fault)) from fault


def _told_apart(seats: list[Seat]) -> tuple[Seat, ...]:
    """Earlier releases stored names that cannot be seen, or only look like another at the table.

    Such a seat gets a question mark or its number. Names that are plainly the same stay a fault.
    """
    spellings: dict[str, str] = {}
    for index, seat in enumerate(seats):
        name = seat.name if person_key(seat.name) else "?"
        spelling = unicodedata.normalize("NFC", seat.name.casefold())
        if not seat.computer and spellings.setdefault(person_key(name), spelling) != spelling:
            name = f"{name[: LONGEST_TEXT - 2]} {index + 1}"
        seats[index] = seat._replace(name=name)
    return tuple(seats)


def read_seat(fields: JsonObject) -> Seat:
    seat = Seat(
        text_at(fields, "name"),
        assisted=flag(fields, "assisted"),
        real_dice=flag(fields, "real_dice"),
        left=None if fields.get("left") is None else _read_leaving(fields["left"]),
        joined=_count(fields, "joined", MAX_SEATS * len(Row)),
    )
    if fields.get("computer") in (None, "", False):
        return seat
    computer, difficulty = _read_computer(fields)
    return seat._replace(computer=computer, difficulty=difficulty)


def _read_leaving(written: object) -> Leaving:
    fields = json_object(written, '"left"')
    required(fields, "after")
    after = _count(fields, "after", len(Row))
    return (
        Leaving(after)
        if fields.get("computer") is None
        else Leaving(after, *_read_computer(fields))
    )


def _read_computer(fields: JsonObject) -> tuple[Computer, Difficulty]:
    return (
        look_up(COMPUTERS, required(fields, "computer"), Reason("computer")),
        look_up(DIFFICULTIES, fields.get("difficulty") or Difficulty.NORMAL, Reason("difficulty")),
    )


def _play_turn(game: Game, fields: JsonObject, *, last: bool) -> Game:
    if fields.get("points") is not None or flag(fields, "extra"):
        if fields.get("rolls"):
            raise ValueError(Reason("a turn has either rolls or points, not both"))
        row = look_up(ROWS, required(fields, "row"), _ROW)
        points = whole_number(required(fields, "points"), "points")
        return game.play(PaperScore(row, points, flag(fields, "extra")))
    rolls = [parse_roll(_faces(roll)) for roll in list_at(fields, "rolls")]
    holds = [] if fields.get("holds") is None else list_at(fields, "holds")
    if len(holds) != max(0, len(rolls) - 1):
        raise ValueError(
            Reason(
                "there must be one hold between each two rolls, "
                'but "rolls" has {rolls} and "holds" has {holds}',
                rolls=len(rolls),
                holds=len(holds),
            )
        )
    for number, roll in enumerate(rolls):
        if number:
            game = game.play(game.hold_for(_held(holds[number - 1])))
        game = game.play(Roll(roll))
    if fields.get("row") not in (None, ""):
        return game.play(Score(look_up(ROWS, fields["row"], _ROW)))
    if not last:
        raise ValueError(Reason('only the last turn of an unfinished game may lack a "row"'))
    if fields.get("held") is None:
        return game
    # Not a move: holds outlast the last roll, when none may be made.
    return replace(game, held=game.hold_for(_held(fields["held"])).positions)


def _held(written: object) -> Dice:
    return parse_faces(_faces(written))


def _faces(written: object) -> str:
    if isinstance(written, list):
        return " ".join(map(str, written))
    return str(written).removesuffix(".0")
