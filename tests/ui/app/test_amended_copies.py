"""What is amended in the window reaches the figures, and wins over an older export."""

import json

import pytest

from fiveofakind.cli.main import main
from fiveofakind.storage.store import Store
from tests.helpers import SHORT, new_game, score
from tests.ui.statistics.visitor import Visitor


def take_back(player):
    player.press("Ctrl+Z")


def correct(player):
    player.press("F2 0 Return")


def leave(player):
    player.window.commands.leave.trigger()
    player.wait_for(lambda: player.dialog and player.dialog.go_ahead.isEnabled())
    player.press("Home Y")


@pytest.mark.parametrize("change", [take_back, correct, leave])
def test_the_newer_copy_stands_in_either_order(launch, tmp_path, change):
    def cli(command, file, folder):
        assert main([command, str(tmp_path / file), "--data-dir", str(folder)]) == 0

    old = score(new_game("Ann*", "Ben", rules=SHORT, take_backs=True), "=12 fours")
    player = launch(game=old)
    cli("export", "old.json", tmp_path)
    change(player)
    cli("export", "new.json", tmp_path)
    assert player.game != old
    for order in (("old.json", "new.json"), ("new.json", "old.json")):
        for file in order:
            cli("import", file, elsewhere := tmp_path / f"first-{order[0]}")
        assert Store(elsewhere).game(old.setup.id) == player.game


@pytest.mark.parametrize("change", [take_back, correct])
def test_open_statistics_and_the_command_line_follow(launch, tmp_path, capsys, change):
    game = score(new_game("Ann*", take_backs=True), "=3 ones", "=50 five-of-a-kind")
    player = launch(game=game)
    player.press("Ctrl+T")
    Visitor.rest(player)
    assert player.window.statistics.dashboard.figures.five_kind_rolls == 1
    change(player)
    player.wait_for(lambda: player.window.statistics.dashboard.figures.five_kind_rolls == 0)
    main(["stats", "--json", "--data-dir", str(tmp_path)])
    assert json.loads(capsys.readouterr().out)["five_kind_rolls"] == 0


def test_a_deleted_game_leaves_the_table_and_can_be_seen_again_once_it_is_back(launch):
    player = launch(game=new_game("Ann", rules=SHORT))
    while not player.game.finished:
        player.take_turn_by_keyboard()
    window, game_id, removed = player.window, player.game.setup.id, []
    window.record.change(lambda store, _: store.delete(game_id), removed.extend)
    player.wait_for(window.home.isVisible)
    assert not window.home.banner.back.isVisible()
    window.record.change(lambda store, _: store.bring_back(removed))
    player.wait_for(window.home.banner.back.isVisible)
