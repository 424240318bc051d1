"""Simulated people name the cards that the camera asks about, and look over what it read."""

from collections import Counter

import cv2
import numpy as np

from companion.decks import one_card, photos
from companion.decks.checks import kind_of
from companion.decks.legends import Legends
from companion.decks.store import DeckStore
from companion.decks.taught import Taught
from companion.engine.decks import BACK, by_id
from companion.vision.artwork.geometry import overlap
from companion.vision.geometry import box, project
from companion.watch.first_night import FirstNight
from tests.decks.owner import FINGER, TYPING, plain, truth
from tests.decks.redrawn import redrawn


class InProcess:
    """In place of the worker."""

    def run(self, job, *args, **named):
        return job(*args, **named)


class Namer:
    """With exact sight there is no picture to read, so the card is described as it truly is."""

    def __init__(self, night):
        self._night, self.tally = night, Counter()

    def describe(self, face):
        """A card that somebody has to tap in, unless the table's deck has it."""
        table = self._night.table
        if face not in by_id(table.deck()) and (found := self._in_the_box(face)):
            kind, card = found
            table.move(0, {"type": "define", "kind": kind, "card": card}, f"define {table.record.seq}")

    def name_one(self):
        night = self._night
        card = night.follower.strange()[0][0]
        face = night.follower.tracker.truth(card.serial)
        self.describe(face)
        night.follower.learn(None, card.serial, face)
        night.naming_taps += 1
        return True

    def _in_the_box(self, face):
        house = self._night.game.decks.house
        return next(((kind, it) for kind, cards in house.items() for it in cards if it["id"] == face), None)


class Looker(Namer):
    """Answers the real questions about a picture, as the page would ask them."""

    def __init__(self, night, layout, pictures):
        super().__init__(night)
        self.taught = Taught(DeckStore(None))
        for face, picture in pictures.items():
            self.taught.store.add_picture(f"table:{night.table.code}", face, photos.jpeg(picture))
        self._asking = FirstNight(night.table, night.follower, self.taught, InProcess())
        self._faces = {it.card["id"]: it for it in redrawn(night.game.id, layout)} if layout else {}

    def name_one(self):
        night, asking = self._night, self._asking
        card = night.follower.strange()[0][0]
        piece = self._lying_at(card.outline)
        face = night.told.get(piece.card[0], BACK) if piece else BACK
        if face == BACK or face not in (*self._faces, *by_id(night.table.deck()), *self._sides()):
            asking.pass_over(card.serial)
            taps, why = 2, "passed over"
        elif face in self._sides():
            likely = [it["face"] for it in asking.shown(card.serial)["likely"]]
            asking.name(card.serial, face, side=True)
            taps, why = 1 + (likely[:1] != [face]), "backs"
        elif face in by_id(night.table.deck()):
            likely = [it["face"] for it in asking.shown(card.serial)["likely"]]
            asking.name(card.serial, face, side=False)
            taps, why = 1 if likely[:1] == [face] else 2 if face in likely else TYPING, "known already"
        else:
            taps, why = self._read(card, self._faces[face]), "new"
        night.naming_taps += taps
        self.tally.update({why: 1, f"taps for {why}": taps, "new in one tap": why == "new" and taps == 1})
        return True

    def _sides(self):
        return set(self._night.told.values()) - set(self._night.told) - {BACK}

    def _lying_at(self, outline):
        table = self._night.top
        for piece in reversed(table.lying):
            corners = project(
                table.knock @ piece.at, box(-1, -1, 1, 1) * self._night.size_of(piece.card[0]) / 2
            )
            if overlap(table.lens.seen(table.width, corners).astype(np.float32), outline) > 0.6:
                return piece
        return None

    def _read(self, card, face):
        """The taps that it takes. It is confirmed as it truly is, since a sentence would be only text."""
        asking, serial, sheet = self._asking, card.serial, 0
        printed = {it.path: it for it in face.printed}
        while read := asking.shown(serial)["read"]:
            if read["kind"] != face.kind:
                asking.choose_kind(serial, face.kind)
            elif (asked := read["pointing"]) and asked["path"] in printed:
                turns = _upright(card, face)
                sheet += (turns - read["turns"]) % 4
                x, y = printed[asked["path"]].middle + self._night.rng.normal(0, FINGER, 2) / face.size
                asking.point(serial, face.kind, asked["path"], turns, x, y)
            elif asked:
                asking.skip(serial, face.kind, asked["path"])
            elif read["icons"]:
                icon = read["icons"][0]
                asking.name_icon(serial, icon["id"], icon["field"], self._meaning(icon, card, face))
            else:
                sheet += self._looked_over(read["reading"], face)
                break
            sheet += 1
        asking.confirm(serial, 0, face.kind, face.card)
        return 1 + (sheet + 1 if sheet else 0) + (0 if read else 2 * TYPING)

    def _meaning(self, icon, card, face):
        """By the place that the icon's picture was cut from."""
        legends = Legends(self.taught.store, InProcess(), *self.taught.owners(self._night.table.record))
        scan = one_card.scanned(InProcess(), card.picture)
        found = legends.sight(legends.fitted(kind_of(self._night.game, face.kind)), scan).found
        there = (
            it.value for it in face.printed if it.path in found and found[it.path].icons[:1] == [icon["id"]]
        )
        return next((it for it in there if it in (one["value"] for one in icon["choices"])), None)

    def _looked_over(self, reading, face):
        kind = kind_of(self._night.game, face.kind)
        right, doubts = truth(self._night.game.id, face), {it["field"]: it for it in reading["doubts"]}
        right.pop(kind.told_by_back, None)
        defaults, taps = {name: it.default for name, it in kind.definition.model_fields.items()}, 0
        for name, value in right.items():
            wrong = plain(reading["card"].get(name, defaults[name])) != plain(value)
            offered = [plain(it["value"]) for it in doubts.get(name, {}).get("choices", ())]
            taps += 1 if plain(value) in offered else TYPING * (wrong or name in doubts)
            self.tally.update(values=1, right=not wrong, unflagged=wrong and name not in doubts)
            if wrong and name not in doubts:
                self._night.misread.append(f"{face.card['id']} {name}: {reading['card'].get(name)!r}")
        return taps


def _upright(card, face):
    """The quarter turns to the left that set the camera's picture of it upright."""
    ways = [*(np.rot90(card.picture, it) for it in range(4)), face.front]
    small = [
        cv2.resize(np.ascontiguousarray(it), (24, 24), interpolation=cv2.INTER_AREA).ravel() for it in ways
    ]
    return int(np.argmax(np.corrcoef(small)[-1, :4]))
