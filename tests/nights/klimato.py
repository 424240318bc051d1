"""Klimato with the real box. People tap a resource that the pad has not counted, their missions, and the end.

They notice no wrong building. They answer what the camera asks, and put right a city that cannot be scored.
"""

from companion.engine.events import Moved
from companion.games.klimato.constants import KEPT
from companion.scene.twin import dealt
from tests.nights.boxes import back_of
from tests.nights.table import Where

_AREA = (440, 150)
_STEP, _LINE = 70, 96  # millimetres from one card to the next, and from one line of cards to the next
_ROW_Y, _PEEP = -25, 30
_FACES = {"hydrocarbon": "hydrocarbon", "uranium": "uranium", "waste": "plastic-waste"}
_PEEPS, _READ_IN_HAND, _TIDIES, _LEAVES_GAP = 0.4, 0.3, 0.08, 0.4  # how often
_A_TURN = 3.0  # seconds, far fewer than people take
_MENDING = 2  # taps


class City:
    """Its cards lie at whole steps from the middle of its area."""

    def __init__(self, night, seat, face):
        self.night, self.seat = night, seat
        self.slots = {0: night.put(face, self.where(0))}

    def where(self, slot, y=0):
        return Where(self.seat, slot * _STEP - _STEP / 2, _ROW_Y + y + self.night.rng.uniform(-5, 5))

    def slot_of(self, face):
        return next(slot for slot, piece in self.slots.items() if piece.card[0] == face)

    def close_up(self, first):
        """Each card moves before another comes to its place."""
        moves = list(enumerate(sorted(self.slots), first))
        ordered = [it for it in moves if it[0] < it[1]] + [it for it in moves[::-1] if it[0] > it[1]]
        for new, old in ordered:
            self.slots[new] = self.night.move(self.seat, self.slots.pop(old), self.where(new))

    def make_room(self, end):
        """Slots -2 to 3 are within the area."""
        first = min(self.slots, default=1)
        self.close_up(max(first, -1) if end == "left" else min(first, 3 - len(self.slots)))
        slot = min(self.slots, default=1) - 1 if end == "left" else max(self.slots, default=0) + 1
        return slot, self.where(slot)

    def lose(self, face):
        self.night.take(self.seat, self.slots.pop(self.slot_of(face)))

    def tidy(self):
        faces = [self.slots[slot].card[0] for slot in sorted(self.slots)]
        self.night.take(self.seat, *self.slots.values())
        self.night.wait(_A_TURN)
        slots = enumerate(faces, 1 - (len(faces) + 1) // 2)
        self.slots = {slot: self.night.lay(self.seat, face, self.where(slot)) for slot, face in slots}


class Evening:
    def __init__(self, night, start):
        self.night, self.rng, house = night, night.rng, night.game.decks.house
        self.backs = {card["back"]: back_of(card["id"]) for card in house["buildings"]}
        lines = self.rng.choice([1, 2])
        across = 6 // lines
        night.set_table(area=_AREA, middle=((across + 1) * _STEP + 30, (lines + 1) * _LINE))
        left, top = -across * _STEP / 2 - 15, -lines * _LINE / 2
        self.stalls = [Where(None, left + n % across * _STEP, top + n // across * _LINE) for n in range(6)]
        self.sky = Where(None, -left, top)
        self.market = [night.put(it["id"], at) for it, at in zip(start["market"], self.stalls, strict=True)]
        self.top = night.put(self.backs[start["weather"]], self.sky)
        piles = [*map(back_of, ("wood", "hydrocarbon", "uranium")), start["global_mission"]["id"]]
        for number, face in enumerate(piles):
            night.put(face, Where(None, left + number * (_STEP + 5), -top))
        self.cities = [City(night, seat, it["row"][0]["id"]) for seat, it in enumerate(start["cities"])]
        self.hands = {}

    def draw(self, seat, pile):
        """Most people hold their resources, and some put them down."""
        if seat % 2 and seat not in self.hands:
            face = back_of({"forest": "wood", "well": "hydrocarbon", "mine": "uranium"}[pile])
            self.hands[seat] = self.night.lay(seat, face, Where(seat, 170, 65))

    def tuck(self, seat, owner, building, fuel):
        night, city = self.night, self.cities[owner]
        had = night.view()["public"]["cities"][owner][fuel]
        if self.rng.random() < _PEEPS:
            night.lay(seat, _FACES[fuel], city.where(city.slot_of(building), _PEEP + 12), under=True)
            night.wait_for(lambda view: view["public"]["cities"][owner][fuel] > had, 4)
        while night.view()["public"]["cities"][owner][fuel] <= had:
            night.tap(seat, {"type": "emit", "player": owner, "resource": fuel})

    def buy(self, seat, move, before, after):
        night, place = self.night, [it["id"] for it in before["market"]].index(move["card"])
        for burn in move.get("burn", []):
            if burn["resource"] in KEPT:
                building = before["cities"][burn["seat"]]["row"][burn["place"]]["id"]
                self.tuck(seat, burn["seat"], building, burn["resource"])
        if target := move.get("target"):
            night.take(seat, self.market[place])
            self.cities[target["seat"]].lose(before["cities"][target["seat"]]["row"][target["place"]]["id"])
        else:
            slot, where = self.cities[seat].make_room(move.get("end"))
            self.cities[seat].slots[slot] = night.move(seat, self.market[place], where)
        face = after["market"][place]["id"]
        self.market[place], self.top = night.move(seat, self.top, self.stalls[place], face), None

    def weather(self, seat, struck, after):
        """Each disaster that comes up, what it takes, and the weather that is left on top."""
        night = self.night
        for face in struck:
            if self.top:
                night.take(seat, self.top)
            self.top = night.put(back_of(face), self.sky)
            if self.rng.random() < _READ_IN_HAND:
                night.take(seat, self.top)
                self.top = None
            else:
                self.top = night.move(seat, self.top, self.sky, face)
                night.wait(_A_TURN)
        for city, shown in zip(self.cities, after["cities"], strict=True):
            kept = [it["id"] for it in shown["row"]]
            for face in [it.card[0] for it in city.slots.values() if it.card[0] not in kept]:
                city.lose(face)
                if city.slots and self.rng.random() > _LEAVES_GAP:
                    city.close_up(min(city.slots))
        if after["weather"] and (struck or not self.top or self.top.card[0] != self.backs[after["weather"]]):
            if self.top:
                night.take(seat, self.top)
            self.top = night.put(self.backs[after["weather"]], self.sky)

    def lay_afresh(self):
        """The city cards that the pad says it does not see."""
        night = self.night
        night.wait_for(lambda view: view["camera"] or all(_position(view["public"].get("live"))[0]), 12)
        asked = (night.view()["camera"] or {}).get("text", "")
        for city in self.cities:
            if "no city card" in asked and f"Player {city.seat + 1}" in asked:
                night.slips.append(f"seat {city.seat} had to lay the city card afresh")
                city.slots = {1: night.move(city.seat, city.slots[0], city.where(1))}

    def answer(self, truth):
        """With the button that leaves a city with the buildings that it truly has, if there is one."""
        for it in (self.night.view()["camera"] or {}).get("suggestions", []):
            move = it["move"]
            if sorted(move["row"]) == sorted(_ids(truth["cities"][move["player"]]["row"])):
                self.night.tap(0, move)

    def check(self, truth):
        """People do not wait for this. It gives the pad the time that a real turn would."""
        wanted = _position(truth)
        if not self.night.wait_for(
            lambda view: _position(view["public"].get("live"), wanted[2]) == wanted, 10
        ):
            got = _position(self.night.view()["public"].get("live"), wanted[2])
            self.night.slips.append(f"turn {truth['turns']}: {got} for {wanted}")
            self.answer(truth)

    def finish(self, last, ending):
        night = self.night
        night.tap(0, {"type": "end", "ending": ending})
        for seat, city in enumerate(last["cities"]):
            if done := sum(city["fulfilled"].values()):
                night.tap(seat, {"type": "mend", "player": seat, "missions": done})
        for seat, city in enumerate(last["cities"]):
            row = [it["id"] for it in night.view()["public"]["live"]["cities"][seat]["row"]]
            if "unknown" in row or len(row) > 6:
                for it in city["row"]:
                    night.namer.describe(it["id"])
                night.slips.append(f"seat {seat} put right {row}")
                night.tap(seat, {"type": "mend", "player": seat, "row": _ids(city["row"])}, _MENDING)
        night.tap(0, {"type": "score"})


def _ids(cards):
    return [it["id"] for it in cards]


def _position(view, weather=True):
    """While a disaster lies on the pile there is no weather to compare."""
    if not view:
        return [[]], [], None
    rows = [_ids(it["row"]) for it in view["cities"]]
    return rows, sorted(_ids(view["market"])), view["weather"] if weather else None


def taps_by_hand(last):
    """On the pad with no camera: each hydrocarbon, two for the ending, and each city's form."""
    each = (
        len(it["row"]) + sum(it["used"].values()) + sum(it["fulfilled"].values()) + 1 for it in last["cities"]
    )
    return 2 + sum(each)


def play(night):
    game, night.slips = night.game, []
    played, events, views = dealt(game, night.players, str(night.seed), 0, game.decks.house, game.bot)
    evening = Evening(night, views[0])
    night.wait(_A_TURN)
    evening.lay_afresh()
    evening.check(views[0])
    for event, before, after in zip(events[1:], views, views[1:], strict=False):
        assert isinstance(event, Moved)
        kind, city = event.move["type"], evening.cities[event.seat]
        if kind == "draw":
            evening.draw(event.seat, event.move["pile"])
            if len(city.slots) > 1 and night.rng.random() < _TIDIES:
                city.tidy()
        elif kind == "build":
            evening.buy(event.seat, event.move, before, after)
        if kind in ("build", "give_up"):
            evening.weather(event.seat, after["struck"][len(before["struck"]) * (kind != "build") :], after)
            if after["step"] is None:
                evening.check(after)
    night.rounds, night.by_hand = views[-1]["turns"] / night.players, taps_by_hand(views[-1])
    evening.finish(views[-1], played.result.ending)
    return played.result
