"""What the pad makes of a table that the camera sees only more or less."""

from itertools import count

import pytest

from companion.engine.tableau import Area, Laid, Strange, Tableau
from companion.engine.zones import Enter, Unsure
from companion.games.klimato import GAME
from tests.games.klimato.tables import FIVE, MARKET
from tests.nights import klimato
from tests.nights.night import Night
from tests.playing import Match, said

_SERIALS = count()


def laid(face, sure=True):
    serial = next(_SERIALS)
    return Laid(face, sure and face is not None, serial, serial)


class Watched(Match):
    def __init__(self, *rows):
        super().__init__(GAME, len(rows), pad=True)
        self.cities = [[laid(face) for face in row] for row in rows]
        self.market, self.middle, self.aside = [laid(face) for face in MARKET], [laid("wind")], []
        self.time, self.memory = 0, None
        self.wait(1)

    def wait(self, seconds):
        for _ in range(seconds):
            self.time += 1
            areas = (
                Area(tuple(it), () if seat else tuple(self.aside)) for seat, it in enumerate(self.cities)
            )
            table = Tableau(tuple(areas), tuple(self.market), True, tuple(self.middle), self.time)
            for _ in range(4):
                self.verdict, self.memory = GAME.natural.reconcile(
                    {"public": self.public}, table, self.memory
                )
                if not isinstance(self.verdict, Enter):
                    break
                self.apply(*self.verdict.events)
            assert not isinstance(self.verdict, Enter)

    def rows(self, after):
        self.wait(after)
        return [[it["id"] for it in city["row"]] for city in self.public["live"]["cities"]]

    def buy(self, face):
        self.market = [it for it in self.market if it.face != face]
        self.wait(1)


def test_nothing_is_entered_while_nothing_changes_or_a_row_is_tidied():
    table = Watched(FIVE, ["sootham"])
    entered = len(table.events)
    table.wait(30)
    assert len(table.events) == entered
    table.cities[0] = []
    assert table.rows(after=20)[0] == FIVE


def test_a_sabotaged_building_goes_at_once_and_one_that_only_vanishes_can_be_put_back_with_a_tap():
    table = Watched(["gusterly", "sawmill", "tramway"], ["sootham", "hospital"])
    del table.cities[0][1]
    assert table.rows(after=5)[0] == ["gusterly", "sawmill", "tramway"]
    assert table.rows(after=5)[0] == ["gusterly", "tramway"] and isinstance(table.verdict, Unsure)
    table.apply(table.verdict.taps[0].moved)
    table.buy("wrecking-crew")
    del table.cities[1][1]
    assert table.rows(after=3) == [["gusterly", "sawmill", "tramway"], ["sootham"]]
    assert not isinstance(table.verdict, Unsure)


@pytest.mark.parametrize("read", [(None,), ("spaceport", False), ("spaceport",), ("stadium",), ("gusterly",)])
def test_a_building_that_is_nudged_and_then_misread_is_still_itself(read):
    table = Watched(["gusterly"], ["sootham"])
    table.buy("library")
    table.cities[0].append(laid("library"))
    table.wait(70)
    table.cities[0][1] = laid(*read)
    assert table.rows(after=40)[0] == ["gusterly", "library"] and not isinstance(table.verdict, Strange)


def test_an_unread_card_is_the_one_that_just_left_the_market_and_otherwise_is_asked_about():
    table = Watched(["gusterly"], ["sootham"])
    table.buy("funfair")
    table.cities[0].insert(0, laid(None))
    assert table.rows(after=4)[0] == ["funfair", "gusterly"]
    table.cities[1].append(stranger := laid(None))
    assert table.rows(after=1)[1] == ["sootham"] and not isinstance(table.verdict, Strange)
    assert table.rows(after=3)[1] == ["sootham", "unknown"] and table.verdict.cards == (stranger,)


def test_a_building_that_is_bought_and_never_seen_again_is_asked_about():
    table = Watched(["gusterly"], ["sootham"])
    table.buy("funfair")
    table.market.append(laid("sawmill"))
    table.wait(9)
    table.apply(table.verdict.taps[1].moved)
    assert table.rows(after=1)[1] == ["sootham", "funfair"] and not isinstance(table.verdict, Unsure)


def test_a_doubt_where_a_sabotaged_building_stood_is_not_taken_for_it():
    table = Watched(["gusterly"], ["sootham"])
    table.buy("wrecking-crew")
    table.cities[1] = [laid(None)]
    assert table.rows(after=4)[1] == ["unknown"]


def test_a_city_card_that_was_never_seen_is_asked_for():
    table = Watched(["gusterly"], [])
    table.wait(9)
    assert "no city card for Ben" in said(table.verdict.text)


def test_a_market_that_stays_short_is_pointed_out():
    table = Watched(["gusterly"], ["sootham"])
    del table.market[:2]
    table.wait(10)
    assert not isinstance(table.verdict, Unsure)
    table.wait(11)
    assert "sees 4 of the market’s six" in said(table.verdict.text)


def test_after_a_restart_the_record_says_whose_a_building_is():
    table = Watched(["gusterly", "sawmill"], ["sootham"], ["atomdale"])
    table.memory = None
    table.cities[2].insert(0, table.cities[0].pop())
    assert table.rows(after=40) == [["gusterly", "sawmill"], ["sootham"], ["atomdale"]]


def test_the_cities_stand_if_people_clear_the_table_before_they_tap():
    table = Watched([*FIVE, "gusterly"], ["sootham", "sawmill"])
    table.cities = [[], table.cities[0][:2]]
    assert table.rows(after=120) == [[*FIVE, "gusterly"], ["sootham", "sawmill"]]


def test_a_resource_counts_only_if_it_lies_under_a_building():
    table = Watched(["sootham"], ["atomdale"])
    table.aside = [laid("uranium"), Laid("hydrocarbon", True, next(_SERIALS), table.cities[0][0].pile)]
    table.wait(4)
    assert [table.public["cities"][0][it] for it in ("hydrocarbon", "uranium")] == [1, 0]


def test_a_doubtful_weather_is_shown_and_asked_about():
    table = Watched(["sootham"], ["atomdale"])
    table.middle = [laid("back"), doubtful := laid("sun", sure=False)]
    table.wait(4)
    assert (table.public["live"]["weather"], table.verdict.cards) == ("sun", (doubtful,))


def test_the_resource_piles_are_not_asked_about_when_the_weather_is_hidden():
    table = Watched(["sootham"], ["atomdale"])
    table.middle.append(pile := laid(None))
    table.wait(1)
    table.middle = [top := laid(None), pile]
    table.wait(5)
    assert (table.public["live"]["weather"], table.verdict.cards) == (None, (top,))


@pytest.mark.parametrize(("players", "first_night"), [(2, False), (3, True), (4, False), (5, False)])
def test_a_natural_game_ends_with_the_score_of_its_dealt_twin(players, first_night):
    night = Night(GAME, players, seed=players + 2, first_night=first_night)
    dealt = klimato.play(night)
    assert (night.table.record.result.scores, night.slips) == (dealt.scores, [])
    assert night.taps < night.by_hand / 2
