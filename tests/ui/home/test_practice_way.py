from fiveofakind.practice.days import Day, save_day, today
from fiveofakind.storage.store import Store
from tests.helpers import new_game, play_randomly
from tests.ui.practice.pupil import Pupil


def test_a_newcomer_is_not_offered_practice_until_they_have_played(launch):
    player = launch()
    player.wait_for(lambda: player.window.home.practice._reading)
    Pupil.rest(player)
    assert not player.window.home.practice.isVisible()
    home = launch(game=play_randomly(new_game("Player 1"))).window.home
    player._qtbot.waitUntil(home.practice.isVisible)
    assert home.practice.text() == "Practice"


def test_the_button_counts_down_to_the_days_end(launch, tmp_path):
    save_day(Store(tmp_path), "Player 1", Day(today(), (True,) * 7))
    player = launch(rules="1990")
    way = player.window.home.practice
    player.wait_for(way.isVisible)
    assert way.text() == "Practice · 1 due"
    player.click(way)
    Pupil(player).answer_rightly()
    player.wait_for(lambda: way.text() == "Practice · done")
