"""Where one game stands among a person's others under the same rules."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fiveofakind.game.game import Game
from fiveofakind.game.seats import person_key
from fiveofakind.statistics.figures import Filter, Rivalry, rivalries, select
from fiveofakind.statistics.summary import CardSummary, GameSummary, summarize


class ScoreRank(NamedTuple):
    seat: int
    total: int
    place: int
    """Counted from 1. Equal totals share the better place."""
    games: int
    """This one included."""
    to_beat: int | None
    """The best of the person's other cards."""
    first_ever: bool = False
    """Whether they have no other full card, under any rules."""

    @property
    def new_best(self) -> bool:
        return self.to_beat is not None and self.total > self.to_beat


class Ranking(NamedTuple):
    ranks: tuple[ScoreRank, ...] = ()
    """Of the people who are still at the table, the highest total first."""
    rivalry: Rivalry | None = None
    """Of the first of them against the best of the other seats, this game included."""


def ranking(game: Game, stored: Iterable[GameSummary]) -> Ranking:
    """The game counts as it is given, whatever copy of it is among the stored ones."""
    others = [each for each in stored if each.id != game.setup.id]
    order = sorted(range(len(game.seats)), key=lambda seat: -game.cards[seat].total)
    people = [seat for seat in order if not game.seats[seat].player.computer]
    ranks = tuple(_rank(game, seat, others) for seat in people)
    if not (game.finished and people and len(order) > 1):
        return Ranking(ranks)
    own = summarize(game)
    rival = own.cards[next(seat for seat in order if seat != people[0])]
    entries = select([*others, own], Filter(game.seats[people[0]].name, game.rules))
    rivalry = next(each for each in rivalries(entries) if _who(each.rival) == _who(rival))
    return Ranking(ranks, None if rival.left else rivalry)


def _rank(game: Game, seat: int, others: Sequence[GameSummary]) -> ScoreRank:
    entries = select(others, Filter(game.seats[seat].name, game.rules))
    total, totals = game.cards[seat].total, [card.total for _, card in entries if card.full]
    place = 1 + sum(other > total for other in totals)
    person = person_key(game.seats[seat].name)
    cards = (card for other in others for card in other.cards)
    first = not (totals or any(card.full and card.person == person for card in cards))
    return ScoreRank(seat, total, place, len(totals) + 1, max(totals, default=None), first)


def _who(card: CardSummary) -> object:
    return card.person, card.computer, card.difficulty
