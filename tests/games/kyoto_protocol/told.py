"""Refereed games, as a table with the real box would tell them to the score pad.

`python -m tests.games.kyoto_protocol.told 1000` counts the taps of that many games for five.
"""

import sys
from random import Random
from statistics import median, quantiles

from companion.engine.events import Moved
from companion.games.kyoto_protocol import GAME
from tests.browser.hands.kyoto_protocol import TYPES, verdict_taps
from tests.playing import Match


def verdict_of(game, round_, goal):
    """From the cards as they lie, and with none of the game's scoring."""
    players = game.public["players"]
    shown = [player["face_up"] for player in players]
    most = {card: max(1, *(area[card] for area in shown)) for card in (TYPES if round_ > 1 else ())}
    cards = [sum(it["face_up"].values()) + sum(it["face_down"].values()) for it in players]
    return {
        "type": "verdict",
        "round": round_,
        "short": [max(0, goal - sum(area.values())) for area in shown],
        "most": {
            card: [n for n, area in enumerate(shown) if area[card] == top] for card, top in most.items()
        },
        "cards": cards if game.result else None,
    }


def played(players, seed, careless=0.0):
    """A game of bots, who make that share of their moves at random. Gives it with its verdicts."""
    game, rng, verdicts = Match(GAME, players, seed, first=0), Random(seed), []
    while not game.result:
        view = game.rules.view(game.state, game.state.turn)
        game.apply(
            Moved(view.seat, rng.choice(view.moves) if rng.random() < careless else GAME.bot(view, rng))
        )
        if len(game.state.fined) > len(verdicts):
            verdicts.append(verdict_of(game, view.public["round"], view.public["goal"]))
    return game, verdicts


def taps(game, verdicts):
    """With the one that says who started, which a tie may need."""
    scores, goals = game.result.scores, game.public["goals"]
    return sum(len(verdict_taps(it, goals)) for it in verdicts) + (scores.count(max(scores)) > 1)


if __name__ == "__main__":
    for careless in (0.0, 0.2, 1.0):
        counts = [taps(*played(5, seed, careless)) for seed in range(int(sys.argv[1]))]
        over = sum(count > 35 for count in counts)
        sys.stdout.write(
            f"{careless:.0%} random moves: median {median(counts)}, 90th percentile "
            f"{quantiles(counts, n=10)[-1]}, worst {max(counts)}, over 35: {over}\n"
        )
