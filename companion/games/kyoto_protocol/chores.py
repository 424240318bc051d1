"""What follows by itself between turns: the shuffle, refills, forced passes and the end of a round."""

from dataclasses import dataclass

from companion.engine.asks import Choice, Question, Shuffle
from companion.engine.notes import Note
from companion.engine.piles import UNKNOWN, Pile
from companion.engine.state import Chore
from companion.games.kyoto_protocol import dealing, endings
from companion.games.kyoto_protocol.constants import BOX, OFFER_SIZE, RESOURCES, cards_in_play
from companion.games.kyoto_protocol.deck.says import NAMES
from companion.games.kyoto_protocol.listing import actions
from companion.games.kyoto_protocol.state import State
from companion.games.kyoto_protocol.turns import forced_pass
from companion.words import Message

_NO_CARD = Choice("none", Message("kyoto-protocol-no-card"))


@dataclass(frozen=True)
class Deal(Chore[State]):
    def ask(self, state: State) -> Shuffle:
        return Shuffle("resources:0", BOX)

    def do(self, state: State, answer: list[str]) -> list[Note]:
        return [dealing.split(state, answer)]


@dataclass(frozen=True)
class TurnUp(Chore[State]):
    """A real card fills the gap in the Offer."""

    def ask(self, state: State) -> Question:
        text = Message("kyoto-protocol-ask-refill")
        if state.drawn < OFFER_SIZE:
            text = Message("kyoto-protocol-ask-offer", round=state.round, card=state.drawn + 1, of=OFFER_SIZE)
        faces = [Choice(card, NAMES[card], card) for card in RESOURCES if state.unseen(card) > 0]
        return Question(f"offer:{state.round}.{state.drawn}", text, (*faces, _NO_CARD))

    def do(self, state: State, answer: str) -> list[Note]:
        if answer != _NO_CARD.value:
            return [dealing.turn_up(state, answer)]
        state.deck = Pile()
        return []


def settle(state: State, was_empty: bool) -> list[Note]:
    """Plays on until somebody has to decide, or to name a real card."""
    state.chores = ()  # a correction or a report may have filled the gap, or emptied the deck
    notes = []
    while not state.over:
        if state.real and state.dealt_out() >= cards_in_play(len(state.players)):
            state.deck = Pile()
        if state.gap is not None:
            if state.deck.top == UNKNOWN:
                state.next(TurnUp())
                break
            notes.append(dealing.turn_up(state, state.deck.top))
        elif (left := state.final_turns) is None:
            break
        elif left == 0:
            notes += endings.close_round(state)
            was_empty = False
        elif not was_empty:
            text = Message("kyoto-protocol-deck-is-empty", each=left == len(state.players), turns=left)
            notes.append(endings.last_turns_note(text))
            was_empty = True
        elif actions(state):
            break
        else:
            notes.append(forced_pass(state))
    return notes
