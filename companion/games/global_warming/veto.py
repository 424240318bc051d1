"""Veto. Dealt cards open the same short window for everyone. With real ones it takes a card back."""

from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, who
from companion.engine.parsing import Json
from companion.engine.signals import Timer
from companion.games.global_warming import moves
from companion.games.global_warming.board import Step
from companion.games.global_warming.deck.catalogue import Catalogue
from companion.games.global_warming.state import Red, State


def window(red: Red) -> str:
    return f"veto:{red.id}.{len(red.vetoes)}"


def is_open(state: State) -> bool:
    return bool(state.steps) and state.steps[0].kind == "window"


def timer(state: State) -> Timer | None:
    return (
        Timer(window(state.red), state.settings.veto_seconds, brief=True)
        if state.red and is_open(state)
        else None
    )


def open_window(state: State, seat: int, face: str, target: int | None) -> None:
    state.red = Red(len(state.shown), seat, face, target)
    if state.dealt:
        state.next(Step("window" if state.catalogue.vetoes else "verdict"))
        return
    state.vetoed = None
    state.vetoed = replace(state.copy(), catalogue=Catalogue({}))
    state.next(Step("verdict"))


def verdict(state: State) -> list[Note]:
    """What the red card comes to, once nobody has more to say."""
    red = state.red
    assert red is not None
    if state.dealt:
        state.red = None
    if len(red.vetoes) % 2:
        state.discards += (red.face,)
        return [Note("vetoed", f"{state.name(red.face)} is cancelled.")]
    if red.face not in state.catalogue.vetoes or red.target is None:
        state.next(Step("card", red.seat, red.face, other=red.target))
        return []
    country = state.countries[red.target]
    block, country.blocks = country.blocks[0], country.blocks[1:]
    state.discard(red.face)
    state.discard(block[0])
    return [Note("lifted", f"{state.block_name(block)} no longer holds {who(red.target)} back.")]


def _card(state: State, seat: int) -> str | None:
    return next((face for face in state.catalogue.vetoes if state.holds(seat, face)), None)


def _may_answer(state: State, seat: int) -> bool:
    red = state.red
    return red is not None and seat != red.latest and seat not in red.allowed


def _owes_green(state: State, seat: int, frees: int | None) -> bool:
    """Whoever owes a green card may veto only to be free to play one."""
    # With real cards, a duty that the red card itself has just brought does not count.
    if state.edition == 1 or not all(it.tracks.owes_green[seat] for it in (state, state.vetoed or state)):
        return False
    if frees is not None:
        return frees != seat or all(colour != "green" for _, colour in state.countries[seat].blocks)
    red = state.red
    if red is None or red.target != seat:
        return True
    if len(red.vetoes) % 2:  # this Veto would let the red card stand
        return red.face not in state.catalogue.vetoes
    effects = state.catalogue.terms(red.face, state.tracks.black).effects
    return not any(it.type == "block" and it.colour == "green" for it in effects)


def listed(state: State, seat: int) -> list[Json]:
    found: list[Json] = []
    if state.red and _may_answer(state, seat):
        found += [{"type": "allow", "window": window(state.red)}] if is_open(state) else []
        found += [{"type": "veto", "window": window(state.red)}] if _card(state, seat) else []
    if not state.steps and _card(state, seat):
        found += [{"type": "veto", "frees": it} for it in state.seats if state.countries[it].blocks]
    return [it for it in found if it["type"] == "allow" or not _owes_green(state, seat, it.get("frees"))]


def _answered(state: State, seat: int, cited: str | None) -> Red:
    if state.red is None or cited not in (None, window(state.red)):
        raise IllegalMove("It is too late: no red card is waiting for a Veto.")
    if not _may_answer(state, seat):
        raise IllegalMove("That card is your own, or you have let it pass.")
    return state.red


def allow(state: State, seat: int, move: moves.Allow) -> list[Note]:
    """Nobody is told who has answered, since the slow one would look like a holder."""
    red = _answered(state, seat, move.window)
    if not is_open(state):
        raise IllegalMove("With real cards nobody waits for a Veto.")
    state.red = replace(red, allowed=(*red.allowed, seat))
    if len(state.red.allowed) == len(state.countries) - 1:
        close(state)
    return []


def close(state: State) -> None:
    state.steps = (Step("verdict"), *state.steps[1:])


def play(state: State, seat: int, move: moves.Veto) -> tuple[State, list[Note]]:
    if move.frees is not None:
        if state.steps or move.frees not in state.seats or not state.countries[move.frees].blocks:
            raise IllegalMove("Between actions, a Veto can lift a card that lies before a player.")
        against = state.block_name(state.countries[move.frees].blocks[0])
    else:
        red = _answered(state, seat, move.window)
        against = state.name(state.catalogue.vetoes[0] if red.vetoes and state.catalogue.vetoes else red.face)
    if _owes_green(state, seat, move.frees):
        raise IllegalMove(
            "Your next card must be green. You can veto only a card that stops you playing one."
        )
    face = _card(state, seat)
    if face is None:
        raise IllegalMove("You hold no Veto.")
    notes = [Note("veto", f"{who(seat)} vetoes {against}.", kept=True, reveals=state.dealt)]
    state.take_from_hand(seat, face)
    state.shown += (face,)
    if move.frees is not None:
        open_window(state, seat, face, move.frees)
        return state, notes
    state.discard(face)
    state.red = replace(red, vetoes=(*red.vetoes, seat), allowed=())
    if state.vetoed is None:
        return state, notes
    other = replace(state.vetoed.copy(), catalogue=state.catalogue, red=state.red, shown=state.shown)
    other.countries[seat].hand = other.countries[seat].hand[1:]
    other.vetoed = replace(state, catalogue=Catalogue({}), vetoed=None)
    return other, notes
