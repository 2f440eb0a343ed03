"""The first steps, which must say something readable even where Qt cannot start."""

import os
import sys

from fiveofakind.arguments import tolerate_any_console
from fiveofakind_ui.options import parse

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    tolerate_any_console()
    options = parse(sys.argv[1:])
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAYS)):
        sys.exit(
            "Five of a Kind needs a display, and there is none. fiveofakind-cli works without."
        )
    try:
        from fiveofakind_ui.application import run
    except ImportError as error:
        sys.exit(f"Five of a Kind cannot load Qt: {error}")
    return run(options)
