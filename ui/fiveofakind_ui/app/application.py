"""The application's life, from Qt's start to the last window's end."""

import os
import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QObject,
    Qt,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from fiveofakind.folders import Folders, folders
from fiveofakind.formats.named_rules import NamedRules
from fiveofakind.formats.rulesfile import rules_text
from fiveofakind.storage import house_rules
from fiveofakind_resources import resource
from fiveofakind_ui.app.crashes import CrashReporter, explain, show_failure_to_start, start_logging
from fiveofakind_ui.app.desktop import say_without_qt
from fiveofakind_ui.app.input_filters import KeyRepeatFilter
from fiveofakind_ui.app.instance import Instance, NoAnswer
from fiveofakind_ui.app.key_places import KeyPlaceFilter
from fiveofakind_ui.app.options import Options, parse
from fiveofakind_ui.app.window import MainWindow
from fiveofakind_ui.services.jobs import stop_jobs
from fiveofakind_ui.services.pace import Pace
from fiveofakind_ui.services.record import Record
from fiveofakind_ui.services.settings import Settings
from fiveofakind_ui.text.language import set_language, tr
from fiveofakind_ui.widgets.appearance import Appearance

_WORKERS_SLICE = 0.00005
"""Seconds. Each call into Qt may hand the interpreter to a worker for so long."""


def run(options: Options) -> int:
    sys.setswitchinterval(_WORKERS_SLICE)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start threads for nothing.
    app = start_qt()
    where = folders(options.data_dir)
    start_logging(where.logs)
    instance = Instance(where.data)
    try:
        if not instance.claim(options.for_another_window(sys.argv[1:])):
            return 0
        _window = _open_window(app, where, options, instance)  # It lives as long as this name.
    except NoAnswer:
        set_language(app, Settings(where.settings).now.language)
        cause = tr(
            "It is already running with the games in {path}, but does not answer. "
            "Close that window, or end its process, and try again."
        ).format(path=where.data)
    except Exception as error:
        cause = explain(error, where.logs)
    else:
        status = app.exec()
        stop_jobs()
        instance.release()
        return status
    stop_jobs()
    instance.release()
    show_failure_to_start(cause)
    return 1


def _open_window(
    app: QApplication, where: Folders, options: Options, instance: Instance
) -> MainWindow:
    window = build_window(app, where, options)
    if app.platformName() == "xcb":
        KeyRepeatFilter(app)  # The last filter to be made is the first to see a key.
    crashes = CrashReporter(where.logs, window)
    crashes.dismissed.connect(window.resume)
    sys.excepthook = crashes.report
    instance.called.connect(partial(_started_again, window))
    _FirstPaint(window, partial(_finish_starting, window, instance))
    window.open(options.wanted)
    return window


def build_window(app: QApplication, where: Folders, options: Options) -> MainWindow:
    settings = Settings(where.settings)
    set_language(app, settings.now.language)
    appearance = Appearance(app, settings)
    pace = Pace(None if options.no_animation else settings)
    window = MainWindow(Record(where.data), settings, pace, options.seed)
    appearance.follow(window)
    KeyPlaceFilter(app, window)
    # By default, Tab skips buttons and lists on macOS.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    _take_rules(window, options)
    return window


def _take_rules(window: MainWindow, options: Options) -> None:
    """A rules file's name is kept. Without seats, the rules wait for the next game."""
    if not options.rules:
        return
    if options.rules_name:
        named = NamedRules(options.rules_name, options.rules)
        window.record.change(lambda store, _: house_rules.adopt(store, named))
    if not options.wanted:
        window.settings.change(rules=rules_text(options.rules))


def start_qt() -> QApplication:
    said: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind is QtMsgType.QtFatalMsg:  # Qt would abort.
            cause = said[0].strip().splitlines()[0]
            say_without_qt(f"Five of a Kind cannot open a window: {cause}")
            os._exit(1)

    qInstallMessageHandler(listen)
    # Fusion is the one style that honours a palette on every Windows and Linux desktop.
    app = QApplication(["fiveofakind", *([] if sys.platform == "darwin" else ["-style=fusion"])])
    qInstallMessageHandler(None)
    app.setDesktopFileName("fiveofakind")
    return app


class _FirstPaint(QObject):
    """Calls back once the window has been painted."""

    def __init__(self, window: MainWindow, then: Callable[[], None]) -> None:
        super().__init__(window)
        self._then = then
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._then)
        return False


def _finish_starting(window: MainWindow, instance: Instance) -> None:
    window.warm_up()
    QApplication.setWindowIcon(QIcon(str(resource("icon.svg"))))
    instance.listen()


def _started_again(window: MainWindow, arguments: list[str]) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    options = parse(arguments)
    _take_rules(window, options)
    window.begin(options.wanted)
