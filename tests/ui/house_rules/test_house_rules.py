"""Making, keeping and sharing house rules."""

import json
from itertools import pairwise
from threading import Event

import pytest
from hypothesis import HealthCheck, given, settings
from PySide6.QtWidgets import QFileDialog, QLineEdit

from fiveofakind import RULE_SETS, Row
from fiveofakind.formats.named_rules import NamedRules, read_rules_file
from fiveofakind.formats.rulesfile import read_rules
from fiveofakind.solver import cache
from fiveofakind.storage import house_rules
from fiveofakind.storage.store import Store
from fiveofakind_ui.app.options import parse
from fiveofakind_ui.house_rules.form import RulesForm
from fiveofakind_ui.house_rules.preview import CardPreview
from fiveofakind_ui.text.rule_sets import summary
from fiveofakind_ui.text.words import rules_name
from tests.any_rules import any_rules
from tests.helpers import new_game, play_randomly
from tests.ui.house_rules.editing import open_editor, tick, type_in

QUICK = "yatzy-in-order"
SUNDAY = read_rules({"base": QUICK, "upper_target": 60})


@pytest.fixture
def stored(tmp_path):
    def in_use():
        names, offered = house_rules.read(Store(tmp_path))
        return {rules: names[rules] for rules in offered}

    return in_use


@pytest.fixture
def on_sunday(launch, tmp_path):
    house_rules.keep(Store(tmp_path), NamedRules("Sunday", SUNDAY))
    return launch("--rules sunday")


def give_file(player, path):
    player.wait_for(lambda: isinstance(player.dialog, QFileDialog))
    player.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    player.press("Return")


def test_rules_are_changed_named_played_and_remembered(launch, stored):
    ann = launch(f"--rules {QUICK}")
    editor = open_editor(ann)
    type_in(ann, editor.form.upper_target, "60")
    type_in(ann, editor.name, "<b>Sunday")
    ann.press("Return")
    ann.wait_for(lambda: not ann.dialog)
    assert stored() == {SUNDAY: "<b>Sunday"}
    ann = launch()
    ann.click(ann.window.home.solo)
    assert ann.game.rules == SUNDAY
    ann.press("F1")
    text = ann.dialog.tabs.currentWidget().toPlainText()
    for part in ("Rules: <b>Sunday", "Reach 60", "top to bottom", "Like Yatzy in order, but"):
        assert part in text


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(any_rules())
def test_the_form_and_the_card_show_any_rules(rules):
    form, card = RulesForm(RULE_SETS["yacht"]), CardPreview()
    form.present(rules)
    card.present(rules)
    assert form.rules == rules
    shown = {line: labels for line, labels in card.lines.items() if not labels[0].isHidden()}
    assert [line for line in shown if isinstance(line, Row)] == list(rules.rows)
    for row in rules.rows:
        _, example, points = shown[row]
        assert int(points.text()) == rules.points(example.dice)[row] > 0
    assert summary(rules)


def test_settings_that_cannot_go_together_say_why_and_come_back(launch):
    ann = launch()
    form = open_editor(ann).form
    tick(ann, form.in_order)
    assert (form.rules.joker, form.joker.isEnabled()) == ("none", False)
    assert "top to bottom" in form.about_joker.text()
    tick(ann, five := form.lower_rows.rows[Row.FIVE_OF_A_KIND].on_card)
    assert (form.rules.extra_bonus, form.extra_bonus.isEnabled()) == (0, False)
    assert "needs the row Five of a Kind" in form.about_extra.text()
    tick(ann, form.in_order)
    tick(ann, five)
    assert form.rules.id == "standard"


def test_only_settings_that_stand_still_are_solved_and_a_change_stops_the_work(launch, monkeypatch):
    asked, stopped, solve = [], Event(), cache.expected_total

    def expected_total(rules, progress):
        asked.append(rules.upper_target)
        try:
            while rules.upper_target == 58 and not stopped.wait(0.01):
                progress(0)
        finally:
            stopped.set()
        return solve(rules, progress)

    ann = launch(f"--rules {QUICK}")
    editor = open_editor(ann)
    ann.wait_for(lambda: editor.average.figure.text() == "122.6 points")
    monkeypatch.setattr(cache, "expected_total", expected_total)
    for target in range(62, 57, -1):
        editor.form.upper_target.setValue(target)
    ann.wait_for(lambda: asked)
    assert editor.average.figure.text() == "? points"
    editor.form.upper_target.setValue(60)
    ann.wait_for(lambda: stopped.is_set() and "compared" in editor.average.status.label.text())
    assert asked == [58, 60]
    assert editor.average.figure.text() == f"{solve(SUNDAY):.1f} points"


@pytest.mark.parametrize(
    ("name", "names"), [("Sunday", ["Sunday"]), ("Monday", ["Monday", "Sunday"])]
)
def test_editing_replaces_rules_only_under_their_name_and_changes_no_game(
    on_sunday, stored, tmp_path, name, names
):
    Store(tmp_path).save([game := play_randomly(new_game(rules=SUNDAY))])
    editor = open_editor(on_sunday)
    type_in(on_sunday, editor.form.upper_bonus, "70")
    type_in(on_sunday, editor.name, name)
    on_sunday.click(editor.keep)
    on_sunday.wait_for(lambda: not on_sunday.dialog)
    assert list(stored().values()) == names
    assert on_sunday.window.home.rules.upper_bonus == 70
    assert Store(tmp_path).game(game.setup.id).rules == SUNDAY


def test_a_name_is_given_once_and_changes_are_not_lost_unasked(on_sunday, stored):
    editor = open_editor(on_sunday)
    type_in(on_sunday, editor.form.upper_bonus, "70")
    type_in(on_sunday, editor.name, "yacht")
    on_sunday.click(editor.keep)
    assert "Other rules are called yacht" in on_sunday.question
    on_sunday.press("Esc Esc")
    assert "Discard" in on_sunday.question
    on_sunday.press("Esc")
    assert (on_sunday.dialog, editor.form.rules.upper_bonus) == (editor, 70)
    on_sunday.press("Esc Y")
    assert (on_sunday.dialog, stored()) == (None, {SUNDAY: "Sunday"})


def test_deleted_rules_leave_the_list_and_nameless_ones_differ(on_sunday, stored):
    editor = open_editor(on_sunday)
    on_sunday.click(editor.delete)
    on_sunday.press("Y")
    on_sunday.wait_for(lambda: not editor.delete.isEnabled())
    box = on_sunday.window.home.table_setter.rules_chooser.box
    assert (stored(), box.count(), box.currentText()) == ({}, len(RULE_SETS), "Standard")
    assert "Sunday" != rules_name(SUNDAY) != rules_name(read_rules({"rolls": 2}))


def test_rules_go_to_a_file_and_come_from_one(on_sunday, tmp_path):
    editor, file = open_editor(on_sunday), tmp_path / "ours.json"
    on_sunday.click(editor.save_file)
    give_file(on_sunday, file)
    on_sunday.wait_for(lambda: editor.note.text() == "Saved as ours.json.")
    assert read_rules_file(file) == ("Sunday", SUNDAY)

    file.write_text(json.dumps({"name": "Theirs", "base": QUICK, "rols": 2}))
    on_sunday.click(editor.open_file)
    give_file(on_sunday, file)
    on_sunday.wait_for(lambda: "unknown setting 'rols'" in on_sunday.question)
    on_sunday.press("Esc")
    file.write_text(file.read_text().replace("rols", "rolls"))
    on_sunday.click(editor.open_file)
    give_file(on_sunday, file)
    on_sunday.wait_for(lambda: editor.name.text() == "Theirs")
    assert editor.form.rules.rolls == 2


def test_a_rules_file_reaches_a_window_in_another_folder(launch, stored, tmp_path, monkeypatch):
    (tmp_path / "s.json").write_text(json.dumps({"name": "Sun", "base": QUICK, "upper_target": 60}))
    monkeypatch.chdir(tmp_path)
    arguments = ["--human", "Ann", "--rules", "s.json"]
    handed_over = parse(arguments).for_another_window(arguments)
    monkeypatch.chdir(tmp_path.parent)
    options = parse(handed_over)
    assert (options.setup.rules, options.rules_name) == (SUNDAY, "Sun")
    ann = launch(f"--human Ann --rules {tmp_path / 's.json'}")
    ann.wait_for(lambda: rules_name(ann.game.rules) == "Sun")
    assert stored() == {SUNDAY: "Sun"}


def test_the_preview_has_no_empty_row_where_one_was_unticked(launch):
    editor = open_editor(player := launch())
    for row in (Row.TWO_PAIRS, Row.CHANCE):
        tick(player, editor.form.lower_rows.rows[row].on_card)
    player.wait(10)
    tops = [name.y() for name, _, _ in editor.card.lines.values() if name.isVisible()]
    steps = [lower - upper for upper, lower in pairwise(tops)]
    assert max(steps) - min(steps) < 6
    assert editor.card.height() > tops[-1]
