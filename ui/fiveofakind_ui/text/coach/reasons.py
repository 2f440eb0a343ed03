"""The coach's words on a move, which hint, tutor, review, practice and analysis board share."""

from fiveofakind.coach.aims import CERTAIN, Aim, aims_of
from fiveofakind.coach.causes import Cause, Why, causes
from fiveofakind.coach.ranked_moves import RankedMoves
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind_ui.text.language import number, percent, tr
from fiveofakind_ui.text.words import faces, row_name

_HIGH_FACE = 4
_SETTLED = 1e-6
"""A chance that is closer than this to 0 or 1 is only rounding."""


def reason(ranked: RankedMoves, other: Choice | None = None) -> str:
    """Why the advised move beats the other, or the most tempting. Often there is nothing to say."""
    if len(ranked.moves) == 1:
        return _only_move(ranked)
    if wins := ranked.wins:
        rival = other if other and other != ranked.advised else ranked.best.choice
        decimals = int(chance(wins[ranked.advised]) == chance(wins[rival]))
        text = tr("{move} is not the best for points, but it wins most often: {chance}.")
        against = tr("{move} wins {chance}.")
        return " ".join(
            words.format(move=_subject(move, ranked), chance=chance(wins[move], decimals))
            for words, move in ((text, ranked.advised), (against, rival))
        )
    return " ".join(_sentence(cause, ranked) for cause in causes(ranked, other))


def drawback(ranked: RankedMoves, choice: Choice) -> str:
    """What speaks against a choice, if that can be said without giving the best move away."""
    telling = (Why.ROW_IS_FILLED, Why.AS_GOOD)
    against = [c for c in causes(ranked, choice) if c.move == choice and c.why not in telling]
    return " ".join(_sentence(cause, ranked) for cause in against)


def prospect(ranked: RankedMoves, choice: Choice) -> str:
    """What a move brings, for its line in the list: its points, or the odds that matter."""
    card, outlook = ranked.problem.card, ranked.moves[choice]
    if isinstance(choice, Score):
        parts = [tr("%Ln point(s)", n=round(outlook.now))] if outlook.now else []
        undecided = card.rules.upper_bonus and card.upper_to_go and not card.upper_bonus_missed
        if undecided and (choice.row in UPPER_ROWS or not ranked.problem.rolls_left):
            parts.append(_bonus_after(outlook.bonus_chance))
    elif not (parts := [_aim(aim) for aim in aims_of(ranked, choice)]):
        likeliest = max(outlook.points, key=outlook.points.__getitem__)
        are_high = min(choice.faces, default=0) >= _HIGH_FACE
        text = tr("high dice for Chance") if likeliest is Row.CHANCE and are_high else ""
        parts = [text or tr("{points} points on average").format(points=number(outlook.now))]
    if ranked.wins:
        parts = [tr("wins {chance}").format(chance=chance(ranked.wins[choice])), *parts[:1]]
    return ", ".join(parts)


def parts_of_total(ranked: RankedMoves, choice: Choice) -> str:
    """Where a move's expected total comes from."""
    outlook = ranked.moves[choice]
    text = tr("Expected total {total}: {now} this turn and {later} in later turns.")
    total, now, later = (number(n, 1) for n in (outlook.expected, outlook.now, outlook.later))
    told = text.format(total=total, now=now, later=later)
    if ranked.problem.card.rules.upper_bonus:
        told += " " + tr("Upper bonus: {chance}.").format(chance=chance(outlook.bonus_chance))
    return told


def chance(value: float, decimals: int = 0) -> str:
    """A percentage. What is not settled does not read as settled."""
    least = 0.01 / 10**decimals
    if _SETTLED < value < least:
        return tr("under {share}").format(share=percent(least, decimals))
    if _SETTLED < 1 - value < least:
        return tr("over {share}").format(share=percent(1 - least, decimals))
    return percent(value, decimals)


def how_often(value: float) -> str:
    """A chance as people say it: 8 times in 10, or 1 time in 6."""
    if value >= 0.95:
        return tr("nearly always")
    if value >= 0.35:
        return tr("{count} times in 10").format(count=round(10 * value))
    return (
        tr("1 time in {count}").format(count=number(1 / value + _SETTLED)) if value else tr("never")
    )


def _bonus_after(bonus_chance: float) -> str:
    if bonus_chance >= CERTAIN:
        return tr("earns the bonus")
    if not bonus_chance:
        return tr("ends the bonus")
    return tr("bonus {chance}").format(chance=chance(bonus_chance))


def _aim(aim: Aim) -> str:
    if aim.chance >= CERTAIN:
        return tr("keeps {row}").format(row=row_name(aim.row))
    text = tr("{count} or more {row} {odds}") if 0 < aim.at_least < 5 else tr("{row} {odds}")
    if aim.at_least == 5:
        text = tr("all five {row} {odds}")
    return text.format(row=row_name(aim.row), count=aim.at_least, odds=how_often(aim.chance))


def _subject(choice: Choice, ranked: RankedMoves) -> str:
    """A move, in the words that begin a sentence."""
    if isinstance(choice, Keep):
        text = tr("Keeping {dice}") if choice.faces else tr("Rolling all five")
        return text.format(dice=faces(choice.faces))
    points = ranked.problem.legal_rows[choice.row]
    text = tr("Writing {points} in {row}") if points else tr("A zero in {row}")
    return text.format(points=points, row=row_name(choice.row))


def _only_move(ranked: RankedMoves) -> str:
    card = ranked.problem.card
    if len(card.open_rows) == 1:
        return tr("It is the last open row.")
    if card.rules.in_order:
        return tr("The rows are written in order, so there is no choice.")
    return tr("The joker rule leaves no choice.")


def _sentence(cause: Cause, ranked: RankedMoves) -> str:
    return _wording(cause.why).format(
        move=_subject(cause.move, ranked),
        row=row_name(cause.row) if cause.row else "",
        other_row=row_name(cause.other_row) if cause.other_row else "",
        dice=faces(cause.dice),
        points=number(cause.figure),
        other_points=number(cause.other_figure),
        chance=chance(cause.figure),
        other_chance=chance(cause.other_figure),
        odds=how_often(cause.figure),
        other_odds=how_often(cause.other_figure),
    )


def _wording(why: Why) -> str:
    return {
        Why.BREAKS_UP: tr("{move} gives up a sure {points} in {row}."),
        Why.LETS_GO: tr("{move} throws away {dice}."),
        Why.ENDS_BONUS: tr("{move} ends your chance of the upper bonus."),
        Why.AS_GOOD: tr("{move} is as good, or very nearly."),
        Why.FREE_TRY: tr("{move} is a free try at {row}: you keep {other_row} whatever comes."),
        Why.EARNS_BONUS: tr("{move} earns the upper bonus."),
        Why.BUILDS_BONUS: tr(
            "{move} helps the upper bonus: a chance of {chance}, where the other move has "
            "{other_chance}."
        ),
        Why.FALLS_SHORT: tr(
            "{move} is too little for the upper bonus: its chance drops from {chance} to "
            "{other_chance}."
        ),
        Why.ZERO_HURTS_BONUS: tr(
            "{move} cuts your chance of the upper bonus from {chance} to {other_chance}."
        ),
        Why.ROW_IS_FILLED: tr("{row} is filled, so collect for {other_row}, which is open."),
        Why.BETTER_ODDS: tr("{move} makes {row} {odds}. The other move makes it {other_odds}."),
        Why.HIGHER_FACES: tr("{move} has the same odds as the lower dice, and adds up to more."),
        Why.EXTRA_DICE: tr("Keeping the {dice} as well leaves fewer dice to roll for {row}."),
        Why.HARD_TO_MAKE: tr("Take {row} while you have it: a whole turn makes it only {odds}."),
        Why.COMES_AGAIN: tr("{row} can wait: any later turn that goes for it makes it {odds}."),
        Why.SAVE_CHANCE: tr("Chance takes any dice, so save it for a roll that would cost more."),
        Why.SAVE_FOR_HIGH_DICE: tr(
            "Save {row} for higher dice: it pays {points} now, and can pay {other_points}."
        ),
        Why.USUALLY_MORE: tr(
            "{row} pays only {points} now. A turn that goes for it averages {other_points}."
        ),
        Why.CHEAPEST_ZERO: tr(
            "Put a zero where you expect least: a turn for {row} averages {points}, and one for "
            "{other_row} {other_points}."
        ),
        Why.CHEAP_ROW: tr(
            "Spend a cheap row on poor dice: a turn for {row} averages {points}, and one for "
            "{other_row} {other_points}."
        ),
        Why.ROLLS_ARE_LEFT: tr(
            "Roll on: that brings {points} on average this turn, against {other_points} now."
        ),
    }[why]
