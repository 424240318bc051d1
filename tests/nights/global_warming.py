"""Global Warming at the real board. People wait for the pad's orders, so they notice a card that it missed.

They do not notice one that it entered wrongly, or twice.
"""

from dataclasses import dataclass, field

from companion.engine.events import Answered, Moved
from companion.engine.options import Options
from companion.table import selfplay
from tests.nights.boxes import back_of
from tests.nights.table import Where

_BOARD, _TOKEN = (480, 320), (22, 12)
_STRAIGHT_TO_DISCARDS = 0.2  # of players
_BY_NUMBERS = {"industry": 1, "consumer": 1, "green": 2}  # taps on its player's own phone
_BY_NAME = 3


@dataclass
class Played:
    seat: int
    face: str
    target: int | None = None
    answers: list = field(default_factory=list)


def _happenings(game, dealt):
    """Each card that was played, and each other move, in order."""
    rules, happened = game.refereed, []
    state = rules.setup(dealt.setup)
    for event in dealt.events:
        before, (state, notes) = state, rules.apply(state, event)
        move, doing = event.move if isinstance(event, Moved) else {"type": None}, before.chore
        last = next((it for it in happened[::-1] if isinstance(it, Played) and it.face != "veto"), None)
        if move["type"] == "play":
            happened.append(Played(event.seat, move["card"], move.get("target")))
        elif move["type"] == "veto":
            happened.append(Played(event.seat, "veto", answers=[bool(move.get("window"))]))
        elif isinstance(event, Answered) and event.ask.startswith("die"):
            last.answers.append(event.value)
        elif move["type"] == "choose" and doing.kind in ("move_drum", "buy_down"):
            last.answers.append(move["value"])
        elif move["type"] == "choose" and notes[0].kind == "play":  # a green card that was fetched
            happened.append(Played(event.seat, move["value"]))
        elif move["type"] in ("discard", "place", "produce"):
            happened.append(event)
        happened += [Played(before.turn, face) for face in state.events[len(before.events) :]]
    return happened


class _People:
    def __init__(self, night):
        self.night, rng = night, night.rng
        night.set_table(
            (260, 130), (_BOARD[0] + 240, _BOARD[1]), {"board": _BOARD, "train": _TOKEN}, real=["die"]
        )
        side = rng.choice([-1, 1])
        night.put("board", Where(None))
        x, y = side * (_BOARD[0] / 2 + 65), rng.uniform(-90, 0)
        night.put(back_of("veto"), Where(None, x, y, 90))
        self._discard_pile, self._discards = Where(None, x, y + 100, 90), []
        self._tokens = [night.put("train", self._on_the_board()) for _ in range(5)]
        # On a first night, a card has to be put down alone to be read.
        self._straight = (rng.random(night.players) < _STRAIGHT_TO_DISCARDS) & (not night.first_night)
        self._hands = {}

    def _on_the_board(self):
        return Where(None, *self.night.rng.uniform(-0.45, 0.45, 2) * _BOARD)

    def move_a_token(self, seat):
        self._tokens.append(self.night.move(seat, self._tokens.pop(0), self._on_the_board()))

    def discard(self, seat, face):
        self._discarded(self.night.lay(seat, face, self._discard_pile))

    def _discarded(self, piece):
        self._discards.append(piece)
        if len(self._discards) > 4:  # it no longer shows
            self.night.top.lying.remove(self._discards.pop(0))

    def pick_up_hand(self, seat):
        if seat in self._hands:
            self.night.take(seat, self._hands.pop(seat))

    def play(self, card):
        night, seat = self.night, card.seat
        entries = night.view()["public"]["entries"]
        self.pick_up_hand(seat)
        where = Where(seat, *night.rng.uniform([-70, -15, -15], [10, 15, 15]))
        piece = night.lay(seat, card.face, self._discard_pile if self._straight[seat] else where)
        self._enter(card, entries)
        while questions := night.view(seat)["questions"]:
            values = [it["value"] for it in questions[0]["choices"]]
            value = card.answers.pop(0) if card.answers and card.answers[0] in values else values[0]
            night.by_hand += 1
            night.tap(seat, {"type": "answer", "ask": questions[0]["id"], "value": value})
        self.move_a_token(seat)
        self._discarded(piece if self._straight[seat] else night.move(seat, piece, self._discard_pile))
        if night.rng.random() < 0.2:
            self._hands[seat] = night.lay(seat, back_of("veto"), Where(seat, 85))
        night.wait(1)

    def _enter(self, card, entries):
        night, move = self.night, {"type": "card", "card": card.face, "player": card.seat}

        def offered(view):
            moves = (it["move"] for it in (view["camera"] or {}).get("suggestions", ()))
            return next(
                (it for it in moves if it in ({**move, "target": to} for to in (None, card.target))), None
            )

        night.wait_for(lambda view: view["public"]["entries"] > entries or offered(view))
        view, colour = night.view(), self._colour(card.face)
        night.by_hand += _BY_NUMBERS.get(colour, _BY_NAME)
        if view["public"]["entries"] > entries:
            return
        if offered(view):
            night.tap(card.seat, offered(view))
            return
        night.slips.append(f"{card.face} was missed at {night.seconds:.0f} s")
        night.namer.describe(card.face)
        night.tap(card.seat, {**move, "target": card.target}, _BY_NAME)

    def _colour(self, face):
        return next(
            kind for kind, cards in self.night.game.decks.house.items() if face in (it["id"] for it in cards)
        )


def play(night):
    game = night.game
    dealt = selfplay.play(game, [game.bot] * night.players, str(night.seed), Options(first=0))
    people, night.slips, night.by_hand = _People(night), [], 0
    night.rounds = dealt.state.turns / night.players
    night.wait(1.5)
    happenings = _happenings(game, dealt)
    for it in happenings:
        if night.table.record.result:
            break
        if isinstance(it, Played):
            people.play(it)
        elif it.move["type"] == "discard":
            people.pick_up_hand(it.seat)
            for face in it.move["cards"]:
                people.discard(it.seat, face)
        else:
            people.move_a_token(it.seat)
    if night.view()["public"]["entries"] != sum(isinstance(it, Played) for it in happenings):
        night.slips.append("the pad has another number of cards than were played")
    _finish(night, dealt)
    return dealt.result


def _finish(night, dealt):
    if dealt.result.ending in ("oil", "passes") and not night.table.record.result:
        night.tap(0, {"type": "end", "ending": dealt.result.ending}, 2)
    while tie := night.view()["public"]["tie"]:
        seat = tie["players"][0]
        player = dealt.state.players[seat]
        amount = len(player.hand) if tie["what"] == "cards" else getattr(player, tie["what"])
        night.tap(seat, {"type": "holding", "player": seat, "what": tie["what"], "amount": amount}, 2)
