"""Follows a film as a live camera is followed, only as fast as it can."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypedDict

from companion.devices.frames import Frame
from companion.engine.errors import Malformed
from companion.engine.game import Game
from companion.engine.options import Options
from companion.engine.parsing import Json
from companion.engine.tableau import Filmed
from companion.table.hall import Hall
from companion.table.journal import Journal
from companion.vision.artwork import Card, Reader
from companion.vision.artwork.geometry import as_corners
from companion.vision.cards import CardReader
from companion.vision.tracker import Tracker
from companion.watch.follower import Follower
from companion.watch.seating import Place
from companion.words import typed

_HELD = (0.5, 1.0)  # seconds after its end at which the last frame is shown again, so that it is at rest


class Report(TypedDict):
    rounds: list[Json]  # each as `Game.score` takes it
    scores: list[int]
    winners: list[int]
    questions: int  # that the camera would have asked the table


def refereed(
    game: Game, filmed: Filmed, frames: Iterable[Frame], taught: Reader | None, places: Sequence[Place]
) -> Report:
    """Seats are in order of play. The film's end ends the round that is being played."""
    table, _ = Hall({game.id: game}, Journal(None)).create(game.id, len(places), Options(pad=True, first=0))
    for seat, place in enumerate(places):
        table.people.sit(f"Player {seat + 1}")
        table.people.place(seat, place)
    table.start()
    follower, asked, questions = Follower(table), None, 0
    follower.teach(taught)
    for frame in _held(frames):
        follower.see(frame)
        notice = follower.notice if follower.notice and follower.notice.kind == "ask" else None
        asked, questions = notice, questions + (notice not in (None, asked))
    table.report(filmed.end_round(table.view(None)["public"]))
    result = table.rules.standing(table.moment.state).result
    return {
        "rounds": filmed.positions(table.view(None)["public"]),
        "scores": list(result.scores),
        "winners": list(result.winners) if table.record.result else [],
        "questions": questions,
    }


def at_rest(frames: Iterable[Frame], reader: CardReader) -> Iterator[tuple[float, list[Card]]]:
    """The time and the cards, at the first look and whenever one comes, goes or gets another name."""
    tracker, told = Tracker(reader), None
    for frame in _held(frames):
        tracker.see(frame)
        cards = [card for card in tracker.cards if card.face]
        if tracker.looks and (names := sorted((card.face, card.sure) for card in cards)) != told:
            told = names
            yield frame.time, [Card(it.face, as_corners(it.outline), it.sure, it.runners_up) for it in cards]


def _held(frames: Iterable[Frame]) -> Iterator[Frame]:
    last = None
    for last in frames:
        yield last
    if last is None:
        raise Malformed(typed("The film has no frames."))
    yield from (replace(last, time=last.time + later) for later in _HELD)
