"""The postcard that stands for the Royal Drain."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.duck import duck
from assets.source.kit.lather import lather
from assets.source.kit.moods import Mood, toning
from assets.source.kit.palette import GRIME, PEARL
from assets.source.settings.aqueduct.waterworks import stream
from assets.source.settings.drain import monuments, weather


def card(mood: Mood) -> Canvas:
    """The Great Duck afloat under the royal tap."""
    canvas = weather.sky(mood).cropped(0, 60, 144, 96)
    if mood.clean:
        weather.rainbow(canvas, 96, 84, 76, 2)
    canvas.put(weather.peaks(mood), -250, -42)
    canvas.put(weather.rain(mood, 0))
    canvas.put(weather.lake(mood), 0, 62)
    canvas.put(stream(40, mood, 0.3), 28, 52)
    canvas.put(monuments.tap(mood), -18, -4)
    bird = duck(1.3)
    canvas.stand(bird.recoloured(toning(GRIME[:6])) if mood.grimy else bird, 98, 90)
    if mood.clean:
        lather(canvas, [(70, 90, 6), (82, 93, 5), (110, 93, 5), (122, 90, 6)], PEARL[0])
    return canvas
