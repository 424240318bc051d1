"""Weathers are the owner's own words, so a table can name a new one and mend a mistyped one."""

import unicodedata

from companion.engine.errors import IllegalMove
from companion.games.klimato.constants import DISASTER
from companion.games.klimato.deck.index import Cards
from companion.games.klimato.state import State
from companion.words import Message


def _letters(word: str) -> str:
    """Without what the eye does not tell apart: case, spacing, and how an accent was typed."""
    letters = unicodedata.normalize("NFKC", word).casefold()
    return "".join(it for it in letters if it != "-" and unicodedata.category(it)[0] not in "CZ")


def learn(state: State, typed: str) -> str:
    """The weather that those words mean. A new one is offered from then on."""
    if not _letters(typed):
        raise IllegalMove(Message("klimato-type-a-weather"))
    alike = [it for it in state.weathers if _letters(it) == _letters(typed)]
    if alike:
        return typed if typed in alike else alike[0]
    disasters = [name for it in state.cards.disasters.values() for name in (it.id, it.name)]
    if _letters(typed) in map(_letters, [DISASTER, *disasters]):
        raise IllegalMove(Message("klimato-disaster-is-no-weather"))
    weather = " ".join(unicodedata.normalize("NFC", typed).split())
    state.named_weathers += (weather,)
    return weather


def rename(state: State, old: str, typed: str) -> str:
    """On every card of this game. Taking the name of another weather makes the two one."""
    if old not in state.weathers:
        raise IllegalMove(Message("klimato-no-such-weather"))
    new, deck = learn(state, typed), state.cards.deck()
    for card in (card for cards in deck.values() for card in cards):
        clauses = (it for name in ("weathers", "effects", "conditions") for it in card.get(name, ()))
        for part in (card, *clauses):
            part.update({name: new for name in ("back", "weather", "of") if part.get(name) == old})
    state.cards = Cards.of(deck)
    state.named_weathers = tuple(new if it == old else it for it in state.named_weathers)
    state.weather = new if state.weather == old else state.weather
    return new
