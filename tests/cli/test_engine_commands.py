from statistics import fmean, stdev

import pytest

from fiveofakind import folders
from fiveofakind.formats.gamefile import line_of, write_lines
from tests.helpers import STANDARD, new_game, score
from tests.storage.support import finished, game_file

ALL_BUT_CHANCE = ",".join(f"{row}=0" for row in STANDARD.rows[:-1])
ADVISE = "advise --dice 11346 --rolls-left"


def test_solve_computes_afresh_and_caches(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "cache_folder", lambda: tmp_path)
    found = cli.json("solve --rules 1990")
    assert list(found) == ["rules", "expected", "seconds"]
    assert (found["rules"], found["expected"]) == ("1990", pytest.approx(210.9294, abs=1e-3))
    (table,) = tmp_path.iterdir()
    table.unlink()
    assert "210.929" in cli.text("solve --rules 1990")
    assert table.exists()


def test_advise_lists_every_distinct_move_best_first(cli):
    options = cli.json(ADVISE, "2")["options"]
    keys = ("expected", "now", "bonus_chance", "later")
    assert {tuple(option) for option in options} == {("hold", *keys, "odds"), ("row", *keys)}
    holds = [option["hold"] for option in options if "hold" in option]
    assert len(set(holds)) == len(holds) == 3 * 2 * 2 * 2 - 1
    assert len(options) == len(holds) + 13
    figures = [option["expected"] for option in options]
    assert figures == sorted(figures, reverse=True)


def test_advise_on_a_position_worked_out_by_hand(cli):
    best = cli.json(ADVISE, "1 --card", ALL_BUT_CHANCE)["options"][0]
    mean, nothing_more = pytest.approx(4 + 6 + 3 * 3.5), {"bonus_chance": 0, "later": 0}
    assert best == {"hold": "46", "expected": mean, "now": mean, **nothing_more, "odds": {}}
    last = cli.json(ADVISE, "0 --card", ALL_BUT_CHANCE)
    assert last == {"options": [{"row": "chance", "expected": 15, "now": 15, **nothing_more}]}
    assert "hold 46" in cli.text(ADVISE, "1 --card", ALL_BUT_CHANCE).splitlines()[1]


@pytest.mark.parametrize(
    "card", ["ones=3,five-of-a-kind=50", "fours=16,fives=25,sixes=24", "fours=0,fives=0,sixes=0"]
)
def test_the_parts_of_advice_add_up(cli, card):
    written = sum(int(entry.split("=")[1]) for entry in card.split(","))
    for option in cli.json(ADVISE, "2 --card", card)["options"]:
        parts = written + option["now"] + 35 * option["bonus_chance"] + option["later"]
        assert parts == pytest.approx(option["expected"], abs=1e-4)


def test_a_card_with_a_paper_turn_is_reviewed_without_luck_or_skill(cli, tmp_path):
    game = score(new_game("Ann*", "Ben"), "=20 fours", "66666 ones", "12345 chance")
    write_lines(path := tmp_path / "paper.json", [line_of(game)])
    ann, ben = cli.json("review", path)["games"][0]["seats"]
    assert (ann["luck"], ann["lost"], len(ann["decisions"])) == (None, None, 1)
    assert ben["lost"] > 0
    assert "Ann: no figures" in cli.text("review", path)


def test_a_card_may_be_given_in_parts(cli):
    whole = cli.json(ADVISE, "0 --card ones=3,twos=4")
    assert cli.json(ADVISE, "0 --card ones=3 --card twos=4") == whole


def test_advise_keeps_to_the_joker_rule(cli):
    found = cli.json("advise --dice 44444 --rolls-left 0 --card ones=3,five-of-a-kind=50")
    assert [option["row"] for option in found["options"]] == ["fours"]


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ("ones=7", "ones=7 is impossible"),
        ("twos=3", "twos=3 is impossible"),
        ("chance=0", "chance=0 is impossible"),
        ("ones=-1", "ones=-1 is impossible"),
        ("small-straight=30 --rules 1990", "small-straight=30 is impossible"),
        ("ones=1,ONES=1", "ones is given twice"),
        ("ones=1 --card ones=2", "ones is given twice"),
        ("one-pair=2", "--card: unknown row 'one-pair'"),
        ("ones", "'ones' is not of the form"),
        ("ones=many", "'many'"),
        (f"{ALL_BUT_CHANCE},chance=5", "no open row"),
    ],
)
def test_advise_refuses_a_card_that_cannot_exist(cli, card, cause):
    assert cause in cli.refusal(ADVISE, "2 --card", card)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("advise --dice 1134 --rolls-left 2", "five dice"),
        ("advise --dice 11347 --rolls-left 2", "11347"),
        (f"{ADVISE} 3", "--rolls-left"),
        ("solve --rules classic", "classic"),
        (f"simulate --games 1 --computer earl --seed {'9' * 401}", "--seed"),
        ("simulate --games 1 --computer earl --out=", "--out: it is empty"),
        ("simulate --games 1", "--computer"),
        ("simulate --games 0 --computer earl", "--games"),
        ("simulate --games 1 --computer hal", "'hal'"),
        ("simulate --games 1 --computer earl:expert", "'expert'"),
        ("simulate --games 1 --out a.json" + " --computer earl" * 7, "1 to 6 seats"),
        ("simulate --games 1 --computer earl --out missing/a.json", "a.json"),
    ],
)
def test_bad_input(cli, command, cause):
    assert cause in cli.refusal(command)


def test_review(cli, tmp_path):
    game = finished(1, "Ann", "earl:easy")
    path = game_file(tmp_path / "a.json", game, score(new_game(), "66666 ones"), new_game())
    whole, short, empty = cli.json("review", path)["games"]
    assert (list(whole), whole["id"]) == (["id", "seats", "chances"], "g1")
    assert (len(whole["chances"]), whole["chances"][0]) == (27, pytest.approx([0.5, 0.5]))
    assert whole["chances"][-1] == [index in game.winners for index in range(2)]
    assert "chances" not in short
    for index, seat in enumerate(whole["seats"]):
        assert list(seat) == ["expected", "luck", "lost", "decisions"]
        assert seat["expected"] == pytest.approx(254.4848, abs=1e-3)
        account = seat["expected"] + seat["luck"] - seat["lost"]
        assert account == pytest.approx(game.cards[index].total, abs=0.01)
        turns = list(enumerate(game.turns, 1))[index::2]
        assert [d["turn"] for d in seat["decisions"]] == [n for n, t in turns for _ in t.rolls]
    (decision,) = short["seats"][0]["decisions"]
    assert decision.pop("lost") > 50
    assert decision == {
        "turn": 1,
        "dice": "66666",
        "rolls_left": 2,
        "played": {"row": "ones"},
        "best": {"row": "five-of-a-kind"},
    }
    assert empty["seats"][0]["decisions"] == []
    assert f"Ann: {game.cards[0].total}.00 = 254.48 expected" in cli.text("review", path)


def test_simulate_reports_the_games_that_it_writes(cli):
    command = "simulate --computer optimal --computer earl:easy --games 6 --seed 1"
    found = cli.json(command, "--out a.json")
    assert found == cli.json(command) != cli.json(command, "--seed 2")
    games = cli.json("replay a.json")["games"]
    assert (list(found), found["games"], len(games)) == (["games", "seats"], 6, 6)
    for index, seat in enumerate(found["seats"]):
        cards = [game["cards"][index] for game in games]
        assert seat == {
            "mean": fmean(card["total"] for card in cards),
            "sd": stdev(card["total"] for card in cards),
            "win_rate": fmean((index in g["winners"]) / len(g["winners"]) for g in games),
            "upper_bonus_rate": fmean(card["upper_bonus"] > 0 for card in cards),
        }
    assert cli.json("import a.json --data-dir a") == {"imported": 6, "skipped": 0}
    assert cli.json("stats --data-dir a")["games_played"] == 0


def test_simulate_counts_a_draw_as_half_a_win(cli, monkeypatch):
    game = new_game(*["earl:easy"] * 3)
    draw = score(game, *(f"12346 {row}" for row in STANDARD.rows for _ in range(3)))
    monkeypatch.setattr("fiveofakind.opponents.simulate.simulate", lambda *_: [draw])
    seats = cli.json("simulate --games 1" + " --computer earl" * 3)["seats"]
    assert [(seat["win_rate"], seat["sd"]) for seat in seats] == [(0.5, 0)] * 3


def test_a_hold_has_the_odds_of_each_open_lower_row(cli):
    options = cli.json("advise --dice 23455 --rolls-left 1 --card full-house=25")["options"]
    odds = next(option["odds"] for option in options if option.get("hold") == "2345")
    assert odds == pytest.approx(
        dict.fromkeys(["three-of-a-kind", "four-of-a-kind", "five-of-a-kind"], 0)
        | {"small-straight": 1, "large-straight": 1 / 3},
        abs=1e-4,
    )
