import gc

import pytest

from fiveofakind import Hold, Roll
from fiveofakind.coach.analysis import analyse_record
from fiveofakind.formats.gamefile import line_of
from fiveofakind.formats.notation import read_game, write_game
from fiveofakind.game.amendments import Correct, amend
from fiveofakind.game.moves import PaperScore, Turn
from fiveofakind.game.scoring import Row
from fiveofakind.statistics.summary import Findings
from fiveofakind.storage.autosave import Autosave
from fiveofakind.storage.packing import unpack
from fiveofakind.storage.renaming import SharedAGame, rename
from fiveofakind.storage.sqlite.soundness import is_sound
from tests.benchmarks import kills, two_records
from tests.helpers import dice, new_game, score
from tests.storage.support import finished, playing, removed_games, stored_ids


def test_looking_creates_nothing(store, tmp_path):
    assert (store.summaries(), store.in_progress(), stored_ids(store)) == ([], None, [])
    store.database.back_up()
    store.database.check()
    assert list(tmp_path.iterdir()) == []
    assert gc.isenabled()


def test_of_two_equal_dice_the_same_one_is_held(store):
    game = new_game().play(Roll(dice("33333"))).play(Hold(frozenset({3})))
    store.save([game])
    assert store.in_progress().held == {3}


def test_dice_that_were_all_let_go_stay_let_go(store):
    game = new_game().play(Roll(dice("33156"))).play(Hold(frozenset({0, 1})))
    game = game.play(Roll(dice("33322"))).play(Hold(frozenset()))
    store.save([game])
    assert store.in_progress() == read_game(write_game(game)) == game
    as_stored_by_1_1 = line_of(game).replace(',"held":""', "")
    assert (unpack(as_stored_by_1_1), "held" in as_stored_by_1_1) == (game, False)


def test_the_copy_on_the_table_gives_way_silently_to_its_own_correction(store):
    saver = Autosave(store, lambda _: None)
    saver.save(on_the_table := score(new_game("Ann*"), "=3 ones"))
    corrected = amend(on_the_table, Correct(0, Turn.on_paper(PaperScore(Row.ONES, 4))))
    saver.save_change(on_the_table, corrected)
    assert (saver.latest(on_the_table), removed_games(store)) == (corrected, [])


def test_rename_reaches_every_game_but_no_computer(store):
    store.save([finished(1, "earl", "earl:easy"), finished(2, "Bob"), new_game("EARL")])
    rename(store, "Earl", " Anna ")
    assert [seat.name for seat in store.game("g1").seats] == ["Anna", "Earl"]
    assert [c.name for game in store.summaries() for c in game.cards] == ["Anna", "Earl", "Bob"]
    assert store.in_progress().seat.name == "Anna"
    assert is_sound(store.database.path)


def test_rename_merges_people_who_never_shared_a_game(store):
    store.save([finished(1, "Ann"), finished(2, "Anna")])
    rename(store, "Ann", "anna")
    assert len(store.summaries("Anna")) == 2


@pytest.mark.parametrize(
    ("new", "error"), [("BOB", SharedAGame), (" ", ValueError), ("\udcff", ValueError)], ids=ascii
)
def test_a_refused_rename_changes_nothing(store, new, error):
    store.save([finished(1, "Ann"), finished(2, "Ann", "Bob")])
    before = list(store.lines())
    with pytest.raises(error):
        rename(store, "Ann", new)
    assert list(store.lines()) == before


def test_delete_takes_the_findings_too(store):
    store.save([finished(1), finished(2)])
    store.findings.save({("g2", 0): Findings(1.0, 2.0, {}), ("gone", 0): Findings(0, 0, {})})
    store.delete("g2")
    store.save([finished(3)])
    assert (stored_ids(store), store.findings.of("Ann")) == (["g1", "g3"], {})


def test_clearing_keeps_the_game_in_progress_and_can_be_undone(store):
    store.save([finished(1), playing(2)])
    numbers = store.clear()
    assert (stored_ids(store), removed_games(store)) == (["g2"], [finished(1)])
    rename(store, "Ann", "Anna")
    store.bring_back(numbers)
    assert (store.game("g1"), removed_games(store)) == (finished(1, "Anna"), [])


def test_the_coach_sees_each_full_card_once(store):
    games = [finished(n, "earl:easy", "Ann", rules="1990") for n in (1, 2)]
    store.save([*games, finished(3, "earl:easy"), playing(4).abandon(), playing(5)])
    assert store.findings.missing(store.summaries()[::-1]) == ["g2", "g1"]
    assert [analyse_record(store), analyse_record(store)] == [2, 0]
    rename(store, "Ann", "Anna")
    skill = store.findings.of("anna")["g1"]
    assert 210.9294 + skill.luck - skill.lost == pytest.approx(games[0].cards[1].total, abs=0.01)
    assert 0 < sum(skill.lost_by_habit.values()) <= skill.lost
    assert store.findings.of("Earl") == {}


def test_kills_lose_nothing(tmp_path):
    tally = kills.run(20, tmp_path)
    assert [tally[f"kills in {job}"] for job in ("play", "import", "repair")] == [12, 6, 2]


@pytest.mark.parametrize("seed", range(4))
def test_two_records_lose_no_turn_whatever_is_done_to_them(tmp_path, seed):
    assert two_records.run(tmp_path, seed, steps=80).total() == 80


def test_undoing_a_deletion_does_not_stand_in_the_way_of_a_rename_from_elsewhere(store):
    store.save([finished(1)])
    store.bring_back(store.delete("g1"))
    store.save([finished(1).renamed("Ann", "Anna")])
    assert store.game("g1").seats[0].name == "Anna"
