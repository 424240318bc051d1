"""Global Warming in the browser."""

from playwright.sync_api import expect

from companion.games.global_warming import GAME
from tests.browser.finger import Finger
from tests.browser.room import press
from tests.browser.sight import out_of_sight


def test_beside_the_real_board_three_taps_say_what_to_move_and_a_correction_follows(room):
    table = room.served.table(GAME.id, 2, pad=True, real=["die"])
    (page,) = room.phones(table, seats=[0])
    finger = Finger(page)
    expect(page.locator(".dock")).to_contain_text("More: cards by name")
    finger.tap("Industry")
    expect(page.get_by_role("button", name="More", exact=True)).to_be_visible()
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
    finger.tap("Consumer")
    finger.tap("3", ".keypad button")
    expect(page.locator(".orders li")).to_have_text(["Player 1’s truck to 3."])
    finger.tap("Industry")
    expect(page.locator(".orders")).to_have_count(0)


def test_a_tap_on_the_map_while_discarding_says_so_and_keeps_the_selection(room):
    (page,) = room.phones(room.served.table(GAME.id, 2, first=0), seats=[0])
    finger = Finger(page)
    finger.tap("Draw", ".action button")
    finger.tap(within=".confirm")
    expect(page.locator(".hand button").nth(5)).to_be_visible()
    page.keyboard.press("Escape")  # a blue card may have been drawn
    finger.tap(within=".hand button:nth-child(1)")
    finger.tap("Texas:", ".region")
    expect(page.get_by_role("alert")).to_contain_text("First discard 2 cards")
    expect(page.locator(".confirm")).to_have_text("Discard 1 of 2")
