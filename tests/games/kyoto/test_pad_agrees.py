"""A pad that is kept beside a refereed game shows the same after every round, and names the same winner."""

from random import Random

import pytest

from companion.games.kyoto import GAME
from companion.games.kyoto.agendas import worth
from companion.games.kyoto.constants import DAMAGES
from tests.playing import Match

SHOWN = ("round", "speaker", "fund", "damage", "outcomes")


def play_round(game, pad, rng):
    """Bots play it, and the pad is told what a person at the table would tell it."""
    played = len(game.public["outcomes"])
    while len(game.public["outcomes"]) == played:
        wanted = ((seat, GAME.bot(game.rules.view(game.state, seat), rng)) for seat in game.seats)
        seat, move = next((it for it in wanted if it[1]), (None, None))
        game.move(seat, move["type"], **move) if move else game.time_out()
    outcome = game.public["outcome"]
    pad.move(0, "start", **{name: outcome["study"][name] for name in ("co2", "icon", "funding")})
    pad.time_out()
    if outcome["succeeded"]:
        pad.move(0, "succeed")
    for hit in outcome["hits"]:
        pad.move(0, "impact", track=hit.track)


def count(game, pad, seat):
    country = game.state.players[seat]
    gains = [worth(game.state.cards.agendas[it], game.state.world) for it in country.agendas]
    pad.move(
        seat,
        "count",
        player=seat,
        cards=len(country.hand + country.under_flag),
        money=country.coffers,
        agenda_points=sum(points for points, _ in gains),
        agenda_money=sum(money for _, money in gains),
        swiss_bank="swiss-bank" in country.agendas,
    )


@pytest.mark.parametrize("seed", range(12))
def test_whole_games(seed):
    rng, players = Random(seed), 3 + seed % 4
    options = {"first": seed % players, "short": seed % 3 > 0}
    game, pad = Match(GAME, players, seed, **options), Match(GAME, players, pad=True, **options)
    while not game.result:
        play_round(game, pad, rng)
        if rng.random() < 0.3:
            slip = {"track": rng.choice(DAMAGES), "level": rng.randrange(2, 6)}
            for match in (game, pad):
                match.correct("damage", **slip)
        if not game.result and rng.random() < 0.1:
            game.stop()
            pad.stop()
        assert [pad.public[it] for it in SHOWN] == [game.public[it] for it in SHOWN]
    for seat in game.seats:
        count(game, pad, seat)
    for part in ("ending", "scores", "winners", "remark"):
        assert getattr(pad.result, part) == getattr(game.result, part)
    # Bribes move money between countries, so only the sums are the same.
    assert sum(pad.rules.standing(pad.state).paid.by_seat) == sum(
        game.rules.standing(game.state).paid.by_seat
    )


def test_the_pad_works_out_who_paid_from_what_each_had_and_kept():
    pad = Match(GAME, 3, pad=True, first=1)
    pad.move(0, "start", co2=100, funding=5)
    pad.move(0, "succeed")
    pad.stop()
    for seat, kept in enumerate((20 - 4, 20 + 2, 20 - 1 + 2)):
        pad.move(0, "count", player=seat, money=kept)
    pad.correct("points", seat=0, points=-3)
    assert pad.rules.standing(pad.state).paid.by_seat == (4, 0, 1)
