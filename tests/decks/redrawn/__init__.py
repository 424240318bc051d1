"""The house decks as a publisher might print them, with no markers, and photos of them on a table.

No publisher's card has been seen: the layouts are our own guesses from the rulebooks.
"""

from tests.decks.redrawn.faces import LAYOUTS, Face, redrawn
from tests.decks.redrawn.photos import Photo, photograph
from tests.decks.redrawn.sheet import Printed

__all__ = ["LAYOUTS", "Face", "Photo", "Printed", "photograph", "redrawn"]
