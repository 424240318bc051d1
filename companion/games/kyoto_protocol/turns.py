"""The actions of a turn. Each checks its rule, then changes the state that it is handed."""

from collections import Counter

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.piles import UNKNOWN
from companion.games.kyoto_protocol.constants import CLEANSE_LIMIT
from companion.games.kyoto_protocol.dealing import lift_top
from companion.games.kyoto_protocol.deck.says import NAMES, box_holds, cards_of
from companion.games.kyoto_protocol.listing import offer_is_alike, playable
from companion.games.kyoto_protocol.moves import Action
from companion.games.kyoto_protocol.state import Player, State
from companion.words import Message, who


def take_turn(state: State, seat: int, action: Action) -> list[Note]:
    if state.gap is not None:
        raise IllegalMove(Message("kyoto-protocol-fill-offer-first"))
    if seat != state.turn:
        raise IllegalMove(Message("kyoto-protocol-not-your-turn", who=who(state.turn)))
    player = state.to_change(seat)
    secret = []
    state.since_draw += 1
    if action["type"] == "draw":
        card = _draw(state, player)
        if card != UNKNOWN:
            secret = [Note("drawn", Message("kyoto-protocol-you-drew", name=NAMES[card]), seat, reveals=True)]
    elif action["type"] == "take":
        _take(state, player, action["card"])
    elif action["type"] == "play":
        _play(state, player, action["card"], action["count"])
    elif action["type"] == "cleanse":
        _cleanse(player, action["cards"])
    elif not (state.settings.final_turn_pass and state.deck.empty):
        raise IllegalMove(Message("kyoto-protocol-must-act"))
    _end_turn(state, player, action)
    text = Message("kyoto-protocol-acts", who=who(seat), type=action["type"], cards=cards_of(action))
    return [Note(action["type"], text, reveals=action["type"] == "play" and not state.real), *secret]


def name_cards(player: Player, cards: list[str]) -> None:
    """At any time, and it uses up no turn."""
    if len(cards) > player.hand[UNKNOWN]:
        raise IllegalMove(Message("kyoto-protocol-hold-blind", count=player.hand[UNKNOWN]))
    player.named = tuple(cards)


def forced_pass(state: State) -> Note:
    note = Note("pass", Message("kyoto-protocol-forced-pass", who=who(state.turn)), touches=(state.turn,))
    state.since_draw += 1
    _end_turn(state, state.to_change(state.turn), {"type": "pass"})
    return note


def _end_turn(state: State, player: Player, action: Action) -> None:
    state.turns += 1
    player.last = state.turns, action
    state.turn = (state.turn + 1) % len(state.players)


def _draw(state: State, player: Player) -> str:
    if state.deck.empty:
        raise IllegalMove(Message("kyoto-protocol-no-draw-empty"))
    if offer_is_alike(state):
        raise IllegalMove(Message("kyoto-protocol-no-draw-alike"))
    card = lift_top(state)
    player.hand[card] += 1
    return card


def _take(state: State, player: Player, card: str) -> None:
    if card not in state.offer:
        raise IllegalMove(Message("kyoto-protocol-not-in-offer", name=NAMES[card]))
    state.offer[state.offer.index(card)] = None
    player.hand[card] += 1


def _play(state: State, player: Player, card: str, count: int) -> None:
    if count < 1:
        raise IllegalMove(Message("kyoto-protocol-play-at-least-one"))
    most = playable(state, player, card)
    if count > most:
        if count <= player.hand[card] + player.hand[UNKNOWN]:
            raise IllegalMove(box_holds(card))
        if state.real:  # the camera shows this refusal to everyone, so it must not say what the hand holds
            raise IllegalMove(Message("kyoto-protocol-cannot-hold", name=NAMES[card], count=count))
        raise IllegalMove(Message("kyoto-protocol-hold-only", name=NAMES[card], count=most))
    blind = max(0, count - player.hand[card])
    player.hand[card] -= count - blind
    player.hand[UNKNOWN] -= blind
    player.face_up[card] += count
    if blind:
        still_held = Counter(player.named) - Counter({card: blind})
        player.named = tuple(still_held.elements())[: player.hand[UNKNOWN]]


def _cleanse(player: Player, cards: list[str]) -> None:
    if not 1 <= len(cards) <= CLEANSE_LIMIT:
        raise IllegalMove(Message("kyoto-protocol-cleanse-limit", count=len(cards)))
    for card, shown in player.face_up.items():
        count = cards.count(card)
        if count > shown:
            raise IllegalMove(Message("kyoto-protocol-show-only", name=NAMES[card], count=shown))
        player.face_up[card] -= count
        player.face_down[card] += count
