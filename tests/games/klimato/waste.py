"""Judges purchases by what they did to the points."""

from companion.games.klimato import GAME, view
from companion.games.klimato.constants import FUEL_POINTS, FULL_CITY


def _purchase(state, seat, move):
    card, target = state.cards.buildings[move["card"]], move.get("target")

    def fuel(owner):
        return sum(FUEL_POINTS[it["resource"]] for it in move["burn"] if it["seat"] == owner)

    if target:
        victim = target["seat"]
        lost = view.town(state, victim).buildings[target["place"]].points
        if victim == seat:
            return "a sabotage of its own city"
        return None if lost - fuel(victim) + fuel(seat) > 0 else "a sabotage costs it as much as its victim"
    last = max(len(it.row) for it in state.players) >= FULL_CITY - 1
    useless = card.points + fuel(seat) <= 0 and (last or card.power == "none")
    return "a building scores no more than its fuel costs" if useless else None


def judge(steps):
    """With the piles empty, the rules make it buy."""
    for step in steps:
        if step.moves("build"):
            seat = step.event.seat
            if any(it["type"] != "build" for it in GAME.refereed.moves(step.before, seat)):
                yield _purchase(step.before, seat, step.event.move)
