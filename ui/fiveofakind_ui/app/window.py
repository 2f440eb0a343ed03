"""The main window: the home screen or a game, and the way to every other window."""

import logging
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from fiveofakind.challenges.challenge import Challenge
from fiveofakind.coach.habits import Habit
from fiveofakind.game.amendments import can_be_mended, can_leave
from fiveofakind.game.card import Card
from fiveofakind.game.game import Game
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.setup import Setup
from fiveofakind.session import Session
from fiveofakind.storage import lookups
from fiveofakind.storage.store import Store
from fiveofakind_ui.app.actions import Actions
from fiveofakind_ui.app.bars import NotSaved, Upgrading
from fiveofakind_ui.app.input_filters import SecondClickFilter
from fiveofakind_ui.current_game.controller import GamesController
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.services.settings import ZOOMS, Settings
from fiveofakind_ui.services.sound import Speaker
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE
from fiveofakind_ui.widgets.questions import Answer, ask, tell

if TYPE_CHECKING:
    from fiveofakind_ui.home.home_screen import HomeScreen
    from fiveofakind_ui.practice.practice_window import PracticeWindow
    from fiveofakind_ui.statistics.statistics_window import StatisticsWindow
    from fiveofakind_ui.table.game_screen import GameScreen
    from fiveofakind_ui.transfer.record_window import RecordWindow
    from fiveofakind_ui.widgets.rules_chooser import RulesChooser


log = logging.getLogger(__name__)


class MainWindow(QMainWindow):
    def __init__(
        self, record: Record, settings: Settings, pace: Pace, seed: int | None = None
    ) -> None:
        super().__init__()
        self.record, self.settings = record, settings
        self._pace, self._seed = pace, seed
        self.game_screen: GameScreen | None = None
        self.games = GamesController(record, self)
        self.games.dialog_parent = self._dialog_parent
        self.speaker = Speaker(settings, self)
        self.commands = Actions(self)
        self._pages = QStackedWidget()
        self._warm = False
        self._leaving_unsaved = False

        self.setWindowTitle(TITLE)
        self.setCentralWidget(centre := QWidget())
        self._layout = layout = QVBoxLayout(centre)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._pages, 1)
        self.restoreGeometry(QByteArray.fromHex(settings.now.geometry.encode()))
        self._connect()

    def open(self, wanted: Setup | Challenge | None = None) -> None:
        """Show the game in progress or the home screen, and then any game that is wanted."""
        self._resume_game()
        self.begin(wanted)
        if not self.game:
            self.show_home()
        self.show()
        SecondClickFilter(self)

    def _resume_game(self) -> None:
        """Show the game in progress, or put it aside if that fails, so that the window starts."""
        try:
            self.games.resume()
            self._show_table()
        except Exception:
            log.exception("The game in progress cannot be shown")
            self.games.session = self.game_screen = None
            self.record.glance(Store.put_aside)
            self._warn(tr("The game in progress could not be shown, and has been put aside."))

    def begin(self, wanted: Setup | Challenge | None) -> None:
        if isinstance(wanted, Challenge):
            self.games.take_up(wanted, self.home.person)
        elif wanted:
            self.games.start(wanted)

    def warm_up(self) -> None:
        """Begin the background work that would have held up the first screen."""
        self._warm = True
        self.games.refresh()
        self.games.people.find_everyone()
        self.record.repair.check()
        if self.settings.now.sound:  # One at a time, as loading a library holds up every thread.
            self.speaker.load(then=self._prepare_game)
        else:
            self._prepare_game()

    def _prepare_game(self) -> None:
        if self.game_screen:
            self.game_screen.prepare()

    def resume(self) -> None:
        """Go on from the game as it was saved, after something unexpected."""
        if self.game_screen:
            self.game_screen.play.reseat()

    @property
    def game(self) -> Game | None:
        return self.games.game

    @cached_property
    def home(self) -> "HomeScreen":
        from fiveofakind_ui.home.home_screen import HomeScreen

        home = HomeScreen(self.games, self.record, self.settings, self._seed, self._pages)
        home.back_requested.connect(self._show_table)
        home.practice_requested.connect(self._show_practice)
        home.todays_game.calendar_requested.connect(self._show_challenges)
        home.statistics_requested.connect(self._show_statistics)
        home.rules_editor_requested.connect(self.edit_rules)
        self._pages.addWidget(home)
        return home

    @cached_property
    def not_saved(self) -> NotSaved:
        bar = NotSaved()
        bar.export.clicked.connect(self._export)
        self._layout.addWidget(bar)
        return bar

    @cached_property
    def upgrading(self) -> Upgrading:
        self._layout.addWidget(bar := Upgrading())
        return bar

    @cached_property
    def statistics(self) -> "StatisticsWindow":
        from fiveofakind_ui.statistics.statistics_window import StatisticsWindow

        statistics = StatisticsWindow(self.record, self.games.people, self)
        statistics.continue_requested.connect(self.games.continue_game)
        statistics.practice_requested.connect(self._practise)
        return statistics

    @cached_property
    def record_window(self) -> "RecordWindow":
        from fiveofakind_ui.transfer.record_window import RecordWindow

        return RecordWindow(self.record, self)

    @cached_property
    def practice(self) -> "PracticeWindow":
        from fiveofakind_ui.practice.practice_window import PracticeWindow

        practice = PracticeWindow(self.record, self._pace, self)
        practice.sounded.connect(self.speaker.play)
        return practice

    def _practise(self, person: str, rules: RuleSet, habit: Habit | None = None) -> None:
        self.practice.present(person, rules, habit)

    def edit_rules(self, chooser: "RulesChooser") -> None:
        from fiveofakind_ui.house_rules.rules_editor import RulesEditor

        RulesEditor(self.record, chooser).open()

    def show_home(self) -> None:
        self._pages.setCurrentWidget(self.home)
        self.home.leave_table_setter()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.WindowStateChange:
            self.commands.full_screen.setChecked(self.isFullScreen())
        if event.type() is QEvent.Type.ActivationChange:
            self._update_commands()
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow() and self._warm:
            self.games.refresh()  # The command line may have imported games meanwhile.
            if not self._at_table():
                self.home.refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.record.catch_up()
        if self.record.moves_at_risk and not self._leaving_unsaved:
            event.ignore()
            ask(
                self,
                tr("Your latest moves could not be saved. Export them to keep them."),
                Answer(tr("&Export…"), partial(self._export, then_quit=True)),
                Answer(tr("&Quit Anyway"), self._leave_unsaved),
                Answer(tr("Cancel")),
            )
            return
        self.settings.change(geometry=bytes(self.saveGeometry().toHex().data()).decode())
        self.record.back_up()

    def _connect(self) -> None:
        commands = self.commands
        for action, slot in {
            commands.new_game: self.show_home,
            commands.restart: self.games.restart,
            commands.leave: self._leave_game,
            commands.join: self._join_game,
            commands.mend: self._mend_game,
            commands.enter_result: self._enter_result,
            commands.people: self._show_people,
            commands.challenges: self._show_challenges,
            commands.copy_result: lambda: self.games.copy_result(),
            commands.statistics: self._show_statistics,
            commands.transfer: self._show_record,
            commands.print_cards: self._print,
            commands.preferences: self._show_preferences,
            commands.quit: self._quit,
            commands.review: self._review,
            commands.practice: self._show_practice,
            commands.board: self._show_board,
            commands.thumb: self._show_thumb,
            commands.zoom_in: partial(self._zoom, 1),
            commands.zoom_out: partial(self._zoom, -1),
            commands.actual_size: partial(self.settings.change, zoom=100),
            commands.rules: self._show_rules,
            commands.about: self._show_about,
        }.items():
            action.triggered.connect(slot)
        commands.tutor.toggled.connect(self.settings.setter("tutor"))
        commands.full_screen.triggered.connect(self._show_full_screen)
        commands.mute.toggled.connect(self._mute)
        self.record.saving_changed.connect(self._show_saving)
        self.record.notice.connect(self._warn)
        self.record.repair.upgrading.connect(self._show_upgrading)
        self.games.table_requested.connect(self._show_table)
        self.games.game_deleted.connect(self._leave_table)
        self.record.renamed.connect(self.settings.rename)
        self.games.people.withdrawn.connect(self.settings.forget)
        self.games.standings.changed.connect(self._update_commands)
        self.settings.changed.connect(self._update_commands)
        self._pages.currentChanged.connect(self._update_commands)

    def _show_table(self) -> None:
        if session := self.games.session:
            self.game_screen = screen = self.game_screen or self._build_game_screen(session)
            self._pages.setCurrentWidget(screen)
            screen.table.take_focus()
            self._update_commands()

    def _build_game_screen(self, session: Session) -> "GameScreen":
        from fiveofakind_ui.table.game_screen import GameScreen

        screen = GameScreen(
            session, self.games, self.record, self.settings, self._pace, self._pages
        )
        screen.new_game_requested.connect(self.show_home)
        screen.review_requested.connect(self._review)
        screen.decision_requested.connect(self._review_at)
        screen.quit_confirmed.connect(self.close)
        screen.play.input.changed.connect(self._update_commands)
        screen.play.seated.connect(self._seated)
        screen.controllers.commentary.sounded.connect(self.speaker.play)
        self.commands.roll.triggered.connect(screen.play.input.roll)
        self.commands.record.triggered.connect(screen.play.input.record)
        self.commands.take_back.triggered.connect(screen.play.take_back)
        self.commands.skip.triggered.connect(screen.controllers.computers.skip)
        self.commands.hint.triggered.connect(screen.controllers.coach.hint)
        self._pages.addWidget(screen)
        if self._warm:
            screen.prepare()
        return screen

    def _dialog_parent(self) -> QWidget:
        """A question takes the look of the table that it is asked at."""
        screen = self.game_screen
        return screen.table.dialog_parent if screen and self._at_table() else self

    def _at_table(self) -> bool:
        return self.game_screen is not None and self._pages.currentWidget() is self.game_screen

    def _seated(self) -> None:
        if self.game and self.game.abandoned:
            self.show_home()

    def _leave_table(self) -> None:
        if self._at_table():
            self.show_home()

    def _update_commands(self) -> None:
        commands, now = self.commands, self.settings.now
        play = self.game_screen.play if self.game_screen and self._at_table() else None
        for action in (commands.roll, commands.record, commands.hint):
            action.setEnabled(bool(play and play.game.persons_turn))
        commands.skip.setEnabled(bool(play and play.game.in_progress))
        commands.take_back.setEnabled(bool(play and (play.game.in_progress or play.can_undo)))
        commands.join.setEnabled(bool(play and self.games.someone_can_join))
        commands.mend.setEnabled(bool(play and can_be_mended(play.game)))
        commands.leave.setEnabled(bool(play and can_leave(play.game)))
        commands.restart.setEnabled(play is not None)
        commands.review.setEnabled(bool(play and play.game.finished))
        commands.copy_result.setEnabled(bool(play and self.games.result_to_share))
        # On macOS this menu stays live over other windows, whose keys must not reach the table.
        if not self.isActiveWindow() and QApplication.activeWindow():
            for action in (commands.roll, commands.hint, commands.skip, commands.take_back):
                action.setEnabled(False)
        commands.tutor.setChecked(now.tutor)
        commands.mute.setChecked(not now.sound)

    def _mute(self, muted: bool) -> None:
        self.settings.change(sound=not muted)

    def _zoom(self, step: int) -> None:
        level = ZOOMS.index(self.settings.now.zoom) + step
        self.settings.change(zoom=ZOOMS[max(0, min(level, len(ZOOMS) - 1))])

    def _show_full_screen(self, wanted: bool) -> None:
        if wanted != self.isFullScreen():
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _quit(self) -> None:
        if self.game_screen and self._at_table():
            self.game_screen.table.request_quit()
        else:
            self.close()

    def _leave_unsaved(self) -> None:
        self._leaving_unsaved = True
        self.close()

    def _show_saving(self, cause: str) -> None:
        self.not_saved.present(cause, at_risk=self.record.moves_at_risk)

    def _show_upgrading(self, fraction: float) -> None:
        self.upgrading.present(fraction)

    def _warn(self, text: str) -> None:
        tell(self, text, warning=True)

    def _show_statistics(self) -> None:
        game = self.game if self._at_table() else None
        people = [seat.name for seat in game.seats if not seat.computer] if game else []
        person = next(iter(people), self.settings.now.person or None)
        self.statistics.present(person, game.rules if game and people else None)

    def _show_practice(self) -> None:
        game = self.game if self._at_table() else None
        if game and (people := [s for s in (game.seat, *game.seats) if not s.computer]):
            self._practise(people[0].name, game.rules)
        else:
            self._practise(self.home.person, self.home.rules)

    def _show_challenges(self) -> None:
        from fiveofakind_ui.challenges.challenges_window import ChallengesWindow

        game = self.game if self._at_table() else None
        person = game.seats[0].name if game and game.setup.challenge else self.home.person
        challenges = ChallengesWindow(self.games, self.record, person, self.home.rules, self)
        challenges.review_requested.connect(partial(self._open_review, challenges))
        challenges.open()

    def _open_review(self, parent: QWidget, game: Game, step: int | None = None) -> None:
        from fiveofakind_ui.review.review_window import ReviewWindow

        ReviewWindow(game, parent, self.record, step).show()

    def _show_record(self) -> None:
        self.record_window.open()

    def _export(self, *, then_quit: bool = False) -> None:
        from fiveofakind_ui.transfer.exporting import export_games

        export_games(self, self.record, self._leave_unsaved if then_quit else None)

    def _review(self) -> None:
        self._review_at(None)

    def _review_at(self, step: int | None) -> None:
        if self.game:
            self._open_review(self, self.game, step)

    def _leave_game(self) -> None:
        from fiveofakind_ui.current_game.leave import LeaveDialog

        if game := self.game:
            LeaveDialog(game, self.record, partial(self.games.amend, game.setup.id), self).open()

    def _join_game(self) -> None:
        from fiveofakind_ui.people.game_forms import JoinDialog

        if game := self.game:
            JoinDialog(
                game, self.games.people.names, partial(self.games.amend, game.setup.id), self
            ).open()

    def _mend_game(self) -> None:
        from fiveofakind_ui.people.game_forms import MendDialog

        if game := self.game:
            MendDialog(
                game, self.games.people.names, partial(self.games.amend, game.setup.id), self
            ).open()

    def _enter_result(self) -> None:
        from fiveofakind_ui.people.game_forms import ResultDialog

        players = self.record.glance(lookups.latest_company) or []
        known = self.games.people.names
        ResultDialog(self.record, known, players, self._rules_in_use(), self).open()

    def _show_people(self) -> None:
        from fiveofakind_ui.people.people_window import PeopleWindow

        PeopleWindow(self.games.people, self.record, self).open()

    def _print(self) -> None:
        from fiveofakind_ui.printing.print_window import PrintWindow

        game = self.game if self._at_table() else None
        rules = game.rules if game else self.home.rules
        PrintWindow(self.record, game, rules, self).open()

    def _show_preferences(self) -> None:
        from fiveofakind_ui.dialogs.preferences import Preferences

        Preferences(self.settings, self.speaker, self).open()

    def _show_rules(self) -> None:
        from fiveofakind_ui.dialogs.help import Help

        Help(self._rules_in_use(), self).open()

    def _show_thumb(self) -> None:
        from fiveofakind_ui.printing.thumb_window import ThumbWindow

        ThumbWindow(self._rules_in_use(), self).open()

    def _rules_in_use(self) -> RuleSet:
        return self.game.rules if self.game and self._at_table() else self.home.rules

    def _show_board(self) -> None:
        """Open the analysis board on the next person's card, which that makes assisted."""
        from fiveofakind_ui.analysis.board_window import AnalysisBoard, problem_of

        game, session = self.game, self.games.session
        if session and game and game.begun and self._at_table() and (people := can_leave(game)):
            seat = min(people, key=lambda seat: (seat - game.to_move) % len(game.seats))
            problem = problem_of(game.cards[seat], game if seat == game.to_move else None)
            name = game.seats[seat].name
            session.mark_assisted(seat)
        else:
            problem, name = problem_of(Card(self._rules_in_use())), self.home.person
        AnalysisBoard(problem, name, self.record, self).open()

    def _show_about(self) -> None:
        from fiveofakind_ui.dialogs.about import About

        About(self).open()
