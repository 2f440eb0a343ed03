"""The review's graph: the chance of winning through a game or, alone, the expected total."""

from collections.abc import Sequence

from fiveofakind.coach.decisions import SeatReview, peoples_mistakes
from fiveofakind_ui.review.moments import Moment
from fiveofakind_ui.text.language import number, tr
from fiveofakind_ui.text.results.verdicts import grade_name
from fiveofakind_ui.text.words import name_of
from fiveofakind_ui.widgets.charts.plot import Mark, Plot, Series, per_cent
from fiveofakind_ui.widgets.portraits import series_colours

_FLAGS_ACROSS = 45
"""So many fit side by side on the graph."""


def course(
    moments: Sequence[Moment], reviews: Sequence[SeatReview], chances: Sequence[Sequence[float]]
) -> Plot:
    """``chances`` has the seats' at the start and after each turn, or none for a solo game."""
    seats, flagged, series = moments[0].game.seats, _flagged(moments, reviews), []
    for seat, (colour, review) in enumerate(zip(series_colours(seats), reviews, strict=True)):
        if chances:
            values = [100 * chances[len(moment.game.turns)][seat] for moment in moments]
        else:
            values = [point.expected for point in review.course]
        flags = {d.step: grade_name(d) for d in review.decisions if d.step in flagged}
        series.append(Series(name_of(seats[seat]), values, Mark.LINE, colour, 0, flags))
    starts = {moment.round: step for step, moment in reversed(list(enumerate(moments)))}
    plot = Plot(
        tr("Round"),
        tr("Expected total"),
        lambda step: f"{moments[step].round_text}: {moments[step].heading}",
        series,
        ticks={step: number(count) for count, step in sorted(starts.items())},
    )
    if chances:
        return plot._replace(values_title=tr("Chance of winning"), write=per_cent, reach=100)
    return plot


def _flagged(moments: Sequence[Moment], reviews: Sequence[SeatReview]) -> set[int]:
    """The steps of the people's mistakes, without those whose flag would touch a costlier one's."""
    flagged: set[int] = set()
    for decision in peoples_mistakes(moments[-1].game, reviews):
        apart = all(abs(decision.step - step) >= len(moments) / _FLAGS_ACROSS for step in flagged)
        if decision.is_costly and apart:
            flagged.add(decision.step)
    return flagged
