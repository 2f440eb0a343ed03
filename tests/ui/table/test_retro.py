"""The 1990 table, line by line."""

import pytest
from PySide6.QtCore import Qt

from fiveofakind import Roll, Row
from fiveofakind.storage.store import Store
from fiveofakind_ui.services.settings import TableStyle
from fiveofakind_ui.table.felt.felt_page import FeltPage
from fiveofakind_ui.table.retro import art
from fiveofakind_ui.table.retro.retro_page import RetroPage
from fiveofakind_ui.table.retro.verdict import comment
from fiveofakind_ui.widgets.card.model import SumLine
from tests.helpers import dice, new_game, score


@pytest.fixture
def ann(launch):
    return launch("--human Ann --human Ben --rules 1990")


def marked(player):
    return [die.position for die in player.table.view.strip.dice if die.isChecked()]


def inks(player, row, seat):
    view = player.table.view.card_view(seat)
    cell = view.visualRect(player.table.view.cards.index(player.line(row), seat))
    image = view.viewport().grab(cell).toImage()
    return {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}


@pytest.mark.parametrize(("tile", "seats"), [("solo", 1), ("two", 2)])
def test_the_home_screen_has_settled_how_many_play(launch, tile, seats):
    ann = launch("--rules 1990")
    ann.click(getattr(ann.window.home, tile))
    assert not ann.dialog
    assert len(ann.game.seats) == seats
    assert ann.table.view.forms[1].view.isEnabled() == (seats == 2)
    assert ann.table.cursor().shape() is Qt.CursorShape.PointingHandCursor


def test_the_signs_change_sides(ann):
    strip = ann.table.view.strip
    assert strip.go.x() < strip.dice[0].x() < strip.dice[4].x() < strip.stop.x()
    ann.take_turn_by_keyboard()
    assert strip.stop.x() < strip.dice[0].x() < strip.dice[4].x() < strip.go.x()
    assert ann.table.view.forms[0].x() < ann.table.view.forms[1].x()
    assert not any(die.face for die in strip.dice)


def test_a_click_marks_a_die_to_be_rolled_again(ann, load_dice):
    strip = ann.table.view.strip
    load_dice("12345", "66666")
    ann.click(strip.go)
    assert marked(ann) == []
    ann.click(strip.go)
    assert ann.status.startswith("Mark a die")
    for position in (0, 1, 1):
        ann.click(strip.dice[position])
    ann.press("5")
    assert marked(ann) == [0, 4]
    ann.click(strip.go)
    assert (ann.game.dice, marked(ann)) == (dice("62346"), [])


def test_marks_survive_a_restart(ann, launch):
    ann.press("R 2")
    assert marked(launch()) == [1]


def test_one_click_on_either_form_scores_for_the_player_to_move(ann, load_dice):
    load_dice("12345", "12345")
    ann.press("R")
    assert art.BLUE.rgb() in inks(ann, "large-straight", 0)
    ann.click_row("large-straight", seat=1)
    assert [card.rows for card in ann.game.cards] == [{Row.LARGE_STRAIGHT: 30}, {}]
    assert ann.cell(SumLine.TOTAL) == "30"
    assert art.GREY.rgb() in inks(ann, "large-straight", 0)
    assert art.BLUE.rgb() not in inks(ann, "large-straight", 0)
    ann.press("R")
    ann.click_row("sixes", seat=0)
    assert "zero" in ann.question


def test_the_stop_sign_asks_before_it_quits(ann, launch):
    ann.press("R")
    before = ann.game
    ann.click(ann.table.view.strip.stop)
    ann.answer("No")
    assert ann.window.isVisible()
    ann.press("Ctrl+Q Y")
    assert not ann.window.isVisible()
    assert launch().game.dice == before.dice


def test_a_right_click_on_the_stop_sign_asks_before_it_restarts(ann, tmp_path):
    ann.press("R")
    before = ann.game
    ann.click(ann.table.view.strip.stop, button=Qt.MouseButton.RightButton)
    ann.wait_for(lambda: "restart" in ann.question)
    ann.press("Esc")
    assert ann.game == before
    ann.press("Ctrl+R")
    ann.wait_for(lambda: ann.question)
    ann.press("Y")
    assert (ann.game.seats, ann.game.begun) == (before.seats, False)
    assert Store(tmp_path).game(before.setup.id).abandoned


@pytest.mark.parametrize("again", [True, False])
def test_the_end_gives_the_average_and_asks_to_play_again(launch, load_dice, again):
    game = new_game(rules="1990")
    rolls = {"fours": "44441", "sixes": "66123"}
    game = score(game, *(f"{rolls.get(row, '12356')} {row}" for row in game.rules.rows[:-1]))
    ann = launch(game=game)
    load_dice("11245")
    ann.take_turn_by_keyboard()
    ann.wait_for(lambda: ann.question)
    assert ann.game.card.total == 52
    assert "Ann averaged 4.0 a row. RETIRE!" in ann.question
    ann.press("Return")
    assert ann.question == "Play again?"
    ann.press("Y" if again else "N")
    assert ann.question.startswith("One player or two?") == again
    assert ann.window.isVisible() == again


def test_one_point_more_is_spared_retirement():
    assert comment(4.1) != comment(4.0) == comment(0.4)


def test_it_plays_other_rules_and_computers(launch):
    ann = launch("--computer hank --human Ann --seed 4", table="1990")
    assert SumLine.UPPER_BONUS in ann.table.view.cards.lines
    ann.finish_by_keyboard()
    ann.wait_for(lambda: "Hank averaged" in ann.question)


def test_three_seats_get_the_usual_table(launch):
    assert type(launch("--human A --human B --human C --rules 1990").table) is FeltPage


def test_a_change_of_table_waits_for_the_next_turn(launch):
    ann = launch(game=new_game().play(Roll(dice("12345"))))
    ann.window.settings.change(table=TableStyle.RETRO)
    assert type(ann.table) is FeltPage
    ann.press("Up Return")
    assert type(ann.table) is RetroPage
    ann.press("R")
    assert ann.game.dice
