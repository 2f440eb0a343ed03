import csv
import os
import stat

import pytest

from fiveofakind import RULE_SETS, Hold, Roll
from fiveofakind.formats.gamefile import read_games
from fiveofakind.formats.jsonfile import BadFile
from fiveofakind.statistics import figures as statistics
from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.export import export_games
from fiveofakind.storage.transfer.importing import import_games
from tests.helpers import dice, new_game, play_randomly, score
from tests.storage.support import contents, day, finished, game_file, ids_in, playing, stored_ids


@pytest.fixture
def bring(store, tmp_path):
    return lambda *games: import_games(store, game_file(tmp_path / "in.json", *games))


def carry(source, target, tmp_path):
    export_games(source, tmp_path / "stick.json")
    return import_games(target, tmp_path / "stick.json")


def test_export_then_import_gives_the_same_record(store, tmp_path):
    current = playing(9, "Ann", "Bob").play(Roll(dice("61612"))).play(Hold(frozenset({0, 2})))
    games = [finished(n, "Ann", "hank:easy", rules=rules) for n, rules in enumerate(RULE_SETS)]
    same_second = [play_randomly(new_game("Ann", "earl:hard", started=day(5)), n) for n in range(3)]
    store.save([*games, *same_second, playing(8).abandon(), current])
    other = Store(tmp_path / "other")
    assert carry(store, other, tmp_path)[:2] == (len(games) + 5, 0)
    assert other.summaries() == store.summaries()
    assert list(other.lines()) == list(store.lines())
    assert other.in_progress() == current


def test_a_game_without_a_roll_travels_but_counts_nowhere(store, tmp_path):
    store.save([game := new_game()])
    other = Store(tmp_path / "other")
    assert carry(store, other, tmp_path)[:2] == (1, 0)
    assert (other.in_progress(), other.summaries()) == (game, [])


def test_to_a_second_computer_and_back(store, tmp_path):
    laptop = Store(tmp_path / "laptop")
    store.save([finished(1), playing(2)])
    carry(store, laptop, tmp_path)
    laptop.save([play_randomly(laptop.in_progress()), playing(3)])
    assert carry(laptop, store, tmp_path)[:2] == (2, 1)
    assert store.summaries() == laptop.summaries()
    assert store.in_progress() == playing(3)
    assert carry(store, laptop, tmp_path).imported == 0
    assert statistics.people(store.summaries()) == ["Ann"]


def test_any_number_of_unfinished_games_come_in_and_the_latest_is_resumed(store, bring):
    store.save([playing(1)])
    assert bring(playing(3), playing(2))[:2] == (2, 0)
    assert [game.id for game in store.unfinished()] == ["g1", "g2", "g3"]
    assert store.in_progress() == playing(3)


def test_a_game_without_a_roll_is_resumed_last(store, bring):
    store.save([new_game()])
    assert bring(playing(1))[:2] == (1, 0)
    assert store.in_progress() == playing(1)


def test_an_id_twice_in_one_file_is_one_game(store, bring):
    assert bring(playing(1), finished(1), finished(1)).imported == 1
    assert [game.state for game in store.summaries()] == ["finished"]


def test_a_fault_after_good_games_stores_nothing(store, tmp_path):
    path = game_file(tmp_path / "in.json", finished(1), playing(2))
    path.write_bytes(path.read_bytes().replace(b'"g2"', b"null"))
    before = contents(tmp_path)
    with pytest.raises(BadFile, match="game number 2"):
        import_games(store, path)
    assert contents(tmp_path) == before


class Cancelled(Exception):
    pass


def cancel_after(share):
    def progress(done):
        if done > share:
            raise Cancelled

    return progress


def test_progress_rises_and_cancelling_stores_nothing(store, tmp_path):
    path, heard = game_file(tmp_path / "in.json", *map(finished, range(4))), []
    with pytest.raises(Cancelled):
        import_games(store, path, cancel_after(0.96))
    assert stored_ids(store) == []
    import_games(store, path, heard.append)
    assert heard == sorted(heard)
    assert 0 <= heard[0] < heard[-1] <= 1


@pytest.mark.parametrize("name", ["out.json", "out.csv"])
def test_an_export_that_stops_leaves_the_old_file(store, tmp_path, name):
    store.save([finished(1)])
    (tmp_path / name).write_text("old")
    before = contents(tmp_path)
    with pytest.raises(Cancelled):
        export_games(store, tmp_path / name, cancel_after(-1))
    assert contents(tmp_path) == before


def test_an_export_never_replaces_the_record(store):
    store.save([finished(1)])
    with pytest.raises(BadFile, match="the record itself"):
        export_games(store, store.database.path)
    assert stored_ids(store) == ["g1"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_export_stays_private(store, tmp_path):
    (path := tmp_path / "out.json").touch(0o600)
    export_games(store, path)
    assert (stat.S_IMODE(path.stat().st_mode), list(read_games(path))) == (0o600, [])


def spreadsheet(store, path):
    export_games(store, path)
    assert path.read_bytes().startswith(b"\xef\xbb\xbfgame,")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_spreadsheet_has_one_line_per_card(store, tmp_path):
    game = new_game("Zoë", "earl:hard", id="evening", started=day(0))
    store.save([score(game, "33322 full-house", "12346 fives")])
    zoe, earl = spreadsheet(store, tmp_path / "OUT.CSV")
    assert (zoe["name"], zoe["full-house"], zoe["fives"], zoe["total"]) == ("Zoë", "25", "", "25")
    assert (earl["seat"], earl["difficulty"], earl["fives"]) == ("2", "hard", "0")
    assert (earl["game"], earl["started_utc"]) == ("evening", "2026-03-01 00:00:00")


def test_names_stay_text_in_the_spreadsheet(store, tmp_path):
    guarded = ["=1+1", "+1", "-A1", "@sum", " =2", "007", "1/2", "1e5", "50%", "TRUE"]
    plain = ['Ann "Lucky", Jr', "two\nlines", "Player 1", "2 Fast", "李"]
    store.save(playing(n, name).abandon() for n, name in enumerate(guarded + plain))
    names = [line["name"] for line in spreadsheet(store, tmp_path / "out.csv")]
    assert names == [f"'{name}" for name in guarded] + plain


def test_an_import_that_adds_games_is_backed_up(store, tmp_path):
    path = game_file(tmp_path / "a.json", finished(1))
    for _ in range(2):
        import_games(store, path)
    (backup,) = store.database.backups.all()
    assert ids_in(backup) == ["g1"]


def test_a_backup_that_fails_does_not_fail_the_import(store, tmp_path):
    store.save([finished(0)])
    store.database.path.with_name("backups").touch()
    assert import_games(store, game_file(tmp_path / "a.json", finished(1))).imported == 1
