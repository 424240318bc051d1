"""The score pad, given what a camera sees."""

import pytest

from companion.engine.errors import IllegalMove
from companion.engine.events import Moved
from companion.games.klimato import GAME, sounds
from tests.games.klimato.tables import FIVE, sighting, with_hydrocarbons
from tests.playing import Match, said


class Pad(Match):
    def __init__(self, *rows, deck=None, **seen):
        super().__init__(GAME, len(rows), deck=deck, pad=True)
        self.see(*rows, **seen)

    def see(self, *rows, **seen):
        self.apply(Moved(0, sighting(*rows, **seen)))

    @property
    def rows(self):
        return [[it["id"] for it in city["row"]] for city in self.public["live"]["cities"]]

    def count(self, fuel="hydrocarbon"):
        return self.public["cities"][0][fuel]


def test_energy_takes_in_the_two_ends_that_face_a_city_and_follows_the_weather():
    rows = ["gusterly"], ["hot-springs", "tide-mill"], ["sootham", "pedal-gym"]
    pad = Pad(*rows)
    own = pad.public["live"]["cities"][0]
    assert own["free"] == 3 + 2
    assert [(it["seat"], it["energy"]) for it in own["sources"] if it["burns"]] == [(2, 6)]
    assert (own["ways"]["allotments"], own["ways"]["stadium"][0]) == ([{}], {"hydrocarbon": 1})
    pad.move(1, "weather", weather="sun")
    pad.see(*rows, tucked=["uranium"])
    assert pad.public["live"]["cities"][0]["free"] == 1 + 2
    pad.see(["gusterly"], ["tide-mill", "unknown"], ["sootham"], weather="rain")
    assert pad.public["live"]["cities"][0]["free"] == 1  # the unread card is the border


def test_a_resource_that_is_both_tapped_and_seen_counts_once_whichever_comes_first():
    rows = ["sootham"], ["atomdale"]
    pad = Pad(*rows)
    pad.move(1, "emit", player=0)
    pad.see(*rows, tucked=["hydrocarbon"])
    assert pad.count() == 1
    pad.see(*rows, tucked=["hydrocarbon"] * 2)
    assert (pad.count(), pad.public["co2"], pad.notes[0].cue) == (2, 2, sounds.IMPACT)
    pad.move(0, "emit", player=0)
    assert pad.count() == 2 and "tap again" in pad.said
    pad.move(0, "emit", player=0)
    pad.see(*rows)  # all are pushed out of sight
    assert pad.count() == 3


def test_a_later_tap_is_for_another_resource_and_one_that_was_struck_out_stays_out():
    rows = ["timberton"], ["atomdale"]
    pad = Pad(*rows, tucked=["plastic-waste"])
    pad.see(*rows, tucked=["plastic-waste"], just_tucked=False)
    pad.move(0, "emit", player=0, resource="waste")
    assert pad.count("waste") == 2
    pad.move(0, "mend", player=0, waste=0)
    pad.see(*rows)
    pad.see(*rows, tucked=["plastic-waste"])
    assert pad.count("waste") == 0


def test_the_camera_reads_the_co2_that_a_tap_has_to_ask_for_and_goes_on_seeing_meanwhile():
    pad = Pad(["sootham"], ["atomdale"], deck=with_hydrocarbons(1, 3), tucked=["oil-3"])
    pad.move(0, "emit", player=1)
    pad.see(["sootham", "library"], ["atomdale"], tucked=["oil-3"])
    pad.answer(1)
    assert [it["co2"] for it in pad.public["cities"]] == [3, 1] and pad.rows[0] == ["sootham", "library"]


def test_corrections_outlast_later_purchases_until_the_camera_has_caught_up():
    pad = Pad(["gusterly", "library"], ["sootham"])
    pad.move(0, "mend", player=1, row=["library", "sootham", "funfair"])
    assert pad.rows == [["gusterly"], ["library", "sootham", "funfair"]]
    pad.see(["sawmill", "gusterly", "library"], ["sootham", "funfair", "stadium"])
    assert pad.rows == [["sawmill", "gusterly"], ["library", "sootham", "funfair", "stadium"]]
    pad.see(["sawmill", "gusterly"], ["sootham", "stadium"])
    assert pad.rows == [["sawmill", "gusterly"], ["sootham", "stadium"]]


def test_the_sixth_building_is_called_once_and_one_move_scores_the_game():
    pad = Pad(FIVE, ["sootham"])
    assert pad.public["live"]["ending"] is None
    pad.see([*FIVE, "library"], ["sootham"])
    assert [it.cue for it in pad.notes if it.cue] == [sounds.LAST_TURNS]
    pad.see([*FIVE, "library"], ["sootham", "funfair"], tucked=["uranium"])
    assert "six" not in pad.said and pad.public["live"]["ending"] == "six_buildings"
    pad.move(1, "score", ending="six_buildings")
    assert pad.result.scores == (36, 17) and said(pad.result.lines[1][1].reason) == "Funfair"
    pad.correct("mend", seat=1, city={"row": ["sootham", "funfair", "spaceport"], "missions": 1})
    assert pad.result.scores == (36, 43)


def test_a_disaster_is_read_at_the_present_total_and_may_end_the_world():
    pad = Pad(["sootham"], ["atomdale"])
    pad.move(0, "emit", player=0)
    pad.see(["sootham"], ["atomdale"], disaster="heatwave")
    assert "Heatwave, at 1 CO2" in pad.said and pad.public["live"]["ending"] is None
    pad.move(0, "emit", player=0)
    assert pad.public["live"]["ending"] == "world_end"


def test_an_unread_building_holds_up_the_score_until_it_is_named_or_counted_by_hand():
    pad = Pad(["gusterly", "unknown"], ["sootham"])
    pad.move(0, "end", ending="no_resources")
    with pytest.raises(IllegalMove, match="not named"):
        pad.move(0, "score")
    pad.move(0, "city", player=0, buildings=[2, 5])
    pad.move(0, "mend", player=1, missions=2)
    pad.see(["gusterly"], ["sootham"])
    pad.move(0, "score")
    assert pad.result.scores == (7, 25)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (sighting(["gusterly"]), "each of the 2 cities"),
        (sighting(["wrecking-crew"], []), "no such building"),
        (sighting([], [], market=["sootham"]), "no card “sootham”"),
        (sighting([], [], tucked=["library"]), "no card “library”"),
        ({"type": "mend", "player": 0, "row": ["gusterly", "library", *FIVE]}, "six buildings"),
        ({"type": "mend", "player": 0, "row": ["library", "library"]}, "no more of Library"),
        ({"type": "mend", "player": 0, "uranium": 11}, "holds 10 cards"),
        ({"type": "score"}, "how the game ended"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(move, why):
    with pytest.raises(IllegalMove, match=why):
        Pad(["gusterly"], ["sootham"]).apply(Moved(0, move))


def test_with_no_camera_there_is_nothing_to_score_or_to_put_right():
    pad = Match(GAME, 2, pad=True)
    assert "live" not in pad.public and {it["type"] for it in pad.moves(0)} == {"emit", "end"}
    with pytest.raises(IllegalMove, match="No camera"):
        pad.move(0, "score", ending="six_buildings")
