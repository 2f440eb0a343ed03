from functools import cache

from fiveofakind import RULE_SETS
from fiveofakind.coach.review import review
from fiveofakind.game.seats import Computer, Difficulty, computer_seat
from fiveofakind.statistics.skill import Assessment, Rank
from fiveofakind_ui.practice.example import ExampleWindow
from fiveofakind_ui.text.coach.skill import verdict
from tests.coach import habitual
from tests.helpers import new_game, play_randomly, score
from tests.ui.statistics.visitor import rows


@cache
def improving():
    return habitual.history(*[habitual.stops_early] * 6, *[habitual.perfect] * 20, rules="1990")


@cache
def two_habits():
    return habitual.history(*[habitual.stops_early, habitual.spends_chance] * 2, rules="1990")


def test_the_coach_answers_with_the_recent_figure(panel):
    reader = panel(improving(), tab="Coach")
    assert reader.page.verdict.sentence.text() == (
        "You are getting better: your grade is Master, level with Earl\N{NO-BREAK SPACE}(Hard)."
    )
    assert "lost 0.0 points a game in your latest 20" in reader.page.verdict.evidence.text()
    assert [rung.name.text() for rung in reader.page.ladder.rungs[-2:]] == ["Earl", "You"]
    assert "no bad habit" in reader.page.overview.caption.text()


def test_the_verdict_names_the_neighbours():
    ladder = [
        (computer_seat(Computer.HANK, Difficulty.HARD), 3),
        (computer_seat(Computer.EARL), 30),
    ]

    def place(lost):
        sentence = verdict(Assessment(1, 0, lost=lost, rank=Rank.CASUAL), ladder)
        return " ".join(sentence.split()).removeprefix(
            "Too early for a trend: your grade is Casual"
        )

    assert place(10) == ", between Earl (Normal) and Hank (Hard)."
    assert place(31) == ", still behind Earl (Normal)."


def test_a_habit_has_its_cost_its_remedy_and_examples_a_click_away(panel):
    reader = panel(two_habits(), tab="Coach")
    page = reader.page
    lost = sum(review(game)[0].lost for game in two_habits()[::2]) / 4
    assert rows(page.habits)[0] == ["Stopping early", f"{lost:.1f}"]
    reader.click_item(page.habits, 1)
    assert page.remedy.text().startswith("Save Chance")
    assert page.examples[0].played.text() == "Played: Score Chance"
    reader.click(page.examples[0].open)
    board = reader.opened(ExampleWindow).board
    assert sorted(board.input.game.dice) == list(page.examples[0].dice.dice)
    assert board.explanation.verdict.text() == page.examples[0].better.text()
    assert board.explanation.words.text().startswith("Chance takes any dice")


def test_practice_is_asked_for_the_person_and_rules_shown(panel, qtbot):
    reader = panel(two_habits(), tab="Coach")
    with qtbot.waitSignal(reader.window.practice_requested) as asked:
        reader.click(reader.page.practise)
    assert asked.args == ["Ann", RULE_SETS["1990"], "stops-early"]


def test_cards_with_a_paper_turn_are_left_out_and_counted(panel):
    paper = play_randomly(score(new_game("Ann*", rules="1990"), "=20 fours"))
    reader = panel([paper, play_randomly(new_game(rules="1990", seed=1))], tab="Coach")
    assert reader.page.verdict.sentence.text().startswith("Finish a game without hints")
    assert reader.page.verdict.evidence.text().startswith("Left out: 1 card with a paper turn")


def test_another_person_gets_their_own_verdict(panel):
    ben = play_randomly(new_game("Ben", rules="1990"))
    reader = panel([*improving()[-1:], ben], tab="Coach")
    assert "Beginner" in reader.page.verdict.sentence.text()
    reader.choose(reader.window.filters.person, "Ann")
    assert "Master" in reader.page.verdict.sentence.text()
