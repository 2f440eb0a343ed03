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
