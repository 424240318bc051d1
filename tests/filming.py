"""Plays a whole game of any title with simulated hands, followed by the real `Follower`."""

from dataclasses import replace
from functools import cache

from companion.engine.options import Options
from companion.engine.zones import WITHHELD, Seen, SeenCard
from companion.scene.players import Pace, Players, middle
from companion.scene.stock import Stock
from companion.scene.studio import Studio
from companion.scene.tabletop import Tabletop
from companion.scene.twin import LINGER, perform, play_twin
from companion.table.journal import Journal
from companion.table.record import Record
from companion.table.table import Table
from companion.vision.artwork import Reader
from companion.watch import Follower
from companion.words import ENGLISH

BRISK = Pace(fps=6, reach=2, rest=4)
_STOCKS = {}


def stock(game, **printing):
    key = game.id, *printing.items()
    if key not in _STOCKS:
        _STOCKS[key] = Stock(game, **printing)
    return _STOCKS[key]


class PerfectEye:
    """Reports what lies in the zones without any pixels, to test a game's own logic quickly."""

    def __init__(self, tabletop, marked):
        self.tabletop, self.seen, self.since, self.busy = tabletop, {}, {}, 0.0
        self.id = cache(lambda card: self.id.cache_info().currsize if marked else None)

    def glimpse(self, zone_id):
        zone = next(zone for zone in self.tabletop.lying if zone.id == zone_id)
        pieces = sorted(self.tabletop.lying[zone], key=lambda piece: middle(piece.at)[0])
        return tuple(replace(self.card(zone, piece), at=tuple(middle(piece.at))) for piece in pieces)

    def card(self, zone, piece):
        if piece.card and piece.face_up:
            return SeenCard(WITHHELD) if zone.secret else SeenCard(piece.card[0], self.id(piece.card))
        return SeenCard(self.tabletop.designs[self.tabletop.stand_in(piece)[0]].back_face)

    def see(self, time):
        self.busy = time if self.tabletop.hands else self.busy
        settled = time - self.busy > 0.3
        for zone in self.tabletop.lying:
            before = self.seen.get(zone.id, Seen())
            cards = self.glimpse(zone.id) if settled else before.cards
            if cards != before.cards:
                self.since[zone.id] = time
            self.seen[zone.id] = replace(
                before, cards=cards, settled=settled, seconds=time - self.since.get(zone.id, 0)
            )
        return dict(self.seen)


class Film:
    """A started table with real cards under a camera. Its clock stands still unless the players `Wait`."""

    def __init__(self, game, players, seed, pixels=False, marked=True, bot=None, pace=BRISK):
        self.now, self.frames, self.notices = 0.0, 0, []
        options, journal = Options.model_validate(game.staged_options(players)), Journal(None)
        record = Record("FILM", game.id, options, str(seed), "", (None,) * players, game.decks.house)
        journal.write(record)
        self.table = Table(game, record, journal, lambda: self.now, lambda *_: None)
        for seat in range(players):
            self.table.people.sit(f"Player {seat + 1}")
        self.table.start()
        self.twin = play_twin(game, self.table.record, bot)
        self.tabletop = Tabletop(game, players, seed)
        self.players = Players(self.tabletop, pace)
        self.follower = Follower(self.table)
        self.studio = Studio(self.tabletop, stock(game, marked=marked), seed) if pixels else None
        if pixels and not marked:
            self.follower.teach(Reader(stock(game, marked=False).faces()))
        self.eye = PerfectEye(self.tabletop, marked)
        self.rest(1)

    def shoot(self, frames):
        for _ in frames:
            self.frames += 1
            time = self.frames / self.players.pace.fps
            if self.studio:
                self.see(self.studio.take(time))
            else:
                self.follower.follow(self.eye.see(time), self.eye.glimpse)
            if (notice := self.notice) and [notice] != self.notices[-1:]:
                self.notices.append(notice)

    @property
    def notice(self):
        """What the camera has on show, as a page receives it."""
        return ENGLISH.worded(self.table.view(None)["camera"], self.table.record.names)

    def see(self, take):
        self.follower.see(take)

    def rest(self, seconds):
        self.shoot(range(round(seconds * self.players.pace.fps)))

    def do(self, *acts):
        for act in acts:
            self.shoot(perform(act, self.players, self.table, self.run_out))

    def run_out(self):
        self.now += self.table.moment.time_left(self.now) + 0.001

    def play(self):
        self.do(*self.twin.acts)
        self.rest(LINGER)
        return self

    @property
    def entered(self):
        """The events that the camera entered."""
        return [step.events[0] for step in self.table.steps() if step.by == "camera"]

    @property
    def complaints(self):
        """Every question, refusal, mismatch or call for help that the camera showed."""
        return [notice["text"] for notice in self.notices if notice["kind"] != "pending"]


def assert_follows(game, players, seed, **how):
    """The real table ends as its dealt twin does, and the camera never had to ask or complain."""
    film = Film(game, players, seed, **how).play()
    result, expected = film.table.record.result, film.twin.played.result
    assert film.complaints == []
    assert result is not None, film.notices[-3:]
    assert (result.scores, result.winners) == (expected.scores, expected.winners)
    return film
