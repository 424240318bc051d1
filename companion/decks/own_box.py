"""Which cards a family plays with, remembered so that its next table needs no teaching."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from companion.decks import checks
from companion.decks.taught import Taught, table_owner
from companion.engine.decks import BACK, by_id, called
from companion.engine.game import Game
from companion.table.journal import Journal
from companion.table.table import Table
from companion.words import ENGLISH, Language, Message

_PRINTED = ""  # no deck can have this name


class OwnFace(TypedDict):
    id: str
    name: Message
    picture: int | None


class OwnCardsShown(TypedDict):
    faces: list[OwnFace]
    printed: bool  # the table plays with our printed deck
    known: bool  # the camera knows every face
    decks: list[str]  # the stored ones that have every face
    pictured: int  # how many faces it has a picture of


def taught_at_table(game: Game) -> bool:
    """Every box has the same few faces, so the lobby can teach them. Other boxes are decks of their own."""
    return game.natural is not None and all(kind.fixed for kind in game.decks.kinds)


def face_names(game: Game) -> dict[str, Message]:
    """All that the camera has to know before it can follow natural play."""
    if not taught_at_table(game):
        return {}
    fronts = {face: called(face, card["name"]) for face, card in by_id(game.decks.house).items()}
    return {**fronts, BACK: Message("deck-face-down")}


class OwnBox:
    def __init__(self, taught: Taught, journal: Journal) -> None:
        self._taught = taught
        self._store = taught.store
        self._journal = journal

    def usual(self, game: Game) -> str | None:
        """The deck last chosen or taught at a table, or else the best known. None is the printed one."""
        if not taught_at_table(game):
            return self._best_known(game)
        last = self._journal.setting(f"cards:{game.id}")
        if last == _PRINTED:
            return None
        return last if last in self._store.names(game.id) else next(iter(self._fully_taught(game)), None)

    def _best_known(self, game: Game) -> str | None:
        decks = (self._store.get(it) for it in self._store.names(game.id).values())
        pictured = {
            deck.name: len(by_id(deck.cards).keys() & self._store.faces(deck.owner)) for deck in decks
        }
        return max((name for name in pictured if pictured[name]), key=pictured.__getitem__, default=None)

    def _fully_taught(self, game: Game) -> list[str]:
        return [
            name
            for name in self._store.names(game.id)
            if taught_at_table(game)
            and face_names(game).keys() <= self._store.faces(self._store.find(game.id, name).owner).keys()
        ]

    def choose(self, table: Table, name: str | None) -> None:
        name = None if name is None else self._store.find(table.game.id, name).name
        self._store.drop_pictures(table_owner(table.record))  # or they would stand in for the deck's
        self._journal.set_setting(f"cards:{table.game.id}", name or _PRINTED)
        table.name_deck(name)

    def teach(self, table: Table, pictures: Mapping[str, bytes], language: Language = ENGLISH) -> None:
        """Into the table's stored deck, which is made if there is none. Other faces stay as they are."""
        game, name = table.game, table.record.options.deck or language.say(Message("deck-our-box"))
        known = name in self._store.names(game.id)
        cards = self._store.find(game.id, name).cards if known else checks.whole_deck(game, game.decks.house)
        self.choose(table, self._store.save(game.id, name, cards, pictures).name)

    def shown(self, table: Table) -> OwnCardsShown:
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
            "pictured": len(pictures.keys() & by_id(table.deck()).keys()),
        }
