"""What the camera remembers between looks, and how it keeps in step with moves that are tapped in.

None of it is stored. After a restart or an undo it starts again from what lies there.
"""

from dataclasses import dataclass, field

from companion.engine.events import Move, Moved
from companion.engine.zones import Seen, SeenCard
from companion.games.kyoto_protocol.view import Public


@dataclass(slots=True, eq=False)
class Gesture:
    """What hands did in one zone, and the moves that it may stand for."""

    type: str  # of those moves
    after: int  # the last look that showed the zone without it
    by: int  # the first look that showed it
    cards: list[SeenCard]
    moves: list[Move]  # likeliest first
    sure: bool = True
    done: bool = False
    suspect: bool = False  # more likely no new move at all
    entered: bool = False  # tapped in while its cards still lay there
    sent: bool = False


@dataclass(slots=True)
class Memory:
    turns: int
    undone: bool = False
    look: int = 0
    checked: dict[str, int] = field(default_factory=dict)  # the last look at which each zone was read
    zones: dict[str, Seen] = field(default_factory=dict)  # and what it showed
    gestures: list[Gesture] = field(default_factory=list)  # not yet in the game, oldest first
    owed: list[Moved] = field(default_factory=list)  # in the game, but not yet seen on the table
    doubt: Gesture | None = None  # not entered, since it may be no move, but offered as a tap
    turned_up: list[SeenCard] = field(default_factory=list)  # in the Offer, but not yet in the game
    gone: set[int] = field(default_factory=set)  # ids taken from the Offer, which cannot be refills
    tags: int = 0  # how many ids have been made up for unmarked cards
    played: set[int] = field(default_factory=set)  # ids that are in somebody's area

    def begin(self, zone: str, type: str, cards: list[SeenCard], moves: list[Move]) -> Gesture:
        gesture = Gesture(type, self.checked.get(zone, 0), self.look, cards, moves)
        self.gestures.append(gesture)
        self.doubt = None
        return gesture

    def of_type(self, type: str) -> list[Gesture]:
        return [gesture for gesture in self.gestures if gesture.type == type]

    def forget(self, gestures: list[Gesture]) -> None:
        self.gestures = [gesture for gesture in self.gestures if gesture not in gestures]

    def finish(self, gesture: Gesture) -> None:
        gesture.done = True
        if gesture.entered:
            self.retire(gesture)
        elif not gesture.moves:
            self.forget([gesture])
        elif self.was_owed(gesture.moves[0]) or gesture.suspect:
            self.forget([gesture])
            self.doubt = gesture

    def retire(self, gesture: Gesture) -> None:
        self.forget([gesture])
        ids = {card.id for card in gesture.cards if card.id is not None}
        if gesture.type == "take":
            self.gone |= ids
        elif gesture.type == "play" and gesture.sure:
            self.played |= ids

    def was_owed(self, move: Move) -> bool:
        """Whether this is the cards catching up with a move that was tapped in, or made by a bot."""
        for index, owed in enumerate(self.owed):
            if _alike(owed.move, move):
                del self.owed[: index + 1]
                return True
        return False


def caught_up(memory: Memory | None, public: Public) -> Memory:
    if memory is None:
        return Memory(public["turns"])
    if public["turns"] < memory.turns:
        return Memory(public["turns"], undone=True, gone=memory.gone, tags=memory.tags)
    for moved in moves_since(memory.turns, public):
        _account_for(memory, moved)
    memory.turns = public["turns"]
    del memory.owed[: -len(public["players"])]
    memory.forget([gesture for gesture in memory.gestures if gesture.sent])  # the rules refused these
    return memory


def moves_since(turns: int, public: Public) -> list[Moved]:
    lasts = [(player["last"], seat) for seat, player in enumerate(public["players"]) if player["last"]]
    return [
        Moved(seat, last["move"])
        for last, seat in sorted(lasts, key=lambda entry: entry[0]["turn"])
        if last["turn"] > turns and last["move"]["type"] != "pass"
    ]


def _account_for(memory: Memory, moved: Moved) -> None:
    doubt, memory.doubt = memory.doubt, None
    waiting = [gesture for gesture in memory.gestures if not gesture.entered]
    alike = [gesture for gesture in waiting if any(_alike(move, moved.move) for move in gesture.moves)]
    if alike:
        gesture = alike[0]
        _pass_over(memory, [earlier for earlier in waiting if earlier.by <= gesture.after])
        memory.owed.clear()
        gesture.entered = True
        if gesture.done or gesture.type == "take":
            memory.retire(gesture)
    elif doubt and _alike(doubt.moves[0], moved.move):
        memory.owed.clear()
        if doubt.type == "take":  # what lies in its place is then its refill
            memory.turned_up += doubt.cards
    else:
        _pass_over(memory, waiting)
        memory.owed.append(moved)


def _pass_over(memory: Memory, gestures: list[Gesture]) -> None:
    """The game went on without these, so they must not be put down to the next player."""
    memory.forget([gesture for gesture in gestures if gesture.done or gesture.type == "take"])
    for gesture in gestures:
        gesture.suspect = True


def _alike(one: Move, other: Move) -> bool:
    """Counts are left out: a tap that disagrees with the cards is a slip, not another player's move."""
    return (one["type"], one.get("card")) == (other["type"], other.get("card"))
