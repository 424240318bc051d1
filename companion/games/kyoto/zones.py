"""Kyoto under the camera: a zone in front of each flag, and one for a failed study."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.engine.events import Answered, Moved, TimedOut
from companion.engine.piles import UNKNOWN
from companion.engine.zones import (
    Act,
    Agrees,
    Carry,
    Enter,
    Illegal,
    Mismatch,
    Outside,
    Pending,
    Press,
    Seen,
    SeenCard,
    TableView,
    Tap,
    Unsure,
    Verdict,
    Wait,
    Zone,
    faces,
)
from companion.games.kyoto.constants import COUNTRIES
from companion.games.kyoto.deck import says
from companion.games.kyoto.view.shapes import Public
from companion.words import Message, who

SEATS = tuple(
    Zone(f"seat-{seat}", says.country(it), Message("kyoto-zone-seat"), 156, 112, seat=seat)
    for seat, it in enumerate(COUNTRIES)
)
STUDY = Zone("study", Message("kyoto-study"), Message("kyoto-zone-study"), 110, 112)
ZONES = (*SEATS, STUDY)


@dataclass(slots=True)
class Memory:
    round: int
    saw_talks: bool = False  # and so knows what lay there at the buzzer
    stale: dict[int, Counter[str]] = field(default_factory=dict)  # last round's cards, not yet cleared away
    sent: dict[int, Counter[str]] = field(default_factory=dict)  # entered or refused, and still lying there
    study: str | None = None


def reconcile(
    view: TableView[Public], seen: Mapping[str, Seen], memory: Memory | None
) -> tuple[Verdict, Memory]:
    public = view["public"]
    zones = {zone.seat: seen[zone.id] for zone in SEATS if zone.id in seen and zone.seat is not None}
    memory = _caught_up(memory, public, zones)
    if public["phase"] == "impacts":
        return _failed_study(view, seen.get(STUDY.id), memory), memory
    if "affluence" not in public["real"]:
        return Agrees(), memory
    if public["phase"] in ("talks", "closing"):
        return _contributions(view, zones, memory), memory
    if public["phase"] == "ready" and (stale := [seat for seat, old in memory.stale.items() if old]):
        return Pending(Message("kyoto-zone-clear", who=who(stale[0]))), memory
    return Agrees(), memory


def _caught_up(memory: Memory | None, public: Public, zones: Mapping[int, Seen]) -> Memory:
    if memory is None:
        memory = Memory(public["round"])
    elif memory.round != public["round"]:
        memory = Memory(public["round"], stale={seat: faces(look.cards) for seat, look in zones.items()})
    memory.saw_talks |= public["phase"] == "talks"
    for seat, look in zones.items():
        if look.settled:
            memory.stale[seat] = memory.stale.get(seat, Counter()) & faces(look.cards)
            if public["phase"] != "closing":
                counted = _counted(public, seat)
                memory.sent[seat] = memory.sent.get(seat, Counter()) & (faces(look.cards) | counted)
    return memory


def _laid(public: Public, seat: int) -> Counter[str]:
    return Counter(it["card"] for it in public["countries"][seat]["laid"])


def _counted(public: Public, seat: int) -> Counter[str]:
    return _laid(public, seat) + Counter(it["card"] for it in public["countries"][seat]["retracted"])


def _lying(public: Public, look: Seen, memory: Memory) -> tuple[SeenCard, ...] | None:
    """The cards that count, or None while that is not known."""
    if public["phase"] == "closing" and public["seconds"] is not None:
        return look.at_buzzer if memory.saw_talks else None
    return look.cards if look.settled else None


def _contributions(view: TableView[Public], zones: Mapping[int, Seen], memory: Memory) -> Verdict:
    public = view["public"]
    closing, remarks = public["phase"] == "closing", list[Verdict]()
    lying = {
        seat: cards for seat, look in zones.items() if (cards := _lying(public, look, memory)) is not None
    }
    for seat, cards in lying.items():
        counted, sent = _counted(public, seat), memory.sent.setdefault(seat, Counter())
        extra = faces(cards) - memory.stale.get(seat, Counter()) - counted
        new = list((extra - (sent - counted)).elements())
        tapped = [it["id"] for it in public["countries"][seat]["laid"] if it["card"] == UNKNOWN]
        asked = closing and tapped and view["questions"][0].id == f"card:{tapped[0]}"
        if new and (asked or len(new) > len(tapped)):
            sent[new[0]] += 1
            contribute = Moved(seat, {"type": "contribute", "card": new[0], "round": public["round"]})
            return Enter((Answered(f"card:{tapped[0]}", new[0]) if asked else contribute,))
        if extra and not new:
            remarks.append(Illegal(Message("kyoto-zone-does-not-count", who=who(seat))))
        elif not closing and (sent & _laid(public, seat)) - faces(cards):
            remarks.append(Mismatch(Message("kyoto-zone-card-left", who=who(seat))))
        elif len(unread := [card for card in cards if not card.face]) > len(tapped):
            remarks.insert(0, _unread(public, seat, unread[0]))
    if not closing or (remarks and isinstance(remarks[0], Unsure)):
        return remarks[0] if remarks else Agrees()
    if len(lying) < len(public["countries"]):
        return Pending(Message("kyoto-zone-hands-out" if memory.saw_talks else "kyoto-zone-check"))
    if view["questions"] or "money" in public["real"]:
        return Agrees()
    return Enter((Moved(public["speaker"], {"type": "close", "round": public["round"]}),))


def _unread(public: Public, seat: int, card: SeenCard) -> Verdict:
    def tap(label: Message, face: str) -> Tap:
        return Tap(label, Moved(seat, {"type": "contribute", "card": face, "round": public["round"]}))

    names = public["card_names"]
    likely = (tap(names[face], face) for face in card.likely[:2] if face in names)
    return Unsure(
        Message("kyoto-zone-unread", who=who(seat)), (*likely, tap(Message("kyoto-name-it"), UNKNOWN))
    )


def _failed_study(view: TableView[Public], look: Seen | None, memory: Memory) -> Verdict:
    public = view["public"]
    if not any(asked.id.startswith("hidden:") for asked in view["questions"]) or look is None:
        return Agrees()
    shown = [card.face for card in look.cards if card.face] if look.settled else []
    if len(shown) != 1 or shown[0] == memory.study:
        return Pending(Message("kyoto-zone-show-study"))
    memory.study = shown[0]
    return Enter((Moved(public["speaker"], {"type": "reveal", "card": shown[0], "round": public["round"]}),))


def stage(before: Public, event: Moved | TimedOut | None, after: Public) -> list[Act]:
    if event is None:
        return []
    acts: list[Act] = [Wait()]
    if isinstance(event, Moved):
        seat, move = event.seat, event.move
        acts = [] if move["type"] == "contribute" else [Press(seat, move)]
        cards = [move["card"]] if move["type"] == "contribute" else move.get("cards", [])
        if cards and move["type"] in ("contribute", "accept"):
            acts.append(Carry(seat, Outside.HAND, SEATS[seat], tuple(cards)))
        if before["phase"] == "talks" != after["phase"]:
            acts.append(Wait(run_out=False))
    for seat in range(len(before["countries"])):
        if gone := _laid(before, seat) - _laid(after, seat):
            acts.append(Carry(seat, SEATS[seat], Outside.HAND, tuple(gone.elements()), face_up=False))
    return acts
