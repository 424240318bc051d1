"""What follows a failed round. Impacts strike one at a time, so that the table can watch a chain unfold."""

from dataclasses import replace
from itertools import product

from companion.engine.asks import Choice, Question
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.state import Chore
from companion.games.kyoto import effects, turns
from companion.games.kyoto.constants import CRITICAL, DAMAGES, ICONS_PER_TRACK, MOST_HIDDEN, Damage
from companion.games.kyoto.dealing import ICON_CHOICES
from companion.games.kyoto.deck import says
from companion.games.kyoto.state import Hit, State
from companion.words import Message, all_of, series

_ICONS_IN_PLAY = ICONS_PER_TRACK - 1  # once one is set aside
_NONE = "none"
_HIDDEN = {
    "+".join(it) or _NONE: it for count in range(MOST_HIDDEN + 1) for it in product(DAMAGES, repeat=count)
}


def fail_round(state: State) -> list[Note]:
    round_ = state.round
    reduction, funding = round_.short
    missing = [Message("kyoto-reduction", count=reduction, cards=bool(state.goals.icon))] if reduction else []
    missing += [Message("kyoto-millions", millions=funding)] if funding else []
    left_over = turns.clear_table(state, [0 for _ in state.seats])
    state.phase = "impacts"
    note = effects.failure(Message("kyoto-round-fails-short", round=round_.number, short=all_of(missing)))
    if round_.hidden is not None:
        return [note, _show_study(state, round_.hidden), *left_over]
    state.next(AskHidden())
    return [note, *left_over]


class AskHidden(Chore[State]):
    """Only the table can see a real study's hidden impacts."""

    def ask(self, state: State) -> Question:
        choices = tuple(Choice(value, _listed(*impacts)) for value, impacts in _HIDDEN.items())
        return Question(f"hidden:{state.round.number}", Message("kyoto-ask-hidden"), choices)

    def do(self, state: State, answer: str) -> list[Note]:
        return [_show_study(state, _HIDDEN[answer])]


def _listed(first: str = _NONE, second: str = _NONE) -> Message:
    return Message("kyoto-hidden-choice", icon=first, second=second)


class FlipTile(Chore[State]):
    """Only the table can see the back of a real tile."""

    def ask(self, state: State) -> Question:
        round_, choices = state.round, (Choice(_NONE, Message("kyoto-blank-back")), *ICON_CHOICES)
        text = Message("kyoto-ask-flip", track=round_.due[0].track)
        return Question(f"tile:{round_.number}:{len(round_.hits)}", text, choices)

    def do(self, state: State, answer: str) -> list[Note]:
        return _strike(state, next((icon for icon in DAMAGES if icon == answer), None))


def reveal(state: State, card: str) -> list[Note]:
    """The study's face answers `AskHidden`."""
    study = state.cards.studies.get(card)
    if state.round.hidden is not None:
        raise IllegalMove(Message("kyoto-study-shown-already"))
    if study is None:
        raise IllegalMove(Message("kyoto-study-unknown"))
    if (study.goals, study.visible) != (state.goals, state.round.visible):
        raise IllegalMove(Message("kyoto-study-not-announced", card=study.called))
    state.round.study, state.chores = card, ()
    return [_show_study(state, tuple(study.hidden))]


def _show_study(state: State, hidden: tuple[Damage, ...]) -> Note:
    round_ = state.round
    assert round_.visible is not None
    round_.hidden, round_.due = hidden, tuple(Hit(track) for track in (round_.visible, *hidden))
    text = Message("kyoto-study-brings", impacts=series(says.damage(hit.track) for hit in round_.due))
    return Note("impacts", text, reveals="studies" not in state.real)


def next_impact(state: State) -> list[Note]:
    """Or the end of the round, once there is none."""
    if not state.round.due:
        return turns.finish_round(state)
    track = state.round.due[0].track
    if track == "animals" or state.damage[track] >= CRITICAL:
        return _strike(state, None)
    if "tiles" not in state.real:
        return _strike(state, state.tiles[track][state.damage[track]])
    if sum(map(bool, state.tiles[track][: state.damage[track]])) >= _ICONS_IN_PLAY:
        return _strike(state, None)
    state.next(FlipTile())
    return []


def _strike(state: State, icon: Damage | None) -> list[Note]:
    round_ = state.round
    hit, round_.due = round_.due[0], round_.due[1:]
    track, before = hit.track, state.damage[hit.track]
    note = effects.strike(state, track, icon)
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
