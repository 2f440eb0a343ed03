"""The figures of one person's record, under one rule set."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import accumulate
from typing import NamedTuple

from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import person_key
from fiveofakind.statistics.streaks import streaks
from fiveofakind.statistics.summary import PACKED_ROWS, CardSummary, GameSummary, Outcome


class Entry(NamedTuple):
    """One of a person's games, and their card in it."""

    game: GameSummary
    card: CardSummary

    @property
    def rivals(self) -> list[CardSummary]:
        return [card for card in self.game.cards if card is not self.card]


class Filter(NamedTuple):
    person: str
    rules: RuleSet
    opponent: str | None = None
    """An ``opponent_key``, or ALONE."""
    since: datetime | None = None
    with_assisted: bool = True
    real_dice: bool | None = None
    """Only the cards with real dice, or only those without."""


ALONE = "alone"


class Figures(NamedTuple):
    games_played: int
    games_completed: int
    highest: int | None
    average: float | None
    five_kind_rolls: int
    upper_bonuses: int | None
    wins: int
    losses: int
    draws: int
    streak: int
    best_streak: int


class Rivalry(NamedTuple):
    rival: CardSummary
    wins: int
    losses: int
    draws: int


def opponent_key(card: CardSummary) -> str:
    return f"computer:{card.computer}" if card.computer else f"person:{card.person}"


def people(games: Sequence[GameSummary]) -> list[str]:
    """Everyone's name as last typed, beginning with the first person of the latest game."""
    names: dict[str, str] = {}
    for game in reversed(games):
        for card in game.cards:
            if card.person:
                names.setdefault(card.person, card.name)
    return list(names.values())


def select(games: Iterable[GameSummary], wanted: Filter) -> list[Entry]:
    person, rules, since = person_key(wanted.person), wanted.rules, wanted.since
    entries = [
        tuple.__new__(Entry, (game, card))  # Entry(game, card), in half the time.
        for game in games
        if game.rules == rules and (not since or game.started >= since)
        for card in game.cards
        if card.person == person and (wanted.with_assisted or not card.assisted)
    ]
    if wanted.real_dice is not None:
        entries = [entry for entry in entries if entry.card.real_dice == wanted.real_dice]
    if wanted.opponent == ALONE:
        return [entry for entry in entries if not entry.rivals]
    if wanted.opponent:
        return [entry for entry in entries if wanted.opponent in map(opponent_key, entry.rivals)]
    return entries


def figures(games: Sequence[GameSummary], wanted: Filter) -> Figures:
    return figures_of(select(games, wanted), games, wanted)


def figures_of(entries: Sequence[Entry], games: Sequence[GameSummary], wanted: Filter) -> Figures:
    """The figures of entries that have been selected already."""
    cards = [entry.card for entry in entries]
    totals = [card.total for card in cards if card.full]
    bonuses = [card.upper_bonus > 0 for card in cards if not card.left]
    outcomes = Counter([card.outcome for card in cards])
    whole_record = wanted._replace(opponent=None, since=None, real_dice=None)
    streak, best_streak = streaks(
        entries if wanted == whole_record else select(games, whole_record)
    )
    return Figures(
        games_played=len(cards),
        games_completed=len(totals),
        highest=max(totals, default=None),
        average=sum(totals) / len(totals) if totals else None,
        five_kind_rolls=sum(card.five_kind_rolls for card in cards),
        upper_bonuses=sum(bonuses) if wanted.rules.upper_bonus else None,
        wins=outcomes[Outcome.WIN],
        losses=outcomes[Outcome.LOSS],
        draws=outcomes[Outcome.DRAW],
        streak=streak,
        best_streak=best_streak,
    )


def rivalries(entries: Iterable[Entry]) -> list[Rivalry]:
    """Head to head with each opponent, a computer by difficulty. The higher total won."""
    signs: dict[object, Counter[int]] = defaultdict(Counter)
    rivals: dict[object, CardSummary] = {}
    for game, card in entries:
        for rival in game.cards if card.outcome else ():
            if rival.outcome and rival is not card:
                rivals[key := (rival.person, rival.computer, rival.difficulty)] = rival
                signs[key][(card.total > rival.total) - (card.total < rival.total)] += 1
    return [
        Rivalry(rivals[key], count[1], count[-1], count[0])
        for key, count in sorted(signs.items(), key=lambda item: -item[1].total())
    ]


def row_averages(full_cards: Sequence[CardSummary], rules: RuleSet) -> dict[Row, float]:
    """The average of each row, without the cards of results."""
    if not (full_cards := [card for card in full_cards if not card.only_total]):
        return {}
    columns = dict(
        zip(PACKED_ROWS, zip(*(card.rows for card in full_cards), strict=True), strict=True)
    )
    return {row: sum(columns[row]) / len(full_cards) for row in rules.rows}


def moving_average(values: Sequence[float], span: int) -> list[float]:
    """The mean of each value and those before it, up to ``span`` in all."""
    sums = [0, *accumulate(values)]
    start = [total / count for count, total in enumerate(sums[1:span], 1)]
    return start + [(total - old) / span for total, old in zip(sums[span:], sums, strict=False)]
