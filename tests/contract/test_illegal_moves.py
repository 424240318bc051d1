"""No game accepts a move that its rulebook forbids, even one of a type that is listed."""

from collections import deque
from random import Random

import pytest

from companion.engine.events import Answered, Moved, TimedOut
from companion.games import GAMES
from tests.contract.games import TABLES, WAYS, offering, probe, refusal, rulebook
from tests.contract.slips import Slips
from tests.playing import Match

SLIPS = 1500  # for each way, over as many games as that takes


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_move_that_is_not_offered_is_refused_and_changes_nothing(game, players):
    match, rng, earlier, refusals = Match(game, players, 7), Random(players), deque(maxlen=200), 0
    for possible in match.at_random(rng):
        before = repr(match.state)
        earlier.extend(event.move for event in possible if isinstance(event, Moved))
        for move in rng.sample(earlier, min(4, len(earlier))):
            seat = rng.choice(match.seats)
            like_it = match.moves(seat, move["type"])
            listed = move in like_it or (like_it and not probe(game).LISTS_EVERY_MOVE)
            if not listed and move["type"] not in getattr(probe(game), "ALSO_LEGAL", ()):
                assert refusal(match, Moved(seat, move)), move
                refusals += 1
        assert refusal(match, Answered("no such ask", 1)) and refusal(match, TimedOut("no such timer"))
        assert repr(match.state) == before
    assert refusals > 10


def broken_rule(match, view, move):
    if any(move.get(name) not in (None, *match.seats) for name in ("player", "to")):
        return "a player sits at the table"
    rules = rulebook(match.game).pad if match.options.pad else rulebook(match.game).refereed
    return next((rule for rule, kept in rules(view, move) if not kept), None)


def assert_slips_are_refused(game, options):
    """Gives the rules that they broke."""
    rng, broken, tried = Random(1), set(), 0
    while tried < SLIPS:
        match = Match(game, rng.choice(game.players[:3]), tried, **options)
        slips = Slips(rng, match.seats)
        for possible in offering(match, rng):
            views = [match.rules.view(match.state, seat) for seat in match.seats]
            if isinstance(listed := rng.choice(possible), Moved):
                rule = broken_rule(match, views[listed.seat], listed.move)
                assert not rule, f"{listed} is listed, but breaks a rule: {rule}"
            for slip in slips.of(possible, 8):
                tried += 1
                if rule := broken_rule(match, views[slip.seat], slip.move):
                    assert refusal(match, slip), f"{slip} is accepted, but breaks a rule: {rule}"
                    broken.add(rule)
    return broken


@pytest.mark.parametrize(("game", "options"), WAYS)
def test_a_listed_move_with_a_wrong_card_number_or_player_is_refused(game, options):
    assert len(assert_slips_are_refused(game, options)) >= (2 if options.get("pad") else 6)


@pytest.mark.parametrize(
    ("game", "part", "lax", "rule"),
    [
        ("kyoto-protocol", "kyoto_protocol.turns.CLEANSE_LIMIT", 3, "one or two cards"),
        ("kyoto-protocol", "kyoto_protocol.turns.playable", lambda *_: 99, "from the hand"),
        ("kyoto", "kyoto.talks.check_funds", lambda *_: None, "than they have|one’s means"),
        ("klimato", "klimato.payments.free_energy", lambda *_: 99, "covers the cost"),
        ("global-warming", "global_warming.plays.price", lambda *_: None, "paid for"),
    ],
)
def test_the_contract_notices_a_rule_that_is_broken_on_purpose(game, part, lax, rule, monkeypatch):
    monkeypatch.setattr(f"companion.games.{part}", lax)
    with pytest.raises(AssertionError, match=f"breaks a rule: .*({rule})"):
        assert_slips_are_refused(GAMES[game], {})
