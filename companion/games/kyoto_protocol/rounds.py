"""What follows by itself between turns: refills, forced passes, fines and the next round."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, counted, who
from companion.engine.piles import UNKNOWN, Pile
from companion.games.kyoto_protocol import sounds
from companion.games.kyoto_protocol.deck import OFFER_SIZE, RESOURCES, cards_in_play, even_split
from companion.games.kyoto_protocol.moves import actions
from companion.games.kyoto_protocol.scoring import fines_note, levy, unplayed
from companion.games.kyoto_protocol.state import State
from companion.games.kyoto_protocol.turns import forced_pass, lift_top


def split(state: State, shuffled: Sequence[str]) -> Note:
    in_play = cards_in_play(len(state.players))
    cuts = pairwise([0, *accumulate(even_split(len(state.players)))])
    state.later_decks = tuple(Pile(tuple(shuffled[start:end])) for start, end in cuts)
    state.removed = tuple(shuffled[in_play:])
    return open_round(state)


def open_round(state: State) -> Note:
    state.round += 1
    state.deck, state.later_decks = state.later_decks[0], state.later_decks[1:]
    state.drawn = state.since_draw = 0
    state.opened_with = tuple(player.face_up.copy() for player in state.players)
    return Note("round", f"Round {state.round} begins with {who(state.turn)}.", kept=True)


def turn_up(state: State, gap: int, card: str) -> Note:
    lift_top(state)
    state.offer[gap] = card
    return Note("refill", f"{RESOURCES[card].name} joins the Offer.", reveals=not state.real)


def settle(state: State, was_empty: bool) -> list[Note]:
    """Plays on until somebody has to decide, or to name a real card."""
    notes = []
    while not state.over:
        if state.real and state.dealt_out() >= cards_in_play(len(state.players)):
            state.deck = Pile()
        gap = state.gap
        if gap is not None:
            if state.deck.top == UNKNOWN:
                break
            notes.append(turn_up(state, gap, state.deck.top))
        elif state.final_turns is None:
            break
        elif state.final_turns == 0:
            notes += _close_round(state)
            was_empty = False
        elif not was_empty:
            notes.append(_last_turns(state, state.final_turns))
            was_empty = True
        elif actions(state):
            break
        else:
            notes.append(forced_pass(state))
    return notes


def _last_turns(state: State, left: int) -> Note:
    remaining = "one last turn each" if left == len(state.players) else f"{counted(left, 'turn')} to go"
    return Note("last_turns", f"The deck is empty: {remaining}.", cue=sounds.LAST_TURNS)


def stop(state: State) -> list[Note]:
    """This round becomes the last, and is fined as the areas lie."""
    if state.over:
        raise IllegalMove("The game is over.")
    state.stopped = True
    return [Note("stopped", f"The game is ended in round {state.round}.", kept=True), *_close_round(state)]


def fine(state: State) -> Note:
    """Fines this round, in place of any fines that it had."""
    face_up = [player.face_up for player in state.players]
    spared = state.stopped and unplayed(state.opened_with, face_up)
    state.fines = (*state.fines[: state.round - 1], levy(state.round, face_up, spared))
    return fines_note(state.round, state.ledger.fines[-1], spared)


def _close_round(state: State) -> list[Note]:
    notes = [fine(state)]
    state.leftovers += tuple(card for card in state.offer if card)
    state.offer = [None] * OFFER_SIZE
    return notes if state.over else [*notes, open_round(state)]
