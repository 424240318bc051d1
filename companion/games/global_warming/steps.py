"""What follows between turns. Each step either happens by itself, or waits for an answer or a move."""

from dataclasses import replace
from typing import Any

from companion.engine.asks import Ask, Choice, Pick, Question, Shuffle
from companion.engine.notes import Note, who
from companion.engine.piles import UNKNOWN, without
from companion.games.global_warming import choices, endings, moving, plays, veto
from companion.games.global_warming.board import Step
from companion.games.global_warming.constants import HAND_LIMIT, START_HAND
from companion.games.global_warming.deck.effects import Adjust, Block, Fetch, Manual, Pull, RemoveRig
from companion.games.global_warming.deck.wording import amount_of
from companion.games.global_warming.state import State
from companion.games.global_warming.tracks import sentence


def settle(state: State) -> list[Note]:
    notes: list[Note] = []
    while state.steps and not isinstance(asked := ask(state), Pick | Shuffle):
        if not (asked or veto.is_open(state) or choices.waits(state, state.steps[0])):
            notes += finish(state)
        elif state.stopped:
            _leave_out(state, state.pop())
        else:
            break
    return notes


def _leave_out(state: State, step: Step) -> None:
    """A game that is ended early waits for nobody. Hands still shrink, since their size can break a tie."""
    if step.kind == "discard":
        country = state.countries[step.seat]
        kept = len(country.hand) - choices.to_discard(state, step)
        country.hand, state.discards = country.hand[:kept], state.discards + country.hand[kept:]
    elif step.kind == "window" and state.red:
        state.discards, state.red = (*state.discards, state.red.face), None


def ask(state: State) -> Ask | None:
    step = state.steps[0]
    shuffle = f"cards:{state.shuffles}"
    if step.kind in ("deal", "set_aside"):
        return Shuffle(shuffle, state.catalogue.pile(events=step.kind == "set_aside"))
    if step.kind == "mix" or (step.kind == "draw" and not state.deck and state.discards):
        return Shuffle(shuffle, state.deck + state.discards)
    if step.kind == "die":
        return moving.die_ask("die" in state.real, state.rolls, step.seat)
    if (
        step.kind in ("lose_card", "steal")
        and state.dealt
        and (hand := state.countries[step.other or 0].hand)
    ):
        return Pick(f"pull:{state.pulls}", tuple(range(len(hand))))
    if isinstance(step.effect, Manual):
        text = f"{state.name(step.face)}: {step.effect.text} The host enters the result as a correction."
        return Question(f"manual:{len(state.shown)}.{len(state.steps)}", text, (Choice(True, "Done"),))
    return None


def finish(state: State, value: Any = None) -> list[Note]:
    """Does the first step, with the answer that it waited for."""
    step = state.pop()
    state.shuffles += isinstance(value, list)
    match step.kind:
        case "deal":
            for seat, country in enumerate(state.countries):
                country.hand = tuple(value[seat * START_HAND : (seat + 1) * START_HAND])
            state.deck = tuple(value[len(state.countries) * START_HAND :])
        case "set_aside":
            state.deck, state.waiting = (*state.deck, *value[:1]), tuple(value[1:])
        case "mix":
            state.deck = tuple(value)
        case "draw":
            return _draw(state, step, value)
        case "discard":  # real cards are discarded unseen
            state.countries[step.seat].hand = state.countries[step.seat].hand[:HAND_LIMIT]
        case "verdict":
            return veto.verdict(state)
        case "card":
            return plays.resolve(state, step)
        case "die":
            return plays.roll(state, step, value)
        case "used":
            state.discard(step.face)
        case "drums":
            return plays.beat_drums(state, step.seat)
        case "lose_card" | "steal":
            return _pull(state, step, value)
        case "ending":
            return endings.after_card(state, step.seat).notes
        case "end_turn":
            state.turns, state.turn = state.turns + 1, (state.turn + 1) % len(state.countries)
            state.next(Step("close"))
        case "close":
            state.ending = state.quiet_ending()
        case _ if only := list(choices.options(state, step)):
            return choices.choose(state, step, only[0])
        case _ if moving.moves_a_piece(step):
            moved = moving.carry_out(state, step)
            return [Note("adjust" if step.kind == "adjust" else "tracks", sentence(moved))] if moved else []
        case _:
            return _effect(state, step)
    return []


def _draw(state: State, step: Step, reshuffled: list[str] | None) -> list[Note]:
    country = state.countries[step.seat]
    if not state.dealt:
        state.drew, country.hand = (step.seat, len(country.hand)), (*country.hand, UNKNOWN)
        return []
    notes = []
    if reshuffled:
        state.deck, state.discards = tuple(reshuffled), ()
        notes.append(Note("shuffle", "The discards are shuffled into a new deck."))
    if not state.deck:
        return notes
    face, state.deck = state.deck[0], state.deck[1:]
    if state.catalogue.cards[face].colour == "event":
        state.next(*[step] * state.settings.replace_event)
        return notes + plays.event(state, step.seat, face)
    country.hand += (face,)
    return [*notes, Note("drawn", f"You drew {state.name(face)}.", step.seat, reveals=True)]


def _pull(state: State, step: Step, index: int | None) -> list[Note]:
    victim = step.other or 0
    country = state.countries[victim]
    if not country.hand:
        return []
    state.pulls += 1
    face = country.hand[index or 0]
    country.hand = without(country.hand, face)
    if step.kind == "lose_card":
        state.discards += (face,) * state.dealt
        return [Note("pull", f"{who(victim)} loses {state.name(face)}.", reveals=True)] if state.dealt else []
    state.countries[step.seat].hand += (face,)
    told = [
        Note("stolen", f"It is {state.name(face)}.", it, reveals=True)
        for it in (step.seat, victim)
        if state.dealt
    ]
    return [Note("pull", f"{who(step.seat)} takes a card from {who(victim)}."), *told]


def _effect(state: State, step: Step) -> list[Note]:
    """Those that leave no choice."""
    effect, tracks = step.effect, state.tracks
    seats = tracks.affected(getattr(effect, "who", "self"), step.seat, step.other)
    if isinstance(effect, Adjust) and seats:
        return [Note("adjust", sentence([_adjust(state, seat, effect) for seat in seats]))]
    if isinstance(effect, RemoveRig) and step.kind == "remove_rig":
        state.next(*(replace(step, kind="lift_rig", seat=seat) for seat in seats))
    elif isinstance(effect, Pull):
        kind = "steal" if effect.then == "keep" else "lose_card"
        state.next(*(Step(kind, step.seat, other=seat) for seat in seats for _ in range(effect.cards)))
    elif isinstance(effect, Block) and step.other is not None:
        state.countries[step.other].blocks += ((step.face, effect.colour),)
    elif isinstance(effect, Fetch):
        cards = state.catalogue.cards
        face = (
            next((it for it in state.deck if cards[it].colour == effect.colour), None)
            if state.dealt
            else UNKNOWN
        )
        if face is None:
            return [Note("fetch", "The deck holds no such card.", reveals=True)]
        state.deck = without(state.deck, face) if state.dealt else ()
        return [choices.found(state, step, effect, face)]
    return []


def _adjust(state: State, seat: int, effect: Adjust) -> str:
    """Money or oil."""
    country = state.countries[seat]
    change = max(effect.amount, -getattr(country, effect.what))
    setattr(country, effect.what, getattr(country, effect.what) + change)
    return f"{who(seat)} {'gains' if effect.amount > 0 else 'loses'} {amount_of(effect.what, abs(change))}"
