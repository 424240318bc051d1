"""Follows one city. The rules help: a building comes from the market, and only a blow takes it away."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from companion.engine.piles import UNKNOWN
from companion.engine.tableau import Area, Laid
from companion.games.klimato.natural.look import Look, doubted
from companion.games.klimato.natural.middle import Middle
from companion.games.klimato.pad.live import put_back
from companion.games.klimato.pad.moves import MOST_FACES, SeenCity

# Seconds for which a building that is out of sight still counts.
_AFTER_A_BLOW = 2.0
_ALONE = 8.0
_WITH_OTHERS = 30.0  # the row has been picked up to be tidied

_TOGETHER = 3.0  # seconds; a card may be seen in its new place before it is missed in its old one
_MOST_OF_A_ROW = 3


class City:
    def __init__(self, seen: SeenCity) -> None:
        self.row = tuple(seen["row"])
        self.unread: list[Laid] = []
        self.lost: list[str] = []  # at the last look, with no sabotage or disaster to account for it
        self.tucked_at = -inf
        self.founded = bool(self.row)  # whether it has ever had a building
        self._tucked = list(seen["tucked"])
        self._away: dict[str, float] = {}  # when each was first missed
        self._taken_for: dict[int, str] = {}  # by serial, what a card that is in doubt has to be

    @property
    def seen(self) -> SeenCity:
        away = [face for face in self.row if face in self._away]
        return {"row": list(self.row[:MOST_FACES]), "away": away, "tucked": self._tucked[:MOST_FACES]}

    def is_in_hand(self, cards: Sequence[Laid]) -> bool:
        return len(self.row) - len(cards) >= _MOST_OF_A_ROW

    def follow(self, area: Area, look: Look, middle: Middle, elsewhere: Counter[str], for_good: bool) -> None:
        """`elsewhere` is what surely lies in the market and the other cities."""
        self.row = tuple(it for it in self.row if it == UNKNOWN or look.sort(it) in ("building", "city"))
        lying = self._read(area, look, middle, elsewhere)
        missing = Counter(it for it in self.row if it != UNKNOWN) - Counter(lying)
        self._away = {face: self._away.get(face, look.time) for face in missing}
        self.lost = []
        if for_good:  # people are clearing the table, so all that may change is that a card gets its name
            self.row = tuple(lying) if not missing and len(lying) == len(self.row) else self.row
            return
        blow = middle.struck(look.time) or (middle.sabotaged(look.time) and missing.total() == 1)
        tidied = missing.total() > 1 and not (blow and (lying or missing.total() < _MOST_OF_A_ROW))
        patience = _WITH_OTHERS if tidied else _AFTER_A_BLOW if blow else _ALONE
        moved = {face for face in missing if elsewhere[face] >= look.box[face]["copies"]}
        gone = {face for face, since in self._away.items() if look.time - since >= patience}
        self.lost = [] if blow else [face for face in self.row if face in gone - moved]
        self.row = put_back(
            lying, self.row, Counter({it: missing[it] for it in missing.keys() - moved - gone})
        )
        self.founded |= bool(self.row)
        self._follow_resources(area, look)

    def _read(self, area: Area, look: Look, middle: Middle, elsewhere: Counter[str]) -> list[str]:
        cards = [it for it in area.cards if doubted(it) or look.named(it, "building", "city")]
        if not any(
            look.named(it, "building", "city") for it in cards
        ):  # something else was taken for the row
            cards = [it for it in area.aside if it.face in self.row and it.sure] or cards
        missing = Counter(self.row) - Counter(it.face or UNKNOWN for it in area.cards)
        faces = [self._believed(it, look, middle, elsewhere, missing) for it in cards]
        for index in sorted(range(len(cards)), key=lambda it: (cards[it].sure, -look.came[cards[it].serial])):
            if (face := faces[index]) and faces.count(face) > look.box[face]["copies"]:
                faces[index] = None  # the less sure or the later of two that the box has one of
        unexplained = Counter(it for it in self.row if it != UNKNOWN) - Counter(filter(None, faces))
        due = {face: self._away.get(face, look.time) for face in unexplained if not elsewhere[face]}
        bought = {
            face: time for face, time in middle.bought.items() if face not in faces and not elsewhere[face]
        }
        self._taken_for = {
            card.serial: face
            for card, believed in zip(cards, faces, strict=True)
            if not believed and (face := self._taken_for.get(card.serial)) in due and face
        }
        if middle.struck(look.time) or middle.sabotaged(look.time):  # then it may well have fallen
            due = {}
        row, self.unread = [], []
        for card, face in zip(cards, faces, strict=True):
            if face := face or self._inferred(card, look, due, bought):
                row.append(face)
            elif look.has_lain(card):
                row.append(UNKNOWN)
                self.unread.append(card)
        return row

    def _believed(
        self, card: Laid, look: Look, middle: Middle, elsewhere: Counter[str], missing: Counter[str]
    ) -> str | None:
        face = card.face
        if face is None or look.sort(face) not in ("building", "city"):
            return None
        if face in self.row or face in middle.bought:
            return face
        if not card.sure or elsewhere[face] >= look.box[face]["copies"]:
            return None
        # One that was never for sale, in the place of one that was, is that one misread.
        return None if face not in middle.offered and middle.offered & (missing.keys() - {UNKNOWN}) else face

    def _inferred(
        self, card: Laid, look: Look, due: dict[str, float], bought: dict[str, float]
    ) -> str | None:
        """A card in doubt is the building that went missing as it came, or else the one just bought."""
        if card.serial not in self._taken_for:
            came, taken = look.came[card.serial], self._taken_for.values()
            moved = [it for it, since in due.items() if since <= came + _TOGETHER and it not in taken]
            new = [it for it, since in bought.items() if since <= came + _TOGETHER and it not in taken]
            if moved or (len(new) == 1 and look.has_lain(card)):
                self._taken_for[card.serial] = (moved or new)[0]
        return self._taken_for.get(card.serial)

    def _follow_resources(self, area: Area, look: Look) -> None:
        """One that touches no building may be a hand that was put down."""
        piles = {it.pile for it in area.cards}
        under = [it for it in area.aside if it.pile in piles and look.has_lain(it)]
        tucked = sorted(face for it in under if (face := look.named(it, "resource")))
        if Counter(tucked) - Counter(self._tucked):
            self.tucked_at = look.time
        self._tucked = tucked
