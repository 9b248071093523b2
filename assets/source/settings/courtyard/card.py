"""The postcard for the level-select screen."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.moods import Mood
from assets.source.settings.courtyard import distance, fluttering, garden, sky
from assets.source.settings.courtyard.walls import battlements, creepers


def card(mood: Mood) -> Canvas:
    canvas = Canvas(144, 96)
    sun_x, sun_y = sky.SUN
    canvas.put(sky.sky(mood), 50 - sun_x, 36 - sun_y)
    canvas.put(distance.town(mood), 92 - distance.PALACE_X, 0)
    wall = Canvas(144, 26)
    wall[wall.y > 12] = mood.stone[2]
    battlements(wall, mood, -4, 0, 148)
    canvas.put(wall, 0, 76)
    creepers(canvas, mood, 116, 80, 24)
    canvas.put(fluttering.bunting(mood, 0), -16, -42)
    canvas.put(garden.tree(mood, 7, 0.7), -42, 26)
    return canvas
