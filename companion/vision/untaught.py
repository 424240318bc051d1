"""The cards in photos when no face has been taught: what each says, and which are copies."""

from dataclasses import dataclass

import numpy as np

from companion.vision.artwork import cut_out, group_copies, twins
from companion.vision.artwork.geometry import Array, Corners, as_corners
from companion.vision.artwork.photo import Photo
from companion.vision.text import TextReader


@dataclass(frozen=True)
class Untaught:
    corners: Corners
    """Clockwise from the top left of its print."""
    text: list[str]
    group: int


class UntaughtReader:
    """A group keeps its number from one photo to the next."""

    def __init__(self) -> None:
        self._text = TextReader()
        self._groups: list[Array] = []  # a picture of each

    def read(self, image: Array) -> list[Untaught]:
        cutouts, photo = cut_out(image), Photo(image)
        texts = [self._text.read(photo, np.array(it.corners, np.float32)) for it in cutouts]
        groups = self._grouped([it.picture for it in cutouts])
        return [Untaught(as_corners(it.quad), it.lines, groups[index]) for index, it in enumerate(texts)]

    def _grouped(self, pictures: list[Array]) -> dict[int, int]:
        groups = {index: it for index, it in enumerate(twins(pictures, self._groups)) if it is not None}
        fresh = [index for index in range(len(pictures)) if index not in groups]
        for copies in group_copies([pictures[index] for index in fresh]):
            groups |= {fresh[copy]: len(self._groups) for copy in copies}
            self._groups.append(pictures[fresh[copies[0]]])
        return groups
