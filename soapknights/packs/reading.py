"""Reads and checks a `pack.toml`. docs/formats.md describes it."""

import os
import tomllib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from soapknights import paths
from soapknights.packs.exchanges import Moment, exchanges_in
from soapknights.packs.pack import MEDALS, Kind, Land, Pack, Stage
from soapknights.packs.tables import PackError, Table
from soapknights.paths import PACK_FILE
from soapknights.tiled.bounds import is_within
from soapknights.world.tuning import TICKS_PER_SECOND

VERSION = 1
_MOST_BYTES = 1024 * 1024
_MOST_DUCKS = 99
_SLOWEST_MEDAL = 2 * 60 * 60  # seconds
_PACK_KEYS = ("version", "id", "title", "author", "run", "lands", "levels")
_LAND_KEYS = ("id", "title", "levels")
_FACTS = ("id", "title", "kind", "map", "medals", "ducks", "picture", "needs", "ending")
_LEVEL_KEYS = (*_FACTS, *map(str, Moment))


def read_pack(folder: Path, text: str | None = None) -> Pack:
    """Raises PackError. The maps are not opened, so a missing or broken one spoils only itself.

    The `text` stands in for its file.
    """
    table = _table_in(folder / PACK_FILE, text)
    pack_id = table.id()
    if "lands" in table and "levels" in table:
        table.refuse("it has levels outside its lands; head each with [[lands.levels]]")
    if "lands" in table:
        tables = table.tables("lands", "land", _LAND_KEYS)
        lands = [_land(each, pack_id, folder, f"{each.id()}/") for each in tables]
    else:
        lands = [_land(table, pack_id, folder, "")]
    run = tuple(table.get("run", list, []))
    title, author = table.words("title"), table.words("author", "")
    pack = Pack(pack_id, title, author, tuple(lands), run, folder)
    _refuse_twins(table, "lands", "id", [land.id for land in lands])
    _refuse_twins(table, "levels", "id", [stage.id for stage in pack.stages])
    _refuse_twins(table, "levels", "map", [str(stage.map) for stage in pack.stages])
    if run != tuple(stage.id for stage in pack.road[: len(run)]):
        table.refuse("its run must be the ids of its first levels, in order, with no secret one")
    _check_needs(table, pack)
    return pack


def _check_needs(table: Table, pack: Pack) -> None:
    """Only earlier levels may be needed, so that no two can wait for each other."""
    earlier: list[str] = []
    for stage in pack.stages:
        if stage.needs and stage.id in pack.run:
            table.refuse(f"level {stage.id!r} is in the run, which is always open; drop its needs")
        for needed in stage.needs:
            if needed not in earlier:
                table.refuse(
                    f"level {stage.id!r} needs {needed!r}; give the id of an earlier level"
                )
        earlier.append(stage.id)


def _table_in(path: Path, text: str | None) -> Table:
    try:
        if text is None and path.stat().st_size > _MOST_BYTES:
            raise PackError(f"{path}: it is larger than {_MOST_BYTES >> 20} MB")
        data = tomllib.loads(text or path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise PackError(f"{path}: it cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise PackError(f"{path}: it is not UTF-8 text; save it as UTF-8") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise PackError(f"{path}: it is not TOML: {error}") from None
    # Before the keys are looked at, since a later version may have more.
    if data.get("version", VERSION) != VERSION:
        raise PackError(f"{path}: its version is not {VERSION}; it may need a newer game")
    return Table(data, str(path), _PACK_KEYS)


def _land(table: Table, pack_id: str, folder: Path, subfolder: str) -> Land:
    levels = table.tables("levels", "level", _LEVEL_KEYS)
    stages = (_stage(level, pack_id, table.id(), folder, subfolder) for level in levels)
    return Land(table.id(), table.words("title"), tuple(stages))


def _stage(table: Table, pack_id: str, land_id: str, folder: Path, subfolder: str) -> Stage:
    level_id, kind, ducks = table.id(), table.get("kind", str, "level"), table.get("ducks", int, 0)
    if kind not in tuple(Kind):
        table.refuse(f"its kind {kind!r} must be one of {', '.join(Kind)}")
    if not 0 <= ducks <= _MOST_DUCKS:
        table.refuse(f"its ducks must be from 0 to {_MOST_DUCKS}")
    picture = _inside(table, "picture", "")
    if picture and not os.path.isfile(paths.ASSETS / f"{picture}.png"):  # noqa: PTH113 (never raises)
        table.refuse(f"the game has no picture {picture!r}; leave it out")
    place = folder / _inside(table, "map", f"{subfolder}{level_id}.tmx")
    route = folder / "routes" / f"{level_id}.replay"
    for each in (place, route):
        if not is_within(each, folder):
            table.refuse(f"{each.name} is a link to a file outside the pack; copy that in")
    return Stage(
        pack=pack_id,
        land=land_id,
        id=level_id,
        title=table.words("title"),
        kind=Kind(kind),
        map=Path(os.path.realpath(place)),
        route=route,
        medal_ticks=_medal_ticks(table),
        ducks=ducks,
        picture=picture,
        exchanges=exchanges_in(table, has_boss=kind != Kind.LEVEL),
        needs=tuple(table.get("needs", list, [])),
        ending=table.get("ending", bool, False),
    )


def _inside(table: Table, key: str, default: str) -> str:
    """A path that stays within its folder, written with either kind of slash."""
    given = table.get(key, str, default)
    path = PureWindowsPath(given)
    if path.anchor or ".." in path.parts or "\0" in given:
        table.refuse(f"its {key} {given!r} leads out of its folder; give a path within it")
    return "/".join(path.parts)


def _medal_ticks(table: Table) -> dict[str, int]:
    times = table.get("medals", list, [])
    if not times:
        return {}
    seconds = [each for each in times if type(each) in (int, float) and 0 < each <= _SLOWEST_MEDAL]
    if len(times) != len(MEDALS) or sorted(seconds) != times:
        table.refuse("its medals must be the seconds for gold, silver and bronze, as [45, 60, 90]")
    return {
        medal: round(each * TICKS_PER_SECOND) for medal, each in zip(MEDALS, times, strict=True)
    }


def _refuse_twins(table: Table, nouns: str, key: str, values: Sequence[str]) -> None:
    value, count = Counter(values).most_common(1)[0]
    if count > 1:
        table.refuse(f"{count} {nouns} have the {key} {value!r}; give each its own")
