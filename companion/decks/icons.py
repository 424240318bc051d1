"""What each group of icons stands for. One answer serves every field in which that value can stand."""

import unicodedata
from base64 import b64encode
from functools import lru_cache

from typing_extensions import TypedDict

from companion.decks.legends import Legends
from companion.engine.decks import side_face
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.fields import ChoiceShown, Field
from companion.engine.game import Game
from companion.engine.spots import spots_of
from companion.words import Message
from companion.words.language import LANGUAGES


class IconShown(TypedDict):
    """A question, or its answer."""

    id: int
    field: str
    label: Message
    picture: str  # a PNG in base 64
    choices: list[ChoiceShown]
    any_word: bool  # it may stand for a word that is none of the choices


@lru_cache(4096)
def folded(text: str) -> str:
    """With no case, accents or punctuation, which a reading may get wrong."""
    return "".join(it for it in unicodedata.normalize("NFKD", text.casefold()) if it.isalnum())


@lru_cache(4096)
def spellings(message: Message) -> frozenset[str]:
    """Folded, in every language."""
    return frozenset(folded(it.say(message)) for it in LANGUAGES.values())


def meaning(legends: Legends, game: Game, icon: int, field: Field) -> list[str | None]:
    """One value, which is None for a mere ornament. No value at all if it has to be asked."""
    answers, offered = list(legends.notes("meaning", icon=icon).values()), field.choices or field.known
    word = folded(legends.notes("icon").get(icon, {}).get("word", ""))
    return [
        *(it["value"] for it in reversed(answers) if it["field"] == field.key),
        *(it["value"] for it in reversed(answers) if it["value"] in offered),
        *(it for it in offered if word and word in spellings(field.value(game.id, it))),
    ][:1]


def name(legends: Legends, game: Game, icon: int, key: str, value: str | None) -> None:
    field = _fields(game).get(key)
    if field is None or icon not in legends.notes("icon"):
        raise IllegalMove(Message("deck-icon-unknown"))
    if value is not None and value not in field.choices:
        typed = {spelt: it for it in field.known for spelt in spellings(field.value(game.id, it))}
        value = typed.get(folded(value), side_face(value))
        if field.choices or not 1 <= len(value) <= (field.max or len(value)):
            raise Malformed(Message("deck-icon-cannot-mean", field=field.label(game.id)))
    legends.drop(legends.notes("meaning", icon=icon, field=key))
    legends.add("meaning", icon=icon, field=key, value=value)


def shown(legends: Legends, game: Game, icon: int, field: Field) -> IconShown:
    return {
        "id": icon,
        "field": field.key,
        "label": field.label(game.id),
        "picture": b64encode(legends.store.jpeg(icon)).decode(),
        "choices": field.shown(game.id)["choices"],
        "any_word": field.type == "text",
    }


def answered(legends: Legends, game: Game) -> list[tuple[IconShown, Message]]:
    fields = _fields(game)
    return [
        (
            shown(legends, game, it["icon"], fields[it["field"]]),
            fields[it["field"]].value(game.id, it["value"]) if it["value"] else Message("deck-value-none"),
        )
        for it in legends.notes("meaning").values()
    ]


def _fields(game: Game) -> dict[str, Field]:
    return {it.shows.key: it.shows for kind in game.decks.kinds for it in spots_of(kind) if it.form == "icon"}
