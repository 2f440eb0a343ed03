"""Practice: the day's problems, a drill of one habit, or the mistakes of one game."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QDeadlineTimer, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QComboBox, QStackedLayout, QWidget

from fiveofakind.coach.habits import Habit
from fiveofakind.game.game import Game
from fiveofakind.game.moves import Choice
from fiveofakind.game.rules import DEFAULT_RULES, RuleSet
from fiveofakind.game.seats import Seat, person_key
from fiveofakind.game.setup import Setup
from fiveofakind.practice.days import Day, day_of, today
from fiveofakind.practice.exercise import Exercise, Source, save_answer
from fiveofakind.practice.habit_scores import LATEST, HabitScores, habit_scores
from fiveofakind.progress import Progress
from fiveofakind.storage.store import Store
from fiveofakind_ui.practice.board import Board
from fiveofakind_ui.practice.marks import Marks
from fiveofakind_ui.practice.pause import Pause, habit_going
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.record import Record, ignore
from fiveofakind_ui.services.settings import DEFAULT_NAMES
from fiveofakind_ui.services.sound import Sound
from fiveofakind_ui.text.coach.skill import advice_on, habit_name
from fiveofakind_ui.text.language import date, tr
from fiveofakind_ui.text.words import choice_text, rules_name, short_name
from fiveofakind_ui.widgets.controls import combo_box, select
from fiveofakind_ui.widgets.windows import Dialog

_GLANCE = 400
"""For so many milliseconds a second Enter or click does not sweep the explanation away."""


class _Round(NamedTuple):
    day: Day
    habits: HabitScores
    exercises: list[Exercise]


class PracticeWindow(Dialog):
    sounded = Signal(Sound)

    def __init__(self, record: Record, pace: Pace, parent: QWidget) -> None:
        super().__init__(tr("Practice"), parent, lines=QSize(64, 42))
        self._record, self._pace = record, pace
        self._person, self._rules = "", DEFAULT_RULES
        self._day, self._is_daily = Day(today()), True
        self._answers: list[bool] = []
        self._habits: HabitScores = {}
        self._came_up: set[Habit] = set()
        self._working: Job[Any] | None = None
        self._glance = QDeadlineTimer()
        self.exercises: list[Exercise] = []
        """Those still to be answered. The first is on the board."""
        self.marks, self.pause = Marks(lines=1.2), Pause()
        self.board = Board(Game.new(Setup(DEFAULT_RULES, (Seat(DEFAULT_NAMES[0]),))), pace)
        self.board.view.heading.corner.addWidget(self.marks)
        subjects = {"": tr("A mix of problems")} | {str(h): habit_name(h) for h in Habit}
        self.subject = combo_box(tr("What to practise"), subjects)
        self.subject.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._pages = QStackedLayout()
        self.body.addLayout(self._pages)
        for page in (self.pause, self.board):  # Which shows it, so the layout needs its window.
            self._pages.addWidget(page)
        self.foot.addWidget(self.subject, 0, Qt.AlignmentFlag.AlignLeft)
        self.add_close_button()

        self.board.answered.connect(self._judge)
        self.board.sounded.connect(self.sounded)
        self.board.go_on.clicked.connect(self._go_on)
        self.pause.more.clicked.connect(self._start_subject)
        self.subject.activated.connect(self._start_subject)
        record.renamed.connect(self._follow_person)

    def present(self, person: str, rules: RuleSet, habit: Habit | None = None) -> None:
        """Show the window, with a drill of the habit or else the person's day where it stands."""
        self._open(person, rules)
        select(self.subject, habit or "")
        self._start(partial(_choose, person, rules, habit, False), daily=not habit)

    def present_game(self, game: Game, seat: int) -> None:
        """Show the window, with the mistakes that a seat made in a game."""
        self._open(game.seats[seat].name, game.rules)
        self._start(partial(_mistakes_of, game, seat), daily=False)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._stop_working()

    def _open(self, person: str, rules: RuleSet) -> None:
        self._person, self._rules = person, rules
        title = tr("Practice: {name}, {rules}")
        self.setWindowTitle(title.format(name=short_name(person), rules=rules_name(rules)))
        self.show()
        self.raise_()
        self.activateWindow()

    def _start_subject(self) -> None:
        habit = Habit(chosen) if (chosen := self.subject.currentData()) else None
        daily = not habit and self._day.due > 0
        self._start(partial(_choose, self._person, self._rules, habit, True), daily=daily)

    def _start(self, choose: Callable[[Store, Progress], list[Exercise]], *, daily: bool) -> None:
        person = self._person

        def work(store: Store, progress: Progress) -> _Round:
            day = day_of(store, person, today())
            return _Round(day, habit_scores(store, person), choose(store, progress))

        self._is_daily = daily
        self._stop_working()
        self.pause.show_waiting()
        self._pages.setCurrentWidget(self.pause)
        self._working = self._record.use(
            self,
            work,
            self._begin,
            failed=self.pause.show_trouble,
            progressed=self.pause.show_waiting,
        )

    def _stop_working(self) -> None:
        if self._working:
            self._working.cancel()

    def _begin(self, chosen: _Round) -> None:
        self._day, self._habits, self.exercises = chosen
        self._answers = list(self._day.answers) if self._is_daily else []
        self._came_up, self._glance = set(), QDeadlineTimer()
        self._show_habits()
        self._go_on()
        if self.exercises:  # The reasons' tables are made while the player thinks.
            self._working = Job(self, partial(_prepare, self._rules), ignore)

    def _show_habits(self) -> None:
        for place, habit in enumerate(Habit, 1):
            self.subject.setItemText(place, habit_going(habit, self._habits.get(habit, ())))

    def _go_on(self) -> None:
        if not self._glance.hasExpired():
            return
        if not self.exercises:
            self._show_end()
            return
        exercise, done = self.exercises[0], len(self._answers)
        title = tr("Problem {number} of {count}")
        title = title.format(number=done + 1, count=done + len(self.exercises))
        self.board.go_on.setText(tr("Next") if self.exercises[1:] else tr("Finish"))
        self.marks.present(tuple(self._answers), done + len(self.exercises))
        self._pages.setCurrentWidget(self.board)
        self.board.ask(exercise.problem.as_game(self._person), title, _origin(exercise))

    def _show_end(self) -> None:
        self._pages.setCurrentWidget(self.pause)
        if not self._answers:
            self.pause.show_nothing()
            return
        habits = {h: going for h, going in self._habits.items() if h in (self._came_up or Habit)}
        heading = tr("Done for today") if self._is_daily else tr("Done")
        self.pause.show_end(heading, tuple(self._answers), self._day, habits)
        self.pause.more.setFocus()

    def _judge(self, answer: Choice) -> None:
        exercise, person = self.exercises.pop(0), self._person
        right, habit = answer == exercise.best, exercise.habit_in(answer)
        self._answers.append(right)
        self._day = day = self._day.after(right=right)
        self._record.change(lambda store, _: save_answer(store, person, exercise, answer, day))
        if drilled := exercise.habit or habit:
            self._came_up.add(drilled)
            self._habits[drilled] = (*self._habits.get(drilled, ()), right)[-LATEST:]
            self._show_habits()
        verdict = tr("Right! {move}.") if right else tr("Better: {move}")
        self.board.explain(
            verdict.format(move=choice_text(exercise.best, exercise.problem.legal_rows)),
            answer,
            exercise.best,
            _back_then(exercise) if right else advice_on(habit),
        )
        self.marks.present(tuple(self._answers), len(self._answers) + len(self.exercises))
        self.sounded.emit(Sound.SCORE if right else Sound.ZERO)
        self._glance = QDeadlineTimer(self._pace(_GLANCE))

    def _follow_person(self, old: str, new: str) -> None:
        if person_key(old) == person_key(self._person):
            self._person = new


def _choose(
    person: str, rules: RuleSet, habit: Habit | None, more: bool, store: Store, progress: Progress
) -> list[Exercise]:
    """A drill, or what is left of the day. Once that is done, there is ``more`` only on request."""
    from fiveofakind.practice import lesson

    if habit:
        return lesson.drill(store, person, rules, habit, progress)
    day = day_of(store, person, today())
    return lesson.lesson(store, person, rules, day, progress) if day.due or more else []


def _mistakes_of(game: Game, seat: int, _store: Store, progress: Progress) -> list[Exercise]:
    from fiveofakind.practice import lesson

    return lesson.from_game(game, seat, progress)


def _prepare(rules: RuleSet, progress: Progress) -> None:
    from fiveofakind.coach import advice

    advice.prepare(rules, progress)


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
