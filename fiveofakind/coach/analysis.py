"""Having the coach go through stored games, each of them once."""

from collections import defaultdict

from fiveofakind.coach.review import SeatReview, review
from fiveofakind.progress import Progress, quietly
from fiveofakind.statistics.summary import Findings
from fiveofakind.storage.store import Store

BATCH = 50


def analyse_record(store: Store, progress: Progress = quietly) -> int:
    """Findings are saved batch by batch, so stopping loses little. Returns the games' count."""
    waiting = store.unanalysed()
    for first in range(0, len(waiting), BATCH):
        findings = {}
        for done, game_id in enumerate(waiting[first : first + BATCH], first):
            progress(done / len(waiting))
            if game := store.game(game_id):
                for index, reviewed in enumerate(review(game)):
                    if not game.seats[index].computer:
                        findings[game_id, index] = _skill(reviewed)
        store.save_findings(findings)
    return len(waiting)


def _skill(reviewed: SeatReview) -> Findings:
    by_row: dict[str, float] = defaultdict(float)
    by_kind: dict[str, float] = defaultdict(float)
    for decision in reviewed.decisions:
        if decision.lost and decision.row:
            by_row[decision.row] += decision.lost
            by_kind[decision.kind] += decision.lost
    return Findings(reviewed.luck, reviewed.lost, by_row, by_kind)
