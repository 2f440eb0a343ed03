"""Work off the UI thread, with every answer delivered on it."""

from collections.abc import Callable
from functools import cache
from threading import Thread
from time import monotonic
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal, Slot
from shiboken6 import isValid

from fiveofakind.progress import Progress

T = TypeVar("T")

_SECONDS_BETWEEN_REPORTS = 0.05
_AFTER_REPAINTS = Qt.EventPriority.LowEventPriority.value - 1
_running: dict[Thread, Callable[[], None]] = {}


class _Cancelled(Exception):
    pass


class _Relay(QObject):
    """Outlives every job's owner, so a worker never touches an object that may be gone."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._waiting: list[Thread] = []
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def start_soon(self, thread: Thread) -> None:
        """A worker would take half of the interpreter from a repaint that is due."""
        self._waiting.append(thread)
        QCoreApplication.postEvent(self, QEvent(QEvent.Type.User), _AFTER_REPAINTS)

    def start_waiting(self) -> None:
        while self._waiting:
            self._waiting.pop(0).start()

    def customEvent(self, event: QEvent) -> None:
        self.start_waiting()

    @Slot(object)
    def _call(self, function: Callable[[], None]) -> None:
        function()


_relay = cache(_Relay)


def _raise(error: Exception) -> None:
    raise error


class Job(Generic[T]):
    """Starts after the next repaint. Once cancelled, or without its owner, it is heard no more."""

    def __init__(
        self,
        owner: QObject,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        *,
        failed: Callable[[Exception], object] = _raise,
        progressed: Callable[[float], object] | None = None,
    ) -> None:
        self._owner, self._relay = owner, _relay()
        self._progressed = progressed
        self._cancelled = False
        self._reported = monotonic()
        self._thread = Thread(target=self._run, args=(work, done, failed))
        _running[self._thread] = self.cancel
        self._relay.start_soon(self._thread)

    def cancel(self) -> None:
        """The work itself stops when it next reports progress."""
        self._cancelled = True

    def _run(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object],
    ) -> None:
        try:
            result = work(self._report)
        except _Cancelled:
            pass
        except Exception as error:
            self._deliver(failed, error)
        else:
            self._deliver(done, result)
        finally:
            del _running[self._thread]

    def _report(self, fraction: float) -> None:
        if not self._wanted():
            raise _Cancelled
        if self._progressed and monotonic() - self._reported >= _SECONDS_BETWEEN_REPORTS:
            self._reported = monotonic()
            self._deliver(self._progressed, fraction)

    def _wanted(self) -> bool:
        return not self._cancelled and isValid(self._owner)

    def _deliver(self, receiver: Callable[..., object], value: object) -> None:
        self._relay.posted.emit(lambda: receiver(value) if self._wanted() else None)


def stop_jobs() -> None:
    """Cancel all work and wait for it, so that none outlives the application."""
    running = dict(_running)
    for cancel in running.values():
        cancel()
    _relay().start_waiting()  # Work that never reports progress, such as a backup, is seen through.
    for thread in running:
        thread.join()
