"""Ctrl+C, wherever it lands."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def noting_interrupts() -> Iterator[None]:
    """Notice Ctrl+C, whatever becomes of its exception.

    For a whole program. An import may turn a KeyboardInterrupt into another error, or drop it.

    Here it comes out as what it was.
    """
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        sys.unraisablehook = lambda _: None
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Only the exit is left.
        if interrupted:
            raise KeyboardInterrupt
