"""All that the statistics panel derives from the record, as plain values."""

import heapq
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from fiveofakind.game.rules import DEFAULT_RULES, RuleSet
from fiveofakind.game.seats import person_key
from fiveofakind.statistics.fairness import FaceCounts
from fiveofakind.statistics.figures import (
    ALONE,
    Entry,
    Figures,
    Filter,
    figures_of,
    opponent_key,
    people,
    select,
)
from fiveofakind.statistics.summary import CardSummary, Findings, GameSummary

BEST_SCORES = 10


class Query(NamedTuple):
    """A filter that may leave the person and the rules to the latest game."""

    person: str | None = None
    rules: RuleSet | None = None
    opponent: str | None = None
    since: datetime | None = None
    with_assisted: bool = True
    real_dice: bool | None = None


@dataclass(frozen=True, eq=False)
class Dashboard:
    games: Sequence[GameSummary]
    """The whole record."""
    people: list[str]
    hidden: frozenset[str]
    """The ``person_key`` of those who are left out of ``people`` and of the record book."""
    rule_sets: list[RuleSet]
    """Those that any game was played under."""
    wanted: Filter
    latest_rules: RuleSet | None
    """Those of the person's latest game."""
    opponents: dict[str, CardSummary]
    """Whom the person has met under these rules, by ``opponent_key``."""
    any_unfiltered: bool
    """Whether the person has games under these rules at all."""
    any_real_dice: bool
    """Whether any of those games has a card of theirs with real dice."""
    only_paper: bool
    """Whether they have such games, and the dice of none of them are known."""
    entries: list[Entry]
    full: list[Entry]
    """The entries whose card is full."""
    best: list[Entry]
    figures: Figures


def dashboard(
    games: Sequence[GameSummary],
    query: Query,
    hidden: frozenset[str] = frozenset(),
    *,
    keep_stranger: bool = True,
) -> Dashboard:
    """A person without games is shown as such, or without ``keep_stranger`` is passed over."""
    names = {key: name for name in people(games) if (key := person_key(name)) not in hidden}
    if query.person and person_key(query.person) not in names and not keep_stranger:
        query = query._replace(person=None, rules=None)
    person = query.person or next(iter(names.values()), "")
    person = names.get(person_key(person), person)
    latest_rules = _latest_rules(games, person_key(person))
    unfiltered = Filter(person, query.rules or latest_rules or DEFAULT_RULES)
    theirs = select(games, unfiltered)
    met = {(c.computer, c.person): c for game, own in theirs for c in game.cards if c is not own}
    opponents = {opponent_key(card): card for card in met.values()}
    opponent = query.opponent if query.opponent in (ALONE, *opponents) else None
    any_real_dice = any(entry.card.real_dice for entry in theirs)
    real_dice = query.real_dice if any_real_dice else None
    wanted = Filter(person, unfiltered.rules, opponent, query.since, query.with_assisted, real_dice)
    entries = theirs if wanted == unfiltered else select(games, wanted)
    full = [entry for entry in entries if entry.card.full]
    return Dashboard(
        games=games,
        people=list(names.values()),
        hidden=hidden,
        rule_sets=list(dict.fromkeys([game.rules for game in games])),
        wanted=wanted,
        latest_rules=latest_rules,
        opponents=opponents,
        any_unfiltered=bool(theirs),
        any_real_dice=any_real_dice,
        only_paper=bool(theirs) and all(entry.card.paper for entry in theirs),
        entries=entries,
        full=full,
        best=heapq.nlargest(BEST_SCORES, full, key=lambda entry: entry.card.total),
        figures=figures_of(entries, games, wanted),
    )


def _latest_rules(games: Sequence[GameSummary], person: str) -> RuleSet | None:
    theirs = (g for g in reversed(games) if any(card.person == person for card in g.cards))
    return next((game.rules for game in theirs), None)


def every_game(games: Iterable[GameSummary]) -> list[Entry]:
    """Each game once, seen from its first person or, with none, from its first seat."""
    return [Entry(g, next((c for c in g.cards if c.person), g.cards[0])) for g in games]


class Tallies(NamedTuple):
    """The program's random dice, and how many games were left out for having others."""

    people: FaceCounts
    computers: FaceCounts
    challenges: int
    with_real_dice: int


def tallies(games: Sequence[GameSummary]) -> Tallies:
    counted = [game for game in games if game.has_random_dice]
    cards = [card for game in counted for card in game.cards]
    challenges = sum(game.challenge is not None for game in games)
    return Tallies(
        FaceCounts.of(card for card in cards if card.person),
        FaceCounts.of(card for card in cards if card.computer),
        challenges,
        len(games) - len(counted) - challenges,
    )


class Spread(NamedTuple):
    """Totals in bands of equal width. The outer bands also hold the yardstick's long tails."""

    starts: range
    shares: list[float]
    yardstick: list[float]


def spread(totals: Sequence[int], chances: Sequence[float], width: int) -> Spread:
    """How the totals are spread.

    ``chances`` gives the yardstick's chance of each total from 0 up, if it is known.
    """
    counts = Counter(total // width for total in totals)
    banded = [sum(chances[start : start + width]) for start in range(0, len(chances), width)]
    shown = [*counts, *(band for band, chance in enumerate(banded) if chance >= 0.005)]
    first, last = min(shown), max(shown)
    bands = range(first, last + 1)
    yardstick = [0.0] * len(bands) if chances else []
    for band, chance in enumerate(banded):
        yardstick[min(max(band, first), last) - first] += chance
    shares = [counts[band] / len(totals) for band in bands]
    return Spread(range(first * width, (last + 1) * width, width), shares, yardstick)


class SkillHistory(NamedTuple):
    """The coach's findings on a person's games, oldest first."""

    entries: list[Entry]
    luck: list[float]
    lost: list[float]


def skill_history(entries: Iterable[Entry], findings: Mapping[str, Findings]) -> SkillHistory:
    analysed = [entry for entry in entries if entry.game.id in findings]
    skills = [findings[entry.game.id] for entry in analysed]
    return SkillHistory(
        analysed,
        [skill.luck for skill in skills],
        [skill.lost for skill in skills],
    )
