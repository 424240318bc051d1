"""Serves the phone camera's page over HTTPS, since a browser lends its camera to no other kind."""

import socket
import threading
from contextlib import suppress
from pathlib import Path

import uvicorn

from companion.engine.errors import IllegalMove, Malformed
from companion.server.certificate import ensure_certificate
from companion.server.feed import Feed
from companion.server.listening import configured, listen
from companion.server.pairing import Pairing
from companion.table.errors import StorageError
from companion.words import Message

FILE_NAME = "phone-camera.pem"
# Not 443: browsers try that one unasked, and would show the players the warning too.
USUAL_PORT = 8443


class SecurePort:
    """Has a thread and an event loop of its own, so that a stream of pictures delays no move."""

    def __init__(self, host: str, usual_port: int, certificate: Path) -> None:
        self._host = host
        self._usual_port = usual_port
        self._certificate = certificate
        self._running: tuple[uvicorn.Server, threading.Thread] | None = None

    def serve(self, pairing: Pairing, earlier_port: int | None) -> int:
        try:
            ensure_certificate(self._certificate)
        except OSError as error:
            raise StorageError(Message("phone-certificate-not-stored", cause=str(error.strerror))) from None
        listener = self._listener(earlier_port)
        server = uvicorn.Server(configured(Feed(pairing), self._certificate))
        thread = threading.Thread(target=server.run, args=([listener],), name="phone camera", daemon=True)
        thread.start()
        self._running = server, thread
        return int(listener.getsockname()[1])

    def close(self) -> None:
        if self._running:
            server, thread = self._running
            server.should_exit = server.force_exit = True  # a sleeping phone would never say goodbye
            thread.join(3)

    def _listener(self, earlier_port: int | None) -> socket.socket:
        for port in (*([earlier_port] if earlier_port else []), self._usual_port, 0):
            with suppress(Malformed):
                return listen(self._host, port)
        raise IllegalMove(Message("phone-no-port", host=self._host))
