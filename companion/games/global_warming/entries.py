"""What is entered on the score pad."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from companion.engine.corrections import check_seat
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, who
from companion.games.global_warming import moving, scoring
from companion.games.global_warming.board import Step
from companion.games.global_warming.deck.cards import Operator, Terms
from companion.games.global_warming.deck.effects import Adjust, Amount, MoveDrum, Warm
from companion.games.global_warming.deck.wording import COLOUR_WORDS
from companion.games.global_warming.moves import Shape
from companion.games.global_warming.sheet import LastRed, Sheet

_Number = Annotated[int, Field(ge=0, le=99)]


class _ByPlayer(Shape):
    player: int


class _WithArrow(_ByPlayer):
    arrow: Literal["up", "down"] | None = None


class _Industry(_WithArrow):
    type: Literal["industry"]
    operator: Operator = "add"
    number: _Number


class _Buy(_WithArrow):
    type: Literal["buy"]
    happiness: _Number
    cooling: _Number | None = None  # only a green card has one


class _Other(_WithArrow):
    """A red or blue card's effect on the tracks."""

    type: Literal["other"]
    colour: Literal["action", "event"] | None = None
    target: int | None = None  # whose truck and train move, if not the player's own
    black: Amount = 0
    happiness: Amount = 0
    contribution: Amount = 0


class _Card(_ByPlayer):
    type: Literal["card"]
    card: Annotated[str, Field(max_length=60)]
    target: int | None = None


class _End(Shape):
    type: Literal["end"]
    ending: Literal["oil", "passes"]


class _Holding(_ByPlayer):
    type: Literal["holding"]
    what: Literal["money", "oil", "cards"]
    amount: Annotated[int, Field(ge=0, le=999)]


_Entry = _Industry | _Buy | _Other | _Card
MOVE: TypeAdapter[_Entry | _End | _Holding] = TypeAdapter(
    Annotated[_Entry | _End | _Holding, Field(discriminator="type")]
)


def enter(sheet: Sheet, move: _Entry | _End | _Holding) -> Note:
    if isinstance(move, _Holding):
        if not sheet.tie or move.what != sheet.tie[0] or move.player not in sheet.tie[1]:
            raise IllegalMove("No tie needs that number.")
        sheet.holdings[move.player][move.what] = move.amount
        return Note("holding", f"For the tie, {who(move.player)} has {scoring.held(move.what, move.amount)}.")
    if sheet.ending:
        raise IllegalMove("The game is over.")
    if isinstance(move, _End):
        sheet.ending = sheet.called = move.ending
        return Note("ending", "The oil is gone." if move.ending == "oil" else "Everyone has passed.")
    return _play(sheet, move)


def _play(sheet: Sheet, move: _Entry) -> Note:
    name, terms = _terms(sheet, move)
    card = Step(
        "card", move.player, getattr(move, "card", ""), other=getattr(move, "target", None), terms=terms
    )
    is_veto = card.face in sheet.catalogue.vetoes
    _check(sheet, card, terms)
    sheet.player, sheet.entries = card.seat, sheet.entries + 1
    sheet.roll, sheet.moved, sheet.chores = None, (), ()
    if sheet.edition > 1 and is_veto and sheet.red and not sheet.tracks.owes_green[card.seat]:
        sheet.next(Step("take_back", card.seat))
        return Note("card", f"{who(card.seat)} plays {name}.")
    before = sheet.tracks.copy()
    steps, _ = moving.begin(sheet, card, terms)
    if sheet.edition == 1:  # whose pad took the die after the effects, arrows last, and no trade
        steps.sort(key=lambda step: {"die": 1, "move_drum": 2}.get(step.kind, 0))
        steps = [replace(step, kind="chore") if step.kind == "buy_down" else step for step in steps]
    sheet.red = (
        LastRed(name, before) if terms.colour == "action" and any(map(moving.moves_a_piece, steps)) else None
    )
    sheet.next(*steps, Step("drums", card.seat))
    on = "" if card.other in (None, card.seat) else f" on {who(card.other or 0)}"
    return Note("card", f"{who(card.seat)} plays {name}{on}.")


def _check(sheet: Sheet, card: Step, terms: Terms) -> None:
    """The pad sees no hands and no Public apathy, so it trusts a card that fetches a green, and a Veto."""
    for named in (card.seat, card.other or 0):
        check_seat(named, len(sheet.tracks.seats))
    barred = terms.colour in ("industry", "consumer")
    if sheet.edition > 1:
        barred |= terms.colour == "action" and not (
            terms.fetches_green or card.face in sheet.catalogue.vetoes
        )
    if barred and sheet.tracks.owes_green[card.seat]:
        raise IllegalMove(f"{who(card.seat)} has reached the second drum, so their next card must be green.")


def _terms(sheet: Sheet, move: _Entry) -> tuple[str, Terms]:
    if isinstance(move, _Card):
        return sheet.catalogue.card(move.card).name, sheet.catalogue.terms(move.card, sheet.tracks.black)
    arrow = (MoveDrum(type="move_drum", direction=move.arrow),) if move.arrow else ()
    if isinstance(move, _Industry):
        terms = Terms("industry", arrow, operator=move.operator, number=move.number)
        return f"an industry card: {terms.formula}", terms
    if isinstance(move, _Buy):
        colour = "consumer" if move.cooling is None else "green"
        return f"a {colour} card", Terms(colour, arrow, happiness=move.happiness, cooling=move.cooling or 0)
    whose: Literal["self", "chosen"] = "self" if move.target in (None, move.player) else "chosen"
    effects = (
        Warm(type="warm", amount=move.black),
        Adjust(type="adjust", who=whose, what="happiness", amount=move.happiness),
        Adjust(type="adjust", who=whose, what="contribution", amount=move.contribution),
    )
    # With no colour it may be a blue card, which nothing forbids.
    name = f"a {COLOUR_WORDS[move.colour]} card" if move.colour else "a card"
    return name, Terms(move.colour or "event", (*(it for it in effects if it.amount), *arrow))
