from fiveofakind.storage.store import Store
from fiveofakind.storage.transfer.importing import import_games
from tests.benchmarks.faults import first_page_zeroed
from tests.storage.support import INPUTS, finished, playing, spoil
from tests.ui.fit.checker import misfits
from tests.ui.fit.games import ALIKE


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


def test_the_record_window_and_what_it_asks(start, tmp_path):
    store = Store(tmp_path)
    store.save([finished(1, *ALIKE), finished(2), playing(3).abandon()])
    store.database.back_up()
    store.clear()
    import_games(store, INPUTS / "copy-finished.json")
    import_games(store, INPUTS / "copy-taken-back.json")
    player = start()
    player.press("Ctrl+I")
    window = player.window.record_window
    player.wait_for(window.restore_button.isEnabled)
    assert not misfits(window)
    window.backups.table.go_to(3)
    window.restore_button.click()
    player.wait_for(lambda: player.question)
    assert not misfits(player.dialog)
    player.press("Esc")
    window.tabs.setCurrentWidget(window.removed)
    assert not misfits(window, names=ALIKE)
    for button in (window.clear_button, window.empty_button):
        button.click()
        assert not misfits(player.dialog)
        player.press("Esc")
