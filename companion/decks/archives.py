"""Zip files, read in memory. Nothing is ever unpacked to disk, so no name in one can lead anywhere."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from companion.engine.errors import Malformed

_MOST_FILES = 2000
DAMAGE = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError)


def zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def opened(content: bytes, name: str, most: int) -> zipfile.ZipFile:
    """A file is never read past the size that it declares, so checking those is enough."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except DAMAGE:
        raise Malformed(f"{name} is damaged, or is not what its name says.") from None
    entries = archive.infolist()
    if len(entries) > _MOST_FILES or sum(entry.file_size for entry in entries) > most:
        raise Malformed(f"{name} unpacks to more than {most // 2**20} MB or {_MOST_FILES} files.")
    for entry in entries:
        path = PurePosixPath(entry.filename.replace("\\", "/"))
        if path.is_absolute() or ".." in path.parts or ":" in entry.filename[:2]:
            raise Malformed(f"{name} holds a path that leaves its folder: {entry.filename[:80]!r}.")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Malformed(f"{name} is compressed in an unusual way. Zip it again with the default method.")
    return archive


def unzipped(content: bytes, name: str, most: int) -> dict[str, bytes]:
    """By file name alone, since zipping a folder again adds a level. Hidden files are left out."""
    archive, files = opened(content, name, most), {}
    for entry in archive.infolist():
        file = PurePosixPath(entry.filename.replace("\\", "/")).name
        if not entry.is_dir() and not file.startswith("."):
            try:
                with archive.open(entry) as member:
                    files[file] = member.read(entry.file_size + 1)
            except DAMAGE:
                raise Malformed(f"{name} is damaged, or is locked with a password.") from None
    return files
