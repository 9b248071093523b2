"""Builds the game as a folder that needs no Python. See docs/building.md."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent

# A program on Windows either has a console or has none, so a build has one of each.
WINDOWED = "Soap Knights"
CONSOLE = "soapknights"
