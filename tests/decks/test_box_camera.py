"""Photographing a deck with the box's own camera."""

import pytest

from companion.devices.camera import NoCamera
from companion.devices.status import DeviceStatus
from tests.playing import Evening
from tests.server.calling import calling


@pytest.mark.parametrize(("fitted", "said"), [(True, "has the camera"), (False, "is switched off")])
def test_while_a_table_plays_the_refusal_names_what_is_really_in_the_way(monkeypatch, fitted, said):
    if fitted:
        monkeypatch.setattr(NoCamera, "status", lambda _: DeviceStatus("camera", True, "It is watching."))
        monkeypatch.setattr(NoCamera, "read", lambda *_: pytest.fail("The players' cards were photographed."))
    evening = Evening("kyoto-protocol", pad=True)
    evening.hall.give_box(evening.table)
    with calling(evening.hall) as call:
        deck = call("POST", "games/kyoto-protocol/decks", {"name": "Ours"}, pin=True)[1]["id"]
        for route in ("photo", "check/photo"):
            status, reply = call("POST", f"decks/{deck}/{route}?camera", pin=True)
            assert status == 409 and said in reply["error"]["message"]
