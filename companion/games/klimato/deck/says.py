"""Each card in a plain sentence."""

from companion.engine.notes import counted
from companion.games.klimato.deck.cards import (
    FUEL_POINTS,
    Building,
    Destroy,
    Disaster,
    Discard,
    Effect,
    EndWorld,
    Goal,
    ManualGoal,
    Mission,
    Plant,
    Resource,
)

TOTALS = {
    "co2": "CO2",
    "worst_co2": "CO2 in one city",
    "uranium": "used uranium",
    "waste": "used waste",
    "buildings": "buildings",
}
_PICKS = {
    "owner_choice": " of its choice",
    "border": " on a border",
    "highest_points": " with the most points",
}


def resource(card: Resource) -> str:
    if card.type == "wood":
        return "Gives 1 energy even with no building, and goes back under the forest."
    co2 = f" and {card.emits} CO2" if card.emits else ""
    return f"Stays in the city that uses it: {FUEL_POINTS[card.type]:+}{co2}."


def power(card: Plant) -> str:
    if card.power == "resource":
        return f"{card.energy} energy from {' or '.join(card.burns)}."
    if card.power == "weather":
        each = [f"{it.energy} in {it.weather}" for it in card.weathers]
        return f"Energy: {', '.join(each + [f'otherwise {card.energy}'] * bool(card.energy))}."
    if card.power == "autonomous":
        return f"{card.energy} energy, always."
    return "Destroys any building." if card.power == "sabotage" else "No energy."


def plant(card: Plant) -> str:
    cost = f"Costs {card.cost}. " if isinstance(card, Building) else ""
    points = "" if card.power == "sabotage" else f"{counted(card.points, 'point')}. "
    return cost + points + power(card) + "".join(f" {tag.capitalize()}." for tag in card.tags)


def disaster(card: Disaster) -> str:
    bands = sorted({it.minimum for it in card.effects})
    return " ".join(
        (f"From {band} {TOTALS[card.reads]}: " if band else "")
        + " ".join(effect(it) for it in card.effects if it.minimum == band)
        for band in bands
    )


def effect(it: Effect) -> str:
    if isinstance(it, EndWorld):
        return "The world ends."
    if not isinstance(it, Destroy | Discard):
        return it.text
    who = {"all": "Every city", "active": "The buyer’s city"}.get(it.who)
    who = who or f"The city with the most {TOTALS[it.who.removeprefix('most_')]}"
    if isinstance(it, Discard):
        return f"{who} loses {counted(it.count, 'resource')} from hand, blind."
    if it.pick == "every":
        return f"{who} loses every {_building(it.of)}."
    return f"{who} loses {counted(it.count, _building(it.of))}{_PICKS[it.pick]}."


def mission(card: Mission) -> str:
    return " ".join(it.text if isinstance(it, ManualGoal) else f"{goal(it)}." for it in card.conditions)


def goal(it: Goal) -> str:
    s = "" if it.number == 1 and it.type in ("at_least", "at_most") else "s"
    fuel = f"resource{s}" if it.of == "any" else it.of
    things = {
        "co2": "CO2",
        "used": f"used {fuel}",
        "buildings": f"{_building(it.of)}{s}",
        "kinds": f"kind{s} of building",
        "tags": f"different tag{s}",
        "hand": f"{fuel} in hand",
    }[it.metric]
    bound = {
        "at_least": f"At least {it.number}",
        "at_most": f"At most {it.number}" if it.number else "No",
        "most": "The most",
        "fewest": "The least",
    }[it.type]
    return f"{bound} {things}{' in all cities together' * (it.where == 'all_cities')}"


def _building(of: str) -> str:
    return {"any": "building", "none": "no-energy building"}.get(of, f"{of} building")
