"""Klimato, as an umpire who sees one seat's view would judge it."""

from collections import Counter

from tests.games.klimato import probe

ALL_REAL_HOLDS_NO_SECRET = True  # real hands are never named to the referee


def refereed(view, move):
    public, kind = view.public, move["type"]
    if kind in ("draw", "build"):
        yield "one player acts at a time", view.seat == public["turn"]
    if kind == "draw":
        yield "no draw from an empty pile", public["piles"][move["pile"]] != 0
    elif kind == "keep":
        yield (
            "a mission is one of those dealt",
            move["mission"] in [it["id"] for it in view.private["missions"]],
        )
    elif kind == "give_up":
        yield "a building of one’s own falls", move["place"] in range(len(public["cities"][view.seat]["row"]))
    elif kind == "build":
        card = next((it for it in public["market"] if it and it["id"] == move["card"]), None)
        yield "a building comes from the market", card is not None
        yield from _payment(view, move, card["cost"])
        if card["power"] == "sabotage":
            target = move.get("target")
            yield (
                "a sabotage hits a building",
                bool(target) and (target["seat"], target["place"]) in _plants(public),
            )


def _plants(public):
    return {(seat, n): it for seat, city in enumerate(public["cities"]) for n, it in enumerate(city["row"])}


def _payment(view, move, cost):
    cities, seat = view.public["cities"], view.seat
    left, right = (seat + 1) % len(cities), (seat - 1) % len(cities)
    borders = (left, len(cities[left]["row"]) - 1), (right, 0)
    reach = {at: it for at, it in _plants(view.public).items() if at[0] == seat or at in borders}
    burnt = [((it["seat"], it["place"]), it["resource"]) for it in move["burn"]]
    yield "a plant is within reach, and runs once", Counter(at for at, _ in burnt) <= Counter(list(reach))
    yield "a plant burns its own fuels", all(fuel in reach[at]["burns"] for at, fuel in burnt)
    free = sum(it["gives"] for it in reach.values() if it["power"] != "resource")
    yield (
        "the energy covers the cost",
        free + move["wood"] + sum(reach[at]["energy"] for at, _ in burnt) >= cost,
    )
    spent = Counter([*(fuel for _, fuel in burnt), *["wood"] * move["wood"]])
    yield "no more is spent than is held", move["wood"] >= 0 and spent.total() <= cities[seat]["hand"]
    if "resources" not in view.public["real"]:
        yield "resources come from the hand", spent <= Counter(it["type"] for it in view.private["hand"])


def pad(view, move):
    if move["type"] == "city":
        yield "no count is negative", min(move["hydrocarbon"], move["uranium"]) >= 0
        yield "a city is within the box", move["hydrocarbon"] + move["uranium"] <= 33


def with_other_secrets(state, seat, rng):
    """A real mission is named only at the end, and to everyone."""
    other = probe.with_other_secrets(state, seat, rng)
    if "missions" in state.real:
        for city, was in zip(other.players, state.players, strict=True):
            city.missions = was.missions
    return other
