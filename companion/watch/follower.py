"""Follows one table, frame by frame."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from companion.engine.errors import IllegalMove
from companion.engine.tableau import Natural, Strange
from companion.engine.zones import (
    Agrees,
    Enter,
    Seen,
    SeenCard,
    TableView,
    Unsure,
    Verdict,
    Zone,
)
from companion.table.notice import CameraNotice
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
from companion.watch.notices import notice_of
from companion.watch.printed import printed
from companion.watch.sightings import Sighting, sighting, stranger
from companion.watch.sketch import Sketch, sketch
from companion.watch.whole_table import WholeTable
from companion.words import Message, all_of

_MOST_ENTRIES = 12  # from one frame, so that a game that never stops entering cannot hold the thread

T = TypeVar("T")


def followed_whole(table: Table) -> Natural | None:
    """A score pad that has a strip of its own keeps to that, until somebody says where they sit."""
    placed = any(seat and seat.place for seat in table.record.seats)
    return table.game.natural if table.natural and (placed or not table.game.pad_uses_zones) else None


class Follower:
    """A score pad that follows natural play is told of the whole table, and any other game of its zones."""

    def __init__(self, table: Table) -> None:
        game, self.table, natural = table.game, table, followed_whole(table)
        self._reader_for = readers.ON_A_WHOLE_TABLE[natural.layout] if natural else readers.in_zones
        self.tracker = Tracker(self._reader_for(game, None))
        watched = game.watched(len(table.record.seats))
        self.zones = None if natural else Zones(self.tracker, printed(game, watched))
        self._whole = natural and WholeTable(table, natural)
        self._strange: Strange | None = None
        self.notice: CameraNotice | None = None
        self._buzzer = Buzzer()
        self._memory: Any = None
        self._viewed: tuple[Moment, View] | None = None
        self._refusal: CameraNotice | None = None
        self._refused_at: tuple[int, object] | None = None

    def teach(self, artwork: Reader | None) -> None:
        self.tracker.teach(self._reader_for(self.table.game, artwork))
        self._buzzer.reread()
        if self._whole:
            self._whole.artwork = artwork

    def learn(self, artwork: Reader | None, serial: int, face: str) -> None:
        """As `teach`, when the only news is what one of the `strange` cards is."""
        if self._whole:
            self.tracker.learn(self._reader_for(self.table.game, artwork), serial, face)
            self._whole.artwork, self._strange = artwork, None
            self._whole.named(serial, face)

    def see(self, shot: Shot) -> None:
        if zones := self.zones:
            self.follow(zones.see(shot), lambda zone: zones.glimpse(zone, shot))
        elif self._whole:
            self.tracker.see(shot)
            self._follow_naturally(self._whole, shot)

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

    def _follow_naturally(self, whole: WholeTable, shot: Shot) -> None:
        record = self.table.record
        places = [seat.place for seat in record.seats if seat and seat.place]
        if record.status != "playing" or len(places) < len(record.seats) or not self.tracker.looks:
            self._show(None)
            return
        tableau = whole.tableau(self.tracker, shot, places)
        self._show(self._reconciled(whole.natural.reconcile, replace(tableau, time=shot.time), tableau))

    def _reconciled(
        self, reconcile: Callable[[TableView, T, Any], tuple[Verdict | Strange, Any]], seen: T, cards: object
    ) -> CameraNotice | None:
        """Enters what is sure. A refusal stays on show until the game or the `cards` move on."""
        verdict: Verdict | Strange = Agrees()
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
        if isinstance(verdict, Strange) and self._whole:
            verdict = self._whole.unnamed(verdict) or Agrees()
        if isinstance(verdict, Unsure | Strange) and self.table.record.clock_runs:
            verdict = Agrees()
        self._strange = verdict if isinstance(verdict, Strange) else None
        return notice_of(verdict)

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

    def strange(self) -> tuple[list[Lying], tuple[str, ...]]:
        """The cards that the table is being asked to name, and the kinds that they may be of."""
        strange, whole = self._strange, self._whole
        if not (strange and whole and self.notice and self.notice.kind == "learn"):
            return [], ()
        lying = {card.serial: card for card in (*whole.at_buzzer, *self.tracker.cards)}
        return [lying[it.serial] for it in strange.cards if it.serial in lying], strange.kinds

    def sketch(self) -> Sketch:
        owners = self._whole.owners if self._whole else {}
        return sketch(self.tracker, [card for card, _ in reversed(self.open_cards())], owners)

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


def _labels(zones: list[Zone]) -> Message:
    return all_of(zone.label for zone in zones)
