"""How well and how fast cards are named by their artwork, on one core.

COMPANION_PHOTOS=FOLDER python -m tests.benchmarks.photos [--baseline CACHE.json] [--also SET] [--words SET]
"""

import os

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Read when numpy loads.

import json
import statistics
import time
from collections import Counter
from functools import partial
from pathlib import Path

import click
import cv2
import numpy as np

from companion.vision.artwork import Card, Reader
from companion.vision.untaught import UntaughtReader
from tests.vision.artwork_photos import SETS, load_folder, load_set, tally


class KeypointBaseline:
    """The textbook method: SIFT, an index per face, a ratio test and RANSAC. It is always sure."""

    def __init__(self, faces):
        self.sift = cv2.SIFT.create()
        self.faces = []
        for name, face in faces.items():
            scale = min(1, 400 / max(face.shape))
            places, descriptors = self.describe(
                cv2.resize(face, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            )
            if len(places) >= 2:
                matcher = cv2.FlannBasedMatcher({"algorithm": 1, "trees": 4}, {"checks": 32})
                matcher.add([descriptors])
                matcher.train()
                self.faces.append((name, places, matcher))

    def describe(self, image):
        points, descriptors = self.sift.detectAndCompute(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), None)
        return np.float32([point.pt for point in points]), descriptors

    def read(self, image):
        seen, descriptors = self.describe(image)
        cards = []
        for name, places, matcher in self.faces if len(seen) else []:
            matches = [a for a, b in matcher.knnMatch(descriptors, k=2) if a.distance < 0.75 * b.distance]
            pairs = np.array([(match.trainIdx, match.queryIdx) for match in matches])
            while len(pairs) >= 10:
                found, agree = cv2.findHomography(places[pairs[:, 0]], seen[pairs[:, 1]], cv2.RANSAC, 4)
                if found is None or agree.sum() < 10:
                    break
                cards.append(Card(name, (), True, ()))
                pairs = pairs[agree.ravel() == 0]
        return cards


def measure(method, faces, scenes):
    reader, counts, times = method(faces), Counter(), []
    getattr(reader, "prepare", list)()
    for image, truth in scenes:
        started = time.process_time()
        cards = reader.read(image)
        times.append(time.process_time() - started)
        counts.update(tally(cards, truth, faces))
    return {**counts, "ms": statistics.median(times) * 1000}


def show(title, result, note=""):
    share = f"{result['right'] / result['taught']:.1%}"
    cells = [result["taught"], result["untaught"], result["right"], share, result["wrong"], result["unsure"]]
    row(title, [*cells, round(result["ms"])], note)


def row(title, cells, note=""):
    click.echo(f"| {title:<34} | {' | '.join(f'{cell:>8}' for cell in cells)} | {note}".rstrip())


def header(title):
    click.echo()
    row(title, ["taught", "untaught", "right", "share", "wrong", "unsure", "ms"])


def real(folder, cache, others):
    header("Real photos")
    baselines = json.loads(cache.read_text()) if cache and cache.exists() else {}
    sets = {name: partial(load_set, folder, name) for name in SETS}
    for name, load in (sets | {it.name: partial(load_folder, it) for it in others}).items():
        faces, scenes = load()
        ours = measure(Reader, faces, scenes)
        show(name, ours)
        for half in (0, 1):
            # Drawn at random, so that an untaught card often has its closest look-alike taught.
            taught = np.random.default_rng(0).permutation(list(faces))[half::2]
            show(
                f"  half {half + 1} of the faces",
                measure(Reader, {face: faces[face] for face in taught}, scenes),
            )
        if cache and name in SETS:
            if name not in baselines:
                baselines[name] = measure(KeypointBaseline, faces, scenes)
                cache.write_text(json.dumps(baselines))
            show(
                "  keypoint baseline",
                baselines[name],
                f"{baselines[name]['ms'] / ours['ms']:.1f} times as long",
            )


def words(folder):
    """Each face of this set is named for the word on it."""
    reader, marks = UntaughtReader(), Counter()
    for image, truth in load_folder(folder)[1]:
        started = time.perf_counter()
        cards = reader.read(image)
        marks.update(seconds=time.perf_counter() - started, photos=1, cards=len(truth), found=len(cards))
        said = [{line.lower().replace(" ", "") for line in card.text} for card in cards]
        marks["read"] += sum(any(word in lines for lines in said) for word in truth)
    click.echo(f"\nWith nothing taught: {dict(marks)}")


@click.command()
@click.option("--photos", envvar="COMPANION_PHOTOS", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--baseline", type=click.Path(path_type=Path), help="Run the slow baseline, or reuse this file."
)
@click.option("--also", multiple=True, type=click.Path(exists=True, path_type=Path), help="Another set.")
@click.option(
    "--words", "worded", type=click.Path(exists=True, path_type=Path), help="A set to read as text."
)
def main(photos, baseline, also, worded):
    """Right and wrong count sure names only; ms is the median CPU time for a photo."""
    cv2.setNumThreads(1)
    if photos:
        real(photos, baseline, also)
    else:
        click.echo("Real photos skipped: COMPANION_PHOTOS is not set.")
    if worded:
        words(worded)


if __name__ == "__main__":
    main()
