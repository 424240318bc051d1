"""Setting the table: tiles, studies, hands and agendas."""

from dataclasses import dataclass
from typing import Any

from companion.engine.asks import Ask, Choice, Pick, Question, Shuffle
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.notes import Note
from companion.engine.options import Setup
from companion.engine.piles import UNKNOWN, without
from companion.engine.state import Chore
from companion.games.kyoto import constants, turns
from companion.games.kyoto.constants import AGENDAS_DEALT, CRITICAL, DAMAGES, IN_BOX, TILE_TRACKS, TileTrack
from companion.games.kyoto.deck import DECKS, HOUSE_CARDS, Cards
from companion.games.kyoto.settings import Settings
from companion.games.kyoto.state import Player, Round, State
from companion.words import Message, who

ICON_CHOICES = tuple(Choice(it, Message("kyoto-damage-title", icon=it), f"icon-{it}") for it in DAMAGES)


def new_game(setup: Setup, settings: Settings) -> State:
    state = State(
        settings=settings,
        edition=setup.edition,
        seats=range(setup.players),
        cards=HOUSE_CARDS if setup.deck == DECKS.house else Cards.of(setup.deck),
        real=tuple(sorted(set(setup.real))),
        players=[Player(constants.opening_coffers(setup.players)) for _ in range(setup.players)],
        round=Round(1, setup.first),
    )
    piles = [Deal(pile) for pile in ("studies", "affluence", "agendas") if pile not in state.real]
    stacks = [Stack(track) for track in TILE_TRACKS if "tiles" not in state.real]
    needs = {it.pile: it.needed(state) for it in piles} | {
        it.pile: constants.TILES_PER_TRACK for it in stacks
    }
    for pile, need in needs.items():
        if (have := len(state.cards.piles[pile])) < need:
            raise Malformed(Message("kyoto-deck-too-small", pile=pile, need=need, have=have))
    if "tiles" in state.real:
        state.tiles = {track: (None,) * state.damage[track] for track in TILE_TRACKS}
    if "affluence" in state.real:
        if state.hand_size * setup.players > IN_BOX["affluence"]:
            raise Malformed(Message("kyoto-hands-too-large", most=IN_BOX["affluence"]))
        for player in state.players:
            player.hand = (UNKNOWN,) * state.hand_size
    state.next(*map(SetAside, TILE_TRACKS), *stacks, *piles, Convene())
    return state


@dataclass(frozen=True)
class SetAside(Chore[State]):
    """One tile of a track stays out of the game, with its icon up."""

    track: TileTrack

    def ask(self, state: State) -> Ask:
        id_ = f"removed:{self.track}"
        if "tiles" in state.real:
            return Question(id_, Message("kyoto-ask-set-aside", track=self.track), ICON_CHOICES)
        tiles = state.cards.piles[self.track]
        return Pick(id_, tuple(tile for tile in tiles if state.cards.tiles[tile].icon) or tiles)

    def do(self, state: State, answer: Any) -> list[Note]:
        icon = answer if "tiles" in state.real else state.cards.tiles[answer].icon
        state.removed = state.removed | {self.track: icon}
        return [Note("removed", Message("kyoto-set-aside-shows", track=self.track, icon=icon or "none"))]


@dataclass(frozen=True)
class Stack(Chore[State]):
    """The track's other tiles are shuffled onto the board."""

    pile: TileTrack

    def ask(self, state: State) -> Shuffle:
        tiles = state.cards.piles[self.pile]
        removed = next(tile for tile in tiles if state.cards.tiles[tile].icon == state.removed[self.pile])
        return Shuffle(f"tiles:{self.pile}", without(tiles, removed))

    def do(self, state: State, answer: list[str]) -> list[Note]:
        state.tiles = state.tiles | {self.pile: tuple(state.cards.tiles[it].icon for it in answer[:CRITICAL])}
        return []


@dataclass(frozen=True)
class Deal(Chore[State]):
    pile: str

    def needed(self, state: State) -> int:
        if self.pile == "studies":
            return constants.STUDIES_DRAWN * state.rounds
        return len(state.seats) * (AGENDAS_DEALT if self.pile == "agendas" else state.hand_size)

    def ask(self, state: State) -> Shuffle:
        return Shuffle(self.pile, state.cards.piles[self.pile])

    def do(self, state: State, answer: list[str]) -> list[Note]:
        if self.pile == "studies":
            state.studies = tuple(answer[: self.needed(state)])
            return []
        size, defined = self.needed(state) // len(state.seats), state.cards.affluence
        for seat, player in enumerate(state.players):
            own = answer[seat * size : (seat + 1) * size]
            if self.pile == "agendas":
                player.agendas = tuple(own)
            else:
                player.hand = player.dealt = tuple(sorted(own, key=lambda card: (defined[card].co2, card)))
        return []


class Convene(Chore[State]):
    def do(self, state: State, answer: None) -> list[Note]:
        if "agendas" in state.real:
            return turns.open_round(state)
        state.phase = "agendas"
        return [Note("dealt", Message("kyoto-dealt"), reveals=True)]


def keep(state: State, seat: int, agendas: list[str]) -> list[Note]:
    player = state.players[seat]
    if player.rejected:
        raise IllegalMove(Message("kyoto-kept-already"))
    kept = sorted(agendas)
    rejected = next((it for it in player.agendas if sorted(without(player.agendas, it)) == kept), None)
    if rejected is None:
        raise IllegalMove(Message("kyoto-keep-two-of-three"))
    player.agendas, player.rejected = without(player.agendas, rejected), rejected
    notes = [Note("keep", Message("kyoto-has-kept", who=who(seat)))]
    return notes + (turns.open_round(state) if all(it.rejected for it in state.players) else [])
