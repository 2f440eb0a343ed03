"""What the table does for the hand and the eye: double clicks, par, sorting and five alike."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from fiveofakind import Roll, Row
from fiveofakind.game.moves import Keep
from fiveofakind_ui.widgets.card.model import SumLine
from tests.helpers import dice, new_game, score
from tests.ui.fit.texts import texts_of
from tests.ui.player import LEFT

each_table = pytest.mark.parametrize("table", ["felt", "1990"])


def rolled(faces, game=None):
    return (game or new_game("Ann", "Ben")).play(Roll(dice(faces)))


def double_click(ann, row, *, on_name=False):
    view, line = ann.table.view.card_view(0), ann.line(row)
    cell = view.visualRect(ann.table.view.cards.index(line, 0)).center()
    part = view.verticalHeader() if on_name else view
    place = ann.place_of(part.viewport(), QPoint(20, cell.y()))
    QTest.mouseDClick(ann.window.windowHandle(), LEFT, pos=place)
    ann.settle()


def shown(player):
    return getattr(player.table.view, "tray", None) or player.table.view.strip


def faces(ann):
    return "".join(str(die.face) for die in shown(ann).dice)


@each_table
@pytest.mark.parametrize("on_name", [False, True])
def test_a_double_click_records_one_row_and_leaves_the_next_turn_alone(
    launch, qapp, table, on_name
):
    ann = launch(game=rolled("33322"), table=table)
    qapp.setDoubleClickInterval(400)
    double_click(ann, "full-house", on_name=on_name)
    assert [dict(each.rows) for each in ann.game.cards] == [{Row.FULL_HOUSE: 25}, {}]
    assert (ann.play.input.note, ann.play.input.picked, ann.game.dice) == ("", None, ())


def test_a_double_click_asks_about_a_zero_and_cannot_write_an_earlier_pick(launch, qapp):
    ann = launch(game=rolled("33322", score(new_game(), "11111 ones")))
    ann.click_row("chance")
    qapp.setDoubleClickInterval(400)
    double_click(ann, "ones")
    double_click(ann, SumLine.TOTAL)
    double_click(ann, "sixes")
    assert ann.question.startswith("Write a zero in Sixes?")
    assert list(ann.game.card.rows) == [Row.ONES]


def test_sorted_dice_are_held_as_they_are_shown(launch, load_dice):
    ann, told = launch("--human Ann", sort_dice=True), []
    ann.window.game_screen.controllers.commentary.announced.connect(told.append)
    load_dice("63152", "44444")
    ann.press("R 1")
    ann.click(ann.table.view.tray.dice[4])
    assert (faces(ann), ann.game.dice, ann.game.held_faces) == ("12356", dice("63152"), (1, 6))
    assert "1 2 3 5 6" in told[0].replace("\N{NO-BREAK SPACE}", " ")
    ann.press("R")
    assert (faces(ann), ann.game.dice) == ("14446", dice("64144"))
    assert [die.isChecked() for die in shown(ann).dice] == [True, False, False, False, True]
    ann.window.settings.change(sort_dice=False)
    assert faces(ann) == "64144"


@each_table
def test_advice_marks_sorted_dice_where_they_are_shown(launch, table):
    ann = launch(game=rolled("61612"), table=table, sort_dice=True)
    ann.play.input.show_advice(Keep((6, 6)))
    to_roll = table == "1990"
    assert [die.advised != to_roll for die in shown(ann).dice] == [False] * 3 + [True] * 2


def test_five_alike_point_to_their_row_and_are_not_rolled_away_unasked(launch):
    sam = launch("--human Sam --seed 1447")
    sam.press("R")
    assert sam.status == "Five of a kind! Pick “Five of a Kind” on the card for 50 points."
    assert sam.table.view.cards.cell(sam.line("five-of-a-kind"), 0).prize
    assert not sam.table.view.roll._leading
    sam.click(sam.table.view.roll)
    assert sam.question == "These are five of a kind. Roll them away?"
    sam.press("Return")
    assert sam.game.rolls_left == 2
    sam.press("R Y")
    assert sam.game.rolls_left == 1


@pytest.mark.parametrize(("before", "asked"), [("66666", True), ("12345", False)])
def test_further_five_alike_are_guarded_only_if_they_earn_the_extra_bonus(launch, before, asked):
    ann = launch(game=rolled("22222", score(new_game(), f"{before} five-of-a-kind")))
    ann.press("R")
    assert (bool(ann.question), ann.game.rolls_left == 2) == (asked, asked)


def test_no_box_is_left_on_the_next_players_card(launch):
    ann = launch(game=rolled("33322", new_game("Ann", "hank:easy")), animation="slow")
    view = ann.table.view.card.view

    def boxed():
        with_focus = view.grab().toImage()
        view.clearFocus()
        without = view.grab().toImage()
        view.setFocus()
        return with_focus != without

    ann.click_row("full-house")
    ann.click(ann.table.view.record)
    assert (view.hasFocus(), boxed()) == (True, False)
    ann.press("Ctrl+Down")
    assert boxed()
    ann.window.games.session.seat(new_game())
    assert not boxed()


def test_the_1990_table_shows_the_face_that_the_coach_would_keep(launch):
    pictures = []
    for face in (5, 6):
        ann = launch(game=rolled(f"{face}1234", new_game(id=str(face))), table="1990")
        assert ann.table.view.strip.dice[0].isChecked()
        ann.play.input.show_advice(Keep((face,)))
        pictures.append(ann.table.view.strip.dice[0].grab().toImage())
    assert pictures[0] != pictures[1]


def test_the_way_to_the_bonus_is_one_line(launch):
    ann = launch(game=score(new_game(), "44441 fours"))
    assert (ann.cell(SumLine.UPPER), ann.cell(SumLine.UPPER_BONUS)) == ("16", "47 to go")


def test_key_numbers_appear_once_a_key_has_been_used(launch):
    ann = launch("--human Ann")
    ann.click(ann.table.view.roll)
    assert not ann.table.view.tray.shows_keys
    ann.press("R")
    assert ann.table.view.tray.shows_keys


@each_table
def test_skip_shows_only_while_a_computer_keeps_the_player_waiting(launch, table):
    ann = launch(game=rolled("33322", new_game("Ann", "hank:easy")), table=table, animation="slow")
    assert not ann.table.skip.isVisible()
    ann.play.write(Row.FULL_HOUSE)
    assert ann.table.skip.isVisible()
    ann.press("S")
    ann.wait_for_turn()
    assert not ann.table.skip.isVisible()


def test_an_answer_does_nothing_once_another_game_is_on_the_table(launch):
    ann = launch(game=rolled("23456"))
    ann.press("Down Return")
    assert ann.question.startswith("Write a zero in Ones?")
    ann.window.games.session.seat(other := rolled("11111"))
    ann.press("Y")
    assert ann.game == other


def test_a_written_zero_on_the_1990_table_has_a_mark(launch):
    ann = launch(game=score(new_game(), "23456 ones"), table="1990")
    texts, _ = texts_of(ann.table.view.forms[0].view.viewport())
    assert [text.words for text in texts][:2] == ["--- 0", "0"]
