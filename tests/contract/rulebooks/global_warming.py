"""Global Warming, as an umpire who sees one seat's view would judge it."""

from collections import Counter

from tests.games.global_warming import probe


def refereed(view, move):
    public, kind = view.public, move["type"]
    own, regions = public["players"][view.seat], {it["id"]: it for it in public["regions"]}
    if kind in ("draw", "pass", "place", "produce", "play"):
        yield "one player acts at a time", view.seat == public["turn"]
    if kind == "place":
        region, leaving = regions[move["region"]], move.get("leaving")
        yield "a rig needs a free field", len(region["rigs"]) < region["fields"]
        yield "a rig moves only once none is spare", (leaving is None) == (own["spare"] > 0)
        yield "it is one’s own rig that moves", leaving is None or leaving in own["rigs"]
    elif kind == "produce":
        running = Counter(move["regions"])
        yield "oil comes from one’s own rigs", bool(running) and running <= Counter(own["rigs"])
        yield "a region gives what it has", all(n <= regions[it]["oil"] for it, n in running.items())
        yield (
            "drilling is paid for",
            sum(regions[it]["cost"] * n for it, n in running.items()) <= own["money"],
        )
    elif kind == "play":
        yield from _play(view, move, own)
    elif kind == "discard":
        held = Counter(it["id"] for it in view.private["hand"])
        yield "discards come from the hand", Counter(move["cards"]) <= held
        yield "a hand ends at seven or fewer", 1 <= len(move["cards"]) >= own["hand"] - 7
    elif kind == "rearrange":
        yield "no rig is added", len(move["rigs"]) <= len(own["rigs"]) + own["spare"]
    elif kind == "allow":
        yield "a red card is allowed in its own window", move["window"] == public["red"]["window"]


def _play(view, move, own):
    cards = view.public["cards"] if "cards" in view.public["real"] else view.private["hand"]
    card = next((it for it in cards if it["id"] == move["card"]), None)
    yield "a card comes from the hand", card is not None and own["hand"] > 0
    yield "a blue card is never held", card["colour"] != "event"
    yield "a card is paid for", card["cost"] <= own["money"] and card["oil"] <= own["oil"]
    yield (
        "a card is aimed at another player",
        not card["aimed"] or move.get("target") not in (None, view.seat),
    )


def pad(view, move):
    numbers = {"industry": "number", "buy": "happiness", "holding": "amount"}
    if move["type"] in ("industry", "buy"):
        owes = view.public["players"][move["player"]]["owes_green"]
        yield "after the second drum comes a green card", not owes or move.get("cooling") is not None
    if move["type"] in numbers:
        yield "no printed number is negative", move[numbers[move["type"]]] >= 0


def with_other_secrets(state, seat, rng):
    other = probe.with_other_secrets(state, seat, rng)
    for number, player in enumerate(other.players):
        if not state.dealt and number != seat:
            player.named = tuple(rng.sample(state.catalogue.pile(events=False), len(player.hand)))
    return other
