"""Draws a map's tile layers, image layers and tile objects, in either mood."""

from soapknights.view.scenery.moods import Mood
from soapknights.view.scenery.scenery import Scenery, preview

__all__ = ["Mood", "Scenery", "preview"]
