"""What the camera looks for at a game's table."""

import numpy as np

from companion.engine.decks import BACK, is_back
from companion.engine.game import Game
from companion.engine.tableau import Layout
from companion.printing.raster import cut_out
from companion.vision.artwork import Reader
from companion.vision.artwork.columns import FEW_FACES
from companion.vision.cards import CardReader
from companion.vision.geometry import Image
from companion.watch.printed import printed

_PX_PER_MM = 3.0
_PRINTED_BACKS: dict[str, dict[str, Image]] = {}
_HOUSE_READERS: dict[str, Reader] = {}


def in_zones(game: Game, taught: Reader | None) -> CardReader:
    """Cards lie open in a zone, so our printed ones need only their markers."""
    return CardReader(taught, printed(game, ()))


def side_by_side(game: Game, taught: Reader | None) -> CardReader:
    """The same on a whole table, where a box may be learnt as it is played."""
    if taught is None or all(map(is_back, taught.pictures)):  # our printed backs have no markers
        taught = Reader({**_printed_backs(game), **(taught.pictures if taught else {})})
    return CardReader(taught, printed(game, ()), strangers=True)


def in_columns(game: Game, taught: Reader | None) -> CardReader:
    """A column hides markers, and a back has none, so a small printed deck is known by its artwork too."""
    if taught:
        return CardReader(taught)
    few = len({design.face for design in game.art.designs(False)}) <= FEW_FACES
    return CardReader(_house(game) if few else None, printed(game, ()))


ON_A_WHOLE_TABLE = {Layout.COLUMNS: in_columns, Layout.LOOSE: side_by_side, Layout.ROWS: side_by_side}


def _printed_backs(game: Game) -> dict[str, Image]:
    if game.id not in _PRINTED_BACKS:
        backs = cut_out(game, _PX_PER_MM, backs=True).backs
        designs = (it for it in game.art.designs(False) if it.back and not it.back.markers)
        plain = {repr(it.back): backs[it.face, 0].copy() for it in designs}
        _PRINTED_BACKS[game.id] = {f"{BACK} 0{number}": it for number, it in enumerate(plain.values())}
    return _PRINTED_BACKS[game.id]


def _house(game: Game) -> Reader:
    if game.id not in _HOUSE_READERS:
        cutouts = cut_out(game, _PX_PER_MM, backs=True)
        copies: dict[str, list[Image]] = {}
        for (face, _), picture in cutouts.fronts.items():
            copies.setdefault(face, []).append(picture)
        # Each copy has a marker of its own, and their average is nearer to any of them than another's is.
        fronts = {face: np.mean(pictures, axis=0).astype(np.uint8) for face, pictures in copies.items()}
        _HOUSE_READERS[game.id] = Reader({**fronts, BACK: next(iter(cutouts.backs.values()))})
    return _HOUSE_READERS[game.id]
