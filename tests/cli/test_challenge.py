import json
from dataclasses import replace

import pytest

from fiveofakind.game.challenge import challenge_faces
from fiveofakind.game.dice import digits
from fiveofakind.opponents.players import choose
from fiveofakind.opponents.simulate import simulate
from fiveofakind.practice.days import today
from tests.helpers import SHORT, seat


def test_simulate_gives_every_seat_the_dice_of_the_challenge(cli, tmp_path):
    cli.text("simulate --computer hank --computer earl --games 2 --challenge ToDay --out g.json")
    written, code = json.loads((tmp_path / "g.json").read_bytes()), today().isoformat()
    assert written["format"] == 3
    for game in written["games"]:
        assert game["challenge"] == code
        first_rolls = [turn["rolls"][0] for turn in game["turns"]]
        assert first_rolls == [digits(challenge_faces(code, n // 2 + 1, 1)) for n in range(26)]
    assert len(cli.json("replay g.json")["games"]) == 2


@pytest.mark.parametrize(("code", "cause"), [("\t", "needs a code"), ("\udcff", "not readable")])
def test_a_code_that_is_no_text_is_refused(cli, code, cause):
    assert cause in cli.refusal(f"simulate --computer hank --games 1 --challenge {code}")


@pytest.mark.parametrize("who", ["earl:hard", "bubba:normal", "hank:easy"])
def test_computers_never_use_the_dice_that_they_have_seen(who):
    """Each choice is the one made with the dice still open, and the earlier rolls forgotten."""
    (game,) = simulate(SHORT, [seat("optimal:hard"), seat(who)], 1, seed=1, challenge="seen")
    unfixed = replace(game.setup, challenge=None)
    choices = 0
    for before, move in game.history():
        if before.to_move == 1 and before.dice and not hasattr(move, "dice"):
            forgotten = tuple(turn._replace(rolls=(), holds=()) for turn in before.turns)
            blind = choose(replace(before, setup=unfixed, turns=forgotten))
            assert blind == (move if hasattr(move, "row") else before.play(move).keep())
            choices += 1
    assert choices > len(SHORT.rows)
