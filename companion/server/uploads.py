"""Reads each request's body before Flask sees it, so that a stalled upload costs no thread."""

import asyncio

from a2wsgi.asgi_typing import HTTPScope, Receive

from companion.server import limits
from companion.server.errors import BadRequest, RequestEntityTooLarge, RequestTimeout, TooManyRequests
from companion.words import Message


class Uploads:
    def __init__(self, most: int, seconds: float, at_once: int) -> None:
        """The limits are those of a file."""
        self._most, self._seconds, self._at_once = most, seconds, at_once
        self._under_way = 0

    async def whole_body(self, scope: HTTPScope, receive: Receive) -> bytes:
        if scope["method"] == "GET" or not scope["path"].endswith(("/photo", "/upload")):
            return await _read(scope, receive, limits.BODY_BYTES, limits.BODY_SECONDS)
        return await self.file(scope, receive)

    async def file(self, scope: HTTPScope, receive: Receive) -> bytes:
        if self._under_way >= self._at_once:
            raise TooManyRequests(Message("too-many-uploads", most=self._at_once))
        self._under_way += 1
        try:
            return await _read(scope, receive, self._most, self._seconds)
        finally:
            self._under_way -= 1


async def _read(scope: HTTPScope, receive: Receive, most: int, seconds: float) -> bytes:
    size, unit = (most // 2**20, "mega") if most >= 2**20 else (most // 1024, "kilo")
    too_large = RequestEntityTooLarge(Message("request-too-large", size=size, unit=unit))
    if any(name == b"content-length" and int(value) > most for name, value in scope["headers"]):
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            while True:
                message = await receive()
                if message["type"] != "http.request":
                    raise BadRequest(Message("request-broke-off"))
                body += message.get("body", b"")
                if len(body) > most:
                    raise too_large
                if not message.get("more_body"):
                    return bytes(body)
    except asyncio.CancelledError:  # only at shutdown, when uvicorn would log a traceback for it
        raise RequestTimeout(Message("stopped-before-request")) from None
    except TimeoutError:
        raise RequestTimeout(Message("request-too-slow", seconds=round(seconds))) from None
