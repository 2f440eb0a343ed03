"""What must stay in sight on a laptop at any zoom, and in the smallest window."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from fiveofakind_ui.review.review_window import ReviewWindow
from fiveofakind_ui.services.settings import ZOOMS
from fiveofakind_ui.widgets.card.model import SumLine
from fiveofakind_ui.widgets.questions import tell
from tests.helpers import new_game, play_randomly
from tests.ui.fit.checker import SCREEN, misfits
from tests.ui.fit.games import nearly_over

LAPTOP, SMALLEST = (1366, 700), (1, 1)
SEATS = {
    "felt": ("Ann", "earl:easy", "Ben", "Cleo"),
    "pad": ("Ann*", "Ben", "Dirk*", "Cleo*"),
    "1990": ("Ann", "Cleo"),
}


def at_table(start, table, **settings):
    """It is the turn of the last seat, whose column is the first to be scrolled away."""
    seats = SEATS[table]
    game = play_randomly(new_game(*seats, take_backs=True), turns=3 * len(seats) - 1)
    player = start(game=game, table="1990" if table == "1990" else "felt", **settings)
    player.press("1 2 3 4 4 Up" if table == "pad" else "R Up")
    return player


def in_sight(widget, rect=None):
    return widget.isVisible() and widget.visibleRegion().boundingRect().contains(
        rect or widget.rect()
    )


def dice_of(view):
    return view.tray.dice if hasattr(view, "tray") else view.strip.dice


def check_playable(player, table):
    view, seat = player.table.view, player.game.to_move
    buttons = {"felt": ["roll", "record"], "pad": ["record"]}.get(table, [])
    assert all(in_sight(getattr(view, name)) for name in buttons)
    assert all(
        map(in_sight, view.strip.findChildren(QAbstractButton) if not buttons else dice_of(view))
    )
    card = view.card_view(seat)
    picked = card.visualRect(view.cards.index(player.line(player.play.input.picked), seat))
    assert in_sight(card.viewport(), picked)
    if card.pinned_total.isVisible():
        assert picked.translated(card.viewport().pos()).bottom() < card.pinned_total.y()
    else:
        total = card.visualRect(view.cards.index(player.line(SumLine.TOTAL), seat))
        assert in_sight(card.viewport(), total)


@pytest.mark.parametrize("table", SEATS)
@pytest.mark.parametrize("size", [LAPTOP, SMALLEST], ids=["laptop", "smallest"])
def test_a_turn_can_be_played_at_every_zoom_and_the_dice_never_shrink(launch, qtbot, table, size):
    player, widths = at_table(launch, table, size=size), []
    for zoom in ZOOMS:
        player.window.settings.change(zoom=zoom)
        for _ in range(10):  # Nested layouts settle one level in each turn of the event loop.
            player.wait(1)
        qtbot.waitUntil(lambda: check_playable(player, table))
        assert player.window.size().boundedTo(SCREEN) == player.window.size()
        widths.append(dice_of(player.table.view)[0].width())
    assert widths == sorted(widths)
    assert widths[-1] > widths[0]


@pytest.mark.parametrize("table", SEATS)
@pytest.mark.parametrize(("size", "zoom"), [(LAPTOP, 200), (SMALLEST, 100)], ids=["200", "small"])
def test_the_text_fits(start, table, size, zoom):
    player = at_table(start, table, size=size, zoom=zoom)
    view = player.table.view
    may_scroll = [view.card_view(player.game.to_move), *view.findChildren(QScrollArea)]
    assert not misfits(player.window, scrolling=may_scroll)
    player.press("H")
    player.wait_for(lambda: player.play.input.advice)
    player.wait(10)
    assert not misfits(player.window, scrolling=may_scroll)
    check_playable(player, table)


def test_the_result_keeps_its_buttons(start):
    player = start(game=nearly_over("Ann", "Ben", "Cleo", "Dirk"), size=LAPTOP, zoom=200)
    player.press("R Down")
    player.play.write(player.play.input.picked)
    player.wait_for(lambda: player.table.controllers.results.judgement)
    result = player.table.result
    assert all(map(in_sight, (result.rematch, result.review, result.new_game)))
    assert not misfits(player.window, scrolling=[player.table.view.card.view, result.report.area])


def test_a_mistake_in_the_review_is_shown_whole_with_its_verdict(start):
    player = start(size=LAPTOP, zoom=200)
    review = ReviewWindow(play_randomly(new_game()), player.window, player.window.record)
    review.open()
    player.wait_for(review.later.isEnabled)
    player.wait(10)
    explanation = review.position.explanation
    for _ in range(4):
        review.later.click()
        player.wait_for(lambda: explanation.ranked)
        player.wait(10)
        assert in_sight(review.position)
        assert in_sight(explanation.verdict)


def test_the_home_screen_goes_down_the_page_and_not_beyond_its_edge(start):
    player = start(size=LAPTOP, zoom=200)
    assert not misfits(player.window, scrolling=[player.window.home.front])
    assert not player.window.home.front.horizontalScrollBar().maximum()
    player.window.home.show_table_setter()
    player.wait(10)
    setter = player.window.home.table_setter
    assert in_sight(setter.start_button)
    assert not setter.findChild(QScrollArea).horizontalScrollBar().maximum()


@pytest.mark.parametrize(
    "command",
    [
        "preferences",
        "about",
        "rules",
        "statistics",
        "transfer",
        "challenges",
        "print_cards",
        "leave",
    ],
)
def test_a_dialog_keeps_its_buttons_on_the_screen(start, command):
    player = start(game=play_randomly(new_game("Ann", "Ben"), turns=3), size=LAPTOP, zoom=200)
    getattr(player.window.commands, command).trigger()
    player.wait(20)
    (dialog,) = (w for w in QApplication.topLevelWidgets() if w.isVisible() and w.parent())
    assert dialog.size().boundedTo(SCREEN) == dialog.size()
    buttons = [b for b in dialog.findChildren(QAbstractButton) if b.isVisible()]
    at_the_foot = [b for b in buttons if not dialog.scroller.isAncestorOf(b)]
    assert at_the_foot
    assert all(in_sight(b) and b.width() >= b.minimumSizeHint().width() for b in at_the_foot)


def test_a_long_message_keeps_its_button_on_the_screen(launch):
    box = tell(launch(size=LAPTOP, zoom=200).window, "A line of a long report.\n" * 60)
    QApplication.processEvents()
    (ok,) = box.buttons()
    assert QRect(QPoint(), SCREEN).contains(QRect(ok.mapTo(box, QPoint()), ok.size()))
