import pytest
from PySide6.QtWidgets import QLabel

from fiveofakind.coach.review import review
from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.moves import Keep
from fiveofakind.game.scoring import Row
from fiveofakind.game.seats import Computer
from fiveofakind_ui.analysis.board_window import AnalysisBoard
from fiveofakind_ui.practice.practice_window import PracticeWindow
from fiveofakind_ui.review.moments import moments
from tests.helpers import dice, new_game, play_randomly, score
from tests.ui.statistics.games import played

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
        (("23456 large-straight", "66666 sixes"), "Ann played better, but Ben was luckier."),
        (
            ("23456 large-straight", "66666 five-of-a-kind"),
            "Ben and Ann played equally well, but Ben was luckier.",
        ),
        (("12346 chance", "12346 chance"), "Ann and Ben were even in both play and luck."),
    ],
)
def test_it_says_who_was_better_and_who_was_luckier(reviewing, turns, verdict):
    game = score(new_game("Ann", "Ben"), *turns).abandon()
    assert reviewing(game).window.headline.text().endswith(verdict)


SLIPS = score(new_game(), "23456 large-straight", "66666 ones", "55512 twos").abandon()


def where(window):
    heading = window.position.view.heading
    return heading.progress.text(), heading.title.text()


def test_a_click_on_the_graph_or_an_arrow_key_shows_that_position_with_its_list(reviewing):
    visitor = reviewing(played(1, {"Ann": {"threes": "33345"}, "Ben": {}}))
    window = visitor.window
    ann, ben = window.graph.plot.series
    assert (ann.values[0], ann.values[-1], ben.values[-1]) == pytest.approx((50, 100, 0))
    assert "up to round 10 are estimates" in window.caption.text()
    visitor.click_point(window.graph, 9)
    assert where(window) == ("Round 3 of 13", "Ann, roll 1 of 3")
    assert window.position.explanation.moves.lines[0].choice == Keep((3, 3, 3))
    visitor.press("Right")
    assert window.position.explanation.words.text() == "Ann took 9 in Threes."


def test_alone_it_opens_on_the_costliest_mistake_and_graphs_the_expected_total(reviewing):
    visitor = reviewing(SLIPS)
    window = visitor.window
    (ann,) = window.graph.plot.series
    assert (ann.values[0], sorted(ann.flags)) == (pytest.approx(254.48, abs=0.01), [3, 5])
    assert window.position.explanation.verdict.text().startswith("A zero in Ones  ·  Blunder")
    visitor.click(window.later)
    assert where(window)[0] == "Round 3 of 13"


def test_the_account_is_a_step_behind(reviewing):
    visitor = reviewing(SLIPS)
    assert not visitor.window.account.isVisible()
    visitor.click(visitor.window.switch)
    assert visitor.window.account.isVisible()


def test_points_given_up_to_win_are_held_against_nobody(reviewing, gamble):
    window = reviewing(gamble, step=len(moments(gamble)) - 3).window
    assert window.position.explanation.verdict.text().endswith("For the win")
    assert window.step not in [mistake.step for mistake in window.mistakes]
    ann = review(gamble, chances=True)[1]
    assert ann.lost - ann.lost_needlessly >= 1.5


def test_a_position_opens_on_the_analysis_board(reviewing):
    visitor = reviewing(SLIPS)
    visitor.click(visitor.window.analyse)
    problem = visitor.opened(AnalysisBoard).set_up.problem
    assert (problem.dice, dict(problem.card.rows)) == (dice("66666"), {Row.LARGE_STRAIGHT: 40})


def test_its_mistakes_are_tried_again_in_practice(reviewing):
    visitor = reviewing(SLIPS)
    visitor.click(visitor.window.practise)
    exercises = visitor.opened(PracticeWindow).exercises
    assert [each.problem.dice for each in exercises] == [dice("66666"), dice("55512")]


def test_a_card_with_a_paper_turn_has_no_luck_or_skill(reviewing):
    window = reviewing(score(new_game("Ann*", "Ben"), "=20 fours", "66666 ones").abandon()).window
    assert window.caption.text().endswith("luck and skill are not known for Ann.")
    assert [label.text() for label in window.account.lines[0][4::2]] == ["–", "–"]


def test_a_person_who_left_does_not_answer_for_the_computer(reviewing):
    game = score(new_game("Ann", "Ben"), "12346 chance", "23456 large-straight")
    game = score(amend(game, Leave(0, Computer.HANK)), "66666 ones").abandon()
    assert [mistake.turn for mistake in reviewing(game).window.mistakes] == [1]


def test_markup_in_a_name_stays_text(reviewing):
    window = reviewing(played(1, {"<b>Ann</b>": {"chance": "66665"}, "Ben": {}})).window
    naming = [label for label in window.findChildren(QLabel) if "<b>Ann</b>" in label.text()]
    assert len(naming) >= 3
    assert {label.textFormat().name for label in naming} == {"PlainText"}
