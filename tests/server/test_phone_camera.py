"""Pairing a phone, and the secure port that it feeds."""

import json
import socket
from contextlib import closing
from datetime import UTC, datetime

from cryptography import x509

from companion.devices.camera import NoCamera
from companion.devices.phone import PhoneCamera
from companion.server import limits
from companion.server.certificate import ensure_certificate
from companion.server.pairing import Pairing
from companion.server.secure_port import SecurePort
from tests.devices.stand_ins import jpeg
from tests.phones import PHONE, Phone, scanned
from tests.serving import Served


def camera(served):
    return served.call("GET", "/api/box")[1]["devices"][0]


def test_only_the_pin_gives_the_key_and_only_the_key_supplies_frames(served):
    assert [served.call(method, PHONE)[0] for method in ("GET", "POST", "DELETE")] == [403] * 3
    phone = scanned(served)
    assert [phone.frame(Authorization=it) for it in ("", "Bearer é", f"Bearer {served.pin}")] == [401] * 3
    assert served.call("POST", "/api/feed/frame?page=p&at=1", jpeg(), phone.key)[0] == 404
    assert camera(served)["absent"]
    assert phone.frame() == 200 and not camera(served)["absent"]
    assert scanned(served).key == phone.key
    served.call("DELETE", PHONE, headers={"X-Owner-Pin": served.pin})
    assert phone.frame() == 401 and camera(served)["absent"]
    assert scanned(served).key != phone.key


def test_the_secure_port_serves_one_page_and_says_what_is_wrong_with_a_frame(served):
    phone = scanned(served)
    status, page = phone.call("GET", "/")
    assert status == 200 and "phone-camera/main.js" in page and phone.key not in page
    assert [phone.call(*it)[0] for it in (("GET", "/api/health"), ("POST", "/api/tables"))] == [404, 404]
    for query, body, headers, expected, why in [
        ("page=p&at=1", b"junk", {}, 400, "JPEG"),
        ("page=p&at=nan", jpeg(), {}, 400, "“at”"),
        ("at=1", jpeg(), {}, 400, "“page” is missing"),
        ("page=p&at=1", None, {"Content-Length": limits.FRAME_BYTES + 1}, 413, "6 MB"),
    ]:
        status, reply = phone.call("POST", f"/api/feed/frame?{query}", body, **headers)
        assert status == expected and why in json.loads(reply)["error"]["message"]


def test_the_phone_gets_back_in_after_a_restart_and_a_busy_port_stops_nothing(tmp_path, capfd):
    with Served(tmp_path) as served:
        assert not list(tmp_path.glob("phone-camera*"))
        phone = scanned(served)
        assert {it.stat().st_mode & 0o777 for it in tmp_path.glob("phone-camera.*")} == {0o600}
        served.kill()
        served.start()
        assert "Wake it" in camera(served)["message"]
        status, reply = phone.call("POST", "/api/feed/still?page=p&at=1&until=2")
        assert (status, json.loads(reply)) == (200, {"resend": True})
        assert phone.frame() == 200
        served.kill()
        with socket.create_server(("127.0.0.1", phone.port)):
            served.start()
            again = scanned(served)
        assert again.port != phone.port and again.key == phone.key and again.frame() == 200
        served.process.terminate()
        assert phone.key not in served.process.communicate()[0]
    assert capfd.readouterr().err == ""


def test_frames_have_a_rate_of_their_own(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FRAMES", limits.Rate("frames", 2, on_loopback_too=True))
    with closing(SecurePort("127.0.0.1", 0, tmp_path / "phone-camera.pem")) as secure:
        pairing = Pairing(tmp_path / "key", PhoneCamera(NoCamera()), secure.serve)
        phone = Phone(pairing.key(), pairing.port, tmp_path)
        assert [phone.frame() for _ in range(3)] == [200, 200, 429]
        assert phone.call("POST", "/api/feed/still?page=p&at=1&until=2")[0] == 200


def test_the_certificate_needs_no_clock_and_only_a_damaged_one_is_replaced(tmp_path):
    path = tmp_path / "certificate.pem"
    ensure_certificate(path)
    first = path.read_bytes()
    made = x509.load_pem_x509_certificate(first)
    assert (
        made.not_valid_before_utc < datetime(2020, 1, 1, tzinfo=UTC) and made.not_valid_after_utc.year > 2090
    )
    ensure_certificate(path)
    assert path.read_bytes() == first
    path.write_bytes(first[:300])
    ensure_certificate(path)
    assert x509.load_pem_x509_certificate(path.read_bytes()).public_key() != made.public_key()
