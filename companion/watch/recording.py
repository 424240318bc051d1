"""A recorded game's file: a zip of its still frames, what was read of each, and the faces that were taught.

recording.json    the `Header`
faces/N.jpg       the Nth of its faces
stills/N.jpg      the Nth picture, counted from 0
stills/N.json     its `Still`
"""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, FiniteFloat, TypeAdapter
from pydantic_core import from_json

from companion.decks.archives import DAMAGE
from companion.devices.frames import Frame, Image
from companion.engine.decks import MOST_CARDS
from companion.engine.errors import Malformed
from companion.engine.parsing import Json, parse
from companion.vision import pictures
from companion.words import typed

FORMAT = 1
MOST_BYTES = 500 * 2**20  # of stills
MOST_STILLS = 5000

_HEADER = "recording.json"
_LARGEST_FILE = MOST_BYTES + 100 * 2**20  # with room for the faces
_LARGEST_PART = 16 * 2**20
_MOST_PIXELS = 4608 * 4608
_BETWEEN = 0.25  # seconds between the frames that are played
_SHORTEST, _LAST, _LONGEST = 0.75, 3.0, 30.0  # seconds for which a still is held

_Fraction = Annotated[float, Field(ge=0, le=1)]
_Model = TypeVar("_Model", bound=BaseModel)


class _Versioned(BaseModel):
    format: Annotated[int, Field(ge=1)]


class Header(_Versioned):
    """Seats are in order of play from the one who started. Nobody is named."""

    game: str
    places: list[tuple[_Fraction, _Fraction]]
    faces: Annotated[list[str], Field(max_length=2 * MOST_CARDS)]
    stills: Annotated[int, Field(ge=0, le=MOST_STILLS)]
    scores: list[int]  # as the table had them in the end, corrections included


class Still(BaseModel):
    seconds: FiniteFloat  # since the first
    read: Json


def packed(
    header: Header, faces: Mapping[str, bytes], stills: Iterable[tuple[bytes, bytes]]
) -> Iterator[bytes]:
    """The file, a still at a time, since a Pi has not the memory for all of it. A still is JPEG and JSON."""
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_HEADER), header.model_dump_json(indent=1))
        for number, face in enumerate(header.faces):
            archive.writestr(zipfile.ZipInfo(f"faces/{number}.jpg"), faces[face])
        for number, (jpeg, still) in enumerate(stills):
            archive.writestr(zipfile.ZipInfo(f"stills/{number}.jpg"), jpeg)
            archive.writestr(zipfile.ZipInfo(f"stills/{number}.json"), still, zipfile.ZIP_DEFLATED)
            yield pipe.emptied()
    yield pipe.emptied()


class _Pipe(io.BytesIO):
    """Since it cannot tell its place, zipfile never goes back over what it has written."""

    def tell(self) -> int:
        raise io.UnsupportedOperation

    def emptied(self) -> bytes:
        content = self.getvalue()
        self.seek(0)
        self.truncate()
        return content


def is_recording(path: Path) -> bool:
    """True of a damaged one too, so that it is refused as that and not as a film."""
    try:
        with path.open("rb") as file:
            return file.read(4) == b"PK\x03\x04"
    except OSError:
        return False


class Recording:
    def __init__(self, path: Path) -> None:
        self._path = path
        with self._opened() as archive:
            if _HEADER not in archive.namelist():
                raise Malformed(typed(f"{path} is a zip file, but not a recording of a game."))
            if self._parsed(archive, _HEADER, _Versioned).format > FORMAT:
                raise Malformed(
                    typed(f"{path} was recorded by a newer Tabletop Companion. Upgrade to play it.")
                )
            header = self._parsed(archive, _HEADER, Header)
            self.faces: dict[str, Image] = {
                face: self._picture(archive, f"faces/{number}.jpg", pictures.FACE_SIDE)
                for number, face in enumerate(header.faces)
            }
        self.game, self.places, self.scores = header.game, header.places, header.scores
        self._stills = header.stills

    def frames(self) -> Iterator[Frame]:
        """Each still until the next, and always for long enough to be at rest. Long pauses are cut short."""
        with self._opened() as archive:
            seconds = [self._parsed(archive, f"stills/{n}.json", Still).seconds for n in range(self._stills)]
            time = 0.0
            for number, since in enumerate(seconds):
                held = seconds[number + 1] - since if number + 1 < len(seconds) else _LAST
                frame = Frame.of(self._picture(archive, f"stills/{number}.jpg"), time)
                for _ in range(round(min(max(held, _SHORTEST), _LONGEST) / _BETWEEN)):
                    yield replace(frame, time=time)
                    time += _BETWEEN

    def _opened(self) -> zipfile.ZipFile:
        try:
            if self._path.stat().st_size <= _LARGEST_FILE:
                return zipfile.ZipFile(self._path)
        except DAMAGE:
            raise Malformed(typed(f"{self._path} is damaged or cut short. Download it again.")) from None
        raise Malformed(
            typed(f"{self._path} is larger than any recording: over {_LARGEST_FILE // 2**20} MB.")
        )

    def _part(self, archive: zipfile.ZipFile, name: str) -> bytes:
        try:
            entry = archive.getinfo(name)
            # Only these two are unpacked a little at a time.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(entry) as part:
                content = part.read(_LARGEST_PART + 1)
        except (KeyError, *DAMAGE):
            raise Malformed(typed(f"{self._path} is damaged: its {name} cannot be read.")) from None
        if len(content) > _LARGEST_PART:
            raise Malformed(typed(f"{self._path}: its {name} is larger than {_LARGEST_PART // 2**20} MB."))
        return content

    def _picture(self, archive: zipfile.ZipFile, name: str, long_side: int | None = None) -> Image:
        return pictures.decode(
            self._part(archive, name), typed(f"{self._path}: its {name}"), _MOST_PIXELS, long_side
        )

    def _parsed(self, archive: zipfile.ZipFile, name: str, shape: type[_Model]) -> _Model:
        content = self._part(archive, name)
        try:
            return parse(TypeAdapter(shape), from_json(content), "file")
        except Malformed as fault:
            raise Malformed(typed(f"{self._path} is damaged, in its {name}. {fault}")) from None
        except ValueError:
            raise Malformed(typed(f"{self._path} is damaged: its {name} is not JSON.")) from None
