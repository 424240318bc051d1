"""What a red card would do at this moment, and what that is worth to one player, in dollars."""

from companion.games.global_warming.deck import DECKS, catalogue_of
from companion.games.global_warming.deck.effects import Adjust, Effect, Fetch
from companion.games.global_warming.view import CardShown, Public

_HOUSE = catalogue_of(DECKS.house)
_UNIT = {"money": 0.55, "oil": 1.5, "happiness": 1.5, "contribution": -0.3}
_UNREAD = 1.0


class Reading:
    def __init__(self, public: Public, seat: int) -> None:
        self.public, self.seat = public, seat
        self.players, self.own = public["players"], public["players"][seat]

    def effects(self, card: CardShown) -> tuple[Effect, ...] | None:
        """A view names only their types, so it knows their terms only for a card that is as the house's."""
        known = card["id"] in _HOUSE.cards and card["says"] == _HOUSE.says(card["id"])
        return _HOUSE.terms(card["id"], self.public["black"]).effects if known else None

    def worth(self, card: CardShown, player: int, target: int | None) -> float:
        """Of that player's card. It is 0 if the card would change nothing."""
        effects = self.effects(card)
        if effects is None:
            return self._unread(card, player, target)
        return sum(self._effect(it, player, target) for it in effects)

    def hurts(self, card: CardShown, player: int, target: int | None) -> bool:
        """Whether that player's card would take something from it."""
        hit = (self._hit(getattr(it, "who", "chosen"), player, target) for it in self.effects(card) or ())
        reached = target == self.seat or any(self.seat in seats for seats in hit)
        return reached and self.worth(card, player, target) < 0

    def _unread(self, card: CardShown, player: int, target: int | None) -> float:
        """A card that names somebody is taken for an attack, which needs a victim with something to lose."""
        if target is None:
            return _UNREAD * (player == self.seat and self._could_use(card["effects"]))
        victim = self.players[target]
        hurts = {"adjust": victim["happiness"] and victim["money"], "pull": victim["hand"]}
        hurts["block"] = not victim["blocked"]
        return -self._side(target) * _UNREAD * all(hurts.get(it, True) for it in card["effects"])

    def _could_use(self, kinds: list[str]) -> bool:
        return all(self._on_the_map(it) for it in kinds if it in ("rearrange_rigs", "move_oil"))

    def _side(self, seat: int) -> float:
        """How much of a player's gain is its own. A rival counts for more, the happier they are."""
        if seat == self.seat:
            return 1.0
        return -0.3 - 0.7 * self.players[seat]["happiness"] / self.public["target"]

    def _hit(self, who: str, player: int, target: int | None) -> list[int]:
        trains = [it["contribution"] for it in self.players]
        hits = {
            "self": lambda seat: seat == player,
            "chosen": lambda seat: seat == target,
            "others": lambda seat: seat != player,
            "all": lambda seat: True,
            "worst_polluter": lambda seat: 0 < trains[seat] == max(trains),
        }[who]
        return list(filter(hits, range(len(trains))))

    def _effect(self, effect: Effect, player: int, target: int | None) -> float:
        if effect.type == "adjust":
            return sum(self._adjust(effect, seat) for seat in self._hit(effect.who, player, target))
        if effect.type == "pull":
            victims = [it for it in self._hit(effect.who, player, target) if self.players[it]["hand"]]
            return sum(1.5 * (player == self.seat) - self._side(it) for it in victims)
        if effect.type == "block" and target is not None:
            victim = self.players[target]
            pinned = victim["owes_green"] and effect.colour == "green"
            return 0.0 if effect.colour in victim["blocked"] else -self._side(target) * (2 + 4 * pinned)
        if player != self.seat:
            return 0.0
        if effect.type == "fetch":
            return self._fetch(effect)
        return self._on_the_map(effect.type)

    def _adjust(self, effect: Adjust, seat: int) -> float:
        """Nobody loses more than they have."""
        return self._side(seat) * _UNIT[effect.what] * max(effect.amount, -self.players[seat][effect.what])

    def _fetch(self, fetch: Fetch) -> float:
        owed = 5.0 * (self.own["owes_green"] and fetch.colour == "green")
        if fetch.source != "discards":
            return 0.5 + owed
        faces = (it for it in self.public["discards"] if it in _HOUSE.cards)
        found = [_HOUSE.terms(face, self.public["black"]) for face in faces]
        usable = [it for it in found if it.colour == fetch.colour and it.cost <= self.own["money"]]
        return max((0.5 * it.happiness + owed for it in usable), default=0.0)

    def _on_the_map(self, kind: str) -> float:
        wet = [it for it in self.public["regions"] if it["oil"]]
        if kind == "rearrange_rigs":
            return 3.5 * min(self.own["spare"], sum(it["fields"] - len(it["rigs"]) for it in wet))
        if kind == "move_oil":
            return float(bool(self.own["rigs"]) and any(self.seat not in it["rigs"] for it in wet))
        return 0.0

    def fetched(self, face: str) -> float:
        """Of a card that it may pick out."""
        return 1.0 + (_HOUSE.terms(face, self.public["black"]).happiness if face in _HOUSE.cards else 0)
