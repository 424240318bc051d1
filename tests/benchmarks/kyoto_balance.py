"""Kyoto's house deck: close calls, both endings, and no agenda that decides the game."""

import sys
from random import Random

from companion.games.kyoto import GAME
from tests.benchmarks._balance import fair_shares, games, shares, spread, table

_NERVE = {3: 0.41, 4: 0.33, 5: 0.26, 6: 0.24}


def by_habit(view, rng):
    """Ignores its agendas and never bribes. In some rounds it feels like giving, and it gives what fits."""
    public, listed = view.public, {}
    for move in view.moves:
        listed.setdefault(move["type"], []).append(move)
    if public["phase"] != "talks":
        return rng.choice(view.moves) if "bribe" not in listed else rng.choice(listed.get("choose", [None]))
    mood = Random(f"{view.seat} {public['round']} {view.private['dealt']}")
    own, nerve = public["countries"][view.seat], _NERVE[len(public["countries"])]
    cards, money = (sum(mood.random() < nerve for _ in range(most)) for most in (2, 5))
    co2 = {card["card"]: card["co2"] for card in view.private["hand"]}
    if public["short"]["reduction"] and len(own["laid"]) < cards and "contribute" in listed:
        return max(listed["contribute"], key=lambda move: co2[move["card"]])
    if public["short"]["funding"] and own["paid"] < money and "pay" in listed:
        return listed["pay"][0]
    return None


def close_calls(game):
    """Rounds that one card or two million would have turned."""
    rules, close, rounds = GAME.refereed, 0, 0
    state = rules.setup(game.setup)
    for event in game.events:
        before, (state, _) = state, rules.apply(state, event)
        if before.phase == "talks" != state.phase:
            weights = list(before.weights.values())
            reduction, funding = before.short
            spare_card = sum(weights) - max(weights, default=0) >= before.goals.reduction
            near = reduction <= (1 if before.goals.icon else 100) and funding <= 2
            close += (not spare_card) if before.met else near
            rounds += 1
    return close / rounds


def main(count=300):
    row = table("Bots", "Players", "Conference fails", "Close rounds", "Short game fails")
    for name, policy in (("By their agendas", GAME.bot), ("By habit", by_habit)):
        every = []
        for players in GAME.players:
            every += (played := games(GAME, policy, players, count))
            short = games(GAME, policy, players, count // 2, short=True)
            close = sum(map(close_calls, played[:50])) / len(played[:50])
            row(
                name,
                players,
                *(f"{it:.0%}" for it in (shares(played)["failed"], close, shares(short)["failed"])),
            )
        agendas = fair_shares(every, lambda game, seat: game.state.players[seat].agendas)
        row(
            name,
            "Agendas’ wins over a fair share",
            spread(agendas),
            min(agendas, key=agendas.get),
            max(agendas, key=agendas.get),
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
