"""How a rule set differs from the others, in a line."""

from fiveofakind.game.rules import RULE_SETS, Joker, RuleSet
from fiveofakind.game.scoring import LOWER_ROWS, Row
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import row_name, rules_name

_DIFFERENCES_NAMED = 3


def summary(rules: RuleSet) -> str:
    """Built-in rules say where they are played, so that people find the game they know."""
    known: dict[str | None, str] = {
        "standard": tr("The American game: 13 rows, with jokers and an extra bonus."),
        "tabletop": tr("The American boxed game: jokers even after a zero."),
        "1990": tr("As on home computers: no bonuses, and cheaper straights."),
        "yatzy": tr("The Nordic game: 15 rows, with pairs and a bonus of 50."),
        "plain": tr("The German game: 13 rows, without jokers or an extra bonus."),
        "yatzy-in-order": tr("The Nordic game, written from top to bottom."),
        "yacht": tr("The old Yacht game: 12 rows, and no bonuses."),
        "modern-yacht": tr("Yacht as in video games: 12 rows, and a bonus of 35."),
    }
    return known.get(rules.id) or _likeness(rules)


def nearest(rules: RuleSet) -> RuleSet:
    """The built-in rules that differ in the fewest ways."""
    return min(RULE_SETS.values(), key=lambda base: len(differences(rules, base)))


def differences(rules: RuleSet, base: RuleSet) -> list[str]:
    ours, theirs = _settings(rules), _settings(base)
    found = [said for said, other in zip(ours, theirs, strict=True) if said and said != other]
    rows = (row for row in LOWER_ROWS if rules.scoring.get(row) != base.scoring.get(row))
    return found + [_row_difference(row, rules, base) for row in rows]


def _likeness(rules: RuleSet) -> str:
    base = nearest(rules)
    found = differences(rules, base)
    if len(found) > _DIFFERENCES_NAMED + 1:
        found[_DIFFERENCES_NAMED:] = [tr("%Ln more change(s)", n=len(found) - _DIFFERENCES_NAMED)]
    line = tr("Like {rules}, but: {differences}.")
    return line.format(rules=rules_name(base), differences=", ".join(found))


def _settings(rules: RuleSet) -> list[str]:
    bonus = tr("bonus of {bonus} at {target}")
    jokers = {
        Joker.NONE: tr("no jokers"),
        Joker.FORCED: tr("forced jokers"),
        Joker.FREE: tr("free jokers"),
    }
    after_zero = (
        tr("jokers after a zero") if rules.joker_after_zero else tr("no jokers after a zero")
    )
    return [
        tr("%Ln roll(s) a turn", n=rules.rolls),
        tr("from top to bottom") if rules.in_order else tr("in any order"),
        bonus.format(bonus=rules.upper_bonus, target=rules.upper_target)
        if rules.upper_bonus
        else tr("no upper bonus"),
        tr("extra bonus of {bonus}").format(bonus=rules.extra_bonus)
        if rules.extra_bonus
        else tr("no extra bonus"),
        jokers[rules.joker],
        "" if rules.joker is Joker.NONE else after_zero,
    ]


def _row_difference(row: Row, rules: RuleSet, base: RuleSet) -> str:
    if row not in rules.scoring:
        return tr("without {row}").format(row=row_name(row))
    if row not in base.scoring:
        return tr("with {row}").format(row=row_name(row))
    ours = rules.scoring[row]
    if isinstance(ours.pays, int) and ours.pattern == base.scoring[row].pattern:
        return tr("{row} pays {points}").format(row=row_name(row), points=ours.pays + ours.plus)
    return tr("{row} changed").format(row=row_name(row))
