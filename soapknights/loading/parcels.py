"""A pack as one zip file. It may be a stranger's, so only plain data is ever taken out of it."""

import io
import os
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from itertools import takewhile
from pathlib import Path, PurePosixPath

from soapknights.loading import music
from soapknights.loading.listing import listing_of
from soapknights.packs import PACK_FILE, Pack, PackError, catalogues, pack_at

MOST_BYTES, MOST_UNPACKED, MOST_FILES = 100_000_000, 200_000_000, 10_000
_DEEPEST = 12  # folders
# A Tiled project is left behind, for it may hold commands.
_DATA = (
    *(".toml", ".replay", ".txt", ".md", catalogues.SUFFIX, *music.SUFFIXES),
    *(".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".xml"),
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"),
)
_ENTRY = b"PK\x01\x02"  # begins each line of a zip's table of contents
# What leads out of a folder, or is no file at all, on one system or another.
_UNSAFE = re.compile(
    r"(?i)^(|.*[\x00-\x1f:*?\"<>|].*|.*[. ]|(con|prn|aux|nul|com\d|lpt\d)(\..*)?)$", re.S
)
_DAMAGED = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    ValueError,
    OverflowError,
)
_EPOCH = (1980, 1, 1, 0, 0, 0)

Contents = Mapping[str, bytes]  # by path within the pack


def is_a_pack(path: Path) -> bool:
    """As opposed to a map, by its look alone."""
    return path.suffix.lower() == ".zip" or os.path.isdir(path)  # noqa: PTH112 (never raises)


def zipped(contents: Contents) -> bytes:
    """The same for the same files, and with nothing of the computer that made it."""
    _check_size("the pack", len(contents), sum(map(len, contents.values())))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(contents):
            entry = zipfile.ZipInfo("/".join(_parts_of(name, "the pack")), _EPOCH)
            archive.writestr(entry, contents[name], zipfile.ZIP_DEFLATED, 9)
    _refuse_over("the pack", buffer.tell(), MOST_BYTES, "bytes")
    return buffer.getvalue()


def unzipped(path: Path) -> Contents:
    """Without any folder that encloses it all. Raises PackError."""
    try:
        _refuse_over(path.name, path.stat().st_size, MOST_BYTES, "bytes")
        data = path.read_bytes()
        _refuse_over(path.name, data.count(_ENTRY), MOST_FILES, "files")
        with _opened(data) as archive:
            entries = [each for each in archive.infolist() if not each.is_dir()]
            _check_size(path.name, len(entries), sum(each.file_size for each in entries))
            return _read(archive, entries, path.name)
    except OSError as error:
        raise PackError(f"{path}: it cannot be read: {error.strerror or error}") from None
    except PackError:
        raise
    except _DAMAGED:
        raise PackError(f"{path.name}: it is damaged, or is not a zip; ask for it again") from None


def _opened(data: bytes) -> zipfile.ZipFile:
    """A Mac writes names in UTF-8, and does not say so."""
    try:
        return zipfile.ZipFile(io.BytesIO(data), metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(io.BytesIO(data))


def _read(archive: zipfile.ZipFile, entries: list[zipfile.ZipInfo], whose: str) -> Contents:
    wanted = {}
    for entry in entries:
        name = PurePosixPath(entry.filename.replace("\\", "/"))
        litter = any(part == "__MACOSX" or re.match(r"\.[^.]", part) for part in name.parts)
        if name.suffix.lower() in _DATA and not litter:
            if entry.flag_bits & 1 or entry.compress_type > zipfile.ZIP_DEFLATED:
                raise PackError(f"{whose}: it has a password or a rare compression; zip it plainly")
            wanted[_parts_of(str(name), whose)] = entry
    listings = [parts[:-1] for parts in wanted if parts[-1] == PACK_FILE]
    root = min(listings, key=len) if listings else _folder_round(wanted)
    return {
        "/".join(parts[len(root) :]): archive.read(entry)
        for parts, entry in wanted.items()
        if parts[: len(root)] == root
    }


def _folder_round(files: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    levels = zip(*(parts[:-1] for parts in files), strict=False)
    return tuple(names[0] for names in takewhile(lambda names: len({*names}) == 1, levels))


def _parts_of(name: str, whose: str) -> tuple[str, ...]:
    parts = tuple(name.split("/"))
    if len(parts) > _DEEPEST or any(map(_UNSAFE.match, parts)):
        raise PackError(f"{whose}: {name[:80]!r} is no safe name for a file in a pack; rename it")
    return parts


def _check_size(whose: str, files: int, size: int) -> None:
    _refuse_over(whose, files, MOST_FILES, "files")
    _refuse_over(whose, size, MOST_UNPACKED, "bytes once unpacked")


def _refuse_over(whose: str, amount: int, most: int, unit: str) -> None:
    if amount > most:
        raise PackError(f"{whose}: it is too large: the limit is {most:,} {unit}")


def install(contents: Contents, name: str, shelf: Path, keep_earlier: bool = True) -> Pack:
    """Into a folder of `shelf` that has the pack's id, in place of any copy there.

    Nothing is changed unless the whole of it can be used. Raises PackError.
    """
    try:
        shelf.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=shelf) as scratch:
            draft = Path(os.path.realpath(scratch), "draft")
            home = shelf / _written(contents, name, draft).id
            if home.exists() and keep_earlier:
                shutil.move(home, tempfile.mkdtemp(prefix=".earlier-", dir=shelf))
            elif home.exists():
                shutil.move(home, scratch)
            draft.rename(home)
    except OSError as error:
        raise PackError(f"{name}: it cannot be put in {shelf}: {error.strerror}") from None
    return pack_at(Path(os.path.realpath(home)))


def _written(contents: Contents, name: str, folder: Path) -> Pack:
    folder.mkdir()
    for place, content in contents.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_bytes(content)
    try:
        if PACK_FILE not in contents:
            (folder / PACK_FILE).write_text(listing_of(folder, Path(name).stem), encoding="utf-8")
        pack = pack_at(folder)
    except PackError as error:
        raise PackError(str(error).replace(f"{folder}{os.sep}", f"{name}: ")) from None
    for stage in pack.stages:
        if not stage.map.is_file():
            raise PackError(
                f"{name}: the map of level {stage.id!r}, {stage.map.name}, is not in it"
            )
    return pack
