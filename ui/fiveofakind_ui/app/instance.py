"""One window for each data folder. A second start hands over to the first."""

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, QThread, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from fiveofakind_ui.app.desktop import pass_on_the_foreground

_PATIENCE_MILLISECONDS = 10_000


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
        deadline = QDeadlineTimer(_PATIENCE_MILLISECONDS)
        while not deadline.hasExpired():
            # It is called whatever the lock says, which may have been deleted under it.
            socket = QLocalSocket()
            socket.connectToServer(self._address)
            if socket.waitForConnected(200):
                pass_on_the_foreground()
                socket.write(json.dumps(arguments).encode() + b"\n")
                socket.flush()
                if socket.waitForReadyRead(deadline.remainingTime()):
                    return False
            elif self._take_lock():
                return True
            QThread.msleep(50)
        raise NoAnswer

    def listen(self) -> None:
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        QLocalServer.removeServer(self._address)  # One that a killed window left behind.
        self._server.listen(self._address)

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

    def _answer(self) -> None:
        socket = self._server.nextPendingConnection()

        def read() -> None:
            if socket.canReadLine():
                arguments = json.loads(bytes(socket.readLine().data()))
                socket.write(b"\n")
                socket.flush()
                self.called.emit(arguments)

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        read()
