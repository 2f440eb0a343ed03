"""One window for each data folder. A second start hands over to the first."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QDir, QLockFile, QObject, QThread, Signal

_ANSWER_TIMEOUT_MILLISECONDS = 10_000


class NoAnswer(Exception):
    """Another process has this data folder's window, and does not answer."""


class Instance(QObject):
    called = Signal(list)
    """The game was started again, with these arguments."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._address = f"fiveofakind-{zlib.crc32(os.fsencode(folder.resolve())):08x}"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # Only a lock whose process has died is stale.

    def claim(self, arguments: list[str]) -> bool:
        """True if this start is to open a window, False if the first has taken the arguments.

        The first may still be starting, or closing. If it never answers, ``NoAnswer`` is raised.
        """
        # The lock alone is no proof, as it may have been deleted under the first window.
        if not Path(QDir.tempPath(), self._address).exists() and self._lock.tryLock(0):
            return True
        from fiveofakind_ui.app.handover import hand_over

        deadline = QDeadlineTimer(_ANSWER_TIMEOUT_MILLISECONDS)
        while not hand_over(self._address, arguments, deadline):
            if deadline.hasExpired():
                raise NoAnswer
            if self._take_lock():
                return True
            QThread.msleep(50)
        return False

    def listen(self) -> None:
        from fiveofakind_ui.app.handover import Listener

        Listener(self._address, self).called.connect(self.called)

    def release(self) -> None:
        self._lock.unlock()

    def _take_lock(self) -> bool:
        """A folder or a file that takes no lock stops nobody."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        if self._lock.tryLock(0) or self._lock.error() is not QLockFile.LockError.LockFailedError:
            return True
        # Whatever the file says, the system lets it be removed only if no process holds it.
        if self._lock.removeStaleLockFile():
            return self._lock.tryLock(0)
        file = Path(self._lock.fileName())
        return not os.access(self._folder, os.W_OK) or (
            os.path.lexists(file) and not (file.is_file() and os.access(file, os.W_OK))
        )
