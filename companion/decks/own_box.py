"""Which cards a family plays with, remembered so that its next table needs no teaching."""

from collections.abc import Mapping

from companion.decks import checks
from companion.decks.taught import Taught, table_owner
from companion.engine.decks import BACK, by_id
from companion.engine.game import Game
from companion.engine.parsing import Json
from companion.table.journal import Journal
from companion.table.table import Table

NAME = "Our box"
_PRINTED = ""  # no deck can have this name


def face_names(game: Game) -> dict[str, str]:
    """All that the camera has to know to follow natural play."""
    fronts = {face: card["name"] for face, card in by_id(game.decks.house).items()}
    return {**fronts, BACK: "Face down"}


class OwnBox:
    def __init__(self, taught: Taught, journal: Journal) -> None:
        self._taught = taught
        self._store = taught.store
        self._journal = journal

    def usual(self, game: Game) -> str | None:
        """The deck last chosen or taught at a table, or else one with every face. None is the printed one."""
        last = self._journal.setting(f"cards:{game.id}")
        if last == _PRINTED:
            return None
        return last if last in self._store.names(game.id) else next(iter(self._fully_taught(game)), None)

    def _fully_taught(self, game: Game) -> list[str]:
        return [
            name
            for name in self._store.names(game.id)
            if face_names(game).keys() <= self._store.faces(self._store.find(game.id, name).owner).keys()
        ]

    def choose(self, table: Table, name: str | None) -> None:
        name = None if name is None else self._store.find(table.game.id, name).name
        self._store.drop_pictures(table_owner(table.record))  # or they would stand in for the deck's
        self._journal.set_setting(f"cards:{table.game.id}", name or _PRINTED)
        table.name_deck(name)

    def teach(self, table: Table, pictures: Mapping[str, bytes]) -> None:
        """Into the table's stored deck, which is made if there is none. Other faces stay as they are."""
        game, name = table.game, table.record.options.deck or NAME
        known = name in self._store.names(game.id)
        cards = self._store.find(game.id, name).cards if known else checks.whole_deck(game, game.decks.house)
        self.choose(table, self._store.save(game.id, name, cards, pictures).name)

    def shown(self, table: Table) -> Json:
        game, pictures = table.game, self._taught.faces(table.record)
        printed = not pictures and self._journal.setting(f"cards:{game.id}") == _PRINTED
        return {
            "faces": [
                {"id": face, "name": name, "picture": pictures.get(face)}
                for face, name in face_names(game).items()
            ],
            "printed": printed,
            "known": printed or face_names(game).keys() <= pictures.keys(),
            "decks": self._fully_taught(game),
        }
