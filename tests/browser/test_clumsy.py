"""A seeded clumsy player, whose games must go as a careful twin's do. COMPANION_SEED deals other games."""

import json
import os
from collections import Counter
from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.finger import DELIBERATE, Finger
from tests.browser.hands import EVERY_WAY, HANDS, enter, turns
from tests.browser.room import assert_scores_shown, caught_up, close_sheet, reload
from tests.playing import NAMES, Evening

SEED = int(os.environ.get("COMPANION_SEED", "0"))
SLIPS = ("taps twice", "goes back", "loses the reply", "taps twice", "reloads", "loses the request")
CARE = 2  # moves, on average, from one slip to the next


@pytest.fixture
def seed():
    return SEED


class ClumsyFinger(Finger):
    def __init__(self, page, rng):
        super().__init__(page)
        self.rng, self.twice = rng, False

    def tap(self, name="", within="button", after=DELIBERATE):
        # A key that counts every tap shows its count, and two taps on it do mean two.
        if self.twice and not self.aim(name, within)[1]:
            self.tap_twice(name, within, apart=self.rng.randint(200, 500))
        else:
            super().tap(name, within, after)

    def go_back(self):
        self.tap("Menu")
        expect(self.page.locator("dialog")).to_be_visible()
        self.page.evaluate("history.back()")
        expect(self.page.locator("dialog")).to_have_count(0)

    def reload(self):
        reload(self.page)
        self.wait(DELIBERATE)

    def lose_network(self, stored):
        """The next save gets no reply, whether or not it reached the referee."""

        def cut(route):
            if stored:
                route.fetch(url=route.request.url.replace("referee.test", "127.0.0.1"), headers=sent(route))
            route.abort()

        def sent(route):
            return {"Authorization": route.request.headers["authorization"]}

        self.page.route("**/moves", cut, times=1)


def answering_late(table, fingers, view, move, rng):
    """Another phone aims at an answer, and lands after the question has gone."""
    asked = next((it for it in view["questions"] if it["id"] == move.get("ask")), None)
    if not asked or asked["seat"] is not None or rng.random() > 1 / CARE:
        return None
    late = fingers[view["seat"] - 1]
    caught_up(late.page, view["seq"])
    close_sheet(late.page)
    if table.view((view["seat"] - 1) % len(fingers))["questions"][0] != asked:
        return None
    late.wait(DELIBERATE)
    return late, late.aim(within=".question button")[0]


@pytest.mark.long
@pytest.mark.parametrize(("game", "way"), EVERY_WAY)
def test_a_clumsy_game_goes_as_a_careful_one_does(room, game, way):
    players, options = game.players[0], HANDS[game.id].WAYS[way]
    twin = Evening(game.id, players, seed=SEED, **{"first": None, **options})
    table = room.served.table(game.id, players, names=NAMES[:players], **options)
    rng, slips, made = Random(SEED), cycle(SLIPS), Counter()
    fingers = [ClumsyFinger(page, rng) for page in room.phones(table)]

    def careful(seat):
        return json.loads(json.dumps(twin.view(seat)))

    for number, (move, view) in enumerate(turns(game, careful, players, Random(SEED))):
        finger = fingers[view["seat"]]
        slip = next(slips) if number < len(SLIPS) or rng.random() < 1 / CARE else None
        made[slip] += 1
        if slip == "reloads" and made[slip] <= 2:  # it is slow, and much the same each time
            finger.reload()
        caught_up(finger.page, view["seq"])
        close_sheet(finger.page)
        if slip == "goes back":
            finger.go_back()
        elif slip in ("loses the reply", "loses the request"):
            finger.lose_network(stored=slip == "loses the reply")
        late = answering_late(table, fingers, view, move, rng)
        finger.twice = slip == "taps twice"
        enter(game, finger, move, view)
        seq = twin.send(view["seat"], move)
        caught_up(finger.page, seq)
        if late:
            caught_up(late[0].page, seq)
            late[0].touch(late[1], after=400)
            late[0].settle()
        now, wanted = table.view(view["seat"]), careful(view["seat"])
        for part in ("seq", "public", "private", "result"):
            assert now[part] == wanted[part], f"seed {SEED}, move {number} ({slip}): {move}"
        assert not finger.page.locator(".toast").inner_text(), f"seed {SEED}, move {number} ({slip})"
    assert made.keys() >= set(SLIPS)
    assert_scores_shown(table, [finger.page for finger in fingers])
