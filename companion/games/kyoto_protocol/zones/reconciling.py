"""Compares the zones with the game. A move is entered only when its cards and its player are both sure."""

from collections.abc import Mapping

from companion.engine.events import Answered, Moved
from companion.engine.zones import (
    Agrees,
    Enter,
    Illegal,
    Mismatch,
    Pending,
    Seen,
    TableView,
    Tap,
    Unsure,
    Verdict,
    faces,
)
from companion.games.kyoto_protocol.constants import OFFER_SIZE
from companion.games.kyoto_protocol.deck.says import NAMES, amounts, cards_of
from companion.games.kyoto_protocol.view import Public
from companion.games.kyoto_protocol.zones import laying, offer
from companion.games.kyoto_protocol.zones.layout import CLEANSE, DRAW, OFFER, PLAY, WATCHED
from companion.games.kyoto_protocol.zones.memory import Gesture, Memory, caught_up
from companion.words import Message, who

# In the last turns no refill confirms a take, so the card must stay away for this long.
LAST_TAKE_SECONDS = 4.0


def reconcile(
    view: TableView[Public], seen: Mapping[str, Seen], memory: Memory | None
) -> tuple[Verdict, Memory]:
    public = view["public"]
    question = view["questions"][0].id if view["questions"] else None
    memory = caught_up(memory, public)
    _follow(memory, seen, public, asked=question is not None)
    entry = _refill(memory, public, question) if question else _move(memory, seen, public)
    return entry or _remark(memory, seen, public, asked=question is not None), memory


def _follow(memory: Memory, seen: Mapping[str, Seen], public: Public, asked: bool) -> None:
    memory.look += 1
    for zone in WATCHED:
        now = seen.get(zone.id)
        if now is None or not now.settled or (zone is OFFER and not offer.readable(now)):
            continue
        if zone is OFFER:
            now = offer.told_apart(memory, now)
            offer.follow(memory, now, public, asked)
        elif zone is DRAW:
            laying.follow_draw(memory, now)
        else:
            laying.follow_laid(memory, zone, now, public)
        memory.zones[zone.id], memory.checked[zone.id] = now, memory.look


def _refill(memory: Memory, public: Public, question: str) -> Enter | None:
    if memory.checked.get(OFFER.id) == memory.look and _refilled(memory, public):
        return Enter((Answered(question, memory.turned_up.pop(0).face),))
    return None


def _move(memory: Memory, seen: Mapping[str, Seen], public: Public) -> Enter | None:
    waiting = _waiting(memory)
    if not waiting:
        return None
    first = waiting[0]
    # A zone that has not been read since may hide an earlier move, and this would then be the next player's.
    nothing_hidden = all(memory.checked.get(zone, 0) >= first.by for zone in seen)
    if nothing_hidden and _complete(memory, first, public) and first.sure and not _rivals(memory, waiting):
        first.sent = True
        return Enter((Moved(_mover(public), first.moves[0]),))
    return None


def _waiting(memory: Memory) -> list[Gesture]:
    """Of two that were first seen together, one whose cards still lie in their zone is the later."""
    waiting = [it for it in memory.gestures if it.moves and not (it.entered or it.suspect)]
    return sorted(waiting, key=lambda it: (it.by, _under_way(memory, it)))


def _under_way(memory: Memory, gesture: Gesture) -> bool:
    return (
        bool(memory.zones[DRAW.id].cards)
        if gesture.type == "draw"
        else gesture.type != "take" and not gesture.done
    )


def _rivals(memory: Memory, waiting: list[Gesture]) -> list[Gesture]:
    """Other moves that may have come before the first."""
    first = waiting[0]
    others = [other for other in waiting if other.after < first.by and other.moves != first.moves]
    return [other for other in others if not _under_way(memory, other) or _under_way(memory, first)]


def _refilled(memory: Memory, public: Public) -> bool:
    lying = memory.zones[OFFER.id]
    full = faces(lying.cards).total() == OFFER_SIZE
    return full and bool(memory.turned_up) and offer.adds_up(memory, lying, public)


def _complete(memory: Memory, gesture: Gesture, public: Public) -> bool:
    if gesture.type != "take":
        return gesture.done
    if public["final_turns"] is None:
        return _refilled(memory, public)
    lying = memory.zones[OFFER.id]
    play_went_on = any(other.after >= gesture.by for other in _waiting(memory))
    stayed_away = memory.checked[OFFER.id] == memory.look and lying.seconds >= LAST_TAKE_SECONDS
    return offer.adds_up(memory, lying, public) and (play_went_on or stayed_away)


def _remark(memory: Memory, seen: Mapping[str, Seen], public: Public, asked: bool) -> Verdict:
    """The one thing that the table most needs to hear."""
    lying = {zone: look.cards for zone, look in memory.zones.items() if zone in seen}
    for zone in (PLAY, CLEANSE):
        if rule := laying.broken_rule(zone, lying.get(zone.id, ())):
            return Illegal(rule)
    if OFFER.id in seen and not offer.readable(seen[OFFER.id]):
        return Pending(Message("kyoto-protocol-offer-unread"))
    if any(card.face for card in lying.get(DRAW.id, ())):
        return Pending(Message("kyoto-protocol-draw-face-up"))
    if any(not card.face for card in lying.get(PLAY.id, ())):
        return Pending(Message("kyoto-protocol-play-unread"))
    drifted = OFFER.id in lying and not offer.adds_up(memory, memory.zones[OFFER.id], public)
    waiting = _waiting(memory)
    if waiting and not asked and not (drifted and waiting[0].type == "take"):
        return _about_move(memory, waiting, public)
    if OFFER.id in lying and (remark := _about_offer(memory, public, asked)):
        return remark
    if memory.doubt:
        text = Message("kyoto-protocol-not-entered", who=who(_mover(public)), type=memory.doubt.type)
        return Unsure(text, _taps([memory.doubt], public))
    return Agrees()


def _about_move(memory: Memory, waiting: list[Gesture], public: Public) -> Verdict:
    first, player = waiting[0], who(_mover(public))
    if _complete(memory, first, public):
        if _rivals(memory, waiting):
            return Unsure(Message("kyoto-protocol-two-moves", who=player), _taps(waiting, public))
        if not first.sure:
            return Unsure(Message("kyoto-protocol-unsure-move", who=player), _taps(waiting, public))
        return Pending(Message("kyoto-protocol-hands-out"))
    cards = amounts(faces(first.cards))
    if first.type != "take":
        return Pending(Message("kyoto-protocol-is-laying", who=player, type=first.type, cards=cards))
    text = Message("kyoto-protocol-is-taking", who=player, cards=cards, refill=public["final_turns"] is None)
    return Pending(text, _taps([first], public))


def _about_offer(memory: Memory, public: Public, asked: bool) -> Verdict | None:
    look = memory.zones[OFFER.id]
    lying, expected = faces(look.cards), offer.in_game(public)
    owed = [moved for moved in memory.owed if moved.move["type"] == "take"]
    if owed and lying != expected:
        name = NAMES[owed[0].move["card"]]
        return Pending(Message("kyoto-protocol-take-it-out", who=who(owed[0].seat), name=name))
    if asked and lying.total() <= OFFER_SIZE and not expected - lying:
        if offer.adds_up(memory, look, public):
            return Pending(Message("kyoto-protocol-turn-up", count=OFFER_SIZE))
        if offer.opening(public, asked) and public["round"] > 1:
            return Pending(Message("kyoto-protocol-clear-offer"))
        return Pending(Message("kyoto-protocol-refill-unseen"))
    if lying != expected:
        return Mismatch(Message("kyoto-protocol-offer-differs", lying=amounts(lying), held=amounts(expected)))
    return None


def _taps(gestures: list[Gesture], public: Public) -> tuple[Tap, ...]:
    by_label = {
        Message("kyoto-protocol-tap", type=move["type"], cards=cards_of(move)): move
        for gesture in gestures
        for move in gesture.moves
    }
    return tuple(Tap(label, Moved(_mover(public), move)) for label, move in by_label.items())


def _mover(public: Public) -> int:
    return public["turn"] or 0  # it is None only once the game is over, when every move is refused
