"""The shapes of corrections, and their words. The first group is the score pad's too."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat
from companion.engine.errors import IllegalMove
from companion.engine.notes import who
from companion.engine.parsing import EXACT
from companion.games.kyoto.conference import BILLS, CRITICAL, Goals
from companion.games.kyoto.deck import AFFLUENCE_IN_BOX, says
from companion.games.kyoto.deck.cards import DAMAGE_NAMES, Co2, Damage, Funding, Lobby, TileTrack
from companion.games.kyoto.scoring import Declared

_Cards = Annotated[int, Field(ge=0, le=AFFLUENCE_IN_BOX)]
_COUNTED = {
    "cards": "cards",
    "money": "millions",
    "agenda_points": "agenda points",
    "agenda_money": "millions from agendas",
}


class _Exact(BaseModel):
    model_config = EXACT


class Track(_Exact):
    type: Literal["damage"]
    track: Damage
    level: Annotated[int, Field(ge=0, le=CRITICAL)]

    def applied(self, damage: dict[Damage, int]) -> tuple[dict[Damage, int], str]:
        text = f"{DAMAGE_NAMES[self.track]} goes from {damage[self.track]} to {self.level}"
        return damage | {self.track: self.level}, text


class Fund(_Exact):
    type: Literal["fund"]
    millions: Annotated[int, Field(ge=0, le=BILLS)]

    def text(self, before: int) -> str:
        return f"the fund goes from {before} to {self.millions} million"


class Played(_Exact):
    """The speaker's turn moves with it."""

    type: Literal["rounds"]
    played: Annotated[int, Field(ge=0)]

    def applied(self, outcomes: tuple[bool, ...], rounds: int) -> tuple[tuple[bool, ...], str]:
        """A round that was missed counts as a success, since no tile was flipped for it."""
        if self.played > rounds:
            raise IllegalMove(f"This game has {rounds} rounds.")
        text = f"the rounds played go from {len(outcomes)} to {self.played}"
        return (*outcomes, *[True] * rounds)[: self.played], text


class Speaker(OfSeat):
    type: Literal["speaker"]

    def text(self, before: int) -> str:
        return f"the speaker changes from {who(before)} to {who(self.seat)}"


class Misheard(_Exact):
    """A real study's goals. With an icon, `co2` is passed over."""

    type: Literal["goals"]
    icon: Damage | None = None
    co2: Co2 | None = None
    funding: Funding

    def applied(self, before: Goals | None) -> tuple[Goals, str]:
        if before is None:
            raise IllegalMove("No study is being negotiated.")
        if not (self.icon or self.co2):
            raise IllegalMove("Give the study’s CO2 goal, or its icon.")
        goals = Goals(None if self.icon else self.co2, self.icon, self.funding)
        old, new = (says.goals(it.co2, it.icon, it.funding) for it in (before, goals))
        return goals, f"the goals go from {old} to {new}"


class Recount(Declared, OfSeat):
    """What it leaves out stays as it was counted."""

    type: Literal["count"]

    def applied(self, counts: Sequence[Declared | None]) -> tuple[Declared, str]:
        before = counts[self.seat]
        if before is None:
            raise IllegalMove(f"{who(self.seat)} has not been counted yet.")
        after = before.model_copy(update=self.model_dump(include=self.model_fields_set - {"type", "seat"}))
        old, new = before.model_dump(), after.model_dump()
        changes = [
            f"{words} go from {old[name] or 0} to {new[name] or 0}"
            for name, words in _COUNTED.items()
            if (old[name] or 0) != (new[name] or 0)
        ]
        if before.swiss_bank != after.swiss_bank:
            changes.append(f"Swiss bank is {'added' if after.swiss_bank else 'removed'}")
        if before.agendas != after.agendas:
            changes.append("agendas are named afresh")
        return after, f"{who(self.seat)}’s {', and the '.join(changes) or 'count stays as it is'}"


# The refereed game's own


class MisheardStudy(Misheard):
    visible: Damage | None = None


class Money(OfSeat):
    """A change rather than a total, which is a secret."""

    type: Literal["money"]
    millions: Annotated[int, Field(ge=-BILLS, le=BILLS)]


class Hand(OfSeat):
    type: Literal["hand"]
    cards: _Cards
    under_flag: _Cards | None = None


class Reduced(_Exact):
    """How many of the real cards that were given up show an icon."""

    type: Literal["reduced"]
    icon: Literal["all", Damage, Lobby]
    cards: _Cards


class SetAside(_Exact):
    type: Literal["set_aside"]
    track: TileTrack
    icon: Damage


class TakeBack(OfSeat):
    """Returns all that a country has on the table, after a slip that later moves have buried."""

    type: Literal["take_back"]
