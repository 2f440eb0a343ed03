"""Dialogs keep in proportion to the main window."""

import pytest

from tests.helpers import new_game, play_randomly


@pytest.mark.parametrize("keys", ["Ctrl+,", "Ctrl+R"])
def test_a_small_dialog_grows_with_a_large_main_window(launch, keys):
    def sizes(window_size):
        ann = launch(game=play_randomly(new_game(), turns=1), size=window_size)
        ann.press(keys)
        ann.wait_for(lambda: ann.dialog)
        return ann.dialog.fontMetrics().height(), ann.dialog.height()

    usual, large = sizes((1040, 680)), sizes((3840, 2100))
    assert all(grown > 2 * before for before, grown in zip(usual, large, strict=True))


def test_a_window_that_is_opened_again_follows_the_main_window(launch):
    ann = launch()
    statistics = ann.window.statistics

    def size_when_opened():
        statistics.show()
        statistics.close()
        return statistics.size()

    usual = size_when_opened()
    statistics.resize(usual / 1.1)
    assert size_when_opened() == usual / 1.1
    ann.window.resize(3840, 2100)
    assert size_when_opened().height() > usual.height()
