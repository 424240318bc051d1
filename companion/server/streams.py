"""Server-sent events, in native ASGI: a sleeping phone never closes its stream, and would hold a thread."""

import asyncio
import json
import logging
import traceback
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from a2wsgi.asgi_typing import Receive, Send
from werkzeug.exceptions import InternalServerError, TooManyRequests

from companion.engine.notes import Cue
from companion.server.limits import STREAMS
from companion.server.refusals import REFUSALS
from companion.table.errors import NoSuchTable, UnknownToken
from companion.table.hall import Hall
from companion.table.table import Table

_HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store")]
_HEARTBEAT = b": heartbeat\n\n"

_log = logging.getLogger(__name__)


class Streams:
    def __init__(self, heartbeat: float = 5.0, lifetime: float = 60.0) -> None:
        """A stream ends after its lifetime, which clears out the dead ones. Live pages reconnect."""
        self._heartbeat = heartbeat
        self._lifetime = lifetime
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = False
        self._logged: set[str] = set()

    def changed(self, table: Table, cues: Sequence[Cue]) -> None:
        """Safe from any thread."""
        if self._loop and not self._closing and table.code in self._waiting:
            self._loop.call_soon_threadsafe(self._wake, table.code)

    def close(self) -> None:
        self._closing = True
        for code in self._waiting:
            self._wake(code)

    def _wake(self, code: str) -> None:
        for event in self._waiting.get(code, ()):
            event.set()

    async def serve(self, hall: Hall, table: Table, token: str | None, receive: Receive, send: Send) -> None:
        """Refuses if there is no first view. A later failure ends the stream, and the page asks again."""
        if sum(map(len, self._waiting.values())) >= STREAMS:
            raise TooManyRequests(f"The referee serves at most {STREAMS} pages at once.")
        self._loop = asyncio.get_running_loop()
        changed, view = asyncio.Event(), partial(self._view, hall, table, token)
        self._waiting[table.code].add(changed)
        hung_up = asyncio.ensure_future(receive())
        hung_up.add_done_callback(lambda _: changed.set())
        try:
            first = view()
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            # This task alone sends, so nothing can follow the end of the body.
            with suppress(TimeoutError, *REFUSALS):
                async with asyncio.timeout(self._lifetime):
                    await self._send_views(first, view, changed, hung_up.done, send)
            with suppress(TimeoutError):
                async with asyncio.timeout(0.5):
                    await send({"type": "http.response.body", "body": b""})
        finally:
            hung_up.cancel()
            self._waiting[table.code].discard(changed)
            if not self._waiting[table.code]:
                del self._waiting[table.code]

    async def _send_views(
        self,
        newest: bytes,
        view: Callable[[], bytes],
        changed: asyncio.Event,
        hung_up: Callable[[], bool],
        send: Send,
    ) -> None:
        """Always the newest whole view, so that a slow phone skips ahead and no backlog builds up."""
        sent = b""
        while not self._closing and not hung_up():
            if changed.is_set():
                changed.clear()
                newest = view()
            chunk, sent = (_HEARTBEAT if newest == sent else newest), newest
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(self._heartbeat):
                    await changed.wait()

    def _view(self, hall: Hall, table: Table, token: str | None) -> bytes:
        if not hall.holds(table):
            raise NoSuchTable("That table is gone.")
        try:
            return b"data: %b\n\n" % json.dumps(table.view_for(token), separators=(",", ":")).encode()
        except UnknownToken:  # the seat was freed
            raise
        except Exception as error:  # its text may hold a secret, so only its kind and place are logged
            place = traceback.extract_tb(error.__traceback__)[-1]
            line = (
                f"Table {table.code} has no view: {type(error).__name__} at {place.filename}:{place.lineno}"
            )
            if line not in self._logged:  # every page asks again and again
                self._logged.add(line)
                _log.error("%s", line)
            raise InternalServerError("The referee cannot show this table. Nothing is lost.") from None
