"""What became of the cards of earlier rounds: given up for good, or under a flag for a while."""

from collections.abc import Iterator
from functools import lru_cache

from companion.games.kyoto.natural.lying import Card, Stay
from companion.games.kyoto.pad.moves import GivenUp
from companion.games.kyoto.pad.view import PadPublic, PastShown
from companion.games.kyoto.success import sufficient_sets


def rounds(public: PadPublic) -> list[PastShown]:
    return public["live"]["past"] if public["live"] else []


def given_up_faces(public: PadPublic) -> set[str]:
    return {past["cards"][place]["card"] for past in rounds(public) for place in past["given_up"]}


def unaccounted(public: PadPublic) -> list[int]:
    """The rounds in which cards were given up that the camera may never have named."""
    named = {past["round"] for past in rounds(public) if past["whole"] or is_settled(past)}
    return [it for it, met in enumerate(public["outcomes"], start=1) if met and it not in named]


def is_settled(past: PastShown) -> bool:
    return sum(past["cards"][it]["weight"] for it in past["given_up"]) >= past["goal"]


def _places(card: Card, past: PastShown) -> list[int]:
    stay = card.stays.get(past["round"])
    same = [place for place, it in enumerate(past["cards"]) if stay and it["card"] == card.face]
    return [it for it in same if stay and past["cards"][it]["seat"] == stay.seat] or same


def _last_played(card: Card, public: PadPublic) -> tuple[PastShown, list[int]] | None:
    played = ((past, _places(card, past)) for past in reversed(rounds(public)))
    return next((it for it in played if it[1]), None)


def is_given_up(card: Card, public: PadPublic) -> bool:
    last = _last_played(card, public)
    if last:
        return all(it in last[0]["given_up"] for it in last[1])
    named_late = (card.stays.get(it) for it in unaccounted(public))
    return card.reduced or any(it and it.fate == "lies" and it.moved and it.strayed for it in named_late)


def is_under_flag(card: Card, stay: Stay, public: PadPublic) -> bool:
    """Until its country has been the speaker. Either of the two seats that it lay at may be the true one."""
    last = _last_played(card, public)
    if last is None:
        return False
    since, players = public["round"] - last[0]["round"], len(public["countries"])
    seats = {card.stays[last[0]["round"]].seat, stay.seat} - {None}
    return bool(seats) and all((public["speaker"] - it) % players >= since for it in seats if it is not None)


def changes(known: list[Card], public: PadPublic) -> Iterator[GivenUp]:
    """The speaker's choices, where they now look different. One that is known is left alone after a round."""
    for past in rounds(public):
        weights = tuple(it["weight"] for it in past["cards"])
        if not past["goal"] or (is_settled(past) and past["round"] < public["round"] - 1):
            continue
        signs = [-1] * len(weights)
        waiting = list(range(len(weights)))
        for card in known:
            if (place := next((it for it in _places(card, past) if it in waiting), None)) is not None:
                waiting.remove(place)
                signs[place] = _sign(card, past, place, public)
        chosen = _chosen(weights, past["goal"] if past["whole"] else 0, tuple(signs))
        if chosen != past["given_up"]:
            yield {"round": past["round"], "places": list(chosen)}


def _sign(card: Card, past: PastShown, place: int, public: PadPublic) -> int:
    """Above 0 if it behaves like a card in the reduced affluence area, and below if like one under a flag."""
    stay = card.stays[past["round"]]
    again = [it for round_, it in card.stays.items() if round_ > past["round"] and it.serial is not None]
    replayed = any(it.seat == stay.seat and not is_under_flag(card, it, public) for it in again)
    if replayed and place not in past["given_up"]:
        return -1
    return stay.moved + stay.strayed + (card.left is None) - 1


@lru_cache
def _chosen(weights: tuple[int, ...], goal: int, signs: tuple[int, ...]) -> tuple[int, ...]:
    """What the likeliest of the speaker's legal choices have in common. With no goal, only signs tell."""
    counted = {place: weight for place, weight in enumerate(weights) if weight}
    sets = sufficient_sets(counted, goal) if goal else []
    if not sets:
        return tuple(place for place in counted if signs[place] > 0)
    fit = {cards: sum(signs[it] for it in cards) for cards in sets}
    best = max(fit.values())
    return tuple(sorted(set.intersection(*(set(cards) for cards in sets if fit[cards] == best))))
