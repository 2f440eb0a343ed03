import pytest

from fiveofakind.game.moves import Keep
from fiveofakind.game.setup import DecidedBy, Match
from fiveofakind.opponents.motives import Motive, Sacrifice
from fiveofakind.storage.store import Store
from fiveofakind_ui.text.remarks import Remark
from fiveofakind_ui.text.results.sacrifices import tell_sacrifice
from tests.helpers import SHORT, new_game, play_randomly, score
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import ALIKE, LONG, nearly_over
from tests.ui.table.test_result import report_of

FAMILY = ("Ann", "Ben", "Christina", "earl:hard", "Grandpa", "Eve")


@pytest.mark.parametrize(
    ("table", "seats", "in_match"),
    [
        ("felt", ("earl:hard", "Christopher"), False),
        ("felt", ("earl:hard", "Christopher"), True),
        ("felt", FAMILY, False),
        ("felt", FAMILY, True),
        ("1990", ("earl:hard", "Christopher"), False),
    ],
    ids=["two", "match", "six", "match of six", "1990"],
)
def test_the_result_with_all_that_it_can_say(start, tmp_path, table, seats, in_match):
    Store(tmp_path).save(play_randomly(new_game(*seats, rules=SHORT), seed) for seed in (1, 2, 3))
    match = Match("m", 3, DecidedBy.WINS) if in_match else None
    player = start(game=nearly_over(*seats, rules=SHORT, match=match), table=table)
    player.press("R Down")
    player.play.write(player.play.input.picked)
    report = report_of(player)
    player.wait_for(lambda: not in_match or player.table.result.sheet)
    crowded = [report.area] if len(seats) > 2 else []
    assert not misfits(player.window, names=seats, scrolling=crowded)


@pytest.mark.parametrize(
    ("table", "seats"),
    [("felt", (LONG, "earl:hard", *ALIKE[:3], "Ann*")), ("1990", (LONG, "earl:hard"))],
    ids=["felt", "1990"],
)
def test_the_longest_remark(start, table, seats):
    player = start(game=new_game(*seats, take_backs=True), table=table)
    behind, moves = Sacrifice(Motive.BEHIND, 0.25, 0.001), (Keep(()), None)
    longest = max((tell_sacrifice(behind, move) for move in moves), key=len)
    player.table.controllers.commentary.speech.say(Remark(player.game.seats[1], longest))
    assert not misfits(player.window, names=seats)


def test_the_score_to_beat(start, tmp_path):
    Store(tmp_path).save([play_randomly(new_game(LONG))])
    player = start(game=score(new_game(f"{LONG}*", take_backs=True), "66666 sixes"))
    player.wait_for(player.table.to_beat.text)
    assert not misfits(player.window, names=[LONG])
