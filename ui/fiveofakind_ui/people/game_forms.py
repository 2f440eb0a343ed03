"""Small forms about who played: someone who joins, a game to put right, and a result."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta

from PySide6.QtCore import QDate, QDateTime, QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QWidget,
)

from fiveofakind.game.amendments import (
    Join,
    Mend,
    amend,
    can_change_day,
    can_change_dice,
    can_change_hands,
)
from fiveofakind.game.game import Game, check_total
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import MAX_SEATS, Seat, person_key
from fiveofakind.game.setup import Setup
from fiveofakind.reasons import Reason
from fiveofakind_ui.people.name_box import NameBox
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.text import narration
from fiveofakind_ui.text.errors import translated
from fiveofakind_ui.text.language import date, read_day, tr, written_day
from fiveofakind_ui.widgets.labels import Label
from fiveofakind_ui.widgets.questions import confirm, dismiss_button
from fiveofakind_ui.widgets.rules_chooser import RulesBox
from fiveofakind_ui.widgets.screen_reader import announce
from fiveofakind_ui.widgets.theme import colours
from fiveofakind_ui.widgets.windows import Dialog

_FIRST_DAY = QDate(1900, 1, 1)


class _Form(Dialog):
    """Labelled fields, and a button that says what is wrong with them or else goes ahead."""

    def __init__(self, title: str, action: str, parent: QWidget, dismissal: str = "") -> None:
        super().__init__(title, parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.form, self.message = QFormLayout(), Label(wrap=True)
        self.message.setMinimumWidth(22 * self.fontMetrics().height())
        self.body.addLayout(self.form)
        self.body.addWidget(self.message)
        buttons = dismiss_button(self, dismissal or tr("Cancel"))
        self.go_ahead = buttons.addButton(action, QDialogButtonBox.ButtonRole.AcceptRole)
        self.foot.addWidget(buttons)
        self.go_ahead.setDefault(True)
        buttons.accepted.connect(self._try)

    def carry_out(self) -> None:
        """Raises ValueError, with the reason, if the fields are not in order."""
        raise NotImplementedError

    def add_line(self, label: str, *fields: QWidget) -> None:
        line = QHBoxLayout()
        for place, field in enumerate(fields):
            line.addWidget(field, place == 0)
        self.form.addRow(label, line)

    def say(self, text: str, *, problem: bool = False) -> None:
        self.message.set_colour(colours(self).warning if problem else colours(self).ink)
        self.message.setText(text)
        announce(self, text)

    def _try(self) -> None:
        try:
            self.carry_out()
        except ValueError as fault:
            self.say(tr("That will not do: {why}.").format(why=translated(fault)), problem=True)


class JoinDialog(_Form):
    def __init__(
        self, game: Game, known: list[str], join: Callable[[Join], object], parent: QWidget
    ) -> None:
        super().__init__(tr("Join the Game"), tr("&Join"), parent)
        self._game, self._join = game, join
        seated = {person_key(seat.name) for seat in game.seats}
        self.name = NameBox(tr("Name"), [name for name in known if person_key(name) not in seated])
        self.real_dice = _dice_field(any(seat.real_dice for seat in game.seats))
        self.add_line(tr("Who joins"), self.name, self.real_dice)
        self.message.setText(tr("They get an empty card, and play until they have caught up."))
        self.name.setFocus()

    def carry_out(self) -> None:
        join = Join(Seat(self.name.name, real_dice=self.real_dice.isChecked()))
        amend(self._game, join)
        self.accept()
        self._join(join)


class MendDialog(_Form):
    """Offers only what the rules let one change in this game."""

    def __init__(
        self, game: Game, known: list[str], mend: Callable[[Mend], object], parent: QWidget
    ) -> None:
        title = tr("Mend the Result") if game.is_result else tr("Who Played, and When")
        super().__init__(title, tr("Save"), parent)
        self._game, self._mend = game, mend
        self.day = _day_field(game.setup.started) if can_change_day(game) else None
        self.names = [NameBox(_player(n), known, seat.name) for n, seat in enumerate(game.seats)]
        self.totals: list[QLineEdit] = []
        self.dice: dict[int, QCheckBox] = {}
        if self.day:
            self.add_line(tr("Day"), self.day)
        for index, (seat, name) in enumerate(zip(game.seats, self.names, strict=True)):
            name.setEnabled(can_change_hands(seat))
            fields: list[QWidget] = [name]
            if game.is_result:
                self.totals.append(_total_field(index, str(game.cards[index].total)))
                fields.append(self.totals[index])
            if can_change_dice(game, index):
                self.dice[index] = _dice_field(seat.real_dice)
                fields.append(self.dice[index])
            self.add_line(_player(index), *fields)
        self.message.setText(tr("A name that is changed here changes in this game alone."))
        next((name for name in self.names if name.isEnabled()), self.go_ahead).setFocus()

    def carry_out(self) -> None:
        game, seats = self._game, list(self._game.seats)
        for index, name in enumerate(self.names):
            if name.isEnabled():
                seats[index] = seats[index]._replace(name=name.name)
        for index, dice in self.dice.items():
            seats[index] = seats[index]._replace(real_dice=dice.isChecked())
        started = _moment(self.day, game.setup.started) if self.day else game.setup.started
        mend = Mend(tuple(seats), started, tuple(map(_total_in, self.totals)))
        changed = amend(game, mend) != game.revised()
        self.accept()
        if changed:
            self._mend(mend)


class ResultDialog(_Form):
    """It stays open for the next result, with the same people and day."""

    def __init__(
        self,
        record: Record,
        known: list[str],
        players: Sequence[str],
        rules: RuleSet,
        parent: QWidget,
    ) -> None:
        super().__init__(tr("Enter a Result"), tr("&Save"), parent, tr("Close"))
        self._record = record
        self.day, self.rules = _day_field(datetime.now(UTC)), RulesBox(record, rules)
        names = [*players, *[""] * MAX_SEATS][:MAX_SEATS]
        self.names = [NameBox(_player(n), known, name) for n, name in enumerate(names)]
        self.totals = [_total_field(n) for n in range(MAX_SEATS)]
        self.add_line(tr("Day"), self.day)
        self.add_line(tr("Rules"), self.rules)
        for index, fields in enumerate(zip(self.names, self.totals, strict=True)):
            self.add_line(_player(index), *fields)
        for total in self.totals:
            total.textEdited.connect(self._instruct)
        self._instruct()
        (self.totals if players else self.names)[0].setFocus()

    def reject(self) -> None:
        if any(total.text() for total in self.totals):
            confirm(self, tr("Close without saving these totals?"), tr("Close"), super().reject)
        else:
            super().reject()

    def carry_out(self) -> None:
        lines = [(n, t) for n, t in zip(self.names, self.totals, strict=True) if n.name or t.text()]
        for _, total in lines:
            total.setFocus()  # It stays on the first that is missing or impossible.
            if not total.text():
                return
            total.selectAll()
            check_total(self.rules.rules, _total_in(total))
        seats = tuple(Seat(name.name) for name, _ in lines)
        setup = Setup(self.rules.rules, seats, started=_moment(self.day, datetime.now(UTC)))
        result = Game.of_totals(setup, [_total_in(total) for _, total in lines])
        self._record.save(result)
        saved = tr("Saved for {day}. {result} Enter the next, or close.")
        self.say(saved.format(day=date(setup.started), result=narration.result(result)))
        for total in self.totals:
            total.clear()
        lines[0][1].setFocus()

    def _instruct(self) -> None:
        self.message.set_colour(colours(self).ink)
        self.message.setText(
            tr("Type each total and press Enter. Clear the name of anyone who sat out.")
        )


def _player(index: int) -> str:
    return tr("Player {number}").format(number=index + 1)


def _dice_field(real: bool) -> QCheckBox:
    field = QCheckBox(tr("Real dice"))
    field.setChecked(real)
    return field


def _total_field(index: int, text: str = "") -> QLineEdit:
    field = QLineEdit(text, placeholderText=tr("Total"))
    field.setAccessibleName(f"{_player(index)}: {tr('Total')}")
    field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), field))
    field.setFixedWidth(5 * field.fontMetrics().height())
    return field


def _total_in(field: QLineEdit) -> int:
    if not field.text():
        raise ValueError(Reason("a result needs one total for each seat"))
    return int(field.text())


def _day_field(moment: datetime) -> QLineEdit:
    field = QLineEdit(written_day(QDateTime.fromSecsSinceEpoch(int(moment.timestamp())).date()))
    field.setAccessibleName(tr("Day"))
    return field


def _moment(field: QLineEdit, otherwise: datetime) -> datetime:
    """The same time of day, on the day in the field."""
    local, day = QDateTime.fromSecsSinceEpoch(int(otherwise.timestamp())), read_day(field.text())
    if not day or not (day == local.date() or _FIRST_DAY <= day <= QDate.currentDate()):
        field.setFocus()
        example = written_day(QDate.currentDate())
        raise ValueError(Reason("the day must be written like {day}, and be no later", day=example))
    return otherwise + timedelta(seconds=local.secsTo(QDateTime(day, local.time())))
