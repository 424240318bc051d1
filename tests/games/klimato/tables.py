"""A game of Klimato with its cities arranged by hand."""

from random import Random

from companion.engine.decks import house_card
from companion.engine.events import Moved
from companion.engine.rules import SeatView
from companion.games.klimato import GAME
from companion.games.klimato.constants import FOUND_IN
from companion.games.klimato.deck import DECKS, HOUSE_CARDS
from tests.playing import Match

REAL = ["buildings", "resources"]
MARKET = ("library", "wrecking-crew", "pedal-gym", "stadium", "allotments", "funfair")
SKY = ("gas-turbine", "oil-furnace", "sawmill", "solar-meadow", "tramway", "skyscraper")  # wind, rain, sun…
FIVE = ["hot-springs", "tide-mill", "corner-cafe", "bee-orchard", "hospital"]
_FACES = {"waste": "plastic-waste"}


def with_hydrocarbons(*amounts):
    """The house deck, with its eight hydrocarbons shared out between these amounts of CO2."""
    others = [card for card in DECKS.house["resources"] if card["type"] != "hydrocarbon"]
    oils = [
        house_card(f"oil-{co2}", f"Oil {co2}", 8 // len(amounts), pile="well", type="hydrocarbon", co2=co2)
        for co2 in amounts
    ]
    return {**DECKS.house, "resources": [*others, *oils]}


class Table(Match):
    """With real cards, it answers the referee from a pile of its own."""

    def __init__(self, real, rows, sky=SKY, **options):
        super().__init__(GAME, len(rows), real=real, **{"missions": False, **options})
        self.pile = list(sky)
        state = self.state
        state.chores, state.market, state.weather, state.sky = (), MARKET, "wind", () if real else tuple(sky)
        for city, row in zip(state.players, rows, strict=True):
            city.row = tuple(row)

    def give(self, seat, *fuels):
        city = self.state.players[seat]
        city.drawn += tuple(FOUND_IN.get(fuel, "forest") for fuel in fuels)
        city.hand += () if self.state.real else tuple(_FACES.get(fuel, fuel) for fuel in fuels)

    def build(self, seat, card, **how):
        self.move(seat, "build", card=card, **how)
        self.carry_on()

    def carry_on(self):
        notes = self.notes
        while self.questions and self.public["step"] in ("market", "weather"):
            top = self.pile[0]
            flips = self.public["step"] == "market" or top in HOUSE_CARDS.disasters
            self.answer(self.pile.pop(0) if flips else HOUSE_CARDS.buildings[top].back)
            notes = self.notes = notes + self.notes

    def row(self, seat):
        return [card["id"] for card in self.public["cities"][seat]["row"]]


def played_by_bots(players, seed):
    game, rng = Match(GAME, players, seed, missions=False), Random(seed)
    while not game.result:
        seat = next(seat for seat in game.seats if game.moves(seat))
        game.apply(
            Moved(seat, GAME.bot(SeatView(seat, game.public, game.private(seat), game.moves(seat)), rng))
        )
    return game


def sighting(*rows, market=MARKET, weather="wind", tucked=(), **more):
    """A `seen` move. `tucked` is what peeps out in the first city."""
    cities = [
        {"row": list(row), "away": [], "tucked": list(() if seat else tucked)}
        for seat, row in enumerate(rows)
    ]
    rest = {"disaster": None, "missions": False, "just_tucked": bool(tucked), **more}
    return {"type": "seen", "cities": cities, "market": list(market), "weather": weather, **rest}
