"""Moves that a player might make by mistake: well formed, and one small step from a listed one."""

from collections import defaultdict

from companion.engine.events import Moved


class Slips:
    """Its wrong values are ones that the same field has had earlier in the game, or numbers a little off."""

    def __init__(self, rng, seats):
        self._rng, self._seats, self._seen = rng, seats, defaultdict(dict)

    def of(self, possible, count):
        by_type = defaultdict(list)
        for event in possible:
            if isinstance(event, Moved):
                by_type[event.move["type"]].append(event)
        for kind in self._rng.choices(list(by_type), k=count) if by_type else ():
            event = self._rng.choice(by_type[kind])
            fields = {name: value for name, value in event.move.items() if name != "type"}
            self._remember(kind, fields)
            if fields and self._rng.random() < 0.85:
                yield Moved(event.seat, {**self._changed(kind, fields), "type": kind})
            else:
                yield Moved(self._rng.choice(self._seats), event.move)

    def _remember(self, path, value):
        self._seen[path][repr(value)] = value
        if isinstance(value, dict):
            for name, part in value.items():
                self._remember(f"{path}.{name}", part)
        elif isinstance(value, list):
            for part in value:
                self._remember(f"{path}[]", part)

    def _another(self, path):
        return self._rng.choice(list(self._seen[path].values()))

    def _changed(self, path, value):
        rng = self._rng
        if isinstance(value, dict) and value:
            name = rng.choice(list(value))
            return {**value, name: self._changed(f"{path}.{name}", value[name])}
        if isinstance(value, list) and value:
            part, *rest = rng.sample(value, len(value))
            changed = self._changed(f"{path}[]", part)
            return rng.choice([rest, [*value, part], [*value, self._another(f"{path}[]")], [changed, *rest]])
        if type(value) is int:
            return value + rng.choice([-5, -2, -1, -1, 1, 1, 2, 5, 40])
        return self._another(path)
