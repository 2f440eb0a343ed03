from datetime import date, datetime, timedelta

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from fiveofakind import RULE_SETS
from fiveofakind.game.challenge import challenge_faces
from fiveofakind.practice import days
from fiveofakind.storage.store import Store
from fiveofakind_ui.app.application import _started_again
from fiveofakind_ui.app.options import parse
from fiveofakind_ui.challenges.month import Month
from fiveofakind_ui.review.review_window import ReviewWindow
from tests.challenges.played import begun, played
from tests.helpers import SHORT, new_game, play_randomly

TODAY = date(2027, 3, 10)


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_to(day):
        class Fixed(datetime):
            @classmethod
            def now(cls, tz=None):
                return cls(day.year, day.month, day.day, 12, tzinfo=tz)

        monkeypatch.setattr(days, "datetime", Fixed)

    set_to(TODAY)
    return set_to


def ago(count):
    return TODAY - timedelta(count)


def table(player):
    setup = player.game.setup
    seats = [f"{s.computer}:{s.difficulty}" if s.computer else s.name for s in setup.seats]
    return setup.challenge, setup.rules.id, *seats


def line(player):
    return player.table.standing_line.text()


def calendar(player):
    player.press("Ctrl+D")
    player.wait_for(player.dialog.summary.text)
    return player.dialog


@pytest.mark.parametrize(
    ("flags", "wanted"),
    [
        ("--challenge TODAY", ("2027-03-10", "standard", "Ann", "earl:hard")),
        ("--challenge Oak --rules plain", ("oak", "plain", "Ann")),
        (
            "--challenge today --human B --computer hank",
            (f"{TODAY}", "standard", "B", "hank:normal"),
        ),
    ],
)
def test_the_flag(launch, flags, wanted):
    player = launch(flags, person="Ann", rules="yatzy")
    assert table(player) == wanted
    assert player.window.settings.now.rules == "yatzy"
    assert line(player).startswith("Today’s game" if "earl:hard" in wanted else "Challenge “")
    assert "reduces luck, but does not remove it" in line(player)
    player.press("R")
    assert player.game.dice == challenge_faces(wanted[0], 1, 1)
    assert "luck" not in line(player)


@pytest.mark.parametrize(
    "seats", ["--human A --human B", "--computer earl --human A", "--computer earl"]
)
def test_bad_seating_gets_one_line(capsys, seats):
    with pytest.raises(SystemExit, match="2"):
        parse(f"--challenge x {seats}".split())
    (said,) = capsys.readouterr().err.splitlines()
    assert "one person, first" in said


def test_a_second_start_continues_today_s_game(launch):
    player = launch(game=(game := begun(TODAY)), person="Ann")
    player.press("Ctrl+N")
    _started_again(player.window, ["--challenge", "today"])
    assert player.table.isVisible()
    assert (player.game, player.dialog) == (game, None)


def test_one_click_plays_today_s_game_and_another_continues_it(launch, tmp_path):
    Store(tmp_path).save([played(ago(1)), played(ago(2), won=False), played(ago(4))])
    player = launch(person="Ann", rules="yatzy")
    way = player.window.home.todays_game
    player.wait_for(lambda: way.text() == "Today’s game · 2 days running")
    player.click(way)
    player.wait_for(lambda: player.game)
    assert table(player) == ("2027-03-10", "standard", "Ann", "earl:hard")
    player.press("R Ctrl+N")
    game = player.game
    player.wait_for(lambda: "Continue" in way.accessibleDescription())
    player.click(way)
    player.wait_for(player.table.isVisible)
    assert player.game == game


def test_once_played_it_leads_to_the_calendar_until_midnight(launch, tmp_path, set_date):
    Store(tmp_path).save([played(TODAY)])
    player = launch(person="Ann")
    way = player.window.home.todays_game
    player.click(way)
    player.wait_for(lambda: player.dialog and player.dialog.summary.text())
    shown = player.dialog
    player.wait_for(lambda: "Played" in way.accessibleDescription())
    assert shown.summary.text() == "1 day played · 1 won"
    player.press("Right Down PgDown")
    assert shown.month.day == TODAY
    set_date(ago(-1))
    for clock in (way.clock, shown.clock):
        clock.timer.start(1)
    player.wait_for(lambda: "same dice" in way.accessibleDescription())
    player.wait_for(lambda: not shown.month.current.accessibleName().startswith("Today"))
    player.press("Right Return")
    assert table(player)[0] == "2027-03-11"


def test_the_calendar_by_keyboard(launch, tmp_path):
    lost = played(ago(7), won=False)
    Store(tmp_path).save([lost, played(ago(1), person="Ben")])
    player = launch(person="Ann")
    shown = calendar(player)
    player.press("Up")
    own, earl = (card.total for card in lost.cards)
    told = QApplication.focusWidget().accessibleName()
    assert told == f"Wednesday, 3 March 2027, Lost, {own} to {earl}"
    player.press("Tab Tab Space")
    assert QApplication.clipboard().text().endswith(f"[5K/2027-03-03/standard/{own}]")
    player.press("Shift+Tab Return")
    shown.findChild(ReviewWindow).close()
    player.click(shown.month.current)
    player.press("PgUp PgUp PgUp PgDown PgDown Left Return")
    assert table(player) == ("2027-02-02", "standard", "Ann", "earl:hard")
    assert line(player).startswith("The game of 02/02/2027")


@pytest.mark.parametrize(("locale", "first"), [("en_US", 7), ("de_DE", 1), ("ar_EG", 6)])
def test_the_week_begins_as_the_locale_has_it(qtbot, locale, first):
    QLocale.setDefault(QLocale(locale))
    qtbot.addWidget(month := Month(TODAY))
    assert month.cells[0].day.isoweekday() == first
    offered = [cell.day.day for cell in month.cells if cell.isEnabled() and not cell.isHidden()]
    assert offered == list(range(1, 11))


@pytest.mark.parametrize("language", ["de", "es"])
def test_a_copied_result_gives_a_friend_the_same_game(launch, language):
    almost = play_randomly(new_game("Ann", rules=SHORT, challenge="oak tree"), turns=7)
    player = launch(game=almost, language=language)
    assert not player.window.commands.copy_result.isEnabled()
    player.press("R Down Return Y")
    total, clipboard = player.game.cards[0].total, QApplication.clipboard()
    player.click(player.table.copy_result)
    copied = clipboard.text()
    clipboard.clear()
    player.window.commands.copy_result.trigger()
    assert clipboard.text().splitlines() == [copied]

    clipboard.setText("chat\n" * 50_000 + f"[13:02] Ann: {copied} :)")
    friend = launch(language="en", person="Ben")
    calendar(friend)
    friend.press("Ctrl+V Return")
    assert (table(friend), friend.game.rules) == (("oak tree", None, "Ben"), SHORT)
    friend.wait_for(lambda: str(total) in line(friend))
    friend.press("R")
    friend = launch()
    friend.wait_for(lambda: str(total) in line(friend))


def test_a_line_of_a_game_that_was_played_is_compared_at_once(launch, tmp_path):
    first = played(TODAY, won=False)
    Store(tmp_path).save([first, played(TODAY)])
    player, own = launch(person="Ann"), first.cards[0].total
    entry = calendar(player).entry
    QApplication.clipboard().setText(f"[5K/{TODAY}/standard/{own + 7}]")
    player.press("Ctrl+V")
    assert entry.reading.text().endswith(f"scored {own}\n7 short of your friend’s {own + 7}")


def test_a_copied_result_owns_up_to_a_second_try(launch, tmp_path):
    first, second = (new_game(rules=SHORT, challenge="oak") for _ in range(2))
    Store(tmp_path).save([play_randomly(first)])
    player = launch(game=play_randomly(second, turns=7))
    player.wait_for(lambda: "assisted" in line(player))
    player.take_turn_by_keyboard()
    player.click(player.table.copy_result)
    assert "points (assisted)." in QApplication.clipboard().text()


def test_a_bad_line_says_why_and_starts_nothing(launch):
    player = launch(rules="yatzy")
    entry = calendar(player).entry
    QApplication.clipboard().setText("Five of a Kind: 243 points. [5K/oak/stand")
    player.press("Ctrl+V Return")
    assert "cut short" in entry.reading.text()
    assert player.game is None
    player.press("Ctrl+A O A K Return")
    assert player.game.rules == RULE_SETS["yatzy"]


def test_a_restart_keeps_the_dice_and_says_what_that_means(launch):
    player = launch("--challenge oak")
    player.press("R Ctrl+R")
    player.wait_for(lambda: "count as assisted" in player.question)
    player.press("Y")
    player.wait_for(lambda: "counts as assisted" in line(player))
    assert player.game.setup.challenge == "oak"


@pytest.mark.parametrize(("style", "keys"), [("felt", "Return"), ("1990", "Return Y 1")])
def test_playing_again_has_new_dice(launch, style, keys):
    almost = play_randomly(new_game(rules=SHORT, challenge="oak"), turns=7)
    player = launch(game=almost, table=style)
    assert line(player) == "Challenge “oak”"
    player.take_turn_by_keyboard()
    player.wait_for(lambda: style == "felt" or player.dialog)
    player.press(keys)
    assert (player.game.begun, player.game.setup.challenge) == (False, None)
    assert not player.table.standing_line.isVisible()
