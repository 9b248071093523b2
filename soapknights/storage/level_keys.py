"""The key that a level's records and ghosts are kept under. docs/formats.md gives the rules.

A pack gives its levels their ids. A loose map has none, so the progress file's `maps` gives it
one, and remembers where it was and what it looked like.
"""

import hashlib
import os
import re
from itertools import count
from pathlib import Path, PurePath, PureWindowsPath

from soapknights.packs import stage_of
from soapknights.packs.pack import LOOSE_ID
from soapknights.storage.document import Data, Document
from soapknights.storage.files import DamagedError, expect
from soapknights.storage.records import KINDS, add_record, read_record, with_duck_ids
from soapknights.storage.sightings import Sighting, Sightings
from soapknights.world.level import Level

_LOOSE_KEY = re.compile(rf"{LOOSE_ID}/[\w-]+")


def loose_key(path: str, salt: str = "") -> str:
    """Its second half is the name that version 1 gave the map's replay, so no file has to move."""
    stem = re.sub(r"[^\w-]+", "_", PureWindowsPath(path).stem)[:40]
    digest = hashlib.sha256((path + salt).encode(errors="replace")).hexdigest()
    return f"{LOOSE_ID}/{stem}-{digest[:8]}"


def check_maps(data: Data) -> None:
    for key, entry in expect(data.get("maps", {}), dict, "maps").items():
        if not _LOOSE_KEY.fullmatch(key):
            raise DamagedError("a map's key is malformed")
        expect(expect(entry, dict, "a map").get("place"), str, "a map's place")
        for mark in expect(entry.get("marks", []), list, "a map's marks"):
            expect(mark, str, "a map's mark")


def place_of(name: str, folder: Path) -> str:
    """A Level's name as it is stored: from the data folder if it is in there, so that may move."""
    home, path = os.path.realpath(folder), Path(name)
    return path.relative_to(home).as_posix() if path.is_relative_to(home) else name


def path_at(place: str, folder: Path) -> str:
    return str(Path(os.path.realpath(folder), place))


class LevelKeys:
    def __init__(self, folder: Path, document: Document) -> None:
        self._folder, self._document = folder, document
        self._sightings = Sightings()

    def key_of(self, name: str) -> str:
        """If the map has moved, its records are first brought to it."""
        if not PurePath(name).is_absolute():
            return name
        listed = stage_of(name)
        own, kin = self._claims(name)
        key = f"{listed[0].id}/{listed[1].id}" if listed else own[0] if own else self._unused(name)
        at_rest = (own, kin) == ([key], []) and self._is_up_to_date(key, name)
        if (own or kin) and not at_rest and (sighting := self._sightings.of(name)):
            self._gather(key, name, sighting, own, kin)
        return key

    def saw(self, level: Level) -> None:
        """A level has been opened, so it costs nothing to note what it looks like now."""
        if PurePath(level.name).is_absolute():
            self._sightings.note(level)
            self.key_of(level.name)

    def entry_for(self, key: str, name: str) -> Data:
        """What `maps` should hold for it, which is nothing for a pack's level."""
        if not _LOOSE_KEY.fullmatch(key):
            return {}
        sighting = self._sightings.of(name)
        marks = {"marks": sighting.marks} if sighting else {}
        return {"place": place_of(name, self._folder)} | marks

    def look_for_every_map(self) -> None:
        """After a migration, before a map can be changed."""
        if self._maps:
            from soapknights.loading.shelf import maps_in  # Most launches need no map.

            former = [entry["place"] for entry in self._maps.values()]
            for path in (*maps_in(self._folder / "levels"), *filter(os.path.isfile, former)):
                self.key_of(str(path))
            self._document.change(lambda data: None)

    @property
    def _maps(self) -> dict[str, Data]:
        maps: dict[str, Data] = self._document.data.get("maps", {})
        return maps

    def _claims(self, name: str) -> tuple[list[str], list[str]]:
        """The keys that are surely this map's; or else one that probably is."""
        here = self._keys_at(name)
        others = [key for key in self._maps if key not in here]
        namesakes = [key for key in others if self._parts(key)[-1:] == (Path(name).name,)]
        # A map is opened for this only if there is doubt.
        doubt = namesakes or len(here) > 1 or self._sightings.has(name)
        sighting = self._sightings.of(name) if doubt and self._maps else None
        if sighting is None:
            return here[:1], []
        same = [key for key in here if self._is_same(key, sighting)]
        strays = [key for key in others if self._is_same(key, sighting) and self._has_left(key)]
        if same or strays or here:
            # A map that was here and has been edited keeps its key, unless another has moved in.
            return same + strays or here[:1], []
        kin = (key for key in namesakes if self._is_like(key, name, sighting))
        return [], [key for key in kin if self._has_left(key)][:1]

    def _keys_at(self, name: str) -> list[str]:
        places = (name, place_of(name, self._folder))
        return [key for key, entry in self._maps.items() if entry["place"] in places]

    def _parts(self, key: str) -> tuple[str, ...]:
        return PureWindowsPath(self._maps[key]["place"]).parts

    def _is_same(self, key: str, sighting: Sighting) -> bool:
        if marks := self._maps[key].get("marks"):
            return bool(marks == sighting.marks)
        from soapknights.storage.ghosts import fingerprints_of  # A launch needs no rules.

        # Not seen since version 1: only its ghosts can tell.
        return not fingerprints_of(self._folder, key).isdisjoint(sighting.fingerprints)

    def _is_like(self, key: str, name: str, sighting: Sighting) -> bool:
        """It shares its terrain or its objects, or had this place in a data folder elsewhere."""
        if marks := self._maps[key].get("marks"):
            return not set(marks).isdisjoint(sighting.marks)
        place = PurePath(place_of(name, self._folder)).parts
        return self._parts(key)[-len(place) :] == place

    def _has_left(self, key: str) -> bool:
        """Whether its map is no longer at its place. Otherwise, a lookalike is only a copy."""
        entry = self._maps[key]
        path = path_at(entry["place"], self._folder)
        if not os.path.isfile(path) or ("marks" not in entry and self._in_another_home(path)):  # noqa: PTH113 (never raises)
            return True
        there = self._sightings.of(path)
        if there is None or self._is_same(key, there):
            return False
        return any(self._is_same(other, there) for other in self._maps)

    def _in_another_home(self, path: str) -> bool:
        """As when the data folder was copied, and the first is still there."""
        homes = (folder.parent for folder in Path(path).parents if folder.name == "levels")
        elsewhere = place_of(path, self._folder) == path
        return elsewhere and any(os.path.isfile(home / "progress.json") for home in homes)  # noqa: PTH113

    def _is_up_to_date(self, key: str, name: str) -> bool:
        entry = self._maps[key]
        if "marks" in entry and not self._sightings.has(name):
            return True
        return entry == entry | self.entry_for(key, name)

    def _unused(self, name: str) -> str:
        keys = (loose_key(name, "+" * tries) for tries in count())
        return next(key for key in keys if key not in self._maps)

    def _gather(
        self, key: str, name: str, sighting: Sighting, own: list[str], kin: list[str]
    ) -> None:
        """Kin is copied, not moved, in case it was another map's and that one comes back."""
        from soapknights.storage.ghosts import copy_ghosts  # A launch needs no rules.

        entry = self.entry_for(key, name)
        if kin and key in self._document.data.get("levels", {}):
            return

        def change(data: Data) -> None:
            levels, maps = data.setdefault("levels", {}), data.setdefault("maps", {})
            for source in own + kin:
                for kind in (kind for kind in KINDS if kind in levels.get(source, {})):
                    stored = with_duck_ids(levels[source][kind], sighting.ducks)
                    if source == key:
                        levels[key][kind] = stored
                    else:
                        add_record(data, key, kind, read_record(stored))
            for source in set(own) - {key}:
                levels.pop(source, None)
                maps.pop(source, None)
            if entry:
                maps.setdefault(key, {}).update(entry)

        for source in set(own + kin) - {key}:
            copy_ghosts(self._folder, source, key)
        self._document.change(change)
