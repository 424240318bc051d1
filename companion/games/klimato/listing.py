"""The moves that a seat has now. Of a card's payments only the best is listed."""

from companion.games.klimato import payments, proposals
from companion.games.klimato.disasters import LoseBuilding
from companion.games.klimato.missions import KeepMissions
from companion.games.klimato.moves import Build, Lot, Move
from companion.games.klimato.state import State


def listed(state: State, seat: int) -> list[Move]:
    if chore := state.chore:
        if isinstance(chore, KeepMissions) and seat in chore.waits_for(state):
            return [{"type": "keep", "mission": mission} for mission in state.players[seat].missions]
        if isinstance(chore, LoseBuilding) and seat == chore.seat:
            return [{"type": "give_up", "place": place} for place in chore.at_risk(state)]
        return []
    if state.ending or seat != state.turn:
        return []
    plain: list[Move] = [{"type": "draw", "pile": name} for name, it in state.piles.items() if not it.empty]
    builds = _builds(state, seat)
    if not plain and _need_not_buy(state, builds):
        plain.append({"type": "pass"})
    return [*plain, *builds]


def may_pass(state: State, seat: int) -> bool:
    return all(pile.empty for pile in state.piles.values()) and _need_not_buy(state, _builds(state, seat))


def _need_not_buy(state: State, builds: list[Build]) -> bool:
    """Version 1 made nobody buy. Of real resources, the player's word is taken."""
    return state.edition == 1 or all(
        "resources" in state.real and (it["burn"] or it["wood"]) for it in builds
    )


def _builds(state: State, seat: int) -> list[Build]:
    cards = [state.cards.buildings[face] for face in dict.fromkeys(state.market) if face]
    reach, stock = payments.sources(state, seat), payments.stock(state, seat)
    moves: list[Build] = []
    for card, ways in zip(
        cards, proposals.best(reach, seat, stock, [it.cost for it in cards], 1), strict=True
    ):
        for way in ways:
            face, burn, wood = card.id, way.burns, way.wood
            if card.power == "sabotage":
                moves += [
                    {"type": "build", "card": face, "burn": burn, "wood": wood, "target": it}
                    for it in lots(state)
                ]
            else:
                moves.append({"type": "build", "card": face, "burn": burn, "wood": wood, "end": "left"})
                moves.append({"type": "build", "card": face, "burn": burn, "wood": wood, "end": "right"})
    return moves


def lots(state: State) -> list[Lot]:
    """Where every building stands."""
    return [{"seat": seat, "place": it} for seat in state.seats for it in range(len(state.players[seat].row))]
