import pytest

from fiveofakind import Row
from fiveofakind.formats.named_rules import NamedRules
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.game.scoring import LOWER_ROWS
from fiveofakind.storage import house_rules
from fiveofakind.storage.store import Store
from fiveofakind_ui.review.review_window import ReviewWindow
from tests.helpers import new_game, play_randomly
from tests.ui.fit.checker import misfits
from tests.ui.house_rules.editing import open_editor, tick
from tests.ui.statistics.visitor import Visitor

LONGEST_CARD = read_rules(
    {"base": "yatzy-in-order", "extra_bonus": 200, "rows": {"chance": {"pays": 200, "plus": 100}}}
)
UPPER_ONLY = read_rules({"base": "1990", "rolls": 2, "rows": dict.fromkeys(LOWER_ROWS)})
RICHEST = read_rules(
    {
        "base": "yatzy-in-order",
        "rolls": 4,
        "upper_bonus": 200,
        "upper_target": 1,
        "rows": {row: {"pays": 200, "plus": 100} for row in LOWER_ROWS},
    }
)


def test_the_editor(start, tmp_path):
    house_rules.keep(Store(tmp_path), NamedRules("Großmutters", LONGEST_CARD))
    player = start("--rules Großmutters")
    editor = open_editor(player)
    assert not misfits(editor)
    editor.form.upper_target.setValue(100)
    player.wait_for(lambda: "Großmutters" in editor.average.status.label.text())
    assert not misfits(editor)
    tick(player, editor.form.in_order)
    editor.form.joker.setCurrentIndex(1)
    assert not misfits(editor)
    tick(player, editor.form.lower_rows.rows[Row.FIVE_OF_A_KIND].on_card)
    assert not misfits(editor)


def test_the_help(start, tmp_path):
    house_rules.keep(Store(tmp_path), NamedRules("Großmutters", LONGEST_CARD))
    player = start("--rules Großmutters")
    player.press("F1")
    assert not misfits(player.dialog)


@pytest.mark.parametrize(("rules", "table"), [(UPPER_ONLY, "1990"), (RICHEST, "felt")])
def test_a_last_turn_its_review_and_the_statistics(launch, tmp_path, rules, table):
    house_rules.keep(Store(tmp_path), NamedRules("Ours", rules))
    game = new_game("Ann", "earl:hard", rules=rules)
    ann = launch(game=play_randomly(game, turns=2 * len(rules.rows) - 2), table=table, size=None)
    ann.press("R H")
    ann.wait_for(lambda: ann.play.input.advice)
    found = misfits(ann.window)
    ann.finish_by_keyboard()
    ann.window.commands.review.trigger()
    Visitor.rest(ann)
    # Random play makes so many mistakes that their marks in the chart lie on each other.
    found += [each for each in misfits(ann.window.findChild(ReviewWindow)) if "'!'" not in each]
    ann.window.commands.statistics.trigger()
    statistics = ann.window.statistics
    for tab in statistics.lazy_tabs:
        statistics.tabs.setCurrentWidget(tab)
        Visitor.rest(ann)
        found += misfits(statistics)
    assert statistics.filters.rules.currentText() == "Ours"
    assert not found, "\n".join(found)
