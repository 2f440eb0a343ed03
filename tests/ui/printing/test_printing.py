"""Pages for paper: the rules of thumb, cards and blank pads."""

import re
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QLineEdit

from fiveofakind.coach.thumb import pars
from fiveofakind.game.setup import DecidedBy, Match
from fiveofakind.storage.store import Store
from fiveofakind_ui.printing import output
from tests.helpers import new_game, play_randomly
from tests.storage.support import day
from tests.ui.fit.games import TALLEST


@pytest.fixture(autouse=True)
def _quick_and_not_native(monkeypatch, qapp):
    monkeypatch.setattr(pars, "_GAMES", 20)
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf.read_bytes()))


def save(player, buttons, path):
    player.click(buttons.save)
    chooser = buttons.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
    player.settle()


def open_thumb(player):
    player.window.commands.thumb.trigger()
    page = player.dialog
    player.wait_for(page.buttons.isEnabled)
    return page


@pytest.mark.parametrize(("rules", "language"), [("standard", "en"), ("yatzy", "de")])
def test_the_rules_of_thumb_are_at_most_ten_on_one_page(launch, tmp_path, rules, language):
    ann = launch(f"--human Ann --rules {rules}", language=language)
    page = open_thumb(ann)
    assert 9 <= page.reader.toHtml().count("<li ") <= 10
    save(ann, page.buttons, tmp_path / "thumb.pdf")
    assert pages_in(tmp_path / "thumb.pdf") == 1


def test_a_system_that_needs_a_printer_says_that_it_has_none(launch, monkeypatch):
    class NoPrinter(QPrinter):
        def outputFormat(self):
            return QPrinter.OutputFormat.PdfFormat

    monkeypatch.setattr(output, "_NEEDS_A_PRINTER", True)
    monkeypatch.setattr(output, "QPrinter", NoPrinter)
    window = open_print(ann := launch())
    ann.click(window.buttons.print)
    assert ann.question.startswith("No printer was found.")


@pytest.mark.skipif(output._NEEDS_A_PRINTER, reason="The system's own dialog cannot be driven")
def test_print_draws_on_the_printer_that_was_chosen(launch, tmp_path):
    ann = launch("--human Ann --rules 1990")
    page = open_thumb(ann)
    ann.click(page.buttons.print)
    dialog = page.findChild(QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.done(QPrintDialog.DialogCode.Accepted)
    assert pages_in(tmp_path / "printed.pdf") == 1


def open_print(player):
    player.press("Ctrl+P")
    return player.dialog


def test_a_games_cards_are_printed_with_names_as_text(launch, tmp_path):
    game = play_randomly(new_game("<b>Ann", "Ben & Co"), turns=25)
    window = open_print(ann := launch(game=game))
    shown = window.preview.toPlainText()
    assert all(text in shown for text in ("<b>Ann", "Ben & Co", str(game.cards[0].total)))
    save(ann, window.buttons, tmp_path / "cards.pdf")
    assert pages_in(tmp_path / "cards.pdf") == 1
    assert ann.question == f"Saved as {tmp_path / 'cards.pdf'}"


def test_a_match_has_a_page_for_each_game(launch, tmp_path):
    match = Match("m", 3, DecidedBy.POINTS)
    first = play_randomly(new_game("Ann", "Ben", match=match, started=day(1)))
    Store(tmp_path).save([first])
    ann = launch(game=play_randomly(new_game("Ben", "Ann", match=match), turns=3))
    window = open_print(ann)
    ann.wait_for(lambda: "Game 2 of 3" in window.preview.toPlainText())
    save(ann, window.buttons, tmp_path / "match.pdf")
    assert pages_in(tmp_path / "match.pdf") == 2


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_longest_blank_pad_fits_one_page(launch, tmp_path, language):
    window = open_print(ann := launch(language=language))
    window.rules.choose(TALLEST)
    assert window.preview.toHtml().count("<tr>") == 21
    save(ann, window.buttons, tmp_path / "pad.pdf")
    assert pages_in(tmp_path / "pad.pdf") == 1


def test_a_pdf_that_cannot_be_written_is_reported(launch, tmp_path, monkeypatch):
    window = open_print(ann := launch())
    monkeypatch.setattr(output, "replacing", Mock(side_effect=OSError(28, "No space left")))
    save(ann, window.buttons, tmp_path / "pad.pdf")
    assert ann.question.startswith("Nothing was saved.")
    assert "No space left" in ann.question
