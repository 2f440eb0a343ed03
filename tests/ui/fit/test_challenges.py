from datetime import timedelta

import pytest

from fiveofakind.challenges.challenge import Challenge
from fiveofakind.challenges.stored import keep_score_to_beat
from fiveofakind.practice.days import today
from fiveofakind.storage.store import Store
from tests.challenges.played import begun, played
from tests.helpers import SHORT, new_game, play_randomly
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import LONG, TALLEST, nearly_over
from tests.ui.table.test_result import report_of


def test_the_home_screen_and_the_calendar(start, tmp_path):
    days = [today() - timedelta(n) for n in range(14)]
    given_up = [begun(day, LONG).abandon() for day in (days[0], days[13])]
    Store(tmp_path).save(given_up + [played(d, won=d.day % 3, person=LONG) for d in days[:12]])
    player = start(person=LONG)
    player.wait_for(player.window.home.practice.isVisible)
    player.wait_for(lambda: "12" in player.window.home.todays_game.text())
    found = misfits(player.window, names=[LONG])
    player.press("Ctrl+D")
    player.wait_for(player.dialog.summary.text)
    for keys, text in {
        "": f"[5K/{today()}/modern-yacht/1]",
        "Left": f"[5K/{days[1]}/standard/1234]",
        "Up Up Right": "[5K/x/plain+0000/1]",
        "PgUp": "x\nx",
    }.items():
        player.press(keys)
        player.dialog.entry.field.setPlainText(text)
        found += misfits(player.dialog, names=[LONG])
    assert not found, "\n".join(found)


@pytest.mark.parametrize("table", ["felt", "1990"])
def test_a_repeated_challenge_with_a_score_to_beat(start, tmp_path, table):
    store, code = Store(tmp_path), "grandma's 80th birthday"
    first, second = (new_game("Ann", rules=TALLEST, challenge=code) for _ in range(2))
    keep_score_to_beat(store, "Ann", Challenge(code, TALLEST, 1234))
    store.save([play_randomly(first)])
    found = []
    for game, keys in ((second, ""), (play_randomly(second, turns=14), "R Down Return Y")):
        player = start(game=game, table=table)
        player.wait_for(lambda player=player: "234" in player.table.standing_line.text())
        player.press(keys)
        found += misfits(player.window)
    assert not found, "\n".join(found)


def test_the_result_of_a_friend_s_challenge_against_earl(start, tmp_path):
    store, seats, code = Store(tmp_path), ("Christopher", "earl:hard"), "2026-01-31"
    store.save([play_randomly(new_game(*seats, rules=SHORT, challenge=code))])
    keep_score_to_beat(store, seats[0], Challenge(code, SHORT, 243))
    player = start(game=nearly_over(*seats, rules=SHORT, challenge=code))
    player.wait_for(lambda: "243" in player.table.standing_line.text())
    player.finish_by_keyboard()
    report_of(player)
    assert player.table.copy_result.isVisible()
    assert not misfits(player.window)
