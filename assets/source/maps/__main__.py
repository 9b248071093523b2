"""Write campaign maps from their layouts. This overwrites any edits made in Tiled."""

import argparse
import importlib

SETTINGS = {"level1": "courtyard", "level2": "village", "level3": "aqueduct", "boss": "cistern"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.source.maps", description=__doc__)
    parser.add_argument(
        "levels",
        nargs="+",
        choices=SETTINGS,
        metavar="LEVEL",
        help=f"any of: {', '.join(SETTINGS)}",
    )
    for level in parser.parse_args().levels:
        print(level, flush=True)
        importlib.import_module(f"assets.source.settings.{SETTINGS[level]}.layout").lay_out()


if __name__ == "__main__":
    main()
