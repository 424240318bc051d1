"""The owner records a game from the camera's page."""

from contextlib import closing

from playwright.sync_api import expect

from companion.watch.recording import Recording
from tests.browser.room import fits, press
from tests.devices.stand_ins import jpeg


def test_the_table_is_told_and_only_the_owner_gets_the_file_afterwards(room):
    served = room.served
    table = served.table("kyoto-protocol", 2, bots=1, first=0)  # so that the bot stays still
    route, pin = f"/api/tables/{table.code}/recording", {"X-Owner-Pin": served.pin}
    [phone], owner = room.phones(table), room.device("/camera")
    owner.get_by_label("Owner’s PIN").fill(served.pin)
    press(owner, "Unlock")
    press(owner, "Record this game")
    expect(phone.locator(".frame > header")).to_contain_text("Recording")
    assert "owner is recording" in table.view()["log"][-1]["text"] and fits(phone) and fits(owner)

    folder = served.data / "recordings" / table.code  # this table has no camera to supply a still
    (folder / "0.jpg").write_bytes(jpeg(70))
    (folder / "0.json").write_text('{"seconds": 0, "read": {}}')
    assert served.call("GET", route, headers=pin)[0] == 409
    assert served.call("DELETE", f"/api/tables/{table.code}", headers=pin)[0] == 409
    table.post("votes", {"about": "end"}, table.tokens[0])
    for method, path in (("GET", "/api/recordings"), ("GET", route), ("POST", route), ("DELETE", route)):
        assert served.call(method, path, token=table.host_token)[0] == 403

    with owner.expect_download() as download:
        press(owner, "Download")
    assert download.value.suggested_filename == f"kyoto-protocol-{table.code}.recording.zip"
    with closing(Recording(download.value.path()).frames()) as frames:
        assert next(frames).image.mean() == 70
    expect(phone.locator(".frame > header")).not_to_contain_text("Recording")
    assert served.call("DELETE", f"/api/tables/{table.code}", headers=pin)[0] == 200
    assert not folder.exists()
