"""The first steps, which must say something readable even where Qt cannot start."""

import os
import signal
import sys
from contextlib import redirect_stderr
from io import StringIO

from fiveofakind.cli.arguments import tolerate_any_console
from fiveofakind_ui.app.desktop import say_without_qt
from fiveofakind_ui.app.options import Options, parse

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Safe, as every move is saved before it shows.
    tolerate_any_console()
    options = _read_flags()
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAYS)):
        sys.exit(
            "Five of a Kind needs a display, and there is none. fiveofakind-cli works without."
        )
    try:
        from fiveofakind_ui.app.application import run
    except ImportError as error:
        say_without_qt(f"Five of a Kind cannot load Qt: {error}")
        return 1
    return run(options)


def _read_flags() -> Options:
    """Started from a shortcut on Windows, a program has no stderr to name a bad flag on."""
    if sys.stderr:
        return parse(sys.argv[1:])
    try:
        with redirect_stderr(said := StringIO()):
            return parse(sys.argv[1:])
    except SystemExit as stop:
        if stop.code:
            say_without_qt(said.getvalue().strip())
        raise
