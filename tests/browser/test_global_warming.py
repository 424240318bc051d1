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
    finger.tap("Industry")
    expect(page.get_by_role("button", name="More", exact=True)).to_be_visible()
    finger.tap_twice("×5")
    finger.settle()
    expect(page.locator(".orders")).to_have_text("Player 1’s card warms by die × 5.")
    finger.tap("6")
    orders = [
        "The die shows 6, so it warms by 30",
        "Black train to 30",
        "Player 1’s train to 30",
        "Everyone loses a card",
        "Player 1 loses a rig for good",
    ]
    expect(page.locator(".orders li")).to_have_text(orders)
    assert not out_of_sight(page)  # the train stands on the drum
    for label in ("Menu", "Correct"):
        finger.tap(label)
    expect(page.get_by_label("Their train", exact=True)).to_have_value("30")
    finger.fill("Their train", 31)
    finger.fill("Why? Everyone sees this.", "Miscounted")
    finger.tap("Correct it")
    expect(page.locator(".orders li").nth(2)).to_have_text("Player 1’s train to 31")


def test_every_correction_opens_at_the_present_numbers_and_can_be_saved(room):
    table = room.served.table(GAME.id, 2, first=0, real=["cards"])
    (page,) = room.phones(table, seats=[0])
    kuwait, saudi = (page.locator(".region", has_text=it).bounding_box() for it in ("Kuwait", "Saudi"))
    assert kuwait["y"] < saudi["y"]
    press(page, "Menu")
    press(page, "Correct")
    for kind, field, to, says in (
        ("Black train", "Its place", 7, "the black train goes from 0 to 7"),
        ("Drum", "Its place", 33, "the first drum goes from 30 to 33"),
        ("Money and oil", "Oil", 2, "Player 1’s oil goes from 0 to 2"),
        ("Rigs", "Spare", 3, "Player 1’s rigs go from nowhere with 4 spare to nowhere with 3 spare"),
        ("Blocks", "Green cards are blocked", True, "Player 1 may no longer play green cards"),
        ("Turn", "Passes in a row", 1, "it is Player 1’s turn; the run of passes goes from 0 to 1"),
        ("Hand", "Cards in hand", 6, "Player 1’s hand goes from 5 to 6 cards"),
        ("Region", "Cost of one oil", 5, "the cost in Canada goes from $3 to $5"),
    ):
        press(page, kind, exact=True)
        control = page.get_by_label(field, exact=True)
        control.check() if to is True else control.fill(str(to))
        expect(page.locator(".effect")).to_have_text(f"This will change: {says}.")
    page.get_by_label("Why?").fill("An embargo")
    press(page, "Correct it")
    expect(page.locator(".region", has_text="Canada")).to_contain_text("6 $5")
