from fiveofakind import Row
from fiveofakind.game.moves import PaperScore
from tests.helpers import SHORT, new_game, score
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import ALIKE, LONG, TALLEST


def test_the_pad_and_its_chooser(start):
    game = new_game(*[f"{name}*" for name in ALIKE[::-1]], rules=TALLEST, take_backs=True)
    player = start(game=score(game, *["=50 five-of-a-kind"] * 6, *["=0 ones"] * 2))
    found = []
    for keys in ("", "Up", "Esc 1 2", "3 4 5", "Esc"):
        player.press(keys)
        found += misfits(player.window, names=ALIKE)
    player.click(player.table.turn.every_roll)
    for keys in ("", "1 2 3 4 5 6", "1 R"):
        player.press(keys)
        found += misfits(player.window, names=ALIKE)
    assert not found, "\n".join(found)


def test_a_refused_correction(start):
    game = score(new_game(f"{LONG}*"), "=50 five-of-a-kind")
    player = start(game=game.play(PaperScore(Row.THREE_OF_A_KIND, 20, extra=True)))
    for row, keys in {"five-of-a-kind": "0 Return", "chance": "4"}.items():
        player.click_row(row)
        player.press(keys)
        chooser = player.table.chooser
        assert not misfits(chooser)
        assert player.table.body.rect().contains(chooser.geometry())
        player.press("Esc")


def test_leaving(start):
    player = start(game=score(new_game(LONG, "Ann", "Ben", rules=SHORT), "12345 chance"))
    player.window.commands.leave.trigger()
    player.wait_for(lambda: player.dialog and player.dialog.hand_over.isEnabled())
    player.press("Home")
    assert not misfits(player.dialog)
