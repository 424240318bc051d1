"""The zones beside printed strips, and which of the tracker's cards lie in each."""

from collections import Counter
from dataclasses import replace

import numpy as np

from companion.engine.decks import BACK
from companion.engine.zones import WITHHELD, Seen, SeenCard, Zone
from companion.vision.geometry import Matrix, Points, Shot, area, box, project
from companion.vision.markers import Printed
from companion.vision.strips import StripFinder
from companion.vision.tracker import Lying, Tracker
from companion.vision.tracker.tracker import PATIENCE

MARGIN = 45.0  # millimetres: holds the strip's markers, and a card whose middle is just inside the zone
_SEARCH_SECONDS = 1.0  # between searches of the whole picture for a strip
_BUMP = 1.5  # millimetres
_EDGE_SLACK = 15.0  # a card that was in stays in until it is this far out, so it cannot flicker


class WatchedZone:
    def __init__(self, zone: Zone) -> None:
        self.zone = zone
        self.placed: Matrix | None = None  # from its millimetres to the picture's pixels
        self.adrift = True  # its strip was not to be seen
        self.covered = False  # a hand or the like has lain over it for a while
        self.seen = Seen(settled=False)
        self.lying: list[Lying] = []
        self._since = self._clear = 0.0

    def outline(self, around: float = 0, depth: float | None = None) -> Points:
        assert self.placed is not None
        bottom = self.zone.depth + around if depth is None else depth
        return project(self.placed, box(-around, -MARGIN if around else 0, self.zone.width + around, bottom))

    def place(self, placed: Matrix) -> bool:
        """False if it was only covered."""
        corners, self.adrift = box(0, -MARGIN, self.zone.width, 0), False
        if self.placed is not None:
            shifts = project(np.linalg.inv(self.placed) @ placed, corners) - corners
            if np.abs(shifts).max() < _BUMP:
                return False
        self.placed, self.seen = placed, replace(self.seen, settled=False, bumps=self.seen.bumps + 1)
        return True

    def follow(self, cards: list[Lying], busy: bool, moving: bool, time: float) -> None:
        inside = self._inside(cards)
        settled = not busy and not self.adrift and not any(card.hidden for card in inside)
        if settled:
            found = self.told(inside)
            if Counter(found) != Counter(self.seen.cards) or not self._clear:
                self._since = time
            self.lying, self.seen = inside, replace(self.seen, cards=found)
        self._clear = time if settled or moving else self._clear
        self.covered = time - self._clear > PATIENCE
        self.seen = replace(self.seen, settled=settled, seconds=time - self._since)

    def told(self, cards: list[Lying]) -> tuple[SeenCard, ...]:
        """In the words of the game."""
        return tuple(sorted(map(self._told, self._inside(cards)), key=lambda card: card.at))

    def _told(self, card: Lying) -> SeenCard:
        at, face = self._at(card), card.face if card.sure and card.face != BACK else None
        if self.zone.secret:
            return SeenCard(face and WITHHELD, at=at)
        likely = () if card.sure else tuple(it for it in (card.face, *card.runners_up) if it and it != BACK)
        return SeenCard(face, card.marker, likely, at)

    def _at(self, card: Lying) -> tuple[float, float]:
        assert self.placed is not None
        x, y = project(np.linalg.inv(self.placed).astype(float), card.middle)[0]
        return float(x), float(y)

    def _inside(self, cards: list[Lying]) -> list[Lying]:
        def holds(card: Lying) -> bool:
            slack = _EDGE_SLACK if any(card.serial == old.serial for old in self.lying) else 0
            x, y = self._at(card)
            return -slack <= x <= self.zone.width + slack and -slack <= y <= self.zone.depth + slack

        return list(filter(holds, cards))


class Zones:
    """Points a tracker at the zones, and at nothing else."""

    def __init__(self, tracker: Tracker, printed: Printed) -> None:
        self.all = [WatchedZone(zone) for zone in printed.strips]
        self.missing: list[Zone] = []  # whose strips have not been seen for a while
        self._tracker, self._strips = tracker, StripFinder(printed)
        self._sides = sorted({round((width * height) ** 0.5) for width, height in printed.card_sizes})
        self._stirred: set[WatchedZone] = set()  # whose strips may have been moved or uncovered
        self._anywhere = True  # something has changed since the last search
        self._searched = float("-inf")
        self._last_placed: dict[Zone, float] = {}
        self._size, self._bumps = tracker.size, tracker.bumps
        tracker.only, tracker.sides = [], self._sides_at

    @property
    def placed(self) -> list[WatchedZone]:
        return [it for it in self.all if it.placed is not None]

    def see(self, shot: Shot) -> dict[str, Seen]:
        """Zones whose strips are missing are left out."""
        tracker, time = self._tracker, shot.time
        tracker.see(shot)
        if tracker.size != self._size or time < self._searched:  # another camera has taken over
            self._size, self._searched = tracker.size, float("-inf")
            self._last_placed = {it.zone: time for it in self.all}
            for it in self.all:
                it.placed, it.adrift = None, True
        self._check_strips(shot)
        busy, moving = tracker.busy(), tracker.moving()
        for it in self.placed:
            mask = tracker.mask([it.outline(10)])
            it.follow(
                tracker.cards,
                it in self._stirred or bool((busy & mask).any()),
                bool((moving & mask).any()),
                time,
            )
        self._last_placed |= {it.zone: time for it in self.all if not it.adrift}
        self.missing = [zone for zone, last in self._last_placed.items() if time - last > PATIENCE]
        return {it.zone.id: it.seen for it in self.all if it.zone not in self.missing}

    def glimpse(self, zone: str, shot: Shot) -> tuple[SeenCard, ...]:
        """What shows in this very frame, hands or no hands."""
        it = next((it for it in self.placed if it.zone.id == zone), None)
        return it.told(self._tracker.glimpse(shot.image, it.outline(10))) if it else ()

    def _check_strips(self, shot: Shot) -> None:
        """A strip is looked for again once something has happened at it. One that is lost may be anywhere."""
        tracker = self._tracker
        strips = {it: tracker.mask([it.outline(1, depth=-12)]) for it in self.placed}
        if tracker.looked is not None:
            self._anywhere = True
            bumped, self._bumps = tracker.bumps != self._bumps, tracker.bumps
            self._stirred |= {it for it, strip in strips.items() if bumped or (tracker.looked & strip).any()}
        due = {it for it in self._stirred if it not in strips or not (tracker.moving() & strips[it]).any()}
        lost = {it for it in self.all if it.adrift}
        if due or (lost and self._anywhere and shot.time - self._searched >= _SEARCH_SECONDS):
            self._searched, self._anywhere = shot.time, False
            self._stirred -= due
            found = self._strips.find(shot.image)
            for it in due | lost:
                it.adrift = it.zone not in found
                if not it.adrift and it.place(found[it.zone]):
                    tracker.read_afresh(it.outline(MARGIN))
            tracker.only = [it.outline(MARGIN) for it in self.placed]

    def _sides_at(self, at: Points) -> list[float]:
        nearest = min(self.placed, key=lambda it: float(np.linalg.norm(it.outline().mean(axis=0) - at)))
        px_per_mm = (area(nearest.outline()) / nearest.zone.width / nearest.zone.depth) ** 0.5
        return [side * px_per_mm for side in self._sides]
