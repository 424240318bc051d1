"""What is on and over the simulated table, in millimetres. A `Studio` makes pictures of it."""

from dataclasses import dataclass

import numpy as np

from companion.engine.game import Game
from companion.engine.zones import Zone
from companion.printing.raster import Card
from companion.scene import places
from companion.scene.painting import pose
from companion.vision.geometry import Matrix, Points

FOREIGN: Card = ("a card of another game", 0)


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    card: Card | None  # None until somebody shows it
    at: Matrix  # its middle, and how it is turned
    face_up: bool = True
    back: str | None = None  # what its back tells, while the card is not known
    height: float = 0.0


@dataclass(frozen=True, slots=True, eq=False)
class Hand:
    seat: int
    grip: Points
    shoulder: Points
    holding: tuple[Piece, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Mug:
    middle: Points


@dataclass(frozen=True, slots=True, eq=False)
class Gleam:
    """A lamp's reflection, or with a negative strength somebody's shadow."""

    middle: Points
    radius: float
    strength: float


class Room:
    """All that a camera sees but the table and what lies flat on it."""

    def __init__(self) -> None:
        self.mugs: list[Mug] = []
        self.hands: list[Hand] = []
        self.gleams: list[Gleam] = []
        self.lamp = 0  # each has its own colour and place
        self.brightness = 1.0
        self.knock = np.eye(3)  # how far the camera has been knocked


class Tabletop(Room):
    def __init__(self, game: Game, players: int, seed: int) -> None:
        super().__init__()
        self.game, self.players = game, players
        self.rng = np.random.default_rng(seed)
        zones = game.watched(players)
        self.strips, self.deck = places.arrange(zones, self.rng)
        self.designs = {design.face: design for design in game.art.designs(False)}
        self.lying: dict[Zone, list[Piece]] = {zone: [] for zone in zones}  # later ones lie on top
        self.around: list[Piece] = []

    def stand_in(self, piece: Piece) -> Card:
        """A card that looks as this piece does."""
        if piece.card:
            return piece.card
        return next((face, 0) for face, design in self.designs.items() if design.back_face == piece.back)

    def size_of(self, piece: Piece) -> tuple[float, float]:
        return self.designs.get(self.stand_in(piece)[0], next(iter(self.designs.values()))).size

    def in_zone(self, zone: Zone, x: float, y: float) -> Matrix:
        """Nobody puts a card down quite straight."""
        slip = self.rng.uniform(-1, 1, 3) * [2, 2, 3]
        return self.strips[zone] @ pose(x + slip[0], y + slip[1], slip[2])
