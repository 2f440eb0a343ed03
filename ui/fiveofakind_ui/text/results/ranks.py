"""A game's place in the record, in words."""

from fiveofakind.game.game import Game
from fiveofakind.game.seats import Difficulty
from fiveofakind.statistics.figures import Rivalry
from fiveofakind.statistics.ranks import Ranking, ScoreRank
from fiveofakind_ui.text.coach.skill import opponent_name
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import difficulty_name, name_of, short_name

_MOST_IN_FULL = 4
"""For more people than this, each gets a few words."""


def tell_ranking(game: Game, ranking: Ranking) -> list[str]:
    ranks = ranking.ranks
    if len(ranks) > 1 and all(rank.first_ever for rank in ranks):
        lines = [tr("Congratulations on your first game! These are the scores to beat.")]
    elif len(ranks) > 1 and all(rank.games == 1 for rank in ranks):
        lines = [tr("Everyone’s first game under these rules. These are the scores to beat.")]
    elif len(ranks) > _MOST_IN_FULL:
        each = " ".join(_filled(_briefly(rank), game, rank) for rank in ranks)
        lines = [tr("Among their own games: {ranks}").format(ranks=each)]
    else:
        lines = [_filled(_in_full(rank), game, rank) for rank in ranks]
    if ranking.rivalry:
        lines.append(_rivalry(name_of(game.seats[ranks[0].seat]), ranking.rivalry))
    if step := ranking.next_step:
        text = tr("Time for the next step up: {opponent}.")
        lines.append(text.format(opponent=opponent_name(step)))
    return lines


def _in_full(rank: ScoreRank) -> str:
    if rank.first_ever and rank.assisted:
        return tr("Congratulations on your first game, {name}!")
    if rank.first_ever:
        return tr("Congratulations on your first game, {name}! {total} is the score to beat.")
    if rank.assisted:
        return tr("{name} had help, so this game sets no score to beat.")
    if rank.to_beat is None:
        return tr("{name} now has a score to beat under these rules: {total}.")
    if rank.new_best:
        return tr("A new best for {name}. The old one was {best}.")
    if rank.total == rank.to_beat:
        return tr("Equal to the best of {name}’s {games} games.")
    return tr("No. {place} among {name}’s {games} games. The best is {best}.")


def _briefly(rank: ScoreRank) -> str:
    if rank.games == 1:
        return tr("{name}, first game.")
    if rank.place == 1:
        return tr("{name}, best of {games}.")
    return tr("{name}, no. {place} of {games}.")


def _filled(text: str, game: Game, rank: ScoreRank) -> str:
    return text.format(
        name=name_of(game.seats[rank.seat]),
        total=number(rank.total),
        place=number(rank.place),
        games=number(rank.games),
        best=number(rank.to_beat or 0),
    )


def _rivalry(name: str, rivalry: Rivalry) -> str:
    rival, wins, losses, draws = rivalry
    level = f" ({difficulty_name(Difficulty(rival.difficulty))})" if rival.difficulty else ""
    parts = [tr("%Ln win(s)", n=wins), tr("%Ln defeat(s)", n=losses)]
    parts += [tr("%Ln draw(s)", n=draws)] * bool(draws)
    return tr("{name} against {rival} so far: {outcomes}.").format(
        name=name, rival=short_name(rival.name) + level, outcomes=", ".join(parts)
    )
