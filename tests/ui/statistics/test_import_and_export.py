import csv
from threading import Event

import pytest
from PySide6.QtWidgets import QComboBox, QProgressBar

from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer import importing as transfer
from fiveofakind_ui.services import jobs
from tests.storage.support import game_file, stored_ids
from tests.ui.player import PATIENCE
from tests.ui.statistics.games import played, season


def outcome(reader, button, path):
    reader.click(button)
    reader.give_file(path)
    reader.rest()
    told = reader.question
    reader.answer("OK")
    return told


def test_export_then_import_gives_the_same_figures_and_game_in_progress(panel, record, tmp_path):
    going_on = played(8, {"Ann": {}}, rounds=3)
    reader = panel([*season(), going_on])
    figures = reader.window.dashboard.figures
    assert "Exported 8 games" in outcome(reader, reader.window.export_button, tmp_path / "all")
    reader.window.close()

    record.store = Store(tmp_path / "elsewhere")
    reader = panel()
    assert (
        outcome(reader, reader.lazy_tab.placard.action, tmp_path / "all.json")
        == "Imported 8 games."
    )
    assert reader.window.dashboard.figures == figures
    assert record.store.in_progress() == going_on


def test_choosing_a_spreadsheet_writes_a_line_for_each_card(panel, tmp_path):
    reader = panel([played(1, {"Zoë": {}, "=1+1": {}})])
    reader.click(reader.window.export_button)
    reader.choose(reader.dialog.findChild(QComboBox, "fileTypeCombo"), "Spreadsheet (*.csv)")
    reader.give_file(tmp_path / "cards")
    reader.rest()
    _, first, second = csv.reader((tmp_path / "cards.csv").read_text("utf-8-sig").splitlines())
    assert "Zoë" in first
    assert not any(cell.startswith("=") for cell in second)


def test_skips_are_explained(panel, tmp_path):
    reader = panel([*season(), played(8, {"Ann": {}}, rounds=1)])
    games = [*season()[:2], played(3, {"Ann": {}}), played(9, {"Ann": {}}, rounds=1)]
    told = outcome(reader, reader.window.import_button, game_file(tmp_path / "in.json", *games))
    assert "Skipped 2 games that the record already holds." in told
    assert "has different moves:\nday-3" in told
    assert "Imported 1 game." in told


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda text: text.replace("33445", "33447"), ["day-7", "turn 25"]),
        (lambda text: text[:-40], ["in.json"]),
        (lambda text: "<html>", ["in.json"]),
    ],
)
def test_a_bad_file_is_named_and_stores_nothing(panel, record, tmp_path, spoil, named):
    path = game_file(tmp_path / "in.json", *season())
    path.write_text(spoil(path.read_text("utf-8")), "utf-8")
    reader = panel()
    told = outcome(reader, reader.window.import_button, path)
    assert all(words in told for words in ["Nothing was imported.", *named])
    assert stored_ids(record.store) == []


def test_an_export_that_cannot_be_written_says_so(panel, tmp_path):
    reader = panel(season())
    told = outcome(reader, reader.window.export_button, tmp_path / "missing" / "out.json")
    assert told.startswith("Nothing was exported.")


@pytest.mark.parametrize(("keys", "stored"), [("", 7), ("Esc", 0)])
def test_an_import_shows_progress_and_can_be_cancelled(
    panel, record, tmp_path, monkeypatch, keys, stored
):
    go_on, real = Event(), transfer.import_games

    def halting(store, path, progress):
        progress(0.4)
        go_on.wait(PATIENCE / 1000)
        return real(store, path, progress)

    monkeypatch.setattr(transfer, "import_games", halting)
    monkeypatch.setattr(jobs, "_SECONDS_BETWEEN_REPORTS", 0)
    reader = panel()
    reader.click(reader.window.import_button)
    reader.give_file(game_file(tmp_path / "in.json", *season()))
    reader.wait_for(lambda: reader.dialog.findChild(QProgressBar).value() == 40)
    reader.press(keys)
    go_on.set()
    reader.rest()
    assert (len(stored_ids(record.store)), bool(reader.dialog)) == (stored, bool(stored))
