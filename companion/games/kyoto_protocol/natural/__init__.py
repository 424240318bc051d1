"""The score pad under a camera, while people play as the rulebook says."""

from collections import Counter
from dataclasses import dataclass, field

from companion.engine.decks import BACK
from companion.engine.events import Moved
from companion.engine.parsing import Json
from companion.engine.tableau import Filmed, Layout, Natural, Tableau
from companion.engine.zones import Agrees, Enter, TableView, Tap, Unsure, Verdict
from companion.games.kyoto_protocol.constants import OFFER_SIZE
from companion.games.kyoto_protocol.deck.says import NAMES
from companion.games.kyoto_protocol.natural.areas import Counted
from companion.games.kyoto_protocol.natural.middle import Middle
from companion.games.kyoto_protocol.pad.live import area_of, columns
from companion.games.kyoto_protocol.pad.view import PadPublic, Sighting
from companion.games.kyoto_protocol.scoring import paid
from companion.words import Message, all_of, who

_DOUBT_SECONDS = 4.0  # most doubts pass by themselves, as a hand moves on


@dataclass(slots=True)
class Memory:
    round: int
    middle: Middle
    areas: list[Counted]
    asked: Counter[int] = field(default_factory=Counter)  # by seat, the doubts that have been asked about
    question: Unsure | None = None


def reconcile(view: TableView[PadPublic], table: Tableau, memory: Memory | None) -> tuple[Verdict, Memory]:
    public = view["public"]
    round_, live = public["round"], public["live"]
    memory = memory or _picked_up(public, table)
    if round_ != memory.round:  # by a tap or an undo, if not by the camera
        memory.round, memory.question = round_, None
        memory.middle.await_offer()
    next_offer = memory.middle.follow(table)
    last_turns = memory.middle.last_turns(table.time)
    final = round_ == public["last_round"]
    closing = last_turns or public["stopped"]
    for area, lying in zip(memory.areas, table.areas, strict=True):
        # Once the game is all but over, people may clear the table before anyone taps.
        area.follow(lying, table.time, for_good=closing and final)
    seen: list[Sighting] = [{**area_of(area.counts), "doubts": area.doubts} for area in memory.areas]
    moves: list[Moved] = []
    if live is None or (seen, last_turns) != (live["seen"], live["last_turns"]):
        moves.append(Moved(0, {"type": "seen", "round": round_, "areas": seen, "last_turns": last_turns}))
    if next_offer and not final and _played_in(public, seen):
        moves.append(end_round(public))
    if moves:
        return Enter(tuple(moves)), memory
    if closing and memory.question is None:
        memory.question = _question(memory, table.time)
    elif closing and not any(area.doubts for area in memory.areas):
        memory.question = None
    return memory.question or Agrees(), memory


def _picked_up(public: PadPublic, table: Tableau) -> Memory:
    """At the first look, which may be after a restart in mid-game."""
    live = public["live"]
    seen = map(columns, live["seen"]) if live else [{}] * len(table.areas)
    memory = Memory(public["round"], Middle(), [Counted(Counter(it), table.time) for it in seen])
    if live and live["last_turns"] and not table.deck:
        memory.middle.deck_has_gone(table)
    elif live and live["last_turns"] and public["round"] < public["last_round"]:
        text = Message("kyoto-protocol-ended-unseen", round=public["round"])
        memory.question = Unsure(text, (Tap(Message("kyoto-protocol-end-the-round"), end_round(public)),))
    return memory


def _played_in(public: PadPublic, seen: list[Sighting]) -> bool:
    """False if nothing has changed since a round ended, as when somebody tapped before the Offer was laid."""
    round_, live = public["round"], public["live"]
    if round_ == 1:
        return any(any(area["face_up"].values()) for area in seen)
    if public["verdicts"][round_ - 2]:  # no areas to compare with, so this round's deck must have gone
        return bool(live and live["last_turns"])
    before = [player["areas"][round_ - 2] for player in public["players"]]
    now = live["areas"] if live else seen
    return any(old and old["face_up"] != new["face_up"] for old, new in zip(before, now, strict=True))


def _question(memory: Memory, time: float) -> Unsure | None:
    """Asked while the count can still be put right, and only once about any one card."""
    doubts = Counter(
        {seat: it.doubts for seat, it in enumerate(memory.areas) if time - it.doubted >= _DOUBT_SECONDS}
    )
    new = doubts - memory.asked
    if not new:
        return None
    memory.asked |= doubts
    which = all_of(_doubted(seat, memory.areas[seat]) for seat in new)
    return Unsure(Message("kyoto-protocol-unsure-cards", count=new.total(), which=which))


def _doubted(seat: int, area: Counted) -> Message:
    names = [Message("kyoto-protocol-backs") if card == BACK else NAMES[card] for card in area.suspects]
    return Message("kyoto-protocol-doubted", who=who(seat), count=len(names), columns=all_of(names))


def end_round(public: PadPublic) -> Moved:
    return Moved(0, {"type": "end_round", "round": public["round"]})


def positions(public: PadPublic) -> list[Json]:
    return [
        {
            "round": index + 1,
            "players": [
                {
                    "face_up": {card: n for card, n in area["face_up"].items() if n},
                    "face_down": area["face_down"],
                    "penalties": paid(public["fines"][:index], seat),
                }
                for seat, player in enumerate(public["players"])
                if (area := player["areas"][index])
            ],
        }
        for index in range(len(public["fines"]))
    ]


NATURAL = Natural(Layout.COLUMNS, reconcile, OFFER_SIZE, filmed=Filmed(end_round, positions))
