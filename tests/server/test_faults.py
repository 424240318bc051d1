"""A short run of the soak script's faults, and the limits on slow callers."""

from tests.benchmarks import faults
from tests.serving import Served


def test_kills_at_random_moments_lose_no_move_and_apply_none_twice(tmp_path):
    acknowledged, _, lost, twice = faults.kills(tmp_path, 4)
    assert acknowledged >= 4 and (lost, twice) == (0, 0)


def test_stalled_uploads_and_silent_streams_hold_up_nobody_and_do_not_outlast_sigterm(tmp_path):
    with Served(tmp_path) as served:
        table = served.table("kyoto-protocol", 2, first=0)
        requests = [
            f"GET /api/tables/{table.code}/events HTTP/1.1\r\nHost: x\r\n\r\n",
            "POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
        ]
        held = [faults.opened(served, request) for request in requests * 40]
        assert table.move(0, table.view(0)["moves"][0])[0] == 200
    assert served.process.returncode == 0
    for connection in held:
        connection.close()
