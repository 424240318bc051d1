"""Setting the table."""

from dataclasses import dataclass

from companion.engine.asks import Question, Shuffle
from companion.engine.decks import every_copy
from companion.engine.errors import Malformed
from companion.engine.notes import Note
from companion.engine.options import Setup
from companion.engine.piles import Pile
from companion.games.klimato.chores import ReadWeather, Refill
from companion.games.klimato.constants import DISASTER, FULL_CITY, MARKET_SIZE, PILE_SIZES, PILES
from companion.games.klimato.deck import cards_of
from companion.games.klimato.missions import KeepMissions, NameShared
from companion.games.klimato.settings import Settings
from companion.games.klimato.state import NamedChore, Player, State
from companion.words import Message, who


def new_game(setup: Setup, settings: Settings) -> State:
    real, players = tuple(sorted(set(setup.real))), [Player() for _ in range(setup.players)]
    piles = {name: Pile.real(size) for name, size in PILE_SIZES.items()}
    state = State(settings, real, cards_of(setup.deck), setup.edition, players, setup.first, piles)
    _check_enough(state)
    chores: list[NamedChore]
    if "buildings" in real:
        chores = [*map(NameCity, state.seats), *[Refill()] * MARKET_SIZE]
    else:
        chores = [Deal("cities"), Deal("buildings"), Deal("weather")]
    if "resources" not in real:
        chores += map(Deal, PILES)
    chores.append(ReadWeather())
    if settings.missions:
        chores += [NameShared()] if "missions" in real else [Deal("missions"), KeepMissions()]
    state.next(*chores)
    return state


def _check_enough(state: State) -> None:
    players, cards = len(state.players), state.cards
    if DISASTER in cards.weathers or set(cards.weathers) & set(cards.disasters):
        raise Malformed(Message("klimato-weather-is-disaster"))
    for pile, kind, need in (
        ("buildings", "cities", players),
        ("buildings", "buildings", MARKET_SIZE + FULL_CITY * players + 2),
        ("resources", "resources", 1),
        ("missions", "missions", (1 + 2 * players) * state.settings.missions),
    ):
        have = sum(card.copies for card in getattr(cards, kind).values())
        if pile not in state.real and have < need:
            raise Malformed(Message("klimato-too-few-cards", need=need, kind=kind, have=have))


@dataclass(frozen=True)
class Deal(NamedChore):
    step = "shuffle"
    pile: str

    def ask(self, state: State) -> Shuffle:
        if self.pile == "weather":
            faces = (*state.sky, *every_copy(state.cards.disasters.values()))
        elif self.pile in PILES:
            faces = every_copy(card for card in state.cards.resources.values() if card.pile == self.pile)
        else:
            faces = every_copy(getattr(state.cards, self.pile).values())
        return Shuffle(f"{self.pile}:0", faces)

    def do(self, state: State, answer: list[str]) -> list[Note]:
        order = tuple(answer)
        if self.pile == "cities":
            for player, face in zip(state.players, order, strict=False):
                player.row = (face,)
        elif self.pile == "buildings":
            state.market, state.sky = order[:MARKET_SIZE], order[MARKET_SIZE:]
        elif self.pile == "weather":
            first = next(index for index, face in enumerate(order) if face not in state.cards.disasters)
            state.sky = (*order[first:], *order[:first])
        elif self.pile == "missions":
            state.global_mission = order[0]
            for seat, player in enumerate(state.players):
                player.missions = order[1 + 2 * seat : 3 + 2 * seat]
        else:
            state.piles = {name: Pile(order) if name == self.pile else it for name, it in state.piles.items()}
        return []


@dataclass(frozen=True)
class NameCity(NamedChore):
    step, bears_on_score = "city", True
    seat: int

    def ask(self, state: State) -> Question:
        text, cities = Message("klimato-ask-city", who=who(self.seat)), state.cards.cities.values()
        return Question(self.ask_id(state), text, state.choices(cities), learns="cities")

    def do(self, state: State, answer: str) -> list[Note]:
        state.players[self.seat].row = (answer,)
        return []
