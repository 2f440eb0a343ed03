from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from fiveofakind import RULE_SETS
from fiveofakind_ui.review.replay import ReplayWindow
from tests.ui.statistics.games import RICH, played, season
from tests.ui.statistics.visitor import column, rows


def test_every_figure(panel):
    tiles = panel(season()).page.tiles
    assert [tile.accessibleName() for tile in tiles.values()] == [
        "Games played: 7, 6 full cards",
        "Highest score: 162, 01/03/2026",
        "Average score: 82.3, perfect play: 254.5",
        "Five-kind rolls: 2, 0.17 per full card",
        "Upper bonuses: 1, on 17% of full cards\nperfect play: 68%",
        "Wins: 3, 1 lost, 1 drawn",
        "Win streak: 1, best streak: 2",
    ]


def test_definitions_are_at_hand_for_mouse_and_keyboard(panel):
    reader = panel(season())
    page = reader.page
    reader.point_at(page.tiles["wins"])
    assert "Abandoning a game is not a loss" in page.definition.text()
    reader.window.filters.assisted.setFocus()
    reader.press("Tab")
    assert "starts with its first roll" in page.definition.text()


def test_without_a_full_card_there_is_no_figure_rather_than_zero(panel):
    reader = panel([played(1, {"Ann": {}}, rules="1990", rounds=3)])
    assert [reader.figure(n) for n in ("played", "highest", "average", "bonuses")] == list("1–––")
    assert reader.page.scores.notice.isVisible()
    for title in ("Scores", "Opponents", "Coach", "History", "Dice"):
        reader.tab(title)
        assert reader.page.isVisible()


def test_best_scores_are_dated_marked_and_open_their_game(panel):
    reader = panel(season())
    best = reader.page.best
    assert rows(best)[:3] == [
        ["1", "162", "01/03/2026", ""],
        ["2", "75", "05/03/2026", "yes"],
        ["3", "68", "02/03/2026", ""],
    ]
    reader.click_item(best, 1)
    reader.press("Return")
    assert "05/03/2026" in reader.opened(ReplayWindow).windowTitle()


def test_the_record_against_each_opponent_and_difficulty(panel):
    reader = panel(season(), tab="Opponents")
    assert rows(reader.page.table) == [
        ["Ben", "", "1", "0", "0", "1", "0%"],
        ["Earl", "Easy", "1", "1", "0", "0", "100%"],
        ["Earl", "Hard", "2", "1", "1", "0", "50%"],
        ["Hank", "Normal", "1", "1", "0", "0", "100%"],
    ]
    margins = [row[1] for row in reader.numbers(reader.page.margins)]
    assert margins == ["+100", "+6", "−100", "0", "+3"]


@pytest.mark.parametrize(
    ("name", "choice", "games", "streak"),
    [
        ("person", "Ben", "1", "0"),
        ("opponent", "Earl", "3", "1"),
        ("opponent", "Ben", "1", "1"),
        ("opponent", "Nobody (solo games)", "1", "1"),
    ],
)
def test_filters(panel, name, choice, games, streak):
    reader = panel(season())
    reader.choose(getattr(reader.window.filters, name), choice)
    assert (reader.figure("played"), reader.figure("streak")) == (games, streak)


def test_periods_and_assisted_games(panel):
    now = datetime.now(UTC)
    games = [played(age, {"Ann": {}}, started=now - timedelta(age)) for age in (3, 20, 200, 900)]
    games[0] = games[0].with_seat(0, games[0].seats[0]._replace(assisted=True))
    reader = panel(games)
    filters = reader.window.filters
    for period, count in {"Last 7 days": "1", "Last 30 days": "2", "Last 365 days": "3"}.items():
        reader.choose(filters.period, period)
        assert reader.figure("played") == count
    reader.tick(filters.assisted)
    assert reader.figure("played") == "2"
    reader.choose(filters.period, "Today")
    assert reader.notice == "No games match"
    reader.click(reader.lazy_tab.placard.action)
    reader.rest()
    assert reader.figure("played") == "4"


def test_each_rule_set_has_its_own_figures(panel):
    reader = panel([played(1, {"Ann": RICH}), played(2, {"Ann": {}}, rules="1990")])
    box = reader.window.filters.rules
    assert (box.currentData(), reader.figure("highest")) == ("1990", "52")
    reader.choose(box, box.itemText(box.findData("standard")))
    assert reader.figure("highest") == "162"


def test_other_rules_point_to_those_last_played(panel):
    reader = panel(season(), person="ann", rules=RULE_SETS["yatzy"])
    assert reader.notice == "No games under these rules"
    reader.click(reader.lazy_tab.placard.action)
    reader.rest()
    assert reader.figure("played") == "7"


def test_an_empty_record_says_what_to_do_and_fills_as_games_end(panel, record):
    reader = panel()
    window = reader.window
    for index in reversed(range(1, window.tabs.count())):
        reader.tab(window.tabs.tabText(index))
        assert reader.notice == "No games yet"
    assert "Play one, or import" in reader.lazy_tab.placard.text.text()
    record.store.save([played(1, {"Ann": {}})])
    record.changed.emit()
    reader.rest()
    assert reader.figure("played") == "1"


def test_games_between_computers_show_only_in_the_history_and_the_dice(panel):
    reader = panel([played(1, {"earl:hard": {}, "hank:easy": RICH})])
    assert reader.notice == "No games yet"
    reader.tab("History")
    assert column(reader.page.table, "Player") == ["Earl"]
    reader.tab("Dice")
    assert reader.page.computers.caption.text() == "Dice thrown: 130"


def test_markup_in_a_name_stays_text(panel):
    name = "<b>A&B</b>"
    reader = panel([played(1, {name: {}, "<i>Ben</i>": {}})], person=name, tab="History")
    assert column(reader.page.table, "Player") == [name]
    assert "&lt;i&gt;Ben" in reader.page.table.model().index(0, 4).data(3)  # The tooltip.
    reader.tab("Overview")
    reader.window.present(name, RULE_SETS["yatzy"])
    reader.rest()
    naming = [label for label in reader.window.findChildren(QLabel) if name in label.text()]
    assert len(naming) == 1
    assert {label.textFormat().name for label in naming} == {"PlainText"}


def test_tab_reaches_every_control_of_every_page(panel):
    reader = panel(season(), tab=None)
    window = reader.window
    for index in range(window.tabs.count()):
        assert window.tabs.currentIndex() == index
        reached = []
        while QApplication.focusWidget() not in reached:
            reached.append(QApplication.focusWidget())
            reader.press("Tab")
        controls = {window.filters.person, *window.findChildren(QPushButton)}
        assert controls - {*reached} == {each for each in controls if not each.isVisible()}
        assert reader.lazy_tab.isAncestorOf(reached[1])
        reader.press("Tab Ctrl+Tab")
        reader.rest()
    window.filters.person.setFocus()
    reader.press("Ctrl+Shift+Backtab")
    assert window.tabs.currentIndex() == window.tabs.count() - 1
    assert window.tabs.tabBar().hasFocus()
    reader.press("Return")
    assert window.isVisible()
    reader.press("Esc")
    assert not window.isVisible()


def test_the_game_goes_on_after_a_look_at_the_statistics(launch):
    player = launch("--human Ann")
    player.press("R 1")
    before = player.game
    player.press("Ctrl+T")
    window = player.window.statistics
    player.wait_for(lambda: window.dashboard)
    assert window.tabs.currentWidget().page.tiles["played"].value.text() == "1"
    window.close()
    assert player.game == before
    player.press("R")
    assert player.game.rolls_left == 1
