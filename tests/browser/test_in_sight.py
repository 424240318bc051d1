"""Every screen of every game, with the most players and the longest names, on a phone and on the wall.

They are in the stretched language, which shows too whether any word has bypassed the catalogues.

With COMPANION_SHOTS set to a folder, a picture of each screen that has a new finding is left there.
"""

import os
from pathlib import Path
from random import Random

import pytest

from companion.games import GAMES
from companion.words.catalogue import STRETCHED, codes
from tests.browser.finger import WatchfulFinger
from tests.browser.hands import EVERY_WAY, HANDS, enter, turns
from tests.browser.room import SIDEWAYS, ZOOMED, caught_up, close_sheet
from tests.browser.sight import LONGEST_NAMES, out_of_sight

WALL_EVERY = 25  # moves; it fills up as the game goes on


class Findings(dict):
    def __call__(self, found, page):
        fresh = [it for it in found if it not in self]
        where = f"{page.viewport_size['width']} px, step {page.locator('.frame').get_attribute('data-seq')}"
        if fresh and (folder := os.environ.get("COMPANION_SHOTS")):
            test = os.environ["PYTEST_CURRENT_TEST"].split("[")[-1].split("]")[0]
            page.screenshot(path=Path(folder) / f"{test}-{len(self)}.png")
            where += f", picture {len(self)}"
        self.update(dict.fromkeys(fresh, where))

    def __str__(self):
        return "\n".join(f"{finding} ({where})" for finding, where in self.items())


def kind_of_screen(move, view):
    asked = move["ask"].split(":")[0] if "ask" in move else None
    return move["type"], frozenset(move), asked, view["public"].get("phase")


@pytest.mark.long
@pytest.mark.parametrize(("game", "way"), EVERY_WAY)
def test_nothing_is_clipped_covered_or_out_of_reach(room, game, way):
    room.language, room.tips = STRETCHED, True
    players, found, seen = game.players[-1], Findings(), set()
    table = room.served.table(game.id, players, names=LONGEST_NAMES[:players], **HANDS[game.id].WAYS[way])
    phones = [WatchfulFinger(page, found) for page in room.phones(table, seats=[0, players - 1])]
    wall = WatchfulFinger(room.screen(table), found)

    def look(seq, *fingers):
        for finger in fingers:
            caught_up(finger.page, seq)
            finger.look()
            close_sheet(finger.page)

    for number, (move, view) in enumerate(turns(game, table.view, players, Random(0))):
        own = {0: phones[0], players - 1: phones[1]}.get(view["seat"])
        if own and kind_of_screen(move, view) not in seen:
            seen.add(kind_of_screen(move, view))
            look(view["seq"], wall, *phones)
            enter(game, own, move, view)
            look(view["seq"] + 1, wall, own)
        else:
            assert table.move(view["seat"], move)[0] == 200, move
            if number % WALL_EVERY == WALL_EVERY - 1:
                look(view["seq"] + 1, wall, *phones)
    look(table.view()["seq"], wall, *phones)
    assert seen
    assert not found, str(found)


@pytest.mark.long
@pytest.mark.parametrize(("game", "way"), EVERY_WAY)
def test_every_move_can_be_made_sideways_and_at_twice_the_text_size(room, game, way):
    players, found, seen = max(3, game.players[0]), Findings(), set()
    table = room.served.table(game.id, players, **HANDS[game.id].WAYS[way])
    phones = [
        WatchfulFinger(*room.phones(table, seats=[seat], kind=kind), found)
        for seat, kind in enumerate((ZOOMED, SIDEWAYS))
    ]
    for move, view in turns(game, table.view, players, Random(0)):
        screen = view["seat"], kind_of_screen(move, view)
        if view["seat"] < len(phones) and screen not in seen:
            seen.add(screen)
            finger = phones[view["seat"]]
            caught_up(finger.page, view["seq"])
            close_sheet(finger.page)
            enter(game, finger, move, view)
            caught_up(finger.page, view["seq"] + 1)
        else:
            assert table.move(view["seat"], move)[0] == 200, move
    for finger in phones:
        caught_up(finger.page, table.view()["seq"])
        finger.look()
    assert not found, str(found)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_translation_fits(room, game):
    """A short English word can grow by far more than the stretched language's third."""
    players, found, seen, pages = game.players[-1], Findings(), set(), []
    table = room.served.table(game.id, players, names=LONGEST_NAMES[:players], **HANDS[game.id].WAYS["dealt"])
    for translation in codes()[1:]:
        room.language = translation
        pages += [*room.phones(table, seats=[0]), room.screen(table)]

    def look(seq):
        for page in pages:
            caught_up(page, seq)
            found(out_of_sight(page), page)

    for number, (move, view) in enumerate(turns(game, table.view, players, Random(0))):
        if (view["seat"] == 0 and kind_of_screen(move, view) not in seen) or number % WALL_EVERY == 0:
            seen.add(kind_of_screen(move, view))
            look(view["seq"])
        assert table.move(view["seat"], move)[0] == 200, move
    look(table.view()["seq"])
    assert not found, str(found)
