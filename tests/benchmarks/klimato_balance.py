"""Klimato's house deck: clean and dirty cities both win, and no seat or city is favoured."""

import sys

from companion.games.klimato import GAME
from tests.benchmarks._balance import fair_shares, games, shares, spread, table


def grabbing(view, rng):
    """Looks no further than this turn: it buys the most points that it can, once its hand is large enough."""
    points = {card["id"]: card["points"] for card in view.public["market"] if card}
    builds = [move for move in view.moves if move["type"] == "build" and "target" not in move]
    others = [move for move in view.moves if move["type"] != "build"]
    best = max(builds, key=lambda move: points[move["card"]] + rng.random(), default=None)
    if not others:
        return best or rng.choice(view.moves)
    if best and (points[best["card"]] + len(view.private["hand"]) >= 4 or others[0]["type"] == "pass"):
        return best
    usable = {fuel for source in view.private["sources"] for fuel in source["burns"]}
    piles = ["forest", *["well"] * ("hydrocarbon" in usable), *["mine"] * ("uranium" in usable)]
    return rng.choice([move for move in others if move.get("pile") in piles] or others)


def starting_city(game, seat):
    return [next(event.value for event in game.events if event.ask == "cities:0")[seat]]


def main(count=400):
    row = table("Bots", "Players", "World ends", "Seats", "Starting cities", "Clean cities", "Dirty cities")
    for name, policy in (("Planning", GAME.bot), ("Grabbing", grabbing)):
        for players in GAME.players:
            played = games(GAME, policy, players, count)
            dirt = fair_shares(played, lambda game, seat: [game.state.players[seat].co2 > 0])
            cities = fair_shares(played, starting_city)
            seats = fair_shares(played, lambda game, seat: [seat])
            row(
                name,
                players,
                f"{shares(played)['world_end']:.0%}",
                spread(seats),
                spread(cities),
                f"{dirt[False]:.2f}",
                f"{dirt[True]:.2f}",
            )
            if "-v" in sys.argv:
                print(
                    {it: round(share, 2) for it, share in sorted(cities.items())},
                    [round(it, 2) for it in seats.values()],
                    sum(it.moves for it in played) // count,
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
