"""Ending early, ties and corrections, which the refereed game and the score pad must settle alike."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from companion.engine.errors import IllegalMove
from companion.engine.scores import STOPPED
from companion.games import GAMES
from companion.games.kyoto_protocol import GAME
from companion.table import transcript
from tests.playing import Match, said

REAL = {"real": ["resources"]}


def enter(pad, round_, *areas):
    for player, area in enumerate(areas):
        face_up = {card: count for card, count in area.items() if card != "back"}
        pad.move(0, "area", round=round_, player=player, face_up=face_up, face_down=area.get("back", 0))


def fined(match):
    return [[fine["total"] for fine in fines] for fines in match.public["fines"]]


def tied_pad(**setup):
    pad = Match(GAME, 3, pad=True)
    pad.state = pad.rules.setup(replace(pad.setup, **setup))
    for round_ in (1, 2, 3):
        enter(pad, round_, {"coal": 10}, {"coal": 10}, {})
    return pad


def copy_areas(game, pad):
    areas = [{**it["face_up"], "back": sum(it["face_down"].values())} for it in game.public["players"]]
    enter(pad, pad.public["round"], *areas)


@pytest.mark.parametrize("seed", range(24))
def test_the_pad_agrees_with_the_refereed_game_over_a_whole_game(seed):
    rng, players = Random(seed), 2 + seed % 6
    first, stop_at = rng.randrange(players), rng.randrange(120) if seed >= 12 else None
    game, pad = Match(GAME, players, seed, first=first), Match(GAME, players, pad=True, first=first)
    while not game.result:
        if game.public["turns"] == stop_at:
            game.stop()
            pad.stop()
        else:
            game.apply(rng.choice(game.possible()))
        if len(game.public["fines"]) > len(pad.public["fines"]):
            copy_areas(game, pad)
            assert next(note for note in pad.notes if note.kind == "fines") in game.notes
            seat, round_ = rng.randrange(players), len(game.public["fines"])
            type_, fields = rng.choice(
                [("points", {"points": -2}), ("starter", {}), ("fine", {"round": round_, "total": 3})]
            )
            for match in (game, pad):
                match.correct(type_, seat=seat, **fields)
            assert game.said == pad.said and game.public["fines"] == pad.public["fines"]
    assert pad.result == game.result
    assert pad.rules.standing(pad.state) == replace(game.rules.standing(game.state), secrets=())


def test_a_stopped_game_pays_the_rounds_fines_and_says_so():
    game = Match(GAME, 2, **REAL)
    game.correct("column", seat=0, card="coal", face_up=4, face_down=1)
    assert game.questions
    game.stop()
    assert game.said == "The game is ended in round 1. Round 1 fines: Ada 2, Ben 6." and game.notes[0].kept
    assert (game.result.ending, game.result.scores, game.possible()) == (STOPPED, (3, -6), [])
    with pytest.raises(IllegalMove, match="game is over"):
        game.stop()


def test_a_stopped_pad_waits_for_every_area_of_the_round():
    pad = Match(GAME, 2, pad=True)
    enter(pad, 1, {"coal": 6}, {"oil": 7})
    enter(pad, 2, {"coal": 11})
    pad.stop()
    assert pad.result is None and [move["player"] for move in pad.moves(0, "area")] == [1]
    with pytest.raises(IllegalMove, match="Finish the count"):
        pad.stop()
    pad.move(0, "area", round=2, player=1, face_up={"oil": 12}, face_down=1)
    assert (pad.result.ending, fined(pad), pad.result.scores) == (STOPPED, [[0, 0], [3, 2]], (8, 11))


def test_a_stopped_pad_asks_again_for_an_area_whose_face_down_cards_were_not_counted():
    pad = Match(GAME, 2, pad=True)
    pad.move(0, "area", round=1, player=0, face_up={"coal": 6}, face_down=None)
    pad.stop()
    assert [(move["player"], move["face_up"]["coal"]) for move in pad.moves(0, "area")] == [(0, 6), (1, 0)]
    with pytest.raises(IllegalMove, match="count the face-down cards"):
        pad.move(0, "area", round=1, player=1, face_up={"oil": 7}, face_down=None)
    enter(pad, 1, {"coal": 6, "back": 2}, {"oil": 7})
    assert pad.result.scores == (8, 7)


def test_a_game_that_is_stopped_between_rounds_is_not_fined_for_the_next():
    pad = Match(GAME, 2, pad=True)
    enter(pad, 1, {"coal": 5}, {"oil": 7})
    pad.stop()
    enter(pad, 2, {"coal": 5, "back": 4}, {"oil": 7})
    assert "No area has changed in round 2, so it is not fined." in pad.said
    assert pad.result.scores == (8, 7)
    game = Match(GAME, 3)
    while game.public["round"] == 1:
        game.apply(game.possible()[-1])
    game.stop()
    assert fined(game)[1] == [0, 0, 0]


@pytest.mark.parametrize(("answer", "winner"), [(0, 1), (1, 0), (2, 1), ("lot", 0)])
def test_a_tie_asks_who_started_if_the_referee_only_drew_lots(answer, winner):
    pad = tied_pad(first=1, first_chosen=False)
    assert pad.result is None and {event.value for event in pad.possible()} == {0, 1, 2, "lot"}
    pad.answer(answer)
    assert pad.result.winners == (winner,)


def test_only_a_tie_with_no_known_starter_asks():
    assert tied_pad(first=1).result.winners == (0,)
    pad = tied_pad(first_chosen=False)
    pad.move(0, "area", round=3, player=0, face_up={"coal": 10}, face_down=1)
    assert pad.result.winners == (0,)
    pad.correct("points", seat=1, points=1)
    assert pad.result is None
    pad.stop()
    pad.correct("starter", seat=1)
    assert (pad.result.winners, pad.result.ending) == ((0,), STOPPED)


def test_the_pads_areas_fines_and_starter_can_be_corrected_after_the_end():
    pad = tied_pad()
    assert pad.result.winners == (1,)
    pad.correct("starter", seat=1)
    assert pad.result.winners == (0,)
    pad.correct("area", round=2, seat=1, face_up={"coal": 9, "oil": 2}, face_down=0)
    assert "Coal from 10 to 9, Oil from 0 to 2. Round 2 fines: Ada 8, Ben 7, Cy 16." in pad.said
    assert pad.result.winners == (1,)
    pad.correct("fine", round=2, seat=0, total=5)
    assert pad.said == "Ada’s fine for round 2 goes from 8 to 5." and pad.result.winners == (0,)
    pad.correct("fine", round=2, seat=0, total=8)
    assert not [line for line in pad.result.lines[0] if "Correction" in said(line.reason)]
    with pytest.raises(IllegalMove, match="Round 2 has not been fined"):
        Match(GAME, 2, pad=True).correct("fine", round=2, seat=0, total=1)


def test_a_real_area_that_is_corrected_after_the_end_is_fined_afresh():
    game = Match(GAME, 2, **REAL)
    game.correct("column", seat=0, card="coal", face_up=4, face_down=0)
    game.stop()
    game.correct("column", seat=1, card="oil", face_up=5, face_down=1)
    assert (fined(game), game.result.scores) == ([[2, 1]], (2, 5))


def test_a_real_deck_that_was_wrongly_reported_empty_can_be_counted_again():
    game = Match(GAME, 2, **REAL)
    game.correct("offer", cards=["coal", "oil", "gas"])
    game.move(0, "count_deck", cards=0)
    game.correct("deck", cards=9)
    assert (game.said, game.public["final_turns"]) == ("The deck goes from 0 to 9.", None)


@pytest.mark.parametrize("type_", ["turn", "starter"])
def test_whoever_really_takes_the_first_turn_is_the_starter(type_):
    game = Match(GAME, 3, first=0)
    game.correct(type_, seat=2)
    game.move(2, "take", card=game.public["offer"][0])
    game.correct("turn", seat=1)
    assert game.public["first"] == 2


@pytest.mark.parametrize("options", [{}, {"pad": True}])
def test_a_correction_of_points_is_no_fine(options):
    match = Match(GAME, 2, **options)
    match.correct("points", seat=0, points=-3)
    standing = match.rules.standing(match.state)
    assert (standing.result.scores, standing.paid.by_seat) == ((-3, 0), (0, 0))


@pytest.mark.parametrize(
    ("name", "scores", "winners"),
    [("found-card", (-12, -12), (1,)), ("drawn-starter", (-18, -18), (0,)), ("first-turn", (0, 0), (1,))],
)
def test_a_record_from_before_a_ruling_keeps_its_result(name, scores, winners):
    result = transcript.replay((Path(__file__).parent / "records" / f"{name}.jsonl").read_text(), GAMES)[1]
    assert (result.scores, result.winners) == (scores, winners)
