"""Setting a game up: the map, the hands and the deck."""

from companion.engine.asks import Shuffle
from companion.engine.errors import Malformed
from companion.engine.notes import Note
from companion.engine.options import Setup
from companion.engine.piles import UNKNOWN
from companion.games.global_warming.board import SeatChore
from companion.games.global_warming.constants import DRAWN, START_HAND
from companion.games.global_warming.deck import catalogue_of
from companion.games.global_warming.settings import Settings
from companion.games.global_warming.state import Player, State
from companion.games.global_warming.tracks import Tracks
from companion.words import Message


def begin(setup: Setup, settings: Settings) -> State:
    catalogue = catalogue_of(setup.deck)
    if not catalogue.regions:
        raise Malformed(Message("global-warming-no-regions"))
    hand = (UNKNOWN,) * START_HAND if "cards" in setup.real else ()
    state = State(
        settings=settings,
        real=tuple(sorted(set(setup.real))),
        catalogue=catalogue,
        tracks=Tracks.start(setup.players, settings, setup.edition),
        players=[Player(settings.drilling_rigs, hand=hand) for _ in range(setup.players)],
        oil={face: region.oil for face, region in catalogue.regions.items()},
        turn=setup.first,
    )
    if state.dealt:
        have, need = len(catalogue.pile(events=False)), START_HAND * setup.players + DRAWN
        if have < need:
            raise Malformed(Message("global-warming-too-few-cards", need=need, have=have))
        state.next(_Deal(0), _SetAside(0), _Mix(0))
    return state


def shuffle(state: State, cards: tuple[str, ...]) -> Shuffle:
    return Shuffle(f"cards:{state.shuffles}", cards)


class _Deal(SeatChore[State]):
    kind = "deal"

    def ask(self, state: State) -> Shuffle:
        return shuffle(state, state.catalogue.pile(events=False))

    def do(self, state: State, answer: list[str]) -> list[Note]:
        state.deck, state.shuffles = tuple(answer), state.shuffles + 1
        for player in state.players:
            player.hand, state.deck = state.deck[:START_HAND], state.deck[START_HAND:]
        return []


class _SetAside(SeatChore[State]):
    """One blue card joins the deck, and the others wait."""

    kind = "set_aside"

    def ask(self, state: State) -> Shuffle:
        return shuffle(state, state.catalogue.pile(events=True))

    def do(self, state: State, answer: list[str]) -> list[Note]:
        state.deck, state.waiting = (*state.deck, *answer[:1]), tuple(answer[1:])
        state.shuffles += 1
        return []


class _Mix(SeatChore[State]):
    kind = "mix"

    def ask(self, state: State) -> Shuffle:
        return shuffle(state, state.deck)

    def do(self, state: State, answer: list[str]) -> list[Note]:
        state.deck, state.shuffles = tuple(answer), state.shuffles + 1
        return []
