"""Scores the end of a round that is described in JSON."""

from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.errors import Malformed
from companion.engine.parsing import EXACT, Json, parse
from companion.engine.scores import Line, Result, Scored
from companion.games.kyoto_protocol.constants import PLAYERS, ROUNDS
from companion.games.kyoto_protocol.deck.cards import Card
from companion.games.kyoto_protocol.scoring import Area, beyond_box, final_score, round_fines
from companion.words import ENGLISH, Message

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
_EARLIER = Message("kyoto-protocol-line-earlier")


def score(data: object) -> Scored:
    position = parse(_POSITION, data, "position")
    players = position.players
    areas = [Area(face_up=player.face_up, face_down=player.face_down) for player in players]
    if too_many := beyond_box(areas):
        raise Malformed(too_many)
    fines = round_fines(position.round, [area["face_up"] for area in areas])
    penalties = [
        [*([Line(-player.penalties, _EARLIER)] if player.penalties else []), *fine["lines"]]
        for player, fine in zip(players, fines, strict=True)
    ]
    result = final_score(areas, penalties, first=0)
    names = tuple(
        player.name or ENGLISH.say(Message("kyoto-protocol-player-number", number=number))
        for number, player in enumerate(players, start=1)
    )
    reply: Json = {
        "round": position.round,
        "players": [
            {
                "name": names[seat],
                "deficit": fine["deficit"],
                "pollution": fine["pollution"],
                "penalties": players[seat].penalties + fine["total"],
                "score": result.scores[seat],
                "lines": [{"points": it.points, "reason": it.reason} for it in result.lines[seat]],
            }
            for seat, fine in enumerate(fines)
        ],
    }
    if position.round < ROUNDS:
        return Scored(reply, names, Result("unfinished", result.scores, (), result.lines))
    return Scored({**reply, "winners": list(result.winners)}, names, result)
