from statistics import fmean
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


def test_skill_and_luck_agree_with_the_reviews(panel):
    reviews = [review(game)[0] for game in season() if game.finished]
    reader = panel(season(), tab="Skill and Luck")
    page, lost = reader.page, fmean(each.lost for each in reviews)
    assert [row[1] for row in reader.numbers(page.lost)] == [f"{r.lost:.1f}" for r in reviews]
    assert page.luck.chart.plot.series[0].values == pytest.approx([r.luck for r in reviews])
    assert page.mean_lost.accessibleName().endswith(
        f": {lost:.1f}, per game, in the latest 6 games"
    )
    losses = page.rows.chart.plot.series[0].values
    assert (losses, sum(losses)) == (sorted(losses, reverse=True), pytest.approx(lost))
    assert not page.left_out.isVisible()


def test_a_point_opens_its_review(panel):
    reader = panel(season(), tab="Skill and Luck")
    reader.click_point(reader.page.luck.chart, 1)
    assert "02/03/2026" in reader.opened(ReviewWindow).windowTitle()


def test_each_game_is_analysed_once(panel, record, analysed):
    panel(season()).window.close()
    assert len(analysed) == 6
    reader = panel(tab="Skill and Luck")
    record.store.save([played(8, {"Ann": {}})])
    record.changed.emit()
    reader.rest()
    assert analysed[6:] == ["day-8"]
    assert len(reader.page.luck.chart.plot.places) == 7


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
