"""What follows a card on the score pad. A choice is a question to the table, since no turns are followed."""

from dataclasses import dataclass

from companion.engine.asks import Ask, Choice, Question
from companion.engine.notes import Note
from companion.games.global_warming import drums, endings, staging
from companion.games.global_warming.board import SeatChore
from companion.games.global_warming.deck.cards import Terms
from companion.games.global_warming.deck.effects import MoveDrum
from companion.games.global_warming.moving import Rolling
from companion.games.global_warming.pad.sheet import LastRed, Sheet
from companion.words import Message, typed, who


def _ask_id(source: str, chore: SeatChore[Sheet], sheet: Sheet) -> str:
    """One card may ask the same twice, so it counts those of that chore that are left."""
    return f"{source}:{sheet.entries}.{sum(type(it) is type(chore) for it in sheet.chores)}"


@dataclass(frozen=True)
class Roll(Rolling[Sheet]):
    terms: Terms
    die: int | None = None  # if it was entered with its card

    def ask(self, state: Sheet) -> Ask | None:
        return None if self.die else super().ask(state)

    def do(self, state: Sheet, answer: int) -> list[Note]:
        die = self.die or answer
        state.die, state.roll = die, self.burn(state, self.terms, die)[0]
        return [Note("die", state.roll, spotlight=staging.of_roll(self.seat, die, self.terms.warming(die)))]


@dataclass(frozen=True)
class FollowArrow(SeatChore[Sheet]):
    arrow: MoveDrum

    def ask(self, state: Sheet) -> Question | None:
        ways = tuple(Choice(*way) for way in state.tracks.drum_moves(self.arrow).items())
        text = Message("global-warming-ask-drum", who=who(self.seat))
        return Question(_ask_id("arrow", self, state), text, ways) if ways else None

    def do(self, state: Sheet, answer: str | None) -> list[Note]:
        if answer:
            state.tracks.follow_arrow(answer)
        return []


@dataclass(frozen=True)
class Trade(SeatChore[Sheet]):
    price: int
    cause: Message

    def ask(self, state: Sheet) -> Question | None:
        most = state.tracks.trains[self.seat].at
        points = tuple(Choice(str(it), typed(str(it))) for it in range(most + 1))
        text = Message("global-warming-ask-trade", who=who(self.seat), price=self.price)
        return Question(_ask_id("trade", self, state), text, points) if most else None

    def do(self, state: Sheet, answer: str | None) -> list[Note]:
        if points := int(answer or 0):
            state.tracks.blame(self.seat, -points, self.cause)
            state.errands += (Message("global-warming-pays", who=who(self.seat), cost=points * self.price),)
        return []


@dataclass(frozen=True)
class Remind(SeatChore[Sheet]):
    """Of an effect on something that only the real board has."""

    text: Message

    def do(self, state: Sheet, answer: None) -> list[Note]:
        state.errands += (self.text,)
        return []


@dataclass(frozen=True)
class TakeBack(SeatChore[Sheet]):
    """A Veto, which may be against the red card that was entered last."""

    red: LastRed

    def ask(self, state: Sheet) -> Question:
        ways = (
            Choice(True, Message("global-warming-veto-against-it")),
            Choice(False, Message("global-warming-veto-against-another")),
        )
        return Question(f"veto:{state.entries}", Message("global-warming-ask-veto", card=self.red.name), ways)

    def do(self, state: Sheet, answer: bool) -> list[Note]:
        state.red = LastRed(Message("global-warming-last-veto"), state.tracks) if answer else None
        if answer:
            state.tracks = self.red.otherwise.copy()
            state.errands = (Message("global-warming-order-cancelled", card=self.red.name),)
        return []


class BeatDrums(SeatChore[Sheet]):
    def do(self, state: Sheet, answer: None) -> list[Note]:
        struck, ended = drums.fire(state.tracks, self.seat), endings.after_card(state, self.seat)
        state.errands += (*struck.orders, *ended.orders)
        return struck.notes + ended.notes
