"""A bot that collects a few types, and lays them down just in time."""

from random import Random

from companion.engine.rules import SeatView
from companion.games.kyoto_protocol.constants import BOX, RESOURCES, ROUNDS
from companion.games.kyoto_protocol.moves import AnyMove
from companion.games.kyoto_protocol.scoring import round_fines
from companion.games.kyoto_protocol.view import Private, Public

View = SeatView[AnyMove, Public, Private]

_HELD_CARD = 0.75  # the worth of a card in hand, while there is a later round to play it in


def choose(view: View, rng: Random) -> AnyMove | None:
    moves = [move for move in view.moves if _can_make(view, move)]
    if not moves:
        return None
    rng.shuffle(moves)  # breaks ties
    if view.public["final_turns"] is not None:
        return max(moves, key=lambda move: _gain(view, move))
    plays = [move for move in moves if move["type"] == "play"]
    if plays and _plays_wanted(view) >= _turns_left(view):
        return max(plays, key=lambda move: _gain(view, move))
    acquires = [move for move in moves if move["type"] in ("take", "draw")]
    return max(acquires, key=lambda move: _appeal(view, move))


def _can_make(view: View, move: AnyMove) -> bool:
    """A bot cannot look at a real card, so it draws none blind and plays those that it saw."""
    if move["type"] == "play":
        known = sum(view.private["hand"].values())
        stuck = not known and view.public["final_turns"] is not None and not any(view.public["offer"])
        return stuck or move["count"] <= view.private["hand"][move["card"]]
    return move["type"] in ("take", "cleanse", "pass") or (move["type"] == "draw" and not view.public["real"])


def _turns_left(view: View) -> int:
    """This turn, the final one, and those between if everyone else keeps drawing."""
    deck = view.public["deck"] or view.public["deck_estimate"] or 0
    return 2 + (deck - 1) // len(view.public["players"])


def _plays_wanted(view: View) -> int:
    sets = sorted((count for count in view.private["hand"].values() if count), reverse=True)
    if view.public["round"] == ROUNDS:
        return sum(count > 1 for count in sets)
    short = view.public["goal"] - sum(view.public["players"][view.seat]["face_up"].values())
    wanted = 0
    while short > 0 and wanted < len(sets):
        short -= sets[wanted]
        wanted += 1
    return wanted


def _gain(view: View, move: AnyMove) -> float:
    """How well off the bot is after the move, if the round ended there."""
    areas = [dict(player["face_up"]) for player in view.public["players"]]
    held = _HELD_CARD if view.public["round"] < ROUNDS else 0.0
    points = 0.0
    if move["type"] == "play":
        areas[view.seat][move["card"]] += move["count"]
        points = move["count"] * (1 - held)
    elif move["type"] == "cleanse":
        for card in move["cards"]:
            areas[view.seat][card] -= 1
    elif move["type"] == "take":
        points = held
    fines = [fine["total"] for fine in round_fines(view.public["round"], areas)]
    own = fines.pop(view.seat)
    return points - own + 0.25 * sum(fines) / len(fines)


def _appeal(view: View, move: AnyMove) -> float:
    if move["type"] == "take":
        return _fit(view, move["card"])
    return sum(_fit(view, card) * kind.count for card, kind in RESOURCES.items()) / len(BOX)


def _fit(view: View, card: str) -> float:
    """A card is better for joining a set in hand, and worse for taking the lead in its type."""
    held = view.private["hand"][card]
    shown = [player["face_up"][card] for player in view.public["players"]]
    own = shown.pop(view.seat) + held
    takes_lead = own < max(shown) <= own + 1
    return min(held, 3) + 0.1 * held - (0.4 if takes_lead else 0.05) * RESOURCES[card].fines[-1]
