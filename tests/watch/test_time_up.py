"""What counts as lying there at the buzzer, through the real tracker on painted frames."""

from dataclasses import replace

from companion.engine.tableau import Layout, Natural
from companion.engine.zones import Agrees
from companion.games import GAMES
from tests.nights.night import Night
from tests.nights.table import Where

KYOTO = GAMES["kyoto"]
FACES = [card["id"] for card in KYOTO.decks.house["affluence"][:6]]


def talks():
    tables = []

    def reconcile(view, table, memory):
        tables.append(table)
        return Agrees(), None

    night = Night(replace(KYOTO, natural=Natural(Layout.LOOSE, reconcile)), 3, 2, "printed", troubled=False)
    night.set_table((260, 130), (300, 200))
    night.wait(1)
    return night, tables


def start(night):
    night.tap(0, {"type": "start", "co2": 100, "funding": 3})


def at_buzzer(night, tables):
    night.wait(2)
    return [sorted(card.face for card in area.cards) for area in tables[-1].at_buzzer.areas]


def test_a_card_counts_if_it_was_down_with_fingers_still_on_it():
    night, tables = talks()
    start(night)
    early = night.lay(0, FACES[0], Where(0))
    night.wait(1.5)
    assert tables[-1].at_buzzer is None
    night.lay(1, FACES[1], Where(1), then=night.buzzer)
    night.lay(2, FACES[2], Where(2))
    assert at_buzzer(night, tables) == [[FACES[0]], [FACES[1]], []]
    night.take(0, early)
    assert at_buzzer(night, tables) == [[FACES[0]], [FACES[1]], []]
    assert not tables[-1].areas[0].cards


def test_a_card_that_was_being_taken_back_does_not_count():
    night, tables = talks()
    start(night)
    card = night.lay(0, FACES[0], Where(0))
    night.wait(1.5)
    night.take(0, card, then=lambda: (night.buzzer(), night.wait(0.2)))
    assert at_buzzer(night, tables)[0] == []
