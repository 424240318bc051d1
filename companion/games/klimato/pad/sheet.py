"""What is written on the score pad."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.engine.asks import Question
from companion.engine.notes import Note
from companion.engine.piles import UNKNOWN
from companion.engine.scores import Line
from companion.engine.state import Chore
from companion.games.klimato import accounts, scoring, sounds
from companion.games.klimato.constants import Fuel
from companion.games.klimato.deck.index import Cards
from companion.games.klimato.pad.live import Live
from companion.games.klimato.position import A_MISSION, Declared, building_lines, used_in
from companion.games.klimato.settings import PadSettings, Settings
from companion.games.klimato.state import Player as InPlay
from companion.games.klimato.state import State
from companion.words import Message


@dataclass
class Player(accounts.Account):
    buildings: tuple[int | str, ...] = ()
    lines: tuple[Line, ...] = ()  # for those buildings
    missions: int = 0
    counted: bool = False

    @property
    def declared(self) -> Declared:
        oil, uranium, waste = self.counts.values()
        return Declared(
            buildings=[*self.buildings], hydrocarbon=oil, uranium=uranium, waste=waste, missions=self.missions
        )

    @property
    def building_points(self) -> list[int]:
        return [line.points for line in self.lines]

    @property
    def figures(self) -> accounts.Figures:
        row = " + ".join(map(str, self.building_points)) or Message("klimato-no-buildings")
        return {"row": row, **super().figures, "missions": self.missions}

    @property
    def scored(self) -> scoring.Town:
        return self.town(self.lines, [A_MISSION] * self.missions)


def _lines(buildings: Sequence[int | str]) -> tuple[Line, ...]:
    """A lone number may be the sum of them all."""
    match buildings:
        case [int(points)]:
            return (Line(points, Message("klimato-buildings")),)
    return tuple(building_lines(buildings))


@dataclass
class Sheet(accounts.Ledger[Player]):
    settings: PadSettings
    cards: Cards
    emitted: int = 0  # how many resources have been tapped, which numbers the next question
    live: Live | None = None  # once a camera has seen the table

    @property
    def uncounted(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.counted)

    def declare(self, seat: int, city: Declared) -> None:
        self.check_room(seat, used_in(city))
        self.recount(seat, used_in(city))
        player, buildings = self.players[seat], tuple(city.get("buildings", []))
        if buildings != player.buildings:  # otherwise they keep the names that the camera gave them
            player.buildings, player.lines = buildings, _lines(buildings)
        player.missions = city.get("missions", 0)

    def lines_of(self, row: Sequence[str]) -> tuple[Line, ...]:
        plants = (self.cards.plants[face] for face in row if face != UNKNOWN)
        return tuple(Line(it.points, it.called) for it in plants)

    def as_refereed(self, live: Live) -> State:
        """The table as a refereed game with real cards would have it, whose sums then serve here too."""
        players = [
            InPlay(used=player.used, co2=player.co2, row=city.row)
            for player, city in zip(self.players, live.cities, strict=True)
        ]
        game = State(
            Settings(), (), self.cards.with_unread, 0, 0, {}, players=players, emissions=self.emissions
        )
        game.weather = live.weather
        return game


@dataclass(frozen=True)
class Tuck(Chore[Sheet]):
    seat: int
    fuel: Fuel

    def ask(self, state: Sheet) -> Question | None:
        return state.ask_co2(f"co2:{state.emitted}", self.seat, self.fuel)

    def do(self, state: Sheet, answer: int | None) -> list[Note]:
        state.emitted += 1
        return [Note("used", state.use(self.seat, self.fuel, answer), cue=sounds.IMPACT)]
