"""Having the coach go through stored games, each of them once."""

from collections import defaultdict

from fiveofakind.coach.review import SeatReview, review
from fiveofakind.progress import Progress, quietly
from fiveofakind.statistics.summary import Findings, summarize
from fiveofakind.storage.store import Store

BATCH = 50


def analyse_record(store: Store, progress: Progress = quietly) -> int:
    """Findings are saved batch by batch, so stopping loses little. Returns the games' count."""
    waiting = store.findings.missing(reversed(store.summaries()))
    for first in range(0, len(waiting), BATCH):
        findings = {}
        for done, game_id in enumerate(waiting[first : first + BATCH], first):
            progress(done / len(waiting))
            if game := store.game(game_id):
                for card, reviewed in zip(summarize(game).cards, review(game), strict=False):
                    if card.person and not card.paper:
                        findings[game_id, card.seat] = _findings(reviewed)
        store.findings.save(findings)
    return len(waiting)


def _findings(reviewed: SeatReview) -> Findings:
    by_row: dict[str, float] = defaultdict(float)
    by_kind: dict[str, float] = defaultdict(float)
    for decision in reviewed.decisions:
        if decision.lost and decision.row:
            by_row[decision.row] += decision.lost
            by_kind[decision.kind] += decision.lost
    return Findings(reviewed.luck, reviewed.lost, by_row, by_kind)
