import json
from statistics import fmean

import pytest

from fiveofakind.cli.main import main
from fiveofakind.coach.review import review
from fiveofakind.storage.store import Store
from tests.coach import habitual
from tests.helpers import new_game, play_randomly


@pytest.fixture
def coach(tmp_path, capsys):
    def run(*flags):
        assert main(["coach", "--rules", "1990", "--data-dir", str(tmp_path), *flags]) == 0
        said = capsys.readouterr().out
        return json.loads(said) if "--json" in flags else said

    return run


def test_the_latest_twenty_give_the_figure_and_the_habits(coach, tmp_path):
    lately = [habitual.spends_chance] * 16 + [habitual.keeps_too_many] * 4
    games = habitual.history(*[habitual.stops_early] * 8, *lately, rules="1990")
    Store(tmp_path).save([*games, play_randomly(new_game(rules="1990", seed=1))])
    found, lost = coach("--json"), [review(game)[0].lost for game in games]
    assert (found["games"], found["trend"]) == (28, "better")
    assert found["lost"] == pytest.approx(fmean(lost[8:]))
    habits = {"spends-chance": sum(lost[8:24]) / 20, "keeps-too-many": sum(lost[24:]) / 20}
    assert found["habits"] == [
        {"id": habit, "lost": pytest.approx(habits[habit])}
        for habit in sorted(habits, key=habits.get, reverse=True)
    ]
    text = coach("--player", "ANN")
    assert text.startswith(f"Ann, 1990 rules: {found['grade']}, losing {found['lost']:.1f} points")
    assert "spends-chance" in text


def test_someone_without_games_has_no_figure(coach):
    nothing = {"games": 0, "lost": None, "trend": "unclear", "habits": []}
    assert coach("--json").items() >= nothing.items()
    assert "Zoë, 1990 rules: no full card" in coach("--player", "Zoë")
