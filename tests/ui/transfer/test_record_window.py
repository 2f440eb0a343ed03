import csv
from threading import Event

import pytest
from PySide6.QtWidgets import QProgressBar

from fiveofakind.formats.gamefile import read_games
from fiveofakind.storage.transfer import importing
from fiveofakind_ui.services import jobs
from tests.storage.support import INPUTS, game_file, removed_games, stored_ids
from tests.ui.player import PATIENCE
from tests.ui.statistics.games import played, season
from tests.ui.statistics.visitor import column


def outcome(ann, button, path=None, answer="OK"):
    ann.click(button)
    if path:
        ann.give_file(path)
    ann.rest()
    told = ann.question
    ann.answer(answer)
    ann.rest()
    return told


def test_games_are_exported_under_the_right_suffix(keeper, tmp_path):
    ann = keeper(season())
    assert "Exported 7 games" in outcome(ann, ann.window.export_button, tmp_path / "all")
    assert list(read_games(tmp_path / "all.json")) == season()


def test_a_file_is_not_replaced_unasked_when_the_suffix_is_added(keeper, tmp_path):
    (file := tmp_path / "all.json").write_text("mine")
    ann = keeper(season())
    assert "all.json exists" in outcome(ann, ann.window.export_button, tmp_path / "all", "Cancel")
    assert file.read_text() == "mine"
    outcome(ann, ann.window.export_button, tmp_path / "all", "Replace")
    assert list(read_games(file)) == season()


def test_a_spreadsheet_has_a_line_for_each_card(keeper, tmp_path):
    ann = keeper([played(1, {"Zoë": {}, "=1+1": {}})])
    outcome(ann, ann.window.spreadsheet_button, tmp_path / "cards")
    _, first, second = csv.reader((tmp_path / "cards.csv").read_text("utf-8-sig").splitlines())
    assert "Zoë" in first
    assert not any(cell.startswith("=") for cell in second)


def test_an_export_that_cannot_be_written_says_so(keeper, tmp_path):
    ann = keeper(season())
    told = outcome(ann, ann.window.export_button, tmp_path / "missing" / "out.json")
    assert told.startswith("Nothing was exported.")


def test_a_copy_that_gives_way_is_named_and_can_be_brought_back(keeper, record):
    ann = keeper(read_games(INPUTS / "copy-finished.json"))
    told = outcome(ann, ann.window.import_button, INPUTS / "copy-taken-back.json")
    assert "the record’s copy still counts" in told
    assert "Ann 27, Bob 11 · 20/12/2026" in told
    ann.tab("Removed Games")
    assert column(ann.window.removed.table, "Result") == ["In round 2"]
    outcome(ann, ann.window.bring_back_button)
    assert column(ann.window.removed.table, "Result") == ["Finished"]
    assert record.store.game("evening").in_progress


def test_clearing_can_be_undone_and_only_emptying_destroys(keeper, record):
    ann = keeper([*season(), played(8, {"Ann": {}}, rounds=1)])
    outcome(ann, ann.window.clear_button, answer="Cancel")
    assert ann.window.heading.text() == "Your record has 8 games"
    outcome(ann, ann.window.clear_button, answer="Clear the Record")
    assert stored_ids(record.store) == ["day-8"]
    assert outcome(ann, ann.window.undelete_button) == "Brought back 7 games."
    assert ann.window.heading.text() == "Your record has 8 games"
    outcome(ann, ann.window.clear_button, answer="Clear the Record")
    assert "7 removed games" in outcome(ann, ann.window.empty_button, answer="Destroy")
    assert (stored_ids(record.store), removed_games(record.store)) == (["day-8"], [])


def test_restoring_a_backup_asks_before_it_brings_deleted_games_back(keeper, record):
    record.store.save(season())
    record.store.database.back_up()
    record.store.delete("day-3")
    ann = keeper()
    table = ann.window.backups.table
    assert column(table, "Games") == ["6", "7"]
    ann.click_item(table, 1)
    assert "1 game that you have deleted since" in outcome(
        ann, ann.window.restore_button, None, "Leave Deleted"
    )
    assert len(stored_ids(record.store)) == 6
    outcome(ann, ann.window.restore_button, answer="Bring Back")
    assert (ann.question, len(stored_ids(record.store))) == ("Imported 1 game.", 7)


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda text: text.replace("33445", "33447"), ["day-7", "turn 25"]),
        (lambda text: text[:-40], ["in.json"]),
        (lambda text: "<html>", ["in.json"]),
    ],
)
def test_a_bad_file_is_named_and_stores_nothing(keeper, record, tmp_path, spoil, named):
    path = game_file(tmp_path / "in.json", *season())
    path.write_text(spoil(path.read_text("utf-8")), "utf-8")
    ann = keeper()
    told = outcome(ann, ann.window.import_button, path)
    assert all(words in told for words in ["Nothing was imported.", *named])
    assert stored_ids(record.store) == []


@pytest.mark.parametrize(("closings", "stored"), [(0, 7), (1, 0), (2, 0)])
def test_an_import_shows_progress_and_can_be_cancelled(
    keeper, record, tmp_path, monkeypatch, closings, stored
):
    go_on, real = Event(), importing.import_games

    def halting(store, path, progress, **options):
        progress(0.4)
        go_on.wait(PATIENCE / 1000)
        return real(store, path, progress, **options)

    monkeypatch.setattr(importing, "import_games", halting)
    monkeypatch.setattr(jobs, "_SECONDS_BETWEEN_REPORTS", 0)
    ann = keeper()
    ann.click(ann.window.import_button)
    ann.give_file(game_file(tmp_path / "in.json", *season()))
    ann.wait_for(lambda: ann.dialog.findChild(QProgressBar).value() == 40)
    for _ in range(closings):
        ann.dialog.close()
        ann.wait(10)
    go_on.set()
    ann.rest()
    assert (len(stored_ids(record.store)), bool(ann.dialog)) == (stored, bool(stored))
