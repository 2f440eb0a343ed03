from threading import Event

import pytest

from fiveofakind.coach import analysis
from fiveofakind.coach.review import review
from fiveofakind_ui.review.review_window import ReviewWindow
from fiveofakind_ui.services import jobs
from tests.ui.player import PATIENCE
from tests.ui.statistics.games import played, season


@pytest.fixture
def analysed(monkeypatch):
    ids = []
    monkeypatch.setattr(analysis, "review", lambda game: ids.append(game.setup.id) or review(game))
    return ids


def charting(reader, measure):
    reader.choose(reader.page.measure, measure)
    return reader.page.scores.chart


def test_skill_and_luck_agree_with_the_reviews(panel):
    reviews = [review(game)[0] for game in season() if game.finished]
    reader = panel(season())
    lost = charting(reader, "Lost by choices").plot.series[0].values
    assert lost == pytest.approx([each.lost for each in reviews])
    luck = charting(reader, "Luck").plot.series[0].values
    assert luck == pytest.approx([each.luck for each in reviews])


def test_a_point_opens_its_review(panel):
    reader = panel(season())
    reader.click_point(charting(reader, "Luck"), 1)
    assert "02/03/2026" in reader.opened(ReviewWindow).windowTitle()


def test_each_game_is_analysed_once(panel, record, analysed):
    panel(season()).window.close()
    assert len(analysed) == 6
    reader = panel()
    record.store.save([played(8, {"Ann": {}})])
    record.changed.emit()
    reader.rest()
    assert analysed[6:] == ["day-8"]
    assert len(charting(reader, "Luck").plot.places) == 7


def test_the_panel_works_and_shows_progress_during_the_analysis(panel, record, monkeypatch):
    go_on = Event()

    def halting(game):
        if game.setup.id == "day-3":
            go_on.wait(PATIENCE / 1000)
        return review(game)

    monkeypatch.setattr(analysis, "review", halting)
    monkeypatch.setattr(jobs, "_SECONDS_BETWEEN_REPORTS", 0)
    reader = panel()
    status = reader.window.status
    record.store.save(season())
    record.changed.emit()
    reader.wait_for(lambda: status.label.text() == "The coach is going through your games: 40%")
    assert (status.bar.isVisible(), reader.figure("played")) == (True, "7")
    go_on.set()
    reader.rest()
    assert (
        status.bar.isVisible(),
        record.store.findings.missing(record.store.summaries()[::-1]),
    ) == (
        False,
        [],
    )
