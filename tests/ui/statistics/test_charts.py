import pytest
from hypothesis import given
from hypothesis import strategies as st

from fiveofakind import Roll
from fiveofakind_ui.review.replay import ReplayWindow
from fiveofakind_ui.widgets import theme
from fiveofakind_ui.widgets.charts.figure import Figure
from fiveofakind_ui.widgets.charts.plot import Scale, thinned
from tests.helpers import dice, new_game, play_randomly
from tests.ui.statistics.games import noon, played, season


def test_scores_over_time_with_their_average_beside_perfect_play(panel):
    reader = panel(season())
    assert reader.numbers(reader.page.scores)[:3] == [
        ["01/03/2026 12:00", "162", "162.0", "254.5"],
        ["02/03/2026 12:00", "68", "115.0", "254.5"],
        ["03/03/2026 12:00", "62", "97.3", "254.5"],
    ]


def test_distribution_and_rows_beside_perfect_play(panel):
    reader = panel(season(), tab="Scores")
    page = reader.page
    bands = {band: share for band, share, _ in reader.numbers(page.distribution)}
    assert (bands["up to 79"], bands["160–179"], bands["240–259"]) == ("83.3%", "16.7%", "0.0%")
    assert sum(page.distribution.chart.plot.series[1].values) == pytest.approx(100)
    averages = reader.numbers(page.rows)
    assert (len(averages), averages[0], averages[-1]) == (
        13,
        ["Ones", "1.0", "1.9"],
        ["Chance", "19.7", "22.0"],
    )


def test_every_chart_has_labelled_axes_hover_values_and_a_table(panel):
    reader = panel(season())
    seen = 0
    for title in ("Overview", "Scores", "Opponents", "Dice"):
        reader.tab(title)
        for figure in reader.page.findChildren(Figure):
            chart, plot = figure.chart, figure.chart.plot
            assert all((plot.places_title, plot.values_title))
            plain = chart.grab().toImage()
            reader.point_at(chart, reader.spot(chart, 1))
            assert (chart.reading, chart.grab().toImage() == plain) == (1, False)
            assert len(reader.numbers(figure)) == len(plot.places)
            seen += 1
    assert seen == 6


def test_the_keyboard_reads_a_chart_and_opens_a_game(panel):
    reader = panel(season())
    chart = reader.page.scores.chart
    chart.setFocus()
    reader.press("End Right Left")
    assert chart.plot.reading(chart.reading).startswith("05/03/2026 12:00; Score: 75; ")
    reader.press("Return")
    assert "05/03/2026" in reader.opened(ReplayWindow).windowTitle()


def test_a_click_on_a_point_opens_its_game(panel):
    reader = panel(season())
    reader.click_point(reader.page.scores.chart, 5)
    assert "07/03/2026" in reader.opened(ReplayWindow).windowTitle()


def test_charts_follow_the_theme_at_once(panel, qapp):
    reader = panel(season())
    for scheme in (theme.DARK, theme.LIGHT):
        qapp.setPalette(theme.palette(scheme))
        reader.settle()
        assert reader.page.scores.chart.grab().toImage().pixelColor(0, 0) == scheme.paper


@given(st.floats(-500, 2000), st.floats(0, 2000), st.integers(0, 20))
def test_an_axis_holds_its_values(low, span, steps):
    scale = Scale.around(low, low + span, steps)
    assert -1e-6 <= scale.share(low) <= scale.share(low + span) <= 1 + 1e-6
    assert 2 <= len(scale.ticks) <= max(2, steps) + 3


def test_a_thinned_series_keeps_its_ends_and_extremes():
    values = [200] * 10_000
    values[1234], values[4321] = 500, 5
    places = thinned(values, 400)
    assert {0, 1234, 4321, 9999} <= {*places}
    assert len(places) <= 403


def test_only_dice_that_were_thrown_are_counted(panel):
    game = new_game().play(Roll(dice("66612")))
    game = game.play(game.hold_for(dice("666"))).play(Roll(dice("66633")))
    reader = panel([game], tab="Dice")
    people = reader.page.people
    assert [row[1] for row in reader.numbers(people)] == list("112003")
    assert people.verdict.text() == "Too few dice to tell"
    assert reader.page.computers.notice.text() == "No dice in these games."


def test_the_verdict_on_fair_dice_and_on_invented_ones(panel):
    fair = [play_randomly(new_game("Ann", "earl:hard", started=noon(n)), n) for n in (1, 2)]
    invented = [played(day, {"Ben": {}}, id=f"b{day}") for day in range(1, 9)]
    reader = panel(fair + invented, person="Ann", tab="Dice")
    page = reader.page
    assert page.people.verdict.text() == page.computers.verdict.text() == "These dice look fair"
    reader.tick(page.scope)
    assert page.people.verdict.text() == "These dice do not look fair"
    assert "less than 0.1% of the time" in page.people.reasoning.text()
    assert page.computers.verdict.text() == "These dice look fair"
