"""What a player is told of what happened to them, and of what they missed."""

from dataclasses import replace

from companion.engine.notes import Note, Spotlight
from companion.words import typed
from tests.playing import Evening, said


def missed(evening, seat):
    return [said(it["text"]) for it in evening.table.since_last_turn(seat) if it["kind"] != "drawn"]


def test_the_news_goes_back_to_a_players_last_turn_and_no_further():
    evening = Evening()
    for seat in (0, 1, 2, 0, 1):
        evening.move(seat, "draw")
    assert missed(evening, 2) == ["Ada draws blind.", "Ben draws blind."]
    evening.move(2, "draw")
    assert missed(evening, 2) == ["Ada draws blind.", "Ben draws blind.", "Cy draws blind."]
    assert missed(evening, 0) == ["Ben draws blind.", "Cy draws blind."]


def test_it_holds_nobody_elses_secret():
    evening = Evening()
    for seat in (0, 1, 2):
        evening.move(seat, "draw")
    drawn = [[it["seq"] for it in evening.table.since_last_turn(n) if it["kind"] == "drawn"] for n in (0, 2)]
    assert drawn == [[], [evening.table.record.seq]]


def test_what_touches_a_player_outlasts_later_moves_and_a_restart(tmp_path):
    evening = Evening(path=tmp_path / "tables.sqlite")
    evening.table.tell(
        Note("blow", typed("Ouch."), touches=(1,), spotlight=Spotlight(typed("A blow"), "bad"))
    )
    evening.move(0, "draw")
    evening.restart()
    (blow,) = (it for it in evening.view(1)["log"] if it["touches"] == [1])
    assert (blow["text"], blow["spotlight"]["headline"], blow["aloud"]) == ("Ouch.", "A blow", True)
    assert not [it for seat in (0, None) for it in evening.view(seat)["log"] if it["touches"]]
    evening.journal.close()


def test_a_secret_is_never_for_the_announcer_whatever_a_game_asks():
    evening, note = Evening(), Note("blow", typed("Ouch."), spotlight=Spotlight(typed("A blow")), aloud=True)
    evening.table.tell(replace(note, seat=1))
    told = evening.view(1)["notes"][-1]
    assert (told["text"], told["aloud"], told["spotlight"]) == ("Ouch.", False, None)
