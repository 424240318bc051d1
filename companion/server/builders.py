"""Builds views off the event loop. Those that one table wants at the same moment share a trip to a thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakValueDictionary

Build = Callable[[], bytes]


class Builders:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(3, "views")
        self._next: dict[str, tuple[list[Build], asyncio.Task[list[bytes | Exception]]]] = {}
        # A table makes one trip at a time, so that a slow one takes only one of the threads.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def view(self, code: str, build: Build) -> bytes:
        """It never joins a trip that has set out, so it shows whatever had happened when it was wanted."""
        if code not in self._next:
            self._next[code] = [], asyncio.create_task(self._trip(code))
        wanted, trip = self._next[code]
        place = len(wanted)
        wanted.append(build)
        outcome = (await asyncio.shield(trip))[place]  # a stream that ends must not cancel the others' views
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _trip(self, code: str) -> list[bytes | Exception]:
        async with self._turns.setdefault(code, asyncio.Lock()):
            wanted, _ = self._next.pop(code)
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, lambda: [_outcome(it) for it in wanted])


def _outcome(build: Build) -> bytes | Exception:
    try:
        return build()
    except Exception as error:
        return error
