"""The key that lets a phone supply the camera's picture, and the port at which it does."""

import hmac
import logging
import secrets
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from companion.devices.phone import PhoneCamera
from companion.devices.storage import write_whole
from companion.engine.errors import IllegalMove
from companion.table.errors import StorageError
from companion.words import Message

FILE_NAME = "phone-camera.json"

_log = logging.getLogger(__name__)


class _Paired(BaseModel):
    key: Annotated[str, Field(min_length=16)]
    port: Annotated[int, Field(ge=1, le=65535)]


class Pairing:
    """Both outlast a restart, so that the phone finds its own way back.

    `serve` starts the secure port, at the number given if it can, and says at which it is.
    """

    def __init__(
        self, file: Path, camera: PhoneCamera, serve: Callable[["Pairing", int | None], int]
    ) -> None:
        self.camera = camera
        self.port: int | None = None  # nothing listens until there is a key
        self._file = file
        self._serve = serve
        self._lock = threading.Lock()
        try:
            self._paired: _Paired | None = _Paired.model_validate_json(file.read_bytes())
        except (OSError, ValueError):  # the owner shows a new code
            self._paired = None

    @property
    def paired(self) -> bool:
        return self._paired is not None

    def resume(self) -> None:
        if self._paired:
            try:
                self._listen()
                self.camera.expect()
            except (IllegalMove, StorageError) as trouble:
                _log.warning("%s", trouble)

    def key(self) -> str:
        """The same one until it is forgotten, so that showing the code again cuts no phone off."""
        with self._lock:
            paired = _Paired(
                key=self._paired.key if self._paired else secrets.token_urlsafe(16), port=self._listen()
            )
            if paired != self._paired:
                try:
                    write_whole(self._file, paired.model_dump_json().encode())
                except OSError as error:
                    raise StorageError(Message("phone-key-not-stored", cause=str(error.strerror))) from None
                self._paired = paired
            return paired.key

    def forget(self) -> None:
        with self._lock:
            try:
                self._file.unlink(missing_ok=True)
            except OSError as error:
                raise StorageError(Message("phone-key-not-deleted", cause=str(error.strerror))) from None
            self._paired = None
            self.camera.release()

    def opens(self, key: bytes) -> bool:
        paired = self._paired
        return paired is not None and hmac.compare_digest(key, paired.key.encode())

    def _listen(self) -> int:
        self.port = self.port or self._serve(self, self._paired.port if self._paired else None)
        return self.port
