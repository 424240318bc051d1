"""The moments that a table looks up for, whether the referee deals or a camera follows the real cards."""

from companion.engine.notes import Note, Spotlight
from companion.games.klimato import sounds
from companion.games.klimato.constants import FUEL_POINTS, Fuel
from companion.games.klimato.deck.cards import Plant
from companion.words import Message, who


def fallen(seat: int, plant: Plant, text: Message) -> Note:
    spotlight = Spotlight(Message("klimato-lit-fallen", card=plant.called), "bad", plant.id)
    return Note("destroyed", text, kept=True, spotlight=spotlight, touches=(seat,))


def sabotaged(buyer: int, seat: int, plant: Plant, text: Message) -> Note:
    spotlight = Spotlight(Message("klimato-lit-sabotage", who=who(buyer)), "bad", plant.id)
    touches = () if seat == buyer else (seat,)
    return Note("destroyed", text, cue=sounds.SABOTAGE, kept=True, spotlight=spotlight, touches=touches)


def burnt_next_door(buyer: int, seat: int, fuel: Fuel, text: Message) -> Note:
    headline = Message("klimato-lit-next-door", who=who(buyer), word=fuel)
    spotlight = Spotlight(headline, "good" if FUEL_POINTS[fuel] > 0 else "bad", f"icon-{fuel}")
    return Note("used", text, kept=True, spotlight=spotlight, touches=(seat,))


def sixth(seat: int, face: str, ends: str) -> Note:
    text = Message("klimato-has-six", who=who(seat), ends=ends)
    spotlight = Spotlight(Message("klimato-lit-sixth"), picture=face)
    return Note("sixth", text, cue=sounds.LAST_TURNS, kept=True, spotlight=spotlight)
