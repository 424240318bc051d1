"""The chores that move trains and trucks, refereed and on the score pad alike."""

from dataclasses import dataclass

from companion.engine.asks import Ask, Choice, Pick, Question
from companion.engine.notes import Note
from companion.games.global_warming import staging
from companion.games.global_warming.board import AnyBoard, Board, SeatChore
from companion.games.global_warming.constants import DIE
from companion.games.global_warming.deck.cards import Terms
from companion.games.global_warming.deck.effects import Adjust, Effect, Warm
from companion.words import Message, in_turn, typed, who


class Rolling(SeatChore[AnyBoard]):
    """An industry card's die."""

    kind = "die"

    def ask(self, state: AnyBoard) -> Ask | None:
        if "die" not in state.real:
            return Pick(f"die:{state.rolls}", DIE)
        faces = tuple(Choice(pips, typed(str(pips))) for pips in DIE)
        return Question(f"die:{state.rolls}", Message("global-warming-ask-die", who=who(self.seat)), faces)

    def burn(self, board: Board, terms: Terms, die: int) -> list[Message]:
        """Says what was rolled, and then where the trains go."""
        board.rolls += 1
        warming = terms.warming(die)
        rolled = Message("global-warming-die-shows", die=die, warming=warming)
        return [rolled, *board.tracks.burn(self.seat, warming)]


@dataclass(frozen=True)
class Shift(SeatChore[Board]):
    """An effect that moves trains or trucks, and leaves no choice."""

    effect: Warm | Adjust
    target: int | None
    cause: Message

    def do(self, state: Board, answer: None) -> list[Note]:
        tracks, effect = state.tracks, self.effect
        if isinstance(effect, Warm):
            return [Note("tracks", tracks.warm(effect.amount, self.seat))]
        shift = tracks.cheer if effect.what == "happiness" else tracks.blame
        seats = tracks.affected(effect.who, self.seat, self.target)
        moved = [shift(it, effect.amount, self.cause) for it in seats]
        hit = tuple(seats) if staging.harms(effect) and effect.who != "self" else ()
        return [Note("adjust", in_turn(moved), touches=hit)] if moved else []


def shift_for(effect: Effect, seat: int, target: int | None, cause: Message) -> Shift | None:
    if isinstance(effect, Warm) or (isinstance(effect, Adjust) and effect.what not in ("money", "oil")):
        return Shift(seat, effect, target, cause)
    return None
