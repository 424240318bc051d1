"""The house deck's cards."""

from companion.engine.art.badges import Badge, number, signed
from companion.engine.art.house_cards import Look, back, front
from companion.engine.drawing import (
    CardDesign,
)
from companion.games.kyoto.constants import ICONS_NEEDED
from companion.games.kyoto.deck import HOUSE_CARDS, says
from companion.games.kyoto.deck.cards import Affluence, Agenda, Band, Linear, MoneyRank, Study
from companion.words import NO_WORDS, Message, typed

ICONS = {
    **{"animals": "paw", "warming": "thermometer", "air": "smog", "clear": "cloud", "money": "coin"},
    **{"agricultural": "wheat", "oil": "drop", "automotive": "car"},
    **{"steel": "beam", "nuclear": "atom", "chemical": "flask"},
}
HUES = {"animals": "#2f7031", "warming": "#b8352a", "air": "#4a5578"}
_GOLD, TEAL, _PLUM = "#8a5f00", "#0b6e69", "#6b3a8c"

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


def damage_title(damage: str) -> Message:
    return Message("kyoto-damage-title", icon=damage)


def _affluence(card: Affluence) -> Look:
    row = [Badge(ICONS[card.damage], caption=damage_title(card.damage))]
    if card.lobby:
        row.append(Badge(ICONS[card.lobby], caption=Message("badge-lobby", lobby=card.lobby)))
    co2 = Badge("factory", number(card.co2), Message("badge-co2"))
    return Look(card.called, HUES[card.damage], _PICTURES[card.id], co2, (tuple(row),))


def _study(card: Study) -> Look:
    """Its last row is what the lectern hides."""
    goal = (
        Badge(ICONS[card.icon], typed(f"{ICONS_NEEDED}×"), Message("badge-cards"))
        if card.icon
        else Badge("factory", number(card.goals.reduction), Message("badge-co2-goal"))
    )
    funding = Badge("coin", number(card.funding), Message("badge-millions"))
    visible = Badge(ICONS[card.visible], caption=Message("badge-if-it-fails"))
    icons = " ".join(ICONS[it] for it in card.hidden)
    hidden = Badge(icons, NO_WORDS if icons else number(0), Message("badge-hidden"), "#fbe3df")
    return Look(card.called, TEAL, _PICTURES[card.id], goal, ((funding, visible), (hidden,)))


def _agenda(card: Agenda) -> Look:
    match card.clauses[0]:
        case Band(value=points):
            award = Badge("star", number(points), Message("badge-points", points=points))
        case Linear(base=0, per=per):
            award = Badge("star", signed(per), Message("badge-each"))
        case Linear(base=points):
            award = Badge("star", number(points), Message("badge-at-best"))
        case MoneyRank(multiplier=times):
            award = Badge("star", typed(f"×{times}"), Message("badge-money"))
        case _:
            award = Badge("briefcase", caption=Message("kyoto-agenda"))
    return Look(card.called, _PLUM, _PICTURES[card.id], award, text=says.agenda(card))


LOOKS = {
    **{face: _affluence(card) for face, card in HOUSE_CARDS.affluence.items()},
    **{face: _study(card) for face, card in HOUSE_CARDS.studies.items()},
    **{face: _agenda(card) for face, card in HOUSE_CARDS.agendas.items()},
}


def cards(low_ink: bool, marked: bool) -> tuple[CardDesign, ...]:
    kinds = (
        (HOUSE_CARDS.affluence, back(Message("kyoto-affluence"), _GOLD, "ship", low_ink), marked),
        (HOUSE_CARDS.studies, back(Message("kyoto-study"), TEAL, "book", low_ink), marked),
        (HOUSE_CARDS.agendas, back(Message("kyoto-agenda"), _PLUM, "briefcase", low_ink), False),
    )
    return tuple(
        CardDesign(face, 1, front(LOOKS[face], low_ink, read), behind)
        for faces, behind, read in kinds
        for face in faces
    )
