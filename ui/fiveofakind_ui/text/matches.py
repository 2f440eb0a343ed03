"""A match, or a run of rematches, in words."""

from fiveofakind.game.match import Result, Standing, Tally
from fiveofakind.game.setup import DecidedBy, Match
from fiveofakind_ui.text.language import listed, number, tr
from fiveofakind_ui.text.words import name_of, with_figures


def game_of(match: Match, played: int) -> str:
    """The game that follows so many."""
    return tr("Game {game} of {games}").format(game=played + 1, games=match.games)


def name_in(tally: Tally) -> str:
    name = name_of(tally.seat)
    return tr("{name} (left)").format(name=name) if tally.gone else name


def points_in(result: Result) -> str:
    return "–" if result.missed else number(result.points)


def figure(standing: Standing, tally: Tally) -> str:
    """The one that decides."""
    return number(tally.wins if standing.by is DecidedBy.WINS else tally.points)


def unit(standing: Standing) -> str:
    return tr("Wins") if standing.by is DecidedBy.WINS else tr("Points")


def scores(standing: Standing) -> str:
    """Wins: Ann 2, Ben 1"""
    each = ((name_in(tally), figure(standing, tally)) for tally in standing.tallies)
    return f"{unit(standing)}: {with_figures(each)}"


def in_one_line(standing: Standing, *, between_games: bool) -> str:
    if standing.match and not (between_games or standing.over):
        game = game_of(standing.match, standing.played)
        return f"{game} · {scores(standing)}" if standing.played else game
    return f"{verdict(standing)} · {scores(standing)}"


def verdict(standing: Standing) -> str:
    """After a game: who has won the match, or how far it has come."""
    if not standing.match:
        return tr("After %Ln game(s)", n=standing.played)
    if not standing.over:
        told = tr("The match after game {game} of {games}")
        return told.format(game=standing.played, games=standing.match.games)
    best, *others = standing.tallies
    names = listed([name_of(tally.seat) for tally in standing.leaders])
    if not others:
        told = tr("{name} finishes the match with %Ln point(s).", n=best.points)
    elif len(standing.leaders) > 1:
        told = tr("The match is a draw between {name}.")
    elif standing.by is DecidedBy.WINS and best.wins == others[0].wins:
        told = tr("{name} wins the match on points!")
    else:
        told = tr("{name} wins the match!")
    return told.format(name=names)


def in_full(standing: Standing) -> str:
    """The whole standing in words, for a screen reader and for the 1990 table."""
    lines = [
        tr("{name}: {wins}, {points}").format(
            name=name_in(tally),
            wins=tr("%Ln win(s)", n=tally.wins),
            points=tr("%Ln point(s)", n=tally.points),
        )
        for tally in standing.tallies
    ]
    return "\n".join([verdict(standing), *(lines if len(lines) > 1 else [scores(standing)])])
