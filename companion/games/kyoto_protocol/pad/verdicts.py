"""A round told in brief: only what its fines and the score need, with no area counted type by type."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.engine.corrections import check_seat
from companion.engine.errors import IllegalMove, Malformed
from companion.games.kyoto_protocol.constants import BOX, RESOURCES
from companion.games.kyoto_protocol.deck.says import NAMES
from companion.games.kyoto_protocol.pad.moves import GiveVerdict, SetVerdict
from companion.games.kyoto_protocol.scoring import NO_FINES, Fines, fines_for
from companion.words import Message, all_of, in_turn, who


@dataclass(frozen=True, slots=True)
class Verdict:
    short: tuple[int, ...]  # by seat, of the goal
    most: dict[str, tuple[int, ...]]  # by type, the seats that show the most of it
    cards: tuple[int, ...] | None  # by seat, face up and down together. Only the last round needs them
    unchanged: bool  # the game was stopped before any area had changed in this round

    def led_by(self, seat: int) -> list[str]:
        return [card for card in RESOURCES if seat in self.most[card]]

    def fines(self, round_: int, goal: int) -> tuple[Fines, ...]:
        if self.unchanged:
            return (NO_FINES,) * len(self.short)
        return tuple(
            fines_for(round_, goal, short, {card: self._most(card) for card in self.led_by(seat)})
            for seat, short in enumerate(self.short)
        )

    def _most(self, card: str) -> Message:
        return Message("kyoto-protocol-line-most-told", name=NAMES[card], tied=len(self.most[card]) > 1)

    def check(self, goal: int) -> None:
        """Refuses what no table could show."""
        for seat, short in enumerate(self.short):
            if short > goal:
                raise IllegalMove(Message("kyoto-protocol-short-at-most", goal=goal))
            if short and len(self.led_by(seat)) > goal - short:
                raise IllegalMove(
                    Message("kyoto-protocol-too-few-to-lead", who=who(seat), count=goal - short)
                )
            if self.cards and not self.unchanged and self.cards[seat] < goal - short:
                raise IllegalMove(
                    Message("kyoto-protocol-fewer-than-shown", who=who(seat), count=goal - short)
                )
        if self.cards and sum(self.cards) > len(BOX):
            raise IllegalMove(Message("kyoto-protocol-too-many", count=sum(self.cards), most=len(BOX)))


def given(move: GiveVerdict, seats: int) -> Verdict:
    short, cards = move.get("short", [0] * seats), move.get("cards")
    if len(short) != seats or (cards is not None and len(cards) != seats):
        raise Malformed(Message("kyoto-protocol-number-for-each", seats=seats))
    most = {card: tuple(sorted(set(move.get("most", {}).get(card, ())))) for card in RESOURCES}
    for leaders in most.values():
        for seat in leaders:
            check_seat(seat, seats)
    return Verdict(tuple(short), most, tuple(cards) if cards else None, move.get("unchanged", False))


def corrected(old: Verdict, to: SetVerdict) -> Verdict:
    """To say that somebody was short, or had the most, is to say that the round was played."""
    most = {card: _with(leaders, to.seat, to.most.get(card, False)) for card, leaders in old.most.items()}
    cards = old.cards if old.cards is None or to.cards is None else _put(old.cards, to.seat, to.cards)
    new = replace(old, short=_put(old.short, to.seat, to.short), most=most, cards=cards)
    return replace(new, unchanged=old.unchanged and (new.short, new.most) == (old.short, old.most))


def _with(seats: Sequence[int], seat: int, among: bool) -> tuple[int, ...]:
    return tuple(sorted({*seats, seat} if among else {*seats} - {seat}))


def _put(numbers: Sequence[int], seat: int, number: int) -> tuple[int, ...]:
    return (*numbers[:seat], number, *numbers[seat + 1 :])


def changes(round_: int, old: Verdict, new: Verdict) -> Message:
    said = []
    for seat, (was, now) in enumerate(zip(old.short, new.short, strict=True)):
        if was != now:
            said.append(Message("kyoto-protocol-short-goes", who=who(seat), old=was, new=now))
        if old.cards and new.cards and (had := old.cards[seat]) != new.cards[seat]:
            said.append(Message("kyoto-protocol-cards-go", who=who(seat), old=had, new=new.cards[seat]))
    said += [
        Message("kyoto-protocol-most-goes", name=NAMES[card], old=_names(was), new=_names(new.most[card]))
        for card, was in old.most.items()
        if was != new.most[card]
    ]
    return in_turn([Message("kyoto-protocol-round-corrected", round=round_, changed=old != new), *said])


def _names(seats: Sequence[int]) -> Message:
    return all_of(map(who, seats)) if seats else Message("kyoto-protocol-nobody")
