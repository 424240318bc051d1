"""The moves. Each checks its rule, then changes the state that it is handed."""

from collections.abc import Sequence

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.piles import UNKNOWN, Pile, without
from companion.games.klimato import chores, disasters, endings, listing, news, payments, weathers
from companion.games.klimato.constants import FULL_CITY, Fuel, PileName
from companion.games.klimato.deck import says
from companion.games.klimato.deck.cards import Building
from companion.games.klimato.moves import Build, Burn, Draw, Lot, Move, Pass
from companion.games.klimato.payments import Payment
from companion.games.klimato.state import State
from companion.words import Message, who


def play(state: State, seat: int, move: Move) -> list[Note]:
    if state.over or move["type"] != "give_up":  # a disaster's losses outlast an early end
        endings.check_under_way(state.ending, state.over)
    if move["type"] == "keep":
        player = state.players[seat]
        if len(player.missions) < 2 or move["mission"] not in player.missions:
            raise IllegalMove(Message("klimato-keep-one-of-two"))
        player.missions = (move["mission"],)
        return [Note("keep", Message("klimato-has-chosen", who=who(seat)))]
    if move["type"] == "give_up":
        if move not in listing.listed(state, seat):
            raise IllegalMove(Message("klimato-no-such-loss"))
        return state.finish_chore(move["place"])
    if move["type"] == "weather":
        if not isinstance(state.chore, chores.ReadWeather):
            raise IllegalMove(Message("klimato-weather-not-asked"))
        return state.finish_chore(weathers.learn(state, move["weather"]))
    return _take_turn(state, seat, move)


def _take_turn(state: State, seat: int, move: Draw | Build | Pass) -> list[Note]:
    if state.chores:
        raise IllegalMove(Message("klimato-turn-not-begun"))
    if seat != state.turn:
        raise IllegalMove(Message("klimato-not-your-turn", who=who(state.turn)))
    state.passes = state.passes + 1 if move["type"] == "pass" else 0
    state.players[seat].lost = ()
    state.next(endings.EndTurn())
    if move["type"] == "draw":
        return _draw(state, move["pile"])
    if move["type"] == "build":
        return _build(state, move)
    if not all(pile.empty for pile in state.piles.values()):
        raise IllegalMove(Message("klimato-no-pass-can-draw"))
    if not listing.may_pass(state, seat):
        raise IllegalMove(Message("klimato-no-pass-can-buy"))
    state.players[seat].last = Message("klimato-last-pass")
    return [Note("pass", Message("klimato-passes", who=who(seat)))]


def _draw(state: State, name: PileName) -> list[Note]:
    player, pile = state.players[state.turn], state.piles[name]
    if pile.empty:
        raise IllegalMove(Message("klimato-pile-is-empty", pile=name))
    state.piles = state.piles | {name: pile.without_top()}
    player.drawn += (name,)
    player.last = Message("klimato-last-draw", pile=name)
    notes = [Note("draw", Message("klimato-draws", who=who(state.turn), pile=name))]
    if pile.top != UNKNOWN:
        player.hand += (pile.top,)
        text = Message("klimato-you-drew", card=state.cards.resources[pile.top].called)
        notes.append(Note("drawn", text, state.turn, reveals=True))
    return notes


def _build(state: State, move: Build) -> list[Note]:
    if move["card"] not in state.market:
        raise IllegalMove(Message("klimato-not-in-market"))
    card, player, buyer = state.cards.buildings[move["card"]], state.players[state.turn], who(state.turn)
    payment = _checked(state, move, card)
    needs = payment.needs
    state.next(chores.Refill(), chores.ReadWeather())
    player.last = Message("klimato-last-build", card=card.called)
    text = Message("klimato-buys", who=buyer, card=card.called, free=not needs, spent=says.amounts(needs))
    notes = [_bought(state, text, payment, move.get("target") if card.power == "sabotage" else None)]
    if needs:
        notes += _spend(state, payment, move.get("burn", []))
    state.swap_in_market(card.id, None)
    state.bought, state.flipped, state.weather, state.struck = card.id, state.weather, None, ()
    if card.power == "sabotage":
        target = move.get("target")
        if target is None or target not in listing.lots(state):
            raise IllegalMove(Message("klimato-sabotage-needs-target"))
        disasters.bury(state, card.id)
        victim, place = target["seat"], target["place"]
        plant = state.plants(victim)[place]
        text = disasters.destroy(state, victim, place, Message("klimato-the-sabotage"))
        return [*notes, news.sabotaged(state.turn, victim, plant, text)]
    player.row = (card.id, *player.row) if move.get("end") == "left" else (*player.row, card.id)
    if len(player.row) == FULL_CITY:
        notes.append(news.sixth(state.turn, card.id, state.settings.sixth_ends))
    return notes


def _bought(state: State, text: Message, payment: Payment, target: Lot | None) -> Note:
    """It alone says who did it, so it goes with whatever the purchase does to another city."""
    cities = {source["seat"] for source, fuel in payment.fed if fuel != "wood"}
    touches = tuple(sorted((cities | {target["seat"]} if target else cities) - {state.turn}))
    reveals = bool(payment.needs) and "resources" not in state.real
    return Note("build", text, reveals=reveals, aloud=bool(touches), touches=touches)


def _checked(state: State, move: Build, card: Building) -> Payment:
    reach = payments.sources(state, state.turn)
    unused = {(source["seat"], source["place"]): source for source in reach}
    fed = []
    for burn in move.get("burn", []):
        source = unused.pop((burn["seat"], burn["place"]), None)
        if source is None:
            raise IllegalMove(Message("klimato-out-of-reach"))
        if burn["resource"] not in source["burns"]:
            raise IllegalMove(Message("klimato-wrong-fuel", card=source["name"], word=burn["resource"]))
        fed.append((source, burn["resource"]))
    payment, free = Payment(tuple(fed), move.get("wood", 0)), payments.free_energy(reach)
    if (energy := free + payment.energy) < card.cost:
        raise IllegalMove(
            Message("klimato-too-little-energy", card=card.called, cost=card.cost, energy=energy)
        )
    if (needs := payment.needs) and not (stock := payments.stock(state, state.turn)).covers(needs):
        raise IllegalMove(Message("klimato-not-held", real=stock.blind, needs=says.amounts(needs)))
    if state.settings.no_needless_resources and payment.has_needless(card.cost - free):
        raise IllegalMove(Message("klimato-needless-resource"))
    return payment


def _spend(state: State, payment: Payment, burns: Sequence[Burn]) -> list[Note]:
    wood = [_from_hand(state, "wood") for _ in range(payment.needs.get("wood", 0))]
    state.piles = state.piles | {"forest": Pile((*state.piles["forest"].cards, *wood))}
    notes, unknown = [], []
    # Those that pick their card go first, so that no other takes it.
    fed = sorted(zip(payment.fed, burns, strict=True), key=lambda it: it[1].get("co2") is None)
    for (source, fuel), burn in fed:
        if fuel != "wood":
            use = chores.Use(source["seat"], fuel, source["name"])
            amounts = _co2_spent(state, fuel, burn.get("co2"))
            if len(amounts) == 1:
                notes += use.do(state, amounts[0])
            else:
                unknown.append(use)
    state.next(*unknown)
    return notes


def _co2_spent(state: State, fuel: Fuel, wanted: int | None) -> list[int]:
    """Spends the card, and gives each amount of CO2 that it may have made."""
    face = _from_hand(state, fuel, wanted)
    if face != UNKNOWN:
        return [state.co2_of(state.cards.resources[face])]
    amounts = [co2 for co2 in state.emissions[fuel] if wanted in (None, co2)]
    if not amounts:
        raise IllegalMove(Message("klimato-no-such-co2", word=fuel, co2=wanted or 0))
    return amounts


def _from_hand(state: State, fuel: Fuel, co2: int | None = None) -> str:
    player = state.players[state.turn]
    player.spent += (fuel,)
    if "resources" in state.real:
        return UNKNOWN
    hand = (state.cards.resources[face] for face in player.hand)
    card = next((it for it in hand if it.type == fuel and co2 in (None, state.co2_of(it))), None)
    if card is None:
        raise IllegalMove(Message("klimato-no-more-of-co2", word=fuel, co2=co2 or 0))
    player.hand = without(player.hand, card.id)
    return card.id
