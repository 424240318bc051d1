"""A failed round. Its impacts strike one at a time, so that the table can watch a chain unfold."""

from dataclasses import replace
from itertools import product

from companion.engine.asks import Choice, Question
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, counted
from companion.games.kyoto import effects, rounds
from companion.games.kyoto.conference import CRITICAL, Goals
from companion.games.kyoto.deck.cards import DAMAGE_NAMES, DAMAGES, Damage
from companion.games.kyoto.deck.says import TILE_NAMES
from companion.games.kyoto.state import Hit, State

_ICONS_IN_PLAY = 2  # of a track's three, once one is set aside
_NONE = "none"
_HIDDEN: dict[object, tuple[Damage, ...]] = {
    "+".join(impacts) or _NONE: impacts for count in range(3) for impacts in product(DAMAGES, repeat=count)
}


def begin(state: State) -> list[Note]:
    round_ = state.round
    reduction, funding = round_.short
    missing = [counted(reduction, "card") if state.goals.icon else f"{reduction} CO2"] if reduction else []
    missing += [f"{funding} million"] if funding else []
    rounds.clear_table(state, [0 for _ in state.seats])
    state.phase = "impacts"
    notes = [effects.failure(round_.number, " and ".join(missing))]
    return notes if round_.hidden is None else notes + _show_study(state, round_.hidden)


def _show_study(state: State, hidden: tuple[Damage, ...]) -> list[Note]:
    round_ = state.round
    assert round_.visible is not None
    round_.hidden, round_.due = hidden, tuple(Hit(track) for track in (round_.visible, *hidden))
    listed = ", ".join(DAMAGE_NAMES[hit.track] for hit in round_.due)
    return [Note("impacts", f"The study brings {listed}.", reveals="studies" not in state.real)]


def question(state: State) -> Question | None:
    round_ = state.round
    if round_.hidden is None:
        choices = tuple(
            Choice(str(value), ", ".join(impacts).capitalize() or "None")
            for value, impacts in _HIDDEN.items()
        )
        return Question(f"hidden:{round_.number}", "Which hidden impacts does the study show?", choices)
    if not round_.turning:
        return None
    icons = (Choice(it, DAMAGE_NAMES[it].capitalize(), f"icon-{it}") for it in DAMAGES)
    text = f"Flip a {TILE_NAMES[round_.due[0].track]}. What is on its back?"
    return Question(f"tile:{round_.number}:{len(round_.hits)}", text, (Choice(_NONE, "Nothing"), *icons))


def answer(state: State, asked: Question, value: object) -> list[Note]:
    if value not in [choice.value for choice in asked.choices]:
        raise IllegalMove("That is not one of the choices.")
    if state.round.hidden is None:
        return _show_study(state, _HIDDEN[value])
    state.round.turning = False
    return _strike(state, next((icon for icon in DAMAGES if icon == value), None))


def reveal(state: State, card: str) -> list[Note]:
    study = state.cards.studies.get(card)
    if state.round.hidden is not None:
        raise IllegalMove("The study has been shown already.")
    if study is None:
        raise IllegalMove("The referee does not know that study. Tap in its hidden impacts.")
    if (Goals(study.co2, study.icon, study.funding), study.visible) != (state.goals, state.round.visible):
        raise IllegalMove(f"“{study.name}” is not the study that was announced.")
    state.round.study = card
    return _show_study(state, tuple(study.hidden))


def step(state: State) -> list[Note]:
    """The next impact, or the end of the round once there is none."""
    if not state.round.due:
        return rounds.finish_round(state)
    track = state.round.due[0].track
    if track == "animals" or state.damage[track] >= CRITICAL:
        return _strike(state, None)
    if "tiles" not in state.real:
        return _strike(state, state.tiles[track][state.damage[track]])
    if sum(map(bool, state.tiles[track][: state.damage[track]])) >= _ICONS_IN_PLAY:
        return _strike(state, None)
    state.round.turning = True
    return []


def _strike(state: State, icon: Damage | None) -> list[Note]:
    round_ = state.round
    hit, round_.due = round_.due[0], round_.due[1:]
    track, before = hit.track, state.damage[hit.track]
    state.damage, note = effects.strike(state.damage, track, icon)
    if state.damage[track] == before:
        round_.hits += (hit,)
        return [note]
    round_.hits += (replace(hit, level=state.damage[track], icon=icon),)
    if track == "animals":
        return [note]
    if "tiles" in state.real:
        known = (*state.tiles[track], *[None] * CRITICAL)[:before]
        state.tiles = state.tiles | {track: (*known, icon)}
    if icon:
        round_.due = (Hit(icon, cause=track), *round_.due)
    return [replace(note, reveals="tiles" not in state.real)]
