"""The score pad under a camera: a card that is put down in front of its player enters itself."""

from dataclasses import dataclass, field, replace

from companion.engine.tableau import Laid, Layout, Natural, Strange, Tableau
from companion.engine.zones import Agrees, Enter, Pending, TableView, Tap, Verdict
from companion.games.global_warming.deck.cards import COLOURS
from companion.games.global_warming.natural.plays import Arrival, Plays
from companion.games.global_warming.pad.offers import ways_to_enter
from companion.games.global_warming.pad.view import PadPublic
from companion.words import Message

_OFFERED = 20.0  # seconds; most cards on the discard pile were not played
_TAPPED_AHEAD = 10.0  # seconds within which a card that comes may be the one that was just tapped in
_LIES_STILL = 1.0  # seconds before an unread card is asked about
_ASKED_FOR = 90.0  # seconds, after which it is somebody's notepad


@dataclass(slots=True)
class Memory:
    plays: Plays
    entries: int
    waiting: list[Arrival] = field(default_factory=list)  # played, while the pad still wanted a die
    offered: Arrival | None = None
    sent: Arrival | None = None  # the camera's own entry, until the pad has taken it or refused it
    entered: Arrival | None = None  # the pad's last entry, if it was the camera's
    tapped: dict[int, float] = field(default_factory=dict)  # by seat, when a card was entered before it came
    unread: dict[int, float] = field(default_factory=dict)  # since when, by serial


def reconcile(
    view: TableView[PadPublic], table: Tableau, memory: Memory | None
) -> tuple[Verdict | Strange, Memory]:
    public = view["public"]
    memory = memory or Memory(Plays(table), public["entries"])
    _catch_up(memory, public, table.time)
    cards = {card["id"]: card for card in public["cards"]}
    for arrival in (it for it in memory.plays.follow(table) if it.face in cards):
        tapped = memory.tapped.pop(arrival.seat, None) if arrival.seat is not None else None
        if arrival.certain and (tapped is None or table.time - tapped > _TAPPED_AHEAD):
            memory.waiting.append(arrival)
        else:
            memory.offered = arrival
    if view["questions"] or public["tie"]:
        return Agrees(), memory

    def ways(it: Arrival) -> tuple[Tap, ...]:
        seats = range(len(public["players"]))
        return ways_to_enter(
            cards[it.face], [it.seat] if it.certain and it.seat is not None else seats, len(seats)
        )

    memory.waiting = [it for it in memory.waiting if it.face in cards]  # an undo can take a new card back
    if memory.waiting and len(ways(memory.waiting[0])) == 1:
        memory.sent, memory.offered = memory.waiting.pop(0), None
        return Enter((ways(memory.sent)[0].moved,)), memory
    if memory.waiting:  # only its target is missing
        memory.offered = replace(memory.waiting.pop(0), time=table.time)
    offered, strange = memory.offered, _strange(memory, table)
    if offered and (offered.face not in cards or table.time - offered.time > _OFFERED):
        offered = memory.offered = None
    if offered and all(memory.unread[it.serial] <= offered.time for it in strange):  # the latest comes first
        text = Message("global-warming-was-it-played", card=cards[offered.face]["name"])
        return Pending(text, ways(offered)), memory
    return Strange(strange, tuple(COLOURS)) if strange else Agrees(), memory


def _strange(memory: Memory, table: Tableau) -> tuple[Laid, ...]:
    unread = memory.plays.unread(table)
    memory.unread = {it.serial: memory.unread.get(it.serial, table.time) for it in unread}
    return tuple(it for it in unread if _LIES_STILL <= table.time - memory.unread[it.serial] <= _ASKED_FOR)


def _catch_up(memory: Memory, public: PadPublic, time: float) -> None:
    """With what the pad has taken, from the camera or a tap, and what was undone."""
    sent, seat, more = memory.sent, public["player"], public["entries"] - memory.entries
    memory.sent, memory.entries = None, public["entries"]
    if more < 0 and memory.entered:
        memory.plays.undone(memory.entered)
    if more:
        memory.entered = sent
    if more > 0:
        seen = sent or next((it for it in (*memory.waiting, memory.offered) if it and it.seat == seat), None)
        if seen:
            memory.plays.entered(seen)
        else:
            memory.tapped[seat] = time
        memory.waiting, memory.offered = [it for it in memory.waiting if it is not seen], None


NATURAL = Natural(Layout.LOOSE, reconcile, chirps=True)
