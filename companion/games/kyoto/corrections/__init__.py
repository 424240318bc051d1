"""The corrections that the refereed game and the score pad share. Each says what it changes."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat
from companion.engine.errors import IllegalMove
from companion.engine.parsing import EXACT
from companion.games.kyoto import effects
from companion.games.kyoto.constants import BILLS, CRITICAL, Damage
from companion.games.kyoto.deck import says
from companion.games.kyoto.deck.cards import Co2, Funding, Goals
from companion.games.kyoto.scoring import Declared
from companion.games.kyoto.state import Conference
from companion.words import Message, in_turn, who


class Exact(BaseModel):
    model_config = EXACT


class Track(Exact):
    type: Literal["damage"]
    track: Damage
    level: Annotated[int, Field(ge=0, le=CRITICAL)]

    def apply(self, state: Conference) -> Message:
        before, state.damage = state.damage[self.track], state.damage | {self.track: self.level}
        return Message("kyoto-corrected-damage", icon=self.track, before=before, after=self.level)


class Fund(Exact):
    type: Literal["fund"]
    millions: Annotated[int, Field(ge=0, le=BILLS)]

    def text(self, before: int) -> Message:
        return Message("kyoto-corrected-fund", before=before, millions=self.millions)


class Played(Exact):
    """The speaker's turn moves with it."""

    type: Literal["rounds"]
    played: Annotated[int, Field(ge=0)]

    def apply(self, state: Conference) -> Message:
        """A round that was missed counts as a success, since no tile was flipped for it."""
        if self.played > state.rounds:
            raise IllegalMove(Message("kyoto-has-rounds", rounds=state.rounds))
        before, state.outcomes = state.outcomes, (*state.outcomes, *[True] * state.rounds)[: self.played]
        return Message("kyoto-corrected-rounds", before=len(before), after=self.played)


class Speaker(OfSeat):
    type: Literal["speaker"]

    def text(self, before: int) -> Message:
        return Message("kyoto-corrected-speaker", before=who(before), after=who(self.seat))


class Misheard(Exact):
    """A real study's goals. With an icon, `co2` is passed over."""

    type: Literal["goals"]
    icon: Damage | None = None
    co2: Co2 | None = None
    funding: Funding

    def applied(self, before: Goals | None) -> tuple[Goals, Message]:
        if before is None:
            raise IllegalMove(Message("kyoto-no-study"))
        if not (self.icon or self.co2):
            raise IllegalMove(Message("kyoto-one-goal"))
        goals = Goals(None if self.icon else self.co2, self.icon, self.funding)
        return goals, Message("kyoto-corrected-goals", before=says.goals(before), after=says.goals(goals))


class Recount(Declared, OfSeat):
    """What it leaves out stays as it was counted."""

    type: Literal["count"]

    def apply(self, state: Conference) -> Message:
        before, name = state.counts[self.seat], who(self.seat)
        if before is None:
            raise IllegalMove(Message("kyoto-not-counted", who=name))
        after = before.model_copy(update=self.model_dump(include=self.model_fields_set - {"type", "seat"}))
        effects.enter_count(state, self.seat, after)
        changes = [
            # Agendas go unnamed, and a missing number is 0.
            Message("kyoto-corrected-count", who=name, field=field, before=_number(old), after=_number(new))
            for (field, old), (_, new) in zip(before, after, strict=True)
            if (old or 0) != (new or 0)
        ]
        return in_turn(changes) if changes else Message("kyoto-count-unchanged", who=name)


def _number(value: object) -> int:
    return int(value) if isinstance(value, int) else 0
