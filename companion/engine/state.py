"""What every game's state is built from: parts that copy cheaply, and the chores that follow a move."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from companion.engine.asks import Ask
from companion.engine.notes import Note

_State = TypeVar("_State", bound="GameState", contravariant=True)


class Part:
    """A copy shares every field. One that is changed in place must be copied too, by overriding `copy`."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin


class Chore(ABC, Generic[_State]):
    """Something that follows a move. It is done at once, unless it has to ask or to wait."""

    def ask(self, state: _State) -> Ask | None:
        return None

    def waits_for(self, state: _State) -> tuple[int, ...]:
        """The seats whose move it needs."""
        return ()

    @abstractmethod
    def do(self, state: _State, answer: Any) -> list[Note]:
        """The answer is to its ask, or what the move that it waited for passed on. Otherwise it is None."""


@dataclass(kw_only=True)
class GameState(Part):
    """It is never stored: a table gets it back by playing its events again."""

    chores: tuple[Chore[Any], ...] = ()  # the next one first

    @property
    def chore(self) -> Chore[Any] | None:
        return self.chores[0] if self.chores else None

    def next(self, *chores: Chore[Any]) -> None:
        """Before those that are waiting already."""
        self.chores = (*chores, *self.chores)

    def finish_chore(self, answer: Any = None) -> list[Note]:
        chore, self.chores = self.chores[0], self.chores[1:]
        return chore.do(self, answer)

    def do_chores(self) -> list[Note]:
        """Until one has to ask or to wait."""
        notes: list[Note] = []
        while self.chores and not (self.chores[0].ask(self) or self.chores[0].waits_for(self)):
            notes += self.finish_chore()
        return notes
