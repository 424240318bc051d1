"""The two ports share one process, and so one log."""

import logging

from companion.server.listening import configured


def test_setting_up_a_port_never_makes_the_other_one_talkative(monkeypatch):
    levels = []
    monkeypatch.setattr(logging.getLogger("uvicorn.error"), "level", logging.ERROR)
    monkeypatch.setattr(logging.getLogger("uvicorn.error"), "setLevel", levels.append)
    configured(None)
    assert levels == [logging.ERROR]
