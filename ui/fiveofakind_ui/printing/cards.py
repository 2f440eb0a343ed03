"""Scorecards as rich text: those of games, or a blank pad."""

from collections.abc import Callable, Sequence
from html import escape

from fiveofakind.game.card import Card
from fiveofakind.game.game import Game
from fiveofakind.game.match import Standing
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import MAX_SEATS
from fiveofakind.statistics.matches import match_standing
from fiveofakind.statistics.summary import summarize
from fiveofakind_ui.text import matches, narration, rulebook
from fiveofakind_ui.text.language import date_and_time, number, tr
from fiveofakind_ui.text.words import TITLE, card_name, rules_name
from fiveofakind_ui.widgets.card.model import Line, SumLine, figure_in, line_name, lines_of
from fiveofakind_ui.widgets.html import table_of, tag


def blank_pad(rules: RuleSet) -> str:
    def label(line: Line) -> str:
        name = tag("b", line_name(line, rules))
        if not isinstance(line, Row):
            return name
        return f"{name}<br>{tag('span class=aside', rulebook.pays(rules, line))}"

    notes = [rulebook.upper_bonus_rule(rules)] if rules.upper_bonus else []
    notes += [rulebook.extra_bonus_rule(rules)] if rules.extra_bonus else []
    return (
        tag("h2", f"{TITLE} · {rules_name(rules)}")
        + _grid(rules, [""] * MAX_SEATS, label, lambda _line, _seat: "")
        + tag("p class=aside", " ".join(notes))
    )


def game_cards(game: Game, title: str = TITLE, *, new_page: bool = False) -> str:
    rules = game.rules
    outcome = narration.result(game) if game.finished else tr("The game was not finished.")
    return (
        tag('h2 style="page-break-before: always"' if new_page else "h2", title)
        + tag("p", f"{date_and_time(game.setup.started)} · {rules_name(rules)} · {outcome}")
        + _grid(
            rules,
            [card_name(seat) for seat in game.seats],
            lambda line: escape(line_name(line, rules)),
            lambda line, seat: _points(game.cards[seat], line),
        )
    )


def match_cards(games: Sequence[Game]) -> str:
    """A page for each game, with the standing after it."""
    summaries, pages = list(map(summarize, games)), []
    for played, game in enumerate(games):
        assert game.setup.match
        page = game_cards(game, matches.game_of(game.setup.match, played), new_page=played > 0)
        standing = match_standing(summaries[: played + 1])
        if game.finished:
            page += tag("h3", matches.verdict(standing)) + _standings(standing)
        pages.append(page)
    return "".join(pages)


def _standings(standing: Standing) -> str:
    games = [number(game + 1) for game in range(standing.played)]
    headings = [tr("Game", "of a match"), *games, tr("Wins"), tr("Points")]
    lines = ["".join(tag("th class=cell", heading) for heading in headings)]
    for tally in standing.tallies:
        figures = [*map(matches.points_in, tally.results), number(tally.wins), number(tally.points)]
        cells = (tag("td class=cell align=center", figure) for figure in figures)
        lines.append(tag("td class=cell", matches.name_in(tally)) + "".join(cells))
    return table_of(lines, padding=3)


def _points(card: Card, line: Line) -> str:
    if card.only_total is not None and line is not SumLine.TOTAL:
        return ""
    points = card.rows.get(line) if isinstance(line, Row) else figure_in(card, line)
    return "" if points is None else number(points)


def _grid(
    rules: RuleSet,
    names: Sequence[str],
    label: Callable[[Line], str],
    points: Callable[[Line, int], str],
) -> str:
    width = f'width="{66 // max(len(names), 2)}%"'
    lines = [tag("th class=cell align=left", tr("Name"))]
    lines[0] += "".join(tag(f"th class=cell {width}", name) for name in names)
    for line in lines_of(rules):
        kind = "td class=cell" if isinstance(line, Row) else "td class=sum"
        cells = (tag(f"{kind} align=center", points(line, n)) for n in range(len(names)))
        lines.append(f"<{kind}>{label(line)}</td>{''.join(cells)}")
    return table_of(lines, padding=5)
