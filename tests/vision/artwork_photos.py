"""The sets of real photos, and how a reading is marked against their labels."""

import json
from collections import Counter

from companion.vision.pictures import load, load_faces

SETS = {
    "SET": ("set-tomwhite", ""),
    "Edje clear": ("playing-cards-edje", "clear-"),
    "Edje covered": ("playing-cards-edje", "covered-"),
}


def load_set(photos, name):
    """A set's faces, and its scenes as (image, the faces in it)."""
    return load_folder(photos / SETS[name][0], SETS[name][1])


def load_folder(folder, prefix=""):
    truth = json.loads((folder / "truth.json").read_text())
    scenes = [(load(folder / "scenes" / file), truth[file]) for file in truth if file.startswith(prefix)]
    return load_faces(folder / "faces"), scenes


def tally(cards, truth, taught):
    """The labels give no places, so a sure name is right while the scene has a copy of it left."""
    sure = Counter(card.face for card in cards if card.sure)
    right = (sure & Counter(truth)).total()
    known = sum(face in taught for face in truth)
    return {
        "taught": known,
        "untaught": len(truth) - known,
        "right": right,
        "wrong": sure.total() - right,
        "unsure": len(cards) - sure.total(),
    }
