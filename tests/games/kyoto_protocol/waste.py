"""Judges plays and cleanses by what they did to the fines."""

from collections import Counter

from companion.games.kyoto_protocol import GAME
from companion.games.kyoto_protocol.scoring import round_fines


def _fault(state, seat, move):
    if move["type"] not in ("play", "cleanse"):
        return None
    areas = [Counter(it.face_up) for it in state.players]
    before = round_fines(state.round, areas)[seat]["total"]
    areas[seat].update({move["card"]: move["count"]} if move["type"] == "play" else {})
    areas[seat].subtract(move.get("cards", ()))
    saved = before - round_fines(state.round, areas)[seat]["total"]
    if move["type"] == "cleanse":
        return None if saved > 0 else "a cleanse saves no fine"
    return None if saved + move["count"] >= 0 else "a play brings more fines than points"


def judge(steps):
    """A player must act, so a move counts only if there was a harmless one."""
    for step in steps:
        if step.moves("play", "cleanse"):
            state, seat = step.before, step.event.seat
            if not all(_fault(state, seat, it) for it in GAME.refereed.moves(state, seat)):
                yield _fault(state, seat, step.event.move)
