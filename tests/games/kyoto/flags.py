"""A score pad, under a camera that sees the cards where a test puts them."""

from dataclasses import replace
from itertools import count

from companion.engine.tableau import Area, Laid, Tableau
from companion.engine.zones import Enter
from companion.games.kyoto import GAME
from companion.games.kyoto.deck import HOUSE_CARDS
from tests.playing import Evening

MIDDLE = None


def worth(co2, damage=None):
    """The house cards of that value."""
    cards = HOUSE_CARDS.affluence.values()
    return [it.id for it in cards if it.co2 == co2 and damage in (None, it.damage)]


class Flags(Evening):
    def __init__(self, players=4, deck=None, **options):
        super().__init__("kyoto", players, start=False, pad=True, **options)
        if deck is not None:
            self.table, _ = self.hall.create("kyoto", players, self.table.record.options, deck)
            for seat in range(players):
                self.table.people.sit(f"Player {seat}")
        self.table.start()
        self.players, self.lying, self.at_buzzer, self.memory = players, {}, None, None
        self._serials = count(1)
        self.look()

    def _tableau(self, lying):
        def at(place):
            return tuple(laid for seat, laid in lying.values() if seat == place)

        return Tableau(tuple(Area(at(seat)) for seat in range(self.players)), middle=at(MIDDLE))

    def look(self, seconds=0.5):
        self.clock.now += seconds
        at_buzzer = None if self.at_buzzer is None else self._tableau(self.at_buzzer)
        table = replace(self._tableau(self.lying), time=self.clock.now, at_buzzer=at_buzzer)
        for _ in range(5):
            self.verdict, self.memory = GAME.natural.reconcile(self.table.view(None), table, self.memory)
            if not isinstance(self.verdict, Enter):
                return
            for event in self.verdict.events:
                self.table.report(event)
        raise AssertionError("The camera never stops entering.")

    def lay(self, seat, face, sure=True):
        serial = next(self._serials)
        self.lying[serial] = seat, Laid(face, sure, serial)
        self.look()
        return serial

    def take(self, *faces, seconds=5):
        self.lying = {serial: it for serial, it in self.lying.items() if it[1].face not in faces}
        self.look()
        self.look(seconds)

    def carry(self, face, seat, seconds=5):
        self.take(face, seconds=seconds)
        self.lay(seat, face)

    def name(self, serial, face):
        for lying in (self.lying, self.at_buzzer or {}):
            if serial in lying:
                lying[serial] = lying[serial][0], Laid(face, True, serial)
        self.look()

    def tap(self, type, **fields):
        self.move(0, type, **fields)
        self.look()

    def start(self, goal=100):
        self.at_buzzer = None
        self.tap("start", funding=3, **{"co2" if isinstance(goal, int) else "icon": goal})

    def buzz(self, seen=True):
        self.look()
        self.clock.now += self.table.moment.time_left(self.clock.now)
        self.table.tick()
        self.look(0)
        self.at_buzzer = dict(self.lying) if seen else None
        self.look()

    def fail(self):
        """On whichever track has most room."""
        self.buzz()
        self.tap("impact", track=min(self.public["damage"], key=self.public["damage"].get))

    def restart(self):
        super().restart()
        self.memory = self.at_buzzer = None
        self.lying = {
            (n := next(self._serials)): (at, replace(it, serial=n)) for at, it in self.lying.values()
        }
        self.look()

    @property
    def public(self):
        return self.view()["public"]

    @property
    def live(self):
        return self.public["live"]

    @property
    def total(self):
        return self.public["tally"]["reduction"]

    @property
    def rulings(self):
        return [(it["seat"], it["co2"], it["ruling"]) for it in self.live["cards"]]
