"""Every game can be played out, replayed and stored, by people, bots and real cards."""

from random import Random

import pytest

from companion.engine.events import Answered, Corrected, Moved
from companion.games import GAMES
from companion.table import selfplay
from tests.contract.games import TABLES, WAYS, probe, refusal, sent_to
from tests.filming import assert_follows
from tests.playing import Match

JUNK = [None, -1, 10**9, 1.5, True, "", "nonsense", [], ["nonsense"], [-1], {}, {"nonsense": 1}]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_cards_are_conserved_and_listed_moves_apply(game, players):
    for seed in range(2):
        match, rng = Match(game, players, seed), Random(seed)
        for possible in match.at_random(rng):
            probe(game).assert_conserved(match.state, match.setup.deck)
            assert not [
                event for event in rng.sample(possible, min(6, len(possible))) if refusal(match, event)
            ]
        probe(game).assert_conserved(match.state, match.setup.deck)
        assert not match.possible()
        assert [sum(line.points for line in lines) for lines in match.result.lines] == [*match.result.scores]


@pytest.mark.parametrize(("game", "options"), WAYS)
def test_every_way_can_be_played_out_and_survives_damaged_moves(game, options):
    match, rng = Match(game, game.players[1], 3, **options), Random(3)
    for possible in match.at_random(rng):
        before = repr(match.state)
        event = rng.choice(possible)
        if isinstance(event, Moved):
            for field in event.move:
                refusal(match, Moved(event.seat, {**event.move, field: rng.choice(JUNK)}))
            assert refusal(match, Moved(event.seat, {**event.move, "nonsense": 1}))
        elif isinstance(event, Answered):
            refusal(match, Answered(event.ask, rng.choice(JUNK)))
        assert refusal(match, Corrected({"type": "points", "seat": rng.choice([-1, 7]), "points": 1}, "why"))
        assert repr(match.state) == before
        sent_to(rng.choice(match.seats), match, match.state)
    assert match.rules.standing(match.state).result.scores == match.result.scores


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_replay_gives_the_same_state(game, players):
    match = Match(game, players, 11)
    list(match.at_random(Random(11)))
    state = match.rules.setup(match.setup)
    for event in match.events:
        state, _ = match.rules.apply(state, event)
    assert state == match.state


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_real_cards_with_the_same_faces_end_as_their_dealt_twin_does(game, players):
    def at_random(view, rng):
        moves = [move for move in view.moves if probe(game).stageable(view, move)]
        return rng.choice(moves) if moves and rng.random() < 0.5 else game.bot(view, rng)

    assert assert_follows(game, players, seed=players, bot=at_random).entered


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_bots_finish(game, players):
    assert all(selfplay.play(game, [game.bot] * players, str(seed)).result for seed in range(3))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_bot_beats_random_play(game):
    def at_random(view, rng):
        return rng.choice(view.moves)

    results = [selfplay.play(game, [game.bot, at_random, at_random], str(seed)).result for seed in range(40)]
    wins = [sum(seat in result.winners for result in results) for seat in range(3)]
    assert wins[0] > max(wins[1:])
