"""Scores a board that is described in JSON."""

from dataclasses import asdict
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.errors import Malformed
from companion.engine.parsing import EXACT, parse
from companion.engine.scores import Result, Scored
from companion.games.global_warming import drums, scoring
from companion.games.global_warming.constants import DRUMS, HAND_LIMIT, OIL_IN_BOX, PLAYERS
from companion.games.global_warming.settings import DrumSettings
from companion.games.global_warming.tracks import Tracks
from companion.words import ENGLISH, Message, with_names

Count = Annotated[int, Field(ge=0, le=10_000)]


class _Player(BaseModel):
    model_config = EXACT

    name: Annotated[str, Field(max_length=200)] = ""
    happiness: Count = 0
    contribution: Count = 0  # before the culprit's penalty
    money: Count = 0
    oil: Count = 0
    cards: Annotated[int, Field(ge=0, le=HAND_LIMIT)] = 0


class _Position(BaseModel):
    model_config = EXACT

    black: Count = 0
    third_drum: Annotated[int, Field(ge=1, le=10_000)] = DRUMS[-1]
    culprit: int | None = None
    oil_on_map: Count | None = None
    all_passed: bool = False
    players: Annotated[list[_Player], Field(min_length=PLAYERS[0], max_length=PLAYERS[-1])]


_POSITION = TypeAdapter(_Position)


def score(data: object) -> Scored:
    position = parse(_POSITION, data, "position")
    players = position.players
    oil = sum(player.oil for player in players) + (position.oil_on_map or 0)
    if oil > OIL_IN_BOX:
        raise Malformed(Message("global-warming-position-oil", oil=oil, box=OIL_IN_BOX))
    tracks = _tracks(position)
    ending = tracks.ending or (
        "oil" if position.oil_on_map == 0 else "passes" if position.all_passed else None
    )
    if ending == "catastrophe":
        if position.culprit is None or position.culprit not in tracks.seats:
            raise Malformed(Message("global-warming-position-needs-culprit", last=len(players) - 1))
        drums.catastrophe(tracks, position.culprit)
    elif position.culprit is not None:
        raise Malformed(Message("global-warming-position-has-no-culprit", at=tracks.last_drum))
    holdings = [player.model_dump() if ending else {} for player in players]
    result = scoring.result(tracks, ending or scoring.UNFINISHED, holdings)
    names = tuple(
        player.name or ENGLISH.say(Message("global-warming-unnamed", number=seat + 1))
        for seat, player in enumerate(players)
    )
    shown = [
        {
            "name": names[seat],
            "happiness": tracks.trucks[seat].at,
            "contribution": tracks.trains[seat].at,
            "score": result.scores[seat],
            "lines": [asdict(line) for line in result.lines[seat]],
        }
        for seat in tracks.seats
    ]
    reply = {"ending": result.ending, "players": shown}
    if ending is None:
        return Scored(reply, names, Result(result.ending, result.scores, (), result.lines))
    outcome = {"winners": list(result.winners), "remark": with_names(result.remark, names)}
    return Scored({**reply, **outcome}, names, result)


def _tracks(position: _Position) -> Tracks:
    tracks = Tracks.start(len(position.players), DrumSettings())
    tracks.black, tracks.drums[-1] = position.black, position.third_drum
    for seat, player in enumerate(position.players):
        tracks.cheer(seat, player.happiness, Message("global-warming-happiness"))
        tracks.blame(seat, player.contribution, Message("global-warming-warming-caused"))
    return tracks
