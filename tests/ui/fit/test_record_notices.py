from fiveofakind.storage.store import Store
from tests.benchmarks.faults import first_page_zeroed
from tests.storage.support import finished, playing, spoil
from tests.ui.fit.checker import misfits


def test_the_notices_of_a_repair_and_of_a_game_set_apart(start, tmp_path):
    store = Store(tmp_path)
    store.save([finished(1)])
    store.database.back_up()
    store.save([finished(2), playing(3)])
    spoil(store, "g3")
    first_page_zeroed(store.database.path, None)
    player = start()
    player.wait_for(lambda: "unplayable-" in player.question)
    assert not misfits(player.dialog)
    player.press("Return")
    assert "damaged-" in player.question
    assert not misfits(player.dialog)
