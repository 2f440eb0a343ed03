from fiveofakind import Row
from fiveofakind.formats.named_rules import NamedRules
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.storage import house_rules
from fiveofakind.storage.store import Store
from tests.ui.dialogs.editing import open_editor, tick
from tests.ui.fit.checker import misfits

LONGEST_CARD = read_rules(
    {"base": "yatzy-in-order", "extra_bonus": 200, "rows": {"chance": {"pays": 200, "plus": 100}}}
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
