"""The rulebook's scoring examples."""

from collections import Counter

import pytest

from companion.engine.errors import Malformed
from companion.games.kyoto import GAME
from companion.games.kyoto.deck import DECKS, HOUSE_CARDS
from tests.playing import said

PICTURE = {"animals": 4, "warming": 4, "air": 2}
FAILED = {"warming": 5}


def scored(players, **table):
    return said(GAME.score({"damage": PICTURE, "players": players, **table}).reply)


def worth(agenda, **table):
    players = scored([{"agendas": [agenda]}, {}, {}], **table)["players"]
    return players[0]["score"] - players[1]["score"]


def test_t2_a_lobby_agenda_is_never_negative():
    assert [worth("nuclear-lobby", reduced={"nuclear": icons}) for icons in (2, 6)] == [3, 0]


def test_t3_damage_agendas():
    assert [worth(agenda) for agenda in ("tropical-timber", "coal-mining", "pharma")] == [6, 2, 6]


def test_t4_antitrust():
    assert (
        worth("antitrust", reduced={"nuclear": 2, "oil": 1, "steel": 1, "chemical": 2, "automotive": 3}) == 4
    )


@pytest.mark.parametrize(("rival", "points"), [(19, 8), (20, 8 + 3)])
def test_t5_the_swiss_bank(rival, points):
    players = [{"money": 20, "agenda_points": 0, "swiss_bank": True}, {"money": rival}, {"money": 1}]
    assert scored(players)["players"][0]["score"] == points


def test_t6_money_awards():
    players = scored([{"money": money} for money in (15, 15, 12, 9, 5)])["players"]
    assert [player["score"] for player in players] == [4, 4, 2, 1, 0]


@pytest.mark.parametrize(
    ("points", "winners", "excluded"), [((16, 16, 13, 13), [2, 3], [0, 1]), ((9, 9, 9), [], [0, 1, 2])]
)
def test_t7_a_failed_conference_excludes_the_leaders(points, winners, excluded):
    reply = scored([{"agenda_points": each} for each in points], damage=FAILED)
    assert (reply["winners"], reply["excluded"]) == (winners, excluded)
    assert "global warming became critical" in reply["remark"] and "excluded" in reply["remark"]


def test_more_than_the_box_holds_is_refused():
    with pytest.raises(Malformed, match="49 affluence cards"):
        scored([{"cards": 20}, {"cards": 20}, {"cards": 9}])


def test_the_house_deck_is_true_to_the_rulebook():
    counts = {kind.id: sum(card["copies"] for card in DECKS.house[kind.id]) for kind in DECKS.kinds}
    assert counts == {"affluence": 48, "studies": 24, "agendas": 20, "tiles": 12}
    assert DECKS.warnings(DECKS.house) == []
    lobbies = Counter(card.lobby for card in HOUSE_CARDS.affluence.values())
    assert len(lobbies) == 7 and lobbies["nuclear"] >= 6 and lobbies[None] < 24
    assert {40, 70, 100} <= {card.co2 for card in HOUSE_CARDS.affluence.values()}
    assert {("warming", "air"), ("air", "animals")} <= {
        (it.track, it.icon) for it in HOUSE_CARDS.tiles.values()
    }


def test_an_agendas_millions_come_before_money_is_ranked_and_from_outside_the_box():
    players = scored([{"money": 20, "agenda_money": 3}, {"money": 22}, {"money": 21}])["players"]
    assert [player["score"] for player in players] == [4, 2, 1]
    assert players[0]["lines"][1:] == [
        {"points": 0, "reason": "Agendas (+3 million)"},
        {"points": 4, "reason": "23 million, the most"},
    ]
