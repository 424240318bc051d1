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
        return _area(view, rng)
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


def _area(view, rng):
    """Each area grows. Now and then a player gives another's, or puts right an earlier one."""
    public, seat = view["public"], view["seat"]
    round_, players = public["round"], public["players"]
    missing = [number for number, player in enumerate(players) if not player["areas"][round_ - 1]]
    player = seat if seat in missing and (round_ > 1 or seat) else missing[-1]
    areas = players[player]["areas"]
    if round_ == 3 and not areas[0]["face_up"]["uranium"]:
        face_up = {**areas[0]["face_up"], "uranium": 1}
        return {"type": "area", "round": 1, "player": player, "face_up": face_up, "face_down": None}
    before = areas[round_ - 2]["face_up"] if round_ > 1 else dict.fromkeys(TYPES, 0)
    face_up = {card: before[card] + (round_ > 1 or card != "uranium") * rng.randint(0, 1) for card in TYPES}
    face_up = {card: min(count, 2) for card, count in face_up.items()}  # so that seven areas fit the box
    face_down = rng.choice([1, 15]) if round_ == 3 and player == 0 else 0 if round_ == 3 else None
    return {"type": "area", "round": round_, "player": player, "face_up": face_up, "face_down": face_down}


def enter(finger, move, view):
    real = bool(view["options"]["real"])
    if move["type"] == "area":
        return _enter_area(finger, move, view)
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


def _enter_area(finger, move, view):
    round_, player = move["round"], move["player"]
    stored = view["public"]["players"][player]["areas"][round_ - 1]
    if stored or player != view["seat"]:
        finger.tap(
            within=f".sheet-of-areas tbody tr:nth-child({player + 1}) > :nth-child({round_ + 1}) button"
        )
    for card, count in move["face_up"].items():
        if not stored:
            key(finger, count)
        elif count != stored["face_up"][card]:
            finger.tap(f"{card}:")
            key(finger, count)
    if move["face_down"] is not None:
        key(finger, move["face_down"])
    if stored or round_ == 3:
        finger.tap("Save")


def key(finger, count):
    page, place = divmod(count, 14)
    for _ in range(page):
        finger.tap("Over")
    finger.tap(within=f".keypad .grid .chip:nth-child({place + 1})")
