"""What the table and each seat may know."""

from companion.engine.parsing import Json
from companion.games.global_warming import choices, drums, plays, veto
from companion.games.global_warming.board import Board
from companion.games.global_warming.deck.catalogue import Catalogue
from companion.games.global_warming.deck.effects import needs_target
from companion.games.global_warming.state import State

_LATEST = 4


def card(catalogue: Catalogue, face: str, black: int) -> Json:
    """With its train symbol read."""
    terms = catalogue.terms(face, black)
    return {
        "id": face,
        "name": catalogue.cards[face].name,
        "colour": terms.colour,
        "says": catalogue.says[face],
        "late": catalogue.cards[face].is_late(black),
        **{name: getattr(terms, name) for name in ("cost", "oil", "income", "happiness", "cooling", "range")},
        "effects": [effect.type for effect in terms.effects],
        "aimed": any(map(needs_target, terms.effects)),
    }


def every_card(catalogue: Catalogue, black: int) -> list[Json]:
    return [card(catalogue, face, black) for face in catalogue.cards]


def tracks(board: Board) -> Json:
    return {**board.tracks.shown(), "culprit": drums.culprit(board.tracks)}


def public(state: State) -> Json:
    catalogue, black, red = state.catalogue, state.tracks.black, state.red
    step = state.steps[0] if state.steps else None
    return {
        **tracks(state),
        "real": state.real,
        "turn": None if state.ending else state.turn,
        "turns": state.turns,
        "passes": state.passes,
        "step": step and {"kind": step.kind, "seat": step.seat, "text": choices.PROMPTS.get(step.kind)},
        "red": red
        and {
            "card": card(catalogue, red.face, black),
            "seat": red.seat,
            "target": red.target,
            "vetoes": red.vetoes,
            "window": veto.window(red),
        },
        "deck": len(state.deck) if state.dealt else None,
        "discards": state.discards,
        "events": state.events,
        "shown": len(state.shown),
        "latest": [
            card(catalogue, face, black) for face in state.shown[-_LATEST:] if face in catalogue.cards
        ],
        "drew": state.drew and state.drew[0],
        "die": state.die,
        "cards": [] if state.dealt else every_card(catalogue, black),
        "regions": [
            {
                **region.model_dump(include={"id", "name", "area"}),
                "cost": state.cost(face),
                "oil": state.oil[face],
                "fields": region.room(len(state.countries)),
                "rigs": [seat for seat in state.seats for _ in range(state.countries[seat].rigs.count(face))],
            }
            for face, region in catalogue.regions.items()
        ],
        "players": [
            {
                **state.tracks.shown_for(seat),
                **{name: getattr(country, name) for name in ("money", "oil", "spare", "rigs", "last")},
                "hand": len(country.hand),
                "blocks": [state.block_name(block) for block in country.blocks],
                "blocked": [colour for _, colour in country.blocks],
            }
            for seat, country in enumerate(state.countries)
        ],
    }


def private(state: State, seat: int) -> Json:
    country, step = state.countries[seat], state.steps[0] if state.steps else None
    known = country.hand if state.dealt else country.named[: len(country.hand)]
    mine = step if step and step.seat == seat else None
    return {
        "hand": [
            {**card(state.catalogue, face, state.tracks.black), "why_not": plays.obstacle(state, seat, face)}
            for face in known
        ],
        "unknown": len(country.hand) - len(known),
        "options": choices.options(state, mine) if mine else {},
        "discard": choices.to_discard(state, mine) if mine and mine.kind == "discard" else 0,
    }
