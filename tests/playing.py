"""Games and tables in this process, on a clock that moves only when it is told to."""

import json
from itertools import count
from random import Random

from companion.engine.asks import Question
from companion.engine.events import Answered, Corrected, Moved, Stopped, TimedOut
from companion.engine.options import Options
from companion.engine.sounds import AT_EVERY_TABLE, READY
from companion.games import GAMES
from companion.table import views
from companion.table.dealer import Run
from companion.table.hall import Hall
from companion.table.journal import Journal
from companion.words import ENGLISH, in_turn

NAMES = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus")
EVERY_CUE = list(
    {it: it for it in (READY, *AT_EVERY_TABLE, *(cue for game in GAMES.values() for cue in game.cues))}
)
_IDS = count()


def _seldom_passing(rng, options, move_of):
    """Or some games would be over before they had begun."""
    return rng.choices(
        options, [0.02 if move_of(it).get("type") in ("pass", "end") else 1 for it in options]
    )[0]


def said(value):
    """A message, or anything that holds some, in English."""
    return ENGLISH.worded(value, NAMES)


def seen(view):
    """A table's view, as a program receives it."""
    return json.loads(views.sent(view, ENGLISH))


class Clock:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now


class Match:
    """One game's rules with a dealer and no table. Tests may arrange `state` as they need it."""

    def __init__(self, game, players, seed=0, deck=None, **options):
        self.game, self.seats, self.seed = game, range(players), str(seed)
        self.options = Options(**options)
        self.rules = game.rules(self.options)
        self.setup = self.options.setup(players, self.options.first or 0, deck or game.decks.house)
        self.state, self.events, self.notes = self.rules.setup(self.setup), [], []
        self.apply(None)

    def apply(self, event):
        run = Run(self.rules, self.state, self.seed).apply(event)
        self.state, self.notes = run.state, run.notes
        self.events += run.events

    def move(self, seat, type, /, **fields):
        self.apply(Moved(seat, {"type": type, **fields}))

    def answer(self, value):
        self.apply(Answered(self.questions[0].id, value))

    def correct(self, type, **fields):
        self.apply(Corrected({"type": type, **fields}, "a test"))

    def stop(self):
        self.apply(Stopped())

    def time_out(self):
        self.apply(TimedOut(self.timer.id))

    def moves(self, seat, type=None):
        return [move for move in self.rules.moves(self.state, seat) if type in (None, move["type"])]

    def private(self, seat):
        return self.rules.private(self.state, seat)

    @property
    def public(self):
        return self.rules.public(self.state)

    @property
    def questions(self):
        return [ask for ask in self.rules.asks(self.state) if isinstance(ask, Question)]

    @property
    def timer(self):
        return self.rules.signals(self.state).timer

    @property
    def result(self):
        return self.rules.result(self.state)

    @property
    def said(self):
        """What everyone was told of the latest event."""
        return said(in_turn(note.text for note in self.notes if note.seat is None))

    def possible(self):
        """Every event that anyone is offered."""
        return [
            *(Answered(ask.id, choice.value) for ask in self.questions for choice in ask.choices),
            *(Moved(seat, move) for seat in self.seats for move in self.moves(seat)),
            *([TimedOut(self.timer.id)] if self.timer else []),
        ]

    def at_random(self, rng, most=20_000):
        """Plays to the end, and stops before each event with those that it chooses from."""
        for _ in range(most):
            if self.result:
                return
            possible = self.possible()
            yield possible
            self.apply(_seldom_passing(rng, possible, lambda event: getattr(event, "move", {})))
        raise AssertionError("Random play did not end.")


class Evening:
    """A hall with one table."""

    def __init__(self, game="kyoto-protocol", people=3, bots=0, path=None, start=True, seed=0, **options):
        self.clock, self.path, self.cues, self.seed = Clock(), path, [], seed
        self.open_hall()
        self.table, self.host_token = self.hall.create(
            game, people + bots, Options(**{"first": 0, **options})
        )
        self.tokens = [self.table.people.sit(name)[1] for name in NAMES[:people]]
        for _ in range(bots):
            self.table.people.add_bot()
        if start:
            self.table.start()

    def open_hall(self):
        self.journal = Journal(self.path)
        self.hall = Hall(
            GAMES, self.journal, self.clock, seed=None if self.seed is None else f"seed {self.seed}"
        )
        self.hall.listeners.append(lambda table, cues: self.cues.extend(cues))

    def restart(self):
        self.journal.close()
        self.open_hall()
        self.table = self.hall.table(self.table.code)

    def view(self, seat=None):
        return seen(self.table.view(seat))

    def send(self, seat, move):
        return self.table.move(seat, move, f"move {next(_IDS)}")

    def move(self, seat, type, /, **fields):
        return self.send(seat, {"type": type, **fields})

    def wait(self, seconds, step=0.25):
        for _ in range(round(seconds / step)):
            self.clock.now += step
            self.hall.tick()

    def play(self, steps=20_000, seed=0):
        """Random listed moves, until the game is over or that many are made."""
        rng = Random(seed)
        for _ in range(steps):
            record = self.table.record
            if record.result:
                break
            moves = [(seat, move) for seat in record.people for move in self.view(seat)["moves"]]
            if moves and (not record.timer or rng.random() < 0.9):
                self.send(*_seldom_passing(rng, moves, lambda pair: pair[1]))
            else:
                self.clock.now += record.time_left + 1
                self.hall.tick()
        return self
