"""The first steps, which must say something readable even where Qt cannot start."""

import builtins
import gc
import os
import signal
import sys
from importlib import import_module

from fiveofakind.cli.arguments import tolerate_any_console
from fiveofakind_ui.app.desktop import say_without_qt
from fiveofakind_ui.app.options import parse

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Safe, as every move is saved before it shows.
    gc.disable()  # Starting makes many objects and no garbage. The first paint ends this.
    tolerate_any_console()
    options = parse(sys.argv[1:])
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAYS)):
        sys.exit(
            "Five of a Kind needs a display, and there is none. fiveofakind-cli works without."
        )
    try:
        load_qt()
        from fiveofakind_ui.app.application import run  # noqa: PLC0415
    except ImportError as error:
        say_without_qt(f"Five of a Kind cannot load Qt: {error}")
        return 1
    return run(options)


def load_qt() -> None:
    """PySide reads the source of every later import, to look for options that we do not use."""
    plain_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    builtins.__import__ = plain_import
