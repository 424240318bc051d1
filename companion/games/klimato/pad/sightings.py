"""Writes what the camera sees on the pad."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.piles import UNKNOWN
from companion.games.klimato import disasters, news, sounds
from companion.games.klimato.constants import KEPT
from companion.games.klimato.pad import entries
from companion.games.klimato.pad.live import Live, Watched
from companion.games.klimato.pad.moves import Seen, Sighting
from companion.games.klimato.pad.sheet import Sheet
from companion.words import Message, who


def enter(sheet: Sheet, move: Seen) -> list[Note]:
    old, new = sheet.live or Live.bare(len(sheet.players)), _checked(sheet, move)
    gone = _built(old.seen) - _built(new)
    notes, cities = [], list(old.cities)
    for seat in sheet.uncounted:
        before, after = old.seen["cities"][seat], new["cities"][seat]
        city = cities[seat].after(before["row"], after["row"], gone)
        entries.copy_row(sheet, seat, city.row)
        notes += _news(sheet, seat, cities[seat], city) if old.seen["market"] else []
        cities[seat] = city if new["just_tucked"] else replace(city, untapped=())
        if not sheet.ending:  # after that, people show their hands
            cities[seat] = _tuck(sheet, seat, cities[seat], before["tucked"], after["tucked"], notes)
    refilled = bool(set(new["market"]) - set(old.seen["market"]))
    turned = new["weather"] != old.seen["weather"] or (refilled and not new["weather"])
    sheet.live = Live(new, tuple(cities), new["weather"] if turned else old.weather)
    if new["disaster"] and new["disaster"] != old.seen["disaster"] and not sheet.ending:
        card = sheet.cards.disasters[new["disaster"]]
        notes.append(disasters.announce(sheet.as_refereed(sheet.live), card))
    return notes


def _checked(sheet: Sheet, move: Seen) -> Sighting:
    if not sheet.uncounted:
        raise IllegalMove(Message("klimato-pad-is-over"))
    if len(move["cities"]) != len(sheet.players):
        raise IllegalMove(Message("klimato-pad-every-city", count=len(sheet.players)))
    for city in move["cities"]:
        entries.check_row(sheet, [*city["row"], *city["away"]])
        _check(city["tucked"], sheet.cards.resources)
    _check((face for face in move["market"] if face != UNKNOWN), sheet.cards.buildings)
    _check(filter(None, [move["disaster"]]), sheet.cards.disasters)
    return {
        "cities": move["cities"],
        "market": move["market"],
        "weather": move["weather"],
        "disaster": move["disaster"] or None,
        "missions": move["missions"],
        "just_tucked": move["just_tucked"],
    }


def _check(faces: Iterable[str], known: Container[str]) -> None:
    for face in faces:
        if face not in known:
            raise IllegalMove(Message("klimato-pad-no-such-card", given=face))


def _built(seen: Sighting) -> Counter[str]:
    return Counter(face for city in seen["cities"] for face in city["row"])


def _news(sheet: Sheet, seat: int, before: Watched, after: Watched) -> list[Note]:
    old, new, plants = Counter(before.named), Counter(after.named), sheet.cards.plants
    lost = (
        news.fallen(seat, plants[it], Message("klimato-pad-loses", who=who(seat), card=plants[it].called))
        for it in old - new
    )
    built = (Message("klimato-building-added", who=who(seat), card=plants[it].called) for it in new - old)
    return [*lost, *(Note("build", it) for it in built)]


def _tuck(
    sheet: Sheet, seat: int, city: Watched, old: list[str], new: list[str], notes: list[Note]
) -> Watched:
    """A city has at least as many as peep out. So one that was tapped is not counted again when it shows."""
    resources, player = sheet.cards.resources, sheet.players[seat]
    showing = Counter(resources[face].type for face in new) - Counter(city.mistaken)
    for card in (resources[face] for face in (Counter(new) - Counter(old)).elements()):
        fuel, counts = card.type, player.counts
        if fuel not in KEPT or showing[fuel] <= counts[fuel] or sheet.chores:
            continue
        try:
            sheet.check_room(seat, {**counts, fuel: counts[fuel] + 1})
        except IllegalMove:  # the box has no more, so the camera is wrong
            continue
        notes.append(Note("used", sheet.use(seat, fuel, card.emits), cue=sounds.IMPACT))
        city = replace(city, untapped=(*city.untapped, fuel))
    return city
