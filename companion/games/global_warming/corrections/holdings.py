"""Corrections of what lies off the tracks: money, oil, rigs, cards, the regions and the turn."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from companion.engine.corrections import OfSeat, Turn
from companion.engine.errors import IllegalMove
from companion.engine.notes import counted, who
from companion.engine.piles import UNKNOWN
from companion.games.global_warming import scoring, turns
from companion.games.global_warming.constants import HAND_LIMIT, OIL_IN_BOX, RIGS_IN_BOX
from companion.games.global_warming.corrections.pieces import Count, add, goes
from companion.games.global_warming.deck.effects import Amount, Colour
from companion.games.global_warming.deck.wording import COLOUR_WORDS
from companion.games.global_warming.moves import Id, Shape
from companion.games.global_warming.sheet import Sheet
from companion.games.global_warming.state import NO_CARD, State


class _Add(OfSeat):
    type: Literal["adjust"]
    what: Literal["money", "oil", "contribution"]
    amount: Amount


class _Stock(OfSeat):
    """Here and below, what is left out stays as it is."""

    type: Literal["stock"]
    money: Count | None = None
    oil: Count | None = None


class _Rigs(OfSeat):
    type: Literal["rigs"]
    rigs: Annotated[list[Id], Field(max_length=40)]  # the region of each
    spare: Count


class _Blocks(OfSeat):
    type: Literal["blocks"]
    blocked: dict[Colour, bool]


class _Hand(OfSeat):
    type: Literal["hand"]
    cards: Annotated[int, Field(ge=0, le=HAND_LIMIT)]


class _Region(Shape):
    type: Literal["region"]
    region: Id
    oil: Annotated[int, Field(ge=0, le=OIL_IN_BOX)] | None = None
    cost: Annotated[int, Field(ge=0, le=99)] | None = None


class _Turn(Turn):
    passes: Count | None = None  # in a row, so far


class TieBreak(OfSeat):
    """On the score pad."""

    type: Literal["tie_break"]
    what: Literal["money", "oil", "cards"]
    amount: Annotated[int, Field(ge=0, le=999)]


Correction = _Add | _Stock | _Rigs | _Blocks | _Hand | _Region | _Turn


def correct(state: State, correction: Correction, cause: str) -> list[str]:
    """Says what changed."""
    if isinstance(correction, _Region):
        return _region(state, correction)
    if isinstance(correction, _Turn):
        return _turn(state, correction)
    if isinstance(correction, _Rigs):
        return _rigs(state, correction)
    if isinstance(correction, _Blocks):
        return _blocks(state, correction)
    seat, country = correction.seat, state.countries[correction.seat]
    if isinstance(correction, _Stock):
        wanted = {"money": correction.money, "oil": correction.oil}
        return [
            _put(state, seat, what, to)
            for what, to in wanted.items()
            if to is not None and to != getattr(country, what)
        ]
    if isinstance(correction, _Add):
        if correction.what == "contribution":
            return add(state.tracks, seat, correction.what, correction.amount, cause)
        return [
            _put(state, seat, correction.what, max(0, getattr(country, correction.what) + correction.amount))
        ]
    if state.dealt:
        raise IllegalMove("The referee deals the cards, so a hand cannot be miscounted.")
    old, country.hand = len(country.hand), (UNKNOWN,) * correction.cards
    return [goes(f"{who(seat)}’s hand", old, counted(correction.cards, "card"))]


def recount(sheet: Sheet, to: TieBreak) -> list[str]:
    old = sheet.holdings[to.seat].get(to.what)
    if old is None:
        raise IllegalMove("No tie has needed that number.")
    sheet.holdings[to.seat][to.what] = to.amount
    before, after = (scoring.held(to.what, amount) for amount in (old, to.amount))
    return [goes(f"what {who(to.seat)} has for the tie", before, after)] * (old != to.amount)


def _put(state: State, seat: int, what: str, amount: int) -> str:
    old, sign = getattr(state.countries[seat], what), "$" * (what == "money")
    setattr(state.countries[seat], what, amount)
    return goes(f"{who(seat)}’s {what}", f"{sign}{old}", f"{sign}{amount}")


def _region(state: State, to: _Region) -> list[str]:
    name, changes = turns.region(state, to.region).name, []
    if to.oil is not None and to.oil != state.oil[to.region]:
        changes.append(goes(f"the oil in {name}", state.oil[to.region], to.oil))
        state.oil = state.oil | {to.region: to.oil}
    if to.cost is not None and to.cost != state.cost(to.region):
        changes.append(goes(f"the cost in {name}", f"${state.cost(to.region)}", f"${to.cost}"))
        state.costs = state.costs | {to.region: to.cost}
    return changes


def _turn(state: State, to: _Turn) -> list[str]:
    changes = [to.text(state.turn)]
    # An ending leaves the turn of its card unfinished. The table has now said whose turn comes next.
    state.turn, state.cut_short = to.seat, tuple(it for it in state.cut_short if it.kind != "end_turn")
    if to.passes is not None and to.passes != state.passes:
        if to.passes > len(state.countries):
            raise IllegalMove(f"The game ends after {len(state.countries)} passes in a row.")
        changes.append(goes("the run of passes", state.passes, to.passes))
        state.passes = to.passes
    return changes


def _rigs(state: State, to: _Rigs) -> list[str]:
    country = state.countries[to.seat]
    if len(to.rigs) + to.spare > RIGS_IN_BOX:
        raise IllegalMove(f"The box holds {RIGS_IN_BOX} rigs for each player.")
    if (Counter(to.rigs), to.spare) == (Counter(country.rigs), country.spare):
        return []
    old = f"{turns.drills_in(state, to.seat)} with {country.spare} spare"
    turns.set_rigs(state, to.seat, to.rigs, to.spare)
    return [f"{who(to.seat)}’s rigs go from {old} to {turns.drills_in(state, to.seat)} with {to.spare} spare"]


def _blocks(state: State, to: _Blocks) -> list[str]:
    country, changes = state.countries[to.seat], []
    for colour, blocked in to.blocked.items():
        lying = [face for face, stopped in country.blocks if stopped == colour]
        if blocked == bool(lying):
            continue
        for face in lying:
            state.discard(face)
        country.blocks = (
            tuple(it for it in country.blocks if it[1] != colour) + ((NO_CARD, colour),) * blocked
        )
        changes.append(
            f"{who(to.seat)} may {'no longer' if blocked else 'again'} play {COLOUR_WORDS[colour]} cards"
        )
    return changes
