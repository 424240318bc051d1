"""The ASGI entry: reads whole bodies, then hands over to the event stream or to Flask."""

import asyncio
import re
from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager
from io import BytesIO
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import HTTPScope, Receive, Scope, Send, SendEvent

from companion.server import languages, limits
from companion.server.app import create_app
from companion.server.errors import RequestEntityTooLarge, TooManyRequests
from companion.server.referee import Referee
from companion.server.refusals import REFUSALS, explain, send_json
from companion.server.streams import Streams
from companion.server.uploads import Uploads, pass_over, small_body, takes_a_file
from companion.work.worker import MOST_JOBS

_EVENTS = re.compile(r"/api/tables/([^/]+)/events")
# These go through whole games or decks. Each busy thread slows every move, so they are taken one at a time.
_SLOW = re.compile(r"/api/(history|decks/\d+|tables/[^/]+/debrief.*|classes/[^/]+/comparison)")
_THREADS = 16 + MOST_JOBS  # whoever waits for the worker holds one


class Service:
    def __init__(self, referee: Referee, streams: Streams) -> None:
        self.streams = streams
        self._referee = referee
        self._uploads = Uploads(
            limits.UPLOAD_BYTES, limits.UPLOAD_SECONDS, limits.UPLOADS_AT_ONCE, limits.UPLOADS_BYTES
        )
        self._slow = asyncio.Lock()
        self._app = create_app(referee)
        self._flask = WSGIMiddleware(cast(Any, self._with_body), workers=_THREADS)
        referee.hall.listeners.append(streams.changed)

    def close(self) -> None:
        """Ends whatever a request may be waiting for."""
        self.streams.close()
        self._referee.worker.close()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        try:
            await self._route(scope, receive, send)
        except REFUSALS as refusal:
            # Closing on a sender who is not done would reset the connection, and lose the refusal.
            unread = isinstance(refusal, RequestEntityTooLarge | TooManyRequests) and scope["method"] != "GET"
            lingers = unread and (b"connection", b"close") in scope["headers"]
            await send_json(send, *explain(refusal), languages.of_scope(scope), last=not lingers)
            if lingers:
                await pass_over(receive)
                await send({"type": "http.response.body", "body": b""})

    async def _route(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        if takes_a_file(scope):
            return await self._in_its_place(self._uploads.file(scope, receive), scope, receive, send)
        body, reads = await small_body(scope, receive), scope["method"] == "GET"
        if reads and (events := _EVENTS.fullmatch(scope["path"])):
            return await self._stream(events[1], scope, receive, send)
        if reads and _SLOW.fullmatch(scope["path"]):
            return await self._in_its_place(self._slow, scope, receive, send)
        return await self._flask(cast(Scope, {**scope, "body": body}), receive, send)

    async def _in_its_place(
        self, place: AbstractAsyncContextManager[bytes | None], scope: HTTPScope, receive: Receive, send: Send
    ) -> None:
        """The reply is sent afterwards: a slow phone then keeps no place, and its next file finds room."""
        reply: asyncio.Queue[SendEvent] = asyncio.Queue()
        async with place as body:
            await self._flask(cast(Scope, {**scope, "body": body or b""}), receive, reply.put)
        del body
        while not reply.empty():
            await send(reply.get_nowait())

    async def _stream(self, code: str, scope: HTTPScope, receive: Receive, send: Send) -> None:
        table = await asyncio.to_thread(self._referee.hall.table, code)
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        client = scope.get("client")
        token = self._referee.token(table, headers.get(b"authorization"), client[0] if client else None)
        await self.streams.serve(self._referee.hall, table, token, languages.of_scope(scope), receive, send)

    def _with_body(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        """Flask then reads the very bytes that were received. The adapter's own stream makes three copies."""
        with BytesIO(environ["asgi.scope"]["body"]) as body:
            return self._app({**environ, "wsgi.input": body, "wsgi.input_terminated": True}, start)
