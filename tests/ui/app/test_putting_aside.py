"""Any number of games may be unfinished."""

import pytest

from fiveofakind.storage.store import Store
from tests.storage.support import playing, restore_sample


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def test_a_game_is_put_aside_and_continued_from_the_home_screen(launch, store):
    ann = launch("--human Cy", game=(first := playing(1, "Ann", "Ben")))
    ann.wait_for(lambda: ann.question)
    ann.press("Return")
    ann.press("R Ctrl+N")
    latest, earlier = ann.window.home.unfinished.buttons[:2]
    totals = [card.total for card in first.cards]
    assert latest.text() == "Cy 0 · Round 1 of 13"
    assert earlier.text() == "Ann {}, Ben {} · Round 2 of 13".format(*totals)
    ann.click(earlier)
    assert (ann.game, ann.table.isVisible()) == (first, True)
    assert launch().game == first
    assert len(store.unfinished()) == 2


def test_starting_over_a_game_can_abandon_it_or_change_nothing(launch, store):
    ann = launch("--human Cy", game=playing(1))
    ann.wait_for(lambda: ann.question)
    ann.press("Esc")
    assert ann.game == playing(1)
    ann = launch("--human Cy")
    ann.wait_for(lambda: ann.question)
    ann.answer("Abandon It")
    assert (ann.game.seat.name, store.game("g1").abandoned) == ("Cy", True)


@pytest.mark.parametrize(("answer", "abandoned"), [("Continue It", False), ("Abandon It", True)])
def test_a_losing_game_cannot_be_hidden_from_a_streak(launch, store, answer, abandoned):
    store.save([playing(1, "Ann", "earl:hard"), playing(2, "Ben", turns=0)])
    ann = launch("--human ANN --computer hank")
    ann.wait_for(lambda: "winning streak" in ann.question)
    ann.answer(answer)
    assert store.game("g1").abandoned == abandoned
    assert ann.game.seats[1].computer == ("hank" if abandoned else "earl")


def test_under_other_rules_it_can_wait(launch, store):
    store.save([playing(1, "Ann", "earl:hard"), playing(2, "Ben", turns=0)])
    ann = launch("--human Ann --computer hank --rules yatzy")
    assert (ann.dialog, ann.game.rules.id, store.game("g1").in_progress) == (None, "yatzy", True)


def test_a_waiting_game_is_abandoned_from_the_menu(launch, store):
    store.save([playing(1), playing(2, "Ben")])
    ann = launch()
    ann.press("Ctrl+N")
    menu = ann.window.home.unfinished.menu
    menu.aboutToShow.emit()
    menu.actions()[-1].menu().actions()[-1].trigger()
    ann.wait_for(lambda: ann.question)
    ann.press("Y")
    assert [game.id for game in store.unfinished()] == ["g2"]
    ann.wait_for(ann.window.home.unfinished.buttons[1].isHidden)


def test_the_history_continues_a_game(launch, store):
    store.save([playing(2), playing(1, "Ben")])
    ann = launch()
    statistics = ann.window.statistics
    statistics.present("Ann", None)
    ann.wait_for(lambda: statistics.dashboard)
    statistics.tabs.setCurrentIndex(
        [t.kind.__name__ for t in statistics.lazy_tabs].index("History")
    )
    tab = statistics.tabs.currentWidget()
    ann.wait_for(lambda: tab.page and tab.page.resume.isVisible())
    ann.click(tab.page.resume)
    assert (ann.game, statistics.isVisible()) == (playing(2), False)


def test_a_record_of_the_first_release_resumes_and_is_taken_over(launch, store):
    restore_sample(store, "record-1.sql")
    ann = launch()
    assert ann.game.setup.id == "open-game"
    ann.wait_for(lambda: "upgrading" in vars(ann.window) and ann.window.upgrading.isHidden())
    assert store.renew_summaries() == 0
