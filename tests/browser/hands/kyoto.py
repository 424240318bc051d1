"""Kyoto through its pages: refereed, with every pile real, and on the score pad."""

from companion.games.kyoto.constants import DAMAGES

_SHORT = {"short": True, "seconds": None, "first": 0}
WAYS = {
    "dealt": {**_SHORT, "pauses": False},
    "real": {**_SHORT, "pauses": False, "real": ["affluence", "studies", "agendas", "tiles", "money"]},
    "pad": {**_SHORT, "pad": True},
}
_COUNTED = {
    "cards": "Cards, hand and under flag",
    "money": "Millions in the coffers",
    "agenda_points": "Agenda points, without the Swiss bank",
    "agenda_money": "Millions from agendas",
}


def choose(view, rng):
    public, seat = view["public"], view["seat"]
    if view["questions"]:
        asked = view["questions"][0]
        return {"type": "answer", "ask": asked["id"], "value": rng.choice(asked["choices"][:-1])["value"]}
    if public["phase"] == "count":
        return None if public["countries"][seat]["counted"] else _count(view, rng)
    listed = {}
    for move in view["moves"]:
        listed.setdefault(move["type"], []).append(move)
    if view["options"]["pad"]:
        return _on_the_pad(public, listed, rng)
    if "announce" in listed:
        return {"type": "announce", **_goals(public, rng), "visible": rng.choice(DAMAGES)}
    if public["phase"] in ("talks", "choice") and (move := _haggle(view, listed, rng)):
        return move
    if public["phase"] == "talks":
        return _give(view, listed, rng)
    kind = next((it for it in ("keep", "study", "start", "close", "choose", "collect") if it in listed), None)
    return kind and rng.choice(listed[kind])


def _goals(public, rng):
    reduction = {"icon": rng.choice(DAMAGES)} if rng.random() < 0.3 else {"co2": rng.choice([60, 80, 100])}
    return {**reduction, "funding": rng.randint(2, 3), "round": public["round"]}


def _count(view, rng):
    numbers = {
        "money": 60 // len(view["seats"]) - rng.randint(0, 5),
        "agenda_points": rng.randint(0, 9),
        "agenda_money": view["seat"] % 2,  # which takes the form
    }
    cards = {"cards": rng.randint(4, 8)} if view["options"]["pad"] else {}
    return {"type": "count", "player": view["seat"], **cards, **numbers, "swiss_bank": view["seat"] == 0}


def _on_the_pad(public, listed, rng):
    if public["phase"] == "study":
        if "impact" in listed and rng.random() < 0.3:
            return rng.choice(listed["impact"])
        return (
            rng.choice(listed["clock"]) if public["round"] == 1 else {"type": "start", **_goals(public, rng)}
        )
    return rng.choice(listed["succeed" if public["round"] == 1 else rng.choice(["tally", "impact"])])


def _haggle(view, listed, rng):
    """Answers the offer that the page shows, and makes one of its own now and then."""
    offer = next(
        (it for it in view["public"]["offers"] if it["to"] == view["seat"] and not it["accepted"]), None
    )
    if offer:
        ways = [it for it in listed.get("accept", []) if it["offer"] == offer["id"]]
        refusal = next(it for it in listed["refuse"] if it["offer"] == offer["id"])
        return rng.choice(ways) if ways and rng.random() < 0.7 else refusal
    if "bribe" in listed and not view["private"]["offers_made"] and rng.random() < 0.15:
        return {**rng.choice(listed["bribe"]), "amount": 1}
    return None


def _give(view, listed, rng):
    """The second round is left to fail."""
    public = view["public"]
    own, short = public["countries"][view["seat"]], public["short"]
    if public["round"] != 2 and not own["stop"]:
        if short["reduction"] and "contribute" in listed and not own["laid"]:
            return listed["contribute"][-1]
        if short["funding"] and "pay" in listed and not own["paid"]:
            return {**listed["pay"][0], "amount": 1 if "money" in public["real"] else 2}
    return None if own["stop"] else listed["stop"][0]


def enter(finger, move, view):
    kind, public = move["type"], view["public"]
    if "funding" in move:
        _pick_goals(finger, move)
        if view["options"]["pad"]:  # where the funding goal starts the clock
            return
    if kind == "tally" and not finger.page.locator(".dock details[open]").count():
        finger.tap("Keep the meters", "summary")
    if kind == "keep":
        for place, agenda in enumerate(view["private"]["agendas"], start=1):
            if agenda["id"] in move["agendas"]:
                finger.tap(within=f".dock button.brief:nth-of-type({place})")
    elif kind in ("study", "choose"):
        place = [it for it in view["moves"] if it["type"] == kind].index(move) + 1
        finger.tap(within=f".options button:nth-child({place})")
    elif kind == "collect":
        for seat, share in enumerate(move["shares"]):
            if public["countries"][seat]["paid"]:
                finger.fill(view["seats"][seat]["name"], share)
    elif kind == "contribute":
        _pick_card(finger, move["card"], view)
    elif kind == "pay":
        for _ in range(move["amount"]):
            finger.tap("One million more")
    elif kind == "bribe":
        _bribe(finger, move, view)
    elif kind == "count":
        _enter_count(finger, move)
    else:
        for card in move.get("cards", []):
            _pick_card(finger, card, view)
        finger.tap(*_button(move))
    real = {"contribute": "affluence", "pay": "money"}
    if kind in ("keep", "study", "choose", "collect") or (kind in real and real[kind] not in public["real"]):
        finger.tap(within=".confirm")


def _button(move):
    match move["type"]:
        case "announce":
            return move["visible"], '[aria-label^="Visible"] button'
        case "impact":
            return f"Flip: {move['track']}", "button"
        case "tally":
            return f"+{move['add']}", '[aria-label^="A card"] button'
        case "stop":
            return "", ".finish"
    names = {"start": "Start the clock", "close": "That is all", "succeed": "Succeeded"}
    return names.get(move["type"], move["type"]), ".dock button"


def _pick_goals(finger, move):
    if move["type"] == "start":
        finger.tap("Show its reduction goal", "summary")
    if "icon" in move:
        finger.tap(f"2 {move['icon']}", '[aria-label^="Icon"] button')
    elif "co2" in move:
        finger.tap(str(move["co2"]), '[aria-label^="CO"] button')
    finger.tap(f"{move['funding']} m")


def _pick_card(finger, card, view):
    name = next((f"{it['name']}." for it in view["private"]["hand"] if it["card"] == card), "No camera?")
    finger.tap(name, ".floor button")


def _bribe(finger, move, view):
    seat, slot = move["to"], ":not(.laid)"
    for owner, country in enumerate(view["public"]["countries"]):
        for place, laid in enumerate(country["laid"], start=1):
            if [laid["id"]] == move.get("cards"):
                seat, slot = owner, f":nth-child({place + 1})"
    finger.tap(within=f".country:nth-child({seat + 1}) .slot{slot}")
    if move["want"] == "choose":
        finger.tap("Choose it")
    finger.tap(str(move["amount"]), '[aria-label^="Millions"] button')


def _enter_count(finger, move):
    if move["agenda_money"]:
        finger.tap("Other numbers")
        for name, label in _COUNTED.items():
            if name in move:
                finger.fill(label, move[name])
        return finger.tap("Save")
    for name in ("cards", "agenda_points", "money"):
        if name == "agenda_points" and move["swiss_bank"]:
            finger.tap("Holds the Swiss bank", "label")
        if name in move:
            finger.tap(str(move[name]), ".numbers button")
    return None
