"""Draws a map's tile layers, image layers and tile objects, in either mood."""

from soapknights.view.scenery.loose import LooseTiles
from soapknights.view.scenery.moods import Mood
from soapknights.view.scenery.scenery import Scenery, preview
from soapknights.view.scenery.stamps import CHUNK, Box
from soapknights.view.scenery.wholes import Whole

__all__ = ["CHUNK", "Box", "LooseTiles", "Mood", "Scenery", "Whole", "preview"]
