"""Veto. Dealt cards open the same short window for everyone. With real ones it takes a card back."""

from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, Spotlight
from companion.engine.signals import Timer
from companion.games.global_warming import sounds
from companion.games.global_warming.board import SeatChore
from companion.games.global_warming.chores.cards import PlayOut
from companion.games.global_warming.moves import Move
from companion.games.global_warming.state import Red, State
from companion.words import Message, who


class _Resolve(SeatChore[State]):
    """What the red card comes to, once nobody has more to say."""

    def do(self, state: State, answer: None) -> list[Note]:
        red = state.red
        assert red is not None
        if state.dealt:
            state.red = None
        if len(red.vetoes) % 2:
            state.discards += (red.face,)
            return [
                Note("vetoed", Message("global-warming-cancelled", card=state.name(red.face)), aloud=True)
            ]
        if red.face not in state.catalogue.vetoes or red.target is None:
            state.next(PlayOut(red.seat, red.face, red.target))
            return []
        freed = state.players[red.target]
        ban, freed.bans = freed.bans[0], freed.bans[1:]
        state.put_away(red.face)
        state.put_away(ban.face)
        text = Message("global-warming-lifted", ban=state.ban_name(ban), who=who(red.target))
        return [Note("lifted", text, aloud=True, touches=(red.target,) if red.target != red.seat else ())]


class _Window(_Resolve):
    """The same, once the time is up or everyone has let the card pass."""

    kind = "window"

    def waits_for(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat in state.seats if not state.red or seat != state.red.latest)

    def leave_out(self, state: State) -> None:
        if state.red:
            state.discards, state.red = (*state.discards, state.red.face), None


def _is_open(state: State) -> bool:
    return type(state.chore) is _Window


def timer(state: State) -> Timer | None:
    if state.red and _is_open(state):
        return Timer(state.red.window, state.settings.veto_seconds, brief=True)
    return None


def open_window(state: State, seat: int, face: str, target: int | None) -> None:
    """A real card takes effect at once, so the game as it was is kept for a Veto to go back to."""
    state.red, state.vetoed = Red(len(state.shown), seat, face, target), None
    if not state.dealt:
        state.vetoed = state.copy()
    state.next(_Window(0) if state.dealt and state.catalogue.vetoes else _Resolve(0))


def _held(state: State, seat: int) -> str | None:
    return next((face for face in state.catalogue.vetoes if state.holds(seat, face)), None)


def _may_answer(red: Red, seat: int) -> bool:
    return seat != red.latest and seat not in red.allowed


def _owes_green(state: State, seat: int, frees: int | None) -> bool:
    """Whoever owes a green card may veto only to be free to play one."""
    # With real cards, a duty that the red card itself has just brought does not count.
    if state.edition == 1 or not all(it.tracks.owes_green[seat] for it in (state, state.vetoed or state)):
        return False
    if frees is not None:
        return frees != seat or not state.players[seat].banned("green")
    red = state.red
    if red is None or red.target != seat:
        return True
    if len(red.vetoes) % 2:  # this Veto would let the red card stand
        return red.face not in state.catalogue.vetoes
    effects = state.catalogue.terms(red.face, state.tracks.black).effects
    return not any(it.type == "block" and it.colour == "green" for it in effects)


def listed(state: State, seat: int) -> list[Move]:
    red = state.red
    moves: list[Move] = []
    if red and _may_answer(red, seat):
        if _is_open(state):
            moves.append({"type": "allow", "window": red.window})
        if _held(state, seat) and not _owes_green(state, seat, None):
            moves.append({"type": "veto", "window": red.window})
    for other, player in enumerate(state.players):
        if player.bans and not state.chores and _held(state, seat) and not _owes_green(state, seat, other):
            moves.append({"type": "veto", "frees": other})
    return moves


def _answered(state: State, seat: int, window: str | None) -> Red:
    if state.red is None or window not in (None, state.red.window):
        raise IllegalMove(Message("global-warming-veto-too-late"))
    if not _may_answer(state.red, seat):
        raise IllegalMove(Message("global-warming-veto-not-yours"))
    return state.red


def allow(state: State, seat: int, window: str) -> list[Note]:
    """Nobody is told who has answered, since the slow one would look like a holder."""
    red = _answered(state, seat, window)
    if not _is_open(state):
        raise IllegalMove(Message("global-warming-no-window"))
    state.red = replace(red, allowed=(*red.allowed, seat))
    return state.finish_chore() if len(state.red.allowed) == len(state.players) - 1 else []


def lift(state: State, seat: int, frees: int) -> list[Note]:
    if frees not in state.seats or not state.players[frees].bans:
        raise IllegalMove(Message("global-warming-nothing-to-lift"))
    face, note = _lay(state, seat, frees, state.ban_name(state.players[frees].bans[0]))
    open_window(state, seat, face, frees)
    return [note]


def cancel(state: State, seat: int, window: str | None) -> list[Note]:
    red, vetoes = _answered(state, seat, window), state.catalogue.vetoes
    face, note = _lay(state, seat, None, state.name(vetoes[0] if red.vetoes and vetoes else red.face))
    note.touches = (red.latest,)
    state.put_away(face)
    state.red = replace(red, vetoes=(*red.vetoes, seat), allowed=())
    if state.vetoed:
        # The two games change places, so that one more Veto brings this one back.
        other, state.vetoed = state.vetoed.copy(), None
        other.catalogue, other.red, other.shown = state.catalogue, state.red, state.shown
        other.players[seat].hand, other.vetoed = other.players[seat].hand[1:], state.copy()
        vars(state).update(vars(other))
    return [note]


def _lay(state: State, seat: int, frees: int | None, against: Message) -> tuple[str, Note]:
    if _owes_green(state, seat, frees):
        raise IllegalMove(Message("global-warming-veto-while-green-is-owed"))
    face = _held(state, seat)
    if face is None:
        raise IllegalMove(Message("global-warming-no-veto"))
    state.take_from_hand(seat, face)
    state.shown += (face,)
    text = Message("global-warming-vetoes", who=who(seat), card=against)
    lit = Spotlight(Message("global-warming-headline-veto"), picture=face)
    return face, Note("veto", text, cue=sounds.VETO, kept=True, reveals=state.dealt, spotlight=lit)
