"""Follows one table, frame by frame."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, TypeVar

from companion.engine.errors import IllegalMove
from companion.engine.tableau import Natural, Tableau
from companion.engine.zones import (
    Agrees,
    Enter,
    Illegal,
    Mismatch,
    Pending,
    Seen,
    SeenCard,
    TableView,
    Unsure,
    Verdict,
    Zone,
)
from companion.table.notice import CameraNotice, Suggestion
from companion.table.shown import View
from companion.table.table import Table
from companion.table.views import Moment
from companion.vision.artwork import Reader
from companion.vision.geometry import Image, Shot
from companion.vision.overlay import Outlined, outlined
from companion.vision.tracker import Lying, Tracker
from companion.vision.zones import Zones
from companion.watch import readers
from companion.watch.buzzer import Buzzer
from companion.watch.printed import printed
from companion.watch.seating import Place, Seating
from companion.watch.sightings import Sighting, sighting, stranger
from companion.watch.sketch import Sketch, sketch
from companion.words import Message, all_of

_MOST_ENTRIES = 12  # from one frame, so that a game that never stops entering cannot hold the thread

T = TypeVar("T")


class Follower:
    """A score pad that follows natural play is told of the whole table, and any other game of its zones."""

    def __init__(self, table: Table) -> None:
        game, self.table = table.game, table
        self._natural = game.natural if table.record.options.pad else None
        self._reader_for = readers.in_columns if self._natural else readers.in_zones
        self.tracker = Tracker(self._reader_for(game, None))
        watched = game.watched(len(table.record.seats))
        self.zones = None if self._natural else Zones(self.tracker, printed(game, watched))
        self._seating = Seating(self._natural.row if self._natural else 0)
        self._seated: tuple[list[Lying], list[Place], Tableau] | None = None
        self.notice: CameraNotice | None = None
        self._buzzer = Buzzer()
        self._memory: Any = None
        self._viewed: tuple[Moment, View] | None = None
        self._refusal: CameraNotice | None = None
        self._refused_at: tuple[int, object] | None = None

    def teach(self, artwork: Reader | None) -> None:
        self.tracker.teach(self._reader_for(self.table.game, artwork))
        self._buzzer.reread()

    def see(self, shot: Shot) -> None:
        if zones := self.zones:
            self.follow(zones.see(shot), lambda zone: zones.glimpse(zone, shot))
        elif self._natural:
            self.tracker.see(shot)
            self._follow_naturally(self._natural, shot.time)

    def follow(self, seen: dict[str, Seen], glimpse: Callable[[str], tuple[SeenCard, ...]]) -> None:
        """`glimpse` reads a zone in the present frame, even with hands in it."""
        seen = self._buzzer.noted(self.table.record.clock_runs, seen, glimpse)
        notice = self._reconciled(self.table.game.reconcile, seen, [zone.cards for zone in seen.values()])
        if self.zones and (notice is None or notice.kind == "pending"):
            notice = self._trouble(self.zones, notice) or notice
        record = self.table.record
        if (
            self.zones
            and record.options.deck
            and not record.clock_runs
            and (zone := stranger(self.zones.all))
        ):
            text = Message("camera-unknown-card", zone=zone.label)
            notice = CameraNotice("learn", text, notice.suggestions if notice else ())
        self._show(notice)

    def _follow_naturally(self, natural: Natural, time: float) -> None:
        record, cards = self.table.record, self.tracker.cards
        places = [seat.place for seat in record.seats if seat and seat.place]
        if record.status != "playing" or len(places) < len(record.seats) or not self.tracker.looks:
            self._show(None)
            return
        if self._seated is None or self._seated[:2] != (cards, places):
            self._seated = cards, places, self._seating.tableau(cards, places, self.tracker.size)
        tableau = self._seated[2]
        self._show(self._reconciled(natural.reconcile, replace(tableau, time=time), tableau))

    def _reconciled(
        self, reconcile: Callable[[TableView, T, Any], tuple[Verdict, Any]], seen: T, cards: object
    ) -> CameraNotice | None:
        """Enters what is sure. A refusal stays on show until the game or the `cards` move on."""
        verdict: Verdict = Agrees()
        for _ in range(_MOST_ENTRIES):
            view = self._view()
            if view["status"] != "playing":
                return None
            verdict, self._memory = reconcile(view, seen, self._memory)
            if not isinstance(verdict, Enter):
                break
            try:
                for event in verdict.events:
                    self.table.report(event)
            except IllegalMove as refusal:
                if self.table.record.seq == view["seq"]:  # otherwise a tap got there first
                    self._refusal = CameraNotice("illegal", refusal.message)
                    self._refused_at = view["seq"], cards
        if self._refused_at == (self.table.record.seq, cards):
            return self._refusal
        self._refused_at = None
        return None if isinstance(verdict, Unsure) and self.table.record.clock_runs else _notice(verdict)

    def _show(self, notice: CameraNotice | None) -> None:
        self.notice = notice
        self.table.show_camera(notice)

    def open_cards(self) -> list[tuple[Lying, Zone | None]]:
        """From the top down."""
        if self.zones is None:
            return [(card, None) for card in self.tracker.cards]
        return [(card, it.zone) for it in self.zones.all if not it.zone.secret for card in it.lying]

    def sightings(self) -> list[Sighting]:
        return [it for card, zone in self.open_cards() for it in sighting(card, zone)]

    def sketch(self) -> Sketch:
        return sketch(self.tracker, [card for card, _ in reversed(self.open_cards())], self._seating.owners)

    def outlined(self, image: Image, width: int) -> Outlined:
        cards = [card for card, _ in self.open_cards()]
        return outlined(image, width, cards, self.zones.placed if self.zones else ())

    def _view(self) -> View:
        """Most frames find the table as the last one did."""
        moment = self.table.moment
        if self._viewed is None or self._viewed[0] is not moment:
            self._viewed = moment, self.table.view(None)
        return self._viewed[1]

    def _trouble(self, zones: Zones, notice: CameraNotice | None) -> CameraNotice | None:
        missing = zones.missing
        if self.table.record.options.pad:  # most score pads have no use for the camera
            return None
        if len(missing) == len(zones.all):
            text = Message("camera-no-strips")
        elif missing:
            text = Message("camera-strips-hidden", count=len(missing), zones=_labels(missing))
        elif covered := [it.zone for it in zones.all if it.covered]:
            text = Message("camera-zones-covered", count=len(covered), zones=_labels(covered))
        else:
            return None
        return CameraNotice("setup", text, notice.suggestions if notice else ())


def _notice(verdict: Verdict) -> CameraNotice | None:
    match verdict:
        case Pending(text, taps) | Unsure(text, taps):
            kind: Literal["pending", "ask"] = "pending" if isinstance(verdict, Pending) else "ask"
            return CameraNotice(
                kind, text, tuple(Suggestion(t.label, t.moved.move, t.moved.seat) for t in taps)
            )
        case Illegal(text):
            return CameraNotice("illegal", text)
        case Mismatch(text):
            return CameraNotice("mismatch", text)
    return None


def _labels(zones: list[Zone]) -> Message:
    return all_of(zone.label for zone in zones)
