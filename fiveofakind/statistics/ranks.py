"""Where one game stands among a person's others under the same rules."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fiveofakind.game.game import Game
from fiveofakind.game.seats import LADDER, Seat, person_key
from fiveofakind.statistics.figures import Entry, Filter, Rivalry, rivalries, select
from fiveofakind.statistics.summary import CardSummary, GameSummary, summarize

_WINS_TO_MOVE_UP, _LATEST_GAMES = 3, 4


class ScoreRank(NamedTuple):
    seat: int
    total: int
    place: int
    """Counted from 1. Equal totals share the better place."""
    games: int
    """This one included."""
    to_beat: int | None
    """The best of the person's other cards that were played without help."""
    first_ever: bool = False
    """Whether they have no other full card, under any rules."""

    assisted: bool = False

    @property
    def new_best(self) -> bool:
        return self.to_beat is not None and self.total > self.to_beat and not self.assisted


class Ranking(NamedTuple):
    ranks: tuple[ScoreRank, ...] = ()
    """Of the people who are still at the table, the highest total first."""
    rivalry: Rivalry | None = None
    """Of the first of them against the best of the other seats, this game included."""
    next_step: Seat | None = None
    """The next opponent on the ladder, if they have outgrown this one."""


def ranking(game: Game, stored: Iterable[GameSummary]) -> Ranking:
    """The game counts as it is given, whatever copy of it is among the stored ones."""
    others = [each for each in stored if each.id != game.setup.id]
    order = sorted(range(len(game.seats)), key=lambda seat: -game.cards[seat].total)
    people = [seat for seat in order if not (game.seats[seat].computer or game.seats[seat].left)]
    ranks = tuple(_rank(game, seat, others) for seat in people)
    if not (game.finished and people and len(order) > 1):
        return Ranking(ranks)
    own = summarize(game)
    rival = own.cards[next(seat for seat in order if seat != people[0])]
    entries = select([*others, own], Filter(game.seats[people[0]].name, game.rules))
    rivalry = next((each for each in rivalries(entries) if _who(each.rival) == _who(rival)), None)
    return Ranking(ranks, None if rival.left else rivalry, _next_step(entries, rival))


def _rank(game: Game, seat: int, others: Sequence[GameSummary]) -> ScoreRank:
    entries = select(others, Filter(game.seats[seat].name, game.rules))
    total, totals = game.cards[seat].total, [card.total for _, card in entries if card.full]
    place = 1 + sum(other > total for other in totals)
    person = person_key(game.seats[seat].name)
    cards = (card for other in others for card in other.cards)
    first = not (totals or any(card.full and card.person == person for card in cards))
    to_beat = max((c.total for _, c in entries if c.full and not c.assisted), default=None)
    assisted = game.seats[seat].assisted or game.setup.seed is not None
    return ScoreRank(seat, total, place, len(totals) + 1, to_beat, first, assisted)


def _next_step(entries: Sequence[Entry], rival: CardSummary) -> Seat | None:
    """The opponent above a computer that has just lost, as it did most of the latest games."""
    steps: list[object] = [(seat.computer, seat.difficulty) for seat in LADDER[:-1]]
    won = [
        entry.card.total > other.total
        for entry in entries
        for other in entry.rivals
        if entry.card.outcome and _who(other) == _who(rival)
    ]
    if (step := (rival.computer, rival.difficulty)) in steps and won[-1:] == [True]:
        outgrown = sum(won[-_LATEST_GAMES:]) >= _WINS_TO_MOVE_UP
        return LADDER[steps.index(step) + 1] if outgrown else None
    return None


def _who(card: CardSummary) -> object:
    return card.person, card.computer, card.difficulty
