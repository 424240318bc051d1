"""Setting the table."""

from dataclasses import dataclass

from companion.engine.asks import Question, Shuffle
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
    cards = cards_of(setup.deck)
    state = State(settings, real, cards, setup.edition, setup.first, piles, players=players, emissions={})
    state.use_cards(cards)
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
        have = len(cards.unshuffled[kind])
        if pile not in state.real and have < need:
            raise Malformed(Message("klimato-too-few-cards", need=need, kind=kind, have=have))


@dataclass(frozen=True)
class Deal(NamedChore):
    step = "shuffle"
    pile: str

    def ask(self, state: State) -> Shuffle:
        boxed = state.cards.unshuffled
        faces = state.sky + boxed["disasters"] if self.pile == "weather" else boxed[self.pile]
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
