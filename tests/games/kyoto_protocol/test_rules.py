"""The rulebook's cases, with dealt cards and with real ones."""

import pytest

from companion.engine.errors import IllegalMove, Malformed
from companion.engine.piles import Pile
from companion.games.kyoto_protocol import GAME, sounds
from companion.games.kyoto_protocol.scoring import round_fines
from tests.playing import Match

JENNY = {"coal": 7, "oil": 6, "gas": 2, "wood": 1}
JOHN = {"coal": 5, "oil": 5, "gas": 1, "wood": 1, "uranium": 4}
TIM = {"coal": 2, "oil": 1, "gas": 5, "wood": 5, "uranium": 1}


@pytest.fixture(params=["dealt", "real"])
def table(request):
    def build(players, offer=("coal", "oil", "gas"), deck=20, round=1, **options):
        real = request.param == "real"
        match = Match(GAME, players, real=["resources"] if real else [], **options)
        state = match.state
        state.offer, state.round, state.drawn = list(offer), round, 3
        state.deck = Pile.real(deck) if real else Pile(("wood",) * deck)
        state.fined = (round_fines(1, [{}] * players, spared=True),) * (round - 1)
        state.chores = ()
        return match

    return build


def arrange(match, seat, **places):
    for place, cards in places.items():
        getattr(match.state.players[seat], place).update(cards)


def take(match, seat, card, refill="wood"):
    match.move(seat, "take", card=card)
    if match.questions and match.public["offer"].count(None) == 1:
        match.answer(refill)


def end_round(match, *areas):
    """The round's very last turn takes a card, and so leaves the areas as they are."""
    for seat, area in enumerate(areas):
        arrange(match, seat, face_up=area)
    match.state.deck, match.state.since_draw = Pile(), len(match.seats) - 1
    match.move(match.state.turn, "take", card="gas")
    return match.public["fines"][-1]


def test_t1_produce_one_type_and_no_blind_draw_on_an_alike_offer(table):
    match = table(3, offer=["gas"] * 3)
    arrange(match, 0, hand={"coal": 3, "oil": 2}, face_up={"oil": 3})
    with pytest.raises(IllegalMove, match="same type"):
        match.move(0, "draw")
    with pytest.raises(Malformed):
        match.move(0, "play", card=["coal", "oil"], count=2)
    match.move(0, "play", card="oil", count=2)
    assert match.public["players"][0]["face_up"]["oil"] == 5
    assert match.private(0)["hand"] == {"coal": 3, "oil": 0, "gas": 0, "wood": 0, "uranium": 0}


def test_t2_cleansed_cards_score_but_make_no_energy(table):
    match = table(3)
    arrange(match, 0, face_up={"oil": 5, "uranium": 2})
    with pytest.raises(IllegalMove, match="one or two"):
        match.move(0, "cleanse", cards=["oil"] * 3)
    match.move(0, "cleanse", cards=["oil", "oil"])
    player = match.public["players"][0]
    assert (player["face_up"]["oil"], player["face_up"]["uranium"], player["due"]["deficit"]) == (3, 2, 8 - 5)
    assert match.rules.standing(match.state).result.scores[0] == 7


def test_t3_a_penalty_for_each_card_short(table):
    assert end_round(table(4, round=2), {"coal": 5, "oil": 5})[0]["deficit"] == 2


@pytest.mark.parametrize(("round", "fine"), [(1, {}), (2, {"coal": 2}), (3, {"coal": 4})])
def test_t4_tied_leaders_each_pay_in_full(table, round, fine):
    fines = end_round(table(3, round=round), {"coal": 5}, {"coal": 5}, {"coal": 4})
    assert [fined["pollution"] for fined in fines] == [fine, fine, {}]


def test_t5_the_score_is_the_area_less_penalties(table):
    match = table(4, round=3)
    arrange(match, 1, face_down={"oil": 4}, hand={"wood": 3})
    match.correct("points", seat=1, points=-5)
    end_round(match, {"coal": 11, "oil": 11}, {"coal": 10, "oil": 10})
    assert match.result.scores[1] == 19


def test_t6_whoever_empties_the_deck_moves_last(table):
    match = table(4, deck=1, first=1)
    for seat in match.seats:
        arrange(match, seat, hand={"coal": 1})
    match.move(1, "draw")
    assert sounds.LAST_TURNS in [note.cue for note in match.notes]
    with pytest.raises(IllegalMove, match="no blind draws"):
        match.move(2, "draw")
    for seat in (2, 3, 0, 1):
        assert match.public["round"] == 1
        match.move(seat, "play", card="coal", count=1)
    assert (match.public["round"], match.public["turn"]) == (2, 2)
    assert match.public["leftovers"] == ("coal", "oil", "gas")


def test_t7_a_player_with_nothing_to_do_passes(table):
    match = table(5, deck=1, first=1)
    take(match, 1, "coal")
    for seat, card in ((2, "oil"), (3, "gas"), (4, "wood")):
        take(match, seat, card)
    assert "Ada has nothing to take, play or cleanse, and passes." in match.said
    assert match.public["turn"] == 1
    with pytest.raises(IllegalMove, match="must act"):
        match.move(1, "pass")


def test_t8_a_tie_goes_to_the_latest_first_turn(table):
    match = table(4, round=3, first=2)
    end_round(match, {}, {"wood": 9}, {}, {"uranium": 9})
    assert match.result.scores[1] == match.result.scores[3]
    assert match.result.winners == (1,)


@pytest.mark.parametrize("options", [{}, {"real": ["resources"], "deck_sizes": [37, 37, 36]}])
def test_t9_the_34th_acquire_starts_the_last_turns(options):
    match = Match(GAME, 3, **options)
    faces = iter(["coal", "oil", "gas", "wood", "uranium"] * 8)
    for acquires in range(35):
        while match.questions:
            match.answer(next(faces))
        assert (match.public["final_turns"] is not None) == (acquires == 34)
        match.move(match.public["turn"], "take", card=match.public["offer"][0])


@pytest.mark.parametrize(("johns_oil", "penalties"), [(5, [4, 1, 5]), (6, [4, 3, 5])])
def test_t10_and_t11_the_rulebooks_round(table, johns_oil, penalties):
    match = table(3, round=2)
    end_round(match, JENNY, {**JOHN, "oil": johns_oil}, TIM)
    assert [player["penalties"] for player in match.public["players"]] == penalties


@pytest.mark.parametrize(
    ("players", "goals", "decks"),
    [
        (2, (6, 12, 18), [19, 18, 18]),
        (3, (8, 16, 24), [37, 37, 36]),
        (4, (6, 12, 18), [37, 37, 36]),
        (5, (5, 10, 15), [37, 37, 36]),
        (6, (4, 8, 12), [37, 37, 36]),
        (7, (3, 7, 10), [37, 37, 36]),
    ],
)
def test_goals_and_decks_by_players(players, goals, decks):
    match = Match(GAME, players)
    assert match.public["goals"] == goals
    assert [match.public["deck"] + 3, *(deck.size for deck in match.state.later_decks)] == decks


def test_the_option_allows_a_pass_only_in_the_last_turns(table):
    match = table(3, deck=1, final_turn_pass=True)
    assert not match.moves(0, "pass")
    match.move(0, "draw")
    match.move(1, "pass")
    assert match.public["turn"] == 2


def test_a_real_hand_is_no_larger_than_its_takes_and_draws():
    match = Match(GAME, 2, real=["resources"])
    for card in ("coal", "oil", "gas"):
        match.answer(card)
    match.move(0, "draw")
    take(match, 1, "oil")
    assert {move["card"] for move in match.moves(0, "play")} == {"coal", "oil", "gas", "wood", "uranium"}
    with pytest.raises(IllegalMove, match="cannot add up"):
        match.move(0, "play", card="wood", count=2)
    public = match.public
    match.move(0, "name_cards", cards=["wood"])
    assert (match.private(0)["hand"]["wood"], match.public, match.notes) == (1, public, [])


def test_an_empty_real_deck_can_be_reported_late():
    match = Match(GAME, 3, real=["resources"])
    for card in ("coal", "oil", "gas"):
        match.answer(card)
    take(match, 0, "coal")
    match.move(1, "draw")
    match.move(2, "take", card="oil")
    match.answer("none")
    assert match.public["final_turns"] == 2


def test_corrections_put_real_cards_right_but_not_dealt_ones():
    match = Match(GAME, 2, real=["resources"])
    match.correct("offer", cards=["gas", "gas", "oil"])
    match.correct("column", seat=1, card="coal", face_up=3, face_down=1)
    match.correct("hand", seat=1, cards=2)
    player = match.public["players"][1]
    assert (match.public["offer"], player["face_up"]["coal"], player["hand"]) == (["gas", "gas", "oil"], 3, 2)
    with pytest.raises(IllegalMove, match="holds 30 Coal"):
        match.correct("column", seat=0, card="coal", face_up=27, face_down=0)
    with pytest.raises(IllegalMove, match="cannot be wrong"):
        Match(GAME, 2).correct("hand", seat=1, cards=2)


def test_the_pad_fines_as_the_refereed_game_does_and_follows_a_corrected_area():
    pad = Match(GAME, 3, pad=True)
    for round in (1, 2):
        for player, area in enumerate((JENNY, JOHN, TIM)):
            pad.move(0, "area", round=round, player=player, face_up=area)
    assert [player["penalties"] for player in pad.public["players"]] == [4, 1, 5]
    pad.move(1, "area", round=2, player=1, face_up={**JOHN, "oil": 6})
    assert [player["penalties"] for player in pad.public["players"]] == [4, 3, 5]
    with pytest.raises(IllegalMove, match="16 Uranium, but the box holds 15"):
        pad.move(0, "area", round=3, player=0, face_up={"uranium": 16})


def test_a_position_is_scored_and_one_beyond_the_box_is_refused():
    players = [{"face_up": JENNY}, {"face_up": JOHN, "face_down": 1, "penalties": 2}, {"face_up": TIM}]
    reply = GAME.score({"round": 2, "players": players}).reply
    assert [(it["deficit"], it["pollution"], it["penalties"], it["score"]) for it in reply["players"]] == [
        (0, {"coal": 2, "oil": 2}, 4, 12),
        (0, {"uranium": 1}, 3, 14),
        (2, {"gas": 1, "wood": 2}, 5, 9),
    ]
    assert "winners" not in reply
    assert GAME.score({"round": 3, "players": players}).reply["winners"] == [1]
    with pytest.raises(Malformed, match="31 Coal"):
        GAME.score({"round": 1, "players": [{"face_up": {"coal": 16}}, {"face_up": {"coal": 15}}]})
