"""Judges red cards and Vetoes by what they did to the state."""

from companion.engine.events import TimedOut
from companion.games.global_warming import GAME
from companion.table.dealer import Run


def _has(state, seat):
    """More of each is better."""
    player, tracks = state.players[seat], state.tracks
    free = -len({ban.colour for ban in player.bans})
    pieces = tracks.trucks[seat].at, -tracks.trains[seat].at
    return player.money, player.oil, len(player.rigs), len(player.hand), free, *pieces


def _world(state):
    return state.oil, state.tracks.black, state.tracks.drums, [sorted(it.rigs) for it in state.players]


def _red_card(laid, done, seat):
    rivals = (it for it in laid.seats if it != seat)
    if _world(laid) != _world(done) or any(_has(laid, it) != _has(done, it) for it in rivals):
        return None
    before, after = _has(laid, seat), _has(done, seat)
    if any(new > old for old, new in zip(before, after, strict=True)):
        return None
    return f"{laid.red.face} {'does nothing' if before == after else 'harms only its player'}"


def _veto(state, seat):
    if len(state.red.vetoes) % 2:
        return None if state.red.seat == seat else "a Veto saves a rival's card"
    passed = Run(GAME.refereed, state, "").apply(TimedOut(state.red.window)).state
    spared = any(new < old for old, new in zip(_has(state, seat), _has(passed, seat), strict=True))
    return None if spared else "a Veto stops a harmless card"


def judge(steps):
    for number, step in enumerate(steps):
        if step.moves("veto") and "frees" not in step.event.move:
            yield _veto(step.before, step.event.seat)
        elif step.moves("play") and step.after.red:
            for later in steps[number:]:
                if later.moves("veto"):
                    break
                if later.after.turns > step.before.turns or later.after.ending:
                    yield _red_card(step.after, later.after, step.event.seat)
                    break
