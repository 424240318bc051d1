"""Where the source asks for a message."""

import ast
import re
from functools import cache
from pathlib import Path

from companion.engine.fields import fields_of
from companion.games import GAMES
from companion.server.games import described

ROOT = Path(__file__).parents[2]


@cache
def in_python():
    """Each `Message(...)`: its place, its id and the names of its arguments. With `**`, those are None."""
    found = []
    for path in (ROOT / "companion").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", None) == "Message":
                names = {it.arg for it in call.keywords}
                place = f"{path.relative_to(ROOT)}:{call.lineno}"
                found += [(place, it, None if None in names else names) for it in _ids(call.args[0])]
    return [it for it in found if not it[0].startswith(("companion/words/", "companion/engine/fields.py"))]


def _ids(node):
    if isinstance(node, ast.IfExp):
        return _ids(node.body) + _ids(node.orelse)
    return [node.value if isinstance(node, ast.Constant) else None]


def quoted():
    """Whatever might be an id, in Python, the pages and their templates."""
    paths = [
        *(ROOT / "companion").rglob("*.py"),
        *(ROOT / "web").rglob("*.js"),
        *(ROOT / "web").rglob("*.html"),
    ]
    return {it for path in paths for it in re.findall(r'"([a-z][a-z0-9-]*)"', path.read_text("utf-8"))}


def fields(game):
    """Those of its settings and its cards, as the forms get them."""

    def within(shown):
        for field in shown:
            yield field
            for clause in field["variants"].values():
                yield from within(clause)

    cards = [field.shown(game.id) for kind in game.decks.kinds for field in fields_of(kind.definition)]
    return list(within([*cards, *(it for own in described(game)["settings"].values() for it in own)]))


def by_convention():
    """The ids that follow from a field's name or a house card's id."""
    for game in GAMES.values():
        yield from (f"card-{card['id']}" for cards in game.decks.house.values() for card in cards)
        for field in fields(game):
            messages = [field["label"], field["hint"], *(it["label"] for it in field["choices"])]
            yield from (it.id for it in messages if it)
