import pytest
from PySide6.QtTest import QTest

from fiveofakind.game.seats import Computer, Difficulty
from fiveofakind_ui.widgets.controls import select


def seats(player):
    return [(seat.name, seat.computer) for seat in player.game.seats]


def set_places(page, *players):
    for place, who in zip(page.places, players, strict=False):
        computer = who in tuple(Computer)
        select(place.who, who if computer else "person")
        if not computer:
            place.name.setText(who)


def test_enter_starts(launch):
    ann = launch()
    ann.press("Return")
    assert seats(ann) == [("Player 1", None)]
    assert ann.table.turn.roll.hasFocus()
    ann.repeat("Return")
    assert not ann.game.begun


@pytest.mark.parametrize("who", ["hank", "bubba", "earl"])
def test_one_click_starts_against_a_computer(launch, who):
    ann = launch()
    page = ann.window.home
    select(page.levels[who], "hard")
    ann.click(page.opponents[who])
    assert seats(ann) == [("Player 1", None), (who.title(), who)]
    assert ann.game.seats[1].difficulty is Difficulty.HARD


def test_a_name_is_typed_without_setting_off_the_game_s_keys(launch):
    ann = launch("--human Ann")
    ann.press("Ctrl+N")
    name = ann.window.home.places[0].name
    ann.click(name)
    name.clear()
    QTest.keyClicks(name, "rhs 15")
    ann.press("Return")
    assert seats(ann) == [("rhs 15", None)]
    assert not ann.game.begun


def test_a_table_of_six_is_remembered(launch):
    ann = launch()
    page = ann.window.home
    set_places(page, "Zoë", "earl", "Ben", "earl", "bubba", "Cy")
    select(page.rules_box, "yatzy")
    ann.press("Return")
    setup = ann.game.setup
    assert [seat.name for seat in setup.seats] == ["Zoë", "Earl 1", "Ben", "Earl 2", "Bubba", "Cy"]
    ann = launch()
    ann.press("Ctrl+N Return")
    assert ann.game.setup.id != setup.id
    assert (ann.game.seats, ann.game.rules.id) == (setup.seats, "yatzy")


@pytest.mark.parametrize(
    ("second", "problem"), [(" ", "needs a name"), ("ANN", "Two players are called ANN")]
)
def test_empty_and_duplicate_names_are_caught(launch, second, problem):
    ann = launch()
    page = ann.window.home
    set_places(page, "Ann", second)
    ann.press("Return")
    assert ann.game is None
    assert problem in page.problem.text()
    assert page.places[1].name.hasFocus()


def test_an_empty_table_is_caught(launch):
    ann = launch()
    select(ann.window.home.places[0].who, "nobody")
    ann.press("Return")
    assert ann.game is None
    assert "at least one" in ann.window.home.problem.text()
