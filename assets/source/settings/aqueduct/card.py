"""The postcard that stands for the aqueduct on the level-select screen."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, INK
from assets.source.settings.aqueduct import arches, growth, marsh, sky, waterworks

_DISTANT = arches.Order("distant", 28, 17, 10, 8, 3, 1, 7, ("whole", "overgrown"))


def card(mood: Mood) -> Canvas:
    """Three tiers of arches, stepping up out of the marsh beside the moon."""
    canvas = sky.night_sky(mood).cropped(420, 62 + 44 * mood.grimy, 144, 96)
    sky.hang_moon(canvas, mood, 34, 25, scale=0.42)
    streak = canvas.ellipse(54, 34, 20, 1.4) | canvas.ellipse(52, 32, 9, 2.4)
    canvas.bevel(
        streak | canvas.ellipse(40, 38, 12, 1), mood.cloud[1], mood.cloud[2], mood.cloud[0]
    )
    canvas.put(marsh.peaks(mood), -30, -2)
    for left, top in ((100, 14), (72, 44), (-12, 74)):
        _tier(canvas, mood, left, top)
    canvas.put(waterworks.stream(30, mood, 0.3), 52, 42)
    canvas.stand(growth.bird(mood, 0), 84, 40)
    for x, y in ((113, 27), (85, 57), (141, 57)):
        canvas[canvas.rect(x, y - 4, 1, 4) | canvas.rect(x - 2, y - 1, 5, 6)] = INK[0]
        canvas.bevel(canvas.rect(x - 1, y, 3, 4), BRASS[3], BRASS[3], BRASS[2])
    growth.reeds(canvas, 0, 97, 8, 30, INK[0], seed=2)
    return canvas


def _tier(canvas: Canvas, mood: Mood, left: int, top: int) -> None:
    bays = range(left, canvas.width + _DISTANT.pier, _DISTANT.bay)
    for x in bays:
        canvas.put(arches.shaft(mood, _DISTANT, 30), x - 6, top)
    for x in bays:
        canvas.put(arches.arch(mood, _DISTANT, _DISTANT.states[x % 3 == 1]), x, top)
    deck = canvas.rect(left - 8, top - 3, 200, 4)
    canvas[grow(deck)] = INK[0]
    canvas.bevel(deck, mood.marble[3], mood.marble[4], mood.marble[2])
    canvas[deck & (canvas.x % 9 == 0)] = mood.marble[1]
