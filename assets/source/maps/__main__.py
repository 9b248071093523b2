"""Write maps from their layouts. This overwrites any edits made in Tiled."""

import argparse
import importlib

LAYOUTS = {
    "level1": "settings.courtyard.layout",
    "level2": "settings.village.layout",
    "level3": "settings.aqueduct.layout",
    "boss": "settings.cistern.layout",
    "castle": "settings.castle.layout",
    "overworld": "settings.overworld.layout",
    "village": "settings.village.quest_layout",
    "nether": "settings.nether.layout",
    "starter": "maps.starter",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source.maps", description=__doc__)
    parser.add_argument(
        "levels",
        nargs="+",
        choices=LAYOUTS,
        metavar="LEVEL",
        help=f"any of: {', '.join(LAYOUTS)}",
    )
    for level in parser.parse_args().levels:
        print(level, flush=True)
        importlib.import_module(f"assets.source.{LAYOUTS[level]}").lay_out()


if __name__ == "__main__":
    main()
