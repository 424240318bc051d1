"""Entering a card on the score pad, by its name or by its numbers."""

from dataclasses import replace
from typing import Literal

from companion.engine.corrections import check_seat
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, Spotlight
from companion.games.global_warming import sounds, staging
from companion.games.global_warming.board import SeatChore
from companion.games.global_warming.deck import says
from companion.games.global_warming.deck.cards import Terms
from companion.games.global_warming.deck.effects import Adjust, Effect, MoveDrum, Warm
from companion.games.global_warming.moving import shift_for
from companion.games.global_warming.pad.chores import BeatDrums, FollowArrow, Remind, Roll, TakeBack, Trade
from companion.games.global_warming.pad.moves import Entry
from companion.games.global_warming.pad.sheet import LastRed, Sheet
from companion.words import Message, who


def enter(sheet: Sheet, move: Entry) -> Note:
    seat, (name, terms) = move["player"], _card(sheet, move)
    target = move.get("target") if move["type"] == "card" or move["type"] == "other" else None
    is_veto = move["type"] == "card" and move["card"] in sheet.catalogue.vetoes
    for named in (seat, target or 0):
        check_seat(named, len(sheet.seats))
    if sheet.tracks.owes_green[seat] and _barred(sheet, terms, is_veto):
        raise IllegalMove(Message("global-warming-pad-green-is-owed", who=who(seat)))
    die = move.get("die") if move["type"] == "industry" else None
    if die and "die" not in sheet.real:
        raise IllegalMove(Message("global-warming-referee-rolls"))
    sheet.seat, sheet.entries = seat, sheet.entries + 1
    sheet.clear_orders()
    if sheet.edition > 1 and is_veto and sheet.red and not sheet.tracks.owes_green[seat]:
        sheet.next(TakeBack(seat, sheet.red))
    else:
        by_name = move["type"] == "card" and sheet.edition > 1
        cause = name if by_name else Message("global-warming-line-other-cards")
        chores = [_chore_for(sheet, effect, target, cause) for effect in terms.effects]
        moves_a_piece = not all(isinstance(it, Remind) for it in chores)
        sheet.red = LastRed(name, sheet.tracks.copy()) if terms.colour == "action" and moves_a_piece else None
        if terms.colour == "industry":
            chores.insert(0, Roll(seat, terms, die))
        if sheet.edition == 1:  # whose pad took the die after the effects, and the arrows last
            chores.sort(key=lambda it: (isinstance(it, FollowArrow), isinstance(it, Roll)))
        sheet.tracks.buy(seat, terms)
        sheet.next(*chores, BeatDrums(seat))
    if target is None or target == seat:
        note = Note("card", Message("global-warming-plays", who=who(seat), card=name))
    else:
        note = Note("card", Message("global-warming-plays-on", who=who(seat), card=name, target=who(target)))
    return _staged(note, sheet, move, terms, target)


def _staged(note: Note, sheet: Sheet, move: Entry, terms: Terms, target: int | None) -> Note:
    """A Veto, a blue card, or a red one that hurts somebody else."""
    face = move["card"] if move["type"] == "card" else None
    if face in sheet.catalogue.vetoes:
        lit = Spotlight(Message("global-warming-headline-veto"), picture=face)
        return replace(note, cue=sounds.VETO, spotlight=lit)
    hit = tuple(
        it for it in staging.victims(sheet.tracks, terms.effects, sheet.seat, target) if it != sheet.seat
    )
    if terms.colour != "event" and not (terms.colour == "action" and hit):
        return note
    headline = (
        sheet.catalogue.card(face).called if face else Message("global-warming-headline", colour=terms.colour)
    )
    cue = sounds.DISASTER if terms.colour == "event" else sounds.SABOTAGE
    return replace(note, cue=cue, spotlight=Spotlight(headline, "bad", face), touches=hit)


def _barred(sheet: Sheet, terms: Terms, is_veto: bool) -> bool:
    """While a green card is owed. The pad sees no hands and no bans, so it trusts a fetch and a Veto."""
    if terms.colour == "action":
        return sheet.edition > 1 and not (terms.fetches_green or is_veto)
    return terms.colour in ("industry", "consumer")


def _chore_for(sheet: Sheet, effect: Effect, target: int | None, cause: Message) -> SeatChore[Sheet]:
    if effect.type == "move_drum":
        return FollowArrow(sheet.seat, effect)
    if effect.type == "buy_down" and sheet.edition > 1:
        return Trade(sheet.seat, effect.price, cause)
    return shift_for(effect, sheet.seat, target, cause) or Remind(sheet.seat, says.of_effect(effect))


def _card(sheet: Sheet, move: Entry) -> tuple[Message, Terms]:
    """What to call it, and what it does."""
    if move["type"] == "card":
        face = move["card"]
        return sheet.catalogue.card(face).called, sheet.catalogue.terms(face, sheet.tracks.black)
    arrow = (MoveDrum(type="move_drum", direction=way),) if (way := move.get("arrow")) else ()
    if move["type"] == "industry":
        terms = Terms("industry", arrow, operator=move.get("operator", "add"), number=move["number"])
        return Message("global-warming-an-industry-card", formula=says.formula(terms)), terms
    if move["type"] == "buy":
        cooling = move.get("cooling")
        colour = "consumer" if cooling is None else "green"
        terms = Terms(colour, arrow, happiness=move["happiness"], cooling=cooling or 0)
        return Message("global-warming-a-card", colour=terms.colour), terms
    whose: Literal["self", "chosen"] = "self" if move.get("target") in (None, move["player"]) else "chosen"
    effects = (
        Warm(type="warm", amount=move.get("black", 0)),
        Adjust(type="adjust", who=whose, what="happiness", amount=move.get("happiness", 0)),
        Adjust(type="adjust", who=whose, what="contribution", amount=move.get("contribution", 0)),
    )
    # With no colour it may be a blue card, which nothing forbids.
    terms = Terms(move.get("colour") or "event", (*(it for it in effects if it.amount), *arrow))
    return Message("global-warming-a-card", colour=move.get("colour") or "any"), terms
