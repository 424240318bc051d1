"""What a disaster takes, and how a building falls."""

from dataclasses import dataclass

from companion.engine.asks import Choice, Pick, Question
from companion.engine.notes import Note, Spotlight
from companion.engine.piles import without
from companion.games.klimato import news, sounds
from companion.games.klimato.deck import says
from companion.games.klimato.deck.cards import Destroy, Disaster, Discard, Effect, EndWorld, ManualEffect
from companion.games.klimato.endings import EndTheWorld
from companion.games.klimato.state import NamedChore, Player, State
from companion.words import Message, in_turn, who


def _amount(player: Player, total: str) -> int:
    if total in ("co2", "worst_co2"):
        return player.co2
    return len(player.row) if total == "buildings" else sum([it == total for it in player.used])


def total_for(state: State, card: Disaster) -> int:
    amounts = [_amount(player, card.reads) for player in state.players]
    return max(amounts) if card.reads == "worst_co2" else sum(amounts)


def reading(state: State, card: Disaster) -> tuple[int, list[Effect]]:
    """The total that it reads now, and what it does at that total."""
    total = total_for(state, card)
    band = max((it.minimum for it in card.effects if it.minimum <= total), default=None)
    return total, [it for it in card.effects if it.minimum == band]


def told(state: State, card: Disaster) -> Message:
    total, effects = reading(state, card)
    does = in_turn(map(says.effect, effects)) if effects else Message("klimato-harmless")
    return Message("klimato-strikes", card=card.called, count=total, reads=card.reads, effects=does)


def announce(state: State, card: Disaster) -> Note:
    _, effects = reading(state, card)
    spotlight = Spotlight(card.called, "bad" if effects else "plain", card.id)
    return Note("disaster", told(state, card), cue=sounds.DISASTER, kept=True, spotlight=spotlight)


def losses(state: State, effect: Effect) -> list[NamedChore]:
    match effect:
        case EndWorld():
            return [EndTheWorld()]
        case ManualEffect():
            return [EnterByHand(effect.text)]
        case Discard():
            return [LoseResource(seat) for seat in _victims(state, effect.who) for _ in range(effect.count)]
        case Destroy():
            return [
                LoseBuilding(seat, effect)
                for seat in _victims(state, effect.who)
                for _ in range(len(state.players[seat].row) if effect.pick == "every" else effect.count)
            ]


def _victims(state: State, whom: str) -> list[int]:
    clockwise = [(state.turn + step) % len(state.players) for step in state.seats]
    if whom in ("all", "active"):
        return clockwise if whom == "all" else [state.turn]
    amounts = {seat: _amount(state.players[seat], whom.removeprefix("most_")) for seat in clockwise}
    return [seat for seat, own in amounts.items() if own == max(amounts.values()) > 0]


def destroy(state: State, seat: int, place: int, cause: Message) -> Message:
    player = state.players[seat]
    face, player.row = player.row[place], (*player.row[:place], *player.row[place + 1 :])
    if buried := face in state.cards.buildings:  # a city card has no weather on its back
        bury(state, face)
    plant = state.cards.plants[face]
    if "buildings" in state.real:  # somebody has to put it away
        return Message("klimato-destroys", cause=cause, who=who(seat), card=plant.called, buried=buried)
    return Message(
        "klimato-destroys-dealt", cause=cause, who=who(seat), card=plant.called, points=plant.points
    )


def bury(state: State, face: str) -> None:
    if "buildings" not in state.real:
        state.sky += (face,)


@dataclass(frozen=True)
class LoseBuilding(NamedChore):
    step, bears_on_score = "destroy", True
    seat: int
    effect: Destroy

    def at_risk(self, state: State) -> list[int]:
        """The places that this loss can fall on."""
        plants = state.plants(self.seat)
        places = [place for place, plant in enumerate(plants) if self.effect.of in plant.labels]
        if self.effect.pick == "border":
            return [place for place in places if place in (0, len(plants) - 1)]
        if self.effect.pick == "highest_points":
            return [it for it in places if plants[it].points == max(plants[other].points for other in places)]
        return places[:1] if self.effect.pick == "every" else places

    def waits_for(self, state: State) -> tuple[int, ...]:
        return (self.seat,) if len(self.at_risk(state)) > 1 else ()

    def do(self, state: State, answer: int | None) -> list[Note]:
        places = self.at_risk(state) if answer is None else [answer]
        cause = state.cards.disasters[state.struck[-1]].called
        plants = state.plants(self.seat)
        return [news.fallen(self.seat, plants[it], destroy(state, self.seat, it, cause)) for it in places]


@dataclass(frozen=True)
class LoseResource(NamedChore):
    step, bears_on_score = "discard", True
    seat: int

    def ask(self, state: State) -> Pick | None:
        places = tuple(range(len(state.players[self.seat].hand)))
        return Pick(f"discard:{state.turns}.{len(state.chores)}", places) if places else None

    def do(self, state: State, answer: int | None) -> list[Note]:
        player = state.players[self.seat]
        if not player.hand_size:
            return []
        player.spent += (None,)
        text, touches = Message("klimato-loses-resource", who=who(self.seat)), (self.seat,)
        if answer is None:
            return [Note("discard", text, touches=touches)]
        card = state.cards.resources[player.hand[answer]]
        player.hand, player.lost = without(player.hand, card.id), (*player.lost, card.id)
        secret = Message("klimato-you-lost", card=card.called)
        return [Note("discard", text), Note("lost", secret, self.seat, reveals=True, touches=touches)]


@dataclass(frozen=True)
class EnterByHand(NamedChore):
    """An effect that the referee knows only as its owner's words."""

    step, bears_on_score = "manual", True
    text: str

    def ask(self, state: State) -> Question:
        done = Choice(True, Message("klimato-done"))
        return Question(self.ask_id(state), Message("klimato-ask-manual", text=self.text), (done,))


@dataclass(frozen=True)
class Bury(NamedChore):
    """A disaster goes under the weather pile after the buildings that it took."""

    step, bears_on_score = "bury", True
    face: str

    def do(self, state: State, answer: None) -> list[Note]:
        bury(state, self.face)
        return []
