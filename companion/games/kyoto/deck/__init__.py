"""The kinds of card, the rulebook's limits on them, and the house deck."""

from dataclasses import dataclass
from functools import cached_property

from companion.engine.decks import CardIndex, Deck, Decks, Kind, labels
from companion.games.kyoto.deck import says
from companion.games.kyoto.deck.cards import LOBBIES, TILE_TRACKS, Affluence, Agenda, Linear, Study, Tile
from companion.games.kyoto.deck.house import HOUSE

AFFLUENCE_IN_BOX = 48

KINDS = (
    Kind(
        "affluence",
        "Affluence cards",
        Affluence,
        AFFLUENCE_IN_BOX,
        says.affluence,
        "affluence",
        ("co2", "damage", "lobby"),
    ),
    Kind(
        "studies",
        "Studies",
        Study,
        24,
        says.study,
        "studies",
        ("co2", "icon", "funding", "visible", "hidden"),
    ),
    Kind("agendas", "Agendas", Agenda, 20, says.agenda, "agendas", ("clauses",)),
    Kind("tiles", "Clouds and thermometer levels", Tile, 12, says.tile, "tiles", ("track", "icon")),
)


@dataclass(frozen=True)
class Cards(CardIndex):
    affluence: dict[str, Affluence]
    studies: dict[str, Study]
    agendas: dict[str, Agenda]
    tiles: dict[str, Tile]

    @cached_property
    def affluence_labels(self) -> dict[str, str]:
        return labels(card.model_dump() for card in self.affluence.values())


HOUSE_CARDS = Cards.of(HOUSE)


def _warnings(deck: Deck) -> list[str]:
    cards, warnings = Cards.of(deck), []
    for study in cards.studies.values():
        if not 2 <= study.funding <= 5:
            warnings.append(f"{study.name}: the rulebook’s funding goals are 2 to 5 million.")
        if len(study.hidden) > 2:
            warnings.append(f"{study.name}: the rulebook’s studies hide at most two impacts.")
    for agenda in cards.agendas.values():
        if any(isinstance(c, Linear) and c.of in LOBBIES and c.min < 0 for c in agenda.clauses):
            warnings.append(f"{agenda.name}: in the rulebook a lobby agenda never scores below 0.")
    for track in TILE_TRACKS:
        icons = [t.icon for t in cards.tiles.values() if t.track == track for _ in range(t.copies)]
        if icons and (len(icons), icons.count(None)) != (6, 3):
            warnings.append(f"The box has six {says.TILE_NAMES[track]}s, three of them with an impact icon.")
    return warnings


DECKS = Decks(KINDS, HOUSE_CARDS.deck(), _warnings)
