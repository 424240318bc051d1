"""Playing a card out. Its effects may draw or fetch others, which are played out in their turn."""

from dataclasses import dataclass

from companion.engine.asks import Choice, Question, Shuffle
from companion.engine.notes import Note, Spotlight
from companion.engine.piles import UNKNOWN, without
from companion.games.global_warming import dealing, moving, plays, sounds, staging
from companion.games.global_warming.board import SeatChore
from companion.games.global_warming.chores.choosing import Choosing
from companion.games.global_warming.chores.hands import Discard, PullBlind
from companion.games.global_warming.chores.oilfields import LiftRig, PlaceAfresh, StrikeOil
from companion.games.global_warming.chores.pieces import BeatDrums, FollowArrow, Roll, Trade
from companion.games.global_warming.deck.effects import Adjust, Effect, Fetch
from companion.games.global_warming.deck.says import amount_of
from companion.games.global_warming.state import Ban, State
from companion.words import Message, all_of, in_turn, who

_NO_CARD = "(none)"  # no card's id has brackets


@dataclass(frozen=True)
class PlayOut(SeatChore[State]):
    face: str
    target: int | None = None

    def do(self, state: State, answer: None) -> list[Note]:
        """Its train symbol is read first, so the cost is the one that was shown."""
        seat, player, black = self.seat, state.players[self.seat], state.tracks.black
        terms = state.catalogue.terms(self.face, black)
        player.money, player.oil = player.money - terms.cost + terms.income, player.oil - terms.oil
        player.paid += terms.cost if terms.colour == "green" else 0
        moved = state.tracks.buy(seat, terms)
        stays = terms.colour == "event" or any(it.type == "block" for it in terms.effects)
        state.next(
            *([Roll(seat, self.face, black)] if terms.colour == "industry" else []),
            *(self._chore_for(state, it) for it in terms.effects if it.type != "draw"),
            *([] if stays else [PutAway(seat, self.face)]),
            BeatDrums(seat),
            # Cards are drawn last, since a blue one among them is a card of its own.
            *(Draw(seat) for it in terms.effects if it.type == "draw" for _ in range(it.cards)),
            *([Discard(seat)] if terms.colour != "event" else []),
        )
        if terms.colour == "industry":
            return [Note("income", Message("global-warming-income", oil=terms.oil, income=terms.income))]
        if terms.colour == "action":
            return self._sabotage(state)
        return [Note("tracks", in_turn(moved))] if moved else []

    def _sabotage(self, state: State) -> list[Note]:
        """A red card that has got past the Vetoes, and hurts somebody else."""
        hit = tuple(it for it in _victims(state, self.seat, self.face, self.target) if it != self.seat)
        if not hit:
            return []
        name = state.name(self.face)
        text = Message("global-warming-hits", who=who(self.seat), card=name, victims=all_of(map(who, hit)))
        lit = Spotlight(name, "bad", self.face)
        return [Note("sabotage", text, cue=sounds.SABOTAGE, spotlight=lit, touches=hit)]

    def _chore_for(self, state: State, effect: Effect) -> SeatChore[State]:
        seat, name = self.seat, state.name(self.face)
        match effect.type:
            case "move_drum":
                return FollowArrow(seat, effect)
            case "buy_down":
                return Trade(seat, effect.price, name)
            case "move_oil":
                return StrikeOil(seat, effect.amount)
            case "rearrange_rigs":
                return PlaceAfresh(seat)
            case "fetch":
                return _FetchFromDeck(seat, effect) if effect.source == "deck" else _PickOut(seat, effect)
            case "manual":
                return ByHand(seat, name, effect.text)
        shift = moving.shift_for(effect, seat, self.target, name)
        return shift or _Affect(seat, self.face, self.target, effect)


def _victims(state: State, seat: int, face: str, target: int | None = None) -> tuple[int, ...]:
    """A tornado passes by those who have no rig in its way."""
    hit = {
        victim
        for effect in state.catalogue.terms(face, state.tracks.black).effects
        for victim in staging.victims(state.tracks, [effect], seat, target)
        if effect.type != "remove_rig" or LiftRig(victim, effect.area).options(state)
    }
    return tuple(sorted(hit))


@dataclass(frozen=True)
class _Affect(SeatChore[State]):
    """An effect on what players hold."""

    face: str
    target: int | None
    effect: Effect

    def do(self, state: State, answer: None) -> list[Note]:
        effect = self.effect
        seats = state.tracks.affected(getattr(effect, "who", "chosen"), self.seat, self.target)
        if effect.type == "adjust" and seats:
            hit = tuple(seats) if staging.harms(effect) and effect.who != "self" else ()
            return [Note("adjust", in_turn(_adjust(state, seat, effect) for seat in seats), touches=hit)]
        if effect.type == "remove_rig":
            state.next(*(LiftRig(seat, effect.area) for seat in seats))
        elif effect.type == "pull":
            thief = self.seat if effect.then == "keep" else None
            state.next(*(PullBlind(seat, thief) for seat in seats for _ in range(effect.cards)))
        elif effect.type == "block" and self.target is not None:
            state.players[self.target].bans += (Ban(self.face, effect.colour),)
            text = Message("global-warming-set-ban", who=who(self.target), blocked=True, colour=effect.colour)
            return [Note("ban", text, touches=(self.target,))]
        return []


def _adjust(state: State, seat: int, effect: Adjust) -> Message:
    """Money or oil."""
    held = getattr(state.players[seat], effect.what)
    change = max(effect.amount, -held)
    setattr(state.players[seat], effect.what, held + change)
    amount = amount_of(effect.what, abs(change))
    return Message(
        "global-warming-gains" if effect.amount > 0 else "global-warming-loses", who=who(seat), amount=amount
    )


@dataclass(frozen=True)
class ByHand(SeatChore[State]):
    """The table carries out a `manual` effect."""

    card: Message
    text: str
    kind = "manual"

    def ask(self, state: State) -> Question:
        text = Message("global-warming-ask-manual", card=self.card, text=self.text)
        done = Choice(True, Message("global-warming-done"))
        return Question(f"manual:{len(state.shown)}.{len(state.chores)}", text, (done,))

    def do(self, state: State, answer: bool) -> list[Note]:
        return []


@dataclass(frozen=True)
class PutAway(SeatChore[State]):
    face: str

    def do(self, state: State, answer: None) -> list[Note]:
        state.put_away(self.face)
        return []


class Draw(SeatChore[State]):
    kind = "draw"

    def ask(self, state: State) -> Shuffle | None:
        return dealing.shuffle(state, state.discards) if not state.deck and state.discards else None

    def do(self, state: State, answer: list[str] | None) -> list[Note]:
        player, notes = state.players[self.seat], []
        if not state.dealt:
            state.drew, player.hand = (self.seat, len(player.hand)), (*player.hand, UNKNOWN)
            return []
        if answer:
            state.deck, state.discards, state.shuffles = tuple(answer), (), state.shuffles + 1
            notes.append(Note("shuffle", Message("global-warming-reshuffled")))
        if not state.deck:
            return notes
        face, state.deck = state.deck[0], state.deck[1:]
        if state.catalogue.cards[face].colour == "event":
            state.next(*[self] * state.settings.replace_event)
            return [*notes, play_blue(state, self.seat, face)]
        player.hand += (face,)
        text = Message("global-warming-you-drew", card=state.name(face))
        return [*notes, Note("drawn", text, self.seat, reveals=True)]


def play_blue(state: State, seat: int, face: str) -> Note:
    """The next blue card that was set aside goes on the discards."""
    state.events, state.shown = (*state.events, face), (*state.shown, face)
    state.discards, state.waiting = state.discards + state.waiting[:1], state.waiting[1:]
    state.next(PlayOut(seat, face))
    text = Message(
        "global-warming-draws-blue", who=who(seat), card=state.name(face), says=state.catalogue.says(face)
    )
    lit, hit = Spotlight(state.name(face), "bad", face), _victims(state, seat, face)
    return Note(
        "event", text, cue=sounds.DISASTER, kept=True, reveals=state.dealt, spotlight=lit, touches=hit
    )


@dataclass(frozen=True)
class _FetchFromDeck(SeatChore[State]):
    fetch: Fetch

    def do(self, state: State, answer: None) -> list[Note]:
        if not state.dealt:
            state.players[self.seat].hand += (UNKNOWN,)
            return [Note("fetch", Message("global-warming-takes-unknown", who=who(self.seat)))]
        face = next((it for it in state.deck if state.catalogue.cards[it].colour == self.fetch.colour), None)
        if face is None:
            return [Note("fetch", Message("global-warming-no-such-card-in-deck"), reveals=True)]
        state.deck = without(state.deck, face)
        return [_fetched(state, self.seat, self.fetch, face)]


@dataclass(frozen=True)
class _PickOut(Choosing):
    """A fetch from the discards or from the hand."""

    fetch: Fetch
    kind = "fetch"

    def waits_for(self, state: State) -> tuple[int, ...]:
        """Also with nothing to find, or the lack of a pause would betray the hand."""
        return (self.seat,)

    def options(self, state: State) -> dict[str, Message]:
        catalogue, hand, fetch = state.catalogue, state.players[self.seat].hand, self.fetch
        if state.dealt:
            pile = hand if fetch.source == "hand" else state.discards
        else:
            pile = tuple(catalogue.cards) if hand or fetch.source != "hand" else ()
        return {
            face: catalogue.labels[face]
            for face in pile
            if catalogue.cards[face].colour == fetch.colour
            and (fetch.then == "keep" or plays.playable_at_once(state, self.seat, face))
        } | {_NO_CARD: Message("global-warming-no-card")}

    def take(self, state: State, value: str) -> Note:
        if value == _NO_CARD:
            return Note("chosen", Message("global-warming-takes-none", who=who(self.seat)))
        if self.fetch.source == "hand":
            state.take_from_hand(self.seat, value)
        elif state.dealt:
            state.discards = without(state.discards, value)
        return _fetched(state, self.seat, self.fetch, value)


def _fetched(state: State, seat: int, fetch: Fetch, face: str) -> Note:
    if fetch.then == "play" and plays.playable_at_once(state, seat, face):
        state.next(PlayOut(seat, face))
        text = Message("global-warming-plays-fetched", who=who(seat), card=state.name(face))
        return Note("play", text, reveals=state.dealt)
    state.players[seat].hand += (face if state.dealt else UNKNOWN,)
    text = Message("global-warming-takes", who=who(seat), card=state.name(face))
    return Note("fetch", text, reveals=state.dealt)
