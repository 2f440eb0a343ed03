"""The main window: the start screen or a game, and the way to every other window.

Whatever the first screen does not need is imported when it is first used.
"""

from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from fiveofakind.game.game import Game, Setup
from fiveofakind.game.rematch import restart
from fiveofakind.game.rules import RuleSet
from fiveofakind.game.seats import Seat
from fiveofakind_ui.app.actions import Actions
from fiveofakind_ui.app.input_filters import SecondClickFilter
from fiveofakind_ui.services.jobs import Job
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.services.settings import ZOOMS, Settings
from fiveofakind_ui.services.sound import Speaker
from fiveofakind_ui.text.language import tr
from fiveofakind_ui.text.words import TITLE

if TYPE_CHECKING:
    from fiveofakind_ui.app.not_saved import NotSaved
    from fiveofakind_ui.home.screen import HomeScreen
    from fiveofakind_ui.statistics.window import StatisticsWindow
    from fiveofakind_ui.table.screen import GameScreen

_FIRST_SIZE = QSize(1040, 680)


class MainWindow(QMainWindow):
    def __init__(
        self, record: Record, settings: Settings, pace: Pace, seed: int | None = None
    ) -> None:
        super().__init__()
        self.record, self.settings = record, settings
        self._pace, self._seed = pace, seed
        self.game_screen: GameScreen | None = None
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
        self.setMinimumSize(640, 440)
        if not self.restoreGeometry(QByteArray.fromHex(settings.now.geometry.encode())):
            self.resize(self._fitting_size())
        self._connect()

    def open(self, wanted: Setup | None = None) -> None:
        """Show the game in progress or the start screen, and then any game that is wanted."""
        if game := self.record.game_in_progress():
            self._seat(game)
        if wanted:
            self.start(wanted)
        elif not game:
            self.show_home()
        self.show()
        SecondClickFilter(self)

    def warm_up(self) -> None:
        """Load what the first screen could do without, beginning with what any move needs."""
        Job(self, lambda _: import_module("fiveofakind.session"), self._warmed_up)

    def _warmed_up(self, _session: object) -> None:
        self._warm = True
        if self.settings.now.sound:  # One at a time, as loading a library holds up every thread.
            self.speaker.load(then=self._prepare_room)
        else:
            self._prepare_room()

    def _prepare_room(self) -> None:
        if self.game_screen:
            self.game_screen.prepare()

    def resume(self) -> None:
        """Go on from the game as it was saved, after something unexpected."""
        if self.game_screen:
            self.game_screen.play.reseat()

    @property
    def game(self) -> Game | None:
        return self.game_screen.play.game if self.game_screen else None

    @cached_property
    def home(self) -> "HomeScreen":
        from fiveofakind_ui.home.screen import HomeScreen

        page = HomeScreen(self.settings)
        page.chosen.connect(self._chosen)
        page.back_requested.connect(self._show_room)
        page.statistics_requested.connect(self._show_statistics)
        self._pages.addWidget(page)
        return page

    @cached_property
    def not_saved(self) -> "NotSaved":
        from fiveofakind_ui.app.not_saved import NotSaved

        bar = NotSaved()
        bar.export.clicked.connect(self._export)
        self._layout.addWidget(bar)
        return bar

    @cached_property
    def statistics(self) -> "StatisticsWindow":
        from fiveofakind_ui.statistics.window import StatisticsWindow

        return StatisticsWindow(self.record, self)

    def show_home(self) -> None:
        self.home.back.setVisible(bool(self.game and not self.game.abandoned))
        self._pages.setCurrentWidget(self.home)

    def start(self, setup: Setup, *, opening: bool = False) -> None:
        """``opening`` lets the table ask its opening question, if it has one."""
        self._catch_up_with_record()
        begin = partial(self._begin, setup, opening)
        if self.game and self.game.in_progress and self.game.begun:
            self._confirm_abandoning(tr("Abandon the game in progress and start a new one?"), begin)
        else:
            begin()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self._catch_up_with_record()  # The command line may have imported a game meanwhile.

    def closeEvent(self, event: QCloseEvent) -> None:
        self.record.autosave.catch_up()
        if any(game.begun for game in self.record.autosave.unsaved) and not self._leaving_unsaved:
            from fiveofakind_ui.widgets.questions import Answer, ask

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
            commands.restart: self._restart,
            commands.statistics: self._show_statistics,
            commands.import_games: self._import,
            commands.export_games: self._export,
            commands.preferences: self._show_preferences,
            commands.quit: self._quit,
            commands.review: self._review,
            commands.zoom_in: partial(self._zoom, 1),
            commands.zoom_out: partial(self._zoom, -1),
            commands.actual_size: partial(self.settings.change, zoom=100),
            commands.rules: self._show_rules,
            commands.about: self._show_about,
        }.items():
            action.triggered.connect(slot)
        commands.tutor.toggled.connect(self.settings.setter("tutor"))
        commands.mute.toggled.connect(self._mute)
        self.record.saving_changed.connect(self._show_saving)
        self.record.notice.connect(self._warn)
        self.record.changed.connect(self._catch_up_with_record)
        self.record.renamed.connect(self.settings.rename)
        self.settings.changed.connect(self._update_commands)
        self._pages.currentChanged.connect(self._update_commands)

    def _seat(self, game: Game) -> "GameScreen":
        from fiveofakind_ui.table.screen import GameScreen

        self.game_screen = room = GameScreen(game, self.record, self.settings, self._pace)
        room.new_game_requested.connect(self.show_home)
        room.restart_requested.connect(self._restart)
        room.review_requested.connect(self._review)
        room.quit_confirmed.connect(self.close)
        room.play.changed.connect(self._update_commands)
        room.play.seated.connect(self._seated)
        room.controllers.commentary.sounded.connect(self.speaker.play)
        self.commands.roll.triggered.connect(room.play.roll)
        self.commands.record.triggered.connect(room.play.score_picked)
        self.commands.skip.triggered.connect(room.controllers.computers.skip)
        self.commands.hint.triggered.connect(room.controllers.coach.hint)
        self._pages.addWidget(room)
        if self._warm:
            room.prepare()
        return room

    def _chosen(self, rules: RuleSet, seats: tuple[Seat, ...]) -> None:
        self.start(Setup(rules, seats, self._seed), opening=True)

    def _begin(self, setup: Setup, opening: bool) -> None:
        if room := self.game_screen:
            room.play.session.start(setup)
        else:
            room = self._seat(Game.new(setup))
            self.record.autosave.save(room.play.game)
        self._show_room()
        room.table.take_focus()
        if opening:
            room.table.open_game()
        self.record.changed.emit()

    def _restart(self) -> None:
        if self.game and self.game.in_progress:
            question = tr("Abandon this game and restart with the same players?")
            self._confirm_abandoning(
                question, partial(self._begin, restart(self.game.setup), False)
            )
        elif self.game:
            self.start(restart(self.game.setup))

    def _confirm_abandoning(self, question: str, then: partial[None]) -> None:
        from fiveofakind_ui.app.abandon import confirm_abandoning

        if self.game_screen:
            parent = self.game_screen.table.dialog_parent if self._at_table() else self
            confirm_abandoning(parent, self.record, self.game_screen.play.game, question, then)

    def _show_room(self) -> None:
        if self.game_screen:
            self._pages.setCurrentWidget(self.game_screen)

    def _at_table(self) -> bool:
        return self.game_screen is not None and self._pages.currentWidget() is self.game_screen

    def _seated(self) -> None:
        if self.game and self.game.abandoned:  # On another computer, says an import.
            self.show_home()

    def _catch_up_with_record(self) -> None:
        if not self._warm:  # The record has only just been read.
            return
        if self.game_screen:
            self.game_screen.play.session.refresh()
        elif game := self.record.autosave.latest(None):
            self._seat(game)
            self._show_room()

    def _update_commands(self) -> None:
        commands, now = self.commands, self.settings.now
        play = self.game_screen.play if self.game_screen and self._at_table() else None
        for action in (commands.roll, commands.record, commands.hint):
            action.setEnabled(bool(play and play.persons_turn))
        commands.skip.setEnabled(bool(play and play.game.in_progress))
        commands.restart.setEnabled(play is not None)
        commands.review.setEnabled(bool(play and play.game.finished))
        commands.tutor.setChecked(now.tutor)
        commands.mute.setChecked(not now.sound)

    def _mute(self, muted: bool) -> None:
        self.settings.change(sound=not muted)

    def _zoom(self, step: int) -> None:
        level = ZOOMS.index(self.settings.now.zoom) + step
        self.settings.change(zoom=ZOOMS[max(0, min(level, len(ZOOMS) - 1))])
        if step > 0 and not (self.isMaximized() or self.isFullScreen()):
            self.resize(self.size().expandedTo(self._fitting_size()))
            frame, screen = self.frameGeometry(), self.screen().availableGeometry()
            frame.moveRight(min(frame.right(), screen.right()))
            frame.moveBottom(min(frame.bottom(), screen.bottom()))
            self.move(frame.topLeft())

    def _fitting_size(self) -> QSize:
        """Enough for a table at this zoom, as far as the screen has room beside a title bar."""
        room = self.screen().availableSize() - QSize(0, 40)
        return (_FIRST_SIZE * self.settings.now.zoom / 100).boundedTo(room)

    def _quit(self) -> None:
        if self.game_screen and self._at_table():
            self.game_screen.table.request_quit()
        else:
            self.close()

    def _leave_unsaved(self) -> None:
        self._leaving_unsaved = True
        self.close()

    def _show_saving(self, trouble: str) -> None:
        self.not_saved.present(trouble)

    def _warn(self, text: str) -> None:
        from fiveofakind_ui.widgets.questions import tell

        tell(self, text, warning=True)

    def _show_statistics(self) -> None:
        game = self.game if self._at_table() else None
        people = [seat.name for seat in game.seats if not seat.computer] if game else []
        self.statistics.present(next(iter(people), None), game.rules if game and people else None)

    def _import(self) -> None:
        from fiveofakind_ui.dialogs.transfer import import_games

        import_games(self, self.record)

    def _export(self, *, then_quit: bool = False) -> None:
        from fiveofakind_ui.dialogs.transfer import export_games

        export_games(self, self.record, self._leave_unsaved if then_quit else None)

    def _review(self) -> None:
        from fiveofakind_ui.review.window import ReviewWindow

        if self.game:
            ReviewWindow(self.game, self).show()

    def _show_preferences(self) -> None:
        from fiveofakind_ui.dialogs.preferences import Preferences

        Preferences(self.settings, self.speaker, self).open()

    def _show_rules(self) -> None:
        from fiveofakind_ui.dialogs.help import Help

        Help(self.game.rules if self.game and self._at_table() else self.home.rules, self).open()

    def _show_about(self) -> None:
        from fiveofakind_ui.dialogs.about import About

        About(self).open()
