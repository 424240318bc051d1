"""Picture files in, upright 8-bit BGR pixels out."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from companion.engine.errors import Malformed
from companion.words import Message, typed

MAX_PIXELS = 52_000_000
# Only a JPEG as phones write it can be decoded at a reduced size. A WebP takes 17 bytes for each pixel.
_MOST_UNREDUCED, _MOST_AS_WEBP = 13_000_000, 6_000_000
_MOST_DECODED = 25_000_000  # a larger JPEG that is wanted smaller is decoded at half size or less
_HEADER_BYTES = 2**18
FORMATS = ("JPEG", "PNG", "WEBP", "BMP")
# HEIC is here to be refused aloud: passing over it would leave a face untaught.
FACE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".heic")
HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypmsf1")
# Faces are compared at a fraction of this, and a deck of full-size photos would not fit in a Pi.
FACE_SIDE = 512
SMALLEST_FACE = 24
THAT_PHOTO = Message("picture-that-photo")


def decode(
    data: bytes, name: Message = THAT_PHOTO, most: int = MAX_PIXELS, long_side: int | None = None
) -> NDArray[np.uint8]:
    """Decode a picture, turned as its EXIF tag says. `name` starts the message if it is refused."""
    with _opened(data, name, most) as whole:
        picture = _shrunk(whole, long_side) if long_side else whole
        ImageOps.exif_transpose(picture, in_place=True)
        return _pixels(picture)


def _shrunk(picture: Image.Image, long_side: int) -> Image.Image:
    if picture.width * picture.height > _MOST_DECODED:
        scale = min(0.5, long_side / max(picture.size))
        picture.draft(None, (max(1, int(picture.width * scale)), max(1, int(picture.height * scale))))
    scale = long_side / max(picture.size)
    if not 0.5 < scale < 1:
        picture.thumbnail((long_side, long_side), reducing_gap=1.0)
        return picture
    # Across and then down, as Pillow does it. But Pillow would hold all three large pictures at once.
    width, height = (max(1, round(side * scale)) for side in picture.size)
    with closing(picture):
        narrow = picture.resize((width, picture.height))
    return narrow.resize((width, height))


def checked(data: bytes) -> bytes:
    """Refuses at once what its header gives away. All else is left to `decode`."""
    if _webp_pixels(data) in range(1, _MOST_AS_WEBP + 1):
        return data
    try:
        with _opened(data[:_HEADER_BYTES], THAT_PHOTO, MAX_PIXELS):
            pass
    except Malformed as refusal:
        cut_short = refusal.message.id in ("picture-damaged", "picture-unknown-format")
        if not cut_short or len(data) <= _HEADER_BYTES:  # a header may be longer
            raise
    return data


@contextmanager
def _opened(data: bytes, name: Message, most: int) -> Iterator[Image.Image]:
    if not data:
        raise Malformed(Message("picture-empty", name=name))
    if data[4:12] in HEIC_BRANDS:
        raise Malformed(Message("picture-heic", name=name))
    if _webp_pixels(data) > _MOST_AS_WEBP:
        raise _too_large_unless_jpeg(name, _MOST_AS_WEBP)
    try:
        with warnings.catch_warnings(action="ignore"):  # About size and metadata; size is checked here.
            picture = Image.open(io.BytesIO(data), formats=FORMATS)
            pixels = picture.width * picture.height
            if pixels > most:
                raise Image.DecompressionBombError
            if pixels > _MOST_UNREDUCED and not _as_from_a_phone(picture):
                raise _too_large_unless_jpeg(name, _MOST_UNREDUCED)
            yield picture
    except Malformed:
        raise
    except Image.DecompressionBombError:
        raise Malformed(Message("picture-too-large", name=name, megapixels=most // 10**6)) from None
    except UnidentifiedImageError:
        raise Malformed(Message("picture-unknown-format", name=name)) from None
    except (OSError, SyntaxError, ValueError):
        raise Malformed(Message("picture-damaged", name=name)) from None


def _too_large_unless_jpeg(name: Message, most: int) -> Malformed:
    limits = {"megapixels": most // 10**6, "jpeg": MAX_PIXELS // 10**6}
    return Malformed(Message("picture-too-large-unless-jpeg", name=name, **limits))


def _webp_pixels(data: bytes) -> int:
    """0 for any other file. Pillow sets a WebP's whole canvas aside before it tells its size."""

    def bits(start: int, count: int) -> int:
        return int.from_bytes(data[20:30], "little") >> start & ((1 << count) - 1)

    return {
        b"WEBPVP8 ": bits(48, 14) * bits(64, 14),
        b"WEBPVP8L": (bits(8, 14) + 1) * (bits(22, 14) + 1),
        b"WEBPVP8X": (bits(32, 24) + 1) * (bits(56, 24) + 1),
    }.get(data[8:16], 0)


def _as_from_a_phone(picture: Image.Image) -> bool:
    return (
        picture.format in ("JPEG", "MPO") and picture.mode != "CMYK" and not picture.info.get("progressive")
    )


def _pixels(picture: Image.Image) -> NDArray[np.uint8]:
    if picture.mode == "I;16":  # Converting would clip these to white, not scale them.
        picture = picture.point(lambda level: level / 257)
    if picture.has_transparency_data:  # Card art is printed on white.
        with closing(_in_mode(picture, "RGBA")) as ink:
            picture = Image.new("RGB", ink.size, "white")
            picture.paste(ink, mask=ink)
    return np.asarray(cv2.cvtColor(np.asarray(_in_mode(picture, "RGB")), cv2.COLOR_RGB2BGR), np.uint8)


def _in_mode(picture: Image.Image, mode: str) -> Image.Image:
    """With no copy, if it is already."""
    return picture if picture.mode == mode else picture.convert(mode)


def load(path: Path) -> NDArray[np.uint8]:
    try:
        return decode(path.read_bytes(), typed(str(path)))
    except OSError as error:
        raise Malformed(typed(f"Cannot read {path}: {error.strerror}.")) from None


def load_faces(folder: Path) -> dict[str, NDArray[np.uint8]]:
    """The pictures in a folder, by file name without its suffix. Hidden and other files are passed over."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise Malformed(typed(f"Cannot read the folder {folder}: {error.strerror}.")) from None
    faces = {}
    for path in paths:
        if path.suffix.lower() not in FACE_SUFFIXES or path.name.startswith(".") or path.is_dir():
            continue
        if path.stem in faces:
            raise Malformed(typed(f"{folder} has two pictures of the face {path.stem}. Keep one."))
        faces[path.stem] = _load_face(path)
    if not faces:
        raise Malformed(typed(f"{folder} holds no faces. Give it one .jpg or .png picture of each."))
    return faces


def _load_face(path: Path) -> NDArray[np.uint8]:
    face = load(path)
    if min(face.shape[:2]) < SMALLEST_FACE:
        raise Malformed(
            typed(f"{path} is only {face.shape[1]} × {face.shape[0]} pixels, too small for a face.")
        )
    scale = min(1.0, FACE_SIDE / min(face.shape[:2]))
    return np.asarray(cv2.resize(face, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
