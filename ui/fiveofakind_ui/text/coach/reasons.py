"""Why one move beats another, in the words that hint, tutor, review and practice share."""

from fiveofakind.coach.argument import argue
from fiveofakind.coach.claims import Claim, Says
from fiveofakind.coach.comparison import CLOSE, Comparison, ForTheWin
from fiveofakind.game.moves import Choice, Keep, Score
from fiveofakind_ui.text.language import listed, number, percent, signed, tr
from fiveofakind_ui.text.words import faces, row_name

_SETTLED = 1e-6
"""A chance that is closer than this to 0 or 1 is only rounding."""
_EVEN_GAME = (0.4, 0.6)


def reason(comparison: Comparison) -> str:
    """A sentence or two on the part that decides, and on winning if that asks for another move."""
    if comparison.forced:
        sentences = _only_move(comparison)
    elif not comparison.cost:
        sentences = [tr("{move} is just as good.").format(move=_subject(comparison.rival.choice))]
    else:
        sentences = [tr("It is a close call.")] * (comparison.cost <= CLOSE)
        sentences += map(_sentence, argue(comparison))
    best = comparison.best.choice
    if isinstance(best, Score) and (extra := comparison.card.extra_bonus_for(comparison.dice)):
        text = tr("Writing these five alike earns an extra {bonus}.")
        sentences.append(text.format(bonus=number(extra)))
    if comparison.for_the_win:
        sentences += _for_the_win(comparison.for_the_win, best)
    return " ".join(sentences)


def drawback(comparison: Comparison) -> str:
    """What speaks against the rival, if that can be said without giving the best move away."""
    claims = argue(comparison) if comparison.cost else []
    against = [claim for claim in claims if claim.choice == comparison.rival.choice]
    return " ".join(_sentence(claim) for claim in against if claim.says is not Says.PAYS)


def split(comparison: Comparison) -> str:
    """The best move's lead in figures."""
    total, (now, bonus, _) = round(comparison.cost, 1), (round(n, 1) for n in comparison.split)
    if comparison.card.rules.upper_bonus:
        text = tr("Its lead is {total}: {now} this turn, {bonus} upper bonus, {later} later.")
    else:
        text = tr("Its lead is {total}: {now} this turn, {later} later.")
    later = total - now - bonus  # It takes the rounding, so that the line adds up.
    parts = {"now": signed(now, 1), "bonus": signed(bonus, 1), "later": signed(later, 1)}
    return text.format(total=number(total, 1), **parts)


def chance(value: float, decimals: int = 0) -> str:
    """What is not settled must not read as settled."""
    least = 0.01 / 10**decimals
    if _SETTLED < value < least:
        return tr("under {share}").format(share=percent(least, decimals))
    if _SETTLED < 1 - value < least:
        return tr("over {share}").format(share=percent(1 - least, decimals))
    return percent(value, decimals)


def _subject(choice: Choice) -> str:
    """To begin a sentence with."""
    if isinstance(choice, Score):
        return tr("{row}", "begins a sentence").format(row=row_name(choice.row))
    if choice.faces:
        return tr("Keeping {dice}").format(dice=faces(choice.faces))
    return tr("Rolling all five")


def _only_move(comparison: Comparison) -> list[str]:
    card = comparison.card
    if len(card.open_rows) == 1:
        why = tr("It is the last open row.")
    elif card.rules.in_order:
        why = tr("The rows are written in order, so there is no choice.")
    else:
        why = tr("The joker rule leaves no choice.")
    return [why] + [tr("These dice score a zero there.")] * (comparison.best.zero_chance > 0)


def _for_the_win(win: ForTheWin, for_points: Choice) -> list[str]:
    stops = isinstance(win.choice, Score) and isinstance(for_points, Keep)
    rolls_on = isinstance(win.choice, Keep) and isinstance(for_points, Score)
    if win.needed is not None and win.needed > 0:
        why = tr("But to win, you need %Ln point(s) from this turn.", n=win.needed)
    elif win.chance < _EVEN_GAME[0] and not stops:
        why = tr("But you are likely to lose, so a chance of a big score counts for more.")
    elif win.chance_for_points > _EVEN_GAME[1] and not rolls_on:
        why = tr("But you are likely to win, so a safe score counts for more.")
    else:
        why = tr("But to win, enough points count for more than the best average.")
    decimals = int(chance(win.chance) == chance(win.chance_for_points))
    odds = tr("{move} wins more often: {chance} against {other}.").format(
        move=_subject(win.choice),
        chance=chance(win.chance, decimals),
        other=chance(win.chance_for_points, decimals),
    )
    return [why, odds]


def _sentence(claim: Claim) -> str:
    alike = len(set(claim.dice)) < len(claim.dice)
    return _wording(claim.says).format(
        move=_subject(claim.choice),
        row=row_name(claim.row) if claim.row else "",
        dice=faces(claim.dice) if alike else listed([str(face) for face in claim.dice]),
        points=number(claim.figure),
        most=number(claim.other),
        chance=chance(claim.figure),
        other=chance(claim.other),
    )


def _wording(says: Says) -> str:
    return {
        Says.WOULD_BE_ZERO: tr("{move} would be a zero."),
        Says.ZERO_HURTS_BONUS: tr("A zero in {row} would hurt your chance of the upper bonus."),
        Says.ZERO_WASTES_ROW: tr("A zero in {row} would waste a row that can still pay."),
        Says.ZERO_EITHER_WAY: tr("It is a zero either way, and {row} is worth more left open."),
        Says.PAYS: tr("{move} pays {points} now."),
        Says.PAYS_ONLY: tr("{move} pays only {points}."),
        Says.PAYS_BUT_HURTS_BONUS: tr(
            "{move} pays {points} now, but so little there hurts your chance of the upper bonus."
        ),
        Says.PAYS_BUT_COMES_AGAIN: tr(
            "{move} pays {points} now, but you usually make one later anyway."
        ),
        Says.PAYS_BUT_SAVES_A_TURN: tr(
            "{move} pays {points} now, but it takes any dice, so save it for a worse turn."
        ),
        Says.PAYS_BUT_WORTH_MORE: tr("{move} pays {points} now, but is worth more left open."),
        Says.HOLDS_TOO_MANY: tr("Keeping the {dice} as well leaves you fewer dice to roll."),
        Says.THROWS_AWAY: tr("{move} lets go of too much."),
        Says.ROW_IS_FILLED: tr("{move} is worth less now that {row} is filled."),
        Says.BREAKS_UP: tr("{move} breaks up the {row} that you already have."),
        Says.RISKS_ZERO: tr("{move} ends in a zero {chance} of the time."),
        Says.SELDOM_MAKES: tr("{move} makes {row} only {chance} of the time."),
        Says.MAKES_WHAT_COMES_AGAIN: tr(
            "{move} makes {row} more often, but you usually make one later anyway."
        ),
        Says.USES_UP: tr("{move} is likelier to use up {row}, which is worth more left open."),
        Says.BRINGS_MORE: tr("{move} scores more this turn, but less in the end."),
        Says.BRINGS_LESS: tr("{move} scores less this turn, on average."),
        Says.TAKE_THE_ZERO: tr("A zero in {row} costs you less in the end."),
        Says.ZERO_SPARES_BONUS: tr("A zero in {row} leaves a better chance of the upper bonus."),
        Says.EARNS_BONUS: tr("Writing {points} in {row} earns the upper bonus."),
        Says.ROW_ON_COURSE: tr("Writing {points} in {row} puts you on course for the upper bonus."),
        Says.ROW_HELPS_BONUS: tr("Writing {points} in {row} helps towards the upper bonus."),
        Says.SHORT_HURTS_LESS: tr("Falling short in {row} does less harm to the upper bonus."),
        Says.PAYS_LITTLE_ANYWAY: tr(
            "{move} never pays more than {most}, so taking {points} there loses little."
        ),
        Says.HARD_TO_MAKE: tr("{move} is hard to make, so take the {points} while you have it."),
        Says.OPENS_EXTRA_BONUS: tr(
            "{move} pays {points}, and any further five alike then earn an extra bonus."
        ),
        Says.FULL_MARKS: tr("{move} pays {points}, the most that it can."),
        Says.PAYS_MORE: tr("{move} pays more: {points}."),
        Says.PAYS_FOR_SURE: tr("{move} pays a sure {points}."),
        Says.GOOD_FOR_ROW: tr("{points} is a good score for {row}."),
        Says.FREE_TRY: tr(
            "{move} is a free try for more: the {points} in {row} is still there if it fails."
        ),
        Says.KEEPS_PATTERN: tr("{move} still has {row}, with a chance of more."),
        Says.STAYS_ON_COURSE: tr(
            "{move} keeps you on course for the upper bonus, and may get better."
        ),
        Says.HOLD_ON_COURSE: tr("{move} puts you on course for the upper bonus."),
        Says.BUILDS_FOR_BONUS: tr("{move} goes for {row}, which helps towards the upper bonus."),
        Says.MAKES_MORE_OFTEN: tr("{move} makes {row} more often: {chance} against {other}."),
        Says.MAKES: tr("{move} makes {row} {chance} of the time."),
        Says.BUILDS: tr("{move} goes for {row}, and scores more this turn on average."),
        Says.MAKES_EXTRA_BONUS: tr(
            "{move} makes five alike {chance} of the time, for an extra bonus."
        ),
        Says.GOES_FOR: tr("{move} goes for {row}, and does better over the whole game."),
        Says.FALLS_BACK_ON_CHANCE: tr("{move} tries for {row}, and has Chance to fall back on."),
        Says.HIGH_FOR_CHANCE: tr("{move} gives a higher total for Chance, on average."),
        Says.CHEAP_MISS: tr("{move} can end in {row}, where a poor score loses little."),
        Says.SCORES_MORE: tr("{move} scores more this turn, on average."),
        Says.SPARES_BONUS: tr("{move} leaves a better chance of the upper bonus."),
        Says.LEAVES_BETTER_ROWS: tr("{move} leaves better rows for your later turns."),
    }[says]
