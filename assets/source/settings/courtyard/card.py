"""The postcard for the level-select screen."""

from assets.source.kit.canvas import Canvas
from assets.source.settings.courtyard import distance, garden, ornaments, sky, towers
from assets.source.settings.courtyard.moods import Mood


def card(mood: Mood) -> Canvas:
    canvas = Canvas(144, 96)
    sun_x, sun_y = sky.SUN
    canvas.put(sky.sky(mood), 52 - sun_x, 46 - sun_y)
    canvas.put(distance.town(mood), 96 - distance.PALACE_X, 0)
    canvas.put(towers.tower(mood, 13, 76, 30), 110, 8)
    canvas.put(garden.tree(mood, 2, 0.7), -40, 10)
    canvas.put(ornaments.bunting(mood, 0), -20, -44)
    canvas.put(garden.hedge(mood, 168), -12, 76)
    return canvas
