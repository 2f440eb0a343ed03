"""What the table does for the hand and the eye: double clicks, par, sorting and five alike."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from fiveofakind import Roll, Row
from fiveofakind.game.moves import Keep
from fiveofakind_ui.widgets.card.model import SumLine
from tests.helpers import STANDARD, card, dice, new_game, score
from tests.ui.player import LEFT

each_table = pytest.mark.parametrize("table", ["felt", "1990"])


def rolled(faces, game=None):
    return (game or new_game("Ann", "Ben")).play(Roll(dice(faces)))


def double_click(ann, row, *, on_name=False):
    view, line = ann.table.card_view(0), ann.line(row)
    cell = view.visualRect(ann.table.cards.index(line, 0)).center()
    part = view.verticalHeader() if on_name else view
    place = ann.place_of(part.viewport(), QPoint(20, cell.y()))
    QTest.mouseDClick(ann.window.windowHandle(), LEFT, pos=place)
    ann.settle()


def shown(ann):
    return getattr(ann.table, "strip", None) or ann.table.turn.tray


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
    assert (ann.play.note, ann.play.picked, ann.game.dice) == ("", None, ())


def test_a_double_click_asks_about_a_zero_and_cannot_write_an_earlier_pick(launch, qapp):
    ann = launch(game=rolled("33322", score(new_game(), "11111 ones")))
    ann.click_row("chance")
    qapp.setDoubleClickInterval(400)
    double_click(ann, "ones")
    double_click(ann, SumLine.TOTAL)
    double_click(ann, "sixes")
    assert ann.question.startswith("Write a zero in Sixes?")
    assert list(ann.game.card.rows) == [Row.ONES]


@pytest.mark.parametrize(
    ("target", "rows", "lead"),
    [
        (63, {}, None),
        (63, {"fours": 12}, 0),
        (63, {"fours": 16, "ones": 2}, 3),
        (63, {"sixes": 12, "chance": 30}, -6),
        (42, {"sixes": 18}, 6),
        (50, {"ones": 2}, -1),
        (50, {"ones": 3}, 0),
        (63, {"sixes": 30, "fives": 25, "fours": 8}, None),
        (63, {"sixes": 0, "fives": 0, "fours": 0}, None),
    ],
)
def test_par_is_each_faces_share_of_the_target(target, rows, lead):
    assert card(replace(STANDARD, upper_target=target), **rows).upper_lead == lead


def test_the_subtotal_tells_its_lead_where_there_is_a_bonus(launch):
    ann = launch(game=score(new_game("Ann", "Ben"), "44441 fours", "66123 sixes"))
    cells = (ann.table.cards.index(ann.line(SumLine.UPPER), seat) for seat in (0, 1))
    assert [cell.data(Qt.ItemDataRole.AccessibleTextRole) for cell in cells] == [
        "Upper subtotal, Ann: 16, 4 ahead",
        "Upper subtotal, Ben: 12, 6 behind",
    ]
    assert card("1990", fours=16).upper_lead is None


def test_sorted_dice_are_held_as_they_are_shown(launch, load_dice):
    ann, told = launch("--human Ann", sort_dice=True), []
    ann.window.game_screen.controllers.commentary.announced.connect(told.append)
    load_dice("63152", "44444")
    ann.press("R 1")
    ann.click(ann.table.turn.tray.dice[4])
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
    ann.play.show_advice(Keep((6, 6)))
    to_roll = table == "1990"
    assert [die.advised != to_roll for die in shown(ann).dice] == [False] * 3 + [True] * 2


def test_five_alike_point_to_their_row_and_are_not_rolled_away_unasked(launch):
    sam = launch("--human Sam --seed 1447")
    sam.press("R")
    assert sam.status == "Five of a kind! Pick “Five of a Kind” on the card for 50 points."
    assert sam.table.cards.cell(sam.line("five-of-a-kind"), 0).prize
    assert not sam.table.turn.roll._leading
    sam.click(sam.table.turn.roll)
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
    view = ann.table.card.view

    def boxed():
        with_focus = view.grab().toImage()
        view.clearFocus()
        without = view.grab().toImage()
        view.setFocus()
        return with_focus != without

    ann.click_row("full-house")
    ann.click(ann.table.turn.record)
    assert (view.hasFocus(), boxed()) == (True, False)
    ann.press("Ctrl+Down")
    assert boxed()
    ann.play.reseat()
    assert not boxed()


def test_the_1990_table_shows_the_face_that_the_coach_would_keep(launch):
    pictures = []
    for face in (5, 6):
        ann = launch(game=rolled(f"{face}1234", new_game(id=str(face))), table="1990")
        assert ann.table.strip.dice[0].isChecked()
        ann.play.show_advice(Keep((face,)))
        pictures.append(ann.table.strip.dice[0].grab().toImage())
    assert pictures[0] != pictures[1]
