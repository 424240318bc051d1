"""What each move does to the cards at a simulated table with no strips."""

from random import Random

from companion.engine.events import Move, Moved
from companion.engine.gestures import Acting, Draw, Gesture, Lay, Open, Pick, Reckon, TurnDown
from companion.engine.parsing import Json
from companion.games.kyoto_protocol import bot
from companion.games.kyoto_protocol.constants import ROUNDS, even_split
from companion.games.kyoto_protocol.view import PlayerShown, Public

_WHIMS = {"cleanse": 0.07, "play": 0.1}  # the bot leaves both until a round's end, and people do not


def _gestures(before: Public, event: Moved | None, after: Public) -> list[Gesture]:
    if event is None:
        return [_opening(after)]
    gestures = _turn(before, event, after)
    if len(after["fines"]) > len(before["fines"]):
        gestures.append(Reckon(tuple(_area(player) for player in after["players"])))
    if after["round"] > before["round"]:
        gestures.append(_opening(after))
    return gestures


def _turn(before: Public, event: Moved, after: Public) -> list[Gesture]:
    seat, move = event.seat, event.move
    match move["type"]:
        case "take":
            place = before["offer"].index(move["card"])
            return [Pick(seat, place, after["offer"][place] if before["deck"] else None)]
        case "draw":
            return [Draw(seat)]
        case "play":
            return [Lay(seat, move["card"], move["count"])]
        case "cleanse":
            return [TurnDown(seat, tuple(move["cards"]))]
    return []


def _opening(view: Public) -> Open:
    decks = even_split(len(view["players"]))[view["round"] - 1 :]
    return Open(view["turn"] or 0, tuple(decks), tuple(filter(None, view["offer"])))


def _area(player: PlayerShown) -> Json:
    face_up = {card: count for card, count in player["face_up"].items() if count}
    return {"face_up": face_up, "face_down": sum(player["face_down"].values())}


def _casual(view: bot.View, rng: Random) -> Move | None:
    for kind, chance in _WHIMS.items():
        moves = [move for move in view.moves if move["type"] == kind]
        if moves and rng.random() < chance:
            return rng.choice(moves)
    return bot.choose(view, rng)


ACTING = Acting(_gestures, _casual, {"type": "end_round", "round": ROUNDS})
