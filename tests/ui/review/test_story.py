from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.seats import Computer, Difficulty
from tests.helpers import dice, new_game, score
from tests.ui.statistics.visitor import column

TURNS = ("12346 chance", "66666 ones", "23456 large-straight", "55512 twos", "11234 threes")
SLIPS = score(new_game(), *TURNS).abandon()


def test_it_opens_on_the_three_costliest_decisions_each_with_its_reason(reviewing):
    window = reviewing(SLIPS).window
    first, *others = window.story.decisions
    assert len(others) == 2
    assert first.isVisible()
    assert not window.account.isVisible()
    assert (first.title.text(), first.roll.dice) == ("Round 2 of 13", dice("66666"))
    assert first.better.text() == "Better: Score Five of a Kind"
    assert first.reason.text().startswith("Ones would be a zero.")


def test_a_decision_leads_to_its_position(reviewing):
    visitor = reviewing(SLIPS)
    window, last = visitor.window, visitor.window.story.decisions[-1]
    visitor.press("Tab Tab Tab Return")
    assert window.decisions.table.current.step == last.step
    assert window.position.view.heading.progress.text() == last.title.text()
    assert last.reason.text() in window.position.explanation.words.text()


def test_it_can_be_opened_at_any_seats_decision(reviewing):
    game = score(new_game("Ann", "Ben"), *TURNS).abandon()
    window = reviewing(game, step=7).window
    assert window.decisions.isVisible()
    assert (window.decisions.seat.currentText(), window.decisions.table.current.step) == ("Ben", 7)
    assert tuple(die.face for die in window.position.view.tray.dice) == dice("55512")


def test_its_banner_shows_everyone_with_their_total(reviewing):
    story = reviewing(score(new_game("Ann", "Ben"), *TURNS[:2]).abandon()).window.story
    assert story.podium.isVisible()
    assert story.podium.accessibleName() == "Ann 16, Ben 0."


def test_faultless_play_is_called_so(reviewing):
    story = reviewing(score(new_game(), "23456 large-straight").abandon()).window.story
    assert (story.caption.text(), story.decisions) == ("No move could have been bettered.", [])


def test_among_three_it_names_the_best_and_the_luckiest_and_reaches_every_card(reviewing):
    game = score(new_game("Ann", "Ben", "Cy"), "12346 ones", "66666 ones", "23456 large-straight")
    visitor = reviewing(game.abandon(), "Decisions")
    window, view = visitor.window, visitor.window.position.view.card.view
    assert window.story.summary.text() == "The best play came from Cy, and Ben had the most luck."
    assert view.model().columnCount() == 3


def test_a_card_with_a_paper_turn_has_no_luck_or_skill(reviewing):
    window = reviewing(score(new_game("Ann*", "Ben"), "=20 fours", "66666 ones").abandon()).window
    assert window.story.caveats.text().endswith("luck and skill are not known for Ann.")
    assert window.story.summary.text().startswith("Ben: The dice gave")
    assert [label.text() for label in window.account.lines[0][4::2]] == ["–", "–"]
    assert window.decisions.caption.text().startswith("There is no decision to grade.")


def test_a_person_who_left_does_not_answer_for_the_computer(reviewing):
    game = score(new_game("Ann", "Ben"), "12346 chance", "23456 large-straight")
    game = amend(game, Leave(0, Computer.HANK, Difficulty.EASY))
    window = reviewing(score(game, "66666 ones").abandon()).window
    assert [sheet.title.text() for sheet in window.story.decisions] == ["Round 1 of 13"]
    assert column(window.puzzles.list, "Round") == ["1"]
    assert window.story.caveats.text().startswith("Ann left after 1 row.")
