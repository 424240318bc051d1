"""The score pad, and that it agrees with the refereed game."""

from collections import Counter
from random import Random

import pytest

from companion.engine.errors import IllegalMove
from companion.engine.events import Answered, Corrected, Moved, Stopped
from tests.games.global_warming.boards import Board
from tests.playing import said

WEIGHTS = {"play": 12, "veto": 6, "pass": 0.3, "event": 0.5}


def test_emissions_trade_lowers_a_train():
    board = Board(2, "pad", black=97, trains=[28, 18], fired=[0, 1])
    board.play(0, "emissions-trade")
    board.answer("4")
    assert said(board.public["orders"]) == ["Ada’s train to 24.", "Ada pays $20."]
    board.play(1, "plus-0", die=3)
    assert (board.result.scores, board.result.winners) == ((-24, -26), (0,))


@pytest.mark.parametrize(
    ("event", "orders"),
    [
        (Corrected({"type": "player", "seat": 0, "contribution": 9}, "none bought"), ["Ada’s train to 9."]),
        (Moved(0, {"type": "end", "ending": "oil"}), []),
        (Stopped(), []),
    ],
)
def test_an_order_to_pay_goes_once_it_is_stale(event, orders):
    board = Board(2, "pad", trains=[9])
    board.play(0, "emissions-trade")
    board.answer("3")
    assert "Ada pays $15." in said(board.public["orders"])
    board.apply(event)
    assert said(board.public["orders"]) == orders


def test_a_veto_takes_back_the_red_card_that_it_is_against():
    board = Board(2, "pad", trucks=[0, 5])
    board.play(0, "scandal", target=1)
    for seat, against_it, happiness in ((1, True, 5), (0, True, 2), (1, False, 2)):
        board.play(seat, "veto")
        board.answer(against_it)
        assert board.each("happiness") == [0, happiness]


def test_a_card_by_its_numbers_is_its_players_whoever_it_hits():
    board = Board(2, "pad", black=99, trucks=[0, 5], fired=[0, 1])
    board.state.tracks.owes_green[0] = True
    card = {"player": 0, "target": 1, "black": 1, "happiness": -2}
    with pytest.raises(IllegalMove, match="must be green"):
        board.move(0, "other", colour="action", **card)
    board.move(0, "other", colour="event", **card)
    assert (board.each("happiness"), board.public["culprit"]) == ([0, 3], 0)


def next_event(game, rng):
    """Random play with real cards, kept in money and oil. The odd correction is thrown in."""
    state = game.state
    seat, idle = state.turn, not state.chores
    if idle and (roll := rng.random()) < 0.25:
        if roll < 0.03:
            return Corrected({"type": "black", "amount": rng.randint(-4, 9)}, "why")
        if roll < 0.06:
            return Corrected({"type": "points", "seat": seat, "points": rng.randint(-3, 3)}, "why")
        what = rng.choice(["money", "oil"])
        return Corrected({"type": "adjust", "seat": seat, "what": what, "amount": 9}, "why")
    if idle and not state.players[seat].hand:
        return Corrected({"type": "hand", "seat": seat, "cards": 7}, "why")
    # At a real board a Veto comes before the next card is entered, and not in the middle of this one.
    late = not idle or (state.red and state.catalogue.terms(state.red.face, 0).fetches_green)
    by_type = {}
    for event in game.possible():
        by_type.setdefault(event.move["type"] if isinstance(event, Moved) else "answer", []).append(event)
    types = [it for it in by_type if not (late and it == "veto")]
    return rng.choice(by_type[rng.choices(types, [WEIGHTS.get(it, 1) for it in types])[0]])


def enter_card(pad, seat, face, target, rng):
    """By its numbers, if they say it all, about as often as by its name."""
    terms = pad.state.catalogue.terms(face, pad.state.tracks.black)
    if terms.effects or rng.random() < 0.5:
        pad.move(seat, "card", player=seat, card=face, target=target)
    elif terms.colour == "industry":
        pad.move(seat, "industry", player=seat, operator=terms.operator, number=terms.number)
    else:
        cooling = terms.cooling if terms.colour == "green" else None
        pad.move(seat, "buy", player=seat, happiness=terms.happiness, cooling=cooling)


def copy_to(pad, event, chore, rng):
    """Enters what the people at a real board would."""
    if isinstance(event, Corrected):
        if event.correction["type"] in ("black", "points"):
            pad.apply(event)
    elif isinstance(event, Answered):
        if event.ask.startswith("die"):
            pad.answer(event.value)
    elif event.move["type"] in ("play", "event"):
        enter_card(pad, event.seat, event.move["card"], event.move.get("target"), rng)
    elif event.move["type"] == "veto":
        pad.play(event.seat, "veto")
        if pad.questions:
            pad.answer("window" in event.move)
    elif event.move["type"] == "choose" and chore.kind in ("move_drum", "buy_down"):
        pad.answer(event.move["value"])
    elif event.move["type"] == "choose" and chore.kind == "fetch" and event.move["value"] != "(none)":
        enter_card(pad, event.seat, event.move["value"], None, rng)


def pieces(board):
    tracks = board.state.tracks
    return tracks.places(), tracks.fired, tracks.owes_green


def test_the_pad_and_the_refereed_game_agree_over_whole_games():
    endings, played = Counter(), set()
    for seed in range(18):
        rng, options = (
            Random(seed),
            {"drums_rearm": seed % 4 == 0, "drum_ties": ("larger", "smaller")[seed % 2]},
        )
        game, pad = (Board(2 + seed % 3, way, **options) for way in ("real", "pad"))
        while not game.result:
            event, chore = next_event(game, rng), next(iter(game.state.chores), None)
            game.apply(event)
            copy_to(pad, event, chore, rng)
            if not game.state.chores:
                while pad.questions:  # the referee saw that there was no choice, or no money
                    pad.answer(pad.questions[0].choices[0].value)
                assert pieces(pad) == pieces(game), (seed, event)
        if game.result.ending in ("oil", "passes"):
            pad.move(0, "end", ending=game.result.ending)
        while not pad.result:
            asked = pad.moves(0)[0]
            amount = game.each(asked["what"].replace("cards", "hand"))[asked["player"]]
            pad.apply(Moved(0, {**asked, "amount": amount}))
        for part in ("ending", "scores", "winners", "remark"):
            assert getattr(pad.result, part) == getattr(game.result, part), seed
        endings[game.result.ending] += 1
        played |= set(game.state.shown)
    assert min(endings["catastrophe"], endings["happiness"]) > 2
    assert played == set(game.state.catalogue.cards)
