"""A card that is new to the camera, on the phones."""

from playwright.sync_api import expect

from tests.browser.room import Room, fits, press
from tests.decks.redrawn import redrawn
from tests.nights.boxes import as_the_camera_sees
from tests.watched import Watched


def test_the_first_card_is_pointed_at_and_the_next_takes_one_tap(browser):
    faces = {it.card["id"]: it for it in redrawn("global-warming", "daylight")}
    with Watched() as box:
        room, table = Room(browser, box), box.lobby("Ada", "Ben", game="global-warming")
        table.post("start", token=table.host_token)
        ada, ben = room.phones(table)
        box.ask_about(table, as_the_camera_sees(faces["big-television"]), "industry", "consumer")
        press(ada, "Name it")
        press(ada, "Consumer")
        for path in ("cost", "happiness"):
            card = ada.locator(f'.pointed[data-means="{path}"]')
            x, y = next(it.middle for it in faces["big-television"].printed if it.path == path)
            expect(card.locator("img")).to_be_visible()
            size = card.bounding_box()
            card.tap(position={"x": x * size["width"], "y": y * size["height"]})
        press(ada, "That is the card")
        expect(ada.locator("dialog")).to_be_hidden()

        serial = box.ask_about(table, as_the_camera_sees(faces["dream-house"]), "industry", "consumer")
        expect(ben.locator(".banner")).to_contain_text("Dream house", timeout=20_000)
        assert fits(ben)
        with ben.expect_response("**/card"):
            press(ben, "That’s right")
        card = next(it for it in table.view()["public"]["cards"] if it["id"] == box.eye.named[serial])
        assert (card["name"], card["cost"], card["happiness"]) == ("Dream house", 10, 5)
        room.close()
    assert room.errors == []
