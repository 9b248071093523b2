"""A map's tune: one of the game's by its name, or a file of the maker's own."""

from pathlib import Path

from soapknights import paths
from soapknights.loading.names import closest
from soapknights.tiled import MapError, Report, limits, quoted
from soapknights.tiled.files import Files
from soapknights.tiled.problems import FlawError

# How each kind of file begins. An MP3 with no tags begins with its first frame.
_KINDS = {".ogg": (b"OggS",), ".wav": (b"RIFF",), ".mp3": (b"ID3", b"\xff")}
SUFFIXES = tuple(_KINDS)


def read_music(given: str, report: Report) -> str | Path | None:
    """A fault is only a warning, since the level plays as well to the usual tune."""
    tunes = [path.stem for path in (paths.ASSETS / "music").glob("*.ogg")]
    if not given or given in tunes:
        return given or None
    files = Files(Report(report.path))
    path = files.locate(given, report.path)
    if path.suffix.lower() not in _KINDS:
        meant = closest(given, tunes)
        fix = (
            f"did you mean {meant}?" if meant else "name one in the guide, or an .ogg, .mp3 or .wav"
        )
        fault = f"the game has no tune {quoted(given)}; {fix}"
    else:
        try:
            if files.read(path, limits.MUSIC_BYTES).startswith(_KINDS[path.suffix.lower()]):
                return path
            fault = f"{files.label(path)} is not what its name says; export it again"
        except FlawError as flaw:
            fault = str(flaw)
        except MapError:
            fault = f"{files.label(path)} is {limits.MUSIC_BYTES}"
    report.warn("the map's music", fault)
    return None
