import pytest

from fiveofakind import Roll
from fiveofakind.game.moves import Keep
from fiveofakind.storage.errors import Damaged, NotMended, ReadOnly
from fiveofakind_ui.text.record import cause
from tests.helpers import dice, new_game, score
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import ALIKE, LONG, NUMBERED, TALLEST, nearly_over

each_table = pytest.mark.parametrize("table", ["felt", "1990"])


@pytest.mark.parametrize(
    ("table", "names"),
    [("felt", ALIKE), ("felt", NUMBERED), ("1990", (LONG, f"{LONG} II"))],
    ids=["alike", "numbered", "1990"],
)
def test_the_last_turn_and_the_result(start, load_dice, table, names):
    player = start(game=nearly_over(*names, take_backs=True), table=table)
    assert not misfits(player.window, names=names)
    load_dice("11236")
    player.press("R 1 2")
    player.play.input.show_advice(Keep((1, 2)))
    assert not misfits(player.window, names=names)
    player.press("Down Return")
    if player.game.in_progress:
        assert not misfits(player.dialog)
        player.press("Y")
    assert not misfits(player.window, names=names)
    if table == "1990":
        player.wait_for(lambda: player.dialog)
        for _ in ("the verdicts", "play again?", "one or two?"):
            assert not misfits(player.dialog)
            player.press("Return")


@each_table
def test_a_joker_while_the_game_cannot_be_saved(start, tmp_path, table):
    names = LONG, "Christopher"
    game = new_game(*names, rules=TALLEST, take_backs=True)
    game = score(game, *["66666 five-of-a-kind"] * 2, "66662 sixes", "11112 sixes")
    player = start(game=game.play(Roll(dice("66666"))), table=table)
    longest = NotMended(tmp_path, Damaged(tmp_path), ReadOnly(tmp_path))
    player.window.record.saving_changed.emit(cause(longest))
    assert not misfits(player.window, names=names)
    player.press("Up")
    assert player.window.not_saved.isVisible()
    assert not misfits(player.window, names=names)
    player.press("R" if table == "felt" else "1 R")
    assert not misfits(player.dialog)


@pytest.mark.parametrize(("table", "seats"), [("felt", 6), ("1990", 2)])
def test_the_first_round_with_a_computer(start, table, seats):
    seated = [LONG, "bubba:easy", *ALIKE[:3], "Ann"][:seats]
    player = start(game=new_game(*seated, take_backs=True), table=table)
    assert not misfits(player.window, names=seated)
    player.play.pause("test", True)
    player.play.make(Roll(dice("66666")))
    assert not misfits(player.window, names=seated)
    player.play.write("sixes")
    assert not misfits(player.window, names=seated)
