from fiveofakind import Game
from fiveofakind.game.setup import DecidedBy, Match
from fiveofakind_ui.review.replay import ReplayWindow
from tests.helpers import new_game
from tests.ui.statistics.games import noon, played
from tests.ui.statistics.visitor import rows


def evening():
    match = Match("m", 2, DecidedBy.POINTS)
    setups = [new_game("Ann", "Ben", match=match, started=noon(day)).setup for day in (1, 2)]
    return [Game.of_totals(setups[0], [239, 185]), Game.of_totals(setups[1], [200, 210])]


def titles(reader):
    tabs = reader.window.tabs
    return [tabs.tabText(n) for n in range(tabs.count()) if tabs.isTabVisible(n)]


def test_the_statistics_open_on_the_family_and_show_only_what_paper_can(panel):
    reader = panel(evening(), tab=None)
    page = reader.page
    assert titles(reader) == ["Family", "Overview", "Scores", "Opponents", "History"]
    assert rows(page.standings)[0] == ["Ann", "2", "1", "219.5", "239"]
    assert rows(page.head_to_head) == [["Ann", "", "1–1–0"], ["Ben", "1–1–0", ""]]
    assert rows(page.feats)[0] == ["Highest score", "239", "Ann", "01/03/2026"]
    assert rows(page.matches) == [["02/03/2026", "Ann", "Points: Ann 439, Ben 395"]]
    assert reader.window.filters.rules.count() == 1


def test_one_person_has_no_family_tab(panel):
    assert titles(panel([played(1, {"Ann": {}})], tab=None))[0] == "Overview"


def test_a_result_is_mended_from_the_history(panel, record):
    reader = panel(evening(), tab="History")
    reader.click(reader.page.replay)
    reader.click(reader.opened(ReplayWindow).mend)
    reader.dialog.totals[0].setText("201")
    reader.click(reader.dialog.go_ahead)
    assert [card.total for card in record.store.summaries()[1].cards] == [201, 210]


def test_deleting_a_game_says_that_its_match_would_reopen(panel):
    reader = panel(evening(), tab="History")
    reader.click(reader.page.delete)
    assert "its match is no longer decided" in reader.question
