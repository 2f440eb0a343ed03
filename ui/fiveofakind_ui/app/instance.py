"""One window for each data folder. A second start hands over to the first."""

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, QThread, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_MILLISECONDS = 10_000


class Instance(QObject):
    called = Signal(list)
    """The game was started again, with these arguments."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._address = f"fiveofakind-{zlib.crc32(os.fsencode(folder.resolve())):08x}"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # Only a lock whose process has died is stale.

    def claim(self) -> bool:
        """Whether this start may open a window. A folder that takes no lock stops nobody."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        if self._lock.tryLock(0) or self._lock.error() is not QLockFile.LockError.LockFailedError:
            return True
        return not os.access(self._folder, os.W_OK)

    def call_first(self, arguments: list[str]) -> bool:
        """Wait until the first window answers, and say whether it did. It may also be closing."""
        deadline = QDeadlineTimer(_PATIENCE_MILLISECONDS)
        while not deadline.hasExpired() and not self.claim():
            socket = QLocalSocket()
            socket.connectToServer(self._address)
            if socket.waitForConnected(200):
                socket.write(json.dumps(arguments).encode() + b"\n")
                socket.flush()
                if socket.waitForReadyRead(deadline.remainingTime()):
                    return True
            QThread.msleep(50)
        return False

    def listen(self) -> None:
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        QLocalServer.removeServer(self._address)  # One that a killed window left behind.
        self._server.listen(self._address)

    def release(self) -> None:
        self._lock.unlock()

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
