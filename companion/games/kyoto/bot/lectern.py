"""The speaker's choices, and the bribes that sway them."""

from companion.games.kyoto.bot.delegate import CARD, MILLION, Delegate
from companion.games.kyoto.moves import Accept, Bribe, Choose, Move
from companion.games.kyoto.view.shapes import OfferShown

_MOST_OFFERS = 2


def study(delegate: Delegate) -> Move | None:
    """The one whose failure would suit it best."""
    harm = {it["id"]: delegate.preference(it, it["hidden"]) for it in delegate.private["studies"]}
    studies = [move for move in delegate.moves if move["type"] == "study"]
    return min(studies, key=lambda move: harm[move["card"]], default=None)


def choice(delegate: Delegate) -> Move | None:
    sets = [move for move in delegate.moves if move["type"] == "choose"]

    def value(move: Choose) -> float:
        cards = [delegate.laid[card] for card in move["cards"]]
        own = len([card for card in cards if card["seat"] == delegate.seat])
        return delegate.value(cards) - CARD * own + 0.2 * (len(cards) - own)

    def gain(offer: OfferShown, _: Accept) -> float:
        wanted = offer["want"] == "choose"
        bound = [it for it in sets if all((card in it["cards"]) == wanted for card in offer["cards"])]
        return max(map(value, bound)) - max(map(value, sets))

    if move := delegate.answer(gain) or _lobby(delegate):
        return move
    return None if delegate.public["waiting"] else max(sets, key=value, default=None)


def _lobby(delegate: Delegate) -> Move | None:
    """Opens at 1 million and raises once, while the deal is worth that to it."""

    def benefit(move: Bribe) -> float:
        card = delegate.laid[move["cards"][0]]
        loss = delegate.harm(card) + CARD * (card["seat"] == delegate.seat)
        return loss if move["want"] == "spare" else -loss

    made, best = delegate.private["offers_made"], max(delegate.bribes, key=benefit, default=None)
    dealing = any(it["seat"] == delegate.seat for it in delegate.public["offers"])
    if not best or dealing or made >= min(_MOST_OFFERS, delegate.private["to_spend"] or 0):
        return None
    return {**best, "amount": made + 1} if benefit(best) >= MILLION * (made + 2) else None
