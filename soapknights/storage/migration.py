"""Version 1 of the progress file knew a player's map by its path, and a duck by its order."""

from pathlib import PureWindowsPath

from soapknights.storage.document import Data
from soapknights.storage.level_keys import loose_key
from soapknights.storage.records import BY_ORDER, KINDS, with_duck_ids

# In the order that the maps then had, whatever has become of them since.
SHIPPED_DUCKS = {"level1": (153, 165, 174), "level2": (147, 160, 167), "level3": (1484, 1493, 1529)}


def from_version_1(data: Data) -> None:
    """It opens no map. `LevelKeys` finishes the work for each, whenever that one is there."""
    levels = {}
    for name, records in data.get("levels", {}).items():
        for kind in KINDS:
            if ducks := records.get(kind, {}).get("ducks"):
                records[kind] |= {"ducks": [], BY_ORDER: ducks}
                if name in SHIPPED_DUCKS:
                    records[kind] = with_duck_ids(records[kind], SHIPPED_DUCKS[name])
        if PureWindowsPath(name).root:  # This knows either system's full paths.
            data.setdefault("maps", {})[loose_key(name)] = {"place": name}
            levels[loose_key(name)] = records
        else:
            levels[name] = records
    data |= {"version": 2, "levels": levels}
