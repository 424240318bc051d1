"""Reads each request's body before Flask sees it, so that a stalled upload costs no thread."""

import asyncio

from a2wsgi.asgi_typing import HTTPScope, Receive
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, RequestTimeout, TooManyRequests

from companion.server import limits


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
            raise TooManyRequests(f"The referee takes {self._at_once} files at a time. Try again.")
        self._under_way += 1
        try:
            return await _read(scope, receive, self._most, self._seconds)
        finally:
            self._under_way -= 1


async def _read(scope: HTTPScope, receive: Receive, most: int, seconds: float) -> bytes:
    size = f"{most // 2**20} MB" if most >= 2**20 else f"{most // 1024} KB"
    too_large = RequestEntityTooLarge(f"This request may hold {size} at most.")
    if any(name == b"content-length" and int(value) > most for name, value in scope["headers"]):
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            while True:
                message = await receive()
                if message["type"] != "http.request":
                    raise BadRequest("The request broke off.")
                body += message.get("body", b"")
                if len(body) > most:
                    raise too_large
                if not message.get("more_body"):
                    return bytes(body)
    except asyncio.CancelledError:  # only at shutdown, when uvicorn would log a traceback for it
        raise RequestTimeout("The referee stopped before the request arrived.") from None
    except TimeoutError:
        raise RequestTimeout(f"The request took more than {seconds:.0f} s to arrive.") from None
