"""What the statistics need to know of a game, so that they need not replay it."""

import struct
from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from fiveofakind.game.card import Card
from fiveofakind.game.dice import FACES, five_alike
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Turn
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import person_key
from fiveofakind.game.setup import Match, counts_for_streaks

SUMMARY_VERSION = 3
"""Raise this when a summary's fields or their meaning change. The record then renews them."""

FINDINGS_VERSION = 3
"""Raise this when the coach judges differently. It then goes through every game again."""

NOT_WRITTEN = -1

PACKED_ROWS = (
    *(Row.ONES, Row.TWOS, Row.THREES, Row.FOURS, Row.FIVES, Row.SIXES),
    *(Row.ONE_PAIR, Row.TWO_PAIRS, Row.THREE_OF_A_KIND, Row.FOUR_OF_A_KIND, Row.FULL_HOUSE),
    *(Row.SMALL_STRAIGHT, Row.LARGE_STRAIGHT, Row.FIVE_OF_A_KIND, Row.CHANCE),
)
"""The order of a stored card's points. A change needs a new SUMMARY_VERSION."""

POINTS, THROWS = struct.Struct(f"<{len(PACKED_ROWS)}h"), struct.Struct(f"<{len(FACES)}H")


_NO_ROWS = POINTS.pack(*[NOT_WRITTEN] * len(PACKED_ROWS))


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
    """The name's ``person_key``, or None for a computer."""
    computer: str | None
    difficulty: str | None
    outcome: str | None
    assisted: bool
    full: bool
    """Never for a card that its person left: it is no longer theirs."""
    left: bool
    real_dice: bool
    paper: bool
    """Whether any turn's dice are unknown."""
    total: int
    upper_bonus: int
    extra_bonus: int
    five_kind_rolls: int
    packed_rows: bytes
    packed_faces: bytes
    """Few figures need these two, so they are unpacked only when asked for."""

    @property
    def rows(self) -> tuple[int, ...]:
        """The points in each of ``PACKED_ROWS``, or NOT_WRITTEN."""
        return POINTS.unpack(self.packed_rows)

    @property
    def faces(self) -> tuple[int, ...]:
        """How often each face was thrown."""
        return THROWS.unpack(self.packed_faces)

    @property
    def only_total(self) -> bool:
        """Whether it is a result's card, which has no rows."""
        return self.full and self.packed_rows == _NO_ROWS

    def card(self, rules: RuleSet) -> Card:
        if self.only_total:
            return Card(rules, only_total=self.total)
        rows = zip(PACKED_ROWS, self.rows, strict=True)
        return Card(rules, {row: n for row, n in rows if n != NOT_WRITTEN}, self.extra_bonus)


class GameSummary(NamedTuple):
    id: str
    started: datetime
    sorts_at: datetime
    """Its place in the order of games. That is its start, unless the clock had been set back."""
    rules: RuleSet
    state: str
    cards: list[CardSummary]
    match: Match | None = None
    challenge: str | None = None

    @property
    def round(self) -> int:
        """The number of the round, counted from 1."""
        cards = [card for card in self.cards if not card.left] or self.cards
        written = min(len(card.card(self.rules).rows) for card in cards)
        return min(written + 1, len(self.rules.rows))

    @property
    def has_random_dice(self) -> bool:
        """Whether all its dice came from the program, and were not fixed by a challenge."""
        return not (self.challenge or [card for card in self.cards if card.real_dice])

    @property
    def counts_for_streaks(self) -> bool:
        return counts_for_streaks(self.cards, self.challenge)


class Findings(NamedTuple):
    """The coach's findings on one card, in expected points."""

    luck: float
    lost: float
    lost_by_habit: Mapping[str, float]
    """Without the mistakes that show no habit."""


def state_of(game: Game) -> State:
    if game.finished:
        return State.FINISHED
    return State.ABANDONED if game.abandoned else State.PLAYING


def summarize(game: Game) -> GameSummary:
    """A game without a roll has no cards: it has not started, and counts nowhere."""
    setup = game.setup
    cards = [_summarize_card(game, index) for index in range(len(game.seats)) if game.begun]
    return GameSummary(
        id=setup.id,
        started=setup.started,
        sorts_at=setup.sorts_at or setup.started,
        rules=game.rules,
        state=state_of(game),
        cards=cards,
        match=setup.match,
        challenge=setup.challenge,
    )


def mark_repeated_challenges(games: list[GameSummary]) -> None:
    """A challenge that the person has begun before is assisted. ``games`` go by their start."""
    begun = set()
    for game in games:
        if game.challenge and (person := game.cards[0].person):
            if (person, game.challenge) in begun:
                game.cards[0] = game.cards[0]._replace(assisted=True)
            begun.add((person, game.challenge))


def _summarize_card(game: Game, index: int) -> CardSummary:
    seat, card = game.seats[index], game.cards[index]
    turns = game.turns_of(index)[: seat.left.after if seat.left else None]
    seen = [face for turn in turns for roll in turn.rolls for face in roll]
    kept = [face for turn in turns for hold in turn.holds for face in hold]
    return CardSummary(
        seat=index,
        name=seat.name,
        person=None if seat.computer else person_key(seat.name),
        computer=seat.computer,
        difficulty=seat.difficulty if seat.computer else None,
        assisted=seat.assisted or game.setup.seed is not None,
        full=card.full and not seat.left,
        left=seat.left is not None,
        real_dice=seat.real_dice,
        paper=game.is_result or any(turn.paper for turn in turns),
        total=card.total,
        upper_bonus=card.upper_bonus,
        extra_bonus=card.extra_bonus,
        five_kind_rolls=sum(map(_five_kind_rolls, turns)),
        outcome=None if seat.left else _outcome(game, index),
        packed_rows=POINTS.pack(*[card.rows.get(row, NOT_WRITTEN) for row in PACKED_ROWS]),
        packed_faces=THROWS.pack(*[seen.count(face) - kept.count(face) for face in FACES]),
    )


def _five_kind_rolls(turn: Turn) -> int:
    if paper := turn.paper:
        return paper.extra or (paper.row is Row.FIVE_OF_A_KIND and paper.points > 0)
    return sum(map(five_alike, turn.rolls))


def _outcome(game: Game, index: int) -> Outcome | None:
    if not game.finished or len(game.seats) == 1:
        return None
    if index not in (winners := game.winners):
        return Outcome.LOSS
    return Outcome.WIN if len(winners) == 1 else Outcome.DRAW
