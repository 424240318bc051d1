"""The final count of real cards, money and agendas, on the score pad or with real piles."""

from collections.abc import Sequence

from companion.engine.corrections import check_seat
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.notes import Note, who
from companion.engine.parsing import Json
from companion.games.kyoto.deck import Cards
from companion.games.kyoto.scoring import Declared, check_box

Counts = tuple[Declared | None, ...]  # by seat


def entered(counts: Sequence[Declared | None], seat: int, declared: Declared, cards: Cards) -> Counts:
    """Only typed numbers are checked against the box, so a refusal says nothing about dealt coffers."""
    check_seat(seat, len(counts))
    counts = (*counts[:seat], declared, *counts[seat + 1 :])
    try:
        check_box([it.holdings(cards) for it in counts if it])
    except Malformed as too_many:
        raise IllegalMove(str(too_many)) from None
    return counts


def counted_note(seat: int) -> Note:
    return Note("count", f"{who(seat)} is counted.")


def outdated_by_play(counts: Sequence[Declared | None], edition: int) -> bool:
    """Whether counts are dropped when a round is played after a correction undid the ending.

    The first edition kept those of an unfinished count.
    """
    return edition > 1 or all(counts)


def shown(declared: Declared | None) -> Json:
    """A country's part of the public view. What is typed in has been said aloud."""
    return {"counted": declared is not None, "count": declared.model_dump() if declared else None}
