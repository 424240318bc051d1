"""Our own art for the house deck, with its flags and bills."""

from companion.engine.art.house_cards import Look, back, front, icon, scene
from companion.engine.art.lettering import fitted, paragraph
from companion.engine.art.pictograms import INKS, pictogram
from companion.engine.drawing import POKER, Art, CardDesign, Circle, Drawing, Group, Path, Rect, Shape, Text
from companion.games.kyoto.constants import BILLS, COUNTRIES, CRITICAL, ICONS_NEEDED
from companion.games.kyoto.deck import HOUSE_CARDS, says
from companion.games.kyoto.deck.cards import Affluence, Agenda, Study, Tile
from companion.words import Message

_ICONS = {
    **{"animals": "paw", "warming": "thermometer", "air": "smog", "clear": "cloud", "money": "coin"},
    **{"agricultural": "wheat", "oil": "drop", "automotive": "car"},
    **{"steel": "beam", "nuclear": "atom", "chemical": "flask"},
}
_HUES = {"animals": "#2f7031", "warming": "#b8352a", "air": "#4a5578"}
_GOLD, _TEAL, _PLUM = "#8a5f00", "#0b6e69", "#6b3a8c"
_BILL, _TILE = (62.0, 32.0), (46.0, 46.0)

# In the deck's order.
_AFFLUENCE = """strawberry snow, cactus rain, strawberry plane, palm bottle, fish pan, steak sun,
cow house, flame house, banana box, speedboat briefcase, plane cup, ship dice, derrick ice, plane mountain,
car trophy, car house, car tree, truck book, car bolt, road car, truck trophy,
cup bin, fridge sparkle, ship speedboat, bridge, ball tower, statue, tower trophy,
television bolt, gnome sun, wave reactor, snow house, mountain cactus, coin bolt, barrel atom,
sparkle flask, shirt bin, bee no, pan flask, sparkle rocket, bottle ice, wave shirt,
paw trophy, flame sparkle, box truck, flag fish, wave flame, rocket"""
_STUDIES = """ice sun, smog factory, bee briefcase, wave house, person smog, fish no, sun thermometer,
smog tower, tree hammer, snow flame, sparkle smog, tree megaphone, fish wave, ice paw, car bee, paw eye,
mountain sun, snow no, palm wave, cactus sun, smog pan, rain car, shirt smog, book news"""
_AGENDAS = """wheat person, drop person, car person, beam person, atom person, flask person,
tree smile, log palm, pick smog, flask cross, coin mountain, hammer briefcase, sun bottle, bottle cloud,
ship ice, paw statue, mountain snow, paw car, briefcase coin, tree coin"""

_PICTURES = {
    face: picture.strip()
    for cards, listed in (
        (HOUSE_CARDS.affluence, _AFFLUENCE),
        (HOUSE_CARDS.studies, _STUDIES),
        (HOUSE_CARDS.agendas, _AGENDAS),
    )
    for face, picture in zip(cards, listed.split(","), strict=True)
}


def _affluence(card: Affluence) -> Look:
    icons = [_ICONS[it] for it in (card.damage, card.lobby) if it]
    headline = Message("kyoto-reduction", count=card.co2, cards=False)
    return Look(card.called, _HUES[card.damage], _PICTURES[card.id], headline, icons, says.affluence(card))


def _study(card: Study) -> Look:
    goal = Message("kyoto-print-goals", co2=card.co2 or 0, millions=card.funding)
    icons = [_ICONS[card.icon]] * ICONS_NEEDED if card.icon else []
    return Look(card.called, _TEAL, _PICTURES[card.id], goal, icons, says.study(card))


def _agenda(card: Agenda) -> Look:
    return Look(
        card.called, _PLUM, _PICTURES[card.id], Message("kyoto-agenda"), ["briefcase"], says.agenda(card)
    )


_LOOKS = {
    **{face: _affluence(card) for face, card in HOUSE_CARDS.affluence.items()},
    **{face: _study(card) for face, card in HOUSE_CARDS.studies.items()},
    **{face: _agenda(card) for face, card in HOUSE_CARDS.agendas.items()},
}


def _flag(country: str) -> Drawing:
    """Simplified, 36 × 24."""
    red, blue, white, yellow = "#c8202f", "#1b3a8f", INKS["w"], INKS["y"]

    def star(x: float, y: float, size: float, fill: str) -> Group:
        return Group((Path("M0-1L.59.81L-.95-.31H.95L-.59.81z", fill),), x, y, size)

    leaf = "M18 4l2 4l2-1l-1 5l4-2l-1 5l-5.5 2v3h-1v-3L12 15l-1-5l4 2l-1-5l2 1z"
    fifty_stars = "".join(
        f"M{1.2 * column:g} {1.29 * row - 0.7:.2f}l.41 1.27l-1.08-.79h1.34l-1.08.79z"
        for row in range(1, 10)
        for column in range(2 - row % 2, 12, 2)
    )
    designs: dict[str, tuple[str, tuple[Shape, ...]]] = {
        "USA": (
            white,
            (
                *(Rect(0, 48 / 13 * n, 36, 24 / 13, red) for n in range(7)),
                Rect(0, 0, 14.4, 24 / 13 * 7, blue),
                Path(fifty_stars, white),
            ),
        ),
        "China": (
            red,
            (
                star(7, 8, 5, yellow),
                *(star(x, y, 1.6, yellow) for x, y in ((14, 3), (16.5, 6.5), (16.5, 11), (14, 14.5))),
            ),
        ),
        "EU": (blue, tuple(Group((star(0, -8, 1.5, yellow),), 18, 12, degrees=30 * n) for n in range(12))),
        "Russia": (white, (Rect(0, 8, 36, 8, blue), Rect(0, 16, 36, 8, red))),
        "Canada": (red, (Rect(9, 0, 18, 24, white), Path(leaf, red))),
        "Australia": (
            blue,
            (
                Path("M1 1l16 10M1 11L17 1M9 1v10M1 6h16", None, white, 2.2),
                Path("M9 1v10M1 6h16", None, red, 1.3),
                *(star(x, y, 2.2, white) for x, y in ((9, 18.5), (27, 4), (22.5, 11), (31.5, 9.5), (27, 20))),
            ),
        ),
    }
    ground, shapes = designs[country]
    return Drawing(36, 24, (Rect(0, 0, 36, 24, ground), *shapes, Rect(0, 0, 36, 24, None, INKS["g"], 0.4)))


def _flag_card(country: str) -> Drawing:
    shapes = (
        Group(_flag(country).shapes, 4.5, 8, 1.5),
        fitted(Text(31.5, 58, says.country(country), 10, bold=True, anchor="middle"), 54),
        paragraph(Text(31.5, 68, Message("kyoto-print-flag"), 3.3, anchor="middle"), 54, 3),
    )
    return Drawing(*POKER, shapes)


def _bill(low_ink: bool) -> Drawing:
    paper = Rect(2, 2, 58, 28, None if low_ink else "#dcefd6", _HUES["animals"], 0.6, 2)
    words = fitted(
        Text(41, 19, Message("kyoto-millions", millions=1), 7, _HUES["animals"], True, "middle"), 34
    )
    return Drawing(*_BILL, (paper, pictogram("coin", 5, 7, 18), words))


def _tile(track: str, flipped: bool, shows: str | None = None) -> Drawing:
    picture = "cloud" if track == "air" and not flipped else _ICONS[track]
    rim = Circle(23, 23, 20.5, None, _HUES[track] if flipped else INKS["b"], 3 if flipped else 1)
    words = Text(23, 35, Message("kyoto-print-tile", icon=track), 3.4, bold=True, anchor="middle")
    shapes: list[Shape] = [rim, pictogram(picture, 7 if shows else 13, 9, 20)]
    shapes += [pictogram(_ICONS[shows], 26, 14, 13)] if shows else []
    return Drawing(*_TILE, (*shapes, fitted(words, 28)) if flipped else tuple(shapes))


def _tile_design(tile: Tile) -> CardDesign:
    return CardDesign(tile.id, tile.copies, _tile(tile.track, True, tile.icon), _tile(tile.track, False))


def _designs(low_ink: bool) -> tuple[CardDesign, ...]:
    kinds = (
        (HOUSE_CARDS.affluence, back(Message("kyoto-affluence"), _GOLD, "ship", low_ink), True),
        (HOUSE_CARDS.studies, back(Message("kyoto-study"), _TEAL, "book", low_ink), True),
        (HOUSE_CARDS.agendas, back(Message("kyoto-agenda"), _PLUM, "briefcase", low_ink), False),
    )
    return (
        *(
            CardDesign(face, 1, front(_LOOKS[face], low_ink, marked), behind)
            for cards, behind, marked in kinds
            for face in cards
        ),
        *(CardDesign(f"flag-{country.lower()}", 1, _flag_card(country)) for country in COUNTRIES),
        CardDesign("bill", BILLS, _bill(low_ink)),
        CardDesign("animal", CRITICAL, _tile("animals", True), _tile("animals", False)),
        *map(_tile_design, HOUSE_CARDS.tiles.values()),
    )


ART = Art(
    marker_ids=range(160, 340),
    designs=_designs,
    pictures={face: scene(look.picture, look.hue) for face, look in _LOOKS.items()}
    | {f"icon-{name}": icon(picture) for name, picture in _ICONS.items()}
    | {f"flag-{country.lower()}": _flag(country) for country in COUNTRIES}
    | {
        f"card-{face}": front(_LOOKS[face], False, False)
        for face in ("steak-for-breakfast", "floating-casino", "jet-to-the-summit")
    },
)
