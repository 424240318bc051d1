"""Our own cards, not the publisher's. Printed markers follow this order, so only ever append."""

from companion.engine.decks import Deck, house_card
from companion.engine.parsing import Json

A, W, P = "animals", "warming", "air"

_AFFLUENCE = {
    "agricultural": (
        ("january-strawberries", "January Strawberries", 30, W),
        ("lawn-in-the-desert", "Lawn in the Desert", 40, A),
        ("avocado-air-bridge", "Avocado Air Bridge", 50, P),
        ("palm-oil-in-everything", "Palm Oil in Everything", 60, A),
        ("bottomless-fish-buffet", "Bottomless Fish Buffet", 70, A),
        ("steak-for-breakfast", "Steak for Breakfast", 80, W),
        ("the-million-cow-shed", "The Million-Cow Shed", 100, P),
    ),
    "oil": (
        ("heating-the-patio", "Heating the Patio", 30, W),
        ("shrink-wrapped-bananas", "Shrink-Wrapped Bananas", 40, A),
        ("speedboat-commute", "Speedboat Commute", 50, P),
        ("lunch-in-lisbon", "Lunch in Lisbon", 60, W),
        ("floating-casino", "Floating Casino", 70, P),
        ("arctic-drilling-rights", "Arctic Drilling Rights", 80, A),
        ("jet-to-the-summit", "Jet to the Summit", 100, W),
    ),
    "automotive": (
        ("drive-through-gym", "Drive-Through Gym", 30, P),
        ("third-family-car", "Third Family Car", 40, W),
        ("meadow-parking", "Meadow Parking", 50, A),
        ("school-run-tank", "School-Run Tank", 60, P),
        ("no-speed-limit", "No Speed Limit", 70, W),
        ("just-one-more-lane", "Just One More Lane", 80, A),
        ("monster-truck-league", "Monster Truck League", 100, P),
    ),
    "steel": (
        ("coffee-capsules", "Coffee Capsules", 30, A),
        ("this-years-fridge", "This Year’s Fridge", 40, P),
        ("backup-superyacht", "Backup Superyacht", 50, W),
        ("bridge-to-nowhere", "Bridge to Nowhere", 60, A),
        ("one-match-stadium", "One-Match Stadium", 70, P),
        ("statue-of-the-minister", "Statue of the Minister", 80, P),
        ("slightly-taller-tower", "Slightly Taller Tower", 100, W),
    ),
    "nuclear": (
        ("everything-on-standby", "Everything on Standby", 30, P),
        ("floodlit-gnomes", "Floodlit Gnomes", 40, A),
        ("pre-warmed-river", "Pre-Warmed River", 50, A),
        ("open-door-air-con", "Open-Door Air Con", 60, W),
        ("desert-ski-slope", "Desert Ski Slope", 70, W),
        ("coin-mining-barn", "Coin-Mining Barn", 80, P),
        ("heirloom-barrels", "Heirloom Barrels", 100, A),
    ),
    "chemical": (
        ("glitter-on-everything", "Glitter on Everything", 30, A),
        ("wear-once-wardrobe", "Wear-Once Wardrobe", 40, W),
        ("bee-free-picnic", "Bee-Free Picnic", 50, A),
        ("forever-frying-pan", "Forever Frying Pan", 60, P),
        ("nightly-fireworks", "Nightly Fireworks", 70, P),
        ("bottled-glacier", "Bottled Glacier", 80, W),
        ("river-of-the-season", "River of the Season", 100, W),
    ),
    None: (
        ("trophy-safari", "Trophy Safari", 20, A),
        ("decorative-coal-fire", "Decorative Coal Fire", 20, P),
        ("same-hour-delivery", "Same-Hour Delivery", 40, P),
        ("coral-reef-golf", "Coral Reef Golf", 50, A),
        ("heated-ocean-pool", "Heated Ocean Pool", 60, W),
        ("weekend-in-orbit", "Weekend in Orbit", 90, W),
    ),
}

# Id, title, reduction goal, funding goal, then the visible impact and the hidden ones.
_STUDIES = (
    ("ice-found-to-melt", "Ice Found to Melt", 100, 5, W),
    ("sky-not-meant-to-be-brown", "Sky Not Meant to Be Brown", 120, 4, P, P),
    ("bees-hand-in-their-notice", "Bees Hand In Their Notice", 130, 5, A, A, W),
    ("sea-views-for-everyone", "Sea Views for Everyone", 140, 3, W, A),
    ("children-prefer-breathing", "Children Prefer Breathing", 150, 4, P, W),
    ("fewer-fish-than-forks", "Fewer Fish Than Forks", 160, 3, A),
    ("record-summer-again", "Record Summer, Again", 170, 4, W, W, P),
    ("smog-now-load-bearing", "Smog Now Load-Bearing", 180, 2, P, A),
    ("forest-mostly-furniture", "Forest Mostly Furniture", 190, 3, A, P),
    ("permafrost-misnamed", "Permafrost Misnamed", 200, 4, W, P, A),
    ("stars-last-seen-in-1987", "Stars Last Seen in 1987", 210, 2, P),
    ("dawn-chorus-now-a-solo", "Dawn Chorus Now a Solo", 220, 2, A, W),
    ("coral-goes-minimalist", "Coral Goes Minimalist", A, 3, A, W),
    ("penguins-seek-new-address", "Penguins Seek New Address", A, 5, A, A, P),
    ("windscreens-oddly-clean", "Windscreens Oddly Clean", A, 4, A),
    ("last-rhino-feels-watched", "Last Rhino Feels Watched", A, 2, A, P),
    ("glacier-leaves-early", "Glacier Leaves Early", W, 4, W, A),
    ("winter-discontinued", "Winter Discontinued", W, 5, W, W, A),
    ("island-updates-its-maps", "Island Updates Its Maps", W, 3, W),
    ("desert-opens-new-branch", "Desert Opens New Branch", W, 2, W, P),
    ("air-best-served-sliced", "Air Best Served Sliced", P, 3, P, P, W),
    ("rain-strips-paint", "Rain Strips Paint", P, 4, P, A),
    ("laundry-dries-grey", "Laundry Dries Grey", P, 2, P),
    ("previous-study-was-right", "Previous Study Was Right", P, 5, P, W, A),
)


def _each(metric: str, of: str = "all", **scale: int | str) -> Json:
    return {"type": "linear", "metric": metric, "of": of, **scale}


def _award(value: int, metric: str, of: str = "all", **band: int) -> Json:
    return {"type": "band", "metric": metric, "of": of, "value": value, **band}


def _lobby(lobby: str) -> Json:
    return _each("reduced", lobby, base=5, per=-1)


_AGENDAS = (
    ("agricultural-lobby", "Agricultural Lobby", _lobby("agricultural")),
    ("oil-lobby", "Oil Lobby", _lobby("oil")),
    ("automotive-lobby", "Automotive Lobby", _lobby("automotive")),
    ("steel-lobby", "Steel Lobby", _lobby("steel")),
    ("nuclear-lobby", "Nuclear Lobby", _lobby("nuclear")),
    ("chemical-lobby", "Chemical Lobby", _lobby("chemical")),
    ("environment", "Environment", _award(6, "succeeded")),
    ("tropical-timber", "Tropical Timber", _award(6, "most", A)),
    ("coal-mining", "Coal Mining", _each("damage", P)),
    ("pharma", "Pharma", _award(6, "damage", low=10)),
    ("swiss-bank", "Swiss Bank", {"type": "money_rank"}),
    ("antitrust", "Antitrust", _each("lobbies")),
    ("sun-cream-cartel", "Sun Cream Cartel", _award(7, "most", W)),
    ("bottled-air-start-up", "Bottled Air Start-Up", _award(7, "most", P)),
    ("arctic-shipping", "Arctic Shipping", _each("damage", W)),
    ("taxidermists-guild", "Taxidermists’ Guild", _each("damage", A)),
    ("ski-resorts", "Ski Resorts", _award(6, "least", W)),
    ("safari-operators", "Safari Operators", _each("damage", A, base=6, per=-1)),
    ("fund-consultants", "Fund Consultants", _each("fund", max=5)),
    (
        "offset-brokers",
        "Offset Brokers",
        _award(2, "reduced", low=10),
        _each("reduced", W, gives="money", max=5),
    ),
)

_TILES = (
    ("level-blank", "Level, blank", 3, W, None),
    ("level-air", "Level, air", 2, W, P),
    ("level-animals", "Level, animals", 1, W, A),
    ("cloud-blank", "Cloud, blank", 3, P, None),
    ("cloud-animals", "Cloud, animals", 1, P, A),
    ("cloud-warming", "Cloud, warming", 2, P, W),
)

HOUSE: Deck = {
    "affluence": [
        house_card(face, name, co2=co2, damage=damage, lobby=lobby)
        for lobby, cards in _AFFLUENCE.items()
        for face, name, co2, damage in cards
    ],
    "studies": [
        house_card(face, title, funding=funding, visible=visible, hidden=hidden)
        | {"co2" if isinstance(goal, int) else "icon": goal}
        for face, title, goal, funding, visible, *hidden in _STUDIES
    ],
    "agendas": [house_card(face, name, clauses=clauses) for face, name, *clauses in _AGENDAS],
    "tiles": [
        house_card(face, name, copies, track=track, icon=icon) for face, name, copies, track, icon in _TILES
    ],
}
