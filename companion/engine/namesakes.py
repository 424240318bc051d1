"""Tells cards that share a name apart, for a list to choose from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from companion.engine.decks import Definition, tidy
from companion.engine.fields import fields_of
from companion.words import Message


def labels(game: str, cards: Iterable[Definition]) -> dict[str, Message]:
    """By id. Cards that share a name get a field in which they all differ, or failing that a number."""
    namesakes = defaultdict(list)
    for card in cards:
        namesakes[tidy(card.name).casefold()].append(card)
    found: dict[str, Message] = {}
    for group in namesakes.values():
        found |= _told_apart(game, group) if len(group) > 1 else {group[0].id: group[0].called}
    return found


def _told_apart(game: str, cards: Sequence[Definition]) -> dict[str, Message]:
    for field in sorted(fields_of(type(cards[0])), key=lambda field: field.name):
        values = [getattr(card, field.name, None) for card in cards]
        differ = all(isinstance(it, str | int) for it in values) and len(set(values)) == len(values)
        if differ and field.name not in Definition.model_fields:
            label = field.label(game)
            return {
                card.id: Message("deck-namesake", name=card.called, field=label, value=field.value(game, it))
                for card, it in zip(cards, values, strict=True)
            }
    return {
        card.id: Message("deck-namesake-numbered", name=card.called, number=number)
        for number, card in enumerate(cards, start=1)
    }
