"""What the drums do when a train reaches them. Each explains itself as it fires."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from companion.engine.notes import Note, Spotlight
from companion.engine.sounds import Cue
from companion.games.global_warming import sounds
from companion.games.global_warming.constants import CULPRIT_PENALTY, SECOND_DRUM_LOSSES
from companion.games.global_warming.tracks import BLACK, Tracks
from companion.words import Message, series, who

_PENALTY = Message("global-warming-line-culprit")


@dataclass(slots=True)
class Fired:
    """The tracks have moved already. Cards and rigs are left to whoever keeps them."""

    notes: list[Note] = field(default_factory=list)
    orders: list[Message] = field(default_factory=list)  # the same in a few words, for a real board
    everyone_loses_a_card: bool = False
    lose_a_rig: list[int] = field(default_factory=list)

    def tell(self, text: Message, order: Message, cue: Cue | None = None) -> None:
        self.orders.append(order)
        self.notes.append(Note("drum", text, cue=cue, kept=True))

    def strike(self, text: Message, order: Message, spotlight: Spotlight, hit: Iterable[int]) -> None:
        self.orders.append(order)
        self.notes.append(
            Note("drum", text, cue=sounds.DRUM, kept=True, spotlight=spotlight, touches=tuple(hit))
        )


def fire(tracks: Tracks, active: int) -> Fired:
    """The first drum, then the second; at each, the black train and then the players from the active one."""
    fired = Fired()
    if tracks.ending and tracks.edition > 1:  # the game is decided, and no drum takes a win back
        return fired
    places = {BLACK: tracks.black} | {seat: tracks.trains[seat].at for seat in tracks.clockwise(active)}
    for drum, at in enumerate(tracks.drums[:-1]):
        if at is None:
            continue
        if tracks.settings.drums_rearm:
            tracks.fired[drum] = tuple(train for train in tracks.fired[drum] if places[train] >= at)
        for train, place in places.items():
            if place >= at and train not in tracks.fired[drum]:
                tracks.fired[drum] += (train,)
                _set_off(tracks, drum, at, train, fired)
        if all(seat in tracks.fired[drum] for seat in tracks.seats):
            tracks.drums[drum] = None
            text = Message("global-warming-drum-leaves", drum=drum)
            fired.tell(text, Message("global-warming-order-drum-leaves", drum=drum))
    return fired


def _set_off(tracks: Tracks, drum: int, at: int, train: int, fired: Fired) -> None:
    lit = Spotlight(Message("global-warming-headline-drum", drum=drum), "bad", "icon-drum")
    if train == BLACK and drum == 0:
        fired.everyone_loses_a_card = True
        text = Message("global-warming-black-at-first", at=at)
        fired.strike(text, Message("global-warming-order-lose-card"), lit, tracks.seats)
    elif train == BLACK:
        before, each = tracks.trucks[:], _punish_polluters(tracks)
        points = tuple(now.at - was.at for now, was in zip(tracks.trucks, before, strict=True))
        lit = replace(lit, headline=Message("global-warming-headline-polluters"), points=points)
        text = Message("global-warming-black-at-second", at=at, count=len(each), losses=series(each))
        fired.strike(text, Message("global-warming-order-lose-happiness"), lit, ())
        # All the losses together are too long to wait on a phone.
        fired.notes += [
            Note("drum", Message("global-warming-drum-costs", who=who(seat), loss=-change), touches=(seat,))
            for seat, change in enumerate(points)
            if change
        ]
    elif drum == 0:
        fired.lose_a_rig.append(train)
        text = Message("global-warming-own-at-first", who=who(train), at=at)
        order = Message("global-warming-order-lose-rig", who=who(train))
        fired.strike(text, order, replace(lit, picture="icon-rig"), [train])
    else:
        tracks.owes_green[train] = True
        text = Message("global-warming-own-at-second", who=who(train), at=at)
        fired.strike(text, Message("global-warming-order-green", who=who(train)), lit, [train])


def at_stake(tracks: Tracks) -> list[int]:
    """The happiness that each would lose if the black train reached the second drum now."""
    trains = [train.at for train in tracks.trains]
    if tracks.drums[1] is None or BLACK in tracks.fired[1] or not any(trains):
        return [0] * len(trains)
    return second_drum_losses(trains, tracks.settings.drum_ties)


def _punish_polluters(tracks: Tracks) -> list[Message]:
    losses = second_drum_losses([train.at for train in tracks.trains], tracks.settings.drum_ties)
    losers = sorted((seat for seat in tracks.seats if losses[seat]), key=lambda seat: -losses[seat])
    for seat in losers:
        tracks.cheer(seat, -losses[seat], Message("global-warming-line-second-drum"))
    return [
        Message("global-warming-truck-loses", who=who(it), at=tracks.trucks[it].at, loss=losses[it])
        for it in losers
    ]


def second_drum_losses(contributions: Sequence[int], ties: str) -> list[int]:
    """Tied players use up their places, and all take the loss of the first of them, or of the last."""
    places = [
        sum(other > own for other in contributions) + (contributions.count(own) - 1) * (ties == "smaller")
        for own in contributions
    ]
    return [SECOND_DRUM_LOSSES[place] for place in places]


def catastrophe(tracks: Tracks, seat: int) -> Fired:
    tracks.blame(seat, CULPRIT_PENALTY, _PENALTY)
    tracks.warmed_by, fired = seat, Fired()
    train = tracks.trains[seat].at
    text = Message("global-warming-black-at-third", at=tracks.last_drum, who=who(seat), train=train)
    fired.tell(text, Message("global-warming-order-catastrophe"), sounds.DISASTER)
    return fired


def culprit(tracks: Tracks) -> int | None:
    return next((seat for seat in tracks.seats if _PENALTY in tracks.trains[seat].causes), None)


def pardon(tracks: Tracks) -> None:
    """Takes the culprit's penalty back."""
    if (seat := culprit(tracks)) is not None:
        train = tracks.trains[seat].moved(-CULPRIT_PENALTY, _PENALTY)
        causes, corrections = dict(train.causes), Message("global-warming-line-corrections")
        if left := causes.pop(_PENALTY):  # a correction had put the train below the penalty
            causes[corrections] = causes.get(corrections, 0) + left
        tracks.trains[seat] = replace(train, causes=causes)
