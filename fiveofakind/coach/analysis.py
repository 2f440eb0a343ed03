"""Having the coach go through stored games, each of them once."""

from collections import defaultdict
from collections.abc import Sequence

from fiveofakind.coach.decisions import SeatReview
from fiveofakind.coach.mistakes import mistakes_in
from fiveofakind.coach.review import review
from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.progress import Progress, quietly
from fiveofakind.solver.cache import load_table
from fiveofakind.statistics.figures import Filter, select
from fiveofakind.statistics.skill import EARLIER, RECENT, Assessment, assessment, judged_cards
from fiveofakind.statistics.summary import Findings, GameSummary, summarize
from fiveofakind.storage.store import Store

BATCH = 50


def analyse_record(store: Store, progress: Progress = quietly) -> int:
    """Findings are saved batch by batch, so stopping loses little. Returns the games' count."""
    waiting = store.findings.missing(reversed(store.summaries()))
    _analyse(store, waiting, progress)
    return len(waiting)


def assess(
    store: Store,
    games: Sequence[GameSummary],
    person: str,
    rules: RuleSet,
    progress: Progress = quietly,
) -> Assessment:
    """Assess a person's play.

    Only the few games that it rests on are gone through, however large the record is.
    """
    entries = select(games, Filter(person, rules))
    needed = [entry.game.id for entry in judged_cards(entries)[-RECENT - EARLIER :]]
    if not needed:
        return assessment(entries, {}, 0)
    expected = load_table(rules, lambda _: progress(0)).expected
    findings = store.findings.of(person)
    if waiting := [game_id for game_id in reversed(needed) if game_id not in findings]:
        _analyse(store, waiting, progress)
        findings = store.findings.of(person)
    return assessment(entries, findings, expected)


def _analyse(store: Store, waiting: Sequence[str], progress: Progress) -> None:
    for first in range(0, len(waiting), BATCH):
        findings = {}
        for done, game_id in enumerate(waiting[first : first + BATCH], first):
            progress(done / len(waiting))
            if game := store.game(game_id):
                for card, reviewed in zip(summarize(game).cards, review(game), strict=False):
                    if card.person and not card.paper:
                        findings[game_id, card.seat] = findings_on(game, reviewed)
        store.findings.save(findings)


def findings_on(game: Game, reviewed: SeatReview) -> Findings:
    by_habit: dict[str, float] = defaultdict(float)
    for _, _, decision, habit in mistakes_in(game, reviewed):
        if habit:
            by_habit[habit] += decision.lost
    return Findings(reviewed.luck, reviewed.lost, by_habit)
