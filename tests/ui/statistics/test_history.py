from fiveofakind import Roll, Row, Score
from fiveofakind_ui.review.replay import ReplayWindow
from fiveofakind_ui.review.review_window import ReviewWindow
from tests.helpers import dice, new_game
from tests.ui.statistics.games import played, season
from tests.ui.statistics.visitor import column, rows


def test_the_history_lists_the_latest_game_first(panel):
    table = panel(season(), tab="History").page.table
    assert [row[:2] + row[3:] for row in rows(table)[:4]] == [
        ["07/03/2026 12:00", "Ann", "Win", "Hank (Normal) 62", "", "65"],
        ["06/03/2026 12:00", "Ann", "Abandoned", "Hank (Normal) 3", "", "(7)"],
        ["05/03/2026 12:00", "Ann", "Finished", "", "assisted", "75"],
        ["04/03/2026 12:00", "Ann", "Draw", "Ben 62", "", "62"],
    ]


def test_it_sorts_by_mouse_and_by_keyboard(panel):
    reader = panel(season(), tab="History")
    table = reader.page.table
    reader.click_heading(table, "Score")
    assert column(table, "Score") == ["162", "75", "68", "65", "62", "62", "(7)"]
    table.setFocus()
    reader.press("Space")
    assert column(table, "Score")[:2] == ["(7)", "62"]
    reader.press("Left Left Left Space")
    assert column(table, "Result") == [*["Win"] * 3, "Draw", "Loss", "Abandoned", "Finished"]


def test_it_widens_to_the_whole_record(panel):
    reader = panel(season(), person="Ben", tab="History")
    assert reader.page.panel.title.text() == "1 game"
    reader.tick(reader.page.scope)
    assert len(rows(reader.page.table)) == 7


def test_a_game_opens_to_its_final_cards_and_on_to_its_review(panel):
    reader = panel(season(), tab="History")
    reader.click(reader.page.replay)
    replay = reader.opened(ReplayWindow)
    cards = replay.position.view.cards
    assert [cards.index(cards.rowCount() - 1, seat).data() for seat in (0, 1)] == ["65", "62"]
    assert replay.position.view.heading.title.text() == "Final cards"
    assert replay.position.explanation.words.text().endswith("Ann won with 65.")
    replay.review.click()
    assert "07/03/2026" in reader.opened(ReviewWindow).windowTitle()


def test_a_game_is_stepped_through_roll_by_roll(panel):
    game = new_game().play(Roll(dice("33156")))
    game = game.play(game.hold_for(dice("33"))).play(Roll(dice("33322")))
    reader = panel([game.play(Score(Row.FULL_HOUSE)).abandon()], tab="History")
    reader.click(reader.page.replay)
    replay = reader.window = reader.opened(ReplayWindow)
    position = replay.position
    replay.resize(1350, 720)
    assert (
        position.explanation.words.text()
        == "Ann took 25 in Full House.\nThe game was abandoned here."
    )
    reader.press("Home")
    assert position.view.heading.title.text() == "Before the first roll"
    reader.press("Right")
    assert position.view.heading.title.text() == "Ann, roll 1 of 3"
    held = [die.face for die in position.view.tray.dice if die.isChecked()]
    assert (held, sorted(die.face for die in position.view.tray.dice)) == ([3, 3], [1, 3, 3, 5, 6])
    reader.click(replay.stepper.forward)
    assert position.view.heading.title.text() == "Ann, roll 2 of 3"
    assert "Full House" in position.explanation.words.text()


def test_the_game_in_progress_can_be_opened_but_not_reviewed_or_deleted(panel):
    reader = panel([played(1, {"Ann": {}}, rounds=2)], tab="History")
    page = reader.page
    assert [b.isEnabled() for b in (page.replay, page.review, page.delete)] == [True, False, False]
    page.table.setFocus()
    reader.press("Del")
    assert not reader.dialog


def test_a_game_deleted_from_outside_leaves_the_list(panel, record):
    reader = panel(season(), tab="History")
    record.store.delete("day-7")
    reader.click(reader.page.replay)
    reader.rest()
    assert len(rows(reader.page.table)) == 6
