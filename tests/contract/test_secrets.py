"""What a seat is sent, refusals included, never depends on what it may not know."""

import json
from itertools import accumulate
from random import Random

import pytest

from companion.games import GAMES
from tests.contract.games import PADS, REAL_PILES, TABLES, fork, moments, refusal, rulebook, sent_to
from tests.contract.slips import Slips
from tests.playing import Match


def assert_secrets_are_kept(match, share):
    """Gives the number of moments at which there was one to keep."""
    rng, changed = Random(match.seed), 0
    slips = Slips(rng, match.seats)
    for possible in moments(match, rng, share):
        seat = rng.choice([None, *match.seats])
        twin = fork(match, rulebook(match.game).with_other_secrets(match.state, seat, rng))
        changed += twin.state != match.state
        assert sent_to(seat, match, twin.state) == sent_to(seat, match, match.state), (
            f"{seat} is told a secret"
        )
        for slip in slips.of(possible, 3):
            assert slip.seat != seat or refusal(twin, slip) == refusal(match, slip), slip
        # Nor may what follows tell the two apart, unless it says that it reveals something.
        event = rng.choice(possible)
        if not refusal(twin, event):
            ours, theirs = (match.rules.apply(it.state, event) for it in (match, twin))
            shown = any(n.reveals and n.seat in (None, seat) for _, notes in (ours, theirs) for n in notes)
            if not shown and not match.rules.result(ours[0]):
                assert sent_to(seat, match, *ours) == sent_to(seat, match, *theirs), event
    return changed


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_secret_changes_no_byte_sent_to_anyone_else(game, players):
    assert assert_secrets_are_kept(Match(game, players, 5), 0.5) > 10


@pytest.mark.parametrize(("game", "options"), REAL_PILES)
def test_nor_does_it_with_real_piles(game, options):
    assert_kept_with_real_piles(game, options)


def assert_kept_with_real_piles(game, options):
    if set(options["real"]) == set(game.piles) and getattr(rulebook(game), "ALL_REAL_HOLDS_NO_SECRET", False):
        assert not assert_secrets_are_kept(Match(game, 3, **options), 0.25)
        return
    kept = accumulate(assert_secrets_are_kept(Match(game, 3, seed, **options), 0.25) for seed in range(5))
    assert any(so_far > 10 for so_far in kept), "There was never a secret to keep."


def test_the_contract_notices_a_secret_that_is_shown_on_purpose(monkeypatch):
    game = GAMES["kyoto-protocol"]
    rules, honest = game.refereed, game.refereed.public
    monkeypatch.setattr(rules, "public", lambda state: {**honest(state), "own": rules.private(state, 0)})
    with pytest.raises(AssertionError, match="is told a secret"):
        assert_kept_with_real_piles(game, {"real": ["resources"]})


@pytest.mark.parametrize(("game", "options"), PADS)
def test_a_pad_tells_no_seat_more_than_the_wall(game, options):
    """Pages put no cover over a pad, and any seat speaks for any player, so it must hold no secret."""
    match = Match(game, 3, 5, **options)
    for _ in match.at_random(Random(5)):
        wall, *phones = (
            json.loads(sent_to(it, match, match.state, match.notes)) for it in (None, *match.seats)
        )
        for phone in phones:
            assert not phone["private"]
            assert {**phone, "seat": None, "private": None, "moves": []} == wall
