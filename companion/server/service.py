"""The ASGI entry: reads whole bodies, then hands over to the event stream or to Flask."""

import asyncio
import re
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import HTTPScope, Receive, ReceiveEvent, Scope, Send

from companion.server import languages, limits
from companion.server.app import create_app
from companion.server.referee import Referee
from companion.server.refusals import REFUSALS, explain, send_json
from companion.server.streams import Streams
from companion.server.uploads import Uploads

_EVENTS = re.compile(r"/api/tables/([^/]+)/events")


class Service:
    def __init__(self, referee: Referee, streams: Streams) -> None:
        self.streams = streams
        self._referee = referee
        self._uploads = Uploads(limits.UPLOAD_BYTES, limits.UPLOAD_SECONDS, limits.UPLOADS_AT_ONCE)
        self._flask = WSGIMiddleware(cast(Any, create_app(referee)), workers=16)
        referee.hall.listeners.append(streams.changed)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        try:
            body = await self._uploads.whole_body(scope, receive)
            if scope["method"] == "GET" and (events := _EVENTS.fullmatch(scope["path"])):
                await self._stream(events[1], scope, receive, send)
            else:
                await self._hand_to_flask(scope, body, send)
        except REFUSALS as refusal:
            await send_json(send, *explain(refusal), languages.of_scope(scope))

    async def _stream(self, code: str, scope: HTTPScope, receive: Receive, send: Send) -> None:
        table = await asyncio.to_thread(self._referee.hall.table, code)
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        client = scope.get("client")
        token = self._referee.token(table, headers.get(b"authorization"), client[0] if client else None)
        language = languages.of_scope(scope)
        # The first reading of a catalogue is slow, and on the event loop it would hold up every table.
        await asyncio.to_thread(language.read_catalogue)
        await self.streams.serve(self._referee.hall, table, token, language, receive, send)

    async def _hand_to_flask(self, scope: HTTPScope, body: bytes, send: Send) -> None:
        async def receive() -> ReceiveEvent:
            return {"type": "http.request", "body": body, "more_body": False}

        # A chunked upload has no length of its own, and Flask would read none of it.
        headers = [
            pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"transfer-encoding")
        ]
        scope["headers"] = [*headers, (b"content-length", b"%d" % len(body))]
        await self._flask(scope, receive, send)
