"""A game told in words, for the log and for a screen reader."""

from collections import Counter

from fiveofakind.game.card import Card
from fiveofakind.game.dice import Dice, five_alike
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Hold, Move, Roll, Turn
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Seat
from fiveofakind.statistics.summary import GameSummary
from fiveofakind_ui.text.language import listed, number, tr
from fiveofakind_ui.text.words import faces, name_of, row_name, short_name, with_figures


def tell_turn(seat: Seat, card: Card, turn: Turn) -> str:
    """A whole turn in words. ``card`` is the seat's as it stood before the turn."""
    if turn.paper:
        return tell_score(seat, card, turn)
    first = tr("{name} rolled {dice}.")
    sentences = [first.format(name=name_of(seat), dice=faces(sorted(turn.rolls[0])))]
    for kept, new in kept_and_thrown(turn)[1:]:
        told = tr("Kept {kept}, rolled {dice}.") if kept else tr("Kept none, rolled {dice}.")
        sentences.append(told.format(kept=faces(kept), dice=faces(new)))
    if turn.row:
        after = card.after(turn)
        took = tr("Took {points} in {row}.")
        sentences.append(took.format(points=after.rows[turn.row], row=row_name(turn.row)))
        sentences += _bonuses(card, after)
    return " ".join(sentences)


def tell_score(seat: Seat, card: Card, turn: Turn) -> str:
    """A turn without its dice."""
    if not turn.row:
        return tr("{name}’s turn").format(name=name_of(seat))
    after, took = card.after(turn), tr("{name} took {points} in {row}.")
    took = took.format(name=name_of(seat), points=after.rows[turn.row], row=row_name(turn.row))
    return " ".join([took, *_bonuses(card, after)])


def tell_aim(seat: Seat, aim: Row, turn: Turn) -> str:
    """What a computer goes for or, if the turn ended elsewhere, went for."""
    if not turn.row:
        return tr("{name} goes for {row}.").format(name=name_of(seat), row=row_name(aim))
    hit = turn.row is aim or (turn.row is Row.FIVE_OF_A_KIND and five_alike(turn.rolls[-1]))
    return "" if hit else tr("He went for {row}.").format(row=row_name(aim))


def kept_and_thrown(turn: Turn) -> list[tuple[Dice, Dice]]:
    """The faces of each roll."""
    return [
        (kept, tuple(sorted((Counter(roll) - Counter(kept)).elements())))
        for kept, roll in zip(((), *turn.holds), turn.rolls, strict=False)
    ]


def tell_move(before: Game, move: Move, after: Game) -> str:
    """What a player who cannot see the table needs to hear."""
    name = name_of(before.seat)
    if isinstance(move, Roll):
        rolled = tr("{name} rolled {dice}.").format(name=name, dice=faces(move.dice))
        return f"{rolled} {rolls_left(after)}."
    if isinstance(move, Hold):
        keeps = tr("{name} keeps {dice}.") if after.held else tr("{name} keeps no dice.")
        return keeps.format(name=name, dice=faces(after.held_faces))
    card = after.cards[before.to_move]
    took = tr("{name} took {points} in {row}, for a total of {total}.").format(
        name=name, points=card.rows[move.row], row=row_name(move.row), total=number(card.total)
    )
    what_next = f"{result(after)} {totals(after)}" if after.finished else f"{whose_turn(after)}."
    return " ".join([took, *_bonuses(before.card, card), what_next])


def tell_position(game: Game, dice: Dice) -> str:
    """A position in words. ``dice`` are the game's, in the order in which they are shown."""
    sentences = [whose_turn(game), round_of(game)]
    if dice:
        sentences += [tr("The dice show {dice}").format(dice=faces(dice)), rolls_left(game)]
    return ". ".join(sentences) + "."


def standing(game: GameSummary) -> str:
    """Ann 141, Earl 120 · round 7"""
    scores = ", ".join(f"{short_name(card.name)} {number(card.total)}" for card in game.cards)
    return tr("{scores} · round {round}").format(scores=scores, round=game.round)


def whose_turn(game: Game) -> str:
    return tr("{name}’s turn").format(name=name_of(game.seat))


def round_of(game: Game) -> str:
    return tr("Round {round} of {rounds}").format(round=game.round, rounds=len(game.rules.rows))


def rolls_left(game: Game) -> str:
    return tr("%Ln roll(s) left", n=game.rolls_left) if game.rolls_left else tr("No rolls left")


def result(game: Game) -> str:
    names = listed([name_of(game.seats[seat]) for seat in game.winners])
    total = game.cards[game.winners[0]].total
    if len(game.seats) == 1:
        told = tr("{name} finishes with %Ln point(s).", n=total)
    elif len(game.winners) == 1:
        told = tr("{name} wins with %Ln point(s)!", n=total)
    else:
        told = tr("A draw: {name} have %Ln point(s) each.", n=total)
    return told.format(name=names)


def totals(game: Game) -> str:
    pairs = zip(game.seats, game.cards, strict=True)
    return with_figures((name_of(seat), number(card.total)) for seat, card in pairs) + "."


def _bonuses(before: Card, after: Card) -> list[str]:
    sentences = []
    if bonus := after.upper_bonus - before.upper_bonus:
        sentences.append(tr("Upper bonus: {bonus}!").format(bonus=bonus))
    if bonus := after.extra_bonus - before.extra_bonus:
        sentences.append(tr("Extra bonus: {bonus}!").format(bonus=bonus))
    return sentences


def who_leads(game: Game) -> str:
    """Ann leads by 12"""
    totals = sorted(game.cards[seat].total for seat in game.seats_in_play)
    if len(totals) < 2 or not totals[-1]:
        return ""
    if len(game.leaders) > 1:
        return tr("Level at {points}").format(points=number(totals[-1]))
    name = name_of(game.seats[game.leaders[0]])
    return tr("{name} leads by {points}").format(name=name, points=number(totals[-1] - totals[-2]))
