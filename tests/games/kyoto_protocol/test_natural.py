"""What the score pad makes of the table: counts, last turns and the ends of rounds."""

from itertools import count

from companion.engine.events import Moved, Stopped
from companion.engine.options import Setup
from companion.engine.tableau import Area, Laid, Tableau
from companion.engine.zones import Enter, Unsure
from companion.games.kyoto_protocol import GAME
from tests.playing import said

SERIALS = count()


def offer(*faces):
    return tuple(Laid(face, serial=next(SERIALS)) for face in faces)


class Pad:
    def __init__(self):
        self.state, self.memory, self.time = GAME.pad.setup(Setup(2, 0)), None, 0.0
        self.table = {"mine": ["coal"] * 2, "theirs": ["oil"], "aside": 1, "deck": True}
        self.questions = []
        self.show(row=offer("coal", "oil", "gas"), seconds=8)

    def show(self, seconds=2, **changes):
        table = self.table = {**self.table, **changes}
        mine, theirs = (tuple(Laid(it, it is not None) for it in table[who]) for who in ("mine", "theirs"))
        areas = Area(mine, tuple(Laid("back", serial=n) for n in range(table["aside"]))), Area(theirs)
        for _ in range(seconds * 2):
            self.time += 0.5
            seen = Tableau(areas, table["row"], table["deck"], time=self.time)
            verdict, self.memory = GAME.natural.reconcile({"public": self.public}, seen, self.memory)
            for event in verdict.events if isinstance(verdict, Enter) else ():
                self.state, _ = GAME.pad.apply(self.state, event)
            if isinstance(verdict, Unsure) and verdict not in self.questions:
                self.questions.append(verdict)
        return self

    def tap(self, move):
        self.state, _ = GAME.pad.apply(self.state, move)

    @property
    def public(self):
        return GAME.pad.public(self.state)

    @property
    def stage(self):
        return self.public["round"], self.public["live"]["last_turns"]

    @property
    def mine(self):
        area = self.public["live"]["areas"][0]
        return {card: n for card, n in {**area["face_up"], "back": area["face_down"]}.items() if n}

    def next_round(self, **changes):
        self.show(deck=False, seconds=3).show(theirs=[*self.table["theirs"], "gas"], **changes)
        return self.show(row=()).show(deck=True, row=offer("wood", "oil", "oil"))


def test_the_last_turns_come_when_the_deck_has_gone_and_the_next_offer_ends_the_round():
    pad = Pad()
    assert pad.show(deck=False, seconds=1).stage == (1, False)
    assert pad.show().stage == (1, True)
    assert pad.show(mine=["coal"] * 5, row=()).stage == (1, True)
    assert pad.show(deck=True, row=offer("wood", "oil", "oil")).stage == (2, False)
    (position,) = GAME.natural.filmed.positions(pad.public)
    assert position["players"][0] == {"face_up": {"coal": 5}, "face_down": 0, "penalties": 0}
    assert not pad.questions


def test_a_deck_that_is_counted_and_put_back_ends_nothing_however_play_goes_on():
    pad = Pad()
    first, _, _ = pad.table["row"]
    pad.show(deck=False, seconds=15).show(deck=True, row=(first, *offer("wood", "uranium")), seconds=5)
    assert pad.show(row=offer("gas", "gas", "coal")).stage == (1, False)


def test_a_bump_just_after_the_deck_was_counted_ends_nothing():
    pad = Pad().show(deck=False, seconds=4).show(deck=True)
    assert pad.show(row=offer("coal", "oil", "gas")).stage == (1, False)


def test_tidying_the_offer_ends_nothing():
    pad = Pad().show(row=()).show(row=offer("coal", "oil", "gas"))
    assert pad.show(deck=False, seconds=3).show(row=offer("coal", "oil", "gas")).stage == (1, True)


def test_a_new_offer_that_was_laid_behind_an_arm_with_a_twin_in_place_ends_the_round():
    pad = Pad().show(deck=False, seconds=3).show(mine=["coal"] * 4)
    assert pad.show(deck=True, row=(pad.table["row"][0], *offer("wood", "oil"))).stage == (2, False)


def test_a_tap_and_then_the_next_offer_end_one_round():
    pad = Pad().show(deck=False, seconds=3)
    pad.tap(GAME.natural.filmed.end_round(pad.public))
    assert pad.show(mine=["coal"] * 3, row=()).stage == (2, False)
    assert pad.show(deck=True, row=offer("wood", "oil", "oil")).stage == (2, False)
    assert pad.next_round().stage == (3, False)


def test_cards_that_are_picked_up_for_a_while_still_count_but_a_slip_taken_back_does_not():
    pad = Pad()
    assert pad.show(mine=[], seconds=10).mine == {"coal": 2}
    assert pad.show(mine=["coal", "coal", "gas"]).show(mine=["coal", "coal"]).mine == {"coal": 2}


def test_clearing_the_table_before_the_last_tap_loses_nothing():
    pad = Pad().next_round().next_round().show(deck=False, seconds=10)
    assert pad.show(mine=[], theirs=[], row=(), aside=0, seconds=120).mine == {"coal": 2}


def test_a_card_that_is_lost_in_the_last_turns_is_not_made_up_for_by_the_next_ones_played():
    pad = Pad().next_round().next_round().show(deck=False, seconds=10)
    pad.show(mine=["coal"], seconds=10).show(mine=["coal", "oil", "oil"], seconds=10)
    assert (pad.mine, pad.public["live"]["areas"][0]["doubts"]) == ({"coal": 2, "oil": 2}, 1)
    pad.show(mine=["coal", "back", "oil", "oil"])
    assert (pad.mine, pad.public["live"]["areas"][0]["doubts"]) == ({"coal": 1, "oil": 2, "back": 1}, 0)


def test_a_back_put_to_one_side_counts_only_in_place_of_a_card_that_has_left():
    pad = Pad()
    assert pad.show(aside=2, seconds=10).mine == {"coal": 2}
    assert pad.show(aside=3).show(mine=["coal"], seconds=30).mine == {"coal": 1, "back": 1}
    assert pad.show(mine=["coal", "gas"]).mine == {"coal": 1, "gas": 1, "back": 1}


def test_a_doubt_shows_at_once_and_is_asked_about_once_in_the_last_turns():
    pad = Pad().show(mine=["coal", "coal", None], seconds=10)
    assert (pad.public["live"]["areas"][0]["doubts"], pad.questions) == (1, [])
    assert len(pad.next_round().next_round().questions) == 1


def test_the_question_about_a_doubt_names_the_cards_type_where_it_is_known():
    pad = Pad().show(mine=["coal"], theirs=["oil", None], seconds=8).show(deck=False, seconds=6)
    assert [said(question.text) for question in pad.questions] == [
        "The camera is unsure of 2 cards. Check Ada’s Coal and Ben’s area, for a card that it cannot name."
    ]


def test_clearing_the_table_of_a_stopped_game_loses_nothing():
    pad = Pad()
    pad.tap(Stopped())
    assert pad.show(mine=[], theirs=[], row=(), aside=0, seconds=60).mine == {"coal": 2}


def test_after_a_restart_it_picks_up_and_asks_only_if_a_round_may_have_ended():
    pad = Pad().show(deck=False, seconds=3)
    pad.memory = None
    assert pad.show(mine=["coal"] * 3).stage == (1, True) and pad.mine == {"coal": 3} and not pad.questions
    pad.memory = None
    (question,) = pad.show(deck=True, row=offer("wood", "oil", "oil")).questions
    assert [tap.moved for tap in question.taps] == [Moved(0, {"type": "end_round", "round": 1})]
