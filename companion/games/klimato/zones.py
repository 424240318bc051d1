"""Klimato under the camera. It needs no memory: the market and the weather pile show all that it enters."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

from companion.engine.decks import side_face
from companion.engine.events import Answered, Move, Moved, TimedOut
from companion.engine.notes import who
from companion.engine.parsing import Json
from companion.engine.zones import (
    Act,
    Agrees,
    Carry,
    Enter,
    Illegal,
    Mismatch,
    Pending,
    Press,
    Seen,
    Spot,
    Tap,
    Verdict,
    Zone,
    faces,
)
from companion.games.klimato import payments
from companion.games.klimato.deck.cards import DISASTER, Fuel
from companion.games.klimato.state import MARKET_SIZE
from companion.games.klimato.turns import listed

MARKET = Zone("market", "Market", "Six buildings, in two rows of three", 240, 210)
WEATHER = Zone("weather", "Weather", "The weather pile. Turn a disaster over on top of it", 130, 120)
SPEND = Zone("spend", "Spend", "Lay the resources that you pay with here, face up", 240, 160)
CITY = Zone("city", "City", "For the score pad: lay one player's city here", 460, 130, on_request=True)
ZONES = (MARKET, WEATHER, SPEND, CITY)


def reconcile(view: Json, seen: Mapping[str, Seen], memory: None) -> tuple[Verdict, None]:
    public, market = view["public"], seen.get(MARKET.id)
    if "buildings" not in public["real"] or market is None or public["turn"] is None:
        return Agrees(), None
    if view["questions"]:
        return (_answer(public, view["questions"][0], seen) if market.settled else Agrees()), None
    return (Agrees() if public["step"] else _purchase(public, seen)), None


def _expected(public: Json) -> Counter[str]:
    return Counter(card["id"] for card in public["market"] if card)


def _answer(public: Json, asked: Json, seen: Mapping[str, Seen]) -> Verdict:
    lying, expected = faces(seen[MARKET.id].cards), _expected(public)
    choices = [choice["value"] for choice in asked["choices"]]
    if public["step"] == "market":
        new = [face for face in lying - expected if face in choices and face != public["bought"]]
        if new and lying.total() == MARKET_SIZE and not expected - lying:
            return Enter((Answered(asked["id"], new[0]),))
        return Pending(
            "Flip the weather card into the market’s gap."
            if public["bought"]
            else "Lay six buildings in the Market zone."
        )
    sky = seen.get(WEATHER.id)
    # Until the market is full, the old weather may still lie on the pile.
    if public["step"] != "weather" or sky is None or not sky.settled or lying != expected:
        return Agrees()
    shown = list(faces(sky.cards))
    by_face = {side_face(choice): choice for choice in choices}
    if len(shown) == 1 and shown[0] in by_face:
        return Enter((Answered(asked["id"], by_face[shown[0]]),))
    if shown == [DISASTER] and public["bought"]:
        return Pending("A disaster! Turn it over, on top of the pile.")
    if not shown:
        return Pending("Lay the weather pile in the Weather zone.")
    if {DISASTER, *(it["id"] for it in public["disasters"])} & set(shown):
        return Pending("Put the disaster under the pile.")
    return Pending("This game does not know that weather. Tap “Another weather” to name it.")


def _purchase(public: Json, seen: Mapping[str, Seen]) -> Verdict:
    """The camera sees which card and which resources. Its player says where it goes."""
    lying, expected = faces(seen[MARKET.id].cards), _expected(public)
    gone = [card for card in public["market"] if card["id"] in expected - lying]
    if not gone:
        return Agrees()
    if len(gone) > 1:
        names = " and ".join(card["name"] for card in gone)
        return Mismatch(f"The camera does not see {names} in the market. Only one card is bought in a turn.")
    seat, card = public["turn"], gone[0]
    if "resources" not in public["real"] or card["power"] == "sabotage":
        return Pending(f"{who(seat)} is buying {card['name']}. Finish it on the phone.")
    shown = faces(seen[SPEND.id].cards if SPEND.id in seen else ())
    spent: Counter[Fuel] = Counter(
        public["fuels"][face] for face in shown.elements() if face in public["fuels"]
    )
    reach = [payments.Source(**source) for source in public["sources"]]
    ways = payments.best_payments(reach, card["cost"], lambda needs: needs <= spent, seat, blind=True)
    way = next((way for way in ways if way.needs == spent), None)
    if way is None and (ways or not spent):
        then = (
            "That is more than it needs: take some back, or pay on the phone."
            if ways
            else "Lay its resources in the Spend zone."
        )
        return Pending(f"{who(seat)} is buying {card['name']}. {then}")
    if way is None:
        verdict = Illegal if lying.total() == MARKET_SIZE else Pending
        return verdict(f"{card['name']} costs {card['cost']} energy, and {listed(spent)} is not enough.")
    build = {"type": "build", "card": card["id"], **payments.as_move(way)}
    taps = tuple(Tap(f"At my {end}", Moved(seat, {**build, "end": end})) for end in ("left", "right"))
    where = ", ".join(f"{fuel} in {source.name}" for source, fuel in way.burn)
    return Pending(f"{who(seat)} buys {card['name']}{f' ({where})' * bool(where)}. Which end?", taps)


def staged_options(players: int) -> Json:
    return {"real": ["buildings", "resources"]}


def stage(before: Json, event: Moved | TimedOut | None, after: Json) -> list[Act]:
    if not isinstance(event, Moved):
        cities = [Press(0, _answering(city["row"][0]["id"])) for city in after["cities"]]
        market = Carry(0, Spot.DECK, MARKET, tuple(_expected(after).elements()))
        return [*cities, market, Carry(0, Spot.DECK, WEATHER, (after["weather"],), face_up=False)]
    seat, move = event.seat, event.move
    if move["type"] != "build":
        if before["weather"]:
            return [Press(seat, move)]
        cleared = Carry(seat, WEATHER, Spot.BOX, (before["struck"][-1],))
        return [
            Press(seat, move),
            *_uncover(cleared, after["struck"][len(before["struck"]) :], after["weather"]),
        ]
    face_of = {fuel: face for face, fuel in reversed(before["fuels"].items())}
    spent = tuple(
        face_of[fuel] for fuel in [*(it["resource"] for it in move["burn"]), *["wood"] * move["wood"]]
    )
    new = next(
        card["id"]
        for card, old in zip(after["market"], before["market"], strict=True)
        if old["id"] == move["card"]
    )
    acts: list[Act] = [
        Carry(seat, MARKET, Spot.AREA, (move["card"],)),
        Carry(seat, Spot.HAND, SPEND, spent),
        Press(seat, move),
        Carry(seat, SPEND, Spot.BOX, spent),
        *_uncover(Carry(seat, WEATHER, MARKET, (new,)), after["struck"], after["weather"]),
    ]
    return [act for act in acts if not isinstance(act, Carry) or act.faces]


def _answering(value: str) -> Callable[[Json], Move]:
    return lambda view: {"type": "answer", "ask": view["questions"][0]["id"], "value": value}


def _uncover(lift: Carry, struck: list[str], weather: str | None) -> list[Carry]:
    """Lifts the pile's top, then turns over and clears away each disaster that comes up."""
    acts = []
    for face in struck:
        acts += [replace(lift, uncovers=DISASTER), Carry(lift.seat, WEATHER, WEATHER, (face,))]
        lift = Carry(lift.seat, WEATHER, Spot.BOX, (face,))
    return [*acts, replace(lift, uncovers=weather)] if weather else acts
