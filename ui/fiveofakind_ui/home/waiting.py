"""The games and matches that are waiting to be continued, as the home screen lists them."""

from collections.abc import Sequence
from typing import NamedTuple

from fiveofakind.game.rules import DEFAULT_RULES
from fiveofakind.game.seats import Seat
from fiveofakind.statistics.matches import match_standing, seat_of
from fiveofakind.statistics.summary import GameSummary, State
from fiveofakind_ui.text import matches
from fiveofakind_ui.text.challenges import challenge_name
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import name_of, rules_name, with_figures


class Waiting(NamedTuple):
    game: GameSummary
    """Between two games of a match, the one before."""
    caption: str
    seats: list[Seat]
    scores: list[str]

    @property
    def text(self) -> str:
        """Ann 141, Earl 120 · Round 7 of 13"""
        pairs = zip(map(name_of, self.seats), self.scores, strict=True)
        return f"{with_figures(pairs)} · {self.caption}"


def waiting(
    unfinished: Sequence[GameSummary], open_matches: Sequence[Sequence[GameSummary]]
) -> list[Waiting]:
    """The latest first. A match with an unfinished game is listed once, as that game."""
    by_match = {games[0].match: games for games in open_matches}
    found = [_game(game, by_match.get(game.match, ())) for game in unfinished]
    in_play = {game.match for game in unfinished}
    for match, games in by_match.items():
        if match and match not in in_play and games[-1].state != State.PLAYING:
            standing = match_standing(games)
            parts = [tr("Match"), matches.game_of(match, standing.played), matches.unit(standing)]
            seats = [tally.seat for tally in standing.tallies]
            scores = [matches.figure(standing, tally) for tally in standing.tallies]
            found.append(Waiting(games[-1], _caption(games[-1], parts), seats, scores))
    return sorted(found, key=lambda each: each.game.sorts_at)[::-1]


def _game(game: GameSummary, its_match: Sequence[GameSummary]) -> Waiting:
    parts = [tr("Round {round} of {rounds}").format(round=game.round, rounds=len(game.rules.rows))]
    if game.match and its_match:
        parts.insert(0, matches.game_of(game.match, match_standing(its_match).played))
    seats = [seat_of(card) for card in game.cards]
    if game.challenge:
        parts.insert(0, challenge_name(game.challenge, game.rules, seats))
    return Waiting(game, _caption(game, parts), seats, [number(card.total) for card in game.cards])


def _caption(game: GameSummary, parts: list[str]) -> str:
    return " · ".join(parts if game.rules == DEFAULT_RULES else [*parts, rules_name(game.rules)])
