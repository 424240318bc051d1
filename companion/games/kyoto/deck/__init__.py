"""The kinds of card, the rulebook's limits on them, and the house deck."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from companion.engine.decks import CardIndex, D, Deck, Decks, Kind, every_copy
from companion.engine.namesakes import labels
from companion.games.kyoto import constants
from companion.games.kyoto.deck import says
from companion.games.kyoto.deck.cards import Affluence, Agenda, Linear, Study, Tile
from companion.games.kyoto.deck.house import HOUSE
from companion.words import Message


def _kind(id_: str, definition: type[D], sentence: Callable[[D], Message], *asked: str) -> Kind[D]:
    return Kind(id_, Message("kyoto-kind", kind=id_), definition, constants.IN_BOX[id_], sentence, id_, asked)


KINDS = (
    _kind("affluence", Affluence, says.affluence, "co2", "damage", "lobby"),
    _kind("studies", Study, says.study, "co2", "icon", "funding", "visible", "hidden"),
    _kind("agendas", Agenda, says.agenda, "clauses"),
    _kind("tiles", Tile, says.tile, "track", "icon"),
)


@dataclass(frozen=True)
class Cards(CardIndex):
    affluence: dict[str, Affluence]
    studies: dict[str, Study]
    agendas: dict[str, Agenda]
    tiles: dict[str, Tile]

    @cached_property
    def piles(self) -> dict[str, tuple[str, ...]]:
        """Every copy, by kind of card or by track."""
        piles = {it: every_copy(getattr(self, it).values()) for it in ("affluence", "studies", "agendas")}
        tiles = self.tiles.values()
        return piles | {it: every_copy(t for t in tiles if t.track == it) for it in constants.TILE_TRACKS}

    @cached_property
    def affluence_labels(self) -> dict[str, Message]:
        return labels("kyoto", self.affluence.values())


HOUSE_CARDS = Cards.of(HOUSE)


def _warnings(deck: Deck) -> list[Message]:
    cards, warnings = Cards.of(deck), []
    for study in cards.studies.values():
        if study.funding not in constants.FUNDING_GOALS:
            warnings.append(Message("kyoto-warning-funding", card=study.called))
        if len(study.hidden) > constants.MOST_HIDDEN:
            warnings.append(Message("kyoto-warning-hidden", card=study.called))
    for agenda in cards.agendas.values():
        if any(isinstance(c, Linear) and c.of in constants.LOBBIES and c.min < 0 for c in agenda.clauses):
            warnings.append(Message("kyoto-warning-lobby", card=agenda.called))
    for track in constants.TILE_TRACKS:
        icons = [bool(cards.tiles[tile].icon) for tile in cards.piles[track]]
        if icons and (len(icons), sum(icons)) != (constants.TILES_PER_TRACK, constants.ICONS_PER_TRACK):
            warnings.append(Message("kyoto-warning-tiles", track=track))
    return warnings


DECKS = Decks(KINDS, HOUSE_CARDS.deck(), _warnings)
