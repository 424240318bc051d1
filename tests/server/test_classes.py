"""A teacher's orders reach every table of a class, whatever state each is in."""

import pytest

from tests.playing import Evening
from tests.server.calling import calling


class Lesson:
    def __init__(self, call, game, pupils, present, **options):
        made = call("POST", "classes", {"game": game, "pupils": pupils, "options": options})[1]
        self.call, self.route, self.token = call, f"classes/{made['code']}", made["host_token"]
        self.pupils = [self.sit(f"Pupil {number}") for number in range(present)]

    def sit(self, name):
        return self.call("POST", f"{self.route}/seats", {"name": name})[1]

    def order(self, what):
        status, reply = self.call("POST", f"{self.route}/orders", {"do": what}, self.token)
        assert status == 200
        return reply

    def each(self, field):
        return [table[field] for table in self.call("GET", self.route)[1]["tables"]]

    def table(self, index):
        return self.call.referee.hall.table(self.each("code")[index])


@pytest.fixture
def call():
    with calling(Evening().hall) as call:
        yield call


@pytest.mark.parametrize(("pad", "seats"), [(False, [5, 5]), (True, [5, 4])])
def test_every_table_starts_though_a_pupil_is_absent(call, pad, seats):
    lesson = Lesson(call, "kyoto", 10, 9, pad=pad)
    assert lesson.order("start") == {"waiting": []}
    assert lesson.each("status") == ["playing"] * 2 and list(map(len, lesson.each("seats"))) == seats


def test_a_pad_with_too_few_says_why_it_waits_and_starts_with_a_latecomer(call):
    lesson = Lesson(call, "kyoto", 15, 7, pad=True)
    why = "It needs 3 players and has 2: a score pad has no bots."
    assert lesson.order("start") == {"waiting": [f"Table 2 waits. {why}"]}
    assert lesson.each("too_few") == [None, why, None]
    assert lesson.sit("Late")["table"] == 2 and lesson.order("start") == {"waiting": []}
    assert lesson.each("status") == ["playing", "playing", "lobby"]


def test_ending_them_all_leaves_each_pad_to_be_counted(call):
    lesson = Lesson(call, "klimato", 10, 10, pad=True)
    for order in ("start", "pause", "end", "end"):
        lesson.order(order)
    assert lesson.each("counting") == [True] * 2
    assert lesson.each("result") == lesson.each("paused") == [None] * 2


def test_a_class_keeps_its_code_and_numbers_until_its_last_table_is_closed(call):
    lesson = Lesson(call, "kyoto", 15, 0)
    first, *others = lesson.each("code")
    assert call("DELETE", f"tables/{first}", token=lesson.token)[0] == 200
    assert lesson.each("number") == [2, 3] and lesson.sit("Ada")["table"] == 2
    lesson.order("pause")
    for code in others:
        call("DELETE", f"tables/{code}", token=lesson.token)
    assert call("GET", lesson.route)[0] == 404 and not call.referee.hall.journal.is_taken(first)


def test_orders_reach_a_rematch(call):
    lesson = Lesson(call, "kyoto-protocol", 3, 3)
    for order in ("start", "end"):
        lesson.order(order)
    first = lesson.table(0)
    again = call.referee.hall.rematch(first)
    for order in ("start", "pause"):
        lesson.order(order)
    assert again.record.paused == "host" and lesson.each("earlier") == [[first.code]]
