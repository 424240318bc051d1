"""Scores the end of a round that is described in JSON."""

from dataclasses import asdict
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.errors import Malformed
from companion.engine.parsing import EXACT, Json, parse
from companion.engine.scores import Line, Result, Scored
from companion.games.kyoto_protocol.deck import PLAYERS, ROUNDS, Card
from companion.games.kyoto_protocol.scoring import Area, beyond_box, final_score, round_fines

Count = Annotated[int, Field(ge=0, le=10_000)]


class _Player(BaseModel):
    model_config = EXACT

    name: Annotated[str, Field(max_length=200)] = ""
    face_up: dict[Card, Count] = {}
    face_down: Count = 0
    penalties: Count = 0


class _Position(BaseModel):
    model_config = EXACT

    round: Annotated[int, Field(ge=1, le=ROUNDS)]
    players: Annotated[list[_Player], Field(min_length=PLAYERS[0], max_length=PLAYERS[-1])]


_POSITION = TypeAdapter(_Position)


def score(data: object) -> Scored:
    position = parse(_POSITION, data, "position")
    players = position.players
    areas = [Area(player.face_up, player.face_down) for player in players]
    if too_many := beyond_box(areas):
        raise Malformed(too_many)
    fines = round_fines(position.round, [area.face_up for area in areas])
    penalties = [
        [*([Line(-player.penalties, "Earlier rounds")] if player.penalties else []), *fine.lines]
        for player, fine in zip(players, fines, strict=True)
    ]
    result = final_score(areas, penalties, first=0)
    names = tuple(player.name or f"Player {seat + 1}" for seat, player in enumerate(players))
    reply: Json = {
        "round": position.round,
        "players": [
            {
                "name": names[seat],
                "deficit": fine.deficit,
                "pollution": fine.pollution,
                "penalties": players[seat].penalties + fine.total,
                "score": result.scores[seat],
                "lines": [asdict(line) for line in result.lines[seat]],
            }
            for seat, fine in enumerate(fines)
        ],
    }
    if position.round < ROUNDS:
        return Scored(reply, names, Result("unfinished", result.scores, (), result.lines))
    return Scored({**reply, "winners": list(result.winners)}, names, result)
