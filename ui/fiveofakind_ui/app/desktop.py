"""The little that is asked of the system itself, where Qt cannot do it or cannot start."""

import os
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes

_TITLE = "Five of a Kind"
_ANY_PROCESS = -1
_ERROR_ICON = 0x10


def pass_on_the_foreground() -> None:
    """Windows lets a window come forward only if the program in front allows it."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def say_without_qt(message: str) -> None:
    """Show a message on the terminal, or else in the desktop's own dialog, if it has one."""
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)
        if sys.stderr.isatty():
            return
    if sys.platform == "win32":
        if not sys.stderr:
            ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
    else:
        _show_with_another_program(message)


def _show_with_another_program(message: str) -> None:
    if sys.platform == "darwin":
        alert = f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv)\nend run'
        commands = [["osascript", "-e", alert]]
    elif os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        commands = [
            ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text"],
            ["kdialog", "--title", _TITLE, "--error"],
            ["xmessage", "-center"],
        ]
    else:
        return
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in range(3)]
    for command in commands:
        with suppress(OSError):
            os.posix_spawnp(command[0], [*command, message], os.environ, file_actions=quiet)
            return
