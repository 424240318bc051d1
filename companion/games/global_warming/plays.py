"""Playing a card: whether it may be played, its printed numbers, and the drums after it."""

from companion.engine.notes import Note, who
from companion.games.global_warming import drums, moving, sounds
from companion.games.global_warming.board import Step
from companion.games.global_warming.deck.cards import Terms
from companion.games.global_warming.deck.wording import COLOUR_WORDS
from companion.games.global_warming.state import State
from companion.games.global_warming.tracks import sentence


def price(state: State, seat: int, terms: Terms) -> str | None:
    """What it cannot pay."""
    country = state.countries[seat]
    if terms.oil > country.oil:
        return f"That card burns {terms.oil} oil, and you have {country.oil}."
    return (
        f"That card costs ${terms.cost}, and you have ${country.money}."
        if terms.cost > country.money
        else None
    )


def obstacle(state: State, seat: int, face: str) -> str | None:
    """Why it cannot be played from the hand now."""
    card, country = state.catalogue.cards[face], state.countries[seat]
    terms = state.catalogue.terms(face, state.tracks.black)
    if card.colour == "event":
        return "A blue card is played as it is drawn."
    if face in state.catalogue.vetoes:
        return "A Veto answers a red card, or lifts one that stays in play."
    for block in country.blocks:
        if block[1] == card.colour:
            stopped = COLOUR_WORDS[card.colour]
            return f"{state.block_name(block)} stops you playing {stopped} cards until it is vetoed."
    if state.tracks.owes_green[seat] and card.colour != "green":
        has_green = state.dealt and any(state.catalogue.cards[it].colour == "green" for it in country.hand)
        blocked = any(colour == "green" for _, colour in country.blocks)
        if not terms.fetches_green or (has_green and not blocked):
            return "You have reached the second drum: play a green card next, or fetch one if you hold none."
    return price(state, seat, terms)


def may_come(state: State, face: str) -> bool:
    return state.events.count(face) < state.catalogue.cards[face].copies


def event(state: State, seat: int, face: str) -> list[Note]:
    state.events, state.shown = (*state.events, face), (*state.shown, face)
    state.discards, state.waiting = state.discards + state.waiting[:1], state.waiting[1:]
    state.next(Step("card", seat, face))
    text = f"{who(seat)} draws {state.name(face)}. {state.catalogue.says[face]}"
    return [Note("event", text, cue=sounds.DISASTER, kept=True, reveals=state.dealt)]


def resolve(state: State, step: Step) -> list[Note]:
    """Its train symbol is read first, so the cost is the one that was shown."""
    seat, country = step.seat, state.countries[step.seat]
    terms = state.catalogue.terms(step.face, state.tracks.black)
    country.money, country.oil = country.money - terms.cost + terms.income, country.oil - terms.oil
    country.paid += terms.cost if terms.colour == "green" else 0
    effects, notes = moving.begin(state, step, terms)
    # Cards are drawn last, since a blue one among them is a card of its own.
    first, last = ([it for it in effects if (it.kind == "draw") == late] for late in (False, True))
    draws = [Step("draw", seat) for it in last for _ in range(getattr(it.effect, "cards", 1))]
    stays = terms.colour == "event" or any(it.type == "block" for it in terms.effects)
    state.next(
        *first,
        *([] if stays else [Step("used", face=step.face)]),
        Step("drums", seat),
        *draws,
        *([Step("discard", seat)] if terms.colour != "event" else []),
    )
    if terms.colour == "industry":
        return [Note("income", f"It burns {terms.oil} oil and earns ${terms.income}.")]
    return notes


def roll(state: State, step: Step, die: int) -> list[Note]:
    state.die = die
    return [Note("die", sentence(moving.carry_out(state, step, die)), reveals="die" not in state.real)]


def beat_drums(state: State, active: int) -> list[Note]:
    fired = drums.fire(state.tracks, active)
    pulls = [
        Step("lose_card", other=seat)
        for seat in state.tracks.clockwise(active)
        if fired.everyone_loses_a_card
    ]
    state.next(*pulls, *(Step("lose_rig", seat) for seat in fired.lose_a_rig), Step("ending", active))
    return fired.notes
