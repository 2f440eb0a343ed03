"""The day's practice: one problem after another, and then an end."""

from functools import partial
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QSize, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from fiveofakind.coach.habits import Habit
from fiveofakind.game.moves import Choice
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import person_key
from fiveofakind.practice.days import Day, day_of, today
from fiveofakind.practice.exercise import Exercise, Source, save_answer
from fiveofakind.progress import Progress
from fiveofakind.storage.store import Store
from fiveofakind_ui.practice.board import Board
from fiveofakind_ui.practice.marks import Marks
from fiveofakind_ui.practice.pause import Pause
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.services.sound import Sound
from fiveofakind_ui.text.coach.skill import advice_on
from fiveofakind_ui.text.language import date, tr
from fiveofakind_ui.text.words import choice_text, rules_name, short_name
from fiveofakind_ui.widgets.windows import Dialog

_GLANCE = 400
"""For so many milliseconds a second Enter or click does not sweep the explanation away."""


class PracticeWindow(Dialog):
    sounded = Signal(Sound)

    def __init__(self, record: Record, pace: Pace, parent: QWidget) -> None:
        super().__init__(tr("Practice"), parent, lines=QSize(62, 38))
        self._record, self._pace = record, pace
        self._person = ""
        self._day = Day(today())
        self._missed: dict[Habit, None] = {}
        self._working: Job[Any] | None = None
        self._glance = QDeadlineTimer()
        self.exercises: list[Exercise] = []
        """Those still to be answered. The first is on the board."""
        self.board: Board | None = None
        self.marks, self.pause = Marks(lines=1.2), Pause()
        self._pages = QStackedLayout()
        self.body.addLayout(self._pages)
        self._pages.addWidget(self.pause)  # Which shows it, so the layout needs its window first.
        self.pause.leave.clicked.connect(self.reject)
        record.renamed.connect(self._follow_person)

    def present(self, person: str, rules: RuleSet) -> None:
        """Show the window, and go on with the person's day where it stands."""
        self._person, self._missed = person, {}
        title = tr("Practice: {name}, {rules}")
        self.setWindowTitle(title.format(name=short_name(person), rules=rules_name(rules)))
        self._stop_working()
        self.pause.show_waiting()
        self._show_pause()
        self.show()
        self.raise_()
        self.activateWindow()
        self._working = self._record.use(
            self,
            partial(_choose, person, rules),
            self._begin,
            failed=self.pause.show_trouble,
            progressed=self.pause.show_waiting,
        )

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._stop_working()

    def _stop_working(self) -> None:
        if self._working:
            self._working.cancel()

    def _begin(self, chosen: tuple[Day, list[Exercise]]) -> None:
        self._day, self.exercises = chosen
        self._glance = QDeadlineTimer()
        self._go_on()
        if self.exercises:  # The reasons' tables are made while the player thinks.
            self._working = Job(self, partial(_prepare, self.exercises[0]), lambda _: None)

    def _go_on(self) -> None:
        if not self._glance.hasExpired():
            return
        if not self.exercises:
            self.pause.show_end(self._day, self._missed)
            self._show_pause()
            return
        exercise, done = self.exercises[0], len(self._day.answers)
        game = exercise.problem.as_game(self._person)
        board = self.board or self._build_board(Board(game, self._pace))
        title = tr("Problem {number} of {count}")
        title = title.format(number=done + 1, count=done + len(self.exercises))
        board.go_on.setText(tr("Next") if self.exercises[1:] else tr("Finish"))
        self.marks.present(self._day.answers)
        self._pages.setCurrentWidget(board)
        board.ask(game, title, _origin(exercise))

    def _build_board(self, board: Board) -> Board:
        self.board = board
        board.view.heading.corner.addWidget(self.marks)
        board.answered.connect(self._judge)
        board.sounded.connect(self.sounded)
        board.go_on.clicked.connect(self._go_on)
        self._pages.addWidget(board)
        return board

    def _judge(self, answer: Choice) -> None:
        assert self.board
        exercise, person = self.exercises.pop(0), self._person
        right, habit = answer == exercise.best, exercise.habit_in(answer)
        self._day = day = self._day.after(right=right)
        self._record.change(lambda store, _: save_answer(store, person, exercise, answer, day))
        if habit and not right:
            self._missed[habit] = None
        verdict = tr("Right! {move}.") if right else tr("Better: {move}")
        self.board.explain(
            verdict.format(move=choice_text(exercise.best, exercise.problem.legal_rows)),
            answer,
            exercise.best,
            exercise.tempting if right else answer,
            _back_then(exercise) if right else advice_on(habit),
        )
        self.marks.present(day.answers)
        self.sounded.emit(Sound.SCORE if right else Sound.ZERO)
        self._glance = QDeadlineTimer(self._pace(_GLANCE))

    def _show_pause(self) -> None:
        self._pages.setCurrentWidget(self.pause)
        self.pause.leave.setFocus()

    def _follow_person(self, old: str, new: str) -> None:
        if person_key(old) == person_key(self._person):
            self._person = new


def _choose(
    person: str, rules: RuleSet, store: Store, progress: Progress
) -> tuple[Day, list[Exercise]]:
    from fiveofakind.practice import lesson

    day = day_of(store, person, today())
    return day, lesson.lesson(store, person, rules, day, progress)


def _prepare(exercise: Exercise, progress: Progress) -> None:
    from fiveofakind.coach import advice

    advice.prepare(exercise.problem.card.rules, progress)


def _back_then(exercise: Exercise) -> str:
    if exercise.source is not Source.OWN_GAME or not exercise.tempting:
        return ""
    return tr("In your game it was: {move}").format(
        move=choice_text(exercise.tempting, exercise.problem.legal_rows)
    )


def _origin(exercise: Exercise) -> str:
    if exercise.played_on:
        return tr("From your game of {date}").format(date=date(exercise.played_on))
    return tr("Seen before") if exercise.source is Source.REPEAT else tr("A new position")
