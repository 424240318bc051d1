"""Simulated people name the cards that the camera asks about."""

from companion.engine.decks import by_id


class _Nobody:
    def __init__(self, night):
        self._night = night

    def name_one(self):
        return False

    def describe(self, face):
        """A card that somebody has to tap in, unless the table's deck has it."""
        table = self._night.table
        for kind, cards in table.game.decks.house.items():
            for card in cards:
                if card["id"] == face and face not in by_id(table.deck()):
                    table.move(0, {"type": "define", "kind": kind, "card": card}, f"define {face}")


class _Told(_Nobody):
    """With exact sight there is no picture to read, so the card is described as it truly is."""

    def name_one(self):
        night = self._night
        card = night.follower.strange()[0][0]
        face = night.follower.tracker.truth(card.serial)
        self.describe(face)
        night.follower.learn(None, card.serial, face)
        night.naming_taps += 1
        return True


def namer(night):
    return (_Told if hasattr(night.follower.tracker, "truth") else _Nobody)(night)
