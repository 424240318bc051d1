"""The simulated table's cards and strips, cut from the real PDF."""

from itertools import product

import cv2
import numpy as np

from companion.engine.decks import BACK
from companion.engine.game import Game
from companion.engine.zones import Zone
from companion.printing.raster import Card, cut_out
from companion.scene.tabletop import FOREIGN
from companion.vision.geometry import Image

_PX_PER_MM = 3.2


class Stock:
    def __init__(self, game: Game, marked: bool = True) -> None:
        """Without their markers the cards stand in for a publisher's."""
        self._cutouts = cut_out(game, _PX_PER_MM, backs=True)
        self._designs = game.art.designs(False)
        for design in () if marked else self._designs:
            for side, pictures in ((design.front, self._cutouts.fronts), (design.back, self._cutouts.backs)):
                for square, copy in product(side.markers if side else (), range(design.copies)):
                    left, top, size = (
                        round(it * _PX_PER_MM) for it in (square.x - 1, square.y - 1, square.size + 2)
                    )
                    pictures[design.face, copy][top : top + size, left : left + size] = 255

    def faces(self) -> dict[str, Image]:
        """What an owner would teach: each face that can lie in a zone, and a back."""
        read = [design for design in self._designs if design.front.markers]
        backs = {it.back_face or BACK: self._cutouts.backs[it.face, 0] for it in reversed(read)}
        return {it.face: self._cutouts.fronts[it.face, 0] for it in read} | backs

    def strip(self, zone: Zone) -> Image:
        return self._cutouts.strips[zone.id]

    def side(self, card: Card, face_up: bool) -> Image:
        if card == FOREIGN:
            return _playing_card()
        return (self._cutouts.fronts if face_up else self._cutouts.backs)[card]


def _playing_card() -> Image:
    """The five of diamonds."""
    card = np.full((282, 202, 3), 250, np.uint8)
    for middle in ((62, 70), (140, 70), (101, 141), (62, 212), (140, 212)):
        pip = np.array([(0, -24), (17, 0), (0, 24), (-17, 0)]) + middle
        cv2.fillConvexPoly(card, pip.astype(np.int32), (40, 30, 200), cv2.LINE_AA)
    cv2.putText(card, "5", (8, 38), cv2.FONT_HERSHEY_SIMPLEX, 1.1, (40, 30, 200), 2, cv2.LINE_AA)
    return card
