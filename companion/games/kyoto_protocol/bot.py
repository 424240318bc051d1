"""A bot that collects a few types, and lays them down just in time.

The easy one lays a pair down as soon as it has one, and collects with no thought of the fines.
"""

from functools import partial
from random import Random

from companion.engine.rules import SeatView
from companion.games.kyoto_protocol.constants import BOX, RESOURCES, ROUNDS
from companion.games.kyoto_protocol.moves import AnyMove
from companion.games.kyoto_protocol.scoring import round_fines
from companion.games.kyoto_protocol.view import Private, Public

View = SeatView[AnyMove, Public, Private]

_HELD_CARD = 0.75  # the worth of a card in hand, while there is a later round to play it in
_NERVES = 0.5  # how often an easy bot that is short of the goal lays even a single card


def choose(view: View, rng: Random, easy: bool = False) -> AnyMove | None:
    moves = [move for move in view.moves if _can_make(view, move)]
    if not moves:
        return None
    rng.shuffle(moves)  # breaks ties
    if view.public["final_turns"] is not None:
        return max(moves, key=lambda move: (not _backfires(view, move), _gain(view, move)))
    acquires = [move for move in moves if move["type"] in ("take", "draw")]
    plays = [move for move in moves if move["type"] == "play"]
    if easy:
        held, least = view.private["hand"], 1 if _short(view) > 0 and rng.random() < _NERVES else 2
        sets = (it for it in plays if least <= it["count"] == held[it["card"]] and not _backfires(view, it))
        return next(sets, max(acquires, key=lambda it: held[it["card"]] if it["type"] == "take" else 0.5))
    if _plays_wanted(view) >= _turns_left(view) and (
        plays := [it for it in plays if not _backfires(view, it)]
    ):
        return max(plays, key=lambda move: _gain(view, move))
    return max(acquires, key=lambda move: _appeal(view, move))


choose_easily = partial(choose, easy=True)


def _backfires(view: View, move: AnyMove) -> bool:
    """Cards that bring more in fines than they score, or a cleanse that saves it no fine."""
    if move["type"] not in ("play", "cleanse"):
        return False
    saved = view.public["players"][view.seat]["due"]["total"] - _fines(view, move)[view.seat]
    return saved <= 0 if move["type"] == "cleanse" else saved + move["count"] < 0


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


def _short(view: View) -> int:
    return view.public["goal"] - sum(view.public["players"][view.seat]["face_up"].values())


def _plays_wanted(view: View) -> int:
    sets = sorted((count for count in view.private["hand"].values() if count), reverse=True)
    if view.public["round"] == ROUNDS:
        return sum(count > 1 for count in sets)
    short, wanted = _short(view), 0
    while short > 0 and wanted < len(sets):
        short -= sets[wanted]
        wanted += 1
    return wanted


def _fines(view: View, move: AnyMove) -> list[int]:
    """By seat, if the round ended with this move."""
    areas = [dict(player["face_up"]) for player in view.public["players"]]
    if move["type"] == "play":
        areas[view.seat][move["card"]] += move["count"]
    elif move["type"] == "cleanse":
        for card in move["cards"]:
            areas[view.seat][card] -= 1
    return [fine["total"] for fine in round_fines(view.public["round"], areas)]


def _gain(view: View, move: AnyMove) -> float:
    """How well off the bot is after the move, if the round ended there."""
    held = _HELD_CARD if view.public["round"] < ROUNDS else 0.0
    points = move["count"] * (1 - held) if move["type"] == "play" else held * (move["type"] == "take")
    fines = _fines(view, move)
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
