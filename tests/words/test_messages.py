import pytest
from pydantic import TypeAdapter, ValidationError

from companion.words import ENGLISH, Message, all_of, ours, typed, who, with_names
from companion.words.language import LANGUAGES

GERMAN = LANGUAGES["de"]
STORED = TypeAdapter(Message)
WINNERS = Message("winners", count=2, winners=all_of(map(who, (0, 2))))


def test_a_message_is_said_with_the_names_of_the_moment():
    assert GERMAN.say(WINNERS, ["Ada", "Ben", "Cy"]) == "Ada und Cy teilen sich den Sieg."
    assert GERMAN.say(WINNERS, ["Di", "Ben", "Cy"]) == "Di und Cy teilen sich den Sieg."


def test_a_stored_message_keeps_its_seats_and_the_names_that_they_had():
    stored = STORED.dump_json(with_names(WINNERS, ["Ada", "Ben", "Cy"]))
    assert b'"seat":2' in stored
    assert ENGLISH.say(STORED.validate_json(stored), ["Di", "Ed", "Flo"]) == "Ada and Cy share the win."


@pytest.mark.parametrize("text", ["{ $reason }", "<seat 0>", "{", "game-is-over", "\u2068x"])
def test_what_a_person_types_stays_text(text):
    assert GERMAN.say(Message("correction-line", reason=text), ["Ada"]) == f"Korrektur: {text}"
    assert GERMAN.say(typed(text), ["Ada"]) == GERMAN.say(who(0), [text]) == text


def test_a_sentence_that_an_earlier_release_stored_stays_as_it_was():
    assert GERMAN.say(STORED.validate_json('"Ada draws."')) == "Ada draws."


@pytest.mark.parametrize("stored", ["7", "null", "[]", '{"id": 7}', '{"id": "a", "args": {"b": null}}'])
def test_a_damaged_message_is_refused(stored):
    with pytest.raises(ValidationError):
        STORED.validate_json(stored)


def test_a_house_word_is_translated_only_until_it_is_changed():
    assert GERMAN.say(ours("way-no-cards", "No cards")) == "Keine Karten"
    assert GERMAN.say(ours("way-no-cards", "My cards")) == "My cards"
    assert GERMAN.say(ours("card-of-their-own", "No cards")) == "No cards"


def test_a_message_cannot_be_glued_into_a_sentence():
    with pytest.raises(TypeError, match="whole sentence"):
        f"{WINNERS} Hooray!"
