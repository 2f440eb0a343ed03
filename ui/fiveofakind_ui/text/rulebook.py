"""The rules in words, derived from the rule sets' data."""

from fiveofakind.game.card import Card, Placement
from fiveofakind.game.dice import DICE_COUNT, FACES, Dice
from fiveofakind.game.rules import Joker, RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Face, Groups, Row, Run, Sum
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import faces, row_name

_GROUP_EXAMPLES: dict[tuple[int, ...], Dice] = {
    (): (2, 3, 5, 6, 6),
    (2,): (5, 5, 1, 3, 4),
    (2, 2): (5, 5, 3, 3, 1),
    (3,): (4, 4, 4, 2, 6),
    (4,): (5, 5, 5, 5, 2),
    (3, 2): (3, 3, 3, 6, 6),
    (5,): (4, 4, 4, 4, 4),
}


def needs(rules: RuleSet, row: Row) -> str:
    return pattern_text(rules.scoring[row].pattern)


def pattern_text(pattern: Face | Groups | Run) -> str:
    if isinstance(pattern, Face):
        return tr("Any dice")
    if isinstance(pattern, Run):
        if pattern.first:
            run = range(pattern.first, pattern.first + pattern.length)
            text = tr("Exactly {dice}") if len(run) == DICE_COUNT else tr("{dice}, and any die")
            return text.format(dice=faces(run))
        return tr("{count} faces in a run").format(count=pattern.length)
    if pattern.same_face and pattern.sizes == (2, 2):
        return tr("Two pairs, or four alike")
    if pattern.same_face:
        return tr("Three and two, or five alike")
    return {
        (): tr("Any dice"),
        (2,): tr("Two alike"),
        (2, 2): tr("Two pairs of different faces"),
        (3,): tr("Three or more alike"),
        (4,): tr("Four or more alike"),
        (3, 2): tr("Three of one face and two of another"),
        (5,): tr("All five alike"),
    }[pattern.sizes]


def pays(rules: RuleSet, row: Row) -> str:
    pattern, pay, plus = rules.scoring[row]
    if isinstance(pay, int):
        return tr("%Ln point(s)", n=pay + plus)
    if isinstance(pattern, Face):
        return tr("The dice that show {face}, added up").format(face=pattern.face)
    dice = tr("All five dice, added up") if pay is Sum.ALL else tr("Those dice, added up")
    return tr("{dice}, plus {points}").format(dice=dice, points=plus) if plus else dice


def example(rules: RuleSet, row: Row) -> Dice:
    pattern = rules.scoring[row].pattern
    if isinstance(pattern, Face):
        return (*(pattern.face,) * 3, pattern.face % 6 + 1, (pattern.face + 2) % 6 + 1)
    if isinstance(pattern, Run):
        first = pattern.first or 2
        run = tuple(range(first, first + pattern.length))
        return (*run, run[-1])[:5]
    if pattern.same_face:
        return _GROUP_EXAMPLES[sum(pattern.sizes),]
    return _GROUP_EXAMPLES[pattern.sizes]


def example_text(rules: RuleSet, row: Row) -> str:
    dice = example(rules, row)
    return tr("{dice} scores {points}").format(dice=faces(dice), points=rules.points(dice)[row])


def row_rule(rules: RuleSet, row: Row) -> str:
    return tr("{needs}. {pays}.\nExample: {example}.").format(
        needs=needs(rules, row), pays=pays(rules, row), example=example_text(rules, row)
    )


def turn_steps(rules: RuleSet) -> list[str]:
    again = {
        2: tr("Hold any dice that you like and roll the others, once more."),
        3: tr("Hold any dice that you like and roll the others, up to twice more."),
        4: tr("Hold any dice that you like and roll the others, up to three times more."),
    }
    if rules.in_order:
        write = tr(
            "Record the score in the first open row: the card is written from top to bottom. "
            "Dice that do not fit the row score 0."
        )
    else:
        write = tr(
            "Pick an open row and record the score. Dice that do not fit the row score 0, "
            "and a written row is final."
        )
    return [tr("Roll all five dice."), again[rules.rolls], write]


def order_rule(card: Card) -> str:
    rule = tr("The rows are written from top to bottom, and {row} is next.")
    return rule.format(row=row_name(card.next_rows[0]))


def upper_bonus_rule(rules: RuleSet) -> str:
    rule = tr("Reach {target} in Ones to Sixes for a bonus of {bonus}.")
    return " ".join([rule.format(target=rules.upper_target, bonus=rules.upper_bonus), pace(rules)])


def pace(rules: RuleSet) -> str:
    """The upper target, in dice."""
    count, short = divmod(rules.upper_target, sum(FACES))
    if not short:
        return tr("Getting {count} of each face is just enough.").format(count=count)
    enough = tr("Getting {count} of each face is enough, with {spare} to spare.")
    return enough.format(count=count + 1, spare=sum(FACES) - short)


def extra_bonus_rule(rules: RuleSet) -> str:
    return tr(
        "Once Five of a Kind holds points, each further turn that is scored with five alike earns "
        "an extra {bonus}."
    ).format(bonus=rules.extra_bonus)


def joker_opening(rules: RuleSet) -> str:
    if rules.joker_after_zero:
        return tr("Once Five of a Kind is written, even with a zero, five alike are a joker:")
    return tr("Once Five of a Kind holds points, five alike are a joker (but not after a zero):")


def joker_steps(rules: RuleSet) -> list[str]:
    if rules.joker is Joker.FREE:
        return [
            tr("They may go in any open row."),
            tr("If the upper row of their face is written, they fit every lower row."),
        ]
    return [
        tr("If the upper row of their face is open, they must go there."),
        tr("Otherwise they go in any open lower row, and score as if they fitted it."),
        tr("If the lower rows are full too, they take a zero in an open upper row."),
    ]


def joker_rule(placement: Placement, dice: Dice) -> str:
    """Where the joker rule sends these dice."""
    if placement is Placement.OWN_UPPER_ROW:
        return tr("Joker: these five alike must go in {row}, because that row is open.").format(
            row=row_name(UPPER_ROWS[dice[0] - 1])
        )
    if placement is Placement.ANY_LOWER_ROW:
        return tr("Joker: these five alike must go in a lower row, where they score in full.")
    if placement is Placement.ANY_ROW:
        return tr("Joker: these five alike may go in any open row, and fit every lower one.")
    return tr("Joker: the lower rows are full, so these five alike take a zero in an upper row.")
