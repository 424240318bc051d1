"""What the contract test needs to know about this game's state."""

from collections import Counter
from copy import deepcopy

from companion.engine.piles import Pile
from companion.games.kyoto_protocol.constants import BOX

LISTS_EVERY_MOVE = True


def assert_conserved(state, deck):
    found = Counter([*state.removed, *state.leftovers, *filter(None, state.offer), *state.deck.cards])
    for later in state.later_decks:
        found.update(later.cards)
    for player in state.players:
        for place in (player.hand, player.face_up, player.face_down):
            assert min(place.values()) >= 0
            found.update(place)
    assert +found == Counter(BOX)


def with_other_secrets(state, seat, rng):
    """Deals afresh all that this seat cannot know."""
    state = deepcopy(state)
    others = [player for number, player in enumerate(state.players) if number != seat]
    piles = [state.deck, *state.later_decks]
    unknown = [*state.removed, *(card for pile in piles for card in pile.cards)]
    unknown += [card for player in others for card in Counter(player.hand).elements()]
    rng.shuffle(unknown)
    for player in others:
        dealt = Counter(unknown.pop() for _ in range(sum(player.hand.values())))
        player.hand = {card: dealt[card] for card in player.hand}
    state.deck, *later = (Pile(tuple(unknown.pop() for _ in pile.cards)) for pile in piles)
    state.later_decks, state.removed = tuple(later), tuple(unknown)
    return state


def stageable(view, move):
    """Whether simulated hands can act this move out."""
    return move["type"] != "play" or move["count"] <= 12
