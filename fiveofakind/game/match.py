"""Several games at one table: the standing, when a match is over, and which game is next.

Only finished games count. One that is abandoned is played again, by the same seats.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fiveofakind.game.game import Game
from fiveofakind.game.rematch import rematch, restart
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import Seat, person_key
from fiveofakind.game.setup import DecidedBy, Match, Setup


class Result(NamedTuple):
    """What one finished game brought a player. A draw is nobody's win."""

    seat: Seat
    points: int
    won: bool
    put_down: bool = False
    """With their card, the player has left the match."""
    missed: bool = False


class Tally(NamedTuple):
    """What all of them did."""

    seat: Seat
    results: tuple[Result, ...]

    @property
    def gone(self) -> bool:
        """Whether they have left the match, which they then cannot win."""
        return any(result.put_down for result in self.results)

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def points(self) -> int:
        return sum(result.points for result in self.results)


class Standing(NamedTuple):
    match: Match | None
    """None for plain rematches, which go by wins and never end."""
    tallies: tuple[Tally, ...]
    """Best first."""
    over: bool = False

    @property
    def played(self) -> int:
        return len(self.tallies[0].results)

    @property
    def by(self) -> DecidedBy:
        if sum(not tally.gone for tally in self.tallies) == 1:
            return DecidedBy.POINTS
        return self.match.by if self.match else DecidedBy.WINS

    @property
    def leaders(self) -> tuple[Tally, ...]:
        """Those who lead. Once the match is over they are its winners, and several make a draw."""
        best = self.merit(self.tallies[0])
        return tuple(tally for tally in self.tallies if self.merit(tally) == best)

    def merit(self, tally: Tally) -> tuple[int, int]:
        if tally.gone:
            return -1, 0
        return (tally.wins if self.by is DecidedBy.WINS else 0, tally.points)


def standing(
    match: Match | None, rules: RuleSet, seats: Sequence[Seat], games: Iterable[Sequence[Result]]
) -> Standing:
    """The standing after these finished games, oldest first, up to the one that decided it."""
    now = Standing(match, tuple(Tally(seat, ()) for seat in seats))
    for results in games:
        now = now._replace(tallies=tuple(_with_game(now, results)))
        now = now._replace(tallies=tuple(sorted(now.tallies, key=now.merit, reverse=True)))
        if match and _is_decided(now, match.games - now.played, rules):
            return now._replace(over=True)
    return now


def next_game(latest: Game) -> Setup:
    """The game that follows in a match. The next seat starts, unless ``latest`` is unfinished."""
    follow = rematch if latest.finished else restart
    return replace(follow(latest.setup), match=latest.setup.match)


def player_key(seat: Seat) -> tuple[str, str]:
    """Who this is, wherever they sit."""
    return person_key(seat.name), f"{seat.computer}:{seat.difficulty}" if seat.computer else ""


def _with_game(now: Standing, results: Sequence[Result]) -> Iterator[Tally]:
    """Everyone's tally with one more game. One that a player missed brings them nothing."""
    tallies = {player_key(tally.seat): tally for tally in now.tallies}
    by_player = {player_key(result.seat): result for result in results}
    for key, known in (by_player | tallies).items():
        nothing = Result(known.seat, 0, won=False, missed=True)
        earlier = tallies[key].results if key in tallies else (nothing,) * now.played
        yield Tally(known.seat, (*earlier, by_player.get(key, nothing)))


def _is_decided(now: Standing, games_left: int, rules: RuleSet) -> bool:
    """Whether nobody can catch the leader, on wins or then on points."""
    if not games_left or now.by is DecidedBy.POINTS:
        return not games_left
    leader, *others = now.tallies
    within_reach = games_left * rules.highest_total
    return all(
        (other.wins + games_left, other.points + within_reach) < now.merit(leader)
        for other in others
        if not other.gone
    )
