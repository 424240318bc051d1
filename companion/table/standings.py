"""Who has won how often. Players are known only by the names that they typed."""

from collections import Counter
from collections.abc import Iterable

from companion.engine.parsing import Json
from companion.engine.scores import STOPPED
from companion.table.record import Finished


def standings(games: Iterable[Finished]) -> list[Json]:
    played, won, spelling = Counter[tuple[str, str]](), Counter[tuple[str, str]](), dict[str, str]()
    for game in games:
        for seat in game.people if game.ending != STOPPED else ():
            name = game.names[seat]
            key = game.game, spelling.setdefault(name.casefold(), name)
            played[key] += 1
            won[key] += seat in game.winners
    ranked = sorted(played, key=lambda key: (-won[key], played[key]))
    return [
        {"game": game, "name": name, "played": played[game, name], "won": won[game, name]}
        for game, name in ranked
    ]
