import json

import pytest

from fiveofakind import folders
from fiveofakind.storage.store import Store
from tests.helpers import new_game, score
from tests.storage.support import SAMPLES, connected, finished, game_file

GAMES = SAMPLES / "games-1.json"


def test_replay(cli, tmp_path):
    turns = ("66666 five-of-a-kind", "12346 ones", "66666 sixes", "12346 twos", "55555 fives")
    game = score(new_game("Ann", "Bob", id="a"), *turns, "12346 chance", "44123 fours")
    first, second = cli.json("replay", game_file(tmp_path / "a.json", game, finished(1)))["games"]
    ann = {"fours": 8, "fives": 25, "sixes": 30, "five-of-a-kind": 50}
    bob = {"ones": 1, "twos": 2, "chance": 16}
    keys = ("rows", "upper", "upper_bonus", "lower", "extra_bonus", "total")
    cards = [(ann, 63, 35, 50, 200, 348), (bob, 3, 0, 16, 0, 19)]
    assert first == {
        "id": "a",
        "finished": False,
        "winners": [],
        "cards": [dict(zip(keys, card, strict=True)) for card in cards],
    }
    assert (second["finished"], second["winners"]) == (True, [0])


def test_a_draw_names_both(cli, tmp_path):
    game = new_game("Ann", "Bob")
    game = score(game, *(f"12346 {row}" for row in game.rules.rows for _ in "AB"))
    path = game_file(tmp_path / "draw.json", game)
    assert "Ann and Bob draw" in cli.text("replay", path)
    assert cli.json("replay", path)["games"][0]["winners"] == [0, 1]


def test_a_name_cannot_steer_the_terminal(cli, tmp_path):
    path = game_file(tmp_path / "a.json", finished(1, "\x1b[2JAnn", "Bob"))
    assert "\x1b" not in cli.text("replay", path)


def test_import_export_and_skips(cli):
    assert cli.json("import", GAMES, "--data-dir a") == {"imported": 6, "skipped": 0}
    assert cli.json("export out.json --data-dir a") == {"exported": 6}
    assert cli.json("export out.csv --data-dir a") == {"exported": 6}
    assert "has 6 games of the file already" in cli.text("import out.json --data-dir a")
    assert cli.json("import out.json --data-dir a") == {"imported": 0, "skipped": 6}


def test_empty_stats_say_where_to_look(cli, tmp_path):
    assert str(tmp_path / "a") in cli.text("stats --data-dir a")
    cli.text("import", GAMES, "--data-dir a")
    assert "no games. Try --rules 1990." in cli.text("stats --data-dir a --player =1+1")


def test_stats(cli):
    cli.text("import", GAMES, "--data-dir a")
    total = cli.json("replay", GAMES)["games"][0]["cards"][0]["total"]
    assert cli.json("stats --data-dir a") == {
        "games_played": 3,
        "games_completed": 1,
        "highest": total,
        "average": total,
        "five_kind_rolls": 3,
        "upper_bonuses": 1,
        "wins": 1,
        "losses": 0,
        "draws": 0,
        "streak": 0,
        "best_streak": 1,
    }
    other = cli.json("stats --data-dir a --rules 1990 --player =1+1")
    assert (other["games_played"], other["upper_bonuses"]) == (1, None)
    assert cli.text("stats --data-dir a --player zOË").startswith("Zoë, standard rules\n")
    assert "There are games by: Zoë" in cli.text("stats --data-dir a --player Zoe")


def test_stats_of_nothing_create_nothing(cli, tmp_path):
    assert cli.text("stats --data-dir a").startswith(f"There is no folder {tmp_path / 'a'}.")
    figures = cli.json("stats --data-dir a")
    assert (figures["games_played"], figures["highest"], figures["average"]) == (0, None, None)
    assert list(tmp_path.iterdir()) == []


def test_the_platforms_folder_is_the_default(cli, tmp_path, monkeypatch):
    for name in ("user_data_path", "user_config_path", "user_log_path"):
        monkeypatch.setattr(folders.PlatformDirs, name, tmp_path / name)
    cli.text("import", GAMES)
    assert len(Store(tmp_path / "user_data_path").summaries()) == 6


@pytest.mark.parametrize("command", ["replay", "review", "import --data-dir a"])
def test_an_illegal_move_is_named_with_its_game_and_turn(cli, tmp_path, command):
    bad = GAMES.read_bytes().replace(b'"66666"],"row":"sixes"', b'"66666"],"row":"chance"')
    (tmp_path / "bad.json").write_bytes(bad)
    assert "game 'standard-game', turn 3: the joker rule bars" in cli.refusal(command, "bad.json")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "COMMAND"),
        ("shuffle", "shuffle"),
        ("replay", "FILE"),
        ("replay missing.json", "missing.json"),
        ("replay two\nlines.json", "lines.json"),
        ("replay folder", "folder"),
        ("import plain --data-dir a", "it is empty"),
        ("export missing/out.json --data-dir folder", "out.json"),
        ("export missing/out.csv --data-dir folder", "out.csv"),
        ("export folder --data-dir folder", "folder"),
        ("stats --data-dir plain", "not a folder"),
        ("stats --rules classic", "unknown rule set 'classic'"),
        ("stats --player=", "--player: it is empty"),
        ("export out.json --data-dir=", "--data-dir: it is empty"),
        ("stats --colour", "--colour"),
    ],
)
def test_bad_input(cli, tmp_path, command, cause):
    (tmp_path / "plain").touch()
    (tmp_path / "folder").mkdir()
    assert cause in cli.refusal(command)


def test_a_folder_that_cannot_exist_is_bad_input(cli):
    assert "xxx" in cli.refusal("import", GAMES, "--data-dir", "x" * 300)


def test_a_damaged_record_is_mended_and_the_user_told(cli, tmp_path):
    store = Store(tmp_path / "a")
    store.save([finished(1)])
    store.database.back_up()
    store.database.path.write_bytes(b"junk" * 500)
    status, out, err = cli.run("stats --data-dir a --json")
    assert (status, json.loads(out)["games_played"]) == (0, 1)
    assert next((tmp_path / "a").glob("damaged-*")).name in err


def test_a_newer_record_is_refused(cli, tmp_path):
    store = Store(tmp_path / "a")
    store.save([finished(1)])
    with connected(store) as db:
        db.execute("PRAGMA user_version = 99")
    for command in (["stats"], ["export out.json"], ["import", GAMES]):
        assert "newer Five of a Kind" in cli.refusal(*command, "--data-dir a")
