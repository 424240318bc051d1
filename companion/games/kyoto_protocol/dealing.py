"""The decks: how they are made, opened, drawn from and counted."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from companion.engine.errors import IllegalMove, Malformed
from companion.engine.notes import Note
from companion.engine.piles import UNKNOWN, Pile
from companion.games.kyoto_protocol.constants import BOX, ROUNDS, cards_in_play, even_split
from companion.games.kyoto_protocol.deck.says import NAMES
from companion.games.kyoto_protocol.moves import CountDeck
from companion.games.kyoto_protocol.state import State
from companion.words import Message, who


def split(state: State, shuffled: Sequence[str]) -> Note:
    cuts = [0, *accumulate(even_split(len(state.players)))]
    state.later_decks = tuple(Pile(tuple(shuffled[start:end])) for start, end in pairwise(cuts))
    state.removed = tuple(shuffled[cuts[-1] :])
    return open_round(state)


def split_real(state: State) -> None:
    in_play, sizes = cards_in_play(len(state.players)), state.settings.deck_sizes
    if sum(sizes or ()) > in_play:
        raise Malformed(Message("kyoto-protocol-decks-too-big", players=len(state.players), cards=in_play))
    state.later_decks = tuple(map(Pile.real, sizes)) if sizes else (Pile.real(None),) * ROUNDS
    state.removed = (UNKNOWN,) * (len(BOX) - in_play)
    open_round(state)


def open_round(state: State) -> Note:
    state.round += 1
    state.deck, state.later_decks = state.later_decks[0], state.later_decks[1:]
    state.drawn = state.since_draw = 0
    state.opened_with = tuple(player.face_up.copy() for player in state.players)
    text = Message("kyoto-protocol-round-begins", round=state.round, who=who(state.turn))
    return Note("round", text, kept=True, aloud=True)


def lift_top(state: State) -> str:
    card = state.deck.top
    state.deck = state.deck.without_top()
    state.drawn += 1
    state.since_draw = 0
    return card


def turn_up(state: State, card: str) -> Note:
    lift_top(state)
    state.offer[state.offer.index(None)] = card
    return Note("refill", Message("kyoto-protocol-refill", name=NAMES[card]), reveals=not state.real)


def set_deck(state: State, cards: int) -> None:
    left = max(0, cards_in_play(len(state.players)) - state.dealt_out())
    if cards > left:
        raise IllegalMove(Message("kyoto-protocol-decks-hold-only", count=left))
    state.deck = Pile.real(cards)


def count_deck(state: State, seat: int, move: CountDeck) -> Note:
    if move.get("round", state.round) != state.round:
        raise IllegalMove(Message("kyoto-protocol-other-deck", round=state.round))
    if not move["cards"] and state.deck.empty:
        raise IllegalMove(Message("kyoto-protocol-known-empty"))
    set_deck(state, move["cards"])
    return Note("count_deck", Message("kyoto-protocol-counts-deck", who=who(seat), count=move["cards"]))
