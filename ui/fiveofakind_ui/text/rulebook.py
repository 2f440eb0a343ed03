"""The rules in words, derived from the rule sets' data."""

from fiveofakind.game.card import Placement
from fiveofakind.game.dice import Dice
from fiveofakind.game.rules import Joker, RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Face, Row, Run, Sum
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
    pattern = rules.scoring[row].pattern
    if isinstance(pattern, Face):
        return tr("Any dice")
    if isinstance(pattern, Run):
        if pattern.first:
            return tr("Exactly {dice}").format(dice=faces(example(rules, row)))
        return tr("{count} faces in a run").format(count=pattern.length)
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
    pattern, pay, _ = rules.scoring[row]
    if isinstance(pay, int):
        return tr("%Ln point(s)", n=pay)
    if isinstance(pattern, Face):
        return tr("The dice that show {face}, added up").format(face=pattern.face)
    return tr("All five dice, added up") if pay is Sum.ALL else tr("Those dice, added up")


def example(rules: RuleSet, row: Row) -> Dice:
    pattern = rules.scoring[row].pattern
    if isinstance(pattern, Face):
        return (*(pattern.face,) * 3, pattern.face % 6 + 1, (pattern.face + 2) % 6 + 1)
    if isinstance(pattern, Run):
        first = pattern.first or 2
        run = tuple(range(first, first + pattern.length))
        return (*run, run[-1])[:5]
    return _GROUP_EXAMPLES[pattern.sizes]


def example_text(rules: RuleSet, row: Row) -> str:
    dice = example(rules, row)
    return tr("{dice} scores {points}").format(dice=faces(dice), points=rules.points(dice)[row])


def row_rule(rules: RuleSet, row: Row) -> str:
    return tr("{needs}. {pays}.\nExample: {example}.").format(
        needs=needs(rules, row), pays=pays(rules, row), example=example_text(rules, row)
    )


def upper_bonus_rule(rules: RuleSet) -> str:
    return tr(
        "Reach {target} in Ones to Sixes for a bonus of {bonus}. Three of each face is just enough."
    ).format(target=rules.upper_target, bonus=rules.upper_bonus)


def extra_bonus_rule(rules: RuleSet) -> str:
    return tr(
        "Once Five of a Kind holds 50, each further turn that is scored with five alike earns "
        "an extra {bonus}."
    ).format(bonus=rules.extra_bonus)


def joker_rule(placement: Placement, dice: Dice) -> str:
    """Why the joker rule bars the rows that it does."""
    if placement is Placement.OWN_UPPER_ROW:
        return tr("Joker: these five alike must go in {row}, because that row is open.").format(
            row=row_name(UPPER_ROWS[dice[0] - 1])
        )
    if placement is Placement.ANY_LOWER_ROW:
        return tr("Joker: these five alike must go in a lower row, where they score in full.")
    return tr("Joker: the lower rows are full, so these five alike take a zero in an upper row.")


def summary(rules: RuleSet) -> str:
    """One line that tells a rule set from the others."""
    parts = [tr("%Ln row(s)", n=len(rules.rows))]
    if rules.upper_bonus:
        parts.append(tr("upper bonus {bonus}").format(bonus=rules.upper_bonus))
    else:
        parts.append(tr("no bonuses"))
    if rules.joker is not Joker.NONE and not rules.joker_after_zero:
        parts.append(tr("jokers after a 50"))
    elif rules.joker_after_zero:
        parts.append(tr("jokers even after a zero"))
    return ", ".join(parts)
