"""A simulated table under a simulated camera, for the demo and the tests."""

from companion.scene.demo import Demo, FilmClock, naturally, with_strips

__all__ = ["Demo", "FilmClock", "naturally", "with_strips"]
