"""What players tell the referee about real cards, outside their turns."""

from companion.engine.asks import Choice, Question
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, counted, who
from companion.engine.piles import UNKNOWN, Pile
from companion.games.kyoto_protocol.deck import OFFER_SIZE, RESOURCES, cards_in_play
from companion.games.kyoto_protocol.moves import CountDeck, NameCards
from companion.games.kyoto_protocol.rounds import turn_up
from companion.games.kyoto_protocol.state import State

NO_CARD = "none"


def offer_question(state: State) -> Question:
    if state.drawn < OFFER_SIZE:
        text = f"Turn up round {state.round}’s Offer. Which is card {state.drawn + 1} of {OFFER_SIZE}?"
    else:
        text = "Which card refills the Offer?"
    faces = [Choice(card, kind.name, card) for card, kind in RESOURCES.items() if state.unseen(card) > 0]
    choices = (*faces, Choice(NO_CARD, "None: the deck is empty"))
    return Question(f"offer:{state.round}.{state.drawn}", text, choices)


def answer(state: State, gap: int, card: object) -> list[Note]:
    if card == NO_CARD:
        state.deck = Pile()
        return []
    if not isinstance(card, str) or card not in RESOURCES:
        raise IllegalMove(f"Name one of {', '.join(RESOURCES)}, or {NO_CARD} if the deck is empty.")
    if state.unseen(card) < 1:
        raise IllegalMove(f"All {RESOURCES[card].count} {RESOURCES[card].name} have been seen already.")
    return [turn_up(state, gap, card)]


def report(state: State, seat: int, move: CountDeck | NameCards) -> list[Note]:
    if not state.real:
        raise IllegalMove("The referee deals this game, so it knows the cards already.")
    if move["type"] == "count_deck":
        return [_count_deck(state, seat, move)]
    player = state.players[seat]
    if len(move["cards"]) > player.hand[UNKNOWN]:
        raise IllegalMove(f"You hold {counted(player.hand[UNKNOWN], 'card')} drawn blind.")
    player.named = tuple(move["cards"])
    return []


def set_deck(state: State, cards: int) -> None:
    left = max(0, cards_in_play(len(state.players)) - state.dealt_out())
    if cards > left:
        raise IllegalMove(f"The decks can hold only {counted(left, 'more card')}.")
    state.deck = Pile.real(cards)


def _count_deck(state: State, seat: int, move: CountDeck) -> Note:
    cards = move["cards"]
    if move.get("round", state.round) != state.round:
        raise IllegalMove(f"This is round {state.round}, which has its own deck.")
    if not cards and state.deck.empty:
        raise IllegalMove("The referee knows that the deck is empty.")
    set_deck(state, cards)
    said = f"counts {counted(cards, 'card')} in the deck" if cards else "says that the deck ran out"
    return Note("count_deck", f"{who(seat)} {said}.")
