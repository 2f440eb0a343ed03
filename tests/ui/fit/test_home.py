import pytest

from fiveofakind.storage.store import Store
from fiveofakind_ui.people.person_dialog import PersonDialog
from tests.game.matches import match_of, played
from tests.helpers import new_game
from tests.storage.support import playing
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import ALIKE, LONG, TALLEST
from tests.ui.home.choosing import set_a_table, table_of


def test_a_newcomer_s_home_screen(start):
    assert not misfits(start().window)


def test_a_family_s_home_screen_table_and_people(start, tmp_path):
    won = played(LONG, new_game(LONG, "earl:hard"))
    Store(tmp_path).save([won, *match_of("Ann"), playing(-1, "Ann"), playing(1, *ALIKE)])
    player = start(rules="yatzy-in-order", games=9, person=LONG, **table_of(*ALIKE[:5], "earl"))
    player.press("Ctrl+N")
    home = player.window.home
    player.wait_for(home.tiles.levels["earl"].stars.isVisible)
    assert not misfits(player.window, names=ALIKE)
    set_a_table(player)
    assert not misfits(player.window, names=ALIKE)
    PersonDialog(player.window.games.people, "Ann", home).open()
    assert not misfits(player.dialog)


@pytest.mark.parametrize(("table", "names"), [("felt", ALIKE), ("1990", (LONG, "Christopher"))])
def test_a_long_match(start, tmp_path, table, names):
    winners = (names * 4)[:8]
    Store(tmp_path).save(match_of(*winners, players=names, games=9, rules=TALLEST, unfinished=True))
    player = start(table=table)
    player.wait_for(player.table.standing_line.text)
    assert not misfits(player.window, names=names)
    player.press("R Down Return")
    if player.game.in_progress:
        player.press("Y")
    assert not misfits(player.window, names=names)
    if table == "1990":
        player.wait_for(lambda: player.dialog)
        assert not misfits(player.dialog)
