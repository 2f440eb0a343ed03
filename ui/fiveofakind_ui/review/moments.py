"""A game as a series of moments, one after each roll and each score, and the words for them."""

from typing import NamedTuple

from fiveofakind.game.dice import Dice
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice, Hold, Keep, PaperScore, Roll, Score
from fiveofakind_ui.text.language import listed, number, tr
from fiveofakind_ui.text.words import name_of, row_name


class Moment(NamedTuple):
    game: Game
    seat: int
    """Who has just rolled or scored."""
    round: int
    dice: Dice = ()
    scored: Score | PaperScore | None = None
    """The move that led here, unless it was a roll."""
    played: Choice | None = None
    """What the player went on to do with the roll."""

    @property
    def name(self) -> str:
        return name_of(self.game.seats[self.seat].in_round(self.round))

    @property
    def heading(self) -> str:
        if self.game.finished:
            return tr("Final cards")
        if not (self.dice or self.scored):
            return tr("Before the first roll")
        if self.scored:
            return tr("{name} has scored").format(name=self.name)
        roll = len(self.game.turn.rolls)
        text = tr("{name}, roll {roll} of {rolls}")
        return text.format(name=self.name, roll=roll, rolls=self.game.rules.rolls)

    @property
    def round_text(self) -> str:
        text = tr("Round {round} of {rounds}")
        return text.format(round=self.round, rounds=len(self.game.rules.rows))

    @property
    def story(self) -> list[str]:
        """What happened, beyond what the dice and the cards show."""
        game, lines = self.game, []
        if self.scored:
            row = self.scored.row
            lines.append(
                tr("{name} took {points} in {row}.").format(
                    name=self.name,
                    points=number(game.cards[self.seat].rows[row]),
                    row=row_name(row),
                )
            )
        if isinstance(self.scored, PaperScore):
            if self.scored.extra:
                lines.append(tr("Extra bonus: {bonus}!").format(bonus=game.rules.extra_bonus))
            lines.append(tr("This turn was written as on paper, so its dice are not known."))
        if game.is_result:
            lines.append(tr("Only the totals of this game are known."))
        if game.abandoned:
            lines.append(tr("The game was abandoned here."))
        elif game.finished:
            lines.append(result(game))
        return lines


def moments(game: Game) -> list[Moment]:
    """Numbered as the review's steps are."""
    found = [Moment(Game.new(game.setup), 0, 1)]
    for before, move in game.history():
        after, seat = before.play(move), before.to_move
        if isinstance(move, Roll):
            found.append(Moment(after, seat, before.round, move.dice))
        elif isinstance(move, Hold):
            found[-1] = found[-1]._replace(played=Keep(after.held_faces))
        else:
            if isinstance(move, Score):
                found[-1] = found[-1]._replace(played=move)
            found.append(Moment(after, seat, before.round, before.dice, move))
    found[-1] = found[-1]._replace(game=game)
    return found


def result(game: Game) -> str:
    """How a finished game ended, in words."""
    names = listed([name_of(game.seats[seat]) for seat in game.winners])
    if len(game.seats) == 1:
        text = tr("{names} finished with {points}.")
    elif len(game.winners) == 1:
        text = tr("{names} won with {points}.")
    else:
        text = tr("{names} drew with {points}.")
    return text.format(names=names, points=number(game.cards[game.winners[0]].total))
