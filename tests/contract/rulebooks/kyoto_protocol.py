"""Kyoto Protocol, as an umpire who sees one seat's view would judge it."""

from collections import Counter
from copy import deepcopy

from companion.engine.piles import UNKNOWN
from tests.games.kyoto_protocol import probe

BOX = {"coal": 30, "oil": 25, "gas": 20, "wood": 20, "uranium": 15}


def refereed(view, move):
    public, kind = view.public, move["type"]
    own = public["players"][view.seat]
    if kind == "count_deck":
        yield "a report is of this round’s deck", move["round"] == public["round"]
    elif kind == "name_cards":
        yield "no more is named than is held", len(move["cards"]) <= own["hand"]
    else:
        yield "one player acts at a time", view.seat == public["turn"]
    if kind == "draw":
        yield "no blind draw beside an Offer of one type", len(set(public["offer"])) > 1
        yield "no draw from an empty deck", public["deck"] != 0
    elif kind == "take":
        yield "a card is taken from the Offer", move["card"] in public["offer"]
    elif kind == "play":
        held = own["hand"] if public["real"] else view.private["hand"][move["card"]]
        yield "at least one card is played", move["count"] >= 1
        yield "cards are played from the hand", move["count"] <= held
    elif kind == "cleanse":
        yield "one or two cards are cleansed", len(move["cards"]) in (1, 2)
        yield "only face-up cards are cleansed", Counter(move["cards"]) <= Counter(own["face_up"])


def pad(view, move):
    yield "no round is skipped", 1 <= move["round"] <= view.public["round"]
    if move["type"] == "area":
        yield "a column is within the box", all(0 <= n <= BOX[card] for card, n in move["face_up"].items())
        yield "no count is negative", move["face_down"] >= 0


def with_other_secrets(state, seat, rng):
    """Every take from a real Offer was seen by all, so only what people say they drew blind is secret."""
    if not state.real:
        return probe.with_other_secrets(state, seat, rng)
    state = deepcopy(state)
    for number, player in enumerate(state.players):
        if number != seat:
            player.named = tuple(rng.choices(list(BOX), k=rng.randint(0, player.hand[UNKNOWN])))
    return state
