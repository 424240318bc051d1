"""What the score pad keeps, and how it plays a card out. Money, oil and rigs stay on the real board."""

from copy import copy
from dataclasses import dataclass
from typing import Any

from companion.engine.asks import Ask, Choice, Question
from companion.engine.notes import Note, who
from companion.games.global_warming import drums, endings, moving, scoring
from companion.games.global_warming.board import Board, Step
from companion.games.global_warming.deck.effects import BuyDown
from companion.games.global_warming.deck.wording import effect_says
from companion.games.global_warming.tracks import Tracks


@dataclass(frozen=True, slots=True)
class LastRed:
    """The red card that was entered last, which a Veto can take back."""

    name: str
    otherwise: Tracks  # as they would stand after one more Veto


@dataclass(slots=True, kw_only=True)
class Sheet(Board):
    real_die: bool
    holdings: list[dict[str, int]]  # asked for only to break a tie
    player: int = 0  # whose card was the last
    entries: int = 0
    red: LastRed | None = None
    # What that card came to: its roll, the pieces that it moved, and what else the players must do.
    roll: str | None = None
    moved: tuple[str, ...] = ()
    chores: tuple[str, ...] = ()

    def copy(self) -> "Sheet":
        twin = copy(self)
        twin.tracks, twin.holdings = self.tracks.copy(), [dict(it) for it in self.holdings]
        return twin

    def cause(self, step: Step) -> str:
        return self.catalogue.cards[step.face].name if step.face and self.edition > 1 else "Other cards"

    @property
    def orders(self) -> tuple[str, ...]:
        """Each piece's place is read off the tracks, so it is right after a correction too."""
        places = self.tracks.places()
        pieces = (f"{piece} to {places[piece]}" for piece in self.moved if places[piece] is not None)
        orders = (*([self.roll] if self.roll else []), *pieces, *self.chores)
        return orders or (("nothing moves",) if self.entries and not self.steps else ())

    @property
    def rolling(self) -> str | None:
        """What the die that is awaited will be worked into."""
        step = self.steps[0] if self.steps else None
        return step.terms.formula if step and step.kind == "die" and step.terms else None

    @property
    def tie(self) -> tuple[str, tuple[int, ...]] | None:
        """The tie-break that is needed next, and who has yet to give it."""
        leaders = scoring.happiest(self.tracks) if self.ending not in (None, "catastrophe") else []
        for what in scoring.TIE_BREAKS:
            if len(leaders) < 2:
                break
            if missing := tuple(seat for seat in leaders if what not in self.holdings[seat]):
                return what, missing
            leaders = scoring.most(leaders, self.holdings, what)
        return None

    def note_moves(self, before: Tracks) -> None:
        was = before.places()
        moved = (piece for piece, at in self.tracks.places().items() if at != was[piece])
        self.moved = tuple(dict.fromkeys((*self.moved, *moved)))


def ask(sheet: Sheet) -> Ask | None:
    step, tracks = sheet.steps[0], sheet.tracks
    if step.kind == "die":
        return moving.die_ask(sheet.real_die, sheet.rolls, step.seat)
    if step.kind == "take_back" and sheet.red:
        ways = Choice(True, "Yes"), Choice(False, "No, another card")
        return Question(f"veto:{sheet.entries}", f"Is the Veto against {sheet.red.name}?", ways)
    options = moving.options(tracks, step)
    asked = f"{sheet.entries}.{sum(it.kind == step.kind for it in sheet.steps)}"
    if step.kind == "move_drum" and options:
        text = f"Which drum does {who(step.seat)} move?"
        return Question(f"arrow:{asked}", text, tuple(Choice(*option) for option in options.items()))
    if step.kind == "buy_down" and isinstance(step.effect, BuyDown) and len(options) > 1:
        text = f"How many points does {who(step.seat)} buy, at ${step.effect.price} each?"
        return Question(f"trade:{asked}", text, tuple(Choice(points, points) for points in options))
    return None


def settle(sheet: Sheet) -> list[Note]:
    notes: list[Note] = []
    while sheet.steps:
        if not ask(sheet):
            notes += finish(sheet)
        elif sheet.stopped:
            sheet.pop()
        else:
            break
    return notes


def finish(sheet: Sheet, value: Any = None) -> list[Note]:
    """Does the first step, with the answer that it waited for. Only the drums have notes of their own."""
    step = sheet.pop()
    if step.kind in ("drums", "ending"):
        if step.kind == "drums":
            sheet.next(Step("ending", step.seat))
        fired = (
            drums.fire(sheet.tracks, step.seat)
            if step.kind == "drums"
            else endings.after_card(sheet, step.seat)
        )
        sheet.chores += tuple(fired.chores)
        return fired.notes
    if step.kind == "close":
        sheet.ending = sheet.quiet_ending()
    elif step.kind == "take_back":
        _take_back(sheet, value)
    elif step.kind != "chore" and moving.moves_a_piece(step):
        said = moving.carry_out(sheet, step, value)
        if step.kind == "die":
            sheet.roll = said[0]
        elif step.kind == "buy_down":
            sheet.chores += tuple(said[:1])
    elif step.effect:
        sheet.chores += (effect_says(step.effect).rstrip("."),)
    return []


def _take_back(sheet: Sheet, against_it: bool) -> None:
    red, sheet.red = sheet.red, None
    if red and against_it:
        sheet.red, sheet.tracks = LastRed("the last Veto", sheet.tracks), red.otherwise.copy()
        sheet.chores = (f"{red.name} is cancelled",)
