"""The refereed game's own corrections, and how any correction is carried out there."""

from typing import Annotated, Literal

from pydantic import Field

from companion.engine.corrections import OfSeat, Points
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.piles import UNKNOWN
from companion.games.kyoto import talks, turns
from companion.games.kyoto.constants import BILLS, IN_BOX, Damage, Lobby, TileTrack
from companion.games.kyoto.corrections import Exact, Fund, Misheard, Played, Recount, Speaker, Track
from companion.games.kyoto.deck import says
from companion.games.kyoto.state import State
from companion.words import Message, in_turn, who

_Cards = Annotated[int, Field(ge=0, le=IN_BOX["affluence"])]

# The pile that must be real for each of these, since the referee does not miscount what it deals.
_NEEDS_REAL = {
    "hand": "affluence",
    "reduced": "affluence",
    "goals": "studies",
    "rounds": "studies",
    "set_aside": "tiles",
}
_BETWEEN_ROUNDS = ("agendas", "study", "ready", "count", "over")


class MisheardStudy(Misheard):
    visible: Damage | None = None

    def apply(self, state: State) -> Message:
        round_, undecided = state.round, state.phase in ("ready", "talks", "closing")
        round_.goals, text = self.applied(round_.goals if undecided else None)
        for laid in round_.laid:
            if laid.card != UNKNOWN and not talks.fits_goal(state, state.cards.affluence[laid.card]):
                raise IllegalMove(Message("kyoto-would-not-count", card=state.name(laid.card)))
        if self.visible in (None, round_.visible):
            return text
        before, round_.visible = says.damage(round_.visible), self.visible
        return in_turn(
            (text, Message("kyoto-corrected-impact", before=before, after=says.damage(self.visible)))
        )


class Money(OfSeat):
    """A change rather than a total, which is a secret."""

    type: Literal["money"]
    millions: Annotated[int, Field(ge=-BILLS, le=BILLS)]

    def apply(self, state: State) -> Message:
        if "money" in state.real:
            raise IllegalMove(Message("kyoto-money-is-real"))
        # It stops at zero without a word, since a refusal would disclose the coffers.
        state.players[self.seat].coffers += max(self.millions, -talks.to_spend(state, self.seat))
        return Message(
            "kyoto-corrected-money", who=who(self.seat), gains=self.millions > 0, millions=abs(self.millions)
        )


class Hand(OfSeat):
    type: Literal["hand"]
    cards: _Cards
    under_flag: _Cards | None = None

    def apply(self, state: State) -> Message:
        player, name = state.players[self.seat], who(self.seat)
        texts = [Message("kyoto-corrected-hand", who=name, before=len(player.hand), after=self.cards)]
        player.hand, player.named = (UNKNOWN,) * self.cards, ()
        if self.under_flag is not None and self.under_flag != len(player.under_flag):
            texts.append(
                Message("kyoto-corrected-flag", before=len(player.under_flag), after=self.under_flag)
            )
            player.under_flag = (UNKNOWN,) * self.under_flag
        if (declared := state.counts[self.seat]) and state.follows_corrections:
            state.set_count(
                self.seat, declared.model_copy(update={"cards": len(player.hand + player.under_flag)})
            )
        return in_turn(texts)


class Reduced(Exact):
    """How many of the real cards that were given up show an icon."""

    type: Literal["reduced"]
    icon: Literal["all", Damage, Lobby]
    cards: _Cards

    def apply(self, state: State) -> Message:
        icon, before = self.icon, state.world.reduced.get(self.icon, 0)
        state.misread = state.misread | {icon: state.misread.get(icon, 0) + self.cards - before}
        return Message("kyoto-corrected-reduced", icon=icon, before=before, after=self.cards)


class Removed(Exact):
    type: Literal["set_aside"]
    track: TileTrack
    icon: Damage

    def apply(self, state: State) -> Message:
        before = says.damage(state.removed.get(self.track))
        state.removed = state.removed | {self.track: self.icon}
        return Message("kyoto-corrected-set-aside", track=self.track, before=before, icon=self.icon)


class TakeBack(OfSeat):
    """Returns all that a country has on the table, after a slip that later moves have buried."""

    type: Literal["take_back"]

    def apply(self, state: State) -> Message:
        if state.phase not in ("talks", "closing"):
            raise IllegalMove(Message("kyoto-too-late-to-take-back"))
        for laid in state.round.laid:
            if laid.seat == self.seat:
                talks.take_back(state, laid)
        state.players[self.seat].coffers += state.round.paid_by(self.seat)
        state.round.payments = tuple(payment for payment in state.round.payments if payment[0] != self.seat)
        return Message("kyoto-takes-back", who=who(self.seat))


_Own = MisheardStudy | Money | Hand | Reduced | Removed | TakeBack
Correction = Points | Track | Fund | Played | Speaker | Recount | _Own


def carry_out(state: State, correction: Correction, reason: str) -> list[Note]:
    if isinstance(correction, OfSeat):
        correction.check_seat(len(state.seats))
    if isinstance(correction, Points):
        state.adjustments = correction.added_to(state.adjustments, reason)
        return [Note("correction", correction.text())]
    if state.phase == "setup":
        raise IllegalMove(Message("kyoto-only-points-yet"))
    if (pile := _NEEDS_REAL.get(correction.type)) and pile not in state.real:
        raise IllegalMove(Message("kyoto-referee-deals-those"))
    if isinstance(correction, Played | Speaker) and state.phase not in _BETWEEN_ROUNDS:
        raise IllegalMove(Message("kyoto-finish-round-first"))
    follows, before, notes = state.follows_corrections, state.damage, []
    match correction:
        case Fund():
            state.fund, text = correction.millions, correction.text(state.fund)
        case Speaker():
            text, notes = correction.text(state.round.speaker), turns.open_afresh(state, correction.seat)
        case Played():
            text, notes = correction.apply(state), turns.open_afresh(state)
        case _:
            text = correction.apply(state)
    shows_a_tile = "tiles" not in state.real and any(state.damage[it] > before[it] for it in state.tiles)
    notes += turns.reconsider(state) if follows else []
    return [Note("correction", text, reveals=shows_a_tile), *notes]
