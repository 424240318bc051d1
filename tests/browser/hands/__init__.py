"""How each game is played through its pages. Each game has a module here, with:

WAYS                       the options of a short game, for each way to play
choose(view, rng)          that seat's next move, or None
enter(finger, move, view)  taps that move in
"""

from importlib import import_module

import pytest

from companion.games import GAMES

HANDS = {game: import_module(f"{__name__}.{game.replace('-', '_')}") for game in GAMES}
EVERY_WAY = [pytest.param(GAMES[game], way, id=f"{game}-{way}") for game in HANDS for way in HANDS[game].WAYS]


def turns(game, view_of, players, rng):
    """Each move to the end of the game, with its seat's view. The caller makes it."""
    for _ in range(5000):
        moved = False
        for seat in range(players):
            view = view_of(seat)
            if view["status"] == "over":
                return
            if move := HANDS[game.id].choose(view, rng):
                moved = True
                yield move, view
        assert moved, f"Nobody can move: {view['public']}"
    raise AssertionError("The game did not end.")


def enter(game, finger, move, view):
    if move["type"] != "answer":
        return HANDS[game.id].enter(finger, move, view)
    asked = next(it for it in view["questions"] if it["id"] == move["ask"])
    # As the page lists them. Labels will not do, since one may begin with another.
    choices = sorted(asked["choices"], key=lambda it: not it["picture"])
    chosen = next(it for it in choices if it["value"] == move["value"])
    alike = [it for it in choices if bool(it["picture"]) == bool(chosen["picture"])]
    row = ".cards" if chosen["picture"] else ".chips"
    return finger.tap(within=f".question > {row} > button:nth-child({alike.index(chosen) + 1})")
