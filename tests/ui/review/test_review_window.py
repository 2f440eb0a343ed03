import pytest
from PySide6.QtWidgets import QLabel

from fiveofakind.coach.review import review
from tests.helpers import new_game, play_randomly, score
from tests.ui.statistics.games import played
from tests.ui.statistics.visitor import column, headings, rows

SIX = ("Ann", "Ben", "Cy", "hank:easy", "bubba:normal", "earl:hard")


@pytest.mark.parametrize(
    ("seats", "rules", "turns", "expected"),
    [
        (SIX[:1], "standard", None, 254.48),
        (SIX, "1990", None, 210.93),
        (SIX[:2], "standard", 5, 254.48),
    ],
)
def test_the_headline_adds_up_for_every_seat(reviewing, seats, rules, turns, expected):
    game = play_randomly(new_game(*seats, rules=rules), turns=turns)
    lines = reviewing(game.abandon() if turns else game).window.account.lines
    for line, card, truth in zip(lines, game.cards, review(game), strict=True):
        final, _, perfect, sign, luck, _, lost = (label.text() for label in line)
        luck = float(luck) if sign == "+" else -float(luck)
        assert float(final) == pytest.approx(float(perfect) + luck - float(lost), abs=1e-9)
        assert float(final) == pytest.approx(truth.final if turns else card.total, abs=0.005)
        assert (float(perfect), luck) == (expected, pytest.approx(truth.luck, abs=0.015))


@pytest.mark.parametrize(
    ("turns", "verdict"),
    [
        (("66666 five-of-a-kind", "66666 ones"), "Ann played better than Ben, and was no luckier."),
        (("23456 large-straight", "66666 sixes"), "Ann played better, but Ben had the luck."),
        (
            ("23456 large-straight", "66666 five-of-a-kind"),
            "Ben and Ann played equally well, but Ben had the luck.",
        ),
        (("12346 chance", "12346 chance"), "Ann and Ben were even in both play and luck."),
    ],
)
def test_it_says_who_was_better_and_who_was_luckier(reviewing, turns, verdict):
    game = score(new_game("Ann", "Ben"), *turns).abandon()
    assert reviewing(game).window.story.summary.text() == verdict


def test_a_click_on_the_chart_shows_that_position(reviewing):
    visitor = reviewing(played(1, {"Ann": {"threes": "33345"}, "Ben": {}}), "Account")
    window = visitor.window
    ann, ben, _ = window.course.chart.plot.series
    assert (ann.values[0], ann.values[-1], ben.values[-1]) == pytest.approx(
        (254.48, 68, 62), abs=0.01
    )
    visitor.click_point(window.course.chart, 9)
    position = window.position
    assert (position.view.heading.progress.text(), position.view.heading.title.text()) == (
        "Round 3 of 13",
        "Ann, roll 1 of 3",
    )
    assert [die.face for die in position.view.tray.dice] == [3, 3, 3, 4, 5]
    visitor.press("Right")
    assert position.explanation.words.text() == "Ann took 9 in Threes."


def test_decisions_come_costliest_first_each_with_its_position(reviewing):
    game = score(new_game(), "23456 large-straight", "66666 ones", "12346 chance").abandon()
    visitor = reviewing(game, "Decisions")
    table, position = visitor.window.decisions.table, visitor.window.position
    assert column(table, "Round") == ["2", "3", "1"]
    assert [column(table, title)[0] for title in ("Played", "Better", "Grade")] == [
        "Ones",
        "Five of a Kind",
        "Blunder",
    ]
    assert rows(table)[2][-3:] == ["", "0.00", "Best"]
    assert (position.explanation.verdict.text(), position.view.heading.progress.text()) == (
        "Blunder",
        "Round 2 of 13",
    )
    assert "Five of a Kind" in position.explanation.words.text().partition("Better: ")[2]
    visitor.click_item(table, 2)
    assert (position.explanation.verdict.text(), position.view.heading.progress.text()) == (
        "Best",
        "Round 1 of 13",
    )


def test_each_seat_has_its_decisions_and_a_person_comes_first(reviewing, gamble):
    visitor = reviewing(gamble, "Decisions")
    decisions = visitor.window.decisions
    assert (decisions.seat.currentText(), len(rows(decisions.table))) == ("Ann", 14)
    visitor.choose(decisions.seat, "Earl")
    assert len(rows(decisions.table)) == 13
    assert visitor.window.position.view.heading.title.text().startswith("Earl")


def test_points_given_up_to_win_are_no_mistake(reviewing, gamble):
    visitor = reviewing(gamble, "Decisions")
    window = visitor.window
    table = window.decisions.table
    row = column(table, "Grade").index("For the win")
    shown = dict(zip(headings(table), rows(table)[row], strict=True))
    assert (shown["Cost"], shown["Better"]) == ("1.50", "")
    table.setFocus()
    visitor.press("Home" + " Down" * row)
    assert "to raise the chance of winning" in window.position.explanation.words.text()
    assert "5.6%, or 2.5% with the other move" in window.position.explanation.words.text()
    assert "13" not in column(window.puzzles.list, "Round")


def test_markup_in_a_name_stays_text(reviewing):
    window = reviewing(played(1, {"<b>Ann</b>": {"chance": "66665"}, "Ben": {}})).window
    naming = [label for label in window.findChildren(QLabel) if "<b>Ann</b>" in label.text()]
    assert len(naming) >= 3
    assert {label.textFormat().name for label in naming} == {"PlainText"}
