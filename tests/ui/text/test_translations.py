"""When a catalogue fails here, run tools/translations.py: see docs/translating.md."""

import ast
import os
import re
import subprocess
import sys
from datetime import datetime
from string import Formatter

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QAbstractButton, QLabel, QMenu

from fiveofakind_ui.text.language import CONTEXT, LANGUAGES, date, number, percent
from tests.helpers import new_game, score
from tools import translations
from tools.translations import Message

CATALOGUES = translations.catalogues()
each_language = pytest.mark.parametrize("language", CATALOGUES)

SAMPLES = {
    "de": ["&Spiel", "Noch 2 Würfe", "Noch 1 Wurf", "12.345,5", "50\xa0%", "24.03.26"],
    "es": ["&Juego", "Quedan 2 tiradas", "Queda 1 tirada", "12.345,5", "50\xa0%", "24/3/26"],
    "en": ["&Game", "2 rolls left", "1 roll left", "12,345.5", "50%", "3/24/26"],
}


@pytest.fixture(scope="module")
def messages():
    return translations.extract()


def placeholders(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def mnemonics(*texts):
    return [letter.upper() for text in texts for letter in re.findall(r"&(\w)", text)]


def assert_distinct(texts):
    letters = mnemonics(*texts)
    assert len(set(letters)) == len(letters), texts


@each_language
def test_every_string_is_translated_and_none_is_left_over(messages, language):
    assert translations.untranslated(CATALOGUES[language], messages) == []
    assert translations.read(CATALOGUES[language]).keys() == messages


@each_language
def test_translations_keep_placeholders_and_mnemonics(language):
    for message, forms in translations.read(CATALOGUES[language]).items():
        assert ("%Ln" in forms[-1]) == ("%Ln" in message.text), forms
        for form in forms:
            assert placeholders(form) == placeholders(message.text), form
            assert len(mnemonics(form)) == len(mnemonics(message.text)), form
            assert "(s)" not in form


@each_language
def test_the_compiled_catalogue_says_what_its_source_does(language):
    compiled = QTranslator()
    assert compiled.load(str(CATALOGUES[language].with_suffix(".qm")))
    for (text, comment, plural), forms in translations.read(CATALOGUES[language]).items():
        counts = (1, 2) if plural else (-1,)
        assert [compiled.translate(CONTEXT, text, comment, n) for n in counts] == forms


@pytest.mark.parametrize("language", LANGUAGES)
def test_mnemonics_differ_within_each_menu_and_in_preferences(launch, language):
    player = launch(language=language)
    bar = player.window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        assert_distinct([action.text() for action in menu.actions()])
    player.window.commands.preferences.trigger()
    controls = player.dialog.findChildren(QLabel) + player.dialog.findChildren(QAbstractButton)
    assert_distinct([control.text() for control in controls])
    player.dialog.close()


@pytest.fixture(scope="module")
def questions():
    """For each call that is handed several answers, their texts and fixed keys."""
    answer = re.compile(r"Answer\(tr\('([^']*)'\)(?:.*, '(\w)'\)$)?")
    found = []
    for file in translations.SOURCE.rglob("*.py"):
        if b"Answer(" in (code := file.read_bytes()):
            for call in ast.walk(ast.parse(code)):
                if isinstance(call, ast.Call) and len(call.args) > 1:
                    matches = [answer.match(ast.unparse(argument)) for argument in call.args]
                    found.append([match.groups("") for match in matches if match])
    return [answers for answers in found if len(answers) > 1]


@each_language
def test_no_letter_stands_for_two_answers_to_a_question(questions, language):
    finished = translations.read(CATALOGUES[language])
    assert questions
    for answers in questions:
        letters = [
            letter
            for text, key in answers
            for letter in {*mnemonics(*finished.get(Message(text), [])), *key}
        ]
        assert len(set(letters)) == len(letters), answers


def heard(player):
    """The like of SAMPLES, from a game that has yet to be rolled."""
    said = [player.window.menuBar().actions()[0].text()]
    for _ in range(2):
        player.press("R")
        said.append(player.table.view.roll.accessibleDescription())
    day = datetime(2026, 3, 24, 12).astimezone()
    return [*said, number(12345.5, 1), percent(0.5), date(day)]


@pytest.mark.parametrize("language", SAMPLES)
def test_the_setting_changes_the_words_and_leaves_the_region_alone(launch, monkeypatch, language):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_CH"))
    QLocale.setDefault(QLocale("de_DE"))
    words, region = SAMPLES[language][:3], [SAMPLES["de"][3], SAMPLES["de"][5]]
    said = heard(launch("--human Ann", language=language))
    assert (said[:3], [said[3], said[5]]) == (words, region)


@pytest.mark.parametrize(("system", "language"), [("de_DE", "de"), ("es_ES", "es")])
def test_the_language_follows_the_system(launch, monkeypatch, system, language):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    QLocale.setDefault(QLocale(system))
    assert heard(launch("--human Ann", language="")) == SAMPLES[language]


SAY_SOMETHING = """
from PySide6.QtCore import QCoreApplication
from fiveofakind_ui.text.language import number, set_language, tr
set_language(app := QCoreApplication([]), "")
print(tr("Cancel"), app.translate("QPlatformTheme", "Cancel"), number(1.5, 1))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not ask the environment")
@pytest.mark.parametrize(
    ("variables", "said"),
    [
        ({"LANG": "de_AT.UTF-8"}, "Abbrechen Abbrechen 1,5"),
        ({"LANG": "es_MX.UTF-8", "LANGUAGE": "it:es"}, "Cancelar Cancelar 1.5"),
        ({"LANG": "it_IT.UTF-8"}, "Cancel Cancel 1,5"),
    ],
)
def test_the_environment_chooses_the_words_and_keeps_its_regions_numbers(variables, said):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LAN"))}
    command = [sys.executable, "-c", SAY_SOMETHING]
    result = subprocess.run(command, env=env | variables, capture_output=True, text=True)
    assert result.stdout.strip() == said, result.stderr


@each_language
def test_y_confirms_a_zero_in_every_language(launch, load_dice, language):
    player = launch(game=score(new_game(), "12345 chance"), language=language)
    load_dice("23456")
    player.press("R")
    player.click_row("ones")
    player.press("Return")
    assert player.question
    player.press("Y")
    assert player.game.card.rows["ones"] == 0


@pytest.mark.parametrize(
    "code",
    ["tr(text)", 'tr(f"{a}")', 'tr("a" + b)', 'tr("a", b)', 'tr("%Ln")', 'tr("a"); tr("a", n=1)'],
)
def test_a_string_that_cannot_be_translated_is_refused(tmp_path, code):
    (tmp_path / "bad.py").write_text(code)
    with pytest.raises(ValueError, match=r"bad\.py:1"):
        translations.extract(tmp_path)


def test_updating_keeps_translations_drops_old_strings_and_lists_new_ones(tmp_path):
    catalogue, kept = tmp_path / "de.ts", Message("Open", "a verb")
    translations.update(catalogue, "de", [kept, Message("Gone")])
    catalogue.write_text(catalogue.read_text().replace('"></translation>', '">Auf</translation>'))
    (tmp_path / "new.py").write_text('tr("Open", "a verb"); tr("Open"); tr("%Ln game(s)", n=2)')
    wanted = translations.extract(tmp_path)
    translations.update(catalogue, "de", wanted)
    assert translations.read(catalogue) == {kept: ["Auf"]}
    new = [Message("%Ln game(s)", plural=True), Message("Open")]
    assert translations.untranslated(catalogue, wanted) == new
