"""What the statistics need to know of a game, so that they need not replay it."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from fiveofakind.game.card import Card
from fiveofakind.game.dice import FACES, five_alike
from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import person_key

OPEN_ROW = 255


class State(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class CardSummary(NamedTuple):
    """One card of a stored game, as plain values so that thousands load quickly."""

    seat: int
    name: str
    person: str | None
    """The name without case, or None for a computer."""
    computer: str | None
    difficulty: str | None
    assisted: bool
    full: bool
    total: int
    upper_bonus: int
    extra_bonus: int
    five_kind_rolls: int
    outcome: str | None
    rows: bytes
    """Points in card order, with OPEN_ROW for those not written."""
    faces: bytes
    """How often each face was thrown. A card sees at most 225 dice."""

    def card(self, rules: RuleSet) -> Card:
        rows = zip(rules.rows, self.rows, strict=True)
        return Card(rules, {row: n for row, n in rows if n != OPEN_ROW}, self.extra_bonus)


class GameSummary(NamedTuple):
    id: str
    started: datetime
    rules: str
    state: str
    cards: list[CardSummary]


class Findings(NamedTuple):
    """The coach's findings on one card, in expected points."""

    luck: float
    lost: float
    lost_by_row: Mapping[str, float]
    lost_by_kind: Mapping[str, float]


def state_of(game: Game) -> State:
    if game.finished:
        return State.FINISHED
    return State.ABANDONED if game.abandoned else State.PLAYING


def summarize_cards(game: Game) -> list[CardSummary]:
    """Nothing for a game without a roll: it has not started, and counts nowhere."""
    return [_summarize_card(game, index) for index in range(len(game.seats)) if game.begun]


def _summarize_card(game: Game, index: int) -> CardSummary:
    seat, card = game.seats[index], game.cards[index]
    turns = game.all_turns[index :: len(game.seats)]
    rolls = [roll for turn in turns for roll in turn.rolls]
    seen = [face for roll in rolls for face in roll]
    kept = [face for turn in turns for hold in turn.holds for face in hold]
    return CardSummary(
        seat=index,
        name=seat.name,
        person=None if seat.computer else person_key(seat.name),
        computer=seat.computer,
        difficulty=seat.difficulty if seat.computer else None,
        assisted=seat.assisted or game.setup.seed is not None,
        full=card.full,
        total=card.total,
        upper_bonus=card.upper_bonus,
        extra_bonus=card.extra_bonus,
        five_kind_rolls=sum(map(five_alike, rolls)),
        outcome=_outcome(game, index),
        rows=bytes(card.rows.get(row, OPEN_ROW) for row in game.rules.rows),
        faces=bytes(seen.count(face) - kept.count(face) for face in FACES),
    )


def _outcome(game: Game, index: int) -> Outcome | None:
    if not game.finished or len(game.seats) == 1:
        return None
    if index not in game.winners:
        return Outcome.LOSS
    return Outcome.WIN if len(game.winners) == 1 else Outcome.DRAW
