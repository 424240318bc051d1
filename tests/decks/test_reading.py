"""From a photo to saved cards, through the routes. The cards are redrawn, and the table is drawn."""

import numpy as np
import pytest

from companion.decks import drafts, one_card
from companion.decks.legends import Legends
from companion.decks.values import values_of
from companion.games import GAMES
from companion.vision import pictures
from companion.vision.artwork import cut_out
from companion.vision.artwork.geometry import overlap
from companion.vision.legend import lines
from companion.vision.legend.shapes import Box, Found, Line, Sighting
from tests.decks.conftest import OwnDeck
from tests.decks.owner import Owner, plain, truth
from tests.decks.redrawn import photograph, redrawn

GAME = GAMES["global-warming"]
INDUSTRY = GAME.decks.kinds[0]


def faces(*ids):
    by_id = {it.card["id"]: it for it in redrawn(GAME.id, "daylight", "fi")}
    return [by_id[it] for it in ids]


def photographed(deck, cards):
    owner = Owner(deck)
    owner.photograph(cards, photograph(cards, None, 4, touching=False).jpeg)
    return owner


@pytest.fixture(scope="module")
def entered(box):
    """A deck that was pointed at, settled and saved."""
    cards = faces("cement-kiln", "air-freight", "car-factory", "cement-kiln", "refinery")
    owner = photographed(OwnDeck(box, GAME.id, "Read"), cards)
    owner.settle(owner.answer())
    return owner


def test_signs_trains_sentences_and_copies_are_saved_as_printed(entered):
    saved = {it["name"]: it for it in entered.deck["cards"]["industry"]}
    assert len(saved) == len(entered.deck["pictures"]) == 4
    for face in entered.faces:
        right = truth(GAME.id, face) | {"copies": entered.cards[face]}
        assert {name: plain(saved[right["name"]][name]) for name in right} == {
            name: plain(it) for name, it in right.items()
        }
    assert "taaksepäin" in str(saved)
    assert entered.taps["doubts"] <= 1 and not entered.taps["typing"]


def test_a_table_reads_an_unknown_card_by_its_decks_legend(box, entered):
    store, [face] = box.taught.store, faces("power-station")
    legends = Legends(store, box.worker, "table:ABCD", f"deck:{entered.deck.id}")
    card = one_card.scanned(box.worker, np.ascontiguousarray(np.rot90(face.front)))
    read = one_card.read_card(legends, GAME, card, GAME.decks.kinds)
    assert (read["kind"], read["turns"], read["reading"]["doubts"]) == ("industry", 3, [])
    assert [read["reading"]["card"][it] for it in INDUSTRY.asked] == [3, 28, "multiply", 3]
    back = one_card.scanned(box.worker, face.back)
    assert one_card.read_card(legends, GAME, back, GAME.decks.kinds)["kind"] is None


@pytest.mark.parametrize(
    ("found", "doubted"),
    [
        (Found(True, ["7"], "+"), {}),
        (Found(True, ["70"], "+"), {"number": [0]}),
        (Found(False, ["7", "1"], "×"), {"number": [7, 1, 0]}),
        (Found(True, ["7"]), {"operator": ["add", "multiply"]}),
    ],
)
def test_a_number_is_doubted_if_it_is_unclear_or_out_of_range_or_lacks_its_sign(box, entered, found, doubted):
    legends = Legends(box.taught.store, box.worker, f"deck:{entered.deck.id}")
    sighting = Sighting(0, False, {"name": Found(True, ["Mill"]), "oil": Found(True, ["1"]), "number": found})
    assert values_of(legends, GAME, INDUSTRY, sighting).doubts == doubted


def test_a_card_that_the_deck_has_is_known_by_its_name_with_no_pointing(new_deck):
    deck = new_deck(GAME.id, house=True)
    before, owner = deck["cards"], photographed(deck, faces("steelworks", "shipyard"))
    owner.settle(owner.answer())
    assert (set(deck["pictures"]), deck["cards"]) == ({"steelworks", "shipyard"}, before)
    assert owner.taps.total() == 2


@pytest.mark.parametrize(("kind", "count"), [("event", 4), ("industry", 6), ("green", 1)])
def test_borderless_cards_that_touch_are_cut_out_one_by_one(kind, count):
    cards = [it for it in redrawn(GAME.id, "midnight") if it.kind == kind][:count]
    photo = photograph(cards, None, 2, touching=True)
    cut = [np.float32(it.corners) for it in cut_out(pictures.decode(photo.jpeg, long_side=2000))]
    assert len(cut) == count
    assert all(max(overlap(it, np.float32(right / 2)) for it in cut) > 0.85 for right in photo.corners)


def test_a_bad_answer_is_refused_and_a_deleted_deck_leaves_no_legend(box):
    deck, store = OwnDeck(box, GAME.id, "Short-lived"), box.taught.store
    jpeg = store.jpeg(deck.cut_out())
    picture = store.add_picture(
        f"deck:{deck.id}", None, jpeg, {"draft": drafts.begun("industry") | {"lines": []}}
    )
    point = {"path": "name", "picture": picture, "turns": 0, "x": 0.5, "y": 0.1}
    sent = point | {"x": 2}, point | {"path": "colour"}, point | {"picture": 0}, point, point
    assert [deck.call("POST", "/legends/industry/points", it)[0] for it in sent] == [400, 409, 409, 200, 409]
    status, reply = deck.call("POST", "/review/settle", {"pictures": [picture], "values": {"oil": 99}})
    assert status == 400 and "from 0 to 20" in reply["error"]["message"]
    assert deck.call("POST", "/icons/1", {"field": "area", "value": "asia"})[0] == 409
    assert box.call("GET", f"/api/decks/{deck.id}/review")[0] == 403
    assert store.notes(f"deck:{deck.id}")
    deck.call("DELETE")
    assert not store.notes(f"deck:{deck.id}")


def test_a_nought_after_a_capital_is_its_letter():
    read = [Line(Box(0, 0, 9, 9), text, 1, 0) for text in ("From 10 C02:", "the world ends.")]
    assert lines.joined(read) == "From 10 CO2: the world ends."
