"""Kyoto, as an umpire who sees one seat's view would judge it."""

from collections import Counter

from companion.engine.piles import UNKNOWN
from tests.games.kyoto import probe


def refereed(view, move):
    public, private, kind = view.public, view.private, move["type"]
    yield "a move is for this round", move.get("round") in (None, public["round"])
    if kind in ("study", "start", "choose", "collect"):
        yield "the speaker runs the round", view.seat == public["speaker"]
    if kind == "keep":
        yield "two agendas are kept", len(move["agendas"]) == 2
        dealt = Counter(agenda["id"] for agenda in private["agendas"])
        yield "they are among those dealt", Counter(move["agendas"]) <= dealt
    elif kind == "study":
        yield "a study is one of those drawn", move["card"] in [it["id"] for it in private["studies"]]
    elif kind == "contribute":
        yield from _contribution(view, move["card"])
    elif kind == "pay":
        yield "a payment is at least a million", move["amount"] >= 1
        yield (
            "nobody pays more than they have",
            private["coffers"] is None or move["amount"] <= private["coffers"],
        )
    elif kind == "bribe":
        yield from _bribe(view, move)
    elif kind in ("accept", "refuse", "withdraw"):
        offer = next((it for it in public["offers"] if it["id"] == move["offer"]), None)
        yield "an offer is open", offer is not None and not offer["accepted"]
        yield "it is one’s own to answer", view.seat == offer["seat" if kind == "withdraw" else "to"]
    elif kind == "choose":
        yield from _choice(public, move["cards"])
    elif kind == "collect":
        paid = [country["paid"] for country in public["countries"]]
        yield "the shares meet the goal", sum(move["shares"]) == public["study"]["funding"]
        yield (
            "no share exceeds what was put in",
            all(0 <= a <= b for a, b in zip(move["shares"], paid, strict=False)),
        )


def _contribution(view, card):
    own, icon = view.public["countries"][view.seat], view.public["study"]["icon"]
    yield "a country gives two cards at most", len(own["laid"]) + len(own["retracted"]) < 2
    if "affluence" not in view.public["real"]:
        held = next((it for it in view.private["hand"] if it["card"] == card), None)
        yield "a card comes from the hand", held is not None
        yield "it has the study’s icon", icon in (None, held["damage"])


def _bribe(view, move):
    coffers = view.private["coffers"]
    yield "a bribe goes to another country", move["to"] != view.seat
    yield (
        "a bribe is within one’s means",
        move["amount"] >= 1 and (coffers is None or move["amount"] <= coffers),
    )
    if move["want"] == "retract":
        laid = {it["id"] for it in view.public["countries"][move["to"]]["laid"]}
        yield "only a laid card is retracted", bool(move.get("cards")) and set(move["cards"]) <= laid
    elif move["want"] != "contribute":
        yield "only the speaker’s choice is bought", move["to"] == view.public["speaker"]


def _choice(public, cards):
    study = public["study"]
    laid = {it["id"]: 1 if study["icon"] else it["co2"] for one in public["countries"] for it in one["laid"]}
    yield "each chosen card was laid", Counter(cards) <= Counter(list(laid))
    total = sum(laid[card] for card in cards)
    yield "the choice meets the goal", total >= study["reduction"]
    yield "it has no card to spare", total - min(laid[card] for card in cards) < study["reduction"]


def pad(view, move):
    yield "no round is skipped", move.get("round", 1) <= view.public["round"]
    if move["type"] in ("start", "clock"):
        yield "a study asks for money", move["funding"] >= 0


def with_other_secrets(state, seat, rng):
    """What is real stays as the table told it, but for what people say they hold."""
    other = probe.with_other_secrets(state, seat, rng)
    for number, (country, was) in enumerate(zip(other.players, state.players, strict=True)):
        if "affluence" in state.real and number != seat:
            country.hand = was.hand
            country.named = tuple(rng.sample(list(state.cards.affluence), was.hand.count(UNKNOWN)))
    if "studies" in state.real:
        other.round.hidden = state.round.hidden
    return other
