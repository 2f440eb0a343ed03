"""The rules of thumb in words, as a page."""

from itertools import zip_longest

from fiveofakind.coach.thumb.play import Pars, Thumb, rules_that_apply
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import UPPER_ROWS, Row
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.words import row_name, rules_name
from fiveofakind_ui.widgets.html import steps, table_of, tag


def thumb_page(rules: RuleSet, pars: Pars) -> str:
    holds = [_hold_rule(rule) for rule in rules_that_apply(rules)]
    rows = [
        tr(
            "Write the row in which your points are furthest above its par, or least below it. "
            "That goes for a zero too."
        )
    ]
    if pars.upper_weight > 1:
        weight = tr(
            "While the upper bonus is still to be had, count each point above or below par in an "
            "upper row {weight} times."
        )
        rows.append(weight.format(weight=pars.upper_weight))
    return "".join(
        [
            tag("h2", tr("Rules of thumb: {name}").format(name=rules_name(rules))),
            tag("h3", tr("What to keep: the first rule that fits")),
            steps(*holds),
            tag("h3", tr("Where to write")),
            steps(*rows, start=len(holds) + 1),
            _pars(rules, pars),
            tag("p class=aside", tr("A par is the price of using up a row, not its average.")),
        ]
    )


def _hold_rule(rule: Thumb) -> str:
    return {
        Thumb.STOP: tr("Stop at five alike or five in a run, if they can still score as such."),
        Thumb.FOUR_IN_A_RUN: tr("Keep four in a run, if they belong to an open straight."),
        Thumb.FULL_HOUSE: tr(
            "Stop at a full house if its row is open, unless the three are fours or higher and "
            "their upper row is open."
        ),
        Thumb.THREE_ALIKE: tr(
            "Keep three or more alike, if their upper row or any lower row for alike dice is open."
        ),
        Thumb.PAIR: tr("Keep the highest pair whose upper row is open, but not ones."),
        Thumb.HIGH_PAIR: tr(
            "Keep the highest pair of fours or better, if a lower row for two, three or four "
            "alike is open."
        ),
        Thumb.MIDDLE_FACES: tr(
            "With no upper row to play for and a straight open, keep one each of 2, 3, 4 and 5."
        ),
        Thumb.HIGH_DICE: tr(
            "Keep the highest face whose upper row is open. With no upper row to play for, keep "
            "fives and sixes."
        ),
    }[rule]


def _pars(rules: RuleSet, pars: Pars) -> str:
    """The upper rows beside the lower ones."""

    def cells(row: Row | None) -> str:
        name, par = (row_name(row), number(pars.rows[row])) if row else ("", "")
        return tag("td", name) + f"<td>{tag('b', par)}</td>"

    heading = tag("th align=left", tr("Row")) + tag("th align=left", tr("Par"))
    pairs = zip_longest(UPPER_ROWS, rules.rows[len(UPPER_ROWS) :])
    return table_of([heading * 2, *(cells(upper) + cells(lower) for upper, lower in pairs)], 3)
