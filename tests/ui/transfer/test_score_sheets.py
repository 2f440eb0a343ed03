"""Score sheets in the window, and the separator of our own."""

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QDialog

from fiveofakind.game.rules import RULE_SETS
from fiveofakind.score_sheets.layout import Heading
from fiveofakind_ui.transfer.exporting import export_spreadsheet
from fiveofakind_ui.transfer.importing import Importer
from fiveofakind_ui.transfer.score_sheets import SheetsDialog
from tests.score_sheets.sheets import ANN, BEN, HEAD, SHEETS
from tests.storage.support import stored_ids
from tests.ui.statistics.games import played
from tests.ui.statistics.visitor import Visitor


@pytest.fixture
def reader(qtbot, qapp):
    """At a bare window, as the statistics would begin to solve for every rule set imported."""
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    visitor = Visitor(qtbot, QDialog)
    visitor.window.show()
    yield visitor
    visitor.leave()


def offered(reader, record, path):
    Importer(reader.window, record).choose_file()
    reader.give_file(path)
    return reader.opened(SheetsDialog)


def test_nothing_is_stored_until_the_player_imports(reader, record):
    dialog = offered(reader, record, SHEETS / "pad.ods")
    assert dialog.verdict.text() == "Found 1 game."
    assert dialog.boxes[Heading("Kl. Straße")].currentText() == "Small Straight"
    reader.press("Esc")
    assert stored_ids(record.store) == []
    reader.click(offered(reader, record, SHEETS / "pad.ods").confirm)
    reader.rest()
    assert reader.question == "Imported 1 game.\n\nNot used: Gesamt"
    assert [card.total for card in record.store.summaries()[0].cards] == [388, 135]


def test_the_player_corrects_a_heading_and_chooses_the_rules(reader, record, tmp_path):
    (path := tmp_path / "a.csv").write_text("\n".join([HEAD.replace("Chance", "Luck"), ANN, BEN]))
    dialog = offered(reader, record, path)
    assert "no heading stands for the row Chance" in dialog.remarks.text()
    assert not dialog.confirm.isEnabled()
    reader.choose(dialog.boxes[Heading("Luck")], "Chance")
    reader.choose(dialog.rules, "Plain")
    assert "line 2, under 'Extra Bonus': these rules have no extra bonus" in dialog.remarks.text()
    reader.choose(dialog.rules, "Tabletop")
    reader.click(dialog.confirm)
    reader.rest()
    (game,) = record.store.summaries()
    assert (game.rules, game.cards[0].total) == (RULE_SETS["tabletop"], 388)


@pytest.mark.parametrize(("region", "separator"), [("de_DE", ";"), ("de_CH", ";"), ("es_MX", ",")])
def test_the_export_has_the_regions_separator(
    reader, record, tmp_path, monkeypatch, region, separator
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    record.store.save([played(1, {"Ann": {}})])
    export_spreadsheet(reader.window, record)
    reader.give_file(tmp_path / "cards.csv")
    reader.rest()
    assert (tmp_path / "cards.csv").read_text("utf-8-sig").startswith(f"game{separator}started")
