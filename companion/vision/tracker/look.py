"""One look at one patch of table that has changed and come to rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from companion.vision.artwork.geometry import UNIT, Array, area, overlap, shared
from companion.vision.artwork.teaching import picture_of
from companion.vision.cards import CardReader

from .backdrop import Comparison
from .lying import Lying
from .masks import at_edge, grown, parts, share, shrunk, under, without

_SAME_PLACE = 0.82  # of two outlines' union
HELD_UP = 1.13  # a card this much too large is nearer the camera than the table is
_FINGER = 0.13  # of a card's side
_HAND_SLACK = 5  # pixels of the small frame round a hand, which can be the colour of the table
_TOUCHED = 0.01  # of a card: less than the one number in which two may differ


@dataclass(slots=True)
class Outcome:
    cards: list[Lying]  # all on the table, from the top down
    unsettled: Array  # what is not understood yet: an arm and what it holds, or a thing that may be a hand
    arm: bool = False
    holds: bool = False  # it touches a card that has just come
    new: list[Lying] = field(default_factory=list)


class Look:
    def __init__(
        self, image: Array, seen: Comparison, patch: Array, reader: CardReader, sides: Sequence[float]
    ) -> None:
        """`patch` masks the small frame. `sides` are the sizes that a card may have there, if any is known."""
        self._image, self._seen, self._patch, self._reader, self._sides = image, seen, patch, reader, sides
        self._shrink = patch.shape[1] / image.shape[1]
        self._finger = max(1, round(_FINGER * min(sides, default=0) * self._shrink / 2))  # half its width
        self._frame = UNIT * np.array(image.shape[1::-1], np.float32)

    def at(self, before: list[Lying], patient: bool, afresh: bool) -> Outcome:
        """While `patient`, a thing that touches a new card is taken for a hand. `afresh` reads the unchanged too."""
        touched = self._touched(before)
        others = [card for card in before if card not in touched]
        fresh = self._read(touched, others, afresh)
        fresh = [card for card in fresh if self._on_the_table(card, fresh + before, afresh)]
        stray = self._stray(fresh)
        arm = patient and at_edge(grown(stray, 1))
        if not arm:
            fresh += self._shapes(stray, fresh + touched)
            stray = self._stray(fresh)
        pairs = _paired(fresh, touched)
        held = self._held([card for card in fresh if card not in pairs], stray) if patient else []
        laid = [self._renewed(it, pairs.get(it), fresh[:n]) for n, it in enumerate(fresh) if it not in held]
        unsettled = grown(stray | self._under(held), _HAND_SLACK) if arm or held else np.zeros_like(stray)
        unread = [card for card in touched if card not in pairs.values()]
        kept = self._still_there(unread, laid, before, unsettled)
        new = [card for card in laid if all(card.serial != old.serial for old in touched)]
        return Outcome(_stacked(laid, kept, before) + others, unsettled, arm, bool(held), new)

    def _under(self, cards: Sequence[Lying]) -> Array:
        return under(self._patch.shape, [card.outline for card in cards], self._shrink)

    def _touched(self, before: list[Lying]) -> list[Lying]:
        """The cards in the patch, and the rest of their columns."""
        left, top, width, height = np.array(cv2.boundingRect(self._patch)) / self._shrink
        box = (UNIT * [width, height] + [left, top]).astype(np.float32)
        near = [card for card in before if shared(card.outline, box) > 0]
        touched = [card for card in near if share(self._patch, shrunk(self._under([card]), 1)) > _TOUCHED]
        for card in touched:  # grows as it goes
            touched += [it for it in before if it not in touched and overlaps(it, card)]
        return [card for card in before if card in touched]

    def _read(self, touched: list[Lying], others: list[Lying], afresh: bool) -> list[Lying]:
        where = self._patch | self._under(touched)
        margin = 0.5 * max(self._sides, default=0) + 8 / self._shrink
        left, top, width, height = np.array(cv2.boundingRect(where)) / self._shrink
        corner = np.maximum(0, [left - margin, top - margin]).astype(int)
        window = np.s_[corner[1] : int(top + height + margin), corner[0] : int(left + width + margin)]
        crop = self._image[window]
        if not afresh and share(self._seen.bare, where) > 0.97:
            return []
        crop_box = UNIT * np.array(crop.shape[1::-1], np.float32)
        known = [
            quad for it in others if shared(quad := (it.outline - corner).astype(np.float32), crop_box) > 0
        ]
        x, y = corner * self._shrink
        size = np.maximum(1, np.array(crop.shape[1::-1]) * self._shrink).astype(int)
        middles = cv2.warpAffine(where, np.array([[1, 0, -x], [0, 1, -y]]), tuple(size))
        found = [Lying.of(it, corner) for it in self._reader.quickly(crop, self._sides, middles, known)]
        if afresh or self._more_to_find(found):
            known += [(it.outline - corner).astype(np.float32) for it in found]
            found += [Lying.of(it, corner) for it in self._reader.thoroughly(crop, self._sides, known)]
        inside = grown(where, 2)
        found = [it for it in found if share(inside, self._under([it])) > 0.5]
        # A pattern on the cloth can look like a card, but it was there all along, or is like the rest.
        table = (
            self._seen.coloured_as(without(self._patch, self._under(found))) if afresh else self._seen.bare
        )
        cards: list[Lying] = []
        for card in found:
            over = [it for it in cards if overlaps(it, card)]
            shows = shrunk(without(self._under([card]), self._under(over)), 1)
            if (card.sure and (afresh or not over)) or share(table, shows) < (0.9 if card.face else 0.6):
                cards.append(card if over else self._pictured(card))
        return cards

    def _pictured(self, card: Lying) -> Lying:
        left, top, width, height = cv2.boundingRect(card.outline)
        corner = np.maximum(0, [left - 2, top - 2])
        crop = self._image[corner[1] : top + height + 2, corner[0] : left + width + 2]
        return replace(card, picture=picture_of(crop, (card.outline - corner).astype(np.float32)))

    def _more_to_find(self, found: list[Lying]) -> bool:
        rest = self._stray(found)
        if at_edge(grown(rest, 1)) and self._sides:
            return False
        return cv2.countNonZero(rest) > 0.15 * (min(self._sides, default=0) * self._shrink) ** 2

    def _on_the_table(self, card: Lying, around: list[Lying], afresh: bool) -> bool:
        """At the edge of the picture, the hand that holds a card may be out of sight."""
        if (afresh or at_edge(self._patch)) and self._sides and card.side > HELD_UP * max(self._sides):
            return not afresh and not at_edge(grown(self._under([card]), 3))
        column = [card]
        for one in column:  # grows as it goes
            if shared(one.outline, self._frame) > 0.93 * area(one.outline):
                return True
            column += [it for it in around if it not in column and overlaps(it, one) and _parallel(it, one)]
        return False

    def _stray(self, fresh: list[Lying]) -> Array:
        """What has come, and is no card."""
        finger, cards = self._finger, shrunk(grown(self._under(fresh), self._finger + 3), 3)
        come = without(self._patch & self._seen.changed, self._seen.bare | cards)
        stray = np.zeros_like(come)
        for part in parts(come):
            thing = grown(shrunk(without(part, cards), finger), finger)
            if cv2.countNonZero(thing) > 5 * (2 * finger) ** 2 and not self._seen.has_left(thing):
                stray |= thing
        return stray

    def _shapes(self, stray: Array, cards: list[Lying]) -> list[Lying]:
        """Things that have a card's size and corners, or that peep out from under one."""
        found = []
        for part in parts(stray) if self._sides else ():
            points = cv2.findNonZero(part)
            box = cv2.minAreaRect(points)
            outline = ((cv2.boxPoints(box) + 0.5) / self._shrink).astype(np.float32)
            short, long = (np.sort(box[1]) + 1) / self._shrink
            filled = len(points) / self._shrink**2 / (short * long)
            sized = any(abs(np.log((short * long) ** 0.5 / side)) < 0.16 for side in self._sides)
            beside = share(grown(self._under(cards), 4), part) > 0
            wide = any(0.65 * side < length < 1.35 * side for side in self._sides for length in (short, long))
            if filled > 0.86 and wide and (sized or beside or long > 1.3 * min(self._sides)):
                found.append(self._pictured(Lying(outline)) if sized and long < 2 * short else Lying(outline))
        return found

    def _held(self, new: list[Lying], stray: Array) -> list[Lying]:
        reach = grown(stray, self._finger + 1)
        held = [card for card in new if (reach & self._under([card])).any()]
        for card in held:  # grows as it goes
            held += [it for it in new if it not in held and overlaps(it, card)]
        return held

    def _renewed(self, card: Lying, old: Lying | None, over: list[Lying]) -> Lying:
        """What was seen of a card while it lay open still holds once only its end shows."""
        if old is None:
            return card
        if (card.face, card.marker or old.marker) == (old.face, old.marker):
            return replace(old, outline=card.outline, sure=old.sure or card.sure, hidden=False)
        if old.sure and not (card.sure and card.picture is not None):
            shows = without(shrunk(self._under([old]), 1), grown(self._under(over), 1))
            unchanged = share(self._seen.changed, shows) < 0.1
            likely = old.face in card.runners_up[:2] and not card.sure and card.picture is None
            if unchanged or likely or (card.face is None and self._seen.same_marks(shows)):
                return replace(old, hidden=False)
        return card

    def _still_there(
        self, unread: list[Lying], laid: list[Lying], before: list[Lying], unsettled: Array
    ) -> list[Lying]:
        """A card stays until the table, or another card, shows in its place."""
        kept: list[Lying] = []
        for card in unread:
            whole = self._under([card])
            order = {it.serial: index for index, it in enumerate(before)}
            over = [it for it in laid if order.get(it.serial, -1) < order[card.serial]]
            shows = without(shrunk(whole, 1), grown(self._under([*over, *kept]), 1))
            if share(shows, whole) < 0.06:
                continue
            if card.face is None and any(overlaps(card, it, 0.5) for it in laid):
                continue
            alone = without(shows, grown(self._under(laid), 1))
            near_hand = bool((unsettled & shows).any())
            if (
                not near_hand
                and share(alone, whole) > 0.06
                and share(self._seen.bare & self._seen.changed, alone) > 0.5
            ):
                continue
            if share(self._seen.changed, shows) < 0.1 or self._seen.same_marks(shows):
                kept.append(replace(card, hidden=False))
            elif share(alone, whole) >= 0.06:
                table = share(self._seen.bare, alone) > 0.5 or share(self._seen.table_coloured, alone) > 0.8
                if near_hand or (card.face and not table):
                    kept.append(replace(card, hidden=True))
        return kept


def overlaps(one: Lying, other: Lying, least: float = 0.12) -> bool:
    near = abs(one.at - other.at) < one.side + other.side
    return near and shared(one.outline, other.outline) > least * min(one.side, other.side) ** 2


def _parallel(one: Lying, other: Lying) -> bool:
    ours, theirs = (complex(*(card.outline[1] - card.outline[0])) for card in (one, other))
    return bool(abs(np.sin(np.angle(ours / theirs))) < 0.14)


def _paired(fresh: list[Lying], old: list[Lying]) -> dict[Lying, Lying]:
    """Each card that was read where one lay before, with that one."""
    pairs: dict[Lying, Lying] = {}
    fits = sorted(((overlap(a.outline, b.outline), a, b) for a in fresh for b in old), key=lambda it: -it[0])
    for fit, card, before in fits:
        if fit > _SAME_PLACE and card not in pairs and before not in pairs.values():
            pairs[card] = before
    return pairs


def _stacked(laid: list[Lying], kept: list[Lying], before: list[Lying]) -> list[Lying]:
    """A card that was not read again keeps its place in its column."""
    order = {card.serial: index for index, card in enumerate(before)}
    stack = list(laid)
    for card in kept:
        lower = (
            n
            for n, it in enumerate(stack)
            if order.get(it.serial, -1) > order[card.serial] and overlaps(it, card)
        )
        stack.insert(next(lower, len(stack)), card)
    return stack
