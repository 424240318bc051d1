"""The actions of a turn. Each checks its rule, then changes the state that it is handed."""

from collections import Counter
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, Spotlight
from companion.engine.piles import UNKNOWN, without
from companion.games.global_warming import plays, veto
from companion.games.global_warming.board import SeatChore
from companion.games.global_warming.chores.cards import Draw, PlayOut, play_blue
from companion.games.global_warming.chores.hands import Discard
from companion.games.global_warming.constants import DISCARDED, DRAWN, HAND_LIMIT
from companion.games.global_warming.moves import Action
from companion.games.global_warming.state import State
from companion.words import Message, who

_LITTLE_OIL = 8  # on the whole map: about a round of drilling


class EndTurn(SeatChore[State]):
    def do(self, state: State, answer: None) -> list[Note]:
        state.turns, state.turn = state.turns + 1, (state.turn + 1) % len(state.players)
        state.ending = state.quiet_ending()
        return []


def take_turn(state: State, seat: int, move: Action) -> list[Note]:
    if seat != state.turn:
        raise IllegalMove(Message("global-warming-not-your-turn", who=who(state.turn)))
    state.passes = state.passes + 1 if move["type"] == "pass" else 0
    state.red = state.vetoed = state.drew = state.die = None
    state.next(EndTurn(seat))
    oil_before = sum(state.oil.values())
    if move["type"] == "play":
        return [Note("play", _play(state, seat, move["card"], move.get("target")), reveals=state.dealt)]
    if move["type"] == "place":
        did = _place(state, seat, move["region"], move.get("leaving"))
    elif move["type"] == "produce":
        did = _produce(state, seat, move["regions"])
    else:
        did = Message("global-warming-did-pass") if move["type"] == "pass" else _draw(state, seat)
    state.players[seat].last = did
    note = Note(move["type"], Message("global-warming-acts", who=who(seat), did=did))
    return [note, *_last_calls(state, oil_before)]


def _last_calls(state: State, oil_before: int) -> list[Note]:
    """The two quiet endings would otherwise come unannounced."""
    oil, lit = sum(state.oil.values()), Spotlight(Message("global-warming-headline-last-call"))
    if 0 < oil <= _LITTLE_OIL < oil_before:
        text = Message("global-warming-little-oil", oil=oil)
        return [Note("last_call", text, spotlight=replace(lit, picture="icon-oil"))]
    if state.passes == len(state.players) - 1:
        return [Note("last_call", Message("global-warming-last-pass"), spotlight=lit)]
    return []


def _draw(state: State, seat: int) -> Message:
    player = state.players[seat]
    if state.dealt:
        state.next(*[Draw(seat)] * DRAWN, Discard(seat, DISCARDED))
    else:
        state.drew = seat, len(player.hand)
        player.hand = (UNKNOWN,) * min(HAND_LIMIT, len(player.hand) + DRAWN - DISCARDED)
    return Message("global-warming-did-draw")


def drew_blue(state: State, seat: int, face: str) -> list[Note]:
    """From the player whose turn it is, it also enters their draw."""
    if state.dealt or state.catalogue.card(face).colour != "event":
        raise IllegalMove(Message("global-warming-not-a-real-blue"))
    if not plays.may_come(state, face):
        raise IllegalMove(Message("global-warming-blue-is-spent", card=state.name(face)))
    notes = take_turn(state, seat, {"type": "draw"}) if seat == state.turn or not state.drew else []
    if state.drew is None or state.drew[0] != seat:
        raise IllegalMove(Message("global-warming-blue-is-the-drawers"))
    player = state.players[seat]
    if not state.settings.replace_event:
        player.hand, state.drew = player.hand[: state.drew[1]], (seat, max(0, state.drew[1] - 1))
    state.red = state.vetoed = None
    return [*notes, play_blue(state, seat, face)]


def _place(state: State, seat: int, region: str, leaving: str | None) -> Message:
    player, name = state.players[seat], state.catalogue.region(region).called
    if state.free_fields()[region] < 1:
        raise IllegalMove(Message("global-warming-region-is-full", region=name))
    if leaving is None:
        if not player.spare:
            raise IllegalMove(Message("global-warming-no-spare-rig"))
        player.spare, player.rigs = player.spare - 1, (*player.rigs, region)
        return Message("global-warming-did-place", region=name)
    if player.spare:
        raise IllegalMove(Message("global-warming-spare-rig-first"))
    if leaving not in player.rigs or leaving == region:
        raise IllegalMove(Message("global-warming-move-own-rig"))
    player.rigs = (*without(player.rigs, leaving), region)
    return Message("global-warming-did-move", source=state.catalogue.regions[leaving].called, target=name)


def _produce(state: State, seat: int, running: list[str]) -> Message:
    player = state.players[seat]
    if not running or any(running.count(it) > player.rigs.count(it) for it in running):
        raise IllegalMove(Message("global-warming-produce-with-own"))
    for region, count in Counter(running).items():
        name, left = state.catalogue.regions[region].called, state.oil[region]
        if count > left:
            raise IllegalMove(Message("global-warming-oil-left", region=name, oil=left))
        state.oil = state.oil | {region: left - count}
    cost = sum(map(state.cost, running))
    if cost > player.money:
        raise IllegalMove(Message("global-warming-drilling-too-dear", cost=cost, held=player.money))
    player.money, player.oil = player.money - cost, player.oil + len(running)
    return Message("global-warming-did-produce", count=len(running), cost=cost)


def _play(state: State, seat: int, face: str, target: int | None) -> Message:
    name = state.catalogue.card(face).called
    if state.holds(seat, face) and (rule := plays.obstacle(state, seat, face)):
        raise IllegalMove(rule)
    state.take_from_hand(seat, face)
    terms = state.catalogue.terms(face, state.tracks.black)
    if terms.aimed and (target not in state.seats or target == seat):
        raise IllegalMove(Message("global-warming-needs-target", card=name))
    if not terms.aimed and target is not None:
        raise IllegalMove(Message("global-warming-needs-no-target", card=name))
    state.players[seat].last = Message("global-warming-did-play", card=name)
    state.shown += (face,)
    if terms.colour == "action":
        veto.open_window(state, seat, face, target)
    else:
        state.next(PlayOut(seat, face, target))
    if target is None:
        return Message("global-warming-plays", who=who(seat), card=name)
    return Message("global-warming-plays-on", who=who(seat), card=name, target=who(target))
