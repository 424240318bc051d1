"""Who has won how often. Players are known only by the names that they typed."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from companion.engine.parsing import Json
from companion.engine.scores import STOPPED
from companion.table.record import Finished


def _person(name: str) -> str:
    """Alike for names that differ only in case, spacing, unseen marks or how an accent was typed."""
    visible = "".join(it for it in name if unicodedata.category(it) != "Cf")
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", visible).casefold())
    return " ".join(folded.replace("i\N{COMBINING DOT ABOVE}", "i").split())  # what a Turkish İ folds to


def _people(game: Finished) -> Iterator[tuple[int, str]]:
    """Two of one name at one table are two people."""
    seated = Counter[str]()
    for seat in game.people:
        name = game.names[seat]
        seated[_person(name)] += 1
        yield seat, name if seated[_person(name)] == 1 else f"{name} ({seated[_person(name)]})"


def standings(games: Iterable[Finished]) -> list[Json]:
    """Each name is spelt as in the first of the games that has it."""
    played, won, spelling = Counter[tuple[str, str]](), Counter[tuple[str, str]](), dict[str, str]()
    for game in games:
        for seat, name in _people(game) if game.ending != STOPPED else ():
            key = game.game, spelling.setdefault(_person(name), name)
            played[key] += 1
            won[key] += seat in game.winners
    ranked = sorted(played, key=lambda key: (-won[key], played[key]))
    return [
        {"game": game, "name": name, "played": played[game, name], "won": won[game, name]}
        for game, name in ranked
    ]
