"""Server-sent events, in native ASGI: a sleeping phone never closes its stream, and would hold a thread."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Sequence
from contextlib import suppress

from a2wsgi.asgi_typing import Receive, Send

from companion.engine.sounds import Cue
from companion.server.builders import Builders
from companion.server.errors import InternalServerError, TooManyRequests
from companion.server.failures import Failures
from companion.server.limits import STREAMS
from companion.server.refusals import REFUSALS
from companion.table import views
from companion.table.errors import NoSuchTable, UnknownToken
from companion.table.hall import Hall
from companion.table.table import Table
from companion.words import Language, Message

_HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store")]
_HEARTBEAT = b": heartbeat\n\n"


class Streams:
    def __init__(self, heartbeat: float = 5.0, lifetime: float = 60.0) -> None:
        """A stream ends after its lifetime, which clears out the dead ones. Live pages reconnect."""
        self._heartbeat = heartbeat
        self._lifetime = lifetime
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._builders = Builders()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = False
        self._failures = Failures()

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

    async def serve(
        self, hall: Hall, table: Table, token: str | None, language: Language, receive: Receive, send: Send
    ) -> None:
        """Refuses if there is no first view. A later failure ends the stream, and the page asks again."""
        if sum(map(len, self._waiting.values())) >= STREAMS:
            raise TooManyRequests(Message("too-many-streams", most=STREAMS))
        self._loop = asyncio.get_running_loop()
        changed = asyncio.Event()
        self._waiting[table.code].add(changed)
        hung_up = asyncio.ensure_future(receive())
        hung_up.add_done_callback(lambda _: changed.set())

        async def view() -> bytes:
            return await self._builders.view(table.code, lambda: self._view(hall, table, token, language))

        async def send_views(newest: bytes) -> None:
            """Always the newest whole view, so that a slow phone skips ahead and no backlog builds up."""
            sent = b""
            while not self._closing and not hung_up.done():
                if changed.is_set():
                    changed.clear()
                    newest = await view()
                chunk, sent = (_HEARTBEAT if newest == sent else newest), newest
                table.people.heard_from(token)
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                await _at_most(self._heartbeat, changed.wait())

        try:
            first = await view()
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            with suppress(*REFUSALS):
                await _at_most(self._lifetime, send_views(first))
            await _at_most(0.5, send({"type": "http.response.body", "body": b""}))
        finally:
            hung_up.cancel()
            self._waiting[table.code].discard(changed)
            if not self._waiting[table.code]:
                del self._waiting[table.code]

    def _view(self, hall: Hall, table: Table, token: str | None, language: Language) -> bytes:
        if not hall.holds(table):
            raise NoSuchTable(Message("table-was-deleted"))
        try:
            return b"data: %b\n\n" % views.sent(table.view_for(token), language).encode()
        except UnknownToken:  # the seat was freed
            raise
        except Exception as error:
            self._failures.log(error)
            raise InternalServerError(Message("view-failed")) from None


async def _at_most(seconds: float, work: Awaitable[object]) -> None:
    """In the caller's own task. A second one can miss its cancellation, and write after the end."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await work
