"""Everyone side by side."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from fiveofakind.game.seats import person_key
from fiveofakind.statistics.figures import Figures, Filter, figures_of, people, select
from fiveofakind.statistics.summary import CardSummary, GameSummary


class HeadToHead(NamedTuple):
    """How often one person finished above, below or level with another, whoever won."""

    ahead: int
    behind: int
    level: int


class Member(NamedTuple):
    name: str
    figures: Figures
    against: dict[str, HeadToHead]
    """By the other's ``person_key``."""


def family(games: Sequence[GameSummary], wanted: Filter) -> list[Member]:
    """All who have games under the filter, whatever its person and opponent; most wins first."""
    theirs: dict[str, list[GameSummary]] = defaultdict(list)
    for game in games:
        for card in game.cards:
            if card.person:
                theirs[card.person].append(game)
    members = [
        _member(theirs[person_key(name)], wanted._replace(person=name, opponent=None))
        for name in people(games)
    ]
    return sorted(
        (member for member in members if member.figures.games_played),
        key=lambda member: (-member.figures.wins, -(member.figures.average or 0)),
    )


def _member(games: Sequence[GameSummary], wanted: Filter) -> Member:
    results: dict[str, Counter[int]] = defaultdict(Counter)
    entries = select(games, wanted)
    for entry in entries:
        for rival in entry.rivals:
            if rival.person and rival.outcome and entry.card.outcome:
                results[rival.person][_compare(entry.card, rival)] += 1
    against = {person: HeadToHead(n[1], n[-1], n[0]) for person, n in results.items()}
    return Member(wanted.person, figures_of(entries, games, wanted), against)


def _compare(card: CardSummary, other: CardSummary) -> int:
    return (card.total > other.total) - (card.total < other.total)
