"""The four games are laid out alike, and nothing else knows them."""

import ast
from collections import Counter
from pathlib import Path

import pytest

from companion.games import GAMES

SOURCE = Path(__file__).parents[2] / "companion"
PARTS = """constants settings state moves listing rules dealing turns chores endings corrections view scoring
    position bot sounds art zones deck/cards deck/house deck/says pad/sheet pad/moves pad/view""".split()


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_the_files_that_the_manual_lists(game):
    folder = SOURCE / "games" / game.replace("-", "_")
    held = {str(it.relative_to(folder).with_suffix("")) for it in folder.rglob("*") if it.suffix != ".pyc"}
    assert set(PARTS) - held == set()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_game_dispatches_events_itself(game):
    for rules in (game.refereed, game.pad):
        assert {rules.setup.__module__, rules.apply.__module__} == {"companion.engine.rules"}


def test_the_engines_words_have_one_meaning():
    trees = (ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py"))
    classes = Counter(it.name for tree in trees for it in tree.body if isinstance(it, ast.ClassDef))
    assert [name for name in ("Step", "Verdict", "Spot", "Standing") if classes[name] > 1] == []
