"""Chores that change the map: its rigs and its oil."""

from dataclasses import dataclass, replace
from itertools import islice

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.piles import without
from companion.games.global_warming.chores.choosing import MOST_LISTED, Choosing
from companion.games.global_warming.moves import Choose, Move, Rearrange
from companion.games.global_warming.state import State
from companion.words import Message, who

_SPARE = "(spare)"  # no region's id has brackets


@dataclass(frozen=True)
class LiftRig(Choosing):
    """It goes back among its owner's spare ones."""

    area: str = "anywhere"
    kind = "lift_rig"

    def options(self, state: State) -> dict[str, Message]:
        regions = (state.catalogue.regions[it] for it in state.players[self.seat].rigs)
        return {region.id: region.called for region in regions if region.lies_in(self.area)}

    def take(self, state: State, value: str) -> Note:
        player, region = state.players[self.seat], state.catalogue.regions[value]
        player.rigs, player.spare = without(player.rigs, value), player.spare + 1
        return Note("chosen", Message("global-warming-rig-leaves", who=who(self.seat), region=region.called))

    def do(self, state: State, answer: Choose | None) -> list[Note]:
        """Its owner has to be told only of a rig that they did not choose."""
        return [replace(it, touches=() if answer else (self.seat,)) for it in super().do(state, answer)]


class LoseRig(LiftRig):
    """For good."""

    kind = "lose_rig"

    def options(self, state: State) -> dict[str, Message]:
        spare = {_SPARE: Message("global-warming-spare-rig")} if state.players[self.seat].spare else {}
        return spare | super().options(state)

    def take(self, state: State, value: str) -> Note:
        state.players[self.seat].spare -= 1
        if value == _SPARE:
            return Note("chosen", Message("global-warming-loses-spare-rig", who=who(self.seat)))
        return super().take(state, value)


class PlaceAfresh(Choosing):
    kind, answered_by = "rearrange_rigs", "rearrange"

    def waits_for(self, state: State) -> tuple[int, ...]:
        return (self.seat,)

    def moves(self, state: State) -> list[Move]:
        """Only one: the spare rigs go where there is most oil."""
        player = state.players[self.seat]
        free = [region for region, fields in state.free_fields().items() for _ in range(fields)]
        free.sort(key=lambda region: -state.oil[region])
        return [{"type": "rearrange", "rigs": [*player.rigs, *free[: player.spare]]}]

    def do(self, state: State, answer: Rearrange) -> list[Note]:
        player, rigs = state.players[self.seat], answer["rigs"]
        owned = player.spare + len(player.rigs)
        if len(rigs) > owned:
            raise IllegalMove(Message("global-warming-rigs-owned", count=owned))
        state.set_rigs(self.seat, rigs, owned - len(rigs))
        text = Message("global-warming-drills-in", who=who(self.seat), regions=state.drills_in(self.seat))
        return [Note("chosen", text)]


@dataclass(frozen=True)
class StrikeOil(Choosing):
    """Its values are such as `texas>canada`."""

    amount: int
    kind = "move_oil"

    def options(self, state: State) -> dict[str, Message]:
        names = {face: region.called for face, region in state.catalogue.regions.items()}
        pairs = ((one, other) for one in names if state.oil[one] for other in names if one != other)
        return {
            f"{one}>{other}": Message("global-warming-oil-route", source=names[one], target=names[other])
            for one, other in islice(pairs, MOST_LISTED)
        }

    def allows(self, state: State, value: str) -> bool:
        source, _, target = value.partition(">")
        return bool(state.oil.get(source)) and target in state.oil and source != target

    def take(self, state: State, value: str) -> Note:
        source, target = value.split(">")
        amount = min(self.amount, state.oil[source])
        state.oil = state.oil | {source: state.oil[source] - amount, target: state.oil[target] + amount}
        one, other = (state.catalogue.regions[it].called for it in (source, target))
        return Note("chosen", Message("global-warming-oil-moved", source=one, target=other, amount=amount))
