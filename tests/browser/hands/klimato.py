"""Klimato through its pages."""

from companion.engine.rules import SeatView
from companion.games.klimato import GAME

WAYS = {
    "dealt": {"first": 0},
    "real": {"first": 0, "real": ["buildings", "resources", "missions"], "sixth_ends": "immediate"},
    "pad": {"first": 0, "pad": True},
}
_ENDINGS = {
    "six_buildings": "Six buildings",
    "no_resources": "Nobody can play",
    "world_end": "The world ended",
}
_WAYS_IN_DOCK = 3


def choose(view, rng):
    moves, public = view["moves"], view["public"]
    if not moves:
        return None
    if view["questions"]:
        if public["step"] == "weather" and "light rain" not in public["weathers"]:
            return {"type": "weather", "weather": "light rain"}
        return rng.choice(moves)
    if view["options"]["pad"]:
        return _on_the_pad(view, rng)
    builds = [move for move in moves if move["type"] == "build"]
    sabotages = [move for move in builds if "target" in move]
    if builds and rng.random() < 0.6:  # keener than a bot, so that the game is short
        return rng.choice(sabotages if sabotages and public["turns"] < 12 else builds)
    return GAME.bot(SeatView(view["seat"], public, view["private"], moves), rng)


def _on_the_pad(view, rng):
    if not view["public"]["ending"]:
        wanted = "emit" if view["public"]["co2"] < 6 else "end"
        return rng.choice([move for move in view["moves"] if move["type"] == wanted])
    move = rng.choice(view["moves"])
    each = [*rng.choices(range(20), k=rng.randint(2, 5)), 25]
    buildings = each if move["player"] % 2 else [rng.randrange(60)]  # or their sum
    counts = {"uranium": rng.randrange(3), "waste": rng.randrange(3), "missions": rng.randrange(3)}
    return {**move, "buildings": buildings, **counts}


def enter(finger, move, view):
    match move["type"]:
        case "build":
            _build(finger, move, view)
        case "draw":
            finger.tap(f"Draw from the {move['pile']}:")
            if "resources" not in view["options"]["real"]:
                finger.tap(within=".confirm")
        case "pass":
            finger.tap("Pass")
            finger.tap(within=".confirm")
        case "keep":
            finger.tap(within=f".options button:nth-child({view['moves'].index(move) + 1})")
            finger.tap(within=".confirm")
        case "give_up":
            finger.tap(within=f".dock .lot:nth-child({move['place'] + 1})")
            finger.tap(within=".confirm")
        case "weather":
            finger.tap("Another weather")
            finger.fill("The weather that it shows", move["weather"])
            finger.tap("That is the weather")
        case "emit":
            finger.tap(within=f".burners button:nth-child({move['player'] + 1})")
        case "end":
            finger.tap(_ENDINGS[move["ending"]])
        case "city":
            _count(finger, move)


def _build(finger, move, view):
    place = [card["id"] for card in view["public"]["market"]].index(move["card"])
    finger.tap(within=f".market button:nth-child({place + 1})")
    ways = [(it["burn"], it["wood"]) for it in view["private"]["payments"][move["card"]]]
    way = ways.index((move["burn"], move["wood"]))
    if way < _WAYS_IN_DOCK:
        finger.tap(within=f".way:nth-child({way + 1})")
    else:
        finger.tap("Adjust")
        for burn in [*({**it, "resource": "Off"} for it in ways[0][0]), *move["burn"]]:
            finger.tap(burn["resource"], f"[data-building='{burn['seat']} {burn['place']}'] button")
        finger.fill("Wood with no building", move["wood"])
    if "end" in move:
        finger.tap(f"At my {move['end']}")
    else:
        finger.tap("Choose what to destroy")
        finger.tap(
            within=f"[data-seat='{move['target']['seat']}'] .lot:nth-child({move['target']['place'] + 1})"
        )
        finger.tap("Destroy")


def _count(finger, move):
    finger.tap(within=f".entries button:nth-child({move['player'] + 1})")
    finger.aim(within=".whose button")
    by_sum = len(move["buildings"]) == 1
    if by_sum == bool(finger.page.locator(".keypad").count()):
        finger.tap(within=".whose button")
    count_city(finger, move, by_sum)


def count_city(finger, city, by_sum):
    for name in ("uranium", "waste", "missions"):
        for _ in range(city.get(name, 0)):
            finger.tap(f"{name} {'fulfilled' if name == 'missions' else 'used'}: more")
    if by_sum:
        total = sum(city["buildings"])
        if total // 10 != 2:  # the page begins with the twenties
            finger.tap(f"{total // 10 * 10}+", ".tens button")
        finger.tap(str(total), ".sums button")
        return
    for points in city["buildings"]:
        finger.tap(within=f".keypad button:nth-child({min(points, 20) + 1})")
        if points >= 20:
            finger.fill("The building’s points", points)
            finger.tap("Add it")
    finger.tap("Count this city")
