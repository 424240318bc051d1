"""What players tell the referee about real cards, outside their turns."""

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.piles import UNKNOWN
from companion.games.kyoto_protocol.dealing import set_deck
from companion.games.kyoto_protocol.moves import CountDeck, NameCards
from companion.games.kyoto_protocol.state import State
from companion.words import Message, who


def report(state: State, seat: int, move: CountDeck | NameCards) -> list[Note]:
    if not state.real:
        raise IllegalMove(Message("kyoto-protocol-cards-are-known"))
    if move["type"] == "count_deck":
        return [_count_deck(state, seat, move)]
    player = state.players[seat]
    if len(move["cards"]) > player.hand[UNKNOWN]:
        raise IllegalMove(Message("kyoto-protocol-hold-blind", count=player.hand[UNKNOWN]))
    player.named = tuple(move["cards"])
    return []


def _count_deck(state: State, seat: int, move: CountDeck) -> Note:
    if move.get("round", state.round) != state.round:
        raise IllegalMove(Message("kyoto-protocol-other-deck", round=state.round))
    if not move["cards"] and state.deck.empty:
        raise IllegalMove(Message("kyoto-protocol-known-empty"))
    set_deck(state, move["cards"])
    return Note("count_deck", Message("kyoto-protocol-counts-deck", who=who(seat), count=move["cards"]))
