"""What the result says beside the winner, and what the computers say."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from fiveofakind.coach.review import review
from fiveofakind.game.amendments import Leave, amend
from fiveofakind.game.seats import Computer
from fiveofakind.statistics.ranks import ranking
from fiveofakind.statistics.summary import summarize
from fiveofakind.storage.store import Store
from fiveofakind_ui.review.review_window import ReviewWindow
from fiveofakind_ui.table import game_screen
from fiveofakind_ui.table.felt.result import ResultPanel
from fiveofakind_ui.table.log_entries import DRAWN
from fiveofakind_ui.table.speech import speech
from fiveofakind_ui.text.remarks import Remark
from fiveofakind_ui.text.results.ranks import tell_ranking
from fiveofakind_ui.text.words import choice_text
from tests.helpers import SHORT, new_game, play_randomly, score
from tests.opponents.endgames import last_chance, needs_five_alike
from tests.statistics.test_ranks import alone

SAVE_ME = "Only five of a kind can save me. It costs points, but wins 1% of the time, not 0%."
each_table = pytest.mark.parametrize("table", ["felt", "1990"])


def last_round(*players):
    return play_randomly(new_game(*players, rules=SHORT), turns=7 * len(players))


def report_of(player):
    player.wait_for(lambda: player.table.controllers.results.judgement)
    player.wait_for(lambda: player.table.controllers.results.ranking)
    return getattr(player.table, "result", player.table).report


def test_a_first_game_and_then_its_score_to_beat(launch, monkeypatch):
    ann = launch(game=last_round("Ann"))
    assert not ann.window.findChild(ResultPanel)
    heard = []
    monkeypatch.setattr(game_screen, "announce", lambda _widget, text: heard.append(text))
    ann.finish_by_keyboard()
    total = ann.game.card.total
    rank, luck = report_of(ann).text.text().splitlines()
    assert rank == f"Congratulations on your first game, Ann! {total} is the score to beat."
    assert luck.startswith("The dice gave")
    ann.wait_for(lambda: heard and f"{rank} {luck} Costliest decision" in heard[-1])
    ann.click(ann.table.result.rematch)
    ann.wait_for(lambda: ann.table.to_beat.text() == f"To beat: {total}")


@each_table
def test_a_best_that_is_passed_in_play_is_said_to_be(launch, tmp_path, table):
    Store(tmp_path).save([alone("11112")])
    ann = launch(game=score(new_game(rules=SHORT), "66666 sixes"), table=table)
    label = ann.table.to_beat if table == "felt" else ann.table.view.heading
    ann.wait_for(lambda: label.text().endswith("Past your best of 6!"))


def test_nothing_moves_as_the_answers_arrive_and_a_click_opens_the_review(launch, load_dice):
    game = score(new_game("Ann", "Ben", rules=SHORT), "12345 ones")
    ann = launch(game=play_randomly(game, turns=15))
    load_dice("66666")
    ann.press("R Down")
    ann.play.write(ann.play.input.picked)
    result, results = ann.table.result, ann.table.controllers.results
    for _ in range(8):  # Lay out, without letting an answer in.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    assert results.judgement is None
    parts = result.rematch, result.report, result.podium
    before = [(ann.place_of(part), part.size()) for part in parts]
    report = report_of(ann)
    assert [(ann.place_of(part), part.size()) for part in parts] == before
    assert "against" in report.text.text()
    ann.click(report.costliest.more)
    review = ann.window.findChild(ReviewWindow)
    ann.wait_for(lambda: review.mistakes)
    assert review.step == review.mistakes[0].step
    assert tuple(sorted(review.mistakes[0].dice)) == report.costliest.roll.dice


def test_paper_cards_have_no_luck_and_a_correction_changes_the_record(launch):
    rows = [f"=0 {row}" for row in SHORT.rows[:-1] for _ in range(2)]
    ann = launch(game=score(new_game("Ann*", "Ben*", rules=SHORT), *rows, "=20 chance"))
    ann.click_row("chance")
    ann.press("2 0 Return")
    text = ann.table.result.report.text
    ann.wait_for(lambda: text.text().endswith("Ann against Ben so far: 0 wins, 0 defeats, 1 draw."))
    ann.click_row("chance", seat=1)
    ann.press("2 1 Return")
    ann.wait_for(lambda: text.text().endswith("Ben against Ann so far: 1 win, 0 defeats."))
    assert not ann.table.result.report.costliest.isVisible()


def test_who_has_left_is_not_blamed_for_the_computers_moves(launch):
    ann = launch(game=amend(score(new_game(rules=SHORT), "12345 ones"), Leave(0, Computer.BUBBA)))
    ann.wait_for_turn()
    report = report_of(ann)
    assert report.text.text().startswith("Ann left after 1 row.")
    assert report.costliest.title.text().startswith("Costliest decision: round 1,")


def test_the_1990_table_tells_the_same(launch):
    ann = launch(game=last_round("Ann", "hank:easy"), table="1990")
    ann.finish_by_keyboard()
    report = report_of(ann)
    assert "Ann against Hank (Easy) so far" in report.text.text()
    assert report.costliest.more.isVisible()


@each_table
@pytest.mark.parametrize("remarks", [True, False])
def test_earl_says_why_he_breaks_up_a_large_straight(launch, table, remarks):
    ann = launch(game=needs_five_alike(), table=table, remarks=remarks)
    ann.wait_for_turn()
    assert ann.game.cards[1].rows["large-straight"] == 0
    assert ann.log.count(f"Earl: “{SAVE_ME}”") == 1
    if table == "felt":
        assert ann.table.result.bubble.accessibleName() == f"Earl: {SAVE_ME}" * remarks
    else:
        assert (ann.table.balloon.text(), ann.table.balloon.isVisible()) == (
            SAVE_ME * remarks,
            remarks,
        )


def test_earl_says_when_he_has_enough(launch):
    ann = launch(game=last_chance(14, "23334"))
    ann.wait_for_turn()
    assert any("This wins for certain." in entry for entry in ann.log)


def test_a_remark_out_of_turn_is_heard_covers_no_die_and_goes(launch, load_dice, monkeypatch):
    monkeypatch.setattr(speech, "reading_time", lambda _: 150)
    ann = launch("--human Ann --computer bubba")
    commentary, turn, heard = ann.table.controllers.commentary, ann.table, []
    commentary.announced.connect(heard.append)
    ann.wait(20)
    tray = turn.view.tray.geometry()
    load_dice("66666")
    ann.play.input.roll()
    assert turn.bubble.accessibleName() == heard[-1]
    assert heard[-1].startswith("Bubba: ")
    assert turn.bubble.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    ann.settle()
    assert (turn.view.tray.geometry(), turn.bubble.parent().geometry().intersects(tray)) == (
        tray,
        False,
    )
    ann.wait_for(lambda: not turn.bubble.accessibleName())


def test_a_remark_is_read_before_the_next_and_a_reason_is_not_dropped(qtbot, qapp, monkeypatch):
    monkeypatch.setattr(speech, "reading_time", lambda _: 10)
    speaker, shown, earl = speech.Speech(qapp), [], new_game("earl:hard").seat
    speaker.changed.connect(lambda: shown.append(speaker.remark and speaker.remark.text))
    for text, is_reason in (("a", True), ("b", False), ("c", True), ("d", False)):
        speaker.say(Remark(earl, text, is_reason))
    assert shown == ["a"]
    qtbot.waitUntil(lambda: shown == ["a", "c", None])


def test_the_log_draws_the_dice_that_it_names_to_a_screen_reader(launch, load_dice):
    ann = launch("--human Ann")
    load_dice("63162", "66465")
    ann.press("R 1 4 R")
    assert ann.table.log.item(0).data(DRAWN).rolls == [((), (1, 2, 3, 6, 6)), ((6, 6), (4, 5, 6))]
    entry = QAccessible.queryAccessibleInterface(ann.table.log).child(0)
    spoken = entry.text(QAccessible.Text.Name).replace("\N{NO-BREAK SPACE}", " ")
    assert spoken == "Ann rolled 1 2 3 6 6. Kept 6 6, rolled 4 5 6."


def test_a_zero_is_called_a_zero():
    game = score(new_game(rules=SHORT), "66666 ones")
    (decision,) = review(game)[0].decisions
    assert choice_text(decision.played, decision.legal_rows) == "A zero in Ones"


@each_table
def test_a_first_result_offers_to_take_the_name(launch, table):
    player = launch(game=last_round("Player 1"), table=table)
    player.finish_by_keyboard()
    report = report_of(player)
    while table == "1990" and (player.wait(20) or player.dialog):
        player.press("Esc")
    assert not report.costliest.isVisible()
    player.click(report.give_name)
    player.dialog.name.setText("Kim")
    player.press("Return")
    player.wait_for(lambda: player.game.seats[0].name == "Kim" == player.window.home.person)
    assert not report_of(player).give_name.isVisible()


def test_a_result_suggests_the_next_step_once_this_one_is_outgrown():
    def won():
        game = score(
            new_game("Ann", "hank:easy", rules=SHORT),
            "23456 large-straight",
            "11112 large-straight",
        )
        return score(
            game, *[f"11112 {row}" for row in SHORT.rows if row != "large-straight" for _ in "AB"]
        )

    games = [won() for _ in range(3)]
    assert ranking(games[0], map(summarize, games[1:2])).next_step is None
    told = tell_ranking(games[0], ranking(games[0], map(summarize, games[1:])))
    assert told[-1] == "Time for the next step up: Earl\xa0(Easy)."


def test_a_score_made_with_hints_is_not_the_one_to_beat():
    helped = alone("66666")
    helped = helped.with_seat(0, helped.seat._replace(assisted=True))
    (rank,) = ranking(new_game(rules=SHORT), map(summarize, [alone("11112"), helped])).ranks
    assert rank.to_beat == alone("11112").card.total
    assert not ranking(helped, [summarize(alone("11112"))]).ranks[0].new_best


def test_the_log_says_what_a_computer_went_for(launch):
    ann = launch("--computer bubba:easy --human Ann --seed 3")
    ann.finish_by_keyboard()
    assert any("He went for Five of a Kind." in entry for entry in ann.log)
