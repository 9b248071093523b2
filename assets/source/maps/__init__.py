"""Reads and changes Tiled maps in place. docs/art.md shows how; the .tmx is a level's source."""

from assets.source.maps.document import UnfitMapError
from assets.source.maps.draft import LEVELS, Draft
from assets.source.maps.scenery import Depth
from assets.source.terrain.atlas import TILE

__all__ = ["LEVELS", "TILE", "Depth", "Draft", "UnfitMapError"]
