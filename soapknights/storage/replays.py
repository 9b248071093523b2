"""The replay file. docs/formats.md describes it."""

import base64
import json
import zlib
from array import array
from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import lru_cache
from itertools import accumulate, chain, groupby, pairwise
from pathlib import Path
from typing import Any

from soapknights.language import _
from soapknights.storage import files
from soapknights.storage.files import DamagedError, NewerError, expect
from soapknights.storage.packed_track import PackedTrack
from soapknights.storage.settings import RANGES
from soapknights.world.controls import LEAVE, UNASSISTED, Assists, Controls
from soapknights.world.level import Level
from soapknights.world.recording import Pose, Replay

VERSION = 1
MOST_TICKS = 2 * 60 * 60 * 60
_KIND = "soapknights-replay"
_MOST_UNPACKED = 16 * 1024 * 1024
_FARTHEST = 10**7
_BUTTONS = (  # from the lowest bit
    *("left", "right", "up", "down", "jump", "shoot", "slash", "interact"),
    *("revive", "slide", "resume", "leave"),
)


class ReplayError(Exception):
    """A replay cannot be read or written. The message names the file and the cause."""


def save_replay(replay: Replay, path: Path) -> None:
    if len(replay.controls) > MOST_TICKS:
        raise ReplayError(_cannot_save(path, _("the run is longer than two hours")))
    try:
        files.write_atomically(path, replay_bytes(replay))
    except OSError as error:
        raise ReplayError(_cannot_save(path, files.reason(error))) from None


def _cannot_save(path: Path, cause: str) -> str:
    return _("cannot save {file}: {cause}").format(file=path, cause=cause)


def replay_bytes(replay: Replay) -> bytes:
    data = {
        "level": replay.level,
        "seed": replay.seed,
        # The first release needs a `rules`. None of its own matches, so it shows a ghost.
        "fingerprints": {"level": replay.level_fingerprint, "rules": ""},
        "result": replay.result,
        **pack_inputs(replay.controls),
        **_pack_track(replay.track),
    }
    if replay.second_track:
        data["second_track"] = _pack_track(replay.second_track)
    return files.as_json(_KIND, VERSION, data, indent=None)


def load_replay(path: Path) -> Replay:
    try:
        return _parse(files.read_json(path, _KIND, VERSION))
    except DamagedError as error:
        words = _("{file} is not a usable replay: {cause}")
        raise ReplayError(words.format(file=path, cause=error)) from None
    except (OSError, NewerError) as error:
        words = _("cannot open {file}: {cause}")
        raise ReplayError(words.format(file=path, cause=files.reason(error))) from None


def keep_if_best(replay: Replay, path: Path) -> Replay | None:
    """Save a winning run, unless a run at least as quick is there. Raises ReplayError.

    A damaged run, or one made before the map changed, is set aside. Any other that is beaten is
    returned, for `keep_if_stale`.
    """
    try:
        with files.taking_turns(path.parent):
            best = _best_at(path)
            if best and len(best.controls) <= len(replay.controls):
                return None
            if best and best.level_fingerprint != replay.level_fingerprint:
                files.set_aside(path, "earlier")
                best = None
            save_replay(replay, path)
            return best
    except (OSError, NewerError) as error:
        raise ReplayError(_cannot_save(path, files.reason(error))) from None


def keep_if_stale(beaten: Replay, level: Level, path: Path) -> None:
    """A run that could never be made again is kept beside `path`."""
    if beaten.played_on(level) is None:
        save_replay(beaten, files.unused_path(path.parent, f"{path.stem}.earlier", path.suffix))


def _best_at(path: Path) -> Replay | None:
    try:
        return _parse(files.read_json(path, _KIND, VERSION)) if path.exists() else None
    except DamagedError:
        files.set_aside(path, "damaged")
        return None


def _pack_track(track: Sequence[Pose]) -> dict[str, Any]:
    clips = list(dict.fromkeys(pose.clip for pose in track))
    columns = [
        _steps([pose.x for pose in track]),
        _steps([pose.y for pose in track]),
        [clips.index(pose.clip) * 2 + (pose.facing < 0) for pose in track],
    ]
    return {"clips": clips, "track": _pack(columns)}


def pack_inputs(controls: Sequence[Controls]) -> dict[str, Any]:
    """Whenever there is no second knight, his inputs say that he leaves."""
    packed = _pack_seat(controls)
    if any(each.partner for each in controls):
        packed["second"] = _pack_seat([each.partner or LEAVE for each in controls])
    return packed


def _pack_seat(controls: Sequence[Controls]) -> dict[str, Any]:
    return {
        "assists": _assist_changes(controls),
        "inputs": _pack([[len(list(run)), *key] for key, run in groupby(controls, _input_of)]),
    }


def _input_of(controls: Controls) -> tuple[int, ...]:
    bits = sum(bool(getattr(controls, name)) << bit for bit, name in enumerate(_BUTTONS))
    return bits, *(controls.aim or ())


def _assist_changes(controls: Sequence[Controls]) -> list[list[Any]]:
    assists = [UNASSISTED, *(each.assists for each in controls)]
    return [
        [tick, *astuple(now)] for tick, (was, now) in enumerate(pairwise(assists)) if now != was
    ]


def _steps(values: list[int]) -> list[int]:
    return [now - was for was, now in pairwise([0, *values])]


def _pack(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode(), 9)).decode()


def _unpack(data: dict[str, Any], key: str) -> list[list[int]]:
    packed = expect(data.get(key), str, f"its {key}")
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.b64decode(packed), _MOST_UNPACKED)
        oversized = (
            bool(unpacker.unconsumed_tail) or text.count(b"[") > MOST_TICKS + 1 or b"{" in text
        )
        rows = json.loads(text) if unpacker.eof and not oversized else None
    except (ValueError, zlib.error, RecursionError):
        raise DamagedError(f"its {key} cannot be unpacked") from None
    if oversized:
        raise DamagedError("it is longer than two hours")
    expect(rows, list, f"its {key}")
    if set(map(type, rows or ())) - {list}:
        raise DamagedError(f"its {key} is missing or of the wrong type")
    numbers = [*chain.from_iterable(rows or ())]
    if set(map(type, numbers)) - {int} or max(map(abs, numbers), default=0) >= _FARTHEST:
        raise DamagedError(f"its {key} holds something other than whole numbers")
    return list(rows or ())


def _parse(data: dict[str, Any]) -> Replay:
    fingerprints = expect(data.get("fingerprints"), dict, "its fingerprints")
    controls, second = unpack_inputs(data), data.get("second_track")
    return Replay(
        expect(data.get("level"), str, "its level"),
        expect(data.get("seed"), int, "its seed"),
        expect(fingerprints.get("level"), str, "its level's fingerprint"),
        controls,
        _parse_track(data, len(controls)),
        _parse_result(data),
        _parse_track(expect(second, dict, "its second track"), len(controls)) if second else (),
    )


def _parse_result(data: dict[str, Any]) -> dict[str, Any]:
    result: dict[str, Any] = expect(data.get("result"), dict, "its result")
    try:
        json.dumps(result, allow_nan=False)  # It may be printed, and Python reads more than JSON.
    except (ValueError, RecursionError):
        raise DamagedError("its result is malformed") from None
    return result


def _parse_assists(data: dict[str, Any]) -> dict[int, Assists]:
    changes = {}
    for row in expect(data.get("assists"), list, "its assists"):
        kinds = [type(each) for each in expect(row, list, "its assists")]
        if kinds != [int, int, int, bool, bool, bool]:
            raise DamagedError("its assists are of the wrong type")
        changes[row[0]] = assists = Assists(*row[1:])
        if (
            assists.speed not in RANGES["game_speed"]
            or assists.extra_health not in RANGES["extra_health"]
        ):
            raise DamagedError("its assists are out of range")
    return changes


def unpack_inputs(data: dict[str, Any]) -> tuple[Controls, ...]:
    """Raises DamagedError."""
    first = _unpack_seat(data)
    if "second" not in data:
        return first
    second = _unpack_seat(expect(data["second"], dict, "its second knight"))
    if len(second) != len(first):
        raise DamagedError("its two knights' inputs are not as long as each other")
    return tuple(map(_with_partner, first, second))


@lru_cache(maxsize=4096)
def _with_partner(first: Controls, second: Controls) -> Controls:
    return replace(first, partner=second)


def _unpack_seat(data: dict[str, Any]) -> tuple[Controls, ...]:
    runs, changes = _unpack(data, "inputs"), _parse_assists(data)
    if any(len(run) not in (2, 4) or run[0] < 1 for run in runs):
        raise DamagedError("its inputs are malformed")
    if sum(run[0] for run in runs) > MOST_TICKS:
        raise DamagedError("it is longer than two hours")
    controls: list[Controls] = []
    assists = UNASSISTED
    turns = sorted((tick for tick in changes if tick >= 0), reverse=True)
    for ticks, bits, *aim in runs:
        end, point = len(controls) + ticks, (aim[0], aim[1]) if aim else None
        while turns and turns[-1] < end:
            controls += [_controls(bits, point, assists)] * (turns[-1] - len(controls))
            assists = changes[turns.pop()]
        controls += [_controls(bits, point, assists)] * (end - len(controls))
    return tuple(controls)


@lru_cache(maxsize=4096)
def _controls(bits: int, aim: tuple[int, int] | None, assists: Assists) -> Controls:
    pressed = {name: True for bit, name in enumerate(_BUTTONS) if bits >> bit & 1}
    return Controls(aim=aim, assists=assists, partner=None, **pressed)


def _parse_track(data: dict[str, Any], ticks: int) -> Sequence[Pose]:
    clips = [expect(clip, str, "a clip") for clip in expect(data.get("clips"), list, "its clips")]
    columns = _unpack(data, "track")
    if [len(column) for column in columns] != [ticks] * 3:
        raise DamagedError("its track is not as long as its inputs")
    xs, ys = (array("q", accumulate(steps)) for steps in columns[:2])
    looks = columns[2]
    if ticks and not (
        0 <= min(looks) <= max(looks) < 2 * len(clips) and max(map(abs, xs + ys)) <= _FARTHEST
    ):
        raise DamagedError("its track is malformed")
    return PackedTrack(xs, ys, array("q", looks), clips)
