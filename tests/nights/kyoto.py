"""Kyoto with the real box. People believe the pad about the cards, and put nothing right.

A round that it decides wrongly ends the night there, with no result. The final count's taps are left out.
"""

from dataclasses import dataclass, field

from companion.games.kyoto.agendas import worth
from companion.games.kyoto.constants import LOBBIES
from companion.games.kyoto.deck import HOUSE_CARDS
from companion.scene.twin import dealt
from tests.nights.boxes import back_of
from tests.nights.table import Where

_AREA, _MIDDLE = (330, 200), (600, 300)
_PROPS = {"board": (320, 170), "flag": (70, 14), "bill": (80, 40)}
_PLACES = ((-100, -45), (0, -45), (100, -45))  # in front of a flag
_PUSHED, _UNDER_FLAG, _BILLS = -55, (-10, 58, 90), (115, 60)
_PILE_STEP, _PILE_Y = 74, 100
# How often
_EARLY, _LATE, _AT_THE_BUZZER, _PUSHES, _LEAVES_CARDS, _SORTS, _STOPS = 0.25, 0.3, 0.5, 0.15, 0.3, 0.3, 0.3
_PICKING_GOALS = 3  # taps, with no list of studies


@dataclass
class Round:
    speaker: int
    study: dict
    deeds: list = field(default_factory=list)  # "lay", "retract" or "pay", with a seat and a face
    laid: list = field(default_factory=list)
    paid: int = 0
    outcome: dict | None = None

    @property
    def total(self):
        return sum(1 if self.study["icon"] else it["co2"] for it in self.laid)


def _rounds(played, game):
    """From every event, since the dealer may decide a round as soon as its last card is down."""
    rules, rounds = game.refereed, {}
    state = rules.setup(played.setup)
    for event in played.events:
        before, (state, _) = state, rules.apply(state, event)
        public = rules.public(state)
        if public["phase"] == "talks":
            it = rounds.setdefault(public["round"], Round(public["speaker"], public["study"]))
            laid = [card for country in public["countries"] for card in country["laid"]]
            it.deeds += [("retract", card["seat"], card["card"]) for card in it.laid if card not in laid]
            it.deeds += [("lay", card["seat"], card["card"]) for card in laid if card not in it.laid]
            it.deeds += [
                ("pay", seat, None) for seat, _ in state.round.payments[len(before.round.payments) :]
            ]
            it.laid, it.paid = laid, state.round.money
        if outcome := public["outcome"]:
            rounds[outcome["round"]].outcome = outcome
    return list(rounds.values())


class Conference:
    def __init__(self, night, spare):
        self.night, self.rng, self.spare = night, night.rng, spare
        night.set_table(_AREA, _MIDDLE, _PROPS)
        night.put("board", Where(None, 0, -55))
        for seat in range(night.players):
            night.put("flag", Where(seat, -110, 70))
        self.down = {}  # by face: its seat, its place and the piece
        self.leftovers, self.under_flag, self.bills = [], {}, {}
        self.piles = [[] for _ in range(len(LOBBIES) + 2)]  # one for cards with no lobby, and one to sort on

    def now_and_then(self, share):
        return self.rng.random() < share

    def lay(self, seat, face, then=None):
        if not self._free_places(seat):
            self.clear(seat)
        place = self._free_places(seat)[0]
        pushed = _PUSHED * self.now_and_then(_PUSHES)
        where = Where(seat, place[0], place[1] + pushed, self.rng.uniform(-10, 10))
        self.down[face] = seat, place, self.night.lay(seat, face, where, then=then)

    def _free_places(self, seat):
        return [it for it in _PLACES if (seat, it) not in [down[:2] for down in self.down.values()]]

    def put_under_flag(self, face):
        seat, _, piece = self.down.pop(face)
        buried = self.under_flag.get(seat)
        self.under_flag[seat] = self.night.move(seat, piece, Where(seat, *_UNDER_FLAG), back_of(face))
        if buried:
            self.night.top.lying.remove(buried)

    def clear(self, seat=None):
        for face in [it for it in self.leftovers if seat in (None, self.down[it][0])]:
            self.leftovers.remove(face)
            self.put_under_flag(face)

    def pile_up(self, seat, piece, pile):
        where = Where(None, (pile - (len(self.piles) - 1) / 2) * _PILE_STEP, _PILE_Y)
        self.piles[pile].append(self.night.move(seat, piece, where))

    def sort(self, seat):
        """The top card of a pile goes to the spare place, or back from it."""
        if self.piles[-1]:
            piece = self.piles[-1].pop()
            self.pile_up(seat, piece, _pile_of(piece.card[0]))
        elif piles := [it for it in self.piles if it]:
            self.pile_up(seat, piles[self.rng.integers(len(piles))].pop(), len(self.piles) - 1)

    def do(self, deed, seat, face, then=None):
        if deed == "lay":
            self.lay(seat, face, then)
        elif deed == "retract":
            self.put_under_flag(face)
        elif seat not in self.bills:
            self.bills[seat] = self.night.lay(seat, "bill", Where(seat, *_BILLS))

    def talk(self, round_):
        night, speaker, deeds = self.night, round_.speaker, list(round_.deeds)
        self.clear(speaker)
        if speaker in self.under_flag:
            night.take(speaker, self.under_flag.pop(speaker))
        night.wait(4)
        if deeds and self.now_and_then(_EARLY):
            self.do(*deeds.pop(0))
        goals = {it: round_.study[it] for it in ("co2", "icon", "funding")}
        listed = night.view()["public"]["live"]["studies"] and not night.printed
        night.tap(speaker, {"type": "start", **goals}, 1 if listed else _PICKING_GOALS)
        last = deeds.pop() if deeds and deeds[-1][0] == "lay" and self.now_and_then(_AT_THE_BUZZER) else None
        for deed in deeds:
            self.do(*deed)
        if self.now_and_then(_SORTS):
            self.sort(int(self.rng.integers(night.players)))
        if self.now_and_then(0.5):
            self.clear()
        night.wait(1.5)
        if last:
            self.do(*last, then=night.buzzer)
        elif round_.outcome["succeeded"] and self.now_and_then(_STOPS) and night.wait_for(_meter_is_full):
            night.wait(2)
            return
        else:
            night.buzzer()
        late = [it for it in enumerate(self.spare) if it[1] and self._free_places(it[0])]
        seat, face = late[self.rng.integers(len(late))] if late and self.now_and_then(_LATE) else (None, None)
        if face:
            self.lay(seat, face)
        night.wait_for(lambda view: view["public"]["live"]["verdict"], 12)
        if face:
            night.take(seat, self.down.pop(face)[2])

    def settle(self, round_):
        """False if the pad has led the table into another game."""
        night, public, speaker = self.night, self.night.view()["public"], round_.speaker
        if (total := public["tally"]["reduction"]) != round_.total:
            night.slips.append(f"round {public['round']} came to {total}, not {round_.total}")
        if public["phase"] == "closing" and not public["live"]["verdict"]:
            night.slips.append(
                f"round {public['round']} had no verdict, with {public['live']['unread']} unread"
            )
        succeeds = not public["short"]["reduction"] and round_.paid >= round_.study["funding"]
        if succeeds != round_.outcome["succeeded"]:
            return False
        self.clear()
        if succeeds:
            night.tap(speaker, {"type": "succeed"})
        for hit in round_.outcome["hits"]:
            if hit.level:
                night.tap(speaker, {"type": "impact", "track": hit.track})
        for card in round_.outcome["chosen"]:
            self.pile_up(speaker, self.down.pop(card["card"])[2], _pile_of(card["card"]))
        while self.bills:
            night.take(*self.bills.popitem())
        self.leftovers = list(self.down)
        if not self.now_and_then(_LEAVES_CARDS):
            self.clear()
        return True

    def count(self, state):
        night = self.night
        self.clear()
        night.wait(3)
        kept = night.view()["public"]["live"]["kept"]
        night.counted_for_them = kept is not None
        for seat, country in enumerate(state.players):
            gains = [worth(state.cards.agendas[it], state.world) for it in country.agendas]
            count = {
                "cards": kept[seat] if kept else len(country.hand + country.under_flag),
                "money": country.coffers,
                "agenda_points": sum(points for points, _ in gains),
                "agenda_money": sum(money for _, money in gains),
                "swiss_bank": "swiss-bank" in country.agendas,
            }
            night.tap(seat, {"type": "count", "player": seat, **count}, 0)


def _meter_is_full(view):
    return not view["public"]["short"]["reduction"]


def _pile_of(face):
    return (*LOBBIES, None).index(HOUSE_CARDS.affluence[face].lobby)


def _taps_by_hand(round_):
    """With no camera, and what keeping the cards' meter adds: it is unfolded, and goes down by 10 a tap."""
    tiles = sum(bool(hit.level) for hit in round_.outcome["hits"])
    meter = [
        HOUSE_CARDS.affluence[face].co2 // 10 if deed == "retract" and not round_.study["icon"] else 1
        for deed, _, face in round_.deeds
        if deed != "pay"
    ]
    return _PICKING_GOALS + (tiles or 1), sum(meter) + bool(meter)


def play(night):
    game = night.game
    played, _, _ = dealt(game, night.players, str(night.seed), 0, game.decks.house, game.bot)
    rounds = _rounds(played, game)
    used = {face for it in rounds for _, _, face in it.deeds}
    spare = [next((it for it in country.dealt if it not in used), None) for country in played.state.players]
    people, night.slips, night.rounds = Conference(night, spare), [], len(rounds)
    night.by_hand, meter = map(sum, zip(*map(_taps_by_hand, rounds), strict=True))
    night.with_meter, night.counted_for_them = night.by_hand + meter, False
    for round_ in rounds:
        people.talk(round_)
        if not people.settle(round_):
            return played.result
    people.count(played.state)
    return played.result
