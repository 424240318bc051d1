"""From a closed box to a refereed game, in the browser."""

import os
import re
from pathlib import Path

import cv2
import pytest
from playwright.sync_api import expect

from companion.games import GAMES
from companion.words import Message
from companion.words.catalogue import STRETCHED
from companion.words.language import LANGUAGES
from tests.browser.finger import Finger
from tests.browser.room import PHONE, TELEVISION, Room, press, stretchy, tap
from tests.browser.sight import LONGEST_NAMES, out_of_sight
from tests.decks.redrawn import photograph as lay_out
from tests.decks.redrawn import redrawn
from tests.filming import stock
from tests.serving import Served
from tests.vision.areas import batch_photo
from tests.watch.test_video import Recording

PHOTOS = os.environ.get("COMPANION_PHOTOS")


def new_deck(room, title):
    page = room.device("/decks")
    page.get_by_label("Owner’s PIN").fill(room.served.pin)
    press(page, "Unlock")
    page.get_by_role("region", name=title, exact=True).get_by_text("New deck").click()
    press(page, "Create it")
    page.wait_for_url("**/decks?deck=*")
    return page


def photograph(page, label, photo, folder):
    if not isinstance(photo, Path):
        cv2.imwrite(str(folder / "photo.jpg"), photo)
    picker = page.get_by_label(label).and_(page.locator("input:enabled"))
    picker.set_input_files(photo if isinstance(photo, Path) else folder / "photo.jpg")


def waiting(page, count):
    expect(page.get_by_role("heading", name="What is this?")).to_contain_text(f"? {count} card")


@pytest.mark.long
def test_unmarked_cards_are_taught_and_then_played_under_the_camera(browser, tmp_path):
    game = GAMES["kyoto-protocol"]
    film = Recording(tmp_path / "game.avi", game, 2, 3, marked=False).play()
    film.video.release()
    faces = stock(game, marked=False).faces()
    with Served(tmp_path / "data", "--fast-video", "--camera", str(tmp_path / "game.avi")) as served:
        room = Room(browser, served)
        page = new_deck(room, game.title)
        photograph(
            page, "Photograph a batch", batch_photo([*faces.values(), faces["coal"], faces["oil"]]), tmp_path
        )
        expect(page.get_by_text("Found 8 cards, with 6 new faces.")).to_be_visible()
        for left, face in zip(range(6, 0, -1), faces, strict=True):
            waiting(page, left)
            press(page, "A plain back" if face == "back" else face, exact=True)
            if left == 4:
                page.reload()  # it can be left, and resumed
        photograph(page, "Photograph a card", batch_photo([faces["gas"]], seed=5), tmp_path)
        expect(page.locator("dialog .prompt")).to_have_text("Gas")

        options = {**game.staged_options(2), "first": film.table.record.first, "deck": "Our box"}
        table = served.table(game.id, 2, **options)
        phone = room.phones(table)[0]
        expect(phone.locator(".hand img").first).to_have_attribute("src", re.compile("/api/pictures/"))
        expect(phone.locator(".verdict")).to_be_visible(timeout=240_000)
        assert table.view()["result"]["scores"] == list(film.twin.played.result.scores)
        room.close()
    assert room.errors == []


@pytest.mark.skipif(
    not PHOTOS, reason="COMPANION_PHOTOS is not set, so there are no real photos to teach from"
)
def test_real_cards_are_taught_from_one_photo_and_named_in_another(room, tmp_path):
    scenes = Path(PHOTOS) / "set-tomwhite/scenes"
    page = new_deck(room, "Kyoto")
    photograph(page, "Backs and others", scenes / "grid-purple-1-20170101_164036.jpg", tmp_path)
    for number in range(9):
        waiting(page, 9 - number)
        page.get_by_label("Name", exact=True).fill(f"Purple {number}")
        press(page, "Save this card")
    expect(page.get_by_role("region", name="Progress")).to_contain_text("9 of 48")
    expect(page.get_by_text("No two of the pictures look alike")).to_be_visible(timeout=60_000)
    photograph(page, "Photograph a card", scenes / "purple-1-overlap-20161231_113801.jpg", tmp_path)
    named = page.locator("dialog .prompt").inner_text().split(", ")
    assert len({name for name in named if "unsure" not in name}) >= 8


@pytest.mark.long
def test_a_batch_is_pointed_at_and_read_and_saved(room, tmp_path):
    wanted = "sky-not-meant-to-be-brown", "stars-last-seen-in-1987", "laundry-dries-grey"
    faces = [it for it in redrawn("kyoto", "midnight") if it.card["id"] in wanted]
    (tmp_path / "studies.jpg").write_bytes(lay_out(faces, None, 3, touching=False).jpeg)
    page = new_deck(room, "Kyoto")
    photograph(page, "Studies", tmp_path / "studies.jpg", tmp_path)
    expect(page.locator("[type=file]").first).to_be_disabled()
    card, found = page.locator(".pointed"), []

    def asked(what):
        expect(page.get_by_role("heading", name=what)).to_be_visible(timeout=60_000)
        found.extend(out_of_sight(page))

    def point(what, path, face):
        asked(f"Tap on the card: {what}")
        cards = room.served.call("GET", "/api/decks/1/review", headers={"X-Owner-Pin": room.served.pin})[1]
        place = [it["id"] for it in cards["pointing"]["cards"]].index(1 + faces.index(face))
        press(page, f"Card {place + 1}")
        expect(card.locator("img")).to_have_attribute("src", re.compile("^data:"))
        expect(card).not_to_have_attribute("data-unsettled", "")
        box, (x, y) = card.bounding_box(), next(it.middle for it in face.printed if it.path == path)
        assert box["width"] > box["height"]
        card.click(position={"x": x * box["width"], "y": y * box["height"]})

    point("Name", "name", faces[0])
    point("Funding goal", "funding", faces[0])
    asked("Visible impact")
    page.reload()  # it can be left, and resumed
    point("Visible impact", "visible", faces[0])
    point("CO2 goal", "co2", faces[0])
    point("Icon goal", "icon", faces[2])
    point("Hidden impacts, no. 1", "hidden.0", faces[0])
    asked("Hidden impacts, no. 2")
    press(page, "On none of them")
    asked("which is this?")
    press(page, "Air")
    asked("Nothing is in doubt")
    page.get_by_role("article", name="Laundry Dries Grey").get_by_role("button", name="Edit").click()
    page.get_by_label("Funding goal", exact=True).fill("4")
    press(page, "Done")
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "Save 3 cards")
    expect(page.get_by_text("Different cards with a picture: 3.")).to_be_visible()
    saved = room.served.call("GET", "/api/decks/1")[1]["cards"]["studies"]
    right = [faces[2].card | {"funding": 4}, faces[0].card, faces[1].card]
    assert [it | {"id": ""} for it in saved] == [it | {"id": ""} for it in right]
    assert not found


def test_two_sided_cards_are_paired(room, tmp_path):
    faces = stock(GAMES["klimato"], marked=False).faces()
    page = new_deck(room, "Klimato")
    photograph(page, "Backs and others", batch_photo([faces["library"], faces["sawmill"]]), tmp_path)
    waiting(page, 2)
    photograph(
        page, "Photograph their other sides", batch_photo([faces["rain"], faces["wind"]], seed=2), tmp_path
    )
    for left, weather in ((4, "Light rain"), (3, "Bewölkt")):
        waiting(page, left)
        page.get_by_label("Or what else it shows").fill(weather)
        press(page, "Name this side")
    waiting(page, 2)
    press(page, "Buildings", exact=True)
    expect(page.get_by_label("Weather on its back")).to_have_value("light rain")


def test_a_double_tap_names_one_picture_and_undo_takes_that_back(room, tmp_path):
    faces = stock(GAMES["kyoto-protocol"], marked=False).faces()
    page = new_deck(room, "Kyoto Protocol")
    photograph(page, "Photograph a batch", batch_photo([faces["oil"], faces["uranium"]]), tmp_path)
    waiting(page, 2)
    expect(page.get_by_text("Found 2 cards")).to_be_visible()  # which moves what the finger aims at
    expect(page.get_by_text("Or a new card")).to_have_count(0)
    finger = Finger(page)
    place, _ = finger.aim("Oil")
    finger.touch(place)
    waiting(page, 1)
    finger.touch(place, after=300)
    finger.tap("Undo")
    waiting(page, 2)
    assert room.served.call("GET", "/api/decks/1")[1]["pictures"] == {}


def test_nothing_is_out_of_sight_with_the_longest_names_in_the_stretched_language(room, tmp_path):
    served, owner, room.language = room.served, {"X-Owner-Pin": room.served.pin}, STRETCHED
    unbroken = LONGEST_NAMES[1]
    served.call("POST", "/api/games/klimato/decks", {"name": unbroken}, headers=owner)
    for name in LONGEST_NAMES[:3]:
        served.call("POST", "/api/decks/1/cards/cities", {"card": {"name": name}}, headers=owner)
    faces = stock(GAMES["klimato"], marked=False).faces()
    photo = cv2.imencode(".jpg", batch_photo([faces["library"], faces["rain"]]))[1].tobytes()
    served.call("POST", "/api/decks/1/photo", photo, headers=owner)
    page, found = room.device("/decks"), []

    def text(english):
        return page.get_by_text(re.compile(stretchy(english)))

    def look(showing):
        expect(text(showing).first).to_be_visible()
        for screen in (TELEVISION, PHONE):
            page.set_viewport_size(screen["viewport"])
            found.extend(f"{showing}: {it}" for it in out_of_sight(page))

    page.locator("[name=pin]").fill(served.pin)
    press(page, "Unlock")
    tap(page, "New deck", "[aria-label='Klimato'] button")
    look(": not yet. Dealing this game takes")
    press(page, "Close")
    look("Enter the cards")
    page.get_by_role("link", name=unbroken).click()
    look("? 2 cards")
    press(page, unbroken)
    look("? 1 card")
    press(page, "A back that shows something")
    look("Or what else it shows")
    press(page, "Cards", exact=True)
    text("Cities (3)").click()
    look("Differences from the rulebook")
    press(page, unbroken)
    look("Save")
    press(page, "Close")
    text("Missions (0)").click()
    tap(page, "Add a card", "details[open] button:only-child")
    look("Not yet. Add at least one")
    press(page, "Close")
    press(page, "Files")
    (tmp_path / "cities.csv").write_text(f"name,{unbroken}\nOslo,1\n")
    page.locator("[type=file]").set_input_files(tmp_path / "cities.csv")
    look("cities.csv is in.")
    assert not found, "\n".join(found)


def test_a_photo_that_is_refused_among_several_is_named_and_the_others_are_counted_together(room, tmp_path):
    page = new_deck(room, "Kyoto Protocol")
    faces = list(stock(GAMES["kyoto-protocol"], marked=False).faces().values())
    (tmp_path / "junk.jpg").write_bytes(b"not a picture")
    cv2.imwrite(str(tmp_path / "four.jpg"), batch_photo(faces[:4]))
    cv2.imwrite(str(tmp_path / "two.jpg"), batch_photo(faces[4:]))
    picker = page.locator(".batches input")
    picker.set_input_files([tmp_path / f"{it}.jpg" for it in ("four", "junk", "two")])
    waiting(page, len(faces))
    expect(page.get_by_role("alert")).to_contain_text("junk.jpg: That photo is not a JPEG")
    expect(page.get_by_text("Found 6 cards, with 6 new faces.")).to_be_visible()

    picker.set_input_files(tmp_path / "junk.jpg")
    expect(page.get_by_role("alert")).to_have_text(re.compile("^That photo is not a JPEG"))
    expect(page.get_by_text("Found 6 cards")).to_have_count(0)


def test_the_boxs_camera_is_asked_for_its_picture_and_says_why_it_has_none(room):
    page = new_deck(room, "Kyoto Protocol")
    page.get_by_label("Use the box’s camera").check()
    press(page, "Photograph a batch")
    expect(page.get_by_role("alert")).to_contain_text("is switched off")


def test_the_open_tab_outlasts_a_reload(room):
    page = new_deck(room, "Kyoto Protocol")
    press(page, "Cards", exact=True)
    page.reload()
    expect(page.get_by_role("button", name="Cards", exact=True)).to_have_attribute("aria-pressed", "true")


def test_what_is_wrong_with_a_long_form_is_said_plainly_and_in_sight(room):
    page = new_deck(room, "Klimato")
    press(page, "Cards", exact=True)
    page.get_by_text("Buildings (0)").click()
    press(page, "Add a card")
    page.get_by_label("Copies", exact=True).fill("99")
    advice = page.get_by_text("Not yet. For “Copies”, give a whole number from 1 to 60.")
    expect(advice).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Save")).not_to_be_in_viewport()


def test_a_house_card_is_edited_under_its_german_name_and_stays_translatable(room):
    served, room.language = room.served, "de"
    served.call(
        "POST",
        "/api/games/kyoto-protocol/decks",
        {"name": "A", "house": True},
        headers={"X-Owner-Pin": served.pin},
    )
    page = room.device("/decks?deck=1&tab=cards")
    page.locator("[name=pin]").fill(served.pin)
    page.keyboard.press("Enter")
    page.get_by_text("(5)").click()
    press(page, "Kohle")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Kohle")
    page.get_by_label("Anzahl", exact=True).fill("7")
    press(page, "Speichern")
    expect(page.get_by_text("Kohle ×7")).to_be_visible()
    assert served.call("GET", "/api/decks/1")[1]["names"]["coal"] == "Coal"


def test_a_weather_or_a_tag_that_is_typed_in_french_is_the_one_that_the_deck_knows(room):
    served, room.language = room.served, "fr"
    wanted = {"name": "A", "house": True}
    served.call("POST", "/api/games/klimato/decks", wanted, headers={"X-Owner-Pin": served.pin})
    page = room.device("/decks?deck=1&tab=cards")
    page.locator("[name=pin]").fill(served.pin)
    page.keyboard.press("Enter")
    page.get_by_text("(39)").click()
    press(page, LANGUAGES["fr"].say(Message("card-allotments")))
    back = page.get_by_label("Météo au dos")
    expect(back).to_have_value("soleil")
    assert back.evaluate("(it) => [...it.list.options].map((it) => it.value)")[1:3] == ["vent", "pluie"]
    back.fill("Pluie ")
    page.get_by_label("Thèmes 1", exact=True).fill("loisirs")
    page.get_by_label("Ajouter : Thèmes").click()
    page.get_by_label("Thèmes 2", exact=True).fill("potager")
    press(page, "Enregistrer")
    expect(page.locator("dialog")).to_have_count(0)
    (card,) = (
        it for it in served.call("GET", "/api/decks/1")[1]["cards"]["buildings"] if it["id"] == "allotments"
    )
    assert (card["name"], card["back"], card["tags"]) == ("Allotments", "rain", ["leisure", "potager"])


def test_a_card_is_edited_with_a_plain_sentence_and_a_bad_spreadsheet_changes_nothing(room, tmp_path):
    page = new_deck(room, "Global Warming")
    press(page, "Cards", exact=True)
    page.get_by_text("Action cards (red) (0)").click()
    press(page, "Add a card")
    page.get_by_label("Name", exact=True).fill("Drought")
    press(page, "Add to Effects")
    page.get_by_label("What it does").select_option(label="Warm")
    page.get_by_label("Amount", exact=True).fill("4")
    expect(page.locator("dialog .hint")).to_have_text("The black train moves forward 4.")
    finger = Finger(page)
    finger.tap_twice("Save", apart=200)
    expect(page.get_by_text("Action cards (red) (1)")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_empty()
    finger.tap("Files")
    (tmp_path / "action.csv").write_text("name;copies\nFlood;many\n")
    (tmp_path / "green.csv").write_text("name\nTree\n")
    page.get_by_label("Upload a spreadsheet").set_input_files(
        [tmp_path / "green.csv", tmp_path / "action.csv"]
    )
    expect(page.get_by_role("alert")).to_contain_text("action.csv, row 2, column “copies”")
    (tmp_path / "junk.jpg").write_bytes(b"not a picture")
    finger.tap(within=".toast")
    finger.tap("Teach")
    photograph(page, "Industry", tmp_path / "junk.jpg", tmp_path)
    expect(page.get_by_role("alert")).to_contain_text("That photo is not a JPEG")
    assert list(room.served.call("GET", "/api/decks/1")[1]["names"].values()) == ["Drought"]


def test_an_unknown_card_is_asked_about_once_and_can_be_saved_afterwards(browser, tmp_path):
    game = GAMES["global-warming"]
    film = Recording(tmp_path / "table.avi", game, 2, 1, marked=False)
    film.lay("steelworks")
    film.video.release()
    with Served(tmp_path / "data", "--fast-video", "--camera", str(tmp_path / "table.avi")) as served:
        room = Room(browser, served)
        served.call(
            "POST", f"/api/games/{game.id}/decks", {"name": "Ours"}, headers={"X-Owner-Pin": served.pin}
        )
        table = served.table(game.id, 2, pad=True, real=["die"], deck="Ours")
        page = room.phones(table)[0]
        expect(page.get_by_role("button", name="Name it")).to_be_visible(timeout=240_000)
        for label in ("Name it", "New: Industry"):
            press(page, label)
        expect(page.get_by_label("Copies")).to_have_count(0)
        page.get_by_label("Name", exact=True).fill("Steel")
        page.get_by_label("Number beside the die", exact=True).fill("5")
        for label in ("That is the card", "Player 1", "3"):
            scope = page.locator(".banner") if label == "Player 1" else page
            wanted = scope.get_by_role("button", name=label, exact=True)
            expect(wanted).to_have_count(1)  # until the die is asked for, the pad has two other 3s
            wanted.click()
        expect(page.locator(".orders")).to_contain_text("Black train to 8")
        table.post("votes", {"about": "end"}, table.host_token)
        for seat in (0, 1):  # both are unhappy, so money breaks the tie
            table.move(seat, {"type": "holding", "player": seat, "what": "money", "amount": seat})
        press(page, "Save 1 learnt card")
        page.get_by_label("Owner’s PIN", exact=True).last.fill(served.pin)
        press(page, "Unlock")
        expect(page.get_by_text("Saved to “Ours”")).to_be_visible()
        deck = served.call("GET", "/api/decks/1")[1]
        (steel,) = deck["cards"]["industry"]
        assert (steel["number"], list(deck["pictures"])) == (5, [steel["id"]])
        room.close()
    assert room.errors == []
