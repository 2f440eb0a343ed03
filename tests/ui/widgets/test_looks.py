"""Contrast, fit and odd names."""

import re
from itertools import product
from pathlib import Path

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessibilityHints, QPalette
from PySide6.QtWidgets import QLabel, QStyle

from fiveofakind import RULE_SETS
from fiveofakind_ui.services.settings import Theme
from fiveofakind_ui.table.retro import art
from fiveofakind_ui.widgets import theme
from fiveofakind_ui.widgets.card.model import SumLine
from tests.helpers import new_game, play_randomly
from tests.ui.fit.contrast import contrast

LAPTOP = (1366, 690)
"""1366×768, less a task bar and a title bar."""


@pytest.mark.parametrize("scheme", theme.SCHEMES, ids=["light", "dark", "stark", "stark dark"])
def test_every_ink_can_be_read_on_its_ground(scheme):
    grounds = scheme.window, scheme.paper, scheme.band, scheme.tint, scheme.note
    inks = scheme.ink, scheme.muted, scheme.accent, scheme.advice, scheme.warning
    on_felt = theme.ON_FELT, theme.ON_FELT_MUTED, theme.GOLD_ON_FELT
    pairs = [
        *product(inks, grounds),
        *product(on_felt, (scheme.felt, scheme.felt_edge)),
        *product(scheme.series, [scheme.paper]),
        *product((art.BLACK, art.BLUE, art.GREY, art.RED), (art.WHITE, art.YELLOW)),
        (scheme.on_accent, scheme.accent),
        (theme.ON_GOLD, theme.GOLD),
    ]
    assert [(a.name(), b.name()) for a, b in pairs if contrast(a, b) < 4.5] == []


@pytest.mark.parametrize("scheme", theme.SCHEMES, ids=["light", "dark", "stark", "stark dark"])
def test_controls_stand_out_and_their_pictures_exist(scheme):
    assert min(contrast(scheme.edge, ground) for ground in (scheme.window, scheme.paper)) >= 3
    assert contrast(scheme.ink, scheme.progress) >= 4.5
    pictures = re.findall(r'url\("(.*?)"\)', theme.style_sheet(scheme))
    assert pictures
    assert all(Path(picture).is_file() for picture in pictures)


def test_totals_stay_legible_when_the_palette_turns_dark(launch, qapp):
    ann = launch(game=play_randomly(new_game("Ann", "Ben"), turns=9))
    qapp.setPalette(QPalette(Qt.GlobalColor.black))
    ann.settle()
    view = ann.table.view.card.view
    for tally in (SumLine.UPPER, SumLine.LOWER, SumLine.TOTAL):
        image = view.viewport().grab(view.visualRect(view.cards.index(ann.line(tally), 0)))
        image = image.toImage()
        ground = image.pixelColor(2, 2)
        pixels = product(range(image.width()), range(image.height()))
        assert ground.lightness() < 128
        assert max(contrast(ground, image.pixelColor(x, y)) for x, y in pixels) >= 4.5


def test_the_theme_follows_the_system_unless_overridden(launch, qapp):
    ann = launch()
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    ann.settle()
    assert theme.colours(ann.window) is theme.DARK
    ann.window.settings.change(theme=Theme.LIGHT)
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    ann.settle()
    assert theme.colours(ann.window) is theme.LIGHT


def scrolls(*areas):
    bars = (bar for a in areas for bar in (a.verticalScrollBar(), a.horizontalScrollBar()))
    return any(bar.maximum() for bar in bars)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(("table", "seats"), [("felt", 1), ("felt", 6), ("1990", 2)])
def test_the_whole_card_fits_a_laptop(launch, rules, table, seats):
    ann = launch(game=new_game(*"ABCDEF"[:seats], rules=rules), table=table)
    ann.window.resize(*LAPTOP)
    ann.wait(20)
    assert ann.window.size().toTuple() == LAPTOP
    assert not scrolls(ann.table.view.card_view(0))


def test_with_a_large_font_every_cell_of_six_seats_can_be_reached(launch):
    ann = launch(game=new_game(*"ABCDEF"), zoom=200)
    ann.window.resize(*LAPTOP)
    ann.wait(20)
    ann.press("Ctrl+Down Ctrl+Up Ctrl+Left")
    view = ann.table.view.card.view
    assert (view.currentIndex().row(), view.currentIndex().column()) == (ann.line(SumLine.TOTAL), 5)
    cell = view.visualRect(view.currentIndex())
    assert view.viewport().rect().contains(cell)
    assert ann.window.rect().contains(
        QRect(ann.place_of(view.viewport(), cell.topLeft()), cell.size())
    )


def test_zoom_and_size_are_remembered(launch, qapp):
    ann = launch("--human Ann", size=(1000, 600))
    plain, on_card = qapp.font().pointSizeF(), ann.table.view.card.view.font().pointSizeF()
    ann.press("Ctrl++ Ctrl++ Ctrl+-")
    assert qapp.font().pointSizeF() == pytest.approx(1.1 * plain)
    assert (
        ann.table.view.card.view.font().pointSizeF() > on_card
    )  # By how much depends on the font.
    ann.window.resize(700, 500)
    ann.settle()
    ann = launch(size=None)
    assert (ann.window.settings.now.zoom, ann.window.size().toTuple()) == (110, (700, 500))


def test_a_window_that_the_zoom_made_larger_shrinks_again(launch):
    ann = launch("--human Ann", size=(700, 500))
    ann.press(" ".join(["Ctrl++"] * 10))
    assert ann.window.width() > 700
    ann.press("Ctrl+0")
    assert ann.window.size().toTuple() == (700, 500)


@pytest.mark.parametrize("table", ["felt", "1990"])
@pytest.mark.parametrize("name", ["<b>Ann</b>", "{name} %1 &A", "🎲 سارة", "W" * 200])
def test_odd_names_show_as_typed_and_break_nothing(launch, table, name):
    ann = launch(game=new_game(name, "Ben"), table=table)
    ann.take_turn_by_keyboard()
    assert name[:20] in ann.log[0]
    assert ann.table.view.cards.headerData(0, Qt.Orientation.Horizontal) == name
    assert {label.textFormat() for label in ann.table.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }
    assert not scrolls(ann.table.view.card_view(0))


def test_high_contrast_is_followed(launch, qapp, monkeypatch):
    ann, hints = launch(theme="light"), qapp.styleHints()
    wish = Qt.ContrastPreference.HighContrast
    monkeypatch.setattr(QAccessibilityHints, "contrastPreference", lambda _: wish)
    hints.accessibility().contrastPreferenceChanged.emit(wish)
    ann.settle()
    stark = theme.colours(ann.window)
    assert stark is theme.STARK_LIGHT
    assert min(contrast(ink, stark.band) for ink in (stark.muted, stark.accent, stark.warning)) > 7


@pytest.mark.parametrize("wish", Qt.MotionPreference)
def test_with_reduced_motion_dice_do_not_tumble_but_computers_still_pause(
    launch, monkeypatch, wish
):
    monkeypatch.setattr(QAccessibilityHints, "motionPreference", lambda _: wish)
    ann = launch("--human Ann", animation="slow")
    ann.play.throw()
    assert ann.play.input.tumble.running == (wish is Qt.MotionPreference.NoPreference)
    assert ann.play.pace(1000) > 1000


def test_full_screen_comes_and_goes(launch):
    ann = launch("--human Ann")
    for expected in (True, False):
        ann.press("F11")
        assert ann.window.isFullScreen() == ann.window.commands.full_screen.isChecked() == expected


def test_a_large_window_has_larger_text_and_controls_in_its_dialogs_too(launch):
    def sizes(window_size):
        ann = launch(size=window_size)
        ann.wait(200)
        ann.press("Ctrl+,")
        box = ann.dialog.sound
        tick = box.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth, None, box)
        return box.fontMetrics().height(), tick

    usual, large = sizes((1040, 680)), sizes((3840, 2100))
    assert all(grown > 2 * before for before, grown in zip(usual, large, strict=True))
