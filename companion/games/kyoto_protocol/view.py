"""What the table and each seat may know."""

from typing_extensions import TypedDict

from companion.engine.piles import UNKNOWN
from companion.games.kyoto_protocol.constants import GOALS, RESOURCES, even_split
from companion.games.kyoto_protocol.deck.cards import Card
from companion.games.kyoto_protocol.deck.says import NAMES, NOTHING, amount, cards_of
from companion.games.kyoto_protocol.ledger import Ledger
from companion.games.kyoto_protocol.moves import Action
from companion.games.kyoto_protocol.scoring import Fines, paid, round_fines
from companion.games.kyoto_protocol.state import Player, State
from companion.words import Message, series


class ResourceShown(TypedDict):
    id: Card
    name: Message
    count: int
    fines: tuple[int, ...]


class LedgerShown(TypedDict):
    """The part of the public view that the score pad has too."""

    round: int
    goal: int
    goals: tuple[int, ...]
    resources: list[ResourceShown]
    fines: list[list[Fines]]
    first: int
    stopped: bool


class Paid(TypedDict):
    fined: int
    penalties: int  # the same, less any points that the table gave


class LastTurn(TypedDict):
    turn: int
    move: Action
    text: Message


class PlayerShown(Paid):
    hand: int
    face_up: dict[str, int]
    face_down: dict[str, int]
    due: Fines  # if the round ended now
    last: LastTurn | None


class Public(LedgerShown):
    players: list[PlayerShown]
    real: bool
    turn: int | None
    turns: int
    offer: list[Card | None]
    deck: int | None
    deck_estimate: int | None  # for a real deck that nobody has counted
    final_turns: int | None
    leftovers: tuple[str, ...]


class Private(TypedDict):
    hand: dict[str, int]
    unknown: int
    named: tuple[Card, ...]


_RESOURCES = [
    ResourceShown(id=card, name=NAMES[card], count=it.count, fines=it.fines) for card, it in RESOURCES.items()
]


def ledger_shown(ledger: Ledger, round_: int) -> tuple[LedgerShown, list[Paid]]:
    fines, goals = ledger.fines(), GOALS[len(ledger.seats)]
    shown: LedgerShown = {
        "round": round_,
        "goal": goals[round_ - 1],
        "goals": goals,
        "resources": _RESOURCES,
        "fines": fines,
        "first": ledger.first,
        "stopped": ledger.stopped,
    }
    return shown, [
        {"fined": (fined := paid(fines, seat)), "penalties": fined - sum(line.points for line in given)}
        for seat, given in enumerate(ledger.adjustments)
    ]


def public(state: State) -> Public:
    round_ = max(1, state.round)
    shown, payments = ledger_shown(state, round_)
    due = round_fines(round_, [player.face_up for player in state.players])
    estimate = max(1, even_split(len(state.players))[round_ - 1] - state.drawn)
    return {
        **shown,
        "players": list(map(_player, state.players, payments, due)),
        "real": state.real,
        "turn": None if state.over else state.turn,
        "turns": state.turns,
        "offer": list(state.offer),
        "deck": state.deck.size,
        "deck_estimate": estimate if state.deck.uncounted else None,
        "final_turns": state.final_turns,
        "leftovers": state.leftovers,
    }


def _player(player: Player, payments: Paid, due: Fines) -> PlayerShown:
    return {
        **payments,
        "hand": sum(player.hand.values()),
        "face_up": dict(player.face_up),
        "face_down": dict(player.face_down),
        "due": due,
        "last": _last_turn(*player.last) if player.last else None,
    }


def _last_turn(turn: int, move: Action) -> LastTurn:
    text = Message("kyoto-protocol-last-turn", type=move["type"], cards=cards_of(move))
    return {"turn": turn, "move": move, "text": text}


def private(state: State, seat: int) -> Private:
    player = state.players[seat]
    return {
        "hand": {card: player.hand[card] + player.named.count(card) for card in RESOURCES},
        "unknown": player.hand[UNKNOWN] - len(player.named),
        "named": player.named,
    }


def hand_in_words(player: Player) -> Message:
    held = [amount(card, player.hand[card]) for card in RESOURCES if player.hand[card]]
    if player.hand[UNKNOWN]:
        held.append(Message("kyoto-protocol-drawn-blind", count=player.hand[UNKNOWN]))
    return Message("kyoto-protocol-left-in-hand", cards=series(held or [NOTHING]))
