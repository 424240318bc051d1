"""What the drums do when a train reaches them. Each explains itself as it fires."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from companion.engine.notes import Note, who
from companion.engine.sounds import Cue
from companion.games.global_warming import sounds
from companion.games.global_warming.constants import CULPRIT_PENALTY, DRUM_NAMES, SECOND_DRUM_LOSSES
from companion.games.global_warming.tracks import BLACK, Tracks

_PENALTY = "Set off the catastrophe"


@dataclass(slots=True)
class Fired:
    """The tracks have moved already. Cards and rigs are left to whoever keeps them."""

    notes: list[Note] = field(default_factory=list)
    chores: list[str] = field(default_factory=list)  # the same in a few words, for a real board
    everyone_loses_a_card: bool = False
    lose_a_rig: list[int] = field(default_factory=list)

    def tell(
        self, why: str, order: str, more: str = "", cue: Cue | None = sounds.DRUM, chore: str = ""
    ) -> None:
        self.chores.append(chore or order)
        self.notes.append(Note("drum", f"{why}: {order}{more}.", cue=cue, kept=True))


def fire(tracks: Tracks, active: int) -> Fired:
    """The first drum, then the second; at each, the black train and then the players from the active one."""
    fired = Fired()
    if tracks.ending and tracks.edition > 1:  # the game is decided, and no drum takes a win back
        return fired
    places = {BLACK: tracks.black} | {seat: tracks.trains[seat].at for seat in tracks.clockwise(active)}
    for drum, at in enumerate(tracks.drums[:-1]):
        if at is None:
            continue
        if tracks.options.drums_rearm:
            tracks.fired[drum] = tuple(train for train in tracks.fired[drum] if places[train] >= at)
        for train, place in places.items():
            if place >= at and train not in tracks.fired[drum]:
                tracks.fired[drum] += (train,)
                _trigger(tracks, drum, train, fired)
        if all(seat in tracks.fired[drum] for seat in tracks.seats):
            tracks.drums[drum] = None
            fired.tell(
                "Every player has passed it", f"the {DRUM_NAMES[drum]} drum leaves the track", cue=None
            )
    return fired


def _trigger(tracks: Tracks, drum: int, train: int, fired: Fired) -> None:
    whose = "The black" if train == BLACK else f"{who(train)}’s"
    why = f"{whose} train reaches the {DRUM_NAMES[drum]} drum ({tracks.drums[drum]})"
    if train == BLACK and drum == 0:
        fired.everyone_loses_a_card = True
        fired.tell(why, "everyone loses a card", ", pulled blind by their left neighbour")
    elif train == BLACK:
        losses = second_drum_losses([train.at for train in tracks.trains], tracks.options.drum_ties)
        each = [
            f"{tracks.cheer(seat, -losses[seat], 'The second drum')} (−{losses[seat]})"
            for seat in sorted(tracks.seats, key=lambda seat: -losses[seat])
            if losses[seat]
        ]
        chore = "the worst polluters lose happiness"
        fired.tell(
            f"{why}, so {chore}", ", ".join(each) or "nobody, on this tie", chore=f"second drum: {chore}"
        )
    elif drum == 0:
        fired.lose_a_rig.append(train)
        fired.tell(why, f"{who(train)} loses a rig for good")
    else:
        tracks.owes_green[train] = True
        fired.tell(why, f"{who(train)}’s next card must be green", ", or fetch a green if they hold none")


def second_drum_losses(contributions: Sequence[int], ties: str) -> list[int]:
    """Tied players use up their places, and all take the loss of the first of them, or of the last."""
    places = [
        sum(other > own for other in contributions) + (contributions.count(own) - 1) * (ties == "smaller")
        for own in contributions
    ]
    return [SECOND_DRUM_LOSSES[place] for place in places]


def catastrophe(tracks: Tracks, seat: int) -> Fired:
    fired = Fired()
    moved, tracks.warmed_by = tracks.blame(seat, CULPRIT_PENALTY, _PENALTY), seat
    why = f"The black train reaches the third drum ({tracks.last_drum})"
    fired.tell(
        why, f"catastrophe, and {moved} for causing it", ". The smallest polluter wins", chore="catastrophe"
    )
    return fired


def culprit(tracks: Tracks) -> int | None:
    return next((seat for seat in tracks.seats if _PENALTY in tracks.trains[seat].causes), None)


def pardon(tracks: Tracks) -> None:
    """Takes the culprit's penalty back."""
    if (seat := culprit(tracks)) is not None:
        train = tracks.trains[seat].moved(-CULPRIT_PENALTY, _PENALTY)
        causes = dict(train.causes)
        if left := causes.pop(_PENALTY):  # a correction had put the train below the penalty
            causes["Corrections"] = causes.get("Corrections", 0) + left
        tracks.trains[seat] = replace(train, causes=causes)
