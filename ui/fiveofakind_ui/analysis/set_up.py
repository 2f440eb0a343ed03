"""The input that sets a position up: faces are typed or clicked, and cells filled in."""

from PySide6.QtCore import QObject, Qt, Signal

from fiveofakind.coach.problem import Problem
from fiveofakind.game.card import Card
from fiveofakind.game.dice import DICE_COUNT, FACES
from fiveofakind.game.moves import PaperScore
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.scoring import Row
from fiveofakind_ui.position.felt_position import FeltPosition
from fiveofakind_ui.position.move_input import ENTER, UP_AND_DOWN
from fiveofakind_ui.position.points_chooser import PointsChooser
from fiveofakind_ui.position.position import Position
from fiveofakind_ui.position.tumble import Tumble
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import row_name

_Key = Qt.Key


class SetUp(QObject):
    changed = Signal()

    def __init__(self, problem: Problem, name: str, view: FeltPosition) -> None:
        super().__init__(view)
        self.problem, self._name, self._view = problem, name, view
        self.tumble = Tumble(self)
        self._waiting_rows: dict[Row, int] = {}
        self.chooser: PointsChooser | None = None

    @property
    def complete(self) -> bool:
        return all(self.problem.dice)

    @property
    def position(self) -> Position:
        card, dice, _ = self.problem
        shown = self.problem if self.complete else self.problem._replace(dice=(1, 2, 3, 4, 6))
        prompt = tr("Type or click five faces. Click a cell to fill it in or to empty it.")
        previews = self.complete and not card.full
        return Position(shown.as_game(self._name), dice, previews=previews, prompt=prompt)

    def take(self, problem: Problem) -> None:
        self.problem = problem
        self.changed.emit()

    def take_rules(self, rules: RuleSet) -> None:
        """Go over to other rules. Rows that they cannot have wait for rules that can."""
        card, dice, rolls_left = self.problem
        known = {**self._waiting_rows, **card.rows}
        rows = {row: n for row, n in known.items() if n in rules.possible_points.get(row, ())}
        self._waiting_rows = {row: n for row, n in known.items() if row not in rows}
        self.take(Problem(Card(rules, rows), dice, min(rolls_left, rules.rolls - 1)))

    def enter_face(self, face: int) -> None:
        """Add a face. After the fifth, the next begins a new roll."""
        self._show_faces([face] if self.complete else [*filter(None, self.problem.dice), face])

    def erase_face(self) -> None:
        self._show_faces([*filter(None, self.problem.dice)][:-1])

    def press(self, key: int, *, repeated: bool) -> bool:
        card, rows = self._view.card.view, self.problem.card.rules.rows
        line = self._view.cards.lines[max(0, card.currentIndex().row())]
        if key in UP_AND_DOWN:
            step = UP_AND_DOWN[key] * card.hasFocus()
            row = rows[(rows.index(line) + step) % len(rows)] if isinstance(line, Row) else rows[0]
            self._view.point_at(self._view.cards.lines.index(row), 0, marked=True)
        elif _Key.Key_1 <= key <= _Key.Key_6:
            self.enter_face(key - _Key.Key_0)
        elif key == _Key.Key_Backspace:
            self.erase_face()
        elif key in ENTER and card.hasFocus() and isinstance(line, Row) and not repeated:
            self.click_cell(line, 0)
        elif key == _Key.Key_Delete and isinstance(line, Row):
            self._write(line, None)
        else:
            return False
        return True

    def click_die(self, place: int) -> None:
        """Turn a die to its next face."""
        dice = list(self.problem.dice)
        dice[place] = dice[place] % len(FACES) + 1
        self.take(self.problem._replace(dice=tuple(dice)))

    def click_cell(self, row: Row, _seat: int | None) -> None:
        view, card = self._view, self.problem.card
        view.point_at(view.cards.lines.index(row), 0)
        written = PaperScore(row, card.rows[row]) if row in card.rows else None
        self.chooser = chooser = PointsChooser(
            view, row_name(row), Card(card.rules), [row], written, can_empty=bool(written)
        )
        chooser.chosen.connect(lambda score: self._write(row, score.points))
        chooser.emptied.connect(lambda: self._write(row, None))
        chooser.open_at(view.card.view, view.card.view.currentIndex())

    def roll(self) -> None:
        """Do nothing: a position that is being set up offers no roll."""

    def record(self) -> None:
        """Do nothing: nor does it offer to score."""

    def double_click_row(self, row: Row) -> None:
        """Do nothing: the first half of the click has opened the chooser."""

    def _show_faces(self, faces: list[int]) -> None:
        self.take(self.problem._replace(dice=(*faces, *[0] * (DICE_COUNT - len(faces)))))

    def _write(self, row: Row, points: int | None) -> None:
        card = self.problem.card
        rows = {each: n for each, n in {**card.rows, row: points}.items() if n is not None}
        extra = card.extra_bonus if rows.get(Row.FIVE_OF_A_KIND) else 0
        self.take(self.problem._replace(card=Card(card.rules, rows, extra)))
