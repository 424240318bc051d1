"""What a game needs from chance or from the real table before it can go on.

An ask's id is its source and how often that source has been asked, such as `die:7`. The dealer derives
its outcome from the id, so an undo neither redraws nor re-rolls.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from companion.engine.errors import IllegalMove
from companion.engine.events import Answered
from companion.words import Message

Value = str | int | bool


@dataclass(frozen=True, slots=True)
class Shuffle:
    """Answered by the dealer, with the cards in a new order."""

    id: str
    cards: tuple[str, ...]

    def checked(self, answer: object) -> list[str]:
        """A record that is played back may hold anything."""
        if not isinstance(answer, list) or sorted(answer, key=str) != sorted(self.cards):
            raise IllegalMove(Message("bad-shuffle"))
        return answer


@dataclass(frozen=True, slots=True)
class Pick:
    """Answered by the dealer, with one of the values: a die, or a card pulled blind."""

    id: str
    values: tuple[Value, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    value: Value
    label: Message
    picture: str | None = None


@dataclass(frozen=True, slots=True)
class Question:
    """Answered by a player or the camera, with a choice's value: a card's face, a real die, a yes or no."""

    id: str
    text: Message
    choices: tuple[Choice, ...]
    seat: int | None = None  # only this seat sees and answers it; None asks the whole table
    learns: str | None = None  # the kind of card to describe, if the real one is not among the choices


Ask = Shuffle | Pick | Question


def checked(asks: Sequence[Ask], answer: Answered) -> Any:
    """The answer's value, once it is known to fit the ask that it cites."""
    asked = next((ask for ask in asks if ask.id == answer.ask), None)
    if asked is None:
        raise IllegalMove(Message("answered-already"))
    if isinstance(asked, Shuffle):
        return asked.checked(answer.value)
    values = asked.values if isinstance(asked, Pick) else [choice.value for choice in asked.choices]
    if not any(value == answer.value and type(value) is type(answer.value) for value in values):
        raise IllegalMove(Message("no-such-choice"))
    return answer.value
