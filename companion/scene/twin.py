"""Bots play a dealt game, and simulated people play the same game with printed cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from companion.engine.decks import Deck
from companion.engine.events import Moved, TimedOut
from companion.engine.game import Bot, Game
from companion.engine.options import Options
from companion.engine.parsing import Json
from companion.engine.zones import Act, Carry, Press
from companion.scene.players import Players
from companion.table import selfplay
from companion.table.record import Record
from companion.table.table import Table

LINGER = 6  # seconds at the end, since a last move may have to lie for a while before it counts


@dataclass(frozen=True, slots=True)
class Twin:
    played: selfplay.Played
    events: list[Moved | TimedOut | None]
    turns: list[Sequence[Act]]  # the acts for each event

    @property
    def acts(self) -> list[Act]:
        return [act for acts in self.turns for act in acts]


def dealt(
    game: Game, players: int, seed: str, first: int | None, deck: Deck, bot: Bot
) -> tuple[selfplay.Played, list[Moved | TimedOut | None], list[Json]]:
    """A game by bots, its events after a first of None, and the public view after each."""
    rules = game.refereed
    played = selfplay.play(game, [bot] * players, seed, Options(first=first), deck)
    state = rules.setup(played.setup)
    # People act out an event together with what the dealer did after it, so views are taken between those.
    events: list[Moved | TimedOut | None] = [None]
    views = []
    for event in played.events:
        if isinstance(event, Moved | TimedOut):
            events.append(event)
            views.append(rules.public(state))
        state, _ = rules.apply(state, event)
    return played, events, [*views, rules.public(state)]


def play_twin(game: Game, record: Record, bot: Bot | None = None) -> Twin:
    """The table's game with every pile dealt. It shares the table's seed, and so any pile dealt at both."""
    players = len(record.seats)
    played, events, views = dealt(game, players, record.seed, record.first, record.deck, bot or game.bot)
    return Twin(played, events, list(map(game.stage, [views[0], *views], events, views)))


def perform(act: Act, players: Players, table: Table, run_out: Callable[[], None]) -> Iterator[None]:
    """Stops at each frame. `run_out` may hurry the table's clock on."""
    if isinstance(act, Carry):
        yield from players.act(act)
    elif isinstance(act, Press):
        if move := act.move(table.view(act.seat)) if callable(act.move) else act.move:
            table.move(act.seat, move, f"staged:{table.record.seq}")
        yield from players.rest(players.pace.press)
    else:
        timer = table.record.timer
        while act.run_out and timer and table.record.timer == timer:
            run_out()
            table.tick()
            yield
        yield from players.rest(players.pace.rest)
