"""Follows the market and the weather pile, which also say when a building may fall."""

from collections.abc import Container, Sequence
from math import inf

from companion.engine.decks import BACK
from companion.engine.piles import UNKNOWN
from companion.engine.tableau import Laid
from companion.games.klimato.constants import DISASTER, MARKET_SIZE
from companion.games.klimato.natural.look import Look, doubted, everything
from companion.games.klimato.pad.moves import Sighting

_LONGEST_WEATHER = 30  # letters

# In seconds.
_TURNING = 4.0  # for which the old weather stands while no new one shows
_ON_SHOW = 15.0  # for which a disaster is shown after it has gone under the pile
_TAKING_EFFECT = 60.0  # in which a purchase is built, or a sabotage or a disaster takes its buildings


class Middle:
    def __init__(self, seen: Sighting, time: float) -> None:
        self.market = list(seen["market"])
        self.weather, self.disaster, self.missions = seen["weather"], seen["disaster"], seen["missions"]
        self.offered = set(self.market)  # every building that has been for sale
        self.bought: dict[str, float] = {}  # when each left the market, until it is built
        self.last_whole = time  # when the market last was
        self.unread: list[Laid] = []  # in the market
        self.unread_piles: list[Laid] = []  # while no weather surely shows
        self._other_piles: set[int] = set()  # by serial, those that lay there while one did
        self._weather_seen = self._disaster_seen = time
        self._struck = self._sabotaged = -inf

    def follow(self, look: Look, weathers: Sequence[str], built: Container[str]) -> None:
        self._follow_market(look, built)
        self._follow_weather(look, weathers)
        self._follow_disasters(look)
        self.missions |= any(look.named(it, "mission") for it in everything(look.table))

    def struck(self, time: float) -> bool:
        return time - self._struck < _TAKING_EFFECT

    def sabotaged(self, time: float) -> bool:
        return time - self._sabotaged < _TAKING_EFFECT

    def _follow_market(self, look: Look, built: Container[str]) -> None:
        market, self.unread = [], []
        for card in look.table.row:
            if card.face and look.sort(card.face) in ("building", "sabotage") and self._believes(card):
                market.append(card.face)
            elif doubted(card) and look.has_lain(card):
                market.append(UNKNOWN)
                self.unread.append(card)
        for card in look.table.middle:  # a refill may be laid a little apart
            face = look.named(card, "building", "sabotage")
            for_sale = face in self.market or (face not in self.offered and face not in built)
            if face and for_sale and face not in market and len(market) < MARKET_SIZE:
                market.append(face)
        left = {face: look.time for face in self.market if face not in (*market, UNKNOWN)}
        if any(look.sort(face) == "sabotage" for face in left):
            self._sabotaged = look.time
        self.bought = {
            face: time
            for face, time in (self.bought | left).items()
            if look.sort(face) == "building" and look.time - time < _TAKING_EFFECT
            if face not in market and (face in left or face not in built)
        }
        self.market = market[:MARKET_SIZE]
        self.offered |= set(market)
        self.last_whole = look.time if len(market) >= MARKET_SIZE else self.last_whole

    def _believes(self, card: Laid) -> bool:
        return card.sure or card.face in self.market

    def _follow_weather(self, look: Look, weathers: Sequence[str]) -> None:
        """On a first night the deck names few weathers, so any word in the middle that is no card is one."""
        table = look.table
        words = [it.face for it in everything(table) if it.sure and it.face in (*weathers, DISASTER)]
        words = words or [
            it.face
            for it in (*table.middle, *table.row)
            if it.face and it.sure and it.face not in (*look.box, BACK) and len(it.face) <= _LONGEST_WEATHER
        ]
        guesses = [it for it in table.middle if not words and it.face in weathers]
        if words or guesses:
            self.weather, self._weather_seen = words[0] if words else guesses[0].face, look.time
        elif look.time - self._weather_seen >= _TURNING:
            self.weather = None
        piles = guesses or (table.middle if self.weather is None and self.market else ())
        if words:
            self._other_piles = {it.serial for it in table.middle if doubted(it)}
        new = (it for it in piles if it.serial not in self._other_piles)
        self.unread_piles = [it for it in new if doubted(it) and look.has_lain(it)]

    def _follow_disasters(self, look: Look) -> None:
        """One that is left lying about has struck only once."""
        turned = [it for it in everything(look.table) if look.named(it, "disaster")]
        if latest := max(turned, key=lambda it: look.came[it.serial], default=None):
            self._struck = max(self._struck, look.came[latest.serial])
            if self.struck(look.time) or self.weather in (None, DISASTER):
                self.disaster, self._disaster_seen = latest.face, look.time
        if self.weather == DISASTER:
            self._struck = look.time
        if look.time - self._disaster_seen >= _ON_SHOW or look.sort(self.disaster) != "disaster":
            self.disaster = None
