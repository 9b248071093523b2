"""Turns a Tiled map into a checked Level, or says everything that is wrong with it."""

from soapknights.loading.error import LevelError
from soapknights.loading.levels import CAMPAIGN, load_level, source_files

__all__ = ["CAMPAIGN", "LevelError", "load_level", "source_files"]
