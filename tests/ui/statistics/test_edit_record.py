from PySide6.QtTest import QTest

from tests.ui.statistics.games import season
from tests.ui.statistics.visitor import column


def rename(reader, name):
    """Rename the last of the people."""
    reader.click(reader.window.people_button)
    reader.rest()
    reader.press("Ctrl+End Return")
    QTest.keyClicks(reader.dialog.name, name)
    reader.press("Return")
    reader.rest()


def people(reader):
    box = reader.window.filters.person
    return [box.itemText(index) for index in range(box.count())]


def test_renaming_follows_the_person(panel, record):
    reader = panel(season(), person="Ben")
    rename(reader, " Zed ")
    assert (people(reader), reader.window.filters.person.currentText()) == (["Ann", "Zed"], "Zed")
    assert record.store.game("day-4").seats[1].name == "Zed"


def test_a_blank_name_is_not_taken(panel):
    reader = panel(season())
    rename(reader, "  ")
    assert reader.dialog.name.isVisible()
    reader.press("Esc")
    assert people(reader) == ["Ann", "Ben"]


def test_two_who_shared_a_game_are_refused_without_a_question(panel, record):
    reader = panel(season())
    before = list(record.store.lines())
    rename(reader, "ann")
    assert "already someone called ann" in reader.dialog.problem.text()
    reader.press("Esc")
    reader.click(reader.dialog.merge)
    assert "has shared a game with everyone else" in reader.question
    assert list(record.store.lines()) == before


def test_deleting_a_game_asks_first_and_changes_the_figures(panel):
    reader = panel(season(), tab="History")
    table = reader.page.table
    reader.click_item(table, 4)
    reader.press("Del")
    assert "03/03/2026 12:00, played by Ann and Earl?" in reader.question
    reader.press("Return")
    reader.rest()
    assert "Loss" in column(table, "Result")
    reader.click(reader.page.delete)
    reader.answer("Delete")
    reader.rest()
    assert "Loss" not in column(table, "Result")
    assert table.current.game.id == "day-2"
    reader.tab("Overview")
    assert reader.figure("played") == "6"
    reader.click(reader.window.undo_button)
    reader.rest()
    assert (reader.figure("played"), reader.window.undo_button.isVisible()) == ("7", False)
