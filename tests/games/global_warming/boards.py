"""A game that is arranged as a test needs it: dealt, with real cards, or beside the real board."""

from companion.engine.decks import house_card
from companion.engine.piles import UNKNOWN
from companion.games.global_warming import GAME
from companion.games.global_warming.deck import DECKS
from companion.games.global_warming.tracks import BLACK, Marker
from companion.words import typed
from tests.playing import Match


def card(name, **fields):
    return house_card(name.lower().replace(" ", "-"), name, **fields)


_UP = {"type": "move_drum", "direction": "up"}
PLAIN = {
    "industry": [card(f"Plus {n}", oil=0, number=n) for n in range(3)]
    + [
        card("Reprieve", oil=0, effects=[_UP, {"type": "warm", "amount": -3}]),
        card(
            "Blame",
            oil=0,
            effects=[{"type": "adjust", "who": "worst_polluter", "what": "happiness", "amount": -2}],
        ),
        card("Late mill", oil=0, number=3, train=10, late_operator="multiply"),
    ],
    "action": [card("Odd", effects=[{"type": "manual", "text": "Do something odd."}])],
    "green": [card("Cool 5", cooling=5, happiness=1)],
}
DECK = {kind: cards + PLAIN.get(kind, []) for kind, cards in DECKS.house.items()}


class Board(Match):
    def __init__(self, players, way, black=0, trains=(), trucks=(), fired=(), **options):
        real = {"dealt": ["die"], "real": ["cards", "die"], "pad": ["die"]}[way]
        super().__init__(GAME, players, deck=DECK, real=real, pad=way == "pad", **options)
        self.way, tracks = way, self.state.tracks
        tracks.black = black
        for markers, places in ((tracks.trains, trains), (tracks.trucks, trucks)):
            markers[: len(places)] = [Marker().moved(at, typed("Earlier")) for at in places]
        for drum in fired:
            tracks.fired[drum] = (
                BLACK,
                *(seat for seat, at in enumerate(trains) if at >= tracks.drums[drum]),
            )

    def give(self, seat, *faces):
        self.state.players[seat].hand = faces if self.way == "dealt" else (UNKNOWN,) * len(faces)

    def play(self, seat, card, die=None, **aim):
        """Out of turn if need be, and with no Veto."""
        if self.way == "pad":
            self.move(seat, "card", player=seat, card=card, **aim)
        else:
            self.state.turn = seat
            self.state.players[seat].hand += (card if self.way == "dealt" else UNKNOWN,)
            self.move(seat, "play", card=card, **aim)
        if die:
            self.answer(die)
        if self.timer:
            self.time_out()

    def draw_blue(self, face):
        if self.way == "dealt":
            self.state.deck = (
                face,
                *(it for it in self.state.deck if it not in self.state.catalogue.pile(True)),
            )
            self.move(0, "draw")
        elif self.way == "real":
            self.move(0, "event", card=face)
        else:
            self.play(0, face)

    def each(self, what):
        return [player[what] for player in self.public["players"]]
