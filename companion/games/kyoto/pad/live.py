"""What the camera tells the score pad, and how people put that right."""

from dataclasses import replace

from companion.engine.corrections import check_seat
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.piles import UNKNOWN
from companion.games.kyoto.pad.floor import Floor, Sighted, total, unread
from companion.games.kyoto.pad.moves import Overrule, Seen
from companion.games.kyoto.pad.sheet import Sheet
from companion.words import Message


def see(sheet: Sheet, move: Seen) -> None:
    for it in move["cards"]:
        if it["seat"] is not None:
            check_seat(it["seat"], len(sheet.seats))
        if it["card"] != UNKNOWN and it["card"] not in sheet.cards.affluence:
            raise IllegalMove(Message("kyoto-not-in-deck", card=it["card"]))
    sheet.watched = True
    for chosen in move.get("given_up", ()):
        past, places = sheet.past.get(chosen["round"]), tuple(sorted(set(chosen["places"])))
        if past is None or not all(0 <= it < len(past.cards) and past.goal for it in places):
            raise IllegalMove(Message("kyoto-not-contributed"))
        sheet.past = sheet.past | {chosen["round"]: replace(past, given_up=places)}
    if sheet.goals is None or not sheet.goals.reduction:
        return
    old, before = sheet.floor, sheet.judged
    cards = [(it["card"], it["seat"], it["fate"]) for it in move["cards"]]
    sheet.floor = (old or Floor()).seen(cards, move["as_of"])
    # A card that the camera has only now made out may be the one that somebody added by hand.
    if old is None or old.as_of != "talks" or unread(sheet.judged) < unread(before):
        sheet.reduction = max(0, sheet.reduction - max(0, total(sheet.judged) - total(before)))


def overrule(sheet: Sheet, move: Overrule) -> Note:
    card = Sighted(move["card"], move["player"], move.get("copy", 0))
    if sheet.floor is None or card not in sheet.floor.fates:
        raise IllegalMove(Message("kyoto-not-contributed"))
    if move["counts"] and card.card == UNKNOWN:
        raise IllegalMove(Message("kyoto-name-cards-first"))
    sheet.floor = sheet.floor.overrule(card, move["counts"])
    ruling = next(it.ruling for it in sheet.judged if it.sighted == card)
    name = Message("kyoto-unread-card") if card.card == UNKNOWN else sheet.cards.affluence[card.card].called
    return Note("overruled", Message("kyoto-overruled", card=name, ruling=ruling))
