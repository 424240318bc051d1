"""When each card came to the table, and so in which round it is a contribution."""

from dataclasses import dataclass, field
from math import inf

from companion.engine.piles import UNKNOWN
from companion.games.kyoto.natural import earlier
from companion.games.kyoto.natural.lying import Card, Found, Stay
from companion.games.kyoto.pad.view import Live, PadPublic

_EARLY_SECONDS = 30.0  # from reading a study aloud to the tap that starts its clock


def talking(public: PadPublic) -> bool:
    """With no clock, the talks last until somebody says how they went."""
    return public["study"] is not None and (public["phase"] == "talks" or public["seconds"] is None)


@dataclass(slots=True)
class Memory:
    known: list[Card] = field(default_factory=list)
    furniture: set[int] = field(default_factory=set)  # unread serials that lay there before any talks
    talked: int | None = None  # the round whose talks were last seen
    talked_at: float = -inf
    opened: bool = False  # the last look was during the talks
    first: bool = True

    @classmethod
    def picked_up(cls, public: PadPublic, live: Live, time: float) -> "Memory":
        """At the first look, which may be after a restart in mid-game."""
        memory = cls(talked_at=time)
        for past in live["past"]:
            # Last round's leftovers may still lie there. An older one that shows has been played again.
            gone = past["round"] < public["round"] - 1 and earlier.is_settled(past)
            for place, it in enumerate(past["cards"]):
                chosen = place in past["given_up"]
                stay = Stay(it["seat"], -inf, moved=chosen, strayed=chosen)
                memory._recall(it["card"], past["round"], stay, live).left = (
                    -inf if gone and not chosen else time
                )
        for now in live["cards"]:
            stay = Stay(now["seat"], -inf, "lies" if now["fate"] == "flag" else now["fate"])
            memory._recall(now["card"], public["round"], stay, live).left = time
        return memory

    def _recall(self, face: str, round_: int, stay: Stay, live: Live) -> Card:
        same = [it for it in self.known if it.face == face]
        card = next((it for it in same if round_ not in it.stays), None)
        if card is None or len(same) < live["copies"][face]:
            self.known.append(card := Card(None if face == UNKNOWN else face))
        card.stays[round_] = stay
        return card

    def follow(self, found: Found, public: PadPublic, time: float) -> None:
        round_, talks = public["round"], talking(public)
        if talks and not self.opened and not self.first:
            self._open(round_, time)
        for card in self.known:
            if card in found:
                self._lies(card, found[card][0].serial, found[card][1], public, time)
            elif card.left is None:
                card.left = time
            if talks and (stay := card.stays.get(round_)):
                stay.fate = "lies" if card in found else "retracted"
        self.known[:] = [it for it in self.known if it.face or round_ in it.stays or not it.away(time)]
        if talks:
            self.talked, self.talked_at = round_, time
        self.opened, self.first = talks, False

    def _open(self, round_: int, time: float) -> None:
        """Of what came before the talks, only a card just put in front of a flag is meant for them."""
        for card in self.known:
            stay = card.stays.get(round_)
            if stay is None or stay.serial is not None or stay.since == -inf:
                continue
            if card.left is not None or stay.seat is None or time - stay.since > _EARLY_SECONDS:
                del card.stays[round_]
                card.left = card.left and -inf

    def _lies(self, card: Card, serial: int, seat: int | None, public: PadPublic, time: float) -> None:
        round_, talks = public["round"], talking(public)
        if card.away(time):
            card.came = time
            self._comes(card, seat, public, time)
        card.left = None
        for when, stay in card.stays.items():
            if when == round_ and talks:
                stay.serial, stay.seat = serial, seat if stay.seat is None else stay.seat
            elif when < round_ or public["phase"] != "study":
                stay.moved |= stay.serial not in (None, serial)
                stay.strayed |= seat is None or seat != stay.seat

    def _comes(self, card: Card, seat: int | None, public: PadPublic, time: float) -> None:
        round_, talks, unaccounted = public["round"], talking(public), earlier.unaccounted(public)
        if seat is None and (self.first or not talks):
            card.reduced |= bool(unaccounted) and not card.stays
        elif public["phase"] != "study":
            card.stays.setdefault(round_, Stay(seat, time, "lies" if talks else "late"))
        elif not self.first and round_ - 1 not in unaccounted:
            card.stays[round_] = Stay(seat, time)

    def close(self, found: Found, round_: int) -> None:
        """These lay there at the buzzer, though the camera may have made some of them out only afterwards."""
        for card in self.known:
            stay = card.stays.get(round_)
            if card in found and stay is None and (card.away(self.talked_at) or card.came > self.talked_at):
                stay = card.stays[round_] = Stay(found[card][1], self.talked_at)
            if stay and card in found:
                stay.fate, stay.serial = "lies", found[card][0].serial
            elif stay and stay.fate == "lies":
                stay.fate = "retracted"
