"""How well a person plays, and whether that is changing, from the points that they lose."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from fiveofakind.statistics.figures import Entry
from fiveofakind.statistics.summary import Findings

RECENT = 20
"""So many of the latest games say how a person plays now."""
EARLIER = 60
"""Up to so many before them say how they used to."""
FEWEST_FOR_A_TREND = 8

_CHANCE_ALONE = 1.96
"""The standard errors that chance alone exceeds, one way or the other, one time in twenty."""


class Rank(StrEnum):
    """A player's grade. A single move has a ``Grade``."""

    MASTER = auto()
    EXPERT = auto()
    ADVANCED = auto()
    INTERMEDIATE = auto()
    CASUAL = auto()
    BEGINNER = auto()


MOST_LOST = {
    Rank.MASTER: 0.015,
    Rank.EXPERT: 0.045,
    Rank.ADVANCED: 0.09,
    Rank.INTERMEDIATE: 0.16,
    Rank.CASUAL: 0.25,
}
"""As a share of what perfect play expects, so that it suits any rules."""


class Trend(StrEnum):
    BETTER = auto()
    WORSE = auto()
    UNCLEAR = auto()


class ChangeInSkill(NamedTuple):
    """The points lost per game in the latest games, against those before."""

    trend: Trend
    before: float
    now: float
    games_now: int


class Assessment(NamedTuple):
    games: int
    """How many cards can be judged: full, unassisted and with all their dice."""
    on_paper: int
    """How many more are left out for having a paper turn."""
    recent: Sequence[Entry] = ()
    lost: float | None = None
    """Per recent game, as are the habits' points."""
    habits: Sequence[tuple[str, float]] = ()
    """Costliest first."""
    rank: Rank | None = None
    change: ChangeInSkill | None = None

    @property
    def trend(self) -> Trend:
        return self.change.trend if self.change else Trend.UNCLEAR


def judged_cards(entries: Iterable[Entry]) -> list[Entry]:
    return [e for e in entries if e.card.full and not (e.card.assisted or e.card.paper)]


def assessment(
    entries: Sequence[Entry], findings: Mapping[str, Findings], expected: float
) -> Assessment:
    """Assess a person's skill and luck.

    ``entries`` are one person's, oldest first, under rules whose best total is ``expected``.
    """
    judged = judged_cards(entries)
    on_paper = sum(card.full and card.paper and not card.assisted for _, card in entries)
    known = [entry for entry in judged[-RECENT - EARLIER :] if entry.game.id in findings]
    if not known:
        return Assessment(len(judged), on_paper)
    recent, losses = known[-RECENT:], [findings[entry.game.id].lost for entry in known]
    lost = fmean(losses[-RECENT:])
    habits = mean_losses([findings[entry.game.id].lost_by_habit for entry in recent])
    costliest = sorted(habits.items(), key=lambda habit: -habit[1])
    return Assessment(
        len(judged), on_paper, recent, lost, costliest, rank(lost, expected), change(losses)
    )


def mean_losses(games: Sequence[Mapping[str, float]]) -> dict[str, float]:
    sums: dict[str, float] = {}
    for game in games:
        for key, lost in game.items():
            sums[key] = sums.get(key, 0) + lost
    return {key: total / len(games) for key, total in sums.items()}


def rank(lost: float, expected: float) -> Rank:
    return next((r for r, most in MOST_LOST.items() if lost <= most * expected), Rank.BEGINNER)


def change(losses: Sequence[float]) -> ChangeInSkill | None:
    """The trend in the points lost per game, oldest first, or None if the games are too few."""
    if len(losses) < FEWEST_FOR_A_TREND:
        return None
    count = min(RECENT, len(losses) // 2)
    before, now = losses[-count - EARLIER : -count], losses[-count:]
    lead, drop = _lead(before, now), fmean(before) - fmean(now)
    trend = Trend.UNCLEAR
    if abs(lead) > _CHANCE_ALONE and lead * drop > 0:
        trend = Trend.BETTER if drop > 0 else Trend.WORSE
    return ChangeInSkill(trend, fmean(before), fmean(now), count)


def _lead(first: Sequence[float], second: Sequence[float]) -> float:
    """By how many standard errors the first losses tend to be the greater (Mann and Whitney).

    Only their order counts, so one dreadful game is no trend.
    """
    pairs, size = len(first) * len(second), len(first) + len(second)
    greater = sum((a > b) - (a < b) for a in first for b in second) / 2
    ties = sum(count**3 - count for count in Counter([*first, *second]).values())
    variance = pairs / 12 * (size + 1 - ties / (size * (size - 1)))
    return greater / sqrt(variance) if variance else 0.0
