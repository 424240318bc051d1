"""Klimato under the camera. It needs no memory: the market and the weather pile show all that it enters."""

import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from companion.engine import zones
from companion.engine.asks import Question
from companion.engine.decks import side_face
from companion.engine.events import Answered, Move, Moved, TimedOut
from companion.engine.parsing import Json
from companion.engine.zones import Agrees, Carry, Enter, Outside, Pending, Press, Seen, Verdict, Zone, faces
from companion.games.klimato import payments, proposals
from companion.games.klimato.constants import DISASTER, MARKET_SIZE
from companion.games.klimato.deck import says
from companion.games.klimato.view import Public
from companion.words import Message, all_of, series, who

MARKET = Zone("market", Message("klimato-market"), Message("klimato-zone-market-hint"), 240, 210)
WEATHER = Zone("weather", Message("klimato-weather"), Message("klimato-zone-weather-hint"), 130, 120)
SPEND = Zone("spend", Message("klimato-zone-spend"), Message("klimato-zone-spend-hint"), 240, 160)
CITY = Zone("city", Message("klimato-city"), Message("klimato-zone-city-hint"), 460, 130, on_request=True)
ZONES = (MARKET, WEATHER, SPEND, CITY)
ON_THE_TABLE: Json = {"real": ["buildings", "resources"]}  # the options of a game that the camera follows


def reconcile(view: zones.TableView[Public], seen: Mapping[str, Seen], memory: None) -> tuple[Verdict, None]:
    public, market = view["public"], seen.get(MARKET.id)
    if "buildings" not in public["real"] or market is None or public["turn"] is None:
        return Agrees(), None
    if view["questions"]:
        return (_answer(public, view["questions"][0], seen) if market.settled else Agrees()), None
    return (Agrees() if public["step"] else _purchase(public, public["turn"], seen)), None


def _expected(public: Public) -> Counter[str]:
    return Counter(card["id"] for card in public["market"] if card)


def _answer(public: Public, asked: Question, seen: Mapping[str, Seen]) -> Verdict:
    lying, expected = faces(seen[MARKET.id].cards), _expected(public)
    choices = [str(choice.value) for choice in asked.choices]
    if public["step"] == "market":
        new = [face for face in lying - expected if face in choices and face != public["bought"]]
        if new and lying.total() == MARKET_SIZE and not expected - lying:
            return Enter((Answered(asked.id, new[0]),))
        return Pending(Message("klimato-camera-flip" if public["bought"] else "klimato-camera-lay-market"))
    sky = seen.get(WEATHER.id)
    # Until the market is full, the old weather may still lie on the pile.
    if public["step"] != "weather" or sky is None or not sky.settled or lying != expected:
        return Agrees()
    shown = list(faces(sky.cards))
    by_face = {side_face(choice): choice for choice in choices}
    if len(shown) == 1 and shown[0] in by_face:
        return Enter((Answered(asked.id, by_face[shown[0]]),))
    if shown == [DISASTER] and public["bought"]:
        return Pending(Message("klimato-camera-turn-disaster"))
    if not shown:
        return Pending(Message("klimato-camera-lay-weather"))
    if {DISASTER, *(it["id"] for it in public["disasters"])} & set(shown):
        return Pending(Message("klimato-camera-bury-disaster"))
    return Pending(Message("klimato-camera-new-weather"))


def _purchase(public: Public, seat: int, seen: Mapping[str, Seen]) -> Verdict:
    """The camera sees which card and which resources. Its player says where it goes."""
    lying, expected = faces(seen[MARKET.id].cards), _expected(public)
    gone = [card for card in public["market"] if card and card["id"] in expected - lying]
    if not gone:
        return Agrees()
    if len(gone) > 1:
        return zones.Mismatch(Message("klimato-camera-missing", cards=all_of(it["name"] for it in gone)))
    name, cost = gone[0]["name"], gone[0]["cost"] or 0
    if "resources" not in public["real"] or gone[0]["power"] == "sabotage":
        return Pending(Message("klimato-camera-buying", who=who(seat), card=name, then="phone"))
    shown = faces(seen[SPEND.id].cards if SPEND.id in seen else ())
    spent = Counter(public["fuels"][face] for face in shown.elements() if face in public["fuels"])
    stock = payments.exactly(list(spent.elements()), blind=True)
    [ways] = proposals.best(public["sources"], seat, stock, [cost], most=sys.maxsize)
    way = next((way for way in ways if way.needs == spent), None)
    if way is None and (ways or not spent):
        then = "take_back" if ways else "spend"
        return Pending(Message("klimato-camera-buying", who=who(seat), card=name, then=then))
    if way is None:
        verdict = zones.Illegal if lying.total() == MARKET_SIZE else Pending
        return verdict(Message("klimato-camera-too-little", card=name, cost=cost, spent=says.amounts(spent)))
    build = {"type": "build", "card": gone[0]["id"], "burn": way.burns, "wood": way.wood}
    taps = tuple(
        zones.Tap(Message("klimato-at-my-end", end=end), Moved(seat, {**build, "end": end}))
        for end in ("left", "right")
    )
    fed = series(Message("klimato-camera-fed", word=fuel, card=source["name"]) for source, fuel in way.fed)
    text = Message("klimato-camera-which-end", who=who(seat), card=name, count=len(way.fed), fed=fed)
    return Pending(text, taps)


def stage(before: Public, event: Moved | TimedOut | None, after: Public) -> list[zones.Act]:
    if not isinstance(event, Moved):
        cities = [Press(0, _answering(city["row"][0]["id"])) for city in after["cities"]]
        market = Carry(0, Outside.DECK, MARKET, tuple(_expected(after).elements()))
        return [*cities, market, Carry(0, Outside.DECK, WEATHER, (after["weather"],), face_up=False)]
    seat, move = event.seat, event.move
    if move["type"] != "build":
        if before["weather"]:
            return [Press(seat, move)]
        cleared = Carry(seat, WEATHER, Outside.BOX, (before["struck"][-1],))
        return [
            Press(seat, move),
            *_uncover(cleared, after["struck"][len(before["struck"]) :], after["weather"]),
        ]
    face_of: dict[str, str] = {fuel: face for face, fuel in reversed(before["fuels"].items())}
    spent = tuple(
        face_of[fuel] for fuel in [*(it["resource"] for it in move["burn"]), *["wood"] * move["wood"]]
    )
    new = next(
        card["id"]
        for card, old in zip(after["market"], before["market"], strict=True)
        if card and old and old["id"] == move["card"]
    )
    acts: list[zones.Act] = [
        Carry(seat, MARKET, Outside.AREA, (move["card"],)),
        Carry(seat, Outside.HAND, SPEND, spent),
        Press(seat, move),
        Carry(seat, SPEND, Outside.BOX, spent),
        *_uncover(Carry(seat, WEATHER, MARKET, (new,)), after["struck"], after["weather"]),
    ]
    return [act for act in acts if not isinstance(act, Carry) or act.faces]


def _answering(value: str) -> Callable[[zones.TableView], Move]:
    return lambda view: {"type": "answer", "ask": view["questions"][0].id, "value": value}


def _uncover(lift: Carry, struck: Sequence[str], weather: str | None) -> list[Carry]:
    """Lifts the pile's top, then turns over and clears away each disaster that comes up."""
    acts = []
    for face in struck:
        acts += [replace(lift, uncovers=DISASTER), Carry(lift.seat, WEATHER, WEATHER, (face,))]
        lift = Carry(lift.seat, WEATHER, Outside.BOX, (face,))
    return [*acts, replace(lift, uncovers=weather)] if weather else acts
