"""Kyoto Protocol's moves as taps."""

from companion.engine.rules import SeatView
from companion.games.kyoto_protocol import GAME

TYPES = ("coal", "oil", "gas", "wood", "uranium")
WAYS = {
    "dealt": {"first": 0},
    "real": {"first": 0, "real": ["resources"]},
    "pad": {"first": 0, "pad": True},
}
_REAL_TURNS = 3  # for each player in a round, before somebody reports an empty deck


def choose(view, rng):
    public, moves = view["public"], view["moves"]
    if view["options"]["pad"]:
        return _on_the_pad(view, rng)
    if view["questions"]:
        return rng.choice([move for move in moves if move.get("value", "none") != "none"])
    if view["seat"] != public["turn"]:
        return None
    ran_out = [move for move in moves if move["type"] == "count_deck"]
    if ran_out and public["turns"] >= _REAL_TURNS * public["round"] * len(public["players"]):
        return ran_out[0]
    kinds = sorted({move["type"] for move in moves} - {"count_deck", "name_cards"})
    if public["real"] or rng.random() < 0.15:
        kind = rng.choice(kinds)
        return rng.choice([move for move in moves if move["type"] == kind])
    return GAME.bot(SeatView(view["seat"], public, view["private"], moves), rng)


def _on_the_pad(view, rng):
    """Round 1 is counted, and the others are told in brief. One of each is put right."""
    public, seat = view["public"], view["seat"]
    round_, players = public["round"], public["players"]
    if round_ == 1:
        missing = [number for number, player in enumerate(players) if not player["areas"][0]]
        face_up = {card: (card != "uranium") * rng.randint(0, 2) for card in TYPES}
        player = seat if seat in missing and seat else missing[-1]
        return {"type": "area", "round": 1, "player": player, "face_up": face_up, "face_down": None}
    if round_ == 3 and not (counted := players[0]["areas"][0]["face_up"])["uranium"]:
        return {
            "type": "area",
            "round": 1,
            "player": 0,
            "face_up": {**counted, "uranium": 1},
            "face_down": None,
        }
    if round_ == 3 and not (told := public["verdicts"][1])["short"][0]:
        return {"type": "verdict", "round": 2, **told, "short": [1, *told["short"][1:]]}
    if round_ == 2 and seat:  # so that the first seat's pages meet every kind of screen
        return None
    seats, goal = range(len(players)), public["goal"]
    short = [0, *(rng.choice([0, 2]) for _ in seats[2:]), 5]
    most = {card: sorted(rng.sample(seats[:-1], min(len(seats) - 1, rng.randint(0, 2)))) for card in TYPES}
    cards = [goal - by + rng.randint(0, 3) + 14 * (number == 0) for number, by in enumerate(short)]
    return {
        "type": "verdict",
        "round": round_,
        "short": short,
        "most": {card: leaders for card, leaders in most.items() if leaders},
        **({"cards": cards} if round_ == 3 else {}),
    }


def enter(finger, move, view):
    real = bool(view["options"]["real"])
    if move["type"] == "area":
        return _enter_area(finger, move, view)
    if move["type"] == "verdict":
        return _enter_verdict(finger, move, view)
    if move["type"] == "count_deck":
        return finger.tap("The deck has run out")
    if move["type"] == "play":
        finger.tap(f"Play {move['card']}:")
        if any(
            it["type"] == "play" and (it["card"], it["count"]) == (move["card"], 2) for it in view["moves"]
        ):
            finger.tap(within=f".how-many .chip:nth-child({move['count']})")
    elif move["type"] == "cleanse":
        for card in move["cards"]:
            finger.tap(f"Cleanse {card}:")
    else:
        finger.tap("Draw blind:" if move["type"] == "draw" else f"Take {move['card']}")
    if not real or len(move.get("cards", ())) == 1:
        finger.tap(within=".confirm")
    return None


def _turn_to(finger, way, label):
    finger.settle()
    if not finger.page.locator(f".dock {way}").count():
        finger.tap(label)


def _entry(player, round_):
    return f".sheet-of-areas tbody tr:nth-child({player + 1}) > :nth-child({round_ + 1}) button"


def _key_of(seat, place):
    return "", f".of-player:nth-child({seat + 1}) > button:nth-of-type({place})"


def verdict_taps(move, goals):
    """Every tap of a round's end, as a label and a selector."""
    goal, short = goals[move["round"] - 1], move["short"]
    onward = ("", ".telling .onward")
    taps = [("Somebody is short" if any(short) else "Nobody is short", "button")]
    for seat, by in enumerate(short):
        if by:
            taps.append(_key_of(seat, min(by, 5)))
        if by >= 5 < goal:
            taps.append(("", f".telling .grid .chip:nth-child({by + 1})"))
    taps += [onward] * any(short)
    if move["round"] > 1:
        taps += [
            _key_of(seat, TYPES.index(card) + 1) for card, seats in move["most"].items() for seat in seats
        ]
        taps.append(onward)
    for by, count in zip(short, move.get("cards") or (), strict=False):
        page, place = divmod(count - (goal - by), 14)
        taps += [*[("Over", "button")] * page, ("", f".telling .grid .chip:nth-child({place + 1})")]
    return taps


def _enter_verdict(finger, move, view):
    if view["public"]["verdicts"][move["round"] - 1]:
        taps = [("", _entry(0, move["round"])), _key_of(0, move["short"][0]), *[("", ".onward")] * 2]
    else:
        _turn_to(finger, ".telling", "Ask only")
        taps = verdict_taps(move, view["public"]["goals"])
    for label, within in taps:
        finger.tap(label, within)


def _enter_area(finger, move, view):
    round_, player = move["round"], move["player"]
    stored = view["public"]["players"][player]["areas"][round_ - 1]
    if not stored:
        _turn_to(finger, "> .other-ways", "Count every card")
    if stored or player != view["seat"]:
        finger.tap(within=_entry(player, round_))
    for card, count in move["face_up"].items():
        if not stored:
            key(finger, count)
        elif count != stored["face_up"][card]:
            finger.tap(f"{card}:")
            key(finger, count)
    if stored:
        finger.tap("Save")


def key(finger, count):
    page, place = divmod(count, 14)
    for _ in range(page):
        finger.tap("Over")
    finger.tap(within=f".keypad .grid .chip:nth-child({place + 1})")
