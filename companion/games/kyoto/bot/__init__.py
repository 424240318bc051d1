"""A bot that weighs each card, million and bribe against its agendas. The easy one forgets its agendas."""

from functools import partial
from random import Random

from companion.games.kyoto.bot import lectern
from companion.games.kyoto.bot.delegate import Delegate, View
from companion.games.kyoto.bot.haggling import Haggler
from companion.games.kyoto.moves import Move


def choose(view: View, rng: Random, easy: bool = False) -> Move | None:
    if not view.moves:
        return None
    phase = view.public["phase"]
    if phase == "agendas" or (phase == "study" and easy and view.private["studies"]):
        return rng.choice(view.moves)
    if phase == "talks":
        return Haggler(view, easy).move()
    if phase == "choice":
        return lectern.choice(Delegate(view, easy))
    if phase == "study":
        return lectern.study(Delegate(view, easy))
    if phase == "funding":
        return min(
            (it for it in view.moves if it["type"] == "collect"), key=lambda it: it["shares"][view.seat]
        )
    # What only people can see, such as real cards at the buzzer, is left to them.
    return view.moves[0] if phase == "ready" and not view.public["waiting"] else None


choose_easily = partial(choose, easy=True)
