"""Global Warming in the browser."""

import pytest
from playwright.sync_api import expect

from companion.games.global_warming import GAME
from tests.browser.finger import Finger
from tests.browser.hands.global_warming import enter_numbers
from tests.browser.room import ZOOMED, assert_scores_shown, caught_up, press
from tests.browser.sight import out_of_sight
from tests.playing import Match

RED = [card["id"] for card in GAME.decks.house["action"]]
# Of a whole game that three bots played, each card that moved a piece: its seat, face, die and drum.
WHOLE_GAME = """1 shipyard 5, 0 arctic-shipping 4, 1 big-television, 1 big-television, 0 new-forest,
2 tractor-farm 3, 1 car-factory 5, 0 refinery 1 0:-1, 2 power-station 2, 1 ocean-cruise 0:-1, 2 ski-holiday,
0 plastics-plant 2, 0 night-trains, 2 steelworks 4, 2 big-television, 0 arctic-shipping 3, 1 steelworks 3,
2 big-television, 1 steelworks 5, 0 cycle-lanes, 2 ocean-cruise 2:-2, 2 dream-house, 2 data-centre 4,
2 air-conditioning, 0 solar-roofs, 1 street-party, 0 cement-kiln 2, 1 tractor-farm 5, 1 heatwave 1:-1,
2 climate-summit 2:2, 1 street-party, 0 big-television, 2 ice-cream"""


def tap_in(finger, shared, seat, terms, answers, tracks):
    """One card, by what is printed on it, as with a box that the referee does not know."""
    arrow = next((it.direction for it in terms.effects if it.type == "move_drum"), None)
    cheer = next((it for it in terms.effects if it.type == "adjust"), None)

    def whose():
        if shared:
            finger.tap(f"Player {seat + 1}", ".dock .players button")

    if terms.colour == "industry":
        enter_numbers(
            finger, {"type": "industry", "operator": terms.operator, "number": terms.number, "arrow": arrow}
        )
        finger.tap(
            answers[0], f'.rolls[aria-label="Player {seat + 1}"] button' if shared else ".question button"
        )
        if cheer:
            enter_numbers(finger, {"type": "buy", "happiness": cheer.amount, "arrow": None})
            whose()
    elif terms.colour in ("consumer", "green"):
        cooling = {"cooling": terms.cooling} if terms.cooling else {}
        enter_numbers(finger, {"type": "buy", "happiness": terms.happiness, "arrow": arrow, **cooling})
        whose()
    else:
        finger.tap("Red or blue")
        if terms.colour == "event":
            finger.tap("Blue card")
        if (target := tracks.affected(cheer.who, seat, None)[0]) != seat:
            finger.tap(f"Player {target + 1}")
        for _ in range(abs(cheer.amount)):
            finger.tap(f"Their truck: {'more' if cheer.amount > 0 else 'less'}")
        finger.tap(f"Drum {arrow}")
        finger.tap("Enter it")
        whose()
    if arrow:
        drum, by = map(int, answers[-1].split(":"))
        at = tracks.drums[drum]
        finger.tap(f"{('First', 'Second', 'Third')[drum]} drum: {at} to {at + by}")
    finger.settle()


@pytest.mark.long
@pytest.mark.parametrize(("shared", "taps"), [(False, 68), (True, 88)], ids=["own phones", "one phone"])
def test_three_players_whole_game_on_the_pad_takes_so_many_taps(room, shared, taps):
    table, twin = (
        room.served.table(GAME.id, 3, pad=True, real=["die"]),
        Match(GAME, 3, pad=True, real=["die"]),
    )
    pages = [room.device(f"/t/{table.code}", tokens=table.tokens)] if shared else room.phones(table)
    for page in pages:
        page.evaluate("window.touches = 0; addEventListener('pointerdown', () => touches++)")
    fingers = [Finger(page) for page in pages]
    for who, face, *answers in (it.split() for it in WHOLE_GAME.split(",")):
        seat, tracks = int(who), twin.state.tracks
        finger = fingers[0 if shared else seat]
        caught_up(finger.page, table.view()["seq"])
        tap_in(finger, shared, seat, twin.state.catalogue.terms(face, tracks.black), answers, tracks)
        twin.move(seat, "card", player=seat, card=face)
        for answer in answers:
            twin.answer(answer if ":" in answer else int(answer))
    assert_scores_shown(table, pages)
    expect(pages[0].locator(".verdict h2").first).to_have_text("The planet survives, scorched")
    assert table.view()["result"]["scores"] == list(twin.result.scores) == [8, 14, 25]
    assert table.view()["public"]["black"] == twin.public["black"]
    assert sum(page.evaluate("touches") for page in pages) == taps


def test_a_newcomer_is_shown_a_first_move_and_meets_the_veto_before_it_is_under_their_thumb(room):
    room.tips = True
    table = room.served.table(GAME.id, 2, first=0, veto_seconds=600)
    (ada,), (ben,) = room.phones(table, seats=[0]), room.phones(table, seats=[1], kind=ZOOMED)
    expect(ben.locator(".tip")).to_contain_text("A red card waits just 600 s")
    expect(ada.locator(".tip")).to_contain_text("A red card waits")
    press(ada, "OK")
    expect(ada.locator(".tip")).to_contain_text("Tap Saudi Arabia")
    ada.locator(".region[data-pointed]").click()
    press(ada, "Place a rig in Saudi Arabia")
    press(ada, "Menu")
    ada.get_by_label("Simple large view").check()
    ada.keyboard.press("Escape")
    while not (red := [it for it in table.view(0)["moves"] if it.get("card") in RED]):
        seat = table.view()["waiting_for"][0]
        table.move(seat, next(it for it in table.view(seat)["moves"] if it["type"] not in ("play", "veto")))
    caught_up(ada, table.view()["seq"])
    name = next(it["name"] for it in table.view(0)["private"]["hand"] if it["id"] == red[0]["card"])
    if len([it for it in table.view(0)["moves"] if it["type"] == "play"]) > 1:
        press(ada, "Play a card")
    press(ada, f"Play {name}")
    expect(ben.locator(".action .veto")).to_be_in_viewport(ratio=0.9)
    expect(ben.locator(".tip")).to_have_count(0)


def test_beside_the_real_board_two_taps_say_what_to_move_and_a_correction_follows(room):
    table = room.served.table(GAME.id, 2, pad=True, real=["die"])
    (page,) = room.phones(table, seats=[0])
    finger = Finger(page)
    finger.tap_twice("×5")
    finger.settle()
    expect(page.locator(".orders")).to_have_text("Player 1’s card warms by die × 5.")
    finger.tap("6")
    orders = [
        "The die shows 6, so it warms by 30.",
        "Black train to 30.",
        "Player 1’s train to 30.",
        "Everyone loses a card.",
        "Player 1 loses a rig for good.",
    ]
    expect(page.locator(".orders li")).to_have_text(orders)
    assert not out_of_sight(page)  # the train stands on the drum
    for label in ("Menu", "Correct"):
        finger.tap(label)
    expect(page.get_by_label("Their train", exact=True)).to_have_value("30")
    finger.fill("Their train", 31)
    finger.fill("Why? Everyone sees this.", "Miscounted")
    finger.tap("Correct it")
    expect(page.locator(".orders li").nth(2)).to_have_text("Player 1’s train to 31.")
    expect(page.locator(".orders li")).to_have_count(3)  # what the drum asked for was for the old numbers


def test_every_correction_opens_at_the_present_numbers_and_can_be_saved(room):
    table = room.served.table(GAME.id, 2, first=0, real=["cards"])
    (page,) = room.phones(table, seats=[0])
    kuwait, saudi = (page.locator(".region", has_text=it).bounding_box() for it in ("Kuwait", "Saudi"))
    assert kuwait["y"] < saudi["y"]
    press(page, "Menu")
    press(page, "Correct")
    for kind, field, to, says in (
        ("Black train", "Its place", 7, "The black train goes from 0 to 7"),
        ("Drum", "Its place", 33, "First drum: from 30 to 33"),
        ("Money and oil", "Oil", 2, "Player 1’s oil goes from 0 to 2"),
        ("Rigs", "Spare", 3, "Player 1’s rigs go from nowhere with 4 spare to nowhere with 3 spare"),
        ("Blocks", "Green cards are blocked", True, "Player 1 may no longer play green cards"),
        (
            "Turn",
            "Passes in a row",
            1,
            "The turn goes from Player 1 to Player 1. The run of passes goes from 0 to 1",
        ),
        ("Hand", "Cards in hand", 6, "Player 1’s hand goes from 5 to 6 cards"),
        ("Region", "Cost of one oil", 5, "The cost in Canada goes from $3 to $5"),
    ):
        press(page, kind, exact=True)
        control = page.get_by_label(field, exact=True)
        control.check() if to is True else control.fill(str(to))
        expect(page.locator(".effect")).to_have_text(f"This will change: {says}.")
    page.get_by_label("Why?").fill("An embargo")
    press(page, "Correct it")
    expect(page.locator(".region", has_text="Canada")).to_contain_text("6 oil at $5")


def test_the_drum_correction_says_where_each_drum_can_stand(room):
    (page,) = room.phones(room.served.table(GAME.id, 2, pad=True), seats=[0])
    for label in ("Menu", "Correct"):
        press(page, label)
    press(page, "Drum", exact=True)
    for drum, at, spaces in (
        ("First", 30, "1 to 59"),
        ("Second", 60, "31 to 99"),
        ("Third", 100, "61 or beyond"),
    ):
        press(page, drum, exact=True)
        expect(page.get_by_label("Its place", exact=True)).to_have_value(str(at))
        expect(page.get_by_text(f"It can stand on {spaces}")).to_be_visible()


def test_the_last_cards_orders_go_when_the_next_card_is_begun(room):
    (page,) = room.phones(room.served.table(GAME.id, 2, pad=True), seats=[0])
    finger = Finger(page)
    finger.tap("3", ".consumer-card button")
    expect(page.locator(".orders li")).to_have_text(["Player 1’s truck to 3."])
    finger.tap("3", ".green-card button")
    expect(page.locator(".orders")).to_have_count(0)


def test_a_tap_on_the_map_while_discarding_says_so_and_keeps_the_selection(room):
    (page,) = room.phones(room.served.table(GAME.id, 2, first=0), seats=[0])
    finger = Finger(page)
    finger.tap("Draw", ".action button")
    finger.tap(within=".confirm")
    expect(page.locator(".hand button").nth(5)).to_be_visible()
    finger.tap(within=".hand button:nth-child(1)")
    finger.tap("Texas:", ".region")
    expect(page.get_by_role("alert")).to_contain_text("First discard 2 cards")
    expect(page.locator(".confirm")).to_have_text("Discard 1 of 2")
