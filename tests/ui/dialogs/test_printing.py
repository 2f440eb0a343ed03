"""Pages for paper: the rules of thumb, cards and blank pads."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog, QLineEdit

from fiveofakind.coach.thumb import pars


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
    player.press("F1")
    page = player.dialog.thumb
    player.dialog.tabs.setCurrentWidget(page)
    player.wait_for(page.buttons.isEnabled)
    return page


@pytest.mark.parametrize(("rules", "language"), [("standard", "en"), ("yatzy", "de")])
def test_the_rules_of_thumb_are_at_most_ten_on_one_page(launch, tmp_path, rules, language):
    ann = launch(f"--human Ann --rules {rules}", language=language)
    page = open_thumb(ann)
    assert 9 <= page.reader.toHtml().count("<li ") <= 10
    save(ann, page.buttons, tmp_path / "thumb.pdf")
    assert pages_in(tmp_path / "thumb.pdf") == 1


def test_print_draws_on_the_printer_that_was_chosen(launch, tmp_path):
    ann = launch("--human Ann --rules 1990")
    page = open_thumb(ann)
    ann.click(page.buttons.print)
    dialog = page.findChild(QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.done(QPrintDialog.DialogCode.Accepted)
    assert pages_in(tmp_path / "printed.pdf") == 1
