"""Rebuild the assets: `python -m assets.source [PART ...]`."""

import argparse
import importlib

# Each part is a package with a build() function. Later parts may read what earlier ones wrote.
PARTS = (
    "knight",
    "heroes",
    "slimes",
    "pests",
    "pests.works",
    "pests.harbour",
    "queen",
    "mangle",
    "gulper",
    "boiler",
    "fatberg",
    "objects",
    "laundry_toys",
    "marsh_toys",
    "boiler_toys",
    "harbour_toys",
    "soot",
    "effects",
    "terrain",
    "stains",
    "settings.courtyard",
    "settings.village",
    "settings.aqueduct",
    "settings.cistern",
    "settings.drain",
    "interface",
    "title",
    "dragon",
    "wardens",
    "battle_effects",
    "battlefields",
    "settings.castle",
    "monsters",
    "guards",
    "quest_props",
    "settings.overworld",
    "settings.nether",
    "settings.laundry",
    "settings.marsh",
    "settings.boilerworks",
    "settings.harbour",
    "fatberg.scenery",
    "story",
    "river",
    "bath",
    "cast",
    "voyage",
    "sounds",
    "music",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parts = parser.parse_args().parts or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"unknown part {unknown[0]}; choose from {', '.join(PARTS)}")
    for part in parts:
        print(part, flush=True)
        importlib.import_module(f"assets.source.{part}").build()


if __name__ == "__main__":
    main()
