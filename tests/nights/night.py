"""People play with real cards under a camera, and the real `Follower` enters what it sees on a score pad.

A game's script calls `lay`, `move`, `take` and `tap`. Each returns once that has been filmed.
"""

import time
from dataclasses import replace
from itertools import count

import numpy as np

from companion.engine.options import Options
from companion.scene.natural.arms import Tempo
from companion.scene.natural.camera import Camera
from companion.scene.natural.people import People
from companion.scene.natural.props import Cards, drawn_top
from companion.scene.natural.troubles import Troubles
from companion.scene.tabletop import Piece
from companion.table.journal import Journal
from companion.table.record import Record
from companion.table.table import Table
from companion.watch import Follower
from tests.natural import Timed
from tests.nights.boxes import back_of, box, drawn_prop, told_as
from tests.nights.first_night import Looker, Namer
from tests.nights.sight import ExactSight, Glance
from tests.nights.table import NightTable
from tests.playing import seen
from tests.scene.real_props import TOPS, real_top

_TOUCH = 0.2  # seconds for which fingers stay on a card
_PATIENCE = 6.0  # seconds for which somebody waits for the referee, before they tap instead
_PUZZLED = 2.0  # seconds after which they take their hands off the table
_TROUBLED = 0.2  # of reaches
_PX_PER_MM = {"taught": 1.5, "printed": 1.8, "first night": 3.0}  # the least that the manual asks for


class Night:
    def __init__(
        self, game, players, seed, cards=None, photos=None, first_night=False, watch=None, troubled=True
    ):
        """`cards` is one of `BOXES`. With none, the camera has exact sight. `watch` gets each frame."""
        self.game, self.players, self.seed = game, players, seed
        self.rng = np.random.default_rng([seed, players])
        self.taps = self.naming_taps = self.named = 0
        self.seconds = self.filmed = self.cpu = 0.0
        self.surface, self.misread = "no table", []
        self._cards, self._photos, self.first_night, self._watch = cards, photos, first_night, watch
        self._troubled, self.printed = troubled, cards == "printed"
        self._props, self._copies, self._ids = {}, count(), count()

    def set_table(self, area, middle, props=None, **options):
        """The room that each seat and the middle need, and the size of each prop, in millimetres."""
        self._props = props or {}
        way = "first night" if self.first_night else "printed" if self.printed else "taught"
        self.top = NightTable(self.players, area, middle, _PX_PER_MM[way], self.seed)
        self._people = People(self.top, Tempo())
        deck = {kind: [] for kind in self.game.decks.house} if self.first_night else self.game.decks.house
        options = Options(pad=True, first=0, **options)
        record = Record("FILM", self.game.id, options, "0", "", (None,) * self.players, deck)
        journal = Journal(None)
        journal.write(record)
        self.table = Table(self.game, record, journal, lambda: self.seconds, lambda *_: None)
        for seat, place in enumerate(self.top.places):
            self.table.people.sit(f"Player {seat + 1}")
            self.table.people.place(seat, place)
        self.table.start()
        self.follower, self.told = Follower(self.table), told_as(self.game)
        self._hang_camera()
        faces = [face for face in self.told if back_of(face) in self.told and self._can_paint(face)]
        self._troubles, self._due = Troubles(self._people, faces), []

    def _can_paint(self, face):
        return self._cards is None or face in self.cards.laid

    def _hang_camera(self):
        if self._cards is None:
            designs = {it.face: it.size for it in self.game.art.designs(False)}
            sizes = designs | {back_of(face): size for face, size in designs.items()}
            self.cards = Cards("exact sight", {}, {}, sizes=sizes)
            self.follower.tracker = ExactSight(self.top, lambda face: sizes.get(face, (63, 88)), self.told)
            if self.first_night:
                self.follower.tracker.known = set()
            self._take = lambda time: Glance(time, tuple(self.top.lying))
            self.namer = Namer(self)
            return
        cards = box(self.game.id, self._cards)
        props = {name: drawn_prop(name, size) for name, size in self._props.items()}
        self.cards = replace(cards, laid={**cards.laid, **props}, sizes={**cards.sizes, **self._props})
        top = real_top(self._photos, self.rng.choice(list(TOPS))) if self._photos else drawn_top(self.seed)
        self.surface = top.name
        self._take = Camera(self.top, self.cards, top, self.seed).take
        taught = {} if self.first_night else cards.taught
        self.namer = Looker(self, None if self.printed else self._cards, taught)
        self.follower.teach(self.namer.taught.reader(self.namer.taught.faces(self.table.record)))

    def size_of(self, face):
        return self.cards.sizes.get(face, (63, 88))

    # Hands

    def put(self, face, where, under=False):
        """At once and with no hand, as when the table is laid before the camera looks."""
        piece = Piece((face, next(self._copies)), self.top.place(where))
        self.top.lying.insert(self._lowest() if under else len(self.top.lying), piece)
        return piece

    def lay(self, seat, face, where, under=False, then=None):
        """From the seat's hand. `then` is called as it touches the table, with the fingers still on it."""
        return self._carry(seat, self._reach(seat), face, where, under, then)

    def move(self, seat, piece, where, face=None, under=False):
        """`face` turns it over on the way. Gives the piece as it lies now."""
        arm = self._reach(seat)
        self._pick_up(arm, piece)
        arm.holding = []
        return self._carry(seat, arm, face or piece.card[0], where, under, None)

    def take(self, seat, *pieces, then=None):
        """Off the table. `then` is called once the last of them has been lifted."""
        arm = self._reach(seat)
        for piece in pieces:
            self._pick_up(arm, piece)
        if then:
            then()
        self._people.dismiss(arm)

    def _reach(self, seat):
        if self._troubled and self.rng.random() < _TROUBLED:
            self._due = self._due or [it for _, it in sorted(self._troubles.planned(60).items())]
            self._film(self._due.pop()(int(self.rng.integers(self.players))))
        self._troubles.sit_up(seat)
        return self._people.arm(seat)

    def _pick_up(self, arm, piece):
        self._film(arm.move(piece.at))
        self.top.lying.remove(piece)
        arm.holding = [*arm.holding, piece]

    def _carry(self, seat, arm, face, where, under, then):
        piece = Piece((face, next(self._copies)), self.top.place(where))
        arm.holding = [piece]
        self._film(self._people.lingering(arm, seat))
        self._film(arm.move(piece.at))
        self.top.lying.insert(self._lowest() if under else len(self.top.lying), piece)
        arm.holding = ()
        staying = arm.stay(_TOUCH)
        if then:
            then()
        self._film(staying)
        self._people.dismiss(arm)
        return piece

    def _lowest(self):
        """Above the board."""
        return next((n for n, it in enumerate(self.top.lying) if it.card[0] not in self._props), 0)

    # Phones

    def view(self, seat=None):
        """As a page receives it."""
        return seen(self.table.view(seat))

    def tap(self, seat, move, taps=1):
        """`taps` is how many it takes on the page."""
        self.taps += taps
        self.table.move(seat, move, f"tap {next(self._ids)}")

    # Time

    def wait(self, seconds):
        self._film(self._people.wait(seconds))
        self._name_strange_cards()

    def wait_for(self, done, seconds=_PATIENCE):
        """Until `done` holds for the public view. False if the table's patience ran out."""
        until, puzzled = self.seconds + seconds, self.seconds + _PUZZLED
        while not done(self.view()):
            if self.seconds >= until:
                return False
            if self.seconds >= puzzled:
                self._troubles.sit_up()
            until += seconds * self._name_strange_cards()
            self._film(self._people.wait(0.2))
        return True

    def buzzer(self):
        """The clock runs out now, wherever the hands are."""
        self.seconds += self.table.moment.time_left(self.seconds)
        self.table.tick()

    def _name_strange_cards(self):
        named = self.named
        while self.follower.strange()[0] and self.namer.name_one():
            self.named += 1
            self._film(self._people.wait(0.4))
        return self.named > named

    def _film(self, frames):
        for _ in self._people.frames(frames):
            self.seconds += 1 / self._people.tempo.fps
            self.filmed += 1 / self._people.tempo.fps
            take, began = Timed(self._take(self.seconds)), time.process_time()
            self.table.tick()
            self.follower.see(take)
            self.cpu += time.process_time() - began - take.painting
            if self._watch:
                self._watch(self, take)
