"""Any name in any script is seated, and no two look alike."""

import pytest

from tests.playing import Evening


@pytest.mark.parametrize(
    ("typed", "seated"),
    [
        (["Sam", "Sam", "sam "], ["Sam", "Sam 2", "sam 3"]),
        (["Zo\u00eb", "Zoe\u0308", "Zoe"], ["Zoë", "Zoë 2", "Zoe"]),
        (["\u200b", "\u3164", "S\u200bam"], ["Player 1", "Player 2", "Sam"]),
        (["Sam 2", "Sam", "\uff33am"], ["Sam 2", "Sam", "\uff33am 3"]),
        (["Ann  Lee", "Ann\u00a0Lee", "\u202eAnn Lee"], ["Ann Lee", "Ann Lee 2", "Ann Lee 3"]),
        (["Уголь", "李雷", "👩\u200d🚀"], ["Уголь", "李雷", "👩\u200d🚀"]),
        (["می\u200cنا", "❤\ufe0f", "अनु"], ["می\u200cنا", "❤\ufe0f", "अनु"]),
    ],
)
def test_names_are_kept_apart(typed, seated):
    table = Evening(people=0, bots=3, start=False).table
    for seat in range(3):
        table.people.free_seat(seat)
    for name in typed:
        table.people.sit(name)
    assert table.record.names == seated


def test_a_newcomer_cannot_take_a_seat_under_another_players_name():
    table = Evening().table
    table.people.claim(1, "ada")
    table.people.answer_claim(1)
    assert table.record.names == ["Ada", "ada 2", "Cy"]
