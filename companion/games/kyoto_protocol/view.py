"""What the table and each seat may know."""

from companion.engine.parsing import Json
from companion.engine.piles import UNKNOWN
from companion.games.kyoto_protocol.deck import RESOURCES, even_split
from companion.games.kyoto_protocol.scoring import round_fines
from companion.games.kyoto_protocol.state import Player, State


def public(state: State) -> Json:
    round_ = max(1, state.round)
    due = round_fines(round_, [player.face_up for player in state.players])
    players = [
        {
            "hand": sum(player.hand.values()),
            "face_up": dict(player.face_up),
            "face_down": dict(player.face_down),
            "due": due[seat].shown(),
            "last": player.last,
        }
        for seat, player in enumerate(state.players)
    ]
    return {
        **state.ledger.shown(round_, players),
        "real": state.real,
        "turn": None if state.over else state.turn,
        "turns": state.turns,
        "offer": list(state.offer),
        "deck": state.deck.size,
        "deck_estimate": max(1, even_split(len(players))[round_ - 1] - state.drawn)
        if state.deck.uncounted
        else None,
        "final_turns": state.final_turns,
        "leftovers": state.leftovers,
    }


def private(state: State, seat: int) -> Json:
    player = state.players[seat]
    return {
        "hand": {card: player.hand[card] + player.named.count(card) for card in RESOURCES},
        "unknown": player.hand[UNKNOWN] - len(player.named),
        "named": player.named,
    }


def hand_in_words(player: Player) -> str:
    held = [f"{player.hand[card]} {kind.name}" for card, kind in RESOURCES.items() if player.hand[card]]
    if player.hand[UNKNOWN]:
        held.append(f"{player.hand[UNKNOWN]} drawn blind")
    return f"Left in hand: {', '.join(held) or 'nothing'}."
