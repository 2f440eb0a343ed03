import json
import shutil

import pytest
from PySide6.QtCore import QPoint

from fiveofakind.game.rules import RULE_SETS
from fiveofakind.game.seats import Computer, Difficulty, Seat, computer_seat
from fiveofakind.storage.store import Store
from fiveofakind_ui.home.tiles import WayToPlay
from fiveofakind_ui.widgets.controls import select
from fiveofakind_ui.widgets.portraits import picture
from tests.helpers import new_game, play_randomly
from tests.storage.support import SAMPLES, playing
from tests.ui.home.choosing import add_person, pick, set_a_table, table_of


def seats(player):
    return [(seat.name, seat.computer) for seat in player.game.seats]


def test_enter_starts(launch):
    ann = launch()
    ann.press("Return")
    assert seats(ann) == [("Player 1", None)]
    assert ann.table.view.roll.hasFocus()
    ann.repeat("Return")
    assert not ann.game.begun


def test_a_newcomer_sees_nothing_more_than_they_need(launch):
    home = launch().window.home
    extras = [home.unfinished, home.banner.back, *(c.stars for c in home.tiles.levels.values())]
    assert not any(widget.isVisible() for widget in extras)
    assert not home.banner.rules.isVisible()


@pytest.mark.parametrize("who", ["hank", "bubba", "earl"])
def test_one_click_starts_against_a_computer(launch, who):
    ann = launch()
    page = ann.window.home
    select(page.tiles.levels[who].box, "hard")
    ann.click(page.opponents[who])
    assert seats(ann) == [("Player 1", None), (who.title(), who)]
    assert ann.game.seats[1].difficulty is Difficulty.HARD


def test_a_name_is_typed_without_setting_off_the_game_s_keys(launch):
    ann = launch("--human Ann")
    ann.press("Ctrl+N")
    add_person(ann, ann.window.home.person_box, "rhs 15")
    ann.press("Return")
    assert seats(ann) == [("rhs 15", None)]
    assert not ann.game.begun


def test_a_table_of_six_is_remembered(launch):
    ann = launch(names=["Zoë", "", "Ben", "", "", "Cy"])
    page = set_a_table(ann)
    for place, who in zip(page.places, ["Zoë", "Earl", "Ben", "Earl", "Bubba", "Cy"], strict=True):
        pick(ann, place.who, who)
    page.rules_chooser.rules = RULE_SETS["yatzy"]
    ann.click(page.places[2].real_dice, page.places[2].real_dice.rect().topLeft() + QPoint(8, 12))
    page.take_backs.setFocus()
    ann.press("Space Return")
    setup = ann.game.setup
    assert [seat.name for seat in setup.seats] == ["Zoë", "Earl 1", "Ben", "Earl 2", "Bubba", "Cy"]
    assert [seat.name for seat in setup.seats if seat.real_dice] == ["Ben"]
    ann = launch()
    ann.press("Ctrl+N")
    set_a_table(ann)
    ann.press("Return")
    again = ann.game.setup
    assert again.id != setup.id
    assert (again.seats, again.rules.id, again.take_backs) == (setup.seats, "yatzy", True)


def test_other_rules_are_named_once_and_a_tile_takes_nothing_else_from_the_table(launch):
    ann = launch(rules="yatzy", real_dice=[True] * 6, games=3, take_backs=True)
    assert ann.window.home.banner.rules.text() == "Rules: Yatzy"
    ann.click(ann.window.home.two)
    setup = ann.game.setup
    assert (setup.rules.id, setup.match, setup.take_backs) == ("yatzy", None, False)
    assert setup.seats == (Seat("Player 1"), Seat("Player 2"))


def test_the_first_release_s_table_is_still_set(launch, tmp_path):
    shutil.copy(SAMPLES / "settings-1.json", tmp_path / "settings.json")
    ann = launch(zoom=100)
    home = ann.window.home
    assert (home.person, home.tiles.partner.seat.name) == ("Zoë", "Ben")
    levels = [choice.box.currentData() for choice in home.tiles.levels.values()]
    assert levels == json.loads((SAMPLES / "settings-1.json").read_bytes())["character_levels"]
    set_a_table(ann)
    ann.press("Return")
    assert [seat.name for seat in ann.game.seats] == ["Zoë", "Earl", "Ben", "Hank", "Bubba"]
    assert [s.difficulty for s in ann.game.seats if s.computer] == ["hard", "easy", "normal"]


def test_picking_someone_who_is_seated_changes_their_places(launch):
    ann = launch(**table_of("Ann", "earl", "Ben"))
    pick(ann, set_a_table(ann).places[0].who, "Ben")
    pick(ann, ann.window.home.table_setter.places[1].who, "Ann")
    ann.press("Return")
    assert [seat.name for seat in ann.game.seats] == ["Ben", "Ann", "Earl"]


def test_one_name_in_two_seats_is_caught(launch):
    ann = launch(**table_of("Ann", "ANN"))
    page = set_a_table(ann)
    ann.press("Return")
    assert ann.game is None
    assert "Two players are called ANN" in page.problem.text()
    assert page.places[1].who.hasFocus()


def test_an_empty_table_is_caught_and_escape_leads_back(launch):
    ann = launch()
    page = set_a_table(ann)
    pick(ann, page.places[0].who, "Nobody")
    ann.press("Return")
    assert ann.game is None
    assert "at least one" in page.problem.text()
    ann.press("Esc")
    assert ann.window.home.set_a_table.hasFocus()


def test_a_further_way_to_play_comes_before_setting_a_table(launch):
    ann = launch()
    home = ann.window.home
    home.add_way(way := WayToPlay(picture("earl"), "Today"))
    home.tiles.levels["earl"].box.setFocus()
    for expected in (home.todays_game, way, home.set_a_table):
        ann.press("Tab")
        assert expected.hasFocus()
    assert way.x() < home.set_a_table.x()


def test_both_pages_grow_and_shrink_with_the_window(launch):
    ann = launch(size=(2560, 1400))
    home = ann.window.home
    large = home.solo.font().pointSizeF()
    page = set_a_table(ann)
    assert page.places[0].who.font().pointSizeF() == large
    ann.window.resize(1040, 680)
    ann.wait_for(lambda: page.places[0].who.font().pointSizeF() < large / 1.5)


def test_enter_belongs_to_whatever_has_the_focus(launch):
    ann = launch()
    ann.press("Tab Tab Tab Tab Down Return")
    assert ann.game.seats[1] == computer_seat(Computer.HANK, Difficulty.HARD)
    ann.press("Ctrl+N")
    set_a_table(ann).rules_chooser.edit.setFocus()
    ann.press("Return")
    assert type(ann.dialog).__name__ == "RulesEditor"
    assert ann.window.home.isVisible()


def test_any_number_of_games_can_wait(launch, tmp_path):
    Store(tmp_path).save([playing(n, "Ann" * 30, f"Ben {n}") for n in range(9)])
    ann = launch()
    ann.press("Ctrl+N")
    row = ann.window.home.unfinished
    row.menu.aboutToShow.emit()
    assert len(row.menu.actions()) == 9 + 2
    assert row.more.isVisible()
    assert row.rect().contains(row.more.geometry())
    ann.click(row.buttons[0].abandon)
    ann.wait_for(lambda: "Ben 8" in ann.question)
    ann.press("Y")
    ann.wait_for(lambda: row.more.text() == "All 8")


def test_a_table_that_cannot_be_the_1990_one_says_so(launch):
    ann = launch(table="1990", **table_of("Ann", "Ben"))
    page = set_a_table(ann)
    assert not page.about_table.isVisible()
    pick(ann, page.places[2].who, "Hank")
    assert page.about_table.isVisible()


def test_after_an_import_the_home_screen_offers_its_person(launch, tmp_path):
    Store(tmp_path).save([play_randomly(new_game("Kim", "hank:easy"))])
    kim = launch()
    kim.wait_for(lambda: kim.window.home.person == "Kim")


def test_imported_people_get_portraits_that_nobody_has(launch, tmp_path):
    names = ["Ann", "Nan", "Ben", "Cleo", "Dirk", "Eve", "Finn", "Gus"]
    Store(tmp_path).save([play_randomly(new_game(name)) for name in names])
    people = (player := launch()).window.games.people
    player.wait_for(lambda: len(people.names) == len(names))
    looks = [people.look(name) for name in names]
    assert len({look.portrait for look in looks}) == len(names)
    people = launch().window.games.people
    assert [people.look(name) for name in names] == looks
