"""Global Warming through its pages."""

from collections import Counter

from companion.engine.rules import SeatView
from companion.games.global_warming import GAME

WAYS = {
    "dealt": {"first": 0, "veto_seconds": 600},
    "real": {"first": 0, "real": ["cards", "die"]},
    "pad": {"first": 0, "pad": True, "real": ["die"]},
}
# What the pad is given, in turn by each player. With two it ends in a tie, and with four in a catastrophe.
ON_THE_PAD = [
    {"type": "industry", "operator": "multiply", "number": 5, "arrow": None},
    {"type": "buy", "happiness": 3, "arrow": "down"},
    {"type": "card", "card": "emissions-trade"},
    {"type": "card", "card": "scandal"},
    {"type": "card", "card": "veto"},
    {"type": "other", "colour": "event", "black": 5, "happiness": 0, "contribution": 2, "arrow": None},
    {"type": "buy", "happiness": 3, "cooling": 2, "arrow": None},
    {"type": "industry", "operator": "add", "number": 21, "arrow": "up"},
]


def choose(view, rng):
    moves, public, players = view["moves"], view["public"], len(view["seats"])
    if view["questions"]:
        return rng.choice(moves) if view["seat"] == public.get("turn", public.get("player")) else None
    if view["options"]["pad"]:
        return _on_the_pad(view, rng)
    if not moves:
        return None
    if public["turns"] >= 4 * players**2 and {"type": "pass"} in moves:
        return {"type": "pass"}
    if "cards" not in public["real"] and rng.random() < 0.6:
        return GAME.bot(SeatView(view["seat"], public, view["private"], moves), rng)
    # By type, or the few ways to draw or produce would be lost among the many cards.
    types = sorted({move["type"] for move in moves} - {"pass"})
    if view["seat"] not in view["waiting_for"] and rng.random() < 0.8:
        return None
    chosen = rng.choices(types, [{"play": 4, "event": 0.4}.get(it, 1) for it in types])[0]
    alike = [move for move in moves if move["type"] == chosen]
    return alike[0] if chosen == "produce" else rng.choice(alike)


def _on_the_pad(view, rng):
    public, seat, players = view["public"], view["seat"], len(view["seats"])
    if tie := public["tie"]:
        return (
            {"type": "holding", "player": seat, "what": tie["what"], "amount": rng.randint(1, 2)}
            if seat in tie["players"]
            else None
        )
    if public["entries"] % players != seat:
        return None
    if public["entries"] >= len(ON_THE_PAD) * (players - 1):
        return {"type": "end", "ending": "oil"}
    move = {**ON_THE_PAD[public["entries"] % len(ON_THE_PAD)], "player": seat}
    if public["players"][seat]["owes_green"]:
        return {**ON_THE_PAD[-2], "player": seat}
    if move["type"] in ("card", "other"):
        move["target"] = (seat + 1) % players if move.get("card", "scandal") == "scandal" else None
    return move


def enter(finger, move, view):
    (_enter_on_the_pad if view["options"]["pad"] else _enter_refereed)(finger, move, view)


def _pick_from_the_catalogue(finger, face, view):
    card = next(it for it in view["public"]["cards"] if it["id"] == face)
    finger.tap(card["colour"], ".chip")
    finger.tap(f"{card['name']}.", ".tile")


def _enter_refereed(finger, move, view):
    public, private, kind = view["public"], view["private"], move["type"]
    names = {it["id"]: it["name"] for it in public["regions"] + private["hand"]}

    def on_map(*regions):
        for region in regions:
            finger.tap(f"{names[region]}:", ".region")

    if kind == "allow":
        return finger.tap("Let it pass")
    if kind == "veto":
        freed = f"Veto: free {view['seats'][move['frees']]['name']}" if "frees" in move else "Veto"
        return finger.tap(freed, ".dock :is(.action, .means) button")
    if kind == "place":
        on_map(move["region"])
        if "leaving" in move:
            finger.tap(names[move["leaving"]], ".means .chip")
    elif kind in ("play", "event"):
        if "cards" in public["real"]:
            finger.tap("No camera?")
            _pick_from_the_catalogue(finger, move["card"], view)
            if "target" not in move:
                return None
        else:
            finger.tap(f"{names[move['card']]}.", ".hand button")
        if "target" in move:
            finger.tap(view["seats"][move["target"]]["name"], ".means .chip")
    elif kind == "discard":
        hand = [card["id"] for card in private["hand"]]
        copies = Counter()
        for face in move["cards"]:
            index = [index for index, held in enumerate(hand) if held == face][copies[face]]
            copies[face] += 1
            finger.tap(within=f".hand button:nth-child({index + 1})")
    elif kind == "rearrange":
        on_map(*move["rigs"][len(public["players"][view["seat"]]["rigs"]) :])
    elif kind == "choose" and ">" in move["value"]:
        on_map(*move["value"].split(">"))
    elif kind == "choose":
        finger.tap(within=f".means .chip:nth-child({list(private['options']).index(move['value']) + 1})")
    elif kind == "produce":  # it is offered with as many rigs as can run
        finger.tap(kind, ".action button")
        offered = next(it for it in view["moves"] if it["type"] == kind)["regions"]
        for region in dict.fromkeys(offered + move["regions"]):
            most = min(public["players"][view["seat"]]["rigs"].count(region), _oil(public, region))
            on_map(*[region] * ((move["regions"].count(region) - offered.count(region)) % (most + 1)))
    else:
        finger.tap(kind, ".action button")
        if kind == "draw" and "cards" in public["real"]:
            return None
    return finger.tap(within=".confirm")


def _oil(public, region):
    return next(it["oil"] for it in public["regions"] if it["id"] == region)


def _enter_on_the_pad(finger, move, view):
    """On the player's own phone, which takes every card to be theirs."""
    kind = move["type"]
    if kind == "holding":
        finger.tap(str(move["amount"]), ".keypad button")
    elif kind == "end":
        finger.tap("More")
        finger.tap("The oil is gone")
    elif kind == "card":
        finger.tap("More")
        finger.tap("Pick a known card")
        _pick_from_the_catalogue(finger, move["card"], view)
        if move["target"] is not None:
            finger.tap(view["seats"][move["target"]]["name"])
    elif kind == "other":
        finger.tap("Red or blue")
        finger.tap("Blue card")
        finger.tap(view["seats"][move["target"]]["name"])
        finger.fill("Black train", move["black"])
        finger.fill("Their train", move["contribution"])
        finger.tap("Enter it")
    else:
        enter_numbers(finger, move)


def enter_numbers(finger, move):
    if move["arrow"]:
        finger.tap(f"Drum {move['arrow']}")
    if "cooling" in move:
        for number in (move["happiness"], move["cooling"]):
            finger.tap(str(number), ".keys.green-card button")
    elif move["type"] == "buy":
        finger.tap(str(move["happiness"]), ".keys.consumer-card button")
    elif move["number"] < 10:
        finger.tap(f"{'+' if move['operator'] == 'add' else '×'}{move['number']}", ".keypad button")
    else:
        finger.tap("Another number")
        finger.fill("The number beside the die", move["number"])
        finger.tap("Enter it")
