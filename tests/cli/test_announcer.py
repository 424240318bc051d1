import pytest

from companion.cli.announcer import Announcer
from companion.devices.network.addresses import Addresses


@pytest.mark.parametrize("new_pin", ["12345678", None])
def test_every_start_says_where_the_pin_is_kept_and_only_the_first_shows_it(tmp_path, capsys, new_pin):
    Announcer(Addresses("127.0.0.1", None), 8000).greet(tmp_path, new_pin)
    said = capsys.readouterr().out
    assert f"kept in {tmp_path / 'pin'}" in said
    assert ("PIN is 12345678" in said) == bool(new_pin)
