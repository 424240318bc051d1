"""Keeps a picture of what lies on the table, from one frame to the next."""

from .lying import Lying
from .tracker import Tracker

__all__ = ["Lying", "Tracker"]
