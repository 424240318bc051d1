"""No message is missing, unused or broken in any language. The pages' own uses are checked by `tsc`."""

import gc
import json
import subprocess
from collections import Counter
from itertools import product

import pytest
from fluent.syntax import FluentParser, ast

from companion.games import GAMES
from companion.words import ENGLISH, Message, catalogue, for_pages
from companion.words.language import LANGUAGES, Language
from tests.tools import needs
from tests.words import uses

STEMS = pytest.mark.parametrize("stem", catalogue.files(catalogue.SOURCE))
CODES = pytest.mark.parametrize("code", catalogue.codes())


def messages(code, stem):
    return {it for it in catalogue.files(code)[stem] if not it.startswith("-")}


@STEMS
def test_every_language_has_every_message_and_no_other(stem):
    for code in catalogue.codes():
        assert messages(code, stem) ^ messages(catalogue.SOURCE, stem) == set(), code


@CODES
def test_entries_read_one_by_one_are_those_of_the_whole_files_and_none_is_there_twice(code):
    files = [it.read_text("utf-8-sig") for it in sorted((catalogue.FOLDER / code).glob("*.ftl"))]
    whole = [it for file in files for it in FluentParser(with_spans=False).parse(file).body]
    assert [it.content for it in whole if isinstance(it, ast.Junk)] == []
    entries = [it for it in whole if isinstance(it, catalogue.Entry)]
    ids = Counter("-" * isinstance(it, ast.Term) + it.id.name for it in entries)
    assert [id_ for id_, count in ids.items() if count > 1] == []
    one_by_one = catalogue.entries(code, catalogue.texts(code))
    assert list(one_by_one) == list(ids)
    assert [it.value.to_json() for it in one_by_one.values()] == [it.value.to_json() for it in entries]


def test_a_language_keeps_little_for_the_garbage_collector_to_look_through():
    english = ENGLISH.say(Message("lesson-title"))
    Language("fi").say(Message("lesson-title"))  # the locale's own data is read once
    catalogue.files.cache_clear()
    catalogue.texts.cache_clear()
    gc.collect()
    before, finnish = len(gc.get_objects()), Language("fi")
    assert finnish.say(Message("lesson-title")) != english
    assert len(gc.get_objects()) - before < 1000


def test_a_translation_that_is_missing_or_broken_is_said_in_english(monkeypatch):
    texts = {"en": catalogue.texts("en"), "de": {"lesson-title": "lesson-title = Die { Box"}}
    monkeypatch.setattr(catalogue, "texts", texts.get)
    for id_ in ("lesson-title", "lesson-open"):
        assert Language("de").say(Message(id_)) == ENGLISH.say(Message(id_))
        assert json.loads(for_pages.as_json.__wrapped__("de", frozenset([id_]))) == {
            id_: ENGLISH.say(Message(id_))
        }


@CODES
def test_the_referee_gives_each_message_the_arguments_that_it_uses(code):
    needed = catalogue.arguments(code)
    wrong = [
        (place, id_)
        for place, id_, given in uses.in_python()
        if id_ not in needed or (given is not None and needed[id_] - given)
    ]
    assert wrong == []


@pytest.fixture(scope="module")
def used():
    """What the code names, and all that those take in."""
    return set(catalogue.entries(catalogue.SOURCE, {*uses.quoted(), *uses.by_convention()}))


@STEMS
def test_every_message_is_used(stem, used):
    assert messages(catalogue.SOURCE, stem) - used == set()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_field_choice_and_house_card_has_its_words(game):
    for field in uses.fields(game):
        labels = [it["label"] for it in field["choices"]]
        assert all(ENGLISH.has(it.id) for it in (field["label"], *labels)), field["label"]
        for language in LANGUAGES.values():
            assert len(set(map(language.say, labels))) == len(labels), (language.code, labels[0])
    for card in (card for cards in game.decks.house.values() for card in cards):
        assert ENGLISH.say(Message(f"card-{card['id']}")) == card["name"]


@CODES
def test_a_page_says_each_message_as_the_referee_does(code):
    """Through the pages' own code, with each plural form."""
    needed = catalogue.arguments(code)
    asked = [
        [id_, dict.fromkeys(names, value)]
        for (id_, names), value in product(needed.items(), (0, 1, 2, 1200, "Ada"))
        if catalogue.for_pages(id_) and (names or value == 0)
    ]
    script = f"""import {{ Catalogue }} from {json.dumps((uses.ROOT / "web/lib/patterns.js").as_uri())};
        import {{ readFileSync }} from "node:fs";
        const [locale, patterns, asked] = JSON.parse(readFileSync(0, "utf8"));
        const catalogue = new Catalogue(locale, patterns);
        console.log(JSON.stringify(asked.map(([id, args]) => catalogue.parts(id, args).join(""))));"""
    given = json.dumps([LANGUAGES[code].locale, json.loads(for_pages.as_json(code)), asked])
    command = [needs("node"), "--input-type=module", "--eval", script]
    said = json.loads(subprocess.run(command, input=given.encode(), capture_output=True, check=True).stdout)
    assert said == [LANGUAGES[code].say(Message(id_, **args)) for id_, args in asked]
