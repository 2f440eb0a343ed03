"""How a second start passes its arguments to the window that is open already."""

import json

from PySide6.QtCore import QDeadlineTimer, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from fiveofakind_ui.app.desktop import pass_on_the_foreground


def hand_over(address: str, arguments: list[str], deadline: QDeadlineTimer) -> bool:
    """Whether a window has taken them."""
    socket = QLocalSocket()
    socket.connectToServer(address)
    if not socket.waitForConnected(200):
        return False
    pass_on_the_foreground()
    socket.write(json.dumps(arguments).encode() + b"\n")
    socket.flush()
    return socket.waitForReadyRead(deadline.remainingTime())


class Listener(QLocalServer):
    called = Signal(list)

    def __init__(self, address: str, parent: QObject) -> None:
        super().__init__(parent)
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.newConnection.connect(self._answer)
        QLocalServer.removeServer(address)  # One that a killed window left behind.
        self.listen(address)

    def _answer(self) -> None:
        socket = self.nextPendingConnection()

        def read() -> None:
            if socket.canReadLine():
                arguments = json.loads(bytes(socket.readLine().data()))
                socket.write(b"\n")
                socket.flush()
                self.called.emit(arguments)

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        read()
