"""The rules of a rule set, and the keys."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from fiveofakind.game.rules import Joker, RuleSet
from fiveofakind_ui.text import rule_sets, rulebook
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import row_name, rules_name
from fiveofakind_ui.widgets.html import steps, table, tag
from fiveofakind_ui.widgets.reader import Reader
from fiveofakind_ui.widgets.windows import Dialog, Tabs


class Help(Dialog):
    def __init__(self, rules: RuleSet, parent: QWidget) -> None:
        super().__init__(tr("Rules and Keys"), parent, lines=QSize(54, 42))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.tabs = Tabs(self.windowTitle())
        pages = {tr("Rules"): _rules(rules), tr("Keys"): _keys(), tr("The 1990 Table"): _retro()}
        for title, html in pages.items():
            self.tabs.addTab(Reader(title, self, html), title)
        self.body.addWidget(self.tabs)
        self.add_close_button()
        self.tabs.currentWidget().setFocus()


def _rules(rules: RuleSet) -> str:
    rows = [
        (
            row_name(row),
            rulebook.needs(rules, row),
            rulebook.pays(rules, row),
            rulebook.example_text(rules, row),
        )
        for row in rules.rows
    ]
    parts = [
        tag("h2", tr("Rules: {name}").format(name=rules_name(rules))),
        tag("p", rule_sets.summary(rules)),
        tag("p", tr("Fill every row of your card, one row each turn. The highest total wins.")),
        steps(*rulebook.turn_steps(rules)),
        table((tr("Row"), tr("Needs"), tr("Scores"), tr("Example")), rows),
    ]
    if rules.upper_bonus:
        parts += [tag("h3", tr("Upper bonus")), tag("p", rulebook.upper_bonus_rule(rules))]
    if rules.extra_bonus:
        parts += [tag("h3", tr("Extra bonus")), tag("p", rulebook.extra_bonus_rule(rules))]
    if rules.joker is not Joker.NONE:
        parts += [
            tag("h3", tr("Joker")),
            tag("p", rulebook.joker_opening(rules)),
            steps(*rulebook.joker_steps(rules)),
        ]
    return "".join(parts)


def _keys() -> str:
    def native(*keys: str) -> str:
        text = QKeySequence.SequenceFormat.NativeText
        return ",  ".join(QKeySequence(key).toString(text) for key in keys)

    return table(
        (tr("Key"), tr("Action")),
        [
            ("R", tr("Roll")),
            (tr("1 to 5"), tr("Hold a die, or let it go")),
            (native("Up", "Down"), tr("Pick the previous or next row")),
            (tr("Enter", "the key"), tr("Record the score, or press the focused button")),
            (native("Y", "Esc"), tr("Confirm or cancel a zero")),
            (native("Ctrl+Up", "Ctrl+Down", "Ctrl+Left", "Ctrl+Right"), tr("Read the cards")),
            ("S", tr("Skip Animation")),
            (native("H", "Esc"), tr("Ask for a hint, or put it away")),
            (native("Ctrl+Z"), tr("Take back a row, where the table allows it")),
            (tr("1 to 6"), tr("Real dice: enter a face. After Up or Down, digits are the points.")),
            (native("Backspace"), tr("Real dice: take away the last face")),
            ("F2", tr("Real dice: correct the cell in focus, or the latest")),
            (native("Del"), tr("Empty the Cell")),
            (native("Ctrl+N"), tr("New Game")),
            (native("Ctrl+R"), tr("Restart with the same players")),
            (native("Ctrl+D"), tr("Today’s Game and Challenges")),
            (native("Ctrl+B"), tr("Analysis Board")),
            (native("Ctrl+E"), tr("Enter a Result")),
            (native("Ctrl+T"), tr("Statistics")),
            (native("Ctrl+P"), tr("Print Cards")),
            (native("Ctrl++", "Ctrl+-", "Ctrl+0"), tr("Zoom in, out, and back")),
            ("F11", tr("Full screen")),
            (native("Ctrl+Shift+M"), tr("Mute")),
            (native("Ctrl+Q"), tr("Quit. The game resumes at the next start.")),
            ("F1", tr("Rules and Keys")),
        ],
    )


def _retro() -> str:
    paragraphs = (
        tr(
            "A second table for one or two players, in the style of 1990. It comes with the 1990 "
            "rules, and Preferences can choose it for the others."
        ),
        tr("The GO arrow stands on the side of the player to move. Click it to roll."),
        tr(
            "Here you mark the dice that go, not those that stay: click a die, or press 1 to 5, "
            "and it turns into a small arrow."
        ),
        tr("One click on a row, on either form, writes it for the player to move."),
        tr("Click the stop sign to quit, which keeps the game. Right-click it to restart."),
    )
    return tag("h2", tr("The 1990 Table")) + "".join(tag("p", text) for text in paragraphs)
