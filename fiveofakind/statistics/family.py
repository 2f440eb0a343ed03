"""The record book: everyone side by side, their records, and their matches."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from fiveofakind.game.match import Standing
from fiveofakind.game.rules import RuleSet
from fiveofakind.statistics.figures import Entry, Rivalry, rivalries
from fiveofakind.statistics.matches import match_standing
from fiveofakind.statistics.summary import GameSummary, Outcome, State


class Member(NamedTuple):
    name: str
    entries: list[Entry]
    against: dict[str, Rivalry]
    """By the other's ``person_key``."""

    def count(self, outcome: Outcome) -> int:
        return sum(entry.card.outcome == outcome for entry in self.entries)

    @property
    def totals(self) -> list[int]:
        return [entry.card.total for entry in self.entries if entry.card.full]


class Feat(Enum):
    HIGHEST_SCORE = auto()
    WIDEST_MARGIN = auto()
    HIGHEST_LOSING_SCORE = auto()
    MOST_FIVE_ALIKE = auto()
    WINS_IN_A_ROW = auto()


class BestFeat(NamedTuple):
    feat: Feat
    figure: int
    entry: Entry
    """Where it was first reached."""


class PlayedMatch(NamedTuple):
    last_game: GameSummary
    standing: Standing


class RecordBook(NamedTuple):
    members: list[Member]
    """Most wins first."""
    feats: list[BestFeat]
    matches: list[PlayedMatch]
    """Those that are over, the latest first."""
    comparable: bool
    """Whether all the games had the same rules, so that their points can be compared."""


def year_of(game: GameSummary) -> int:
    """By the local calendar. Not every system can tell that for any date."""
    try:
        return game.started.astimezone().year
    except (OSError, OverflowError, ValueError):
        return game.started.year


def record_book(
    games: Sequence[GameSummary],
    year: int | None = None,
    rules: RuleSet | None = None,
    hidden: Collection[str] = (),
) -> RecordBook:
    """The book of a year or of all time, under one rule set or all, without hidden people."""
    shown = [g for g in games if rules in (None, g.rules) and (not year or year_of(g) == year)]
    entries: dict[str, list[Entry]] = defaultdict(list)
    for game in shown:
        for card in game.cards:
            if card.person and card.person not in hidden:
                entries[card.person].append(Entry(game, card))
    members = sorted(map(_member, entries.values()), key=_merit, reverse=True)
    comparable = len({game.rules for game in shown}) == 1
    feats = list(_best_feats(members, with_points=comparable))
    return RecordBook(members, feats, _matches(games, {game.id for game in shown}), comparable)


def _member(entries: list[Entry]) -> Member:
    against = {each.rival.person: each for each in rivalries(entries) if each.rival.person}
    return Member(entries[-1].card.name, entries, against)


def _merit(member: Member) -> tuple[int, bool, int, int]:
    """Someone who has never filled a card has no losses either, and must not gain by that."""
    wins, losses = member.count(Outcome.WIN), member.count(Outcome.LOSS)
    return wins, bool(member.totals), -losses, max(member.totals, default=0)


def _margin(entry: Entry) -> int:
    rivals = [rival.total for rival in entry.rivals if rival.full]
    won = entry.card.outcome == Outcome.WIN
    return entry.card.total - max(rivals) if won and rivals else 0


_IN_POINTS: dict[Feat, Callable[[Entry], int]] = {
    Feat.HIGHEST_SCORE: lambda entry: entry.card.total * entry.card.full,
    Feat.WIDEST_MARGIN: _margin,
    Feat.HIGHEST_LOSING_SCORE: lambda e: e.card.total * (e.card.outcome == Outcome.LOSS),
}


def _best_feats(members: Sequence[Member], *, with_points: bool) -> Iterator[BestFeat]:
    """Each feat that anyone has managed without help."""
    entries = [entry for member in members for entry in member.entries if not entry.card.assisted]
    measures = {**(_IN_POINTS if with_points else {})}
    measures[Feat.MOST_FIVE_ALIKE] = lambda entry: entry.card.five_kind_rolls
    reached = {feat: [(measure(e), e) for e in entries] for feat, measure in measures.items()}
    reached[Feat.WINS_IN_A_ROW] = [run for member in members for run in _runs(member.entries)]
    for feat, figures in reached.items():
        if highest := max((figure for figure, _ in figures), default=0):
            holders = (entry for figure, entry in figures if figure == highest)
            yield BestFeat(feat, highest, min(holders, key=lambda entry: entry.game.sorts_at))


def _runs(entries: Sequence[Entry]) -> Iterator[tuple[int, Entry]]:
    """Each win that follows another, with the length of its run. A draw leaves a run alone."""
    run = 0
    for entry in entries:
        if entry.card.outcome == Outcome.LOSS:
            run = 0
        elif entry.card.outcome == Outcome.WIN and (run := run + 1) > 1:
            yield run, entry


def _matches(games: Sequence[GameSummary], shown: Collection[str]) -> list[PlayedMatch]:
    """A match belongs to the year of its last game."""
    by_match = defaultdict(list)
    for game in games:
        if game.match and game.state == State.FINISHED:
            by_match[game.match].append(game)
    played = [PlayedMatch(own[-1], match_standing(own)) for own in by_match.values()]
    return [each for each in played[::-1] if each.standing.over and each.last_game.id in shown]
