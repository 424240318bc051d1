"""Scores the end of a conference that is described in JSON."""

from collections import Counter
from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.errors import Malformed
from companion.engine.parsing import EXACT, parse
from companion.engine.scores import Scored
from companion.games.kyoto.agendas import World, icons
from companion.games.kyoto.constants import CRITICAL, DAMAGES, LOBBIES, PLAYERS, Damage, Lobby
from companion.games.kyoto.deck import HOUSE_CARDS
from companion.games.kyoto.scoring import Count, Declared, check_box, final_score
from companion.words import ENGLISH, Message, with_names


class _Player(Declared):
    name: Annotated[str, Field(max_length=200)] = ""


class _Position(BaseModel):
    model_config = EXACT

    damage: dict[Damage, Count] = {}
    players: Annotated[list[_Player], Field(min_length=PLAYERS[0], max_length=PLAYERS[-1])]
    # The cards' ids, or how many show each icon.
    reduced: list[str] | dict[Literal["all", Lobby, Damage], Count] = []
    fund: Count = 0


_POSITION = TypeAdapter(_Position)


def score(data: object) -> Scored:
    position = parse(_POSITION, data, "position")
    damage = {track: position.damage.get(track, 0) for track in DAMAGES}
    for track, hits in damage.items():
        if hits > CRITICAL:
            raise Malformed(Message("kyoto-too-many-tiles", track=track, count=hits, most=CRITICAL))
    world = World(damage, _reduced(position), position.fund)
    countries = [player.holdings(HOUSE_CARDS) for player in position.players]
    check_box(countries, world.reduced["all"], world.fund)
    result = final_score(countries, world)
    names = tuple(
        player.name or ENGLISH.say(Message("kyoto-unnamed-player", number=number))
        for number, player in enumerate(position.players, start=1)
    )
    reply = {
        "ending": result.ending,
        "players": [
            {
                "name": name,
                "score": points,
                "lines": [asdict(line) for line in lines],
            }
            for name, points, lines in zip(names, result.scores, result.lines, strict=True)
        ],
        "winners": list(result.winners),
        "excluded": list(result.excluded),
        "remark": with_names(result.remark, names),
    }
    return Scored(reply, names, result)


def _reduced(position: _Position) -> Counter[str]:
    if isinstance(position.reduced, dict):
        counts = Counter[str]({icon: count for icon, count in position.reduced.items() if count})
        counts["all"] = max(counts["all"], *(sum(counts[it] for it in kind) for kind in (LOBBIES, DAMAGES)))
        return counts
    for card, count in Counter(position.reduced).items():
        if card not in HOUSE_CARDS.affluence:
            raise Malformed(Message("kyoto-no-such-card", card=card[:60]))
        if count > 1:
            raise Malformed(Message("kyoto-too-many-copies", count=count, card=card))
    return icons(HOUSE_CARDS.affluence[card] for card in position.reduced)
