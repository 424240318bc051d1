"""Weighs a look against what was believed. A card stays until the table or another shows in its place."""

from dataclasses import dataclass, replace

from companion.vision.artwork.geometry import Array, overlap
from companion.vision.cards import CardReader

from .look import Look
from .lying import Lying, joined, overlaps
from .masks import at_edge, grown, share, shrunk, without

_SAME_PLACE = 0.82  # of two outlines' union
HAND_SLACK = 5  # pixels of the small frame round a hand, which can be the colour of the table
_SLIVER = 0.06  # of a card


@dataclass(frozen=True, slots=True)
class Outcome:
    cards: list[Lying]  # all on the table, from the top down
    new: list[Lying]
    unsettled: Array  # what is not understood yet: an arm and what it holds, or a thing that may be a hand
    arm: bool
    holds: bool  # it touches a card that has just come


@dataclass(frozen=True, slots=True)
class _InTheWay:
    hand: Array
    larger: Array  # what has come and reaches beyond the old cards, as a mug on one does


def revised(before: list[Lying], look: Look, reader: CardReader, hands: Array, patient: bool) -> Outcome:
    """`hands` masks those outside the look. While `patient`, whatever touches a new card is taken for one."""
    touched = look.touched(before)
    others = [card for card in before if card not in touched]
    fresh = _or_unmoved(look.read(reader, touched, others), touched, look)
    stray = look.stray(fresh)
    arm = patient and at_edge(grown(stray, 1))
    if not arm and (doubts := look.doubts(stray, fresh + touched, reader.strangers)):
        fresh, stray = fresh + doubts, look.stray(fresh + doubts)
    fresh = [card for card in fresh if not look.is_a_gap(card, touched)]

    # A column that an arm reaches over shows too little of itself to be read again.
    reach = hands | grown(stray, 1) if arm else hands
    hidden = [card for card in touched if (reach & shrunk(look.under([card]), 1)).any()]
    frozen = joined(joined(hidden, touched), fresh)
    others += [replace(card, hidden=card in hidden) for card in touched if card in frozen]
    fresh, touched = ([card for card in cards if card not in frozen] for cards in (fresh, touched))

    pairs, serials = _paired(fresh, touched), {card.serial for card in touched}
    now = {card: _renewed(card, pairs.get(card), fresh[:index], look) for index, card in enumerate(fresh)}
    new = [card for card in now.values() if card.serial not in serials]
    held = look.held(new, stray) if patient else []
    unsettled = look.under(frozen) & look.patch
    if arm or held:
        unsettled = grown(stray | look.under(held + frozen), HAND_SLACK)
    laid = [card for card in now.values() if card not in held]
    replaced = [old for card, old in pairs.items() if now[card] not in held]
    beyond = without(stray, grown(look.under(touched), 3))
    stack = _with_unread(laid, touched, replaced, _InTheWay(unsettled, beyond), look)
    if unsettled.any():  # so that a card which was spared for the hand's sake is looked at again
        unsettled = unsettled | grown(look.under([card for card in stack if card.hidden]), 2)
    return Outcome(stack + others, [card for card in new if card not in held], unsettled, arm, bool(held))


def _with_unread(
    laid: list[Lying], old: list[Lying], replaced: list[Lying], things: _InTheWay, look: Look
) -> list[Lying]:
    """An old card that was not read again, but is still there, keeps its place in its column."""
    stack, order = list(laid), {card.serial: index for index, card in enumerate(old)}
    for card in (it for it in old if it not in replaced):
        over = [it for it in stack if order.get(it.serial, -1) < order[card.serial]]
        if kept := _still_there(card, over, laid, things, look):
            lower = (n for n, it in enumerate(stack) if it not in over and overlaps(it, card))
            stack.insert(next(lower, len(stack)), kept)
    return stack


def _or_unmoved(fresh: list[Lying], touched: list[Lying], look: Look) -> list[Lying]:
    """A column that is only lit in another way has lost no card, whatever this light makes of it."""
    left = [card for card in touched if card.face]
    while left:
        found = joined(left[:1], left)
        column, left = [it for it in left if it in found], [it for it in left if it not in found]
        read = [card for card in fresh if any(overlaps(card, it) for it in column)]
        has_grown = read and share(grown(look.under(column), 2), look.under(read)) < 0.97
        if len(column) > max(1, len(read)) and not has_grown:
            shown = (_shows(card, column[:index], look) for index, card in enumerate(column))
            bared = look.seen.table & look.seen.changed
            if all(look.seen.same_marks(it) and share(bared, it) < 0.1 for it in shown if it.any()):
                fresh = [card for card in fresh if card not in read] + column
    return fresh


def _shows(card: Lying, over: list[Lying], look: Look) -> Array:
    return without(shrunk(look.under([card]), 1), grown(look.under(over), 1))


def _paired(fresh: list[Lying], old: list[Lying]) -> dict[Lying, Lying]:
    """Each card that was read where one lay before, with that one."""
    pairs: dict[Lying, Lying] = {}
    fits = [(overlap(a.outline, b.outline), a, b) for a in fresh for b in old if overlaps(a, b)]
    for fit, card, before in sorted(fits, key=lambda it: -it[0]):
        if fit > _SAME_PLACE and card not in pairs and before not in pairs.values():
            pairs[card] = before
    return pairs


def _renewed(card: Lying, old: Lying | None, over: list[Lying], look: Look) -> Lying:
    """What was seen of a card while it lay open still holds once only its end shows."""
    if old is None:
        return card
    if (card.face, card.marker or old.marker) == (old.face, old.marker):
        picture = old.picture if card.picture is None else card.picture
        return replace(old, outline=card.outline, sure=old.sure or card.sure, hidden=False, picture=picture)
    unchanged = share(look.seen.changed, _shows(old, over, look)) < 0.1
    if unchanged and not card.sure and not old.sure and old.picture is not None:
        return replace(old, hidden=False)  # the table may be naming it just now
    if old.sure and not (card.sure and card.picture is not None):
        shows = _shows(old, over, look)
        likely = old.face in card.runners_up[:2] and not card.sure and card.picture is None
        if likely or share(look.seen.changed, shows) < 0.1 or (not card.face and look.seen.same_marks(shows)):
            return replace(old, hidden=False)
    return card


def _still_there(
    card: Lying, over: list[Lying], laid: list[Lying], things: _InTheWay, look: Look
) -> Lying | None:
    """For a card that was not read again. The `laid` ones were, and some of them lie `over` it."""
    seen, whole, shows = look.seen, look.under([card]), _shows(card, over, look)
    if share(shows, whole) < _SLIVER or any(overlaps(card, it, 0.88 if card.face else 0.5) for it in laid):
        return None
    alone, near_hand = _shows(card, [*over, *laid], look), bool((things.hand & shows).any())
    juts = share(alone, whole) >= _SLIVER
    if juts and not near_hand and share(seen.bare & seen.changed, alone) > 0.5:
        return None
    if share(seen.changed, shows) < 0.1 or seen.same_marks(shows):
        return replace(card, hidden=False)
    around = without(grown(whole, 6), grown(whole, 3))
    like_table = share(seen.table_coloured, alone) > 0.8 or seen.alike(alone, around & seen.table)
    table = share(seen.bare, alone) > 0.5 or (like_table and share(things.larger, around) < 0.15)
    return replace(card, hidden=True) if juts and (near_hand or (card.face and not table)) else None
