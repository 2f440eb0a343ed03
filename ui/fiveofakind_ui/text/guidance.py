"""The status line: what to do next, and why something could not be done."""

from fiveofakind.game import errors
from fiveofakind.game.game import ALL_DICE, Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.rulebook import joker_rule, order_rule
from fiveofakind_ui.text.words import name_of, row_name


def welcome(rules: RuleSet) -> str:
    turn = {
        2: tr("Each turn, roll up to twice and score the dice in one row."),
        3: tr("Each turn, roll up to three times and score the dice in one row."),
        4: tr("Each turn, roll up to four times and score the dice in one row."),
    }[rules.rolls]
    return turn + "\n" + tr("The highest total wins. F1 shows the rules.")


def next_step(game: Game, picked: Row | None, *, marking: bool) -> str:
    if not game.in_progress:
        return tr("The game is over.")
    if game.player.computer:
        return tr("{name} is playing.").format(name=name_of(game.seat))
    if not game.dice:
        if marking:
            return tr("Click the GO arrow, or press R, to roll.")
        return tr("Click Roll, or press R, to throw the dice.")
    if picked:
        return _about_pick(game, picked, marking=marking)
    if row := game.card.prize_row(game.dice):
        step = tr(
            "Five of a kind! Pick “{row}” on the card for %Ln point(s).", n=game.legal_rows[row]
        )
        return step.format(row=row_name(row))
    if placement := game.card.placement(game.dice):
        return joker_rule(placement, game.dice)
    if game.rules.in_order and (game.held != ALL_DICE or not game.rolls_left or marking):
        return _about_next_row(game, marking=marking)
    if not game.rolls_left:
        if marking:
            return tr("No rolls left. Click a row on either form to score.")
        return tr("No rolls left. Pick a row on the card, then record it.")
    if marking:
        return tr("Click the dice to roll again, then GO. Or click a row to score.")
    if game.held == ALL_DICE:
        return tr("All five dice are held. Let one go, or pick a row to score.")
    return tr("Click dice to hold them and roll again, or pick a row on the card.")


def _about_next_row(game: Game, *, marking: bool) -> str:
    if not game.rolls_left:
        step = tr("No rolls left. These dice go in {row}: pick it on the card.")
    elif marking:
        step = tr("This turn is for {row}. Mark dice to roll again, then GO, or click the row.")
    else:
        step = tr("This turn is for {row}. Hold dice and roll again, or pick the row.")
    return step.format(row=row_name(game.card.next_rows[0]))


def _about_pick(game: Game, row: Row, *, marking: bool) -> str:
    points = tr("{row} would get %Ln point(s).", n=game.legal_rows[row])
    sentences = [points.format(row=row_name(row))]
    if bonus := game.card.extra_bonus_for(game.dice):
        sentences.append(tr("You also earn the extra {bonus}.").format(bonus=bonus))
    if marking:
        sentences.append(tr("Press Enter to write it."))
    else:
        sentences.append(tr("Click Record Score, or press Enter, to write it."))
    return " ".join(sentences)


def no_dice_yet(game: Game) -> str:
    return tr("Enter your five dice first.") if game.seat.real_dice else tr("Roll the dice first.")


def nothing_picked(game: Game) -> str:
    if not game.dice:
        return no_dice_yet(game)
    return tr("Pick a row first: click it, or use Up and Down.")


def refusal(fault: errors.IllegalMove, game: Game, *, marking: bool) -> str:
    if isinstance(fault, errors.RollFirst):
        return no_dice_yet(game)
    if isinstance(fault, errors.NoRollsLeft):
        return {
            2: tr("A turn has only two rolls. Now pick a row to score."),
            3: tr("A turn has only three rolls. Now pick a row to score."),
            4: tr("A turn has only four rolls. Now pick a row to score."),
        }[game.rules.rolls]
    if isinstance(fault, errors.AllHeld):
        if marking:
            return tr("Mark a die to roll again first, or click a row to score.")
        return tr("There is nothing to roll. Let a die go, or pick a row to score.")
    if isinstance(fault, errors.RowBarred) and (placement := game.card.placement(game.dice)):
        return joker_rule(placement, game.dice)
    if isinstance(fault, errors.OutOfOrder):
        return order_rule(game.card)
    return tr("That row is already written. Pick an open one.")
