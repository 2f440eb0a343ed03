from fiveofakind.storage import lookups
from fiveofakind.storage.store import Store
from tests.game.matches import match_of, played
from tests.helpers import new_game, play_randomly
from tests.storage.support import finished


def test_a_match_s_games_come_in_order_without_the_abandoned(tmp_path):
    store, games = Store(tmp_path), match_of("Ann", "Ben", "Ben", unfinished=True)
    match = games[0].setup.match
    given_up = play_randomly(new_game("Ann", "Ben", match=match), turns=1).abandon()
    store.save([*games[::-1], given_up, finished(1, "Ann", "Ben"), *match_of("Ben")])
    assert lookups.match_games(store, match.id) == games
    assert lookups.match_games(store, "unknown") == []


def test_an_old_win_is_found_behind_many_losses(tmp_path):
    store = Store(tmp_path)
    store.save(played(w, new_game("Ann", "earl:hard")) for w in ["Ann", *["Earl"] * 21])
    assert (lookups.beaten(store, "ANN"), lookups.beaten(store, "Earl")) == (
        {("earl", "hard")},
        set(),
    )
