"""A whole game by bots at a table with no strips, as a camera sees it, and the truth about it."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from companion.engine.decks import BACK
from companion.engine.events import TimedOut
from companion.engine.game import Game
from companion.engine.gestures import Lay, Open, Reckon, TurnDown
from companion.engine.parsing import Json
from companion.scene.natural import framing
from companion.scene.natural.arms import Tempo
from companion.scene.natural.camera import Camera
from companion.scene.natural.people import People
from companion.scene.natural.props import Cards, Top
from companion.scene.natural.table import NaturalTable
from companion.scene.natural.troubles import Troubles
from companion.scene.studio import Take
from companion.scene.twin import dealt

BRISK = Tempo()

_NO_PAUSE = 0.25  # of turns


class NaturalFilm:
    """Seat 0 begins. It can be filmed once."""

    def __init__(
        self,
        game: Game,
        players: int,
        seed: int,
        cards: Cards,
        top: Top,
        tempo: Tempo = BRISK,
        troubled: bool = True,
    ) -> None:
        if game.acting is None:
            raise ValueError(f"{game.title} is played only with strips.")
        played, events, views = dealt(game, players, str(seed), 0, game.decks.house, game.acting.bot)
        if played.result is None:
            raise ValueError(f"The bots did not finish {game.title}.")
        self.script = [
            gesture
            for before, event, after in zip([views[0], *views], events, views, strict=False)
            if not isinstance(event, TimedOut)
            for gesture in game.acting.gestures(before, event, after)
        ]
        self.rounds = [list(it.areas) for it in self.script if isinstance(it, Reckon)]
        self.scores, self.winners = played.result.scores, played.result.winners
        self.last_tap, self.fps = game.acting.last_tap, tempo.fps
        self.faces = dict(cards.taught)
        self.table = NaturalTable(players, self.script, cards.size, seed)
        self.places = self.table.places
        self.size = self.table.lens.size(self.table.width)
        self.reckoned = 0  # rounds whose last turn has been played
        self._people = People(self.table, tempo)
        self._waiting = len(self.table.waiting)
        self.happened = self._people.happened
        self._cards, self._top, self._seed, self._troubled = cards, top, seed, troubled

    @property
    def areas(self) -> list[Json]:
        """What lies in each at this frame. A card in the fingers is in none."""
        return [area.counted for area in self.table.areas]

    @cached_property
    def px_per_mm(self) -> float:
        """Where a card is seen worst."""
        return framing.px_per_mm(self.table.lens, self.table.width, np.vstack(self.table.seating.taken))

    @property
    def described(self) -> str:
        table, (width, height) = self.table, self._cards.size
        return (
            f"{self._cards.name}, {width:.0f} × {height:.0f} mm, on {self._top.name}, {table.seating.name}; "
            f"{self.size[0]} × {self.size[1]} at {self.px_per_mm:.1f} px/mm or more, "
            f"barrel {table.lens.barrel:.2f}; "
            f"{self._waiting} decks wait in view; {' / '.join(str(area.habits) for area in table.areas)}"
        )

    def takes(self) -> Iterator[Take]:
        camera = Camera(self.table, self._cards, self._top, self._seed)
        for _ in self._people.frames(self._play()):
            yield camera.take(self._people.time)

    def _play(self) -> Iterator[None]:
        people, rng = self._people, self.table.rng
        troubles = Troubles(people, [face for face in self.faces if face != BACK])
        planned = troubles.planned(len(self.script) - 2) if self._troubled else {}
        first, *rest = self.script
        if rng.random() < 0.5:
            yield from people.wait(1.5)
            yield from people.act(first)
        else:  # the camera comes to a table that is already laid, and never sees it bare
            people.unseen(people.act(first))
            yield from people.wait(2)
        for turn, gesture in enumerate(rest):
            if isinstance(gesture, Reckon):
                self.reckoned += 1
                troubles.sit_up()
            elif isinstance(gesture, Lay | TurnDown):
                troubles.sit_up(gesture.seat)
            yield from people.act(gesture)
            if not isinstance(gesture, Open | Reckon) and (not self._troubled or rng.random() > _NO_PAUSE):
                yield from people.wait(people.tempo.reach + rng.uniform(0, 2) * people.tempo.pause)
            if turn in planned:
                yield from planned[turn](int(rng.integers(len(self.places))))
