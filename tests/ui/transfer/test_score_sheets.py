"""Score sheets in the window, and the separator of our own."""

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from fiveofakind.cli.main import main
from fiveofakind.game.rules import RULE_SETS
from fiveofakind.score_sheets.headings import Field
from fiveofakind.score_sheets.tables import Heading
from fiveofakind_ui.transfer.exporting import export_spreadsheet
from fiveofakind_ui.transfer.importing import Importer
from fiveofakind_ui.transfer.preview import SheetsPreview
from tests.score_sheets.sheets import ANN, BEN, HEAD, SHEETS
from tests.storage.support import INPUTS, stored_ids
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
    return reader.opened(SheetsPreview)


def notes(dialog):
    return "\n".join(dialog.notes.item(row).text() for row in range(dialog.notes.count()))


def fates(dialog):
    return column_of(dialog, None)


def column_of(dialog, meaning):
    model = dialog.model
    return [model.index(n, model.meanings.index(meaning)).data() for n in range(model.rowCount())]


def type_over(reader, text):
    reader.press("F2")
    QTest.keyClicks(QApplication.focusWidget(), text)
    reader.press("Return")
    reader.rest()


def stored(record):
    return [[(card.name, card.total) for card in game.cards] for game in record.store.summaries()]


def test_every_fault_is_shown_at_once_and_mended_by_keyboard(reader, record):
    dialog = offered(reader, record, INPUTS / "swapped-cells.csv")
    assert dialog.verdict.text() == "1 new game · 2 will be skipped · 2 faults"
    assert fates(dialog)[2:4] == ["waits for its game", "faulty"]
    assert dialog.table.currentIndex().data() == "! 8"
    type_over(reader, "10")
    reader.press("Down Home Space")
    reader.rest()
    assert fates(dialog) == ["new", "new", "new", "new", "left out", "new"]
    reader.click(dialog.confirm)
    reader.rest()
    assert stored(record)[1:] == [[("Ann", 239), ("Ben", 187)], [("Ben", 185)]]


def test_names_and_a_day_can_be_given(reader, record):
    dialog = offered(reader, record, INPUTS / "pad-without-names.csv")
    type_over(reader, "Ann")
    reader.press("Down")
    type_over(reader, "Ben")
    reader.press("Right Right")
    type_over(reader, "4/12/2020")
    assert column_of(dialog, Field.DATE)[1:] == ["04/12/2020"] * 2
    reader.click(dialog.confirm)
    reader.rest()
    assert stored(record) == [[("Ann", 239), ("Ben", 185)]]


def test_a_label_that_is_typed_joins_cards_across_tabs_and_a_tab_can_be_left_out(reader, record):
    dialog = offered(reader, record, INPUTS / "tab-per-player.xlsx")
    reader.press("Right Right")
    type_over(reader, "Game 1")
    assert dialog.verdict.text() == "3 new games"
    reader.click(dialog.leave_out_tab)
    reader.rest()
    assert fates(dialog) == ["left out", "left out", "new", "new"]


def test_the_preview_tells_stored_games_from_changed_ones(reader, record):
    reader.click(offered(reader, record, INPUTS / "pair-v1.csv").confirm)
    reader.rest()
    for version, fate in (("v1", "stored already"), ("mended", "changed")):
        reader.press("Esc")
        assert fates(offered(reader, record, INPUTS / f"pair-{version}.csv")) == [fate] * 2


def test_nothing_is_stored_until_the_player_imports(reader, record):
    dialog = offered(reader, record, SHEETS / "pad.ods")
    assert dialog.verdict.text() == "1 new game"
    assert dialog.headings.boxes[Heading("Kl. Straße")].currentText() == "Small Straight"
    reader.press("Esc")
    assert stored_ids(record.store) == []
    reader.click(offered(reader, record, SHEETS / "pad.ods").confirm)
    reader.rest()
    assert reader.question == "Imported 1 game."
    assert [card.total for card in record.store.summaries()[0].cards] == [388, 135]


def test_the_player_corrects_a_heading_and_chooses_the_rules(reader, record, tmp_path):
    (path := tmp_path / "a.csv").write_text("\n".join([HEAD.replace("Chance", "Luck"), ANN, BEN]))
    dialog = offered(reader, record, path)
    assert "no heading stands for the row Chance" in notes(dialog)
    assert not dialog.confirm.isEnabled()
    reader.choose(dialog.headings.boxes[Heading("Luck")], "Chance")
    reader.choose(dialog.rules, "Plain")
    assert "line 2, under 'Extra Bonus': these rules have no extra bonus" in notes(dialog)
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


def test_a_mend_can_be_undone_and_the_same_file_does_not_undo_it(reader, record):
    dialog = offered(reader, record, INPUTS / "pair-typo.csv")
    reader.press("Down Right")
    for name in ("Ben", "Bob"):
        type_over(reader, name)
    reader.press("Ctrl+Z Esc")
    assert "will be lost" in reader.question
    reader.press("Esc")
    reader.rest()
    reader.click(dialog.confirm)
    reader.rest()
    reader.press("Esc")
    assert fates(offered(reader, record, INPUTS / "pair-typo.csv")) == ["stored already"] * 2
    assert stored(record) == [[("Ann", 288), ("Ben", 135)]]


@pytest.mark.parametrize(("benn_exists", "name"), [(False, "Ben"), (True, "Benn")])
@pytest.mark.parametrize("in_window", [True, False])
def test_a_mended_name_outlasts_a_correction_in_the_file_unless_the_typo_is_somebody(
    reader, record, tmp_path, in_window, benn_exists, name
):
    def import_now(dialog):
        reader.click(dialog.confirm)
        reader.rest()
        reader.press("Esc")

    dialog = offered(reader, record, INPUTS / "pair-typo.csv")
    reader.press("Down Right")
    type_over(reader, "Ben")
    import_now(dialog)
    if benn_exists:
        record.store.save([played(1, {"Benn": {}})])
    later = tmp_path / "later.csv"
    later.write_text((INPUTS / "pair-mended.csv").read_text().replace("Ben,", "Benn,"))
    if in_window:
        dialog = offered(reader, record, later)
        assert (fates(dialog), dialog.model.index(1, 1).data()) == (["changed"] * 2, name)
        assert "Benn" not in notes(dialog)
        import_now(dialog)
    else:
        assert main(["import", str(later), "--data-dir", str(record.store.folder)]) == 0
    assert stored(record)[benn_exists:] == [[("Ann", 288), (name, 225)]]
