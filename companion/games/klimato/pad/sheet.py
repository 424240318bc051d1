"""What is written on the score pad."""

from dataclasses import dataclass

from companion.engine.asks import Question
from companion.engine.notes import Note
from companion.engine.state import Chore
from companion.games.klimato import accounts, scoring, sounds
from companion.games.klimato.position import A_MISSION, Declared, building_lines, used_in
from companion.games.klimato.settings import PadSettings
from companion.words import Message


@dataclass
class Player(accounts.Account):
    buildings: tuple[int | str, ...] = ()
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
        return [line.points for line in building_lines(self.buildings)]

    @property
    def figures(self) -> accounts.Figures:
        row = " + ".join(map(str, self.building_points)) or Message("klimato-no-buildings")
        return {"row": row, **super().figures, "missions": self.missions}

    @property
    def scored(self) -> scoring.Town:
        return self.town(building_lines(self.buildings), [A_MISSION] * self.missions)


@dataclass
class Sheet(accounts.Ledger[Player]):
    settings: PadSettings
    emitted: int = 0  # how many hydrocarbons have been tapped, which numbers the next question

    @property
    def uncounted(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.counted)

    def declare(self, seat: int, city: Declared) -> None:
        self.check_room(seat, used_in(city))
        self.recount(seat, used_in(city))
        player = self.players[seat]
        player.buildings, player.missions = tuple(city.get("buildings", [])), city.get("missions", 0)


@dataclass(frozen=True)
class BurnHydrocarbon(Chore[Sheet]):
    seat: int

    def ask(self, state: Sheet) -> Question | None:
        return state.ask_co2(f"co2:{state.emitted}", self.seat, "hydrocarbon")

    def do(self, state: Sheet, answer: int | None) -> list[Note]:
        state.emitted += 1
        return [Note("used", state.use(self.seat, "hydrocarbon", answer), cue=sounds.IMPACT)]
