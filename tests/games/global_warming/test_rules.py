"""Global Warming's cases: dealt, with real cards and a real die, and beside the real board."""

import pytest

from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Answered, Defined, Moved
from companion.games.global_warming import GAME, sounds
from companion.games.global_warming.chores.choosing import MOST_LISTED
from companion.games.global_warming.deck import DECKS
from companion.server.games import described
from tests.games.global_warming.boards import Board, card
from tests.playing import Match, said


def test_t1_set_up():
    match = Match(GAME, 3)
    saudi = [
        next(it for it in Match(GAME, n).public["regions"] if it["id"] == "saudi-arabia") for n in (2, 3, 4)
    ]
    assert (match.public["deck"], match.public["target"], [it["fields"] for it in saudi]) == (
        72,
        25,
        [4, 3, 4],
    )
    assert [(it["money"], it["hand"], it["spare"]) for it in match.public["players"]] == [(5, 5, 4)] * 3


def test_t2_drawing_with_seven_discards_three(way):
    board = Board(2, way)
    board.give(0, *["veto"] * 7)
    board.state.deck = ("spy",) * 3 * (way == "dealt")
    board.move(0, "draw")
    if way == "dealt":
        with pytest.raises(IllegalMove, match="Discard 3 cards"):
            board.move(0, "discard", cards=["spy"] * 2)
        board.move(0, "discard", cards=["spy", "veto", "veto"])
    assert (board.each("hand")[0], board.public["turn"]) == (7, 1)


@pytest.mark.parametrize(
    "move", [{"type": "draw"}, {"type": "play", "card": "spy"}, {"type": "choose", "value": "texas"}]
)
def test_a_move_that_is_tried_while_a_discard_is_owed_is_told_so(move):
    board = Board(2, "dealt")
    board.state.deck = ("spy",) * 3
    board.move(0, "draw")
    for seat, why in ((0, "First discard 2 cards from your hand."), (1, "Ada has to discard first.")):
        with pytest.raises(IllegalMove) as refused:
            board.apply(Moved(seat, move))
        assert said(refused.value.message) == why


def test_the_form_offers_every_veto_time_that_is_accepted():
    (field,) = [it for it in described(GAME)["settings"]["refereed"] if it["name"] == "veto_seconds"]
    assert (field["min"], field["max"]) == (0, 600)
    for seconds in (0, 0.05, 600):
        assert Match(GAME, 2, veto_seconds=seconds).state.settings.veto_seconds == seconds
    with pytest.raises(Malformed, match="at most 600"):
        Match(GAME, 2, veto_seconds=601)


def test_choices_that_are_too_many_to_list_are_still_accepted():
    board = Board(2, "dealt")
    for number in range(40):
        board.apply(Defined("regions", card(f"Well {number}", oil=1)))
    board.play(0, "oil-strike")
    assert len(board.moves(0)) == len(board.private(0)["options"]) == MOST_LISTED
    board.move(0, "choose", value="well-39>texas")
    board.give(1, *board.state.deck[:30])
    board.state.deck = ("spy",) * 3
    board.move(1, "draw")
    assert 0 < len(board.moves(1)) <= MOST_LISTED
    board.move(1, "discard", cards=list(board.state.players[1].hand[7:]))
    assert (board.state.oil["texas"], board.each("hand")[1]) == (9, 7)


def test_t3_and_t4_the_first_drum_takes_a_card_each_and_only_once(any_way):
    board = Board(3, any_way, black=26, trains=[10])
    board.play(0, "plus-2", die=4)
    assert (board.public["black"], board.each("contribution")) == (32, [16, 0, 0])
    assert "The black train reaches the first drum (30): everyone loses a card" in board.said
    assert sounds.DRUM in [note.cue for note in board.notes]
    if any_way == "pad":
        assert "warms by 6. Black train to 32. Ada’s train to 16. Everyone loses a card." in board.said
    else:
        assert board.each("hand") == [4, 4, 4]
    board.play(1, "cool-5")
    assert (board.public["black"], board.each("contribution")[1]) == (27, 0)
    board.play(2, "plus-0", die=4)
    assert board.public["black"] == 31 and "drum" not in board.said


def test_the_option_rearms_a_drum(any_way):
    board = Board(2, any_way, black=32, fired=[0], drums_rearm=True)
    board.play(1, "cool-5")
    board.play(0, "plus-0", die=4)
    assert "everyone loses a card" in board.said


@pytest.mark.parametrize(
    ("trains", "ties", "trucks"),
    [
        ([24, 20, 10, 5], "larger", [7, 0, 5, 7]),
        ([19, 20, 15, 5], "larger", [7, 0, 5, 7]),
        ([19, 20, 15, 5], "smaller", [9, 0, 5, 7]),
    ],
)
def test_t5_and_t6_the_second_drum(any_way, trains, ties, trucks):
    board = Board(4, any_way, black=59, trains=trains, trucks=[12, 2, 6, 7], fired=[0], drum_ties=ties)
    board.play(0, "plus-0", die=1)
    assert board.each("happiness") == trucks
    assert f"Ben’s truck to 0 (−{5 if trains[0] == 19 and ties == 'larger' else 3})" in board.said


@pytest.mark.parametrize(("trains", "winners"), [([20, 27, 50], (1,)), ([20, 29, 48], ())])
def test_t7_and_t8_i_told_you_so(any_way, trains, winners):
    board = Board(3, any_way, black=97, trains=trains, fired=[0, 1])
    board.play(0, "plus-0", die=4)
    assert (board.public["black"], board.each("contribution")[0]) == (101, 29)
    assert (board.result.ending, board.result.winners) == ("catastrophe", winners)
    players = [{"contribution": at} for at in (24, *trains[1:])]
    assert GAME.score({"black": 101, "culprit": 0, "players": players}).reply["winners"] == list(winners)


def test_t9_emissions_trade(way):
    board = Board(2, way, black=12, trains=[12])
    board.state.players[0].money = 17
    board.play(0, "emissions-trade")
    assert [move["value"] for move in board.moves(0, "choose")] == ["0", "1", "2", "3"]
    board.move(0, "choose", value="3")
    assert (board.each("money")[0], board.each("contribution")[0], board.public["black"]) == (2, 9, 12)


def test_t10_ice_caps_melt(any_way):
    board = Board(2, any_way, black=57, trains=[29, 28], trucks=[9, 9], fired=[0])
    board.draw_blue("ice-caps-melt")
    assert (board.public["black"], board.each("happiness")) == (62, [4, 6])
    if any_way == "dealt":
        assert (board.private(0)["discard"], board.each("hand")[0], len(board.state.waiting)) == (2, 7, 2)


def test_a_tornado_takes_a_rig_from_everyone_in_its_area(way):
    board = Board(3, way)
    for player, rigs in zip(
        board.state.players, [("texas", "venezuela"), ("siberia",), ("canada",)], strict=True
    ):
        player.rigs, player.spare = rigs, 4 - len(rigs)
    board.draw_blue("tornado-america")
    board.move(0, "choose", value="texas")
    assert (board.each("rigs"), board.each("spare")) == ([("venezuela",), ("siberia",), ()], [3, 3, 4])


def test_own_trains_cost_a_rig_then_demand_a_green_card_and_a_passed_drum_leaves(way):
    board = Board(2, way, black=70, trains=[59, 29], fired=[0, 1])
    board.play(1, "plus-0", die=1)
    assert board.each("spare") == [4, 3] and board.public["drums"][0]["at"] is None
    board.play(0, "plus-0", die=1)
    with pytest.raises(IllegalMove, match="green card next"):
        board.play(0, "ice-cream")
    board.play(0, "cool-5")
    assert board.each("owes_green") == [False, False]


def test_an_arrow_moves_a_drum_and_can_set_it_off(any_way):
    board = Board(2, any_way, black=29)
    if any_way == "pad":
        board.play(0, "ocean-cruise")
        board.answer("0:-1")
    else:
        board.state.players[0].money = 11
        board.play(0, "ocean-cruise")
        board.move(0, "choose", value="0:-1")
    assert "first drum (29)" in board.said


def test_a_train_symbol_is_read_before_the_card(any_way):
    for black, happiness in ((29, 1), (30, 2)):
        board = Board(2, any_way, black=black, fired=[0])
        board.play(0, "ice-cream")
        assert board.each("happiness")[0] == happiness


def test_rigs_produce_and_the_last_oil_ends_the_game(way):
    board = Board(2, way, trucks=[3, 3])
    board.move(0, "place", region="kuwait")
    with pytest.raises(IllegalMove, match="Every drilling field in Kuwait"):
        board.move(1, "place", region="kuwait")
    board.move(1, "pass")
    board.state.oil = dict.fromkeys(board.state.oil, 0) | {"kuwait": 1}
    board.move(0, "produce", regions=["kuwait"])
    assert (board.result.ending, board.result.winners) == ("oil", (1,))
    assert "broken by money" in said(board.result.remark)


@pytest.mark.parametrize(
    ("richer", "winners"), [({"money": 1}, [1]), ({"oil": 1}, [1]), ({"cards": 1}, [1]), ({}, [0, 1])]
)
def test_every_tie_break(richer, winners):
    players = [{"happiness": 4}, {"happiness": 4, **richer}, {"happiness": 3, "money": 9}]
    assert GAME.score({"all_passed": True, "players": players}).reply["winners"] == winners
    pad = Board(3, "pad", trucks=[4, 4, 3])
    pad.move(0, "end", ending="passes")
    while not pad.result:
        asked = pad.moves(0)[0]
        pad.apply(Moved(0, {**asked, "amount": players[asked["player"]].get(asked["what"], 0)}))
    assert list(pad.result.winners) == winners


def test_happiness_wins_and_everyone_passing_ends_it(way):
    board = Board(4, way, trucks=[19])
    board.play(0, "ice-cream")
    assert (board.result.ending, board.result.winners) == ("happiness", (0,))
    board = Board(2, way)
    board.move(0, "pass")
    board.move(1, "pass")
    assert board.result.ending == "passes"


@pytest.mark.parametrize(("vetoers", "money"), [([1], 5), ([1, 0], 9), ([1, 2, 1], 5)])
def test_a_veto_cancels_a_red_card_and_can_be_vetoed(way, vetoers, money):
    board = Board(3, way)
    for seat in board.seats:
        board.give(seat, "tax-windfall", "veto", "veto")
    board.move(0, "play", card="tax-windfall")
    assert (board.timer is None) == (way == "real")
    for seat in vetoers:
        board.apply(Moved(seat, board.moves(seat, "veto")[0]))
    if board.timer:
        board.time_out()
    assert (board.each("money")[0], board.public["turn"]) == (money, 1)
    assert board.each("hand") == [3 - (seat == 0) - vetoers.count(seat) for seat in board.seats]


def test_the_window_is_the_same_whoever_holds_a_veto_and_closes_when_all_allow():
    seen = []
    for held in ("veto", "spy"):
        board = Board(3, "dealt", veto_seconds=2.5)
        board.give(0, "tax-windfall")
        board.give(1, held)
        board.move(0, "play", card="tax-windfall")
        board.apply(Moved(2, board.moves(2, "allow")[0]))
        seen.append((board.public, board.rules.signals(board.state), board.notes))
        board.apply(Moved(1, board.moves(1, "allow")[0]))
        assert board.each("money")[0] == 9
    assert seen[0] == seen[1] and seen[0][1].timer.seconds == 2.5


def test_public_apathy_lasts_until_vetoed_but_other_cards_get_round_it(way):
    board = Board(2, way, black=10)
    board.play(0, "public-apathy", target=1)
    with pytest.raises(IllegalMove, match="until it is vetoed"):
        board.play(1, "cool-5")
    board.state.discards += ("cool-5",) * (way == "dealt")
    board.play(1, "town-meeting")
    board.move(1, "choose", value="cool-5")
    assert board.public["black"] == 5
    board.give(1, "veto")
    board.move(1, "veto", frees=1)
    if board.timer:
        board.time_out()
    assert (board.each("blocks"), board.public["turn"]) == ([[], []], 0)


def test_subsidies_and_an_oil_strike(way):
    board = Board(2, way)
    board.play(0, "subsidies")
    with pytest.raises(IllegalMove, match="Kuwait has room for 1 of"):
        board.move(0, "rearrange", rigs=["kuwait"] * 2)
    board.move(0, "rearrange", rigs=["kuwait", "texas", "texas"])
    board.play(1, "oil-strike")
    board.move(1, "choose", value="kuwait>canada")
    assert (board.each("spare")[0], board.state.oil["kuwait"], board.state.oil["canada"]) == (1, 1, 10)


def test_a_manual_card_waits_for_the_tables_correction():
    board = Board(2, "real", black=28)
    board.apply(Defined("action", card("Odder", effects=[{"type": "manual", "text": "Do something odd."}])))
    board.play(0, "odder")
    asked = board.questions[0]
    board.correct("black", amount=3)
    board.apply(Answered(asked.id, True))
    assert "Do something odd." in said(asked.text) and "first drum" in board.said


def test_an_industry_cards_effects_follow_its_die(any_way):
    board = Board(2, any_way, black=9, trains=[4, 5], trucks=[5, 5])
    board.play(0, "blame", die=3)
    assert board.each("happiness") == [3, 5]


def test_a_train_symbol_can_turn_adding_into_multiplying(any_way):
    for black, warming in ((9, 7), (10, 12)):
        board = Board(2, any_way, black=black)
        board.play(0, "late-mill", die=4)
        assert board.each("contribution")[0] == warming
    assert said(board.state.catalogue.says("late-mill")).endswith("From black train 10: warms by die × 3.")


def test_whoever_owes_a_green_card_plays_no_red_one_but_to_fetch_it(any_way):
    board = Board(2, any_way, black=70, trains=[60], fired=[0, 1])
    board.state.tracks.owes_green[0] = True
    if any_way != "pad":
        board.give(0)
    with pytest.raises(IllegalMove, match="green"):
        board.play(0, "scandal", target=1)
    board.play(0, "research-grant")
    assert board.each("owes_green")[0]


def test_whoever_owes_a_green_card_vetoes_only_what_stops_them_playing_it(way):
    board = Board(3, way)
    board.play(1, "public-apathy", target=2)
    board.state.tracks.owes_green[0] = True
    board.give(0, "veto", "veto")
    board.give(2, "scandal")
    board.move(2, "play", card="scandal", target=0)
    assert not board.moves(0, "veto")
    with pytest.raises(IllegalMove, match="next card must be green"):
        board.move(0, "veto")
    if board.timer:
        board.time_out()
    with pytest.raises(IllegalMove, match="next card must be green"):
        board.move(0, "veto", frees=2)
    board.play(1, "public-apathy", target=0)
    assert [move["frees"] for move in board.moves(0, "veto") if "frees" in move] == [0]
    board.move(0, "veto", frees=0)
    if board.timer:
        board.time_out()
    assert said(board.each("blocks")) == [[], [], ["Public apathy"]]


def test_who_paid_is_what_green_cards_and_emissions_trade_cost(way):
    board = Board(2, way, black=12, trains=[12])
    board.correct("stock", seat=0, money=20)
    board.play(0, "new-forest")
    board.play(0, "street-party")
    board.play(0, "emissions-trade")
    board.move(0, "choose", value="2")
    board.correct("points", seat=1, points=3)
    board.correct("adjust", seat=1, what="money", amount=-2)
    assert board.rules.standing(board.state).paid.by_seat == (15, 0)


def test_the_house_deck_is_true_to_the_rulebook():
    catalogue = Match(GAME, 2).state.catalogue
    cards = catalogue.cards.values()
    assert (len(catalogue.pile(False)), len(catalogue.pile(True)), DECKS.warnings(DECKS.house)) == (86, 4, [])
    appendix = {
        "Tornado",
        "Public apathy",
        "Emissions trade",
        "Oil strike",
        "Ice caps melt",
        "Subsidies",
        "Veto",
    }
    assert appendix <= {it.name.split(":")[0] for it in cards} and len({it.colour for it in cards}) == 5
    with pytest.raises(Malformed, match="61 oil"):
        GAME.score({"players": [{"oil": 60}, {"oil": 1}]})
