"""What a card does to the trains, the trucks and the drums, refereed and on the score pad alike."""

from typing import Any

from companion.engine.asks import Ask, Choice, Pick, Question
from companion.engine.notes import Note, who
from companion.games.global_warming.board import Board, Step
from companion.games.global_warming.constants import DIE
from companion.games.global_warming.deck.cards import Terms
from companion.games.global_warming.deck.effects import Adjust, BuyDown, MoveDrum, Warm
from companion.games.global_warming.tracks import Tracks, sentence


def begin(board: Board, card: Step, terms: Terms) -> tuple[list[Step], list[Note]]:
    """Moves what the card's own numbers move. The steps are the rest: the die, then the effects."""
    die = Step("die", card.seat, card.face, count=board.tracks.black, terms=card.terms)
    effects = [Step(it.type, card.seat, card.face, it, card.other) for it in terms.effects]
    moved = board.tracks.buy(card.seat, terms)
    return [die] * (terms.colour == "industry") + effects, [Note("tracks", sentence(moved))] if moved else []


def moves_a_piece(step: Step) -> bool:
    if isinstance(step.effect, Adjust):
        return step.effect.what in ("happiness", "contribution")
    return step.kind == "die" or isinstance(step.effect, Warm | MoveDrum | BuyDown)


def die_ask(real: bool, rolls: int, seat: int) -> Ask:
    if not real:
        return Pick(f"die:{rolls}", DIE)
    return Question(f"die:{rolls}", f"What did {who(seat)} roll?", tuple(Choice(n, str(n)) for n in DIE))


def options(tracks: Tracks, step: Step, money: int | None = None) -> dict[str, str]:
    """Labels by value. The score pad does not know a player's money."""
    effect = step.effect
    if isinstance(effect, BuyDown):
        train = tracks.trains[step.seat].at
        most = train if money is None else min(money // effect.price, train)
        return {str(n): f"{n} for ${n * effect.price}" if n else "None" for n in range(most + 1)}
    return tracks.drum_moves(effect) if isinstance(effect, MoveDrum) else {}


def carry_out(board: Board, step: Step, value: Any = None) -> list[str]:
    """Does a step that moves a piece, with the roll or the option that it waited for, and says what moved."""
    tracks, effect, seat = board.tracks, step.effect, step.seat
    if step.kind == "die":
        terms = step.terms or board.catalogue.terms(step.face, step.count)
        board.rolls += 1
        return [terms.rolled(value), *tracks.burn(seat, terms.warming(value))]
    if isinstance(effect, Warm):
        return [tracks.warm(effect.amount, seat)]
    if isinstance(effect, Adjust):
        shift = tracks.cheer if effect.what == "happiness" else tracks.blame
        return [
            shift(it, effect.amount, board.cause(step))
            for it in tracks.affected(effect.who, seat, step.other)
        ]
    if value is None:  # it left nothing to choose
        return []
    if isinstance(effect, BuyDown):
        moved = tracks.blame(seat, -int(value), board.cause(step))
        return [f"{who(seat)} pays ${int(value) * effect.price}", moved]
    return [tracks.follow_arrow(value)]
