"""Views that are wanted together are built together, and each still has its own outcome."""

import asyncio
import threading

from companion.server.builders import Builders


def refused():
    raise LookupError("The seat was freed.")


def test_each_gets_its_own_view_or_failure_and_all_are_built_before_any_is_given():
    builders, happened = Builders(), []

    async def phone(name):
        view = await builders.view("ABCD", lambda: happened.append("built") or name)
        happened.append("given")
        return view

    async def table():
        wanted = phone(b"Ada"), builders.view("ABCD", refused), phone(b"Ben")
        return await asyncio.gather(*wanted, return_exceptions=True)

    ada, freed, ben = asyncio.run(table())
    assert (ada, type(freed), ben) == (b"Ada", LookupError, b"Ben")
    assert happened == ["built", "built", "given", "given"]


def test_a_phone_that_leaves_spoils_no_other_view_and_a_latecomer_gets_a_newer_one():
    builders, begun, go_on, state = Builders(), threading.Event(), threading.Event(), [b"old"]

    def slow():
        seen = state[-1]
        begun.set()
        assert go_on.wait(30)
        return seen

    async def table():
        stays, leaves = (asyncio.create_task(builders.view("ABCD", slow)) for _ in range(2))
        assert await asyncio.to_thread(begun.wait, 30)
        state.append(b"new")
        late = asyncio.create_task(builders.view("ABCD", slow))
        leaves.cancel()
        await asyncio.wait([leaves])
        go_on.set()
        return await asyncio.gather(stays, late)

    assert asyncio.run(table()) == [b"old", b"new"]
