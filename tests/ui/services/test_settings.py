import json
import shutil

import pytest

from fiveofakind_ui.services.settings import Choices, Settings, Speed, Theme
from tests.storage.support import SAMPLES


def test_the_released_format_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "settings-1.json", tmp_path / "settings.json")
    stored = json.loads((tmp_path / "settings.json").read_bytes())
    read = json.loads(json.dumps(Settings(tmp_path).now._asdict()))
    assert {key: read[key] for key in stored} == stored


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\xfe\0", b"[1]", b'{"zoom": 1', b"[" * 100_000], ids=range(5)
)
def test_a_damaged_file_gives_the_defaults(tmp_path, damage):
    (tmp_path / "settings.json").write_bytes(damage)
    assert Settings(tmp_path).now == Choices()


@pytest.mark.parametrize("key", Choices._fields)
@pytest.mark.parametrize("value", [None, -7, 1.5, {}, [], [None] * 6, "\ud800"], ids=range(7))
def test_one_damaged_choice_costs_only_itself(tmp_path, key, value):
    other = {"zoom": 150} if key != "zoom" else {"sound": False}
    (tmp_path / "settings.json").write_text(json.dumps({key: value} | other))
    assert Settings(tmp_path).now == Choices(**other)


def test_a_later_version_s_choices_are_kept(tmp_path):
    file = tmp_path / "settings.json"
    file.write_text('{"felt": "blue"}')
    Settings(tmp_path).change(zoom=110)
    assert json.loads(file.read_bytes())["felt"] == "blue"


def test_preferences_by_keyboard(launch, tmp_path):
    ann = launch()
    ann.press("Ctrl+, Down Tab End Esc Ctrl+Shift+M")
    now = Settings(tmp_path).now
    assert (now.animation, now.theme, now.sound) == (Speed.FAST, Theme.DARK, True)
