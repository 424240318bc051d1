"""Setting the table."""

from pydantic import TypeAdapter

from companion.engine.decks import every_copy
from companion.engine.errors import Malformed
from companion.engine.options import Setup
from companion.engine.parsing import parse
from companion.engine.piles import Pile
from companion.games.klimato.deck.cards import DISASTER, PILE_SIZES, PILES, Cards
from companion.games.klimato.state import FULL_CITY, MARKET_SIZE, City, Settings, State, Step

_SETTINGS = TypeAdapter(Settings)


def new_game(setup: Setup, edition: int) -> State:
    settings, cards, seats = (
        parse(_SETTINGS, setup.options, "options"),
        Cards.of(setup.deck),
        range(setup.players),
    )
    if "buildings" in setup.real:
        steps = [*(Step("city", seat) for seat in seats), *[Step("market")] * MARKET_SIZE]
    else:
        steps = [Step("shuffle", what=pile) for pile in ("cities", "buildings", "weather")]
    if "resources" not in setup.real:
        steps += [Step("shuffle", what=pile) for pile in PILES]
    steps.append(Step("weather"))
    if settings.missions and "missions" in setup.real:
        steps.append(Step("global_mission"))
    elif settings.missions:
        steps += [Step("shuffle", what="missions"), Step("keep")]
    piles = {name: Pile.real(size) for name, size in PILE_SIZES.items()}
    state = State(
        settings,
        tuple(sorted(set(setup.real))),
        cards,
        [City() for _ in seats],
        setup.first,
        tuple(steps),
        piles,
        edition=edition,
    )
    _check_enough(state)
    return state


def _check_enough(state: State) -> None:
    players, cards = len(state.cities), state.cards
    if DISASTER in cards.weathers or set(cards.weathers) & set(cards.disasters):
        raise Malformed("A weather cannot share its name with a disaster. Rename one in the deck.")
    for pile, kind, need in (
        ("buildings", "cities", players),
        ("buildings", "buildings", MARKET_SIZE + FULL_CITY * players + 2),
        ("resources", "resources", 1),
        ("missions", "missions", (1 + 2 * players) * state.settings.missions),
    ):
        have = len(every_copy(getattr(cards, kind).values()))
        if pile not in state.real and have < need:
            raise Malformed(
                f"Dealing this game takes {need} {kind}, and the deck has {have}. "
                "Add more, or play with real ones."
            )


def unshuffled(state: State, pile: str) -> tuple[str, ...]:
    if pile == "weather":
        return (*state.sky, *every_copy(state.cards.disasters.values()))
    if pile in PILES:
        return every_copy(card for card in state.cards.resources.values() if card.pile == pile)
    return every_copy(getattr(state.cards, pile).values())


def deal(state: State, pile: str, order: tuple[str, ...]) -> None:
    if pile == "cities":
        for city, face in zip(state.cities, order, strict=False):
            city.row = (face,)
    elif pile == "buildings":
        state.market, state.sky = order[:MARKET_SIZE], order[MARKET_SIZE:]
    elif pile == "weather":
        first = next(index for index, face in enumerate(order) if face not in state.cards.disasters)
        state.sky = (*order[first:], *order[:first])
    elif pile == "missions":
        state.global_mission = order[0]
        for seat, city in enumerate(state.cities):
            city.missions = order[1 + 2 * seat : 3 + 2 * seat]
    else:
        state.piles = {name: Pile(order) if name == pile else old for name, old in state.piles.items()}
