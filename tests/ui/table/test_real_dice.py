"""The score pad: writing points, typing faces, entering every roll, and correcting."""

import pytest
from PySide6.QtTest import QTest

from fiveofakind import RULE_SETS, Hold, Roll, Row
from fiveofakind.coach.review import review
from fiveofakind.game.moves import PaperScore, Turn
from fiveofakind.storage.store import Store
from fiveofakind_ui.table.coach.notes import Objection
from fiveofakind_ui.widgets.card.model import SumLine
from tests.helpers import SHORT, dice, new_game, play_randomly, score
from tests.ui.player import LEFT


def paper(row, points, extra=False):
    return Turn.on_paper(PaperScore(Row(row), points, extra))


def offered(player):
    return [(each.points, each.extra) for each in player.table.pad.chooser.values]


def choose(player, points, extra=False):
    values = player.table.pad.chooser.values
    player.click(next(values[s] for s in values if (s.points, s.extra) == (points, extra)))


def shown(player):
    return "".join(str(die.face) for die in player.table.view.tray.dice)


def with_dice(player):
    if player.table.pad.all_on_paper:
        player.click(player.table.paper_bar.show_dice)
    return player


@pytest.fixture
def every_roll(launch):
    def start(**settings):
        player = launch(game=new_game("Ann*", rules=SHORT), **settings)
        player.click(player.table.paper_bar.show_dice)
        player.click(player.table.pad.every_roll)
        return player

    return start


def test_only_a_game_with_real_dice_has_the_pad_and_always_on_felt(launch):
    assert not launch("--human Ann").table.pad
    player = launch(game=new_game("Ann*", rules="1990"), table="1990")
    assert player.table.pad


def test_a_turn_is_two_clicks(launch, tmp_path):
    player = launch(game=new_game("Ann*", "Ben*"))
    player.click_row("fours")
    assert offered(player) == [(points, False) for points in (0, 4, 8, 12, 16, 20)]
    choose(player, 16)
    player.click_row("full-house")
    choose(player, 0)
    assert player.game.turns == (paper("fours", 16), paper("full-house", 0))
    assert (player.cell(SumLine.TOTAL), player.log[0]) == ("16", "Ann took 16 in Fours.")
    assert Store(tmp_path).in_progress() == player.game


def test_points_by_keyboard_and_a_number_that_no_dice_give(launch):
    player = launch(game=new_game("Ann*"))
    player.press("Up 2 3 Return")
    player.press("Down 7 Return")
    assert player.table.pad.chooser.problem.text() == "No dice score 7 here."
    player.press("4 Return")
    player.press("Return Esc")
    assert player.game.turns == (paper("chance", 23), paper("twos", 4))
    assert player.table.pad.chooser is None
    assert player.table.view.card.view.hasFocus()
    player.click(player.table.paper_bar.show_dice)
    player.press("Down Esc 4")
    assert shown(player) == "40000"


def test_after_a_refused_number_the_next_begins_afresh(launch):
    player = launch(game=new_game("Ann*"))
    player.press("Down 9 Return 1 0 Return")
    assert player.game.turns == (paper("twos", 10),)


def test_a_hint_asks_for_the_dice_to_be_entered(launch):
    player = launch(game=new_game("Ann*"))
    player.press("H")
    assert player.status == "Enter your five dice first."


def test_a_wrong_digit_never_leaves_the_next_to_stand_alone(launch):
    player = launch(game=new_game("Ann*"))
    player.press("Down 1 2 Return")
    assert player.table.pad.chooser.problem.text() == "No dice score 12 here."
    player.press("Backspace 0 Return")
    assert player.game.turns == (paper("twos", 10),)
    player.press("Down 7 3 Return")
    assert len(player.game.turns) == 1


def test_the_extra_bonus_is_offered_with_what_five_alike_pay(launch):
    player = launch(game=score(new_game("Ann*"), "=50 five-of-a-kind"))
    player.click_row("sixes")
    assert [points for points, extra in offered(player) if extra] == [0, 30]
    choose(player, 30, extra=True)
    player.press("Up Return 2 0 + Return")
    assert player.game.turns[1:] == (paper("sixes", 30, True), paper("chance", 20, True))
    assert player.cell(SumLine.TOTAL) == "300"


def test_five_faces_give_previews_and_are_kept_as_a_paper_turn(launch):
    player = with_dice(launch(game=new_game("Ann*")))
    player.press("3 3 6 2 5 Backspace Backspace")
    assert (shown(player), player.cell("threes")) == ("33600", "")
    player.click(player.table.view.tray.dice[2])
    for face in (3, 2, 2):
        player.click(player.table.pad.buttons.faces[face - 1])
    assert (shown(player), player.cell("full-house")) == ("33322", "25")
    player.click_row("full-house")
    player.click(player.table.view.record)
    player.press("6 6 1 2 4 Down Return")
    assert player.game.turns == (paper("full-house", 25), paper("ones", 1))


def test_typed_faces_follow_the_joker_rule_and_earn_the_extra_bonus(launch):
    player = with_dice(launch(game=score(new_game("Ann*"), "=50 five-of-a-kind")))
    player.press("4 4 4 4 4")
    assert player.cell("chance") == "barred"
    player.press("Down Return")
    assert player.game.turns[-1] == paper("fours", 20, extra=True)


def test_a_zero_from_faces_is_confirmed_but_not_called_final(launch):
    player = with_dice(launch(game=new_game("Ann*")))
    player.press("2 3 4 5 6 Down Return")
    assert player.question == "Write a zero in Ones?"
    player.press("Y")
    assert player.game.turns == (paper("ones", 0),)


def test_a_double_click_on_a_value_writes_one_cell(launch, qapp):
    player = launch(game=new_game("Ann*", "Ben*"))
    player.click_row("ones")
    qapp.setDoubleClickInterval(400)
    place = player.place_of(next(iter(player.table.pad.chooser.values.values())))
    QTest.mouseDClick(player.window.windowHandle(), LEFT, pos=place)
    assert (len(player.game.turns), player.table.pad.chooser) == (1, None)


def test_every_roll_digits_are_faces_then_holds_then_faces(every_roll):
    player = every_roll()
    player.press("3 1 3 5 6 1 3 6")
    assert (player.game.held, player.status[:22]) == ({0, 2}, "Now 1 to 5 hold a die.")
    player.press("R")
    assert (shown(player), player.cell("threes")) == ("30300", "")
    player.press("2 Esc")
    assert (shown(player), player.cell("threes")) == ("31356", "6")
    player.press("R 2 3 2 Down Down Return")
    turn = Turn((dice("31356"), dice("32332")), (dice("33"),), Row.TWOS)
    assert (player.game.turns, player.game.revision) == ((turn,), 0)


def test_backspace_puts_right_a_roll_that_was_complete(every_roll, launch):
    player = every_roll()
    player.press("3 3 1 5 6 2 R 4 4 4 1 Backspace")
    assert (shown(player), player.game.rolls_left) == ("43440", 2)
    player.press("4")
    assert player.game.turn == Turn((dice("33156"), dice("43444")), (dice("3"),))
    assert player.log == ["Ann is correcting a roll.", player.log[-1]]
    player = with_dice(launch())
    assert player.table.pad.every_roll.isChecked()
    player.press("Backspace " * 6)
    assert (shown(player), player.game.turn) == ("33150", Turn())


def test_the_tutor_speaks_before_real_dice_are_thrown(every_roll):
    player = every_roll(tutor=True)
    player.wait_for(lambda: player.table.controllers.coach.ready)
    player.press("2 3 4 5 6 R")
    player.wait_for(lambda: isinstance(player.table.controllers.coach.note, Objection))
    player.press("H")
    player.wait_for(lambda: player.play.input.advice)
    assert (player.play.input.advice.row, shown(player)) == (Row.LARGE_STRAIGHT, "23456")


def test_a_game_of_entered_rolls_is_reviewed_and_one_of_last_rolls_is_not_judged(launch):
    player = with_dice(launch(game=new_game("Ann*", "Ben*", rules=SHORT)))
    player.click(player.table.pad.every_roll)
    for _ in SHORT.rows:
        for keys in ("1 2 3 4 6 1 2 3 4 R 5", "1 1 2 2 4"):
            player.press(f"{keys} Down Return Y")
    ann, ben = review(player.game)
    assert (len(ann.decisions), ann.paper) == (2 * len(SHORT.rows), False)
    assert (len(ben.decisions), ben.paper, ben.lost) == (0, True, 0)


def test_the_coach_takes_five_faces_on_paper_for_the_last_roll(launch):
    player = with_dice(launch(game=new_game("Ann*", rules=SHORT)))
    player.press("6 6 6 6 1 H")
    player.wait_for(lambda: player.play.input.advice)
    assert player.play.input.advice.row == Row.SIXES
    assert player.status == "To hear which dice to keep, tick “Enter every roll”."
    player.press("Backspace")
    assert player.play.input.advice is None


def test_on_paper_the_tutor_judges_only_the_row(launch):
    player = with_dice(launch(game=new_game("Ann*", rules=SHORT), tutor=True))
    coach = player.table.controllers.coach
    player.wait_for(lambda: coach.ready)
    player.press("2 3 4 5 6 Up Return")
    player.wait_for(lambda: isinstance(coach.note, Objection))
    player.press("Esc")
    assert shown(player) == "23456"
    player.press("1 1 1 2 6 Down Return")
    player.wait_for(lambda: player.game.turns)
    assert player.game.turns == (paper("ones", 3),)


def test_own_dice_against_a_computer_and_beside_the_programs(launch):
    player = launch(game=new_game("Ann*", "earl:hard", "Ben", rules=SHORT))
    player.press("Return 3 Return")
    player.wait_for_turn()
    player.press("R 1")
    assert player.game.turns[0] == paper("ones", 3)
    assert (player.game.to_move, player.game.held) == (2, {0})


@pytest.mark.parametrize("rules", ["yatzy-in-order", "1990", "modern-yacht"])
def test_a_whole_game_by_keyboard(launch, rules):
    player = launch(game=new_game("Ann*", rules=rules))
    player.press("Return Right Return " * len(RULE_SETS[rules].rows))
    assert player.table.result.headline.text().startswith("Ann finishes with")


def test_rows_in_order_say_which_is_next(launch):
    player = launch(game=new_game("Ann*", rules="yatzy-in-order"))
    player.click_row("chance")
    assert player.table.pad.chooser is None
    assert "Ones" in player.status


def test_a_cell_is_corrected_or_moved_and_keeps_dice_that_fit(launch):
    game = score(new_game("Ann*", "Ben"), "33322 threes", "12345 chance", "=8 fours")
    player = launch(game=game.play(Roll(dice("11234"))).play(Hold({0})))
    player.click_row("chance", seat=1)
    assert player.table.pad.chooser is None
    player.press("F2 1 2 Return")
    assert player.log[-2] == "Corrected for Ann: 12 in Fours, not 8 in Fours."
    player.click_row("threes", seat=0)
    player.press("Tab F Return Return")
    assert player.game.cards[0].rows == {"fives": 15, "fours": 12}
    assert (player.game.dice, player.game.held, player.game.revision) == (dice("11234"), {0}, 2)


def test_an_illegal_correction_says_why_and_changes_nothing(launch):
    game = score(new_game("Ann*"), "=50 five-of-a-kind").play(PaperScore(Row.FOURS, 20, True))
    player = launch(game=game)
    player.click_row("five-of-a-kind")
    choose(player, 0)
    assert player.table.pad.chooser.problem.text().startswith("Fours claims the extra bonus")
    assert player.game == game


def test_correcting_a_finished_game_changes_its_result(launch, tmp_path):
    rows = RULE_SETS["standard"].rows
    turns = [f"=0 {row}" for row in rows[:-1] for _ in range(2)]
    player = launch(game=score(new_game("Ann*", "Ben*"), *turns, "=20 chance"))
    player.press("Return 1 9 Return")
    assert player.table.result.headline.text() == "Ann wins with 20 points!"
    player.click_row("twos", seat=1)
    choose(player, 2)
    assert player.table.result.headline.text() == "Ben wins with 21 points!"
    assert Store(tmp_path).game(player.game.setup.id).winners == (1,)


def test_a_screen_reader_hears_the_faces_and_finds_a_name_on_everything(launch):
    player = with_dice(launch(game=new_game("Ann*")))
    heard = []
    player.table.controllers.commentary.announced.connect(heard.append)
    player.press("3 6 Backspace Esc Up Return")
    assert [" ".join(each.split()) for each in heard[:3]] == ["3", "3 6", "3"]
    assert player.window.focusWidget().accessibleName() == "Chance for Ann"
    pad = player.table.pad
    names = [b.accessibleName() for b in (pad.every_roll, *pad.buttons.faces, pad.buttons.erase)]
    assert names[:2] == ["Enter every roll", "Enter a 1"]
    assert len(set(names)) == len(names)


def test_a_computer_waits_while_a_cell_is_corrected(launch):
    player = launch(
        game=play_randomly(new_game("Ann*", "hank:easy", rules=SHORT), turns=1), animation="slow"
    )
    player.press("F2")
    game = player.game
    player.press("S")
    player.wait(30)
    assert player.game == game
    player.press("Esc S")
    player.wait_for_turn()
