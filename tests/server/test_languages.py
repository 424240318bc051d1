"""Each caller is answered in their own language, and nothing but the words changes with it."""

import json
import re

import pytest

from companion.games import GAMES
from companion.words import catalogue
from companion.words.catalogue import FILLER, STRETCHED
from tests.playing import Evening
from tests.server.calling import calling
from tests.serving import Served

NO_TABLE = {
    "en": "There is no table with that code.",
    "de": "Es gibt keinen Tisch mit diesem Code.",
    "fr": "Aucune table ne porte ce code.",
    "fi": "Sillä koodilla ei ole pöytää.",
}


@pytest.mark.parametrize(
    ("accepted", "cookie", "language"),
    [
        ("", "", "en"),
        ("*", "", "en"),
        ("sv-SE,sv;q=0.9", "", "en"),
        ("de-CH,en;q=0.9", "", "de"),
        ("en;q=0.5, FR-ca;q=0.8", "", "fr"),
        ("sv, fi;q=0.4, de;q=0", "", "fi"),
        (STRETCHED, "", "en"),
        (";;q=,\xff", "", "en"),
        ("de", "fi", "fi"),
        ("de", "../../pin", "de"),
    ],
)
def test_the_devices_choice_outranks_its_browsers(accepted, cookie, language):
    with calling(Evening().hall) as call:
        call.client.set_cookie("language", cookie)
        assert call("GET", "tables/ZZZZ/view", language=accepted)[1]["error"]["message"] == NO_TABLE[language]
        page = call.client.get("/t/ZZZZ", headers={"Accept-Language": accepted}).text
        assert f'lang="{language}"' in page and NO_TABLE[language] in page


def leaves(value, path=""):
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(part, f"{path}.{key}")
    else:
        yield path, value


def is_prose(value):
    return isinstance(value, str) and re.search(r"[a-z] [a-z]|^[A-Z][a-z]+ ", value)


@pytest.mark.parametrize(
    ("game", "way"), [(it.id, way) for it in GAMES.values() for way in range(len(it.ways))]
)
def test_a_whole_game_differs_only_in_its_words_and_none_of_them_stays_english(game, way):
    evening = Evening(game, **GAMES[game].ways[way].options)
    with calling(evening.hall) as call:

        def asked(route, language):
            call.client.set_cookie("language", language)
            return dict(
                leaves(call("GET", f"tables/{evening.table.code}/{route}", token=evening.tokens[0])[1])
            )

        def compare(route):
            english, stretched = asked(route, "en"), asked(route, STRETCHED)
            ours = {path for path, value in stretched.items() if isinstance(value, str) and FILLER in value}
            assert [value for path, value in english.items() if is_prose(value) and path not in ours] == []
            for code in catalogue.codes():
                other = asked(route, code)
                assert other.keys() == english.keys()
                assert all(
                    other[path] == english[path] for path in english if not isinstance(english[path], str)
                )
                assert not any(other[path] != english[path] for path in english if path.startswith(".moves"))
                # What Fluent leaves where an argument or a message is missing, and a seat with no name.
                assert not re.search(
                    rf"\{{|<seat|\b{game}-[a-z]+-[a-z]", " ".join(other[path] for path in ours)
                )

        while not evening.table.record.result:
            compare("view")
            evening.play(15, seed=evening.table.record.seq)
        compare("view")
        compare("debrief")


def test_a_form_is_not_stale_for_being_in_another_language():
    evening = Evening("klimato").play(6)
    seat = evening.view()["waiting_for"][0]
    with calling(evening.hall) as call:
        at, token = f"tables/{evening.table.code}", evening.tokens[seat]
        view = call("GET", f"{at}/view", token=token, language="fi")[1]
        assert view["public"]["market"] != evening.view()["public"]["market"]
        saw = [{"path": ["market"], "value": view["public"]["market"]}]
        assert (
            call(
                "POST", f"{at}/moves", {"id": "a", "move": view["moves"][0], "saw": saw}, token, language="fi"
            )[0]
            == 200
        )


def test_each_stream_and_its_refusal_has_its_own_language(tmp_path):
    with Served(tmp_path) as served:
        table, firsts = served.table("kyoto-protocol", 2, first=0), []
        for language, refusal in NO_TABLE.items():
            headers = {"Accept-Language": language}
            with served.open("GET", f"/api/tables/{table.code}/events", headers=headers) as stream:
                firsts.append(json.loads(stream.readline()[5:])["notes"][0]["text"])
            assert (
                served.call("GET", "/api/tables/ZZZZ/events", headers=headers)[1]["error"]["message"]
                == refusal
            )
    assert firsts == ["Player 1 starts.", "Player 1 beginnt.", "Player 1 commence.", "Player 1 aloittaa."]
