"""Global Warming under the camera: one zone, in which a card counts once it lies face up."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.engine.events import Move, Moved, TimedOut
from companion.engine.parsing import Json
from companion.engine.zones import (
    Act,
    Agrees,
    Carry,
    Enter,
    Outside,
    Pending,
    Press,
    Seen,
    TableView,
    Tap,
    Verdict,
    Zone,
    faces,
)
from companion.games.global_warming.pad.offers import ways_to_enter
from companion.games.global_warming.pad.view import PadPublic
from companion.games.global_warming.view import CardShown, Public
from companion.words import Message, who

PLAY = Zone("play", Message("global-warming-zone-play"), Message("global-warming-zone-play-hint"), 240, 120)
ZONES = (PLAY,)


@dataclass(slots=True)
class Memory:
    shown: int  # how many cards the game had been shown
    done: Counter[str]  # lying there, and dealt with
    owed: list[str] = field(default_factory=list)  # tapped in, and not yet laid
    turns: int = 0
    sent: bool = False  # so that the camera's own entry is not taken for a tap


def reconcile(
    view: TableView, seen: Mapping[str, Seen], memory: Memory | None
) -> tuple[Verdict, Memory | None]:
    public, look, pad = view["public"], seen.get(PLAY.id), view["options"]["pad"]
    if look is None or not look.settled:
        return Agrees(), memory
    lying, shown = faces(look.cards), public["entries" if pad else "shown"]
    # What lies there at the first look, or after an undo, may have been played long ago.
    memory = memory if memory and memory.shown <= shown else Memory(shown, lying)
    if not public["cards"]:  # that still counts as a look, so the first card to be learnt is new
        return Agrees(), memory
    if pad:
        memory.done = lying if shown > memory.shown else memory.done & lying
    else:
        _catch_up(memory, public, lying)
    memory.shown = shown
    cards = {card["id"]: card for card in public["cards"]}
    new = [cards[face] for face in lying - memory.done if face in cards]
    if len(new) > 1:
        return Pending(Message("global-warming-two-new-cards")), memory
    if not new:
        return Agrees(), memory
    ways = _on_the_pad(view, new[0]) if pad else _ways(public, new[0])
    if len(ways) == 1 and not pad:
        memory.done[new[0]["id"]] += 1
        memory.sent = True
        return Enter((ways[0].moved,)), memory
    text = Message("global-warming-say-whose" if ways else "global-warming-has-to-wait", card=new[0]["name"])
    return Pending(text, ways), memory


def _catch_up(memory: Memory, public: Public, lying: Counter[str]) -> None:
    """A card that was tapped in must not be entered again when it is laid down."""
    entered = [card["id"] for card in public["latest"]][::-1][: public["shown"] - memory.shown]
    if memory.sent:
        memory.owed, memory.sent, entered = [], False, entered[:-1]
    elif entered or public["turns"] > memory.turns + 1:
        memory.owed = []
    if entered:
        memory.owed, memory.turns = entered, public["turns"]
    memory.done &= lying
    laid = (lying - memory.done) & Counter(memory.owed)
    memory.done += laid
    memory.owed = list((Counter(memory.owed) - laid).elements())


def _ways(public: Public, card: CardShown) -> tuple[Tap, ...]:
    """Everything that laying it could mean. The camera enters it only if there is one."""
    seats, turn, red, face = range(len(public["players"])), public["turn"], public["red"], card["id"]
    if "veto" in card["effects"]:
        answers = [
            Tap(Message("global-warming-tap-veto"), Moved(it, {"type": "veto", "window": red["window"]}))
            for it in seats
            if red and it != [red["seat"], *red["vetoes"]][-1]
        ]
        blocked = [it for it in seats if public["players"][it]["blocks"] and not public["step"]]
        lifts = (
            Tap(Message("global-warming-tap-free", who=who(it)), Moved(seat, {"type": "veto", "frees": it}))
            for seat in seats
            for it in blocked
        )
        return (*answers, *lifts)
    if public["step"] or turn is None:
        return ()
    if card["colour"] == "event":
        drawers = dict.fromkeys(it for it in (turn, public["drew"]) if it is not None)
        blue = {"type": "event", "card": face}
        return tuple(Tap(Message("global-warming-tap-drew"), Moved(it, blue)) for it in drawers)
    play = {"type": "play", "card": face}
    if card["aimed"]:
        others = (it for it in seats if it != turn)
        return tuple(
            Tap(Message("global-warming-tap-on", target=who(it)), Moved(turn, {**play, "target": it}))
            for it in others
        )
    return (Tap(Message("global-warming-tap-play"), Moved(turn, play)),)


def _on_the_pad(view: TableView[PadPublic], card: CardShown) -> tuple[Tap, ...]:
    """The pad follows no turns, so it always asks whose card it is."""
    seats = range(len(view["public"]["players"]) if not view["questions"] else 0)
    return ways_to_enter(card, seats, len(seats))


def staged_options(players: int) -> Json:
    return {"real": ["cards"]}


def stage(before: Public, event: Moved | TimedOut | None, after: Public) -> list[Act]:
    blue = after["events"][len(before["events"]) :]
    seat, shown = before["turn"] or 0, before["shown"]
    acts: list[Act] = []
    if isinstance(event, Moved) and event.move["type"] in ("play", "veto"):
        move = {name: value for name, value in event.move.items() if name != "window"}
        shown += 1
        acts = _laid(event.seat, move.get("card", "veto"), move, shown)
    elif isinstance(event, Moved) and event.move["type"] not in ("allow", "discard", *["draw"] * bool(blue)):
        acts = [Press(event.seat, event.move)]
    for number, face in enumerate(blue, start=shown + 1):
        acts += _laid(seat, face, {"type": "event", "card": face}, number)
    return acts


def _laid(seat: int, face: str, move: Move, number: int) -> list[Act]:
    """Its player taps only if the camera could not enter it."""
    tap = Press(seat, lambda view: move if view["public"]["shown"] < number else None)
    return [Carry(seat, Outside.DECK, PLAY, (face,)), tap, Carry(seat, PLAY, Outside.BOX, (face,))]
