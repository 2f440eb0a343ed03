"""A person's habits, grade and trend in words."""

from collections.abc import Sequence

from fiveofakind.coach.habits import Habit
from fiveofakind.game.seats import Seat
from fiveofakind.statistics.skill import FEWEST_FOR_A_TREND, Assessment, Rank, Trend
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import difficulty_name

Ladder = Sequence[tuple[Seat, float]]
"""The opponents and the points that each loses a game, strongest first."""


def habit_name(habit: Habit) -> str:
    return {
        Habit.STOPS_EARLY: tr("Stopping early"),
        Habit.ROLLS_ON: tr("Rolling good dice away"),
        Habit.KEEPS_TOO_MANY: tr("Keeping too many dice"),
        Habit.KEEPS_TOO_FEW: tr("Keeping too few dice"),
        Habit.CHASES_STRAIGHTS: tr("Chasing straights"),
        Habit.OVERLOOKS_STRAIGHTS: tr("Overlooking straights"),
        Habit.OVERLOOKS_PAIRS: tr("Overlooking pairs"),
        Habit.COLLECTS_WRONG_NUMBER: tr("Collecting the wrong number"),
        Habit.SPENDS_CHANCE: tr("Spending Chance too soon"),
        Habit.MISPLACES_ZERO: tr("A zero in the wrong row"),
        Habit.WASTES_UPPER_ROW: tr("Wasting an upper row"),
        Habit.OVERLOOKS_UPPER_ROW: tr("Overlooking an upper row"),
    }[habit]


def remedy(habit: Habit) -> str:
    return {
        Habit.STOPS_EARLY: tr(
            "Before you score, ask whether another roll could make more of the dice."
        ),
        Habit.ROLLS_ON: tr("When the dice already fill a hard row, take it."),
        Habit.KEEPS_TOO_MANY: tr("Hold only the dice that your plan needs, and roll the rest."),
        Habit.KEEPS_TOO_FEW: tr("Hold every die that already helps, and roll only the others."),
        Habit.CHASES_STRAIGHTS: tr("Go for a straight only when nothing else is as promising."),
        Habit.OVERLOOKS_STRAIGHTS: tr(
            "While a straight is open, look for dice that nearly make it."
        ),
        Habit.OVERLOOKS_PAIRS: tr(
            "Dice that are alike, even low ones, usually beat odd high dice."
        ),
        Habit.COLLECTS_WRONG_NUMBER: tr("Look at your card: collect a number that it still needs."),
        Habit.SPENDS_CHANCE: tr("Save Chance for a roll that would hurt in every other row."),
        Habit.MISPLACES_ZERO: tr("Put a zero only where you expect the least later on."),
        Habit.WASTES_UPPER_ROW: tr(
            "Save upper rows for three or more dice, the high rows above all."
        ),
        Habit.OVERLOOKS_UPPER_ROW: tr("Three or more alike often do most in their upper row."),
    }[habit]


def advice_on(habit: Habit | None) -> str:
    if not habit:
        return ""
    return tr("{habit}. {remedy}").format(habit=habit_name(habit), remedy=remedy(habit))


def rank_name(rank: Rank) -> str:
    return {
        Rank.MASTER: tr("Master"),
        Rank.EXPERT: tr("Expert"),
        Rank.ADVANCED: tr("Advanced"),
        Rank.INTERMEDIATE: tr("Intermediate"),
        Rank.CASUAL: tr("Casual"),
        Rank.BEGINNER: tr("Beginner"),
    }[rank]


def opponent_name(seat: Seat) -> str:
    return f"{seat.name}\N{NO-BREAK SPACE}({difficulty_name(seat.difficulty)})"


def verdict(found: Assessment, ladder: Ladder) -> str:
    """The answer to "Am I getting better?". The ladder may still be empty."""
    if found.rank is None or found.lost is None:
        return tr("Finish a game without hints, and the coach will grade your play.")
    grade = rank_name(found.rank)
    if ladder:
        grade = _placed(grade, found.lost, ladder)
    if found.trend is Trend.BETTER:
        return tr("You are getting better: your grade is {grade}.").format(grade=grade)
    if found.trend is Trend.WORSE:
        return tr("You have slipped lately: your grade is {grade}.").format(grade=grade)
    if found.change:
        return tr("No clear change lately: your grade is {grade}.").format(grade=grade)
    return tr("Too early for a trend: your grade is {grade}.").format(grade=grade)


def rungs_above(lost: float, ladder: Ladder) -> int:
    """How many opponents lose less, going by the figures as they are shown."""
    return sum(round(theirs, 1) < round(lost, 1) for _, theirs in ladder)


def _placed(grade: str, lost: float, ladder: Ladder) -> str:
    names, above = [opponent_name(seat) for seat, _ in ladder], rungs_above(lost, ladder)
    ahead, behind = names[:above], names[above:]
    if not ahead:
        return tr("{grade}, level with {opponent}").format(grade=grade, opponent=behind[0])
    if not behind:
        return tr("{grade}, still behind {opponent}").format(grade=grade, opponent=ahead[-1])
    text = tr("{grade}, between {weaker} and {stronger}")
    return text.format(grade=grade, weaker=behind[0], stronger=ahead[-1])


def evidence(found: Assessment) -> str:
    """The figures behind the verdict."""
    sentences = []
    if found.lost is not None:
        text = tr(
            "Your choices lost {points} points a game in your latest %Ln unassisted game(s).",
            n=len(found.recent),
        )
        if len(found.recent) == 1:
            text = tr("Your choices lost {points} points in your one unassisted game.")
        sentences.append(text.format(points=number(found.lost, 1)))
        if not (change := found.change):
            sentences.append(
                tr("A trend takes %Ln more game(s).", n=FEWEST_FOR_A_TREND - found.games)
            )
        elif change.games_now == len(found.recent):
            text = tr("Before that it was {before}.")
            sentences.append(text.format(before=number(change.before, 1)))
        else:
            text = tr(
                "The trend compares your latest {count} ({now}) with those before ({before})."
            )
            now, before = number(change.now, 1), number(change.before, 1)
            sentences.append(text.format(count=change.games_now, now=now, before=before))
    if found.on_paper:
        sentences.append(left_out(found.on_paper))
    return " ".join(sentences)


def left_out(cards: int) -> str:
    return tr("Left out: %Ln card(s) with a paper turn, whose dice are unknown.", n=cards)
