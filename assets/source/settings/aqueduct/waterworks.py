"""Pipes, valves, spouts, sluices and the wheel. `phase` loops at 1."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, foam, waterfall
from assets.source.kit.masks import Mask, Points, grow, shift, shrink
from assets.source.kit.moods import Mood
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, CLEAR, FIRE, INK, MUD, PINK, SILT
from assets.source.settings.aqueduct import blocks


def _tube(canvas: Canvas, mood: Mood, tube: Mask) -> None:
    canvas[grow(tube)] = MUD[0]
    canvas[tube] = mood.metal[0]
    canvas[tube & shift(tube, -2, -2, fill=True)] = mood.metal[1]
    canvas[tube & shift(tube, -5, -5, fill=True) & shift(tube, 1, 1, fill=True)] = mood.metal[2]


def _fitting(canvas: Canvas, mood: Mood, mask: Mask) -> None:
    canvas[grow(mask)] = MUD[0]
    canvas.bevel(mask, mood.metal[2], mood.metal[3], mood.metal[1])


def pipe(mood: Mood, length: int, upright: bool) -> Canvas:
    """A straight length with one flange, 14 px across. It leaks when grimy."""
    canvas = Canvas(14, length)
    _tube(canvas, mood, canvas.rect(3, 0, 8, length))
    canvas[(canvas.x > 3) & (canvas.x < 6)] = mood.metal[2]
    canvas[(canvas.x > 8) & (canvas.x < 11)] = mood.metal[0]
    _fitting(canvas, mood, canvas.rect(1, length // 2 - 2, 12, 4))
    if mood.grimy and upright and length > 16:
        drip(canvas, 8, length // 2 + 3, 7, SILT, 1.2)
    return canvas if upright else Canvas.of(canvas.pixels.T)


def joint(mood: Mood) -> Canvas:
    """The bolted ball where pipes turn or meet."""
    canvas = Canvas(18, 18)
    canvas.form(canvas.ellipse(8.5, 8.5, 7), mood.metal, edge=MUD[0])
    for x, y in ((8, 4), (4, 8), (12, 8), (8, 12)):
        canvas.dot(x, y, mood.metal[0])
    return canvas


def valve(mood: Mood) -> Canvas:
    canvas = Canvas(19, 19)
    wheel = canvas.ellipse(9, 9, 7) & ~canvas.ellipse(9, 9, 4.6)
    wheel |= canvas.rect(3, 9, 13, 1) | canvas.rect(9, 3, 1, 13)
    if mood.grimy:
        wheel &= ~canvas.rect(12, 11, 6, 3)
    canvas.bevel(wheel, FIRE[0], FIRE[0 if mood.grimy else 1], PINK[0])
    canvas.put(grid("dc. cba .a."), 8, 8)
    return canvas.outline()


def boiler(mood: Mood) -> Canvas:
    """The riveted copper that warms the kingdom's bathwater, with a fire in its belly."""
    canvas = Canvas(76, 104)
    _tube(canvas, mood, canvas.rect(34, 0, 8, 20))
    for x in (12, 54):
        canvas.bevel(canvas.rect(x, 86, 10, 18), mood.stone[2], mood.stone[3], mood.stone[0])
    belly = canvas.rect(7, 40, 62, 36) | canvas.ellipse(37.5, 42, 30.5, 27)
    belly |= canvas.ellipse(37.5, 76, 30.5, 17)
    canvas.form(belly, (MUD[0], *mood.metal[:3]), (0.0, 0.5, 0.86), puff=500, edge=INK[0])
    for y in (38, 72):
        sag = y + 3 - (canvas.x - 37.5) ** 2 // 300
        band = grow(belly) & (abs(canvas.y - sag) < 2)
        _fitting(canvas, mood, band)
        canvas[band & (canvas.y == sag) & (canvas.x % 5 == 2)] = mood.metal[0]
    _fitting(canvas, mood, canvas.ellipse(37, 57, 9))
    canvas[canvas.ellipse(37, 57, 6)] = mood.marble[4]
    canvas[canvas.line([(37, 57), (42, 59) if mood.grimy else (35, 52)])] = FIRE[0]
    grate = canvas.arch(37, 80, 9, 93)
    canvas[grow(grate)] = INK[0]
    canvas[grate] = FIRE[0]
    canvas[grate & canvas.ellipse(37, 93, 7, 8)] = FIRE[1]
    canvas[grate & canvas.ellipse(37, 93, 4, 4)] = BRASS[2]
    canvas[grate & (canvas.x % 4 == 3)] = INK[0]
    if mood.grimy:
        for x, y, length in ((20, 42, 16), (25, 43, 8), (56, 42, 22)):
            drip(canvas, x, y, length, SILT)
    return canvas


def spout(mood: Mood) -> Canvas:
    """A round stone lion's mask, whose mouth is 22 px down."""
    canvas = Canvas(33, 33)
    mane = canvas.nothing()
    for lock in range(12):
        turn = lock * math.tau / 12
        mane |= canvas.ellipse(16 + 11 * math.cos(turn), 16 + 11 * math.sin(turn), 3.6)
    blocks.dress(canvas, mane, blocks.wedges(canvas, 16, 16, 6), mood.marble)
    face = canvas.ellipse(16, 16, 8, 10) | canvas.ellipse(9, 8, 2) | canvas.ellipse(23, 8, 2)
    canvas.form(face, mood.marble[1:], edge=mood.stone[0])
    features = """
        aaa.....aaa .aab...baa. ....b.b.... ....aaa.... ...b.a.b...
        ..bbaaabb.. .aakkkkkaa. .abkkkkkba. ..kkkkkkk.. ...kkkkk...
    """
    canvas.put(grid(features, a=mood.stone[0], b=mood.marble[4]), 11, 13)
    return canvas.outline(mood.stone[0])


def stream(height: int, mood: Mood, phase: float) -> Canvas:
    """What pours from a spout: a plait of water, or gobs of mud."""
    canvas = Canvas(25, height)
    if mood.grimy:
        run = canvas.limb([(12, 0, 2.6), (12, 8, 1.6), (12, 12 + phase * 5, 1 + phase)])
        for gob in range(height // 16):
            y = 16 + 12 * (gob + phase) + 4 * (gob + phase) ** 2
            run |= canvas.limb([(12, y - 4 - gob, 0.4), (12, y, 2.2)])
        run |= canvas.ellipse(12, height, 9 + swing(phase), 3)
        canvas.form(run, mood.water[1:4], puff=10, edge=MUD[0])
        return canvas
    lane = canvas.x - 12
    body = abs(lane) <= 2 + canvas.y // 40
    flow = (canvas.y - round(phase * 24) + lane**2 % 11 * 3 + lane * 5) % 24
    canvas[body] = mood.water[1]
    canvas[body & (flow < 12) & (lane < 2)] = mood.water[2]
    canvas[body & (flow > 7) & (flow < 12) & (lane < 0)] = mood.water[3]
    _churn(canvas, mood, phase, count=4, size=3.4)
    for side in (-1, 1):
        flight = (phase + side / 4) % 1
        y = height - 6 - 26 * flight * (1 - flight)
        canvas.dot(12 + side * (5 + flight * 7), y, mood.water[3])
    return canvas


def cascade(mood: Mood, phase: float) -> Canvas:
    """The channel above has burst, and spills a whole tier."""
    canvas = Canvas(48, 288)
    if not mood.grimy:
        waterfall(canvas, 24, -6, 288, 9, mood.water, phase)
        _churn(canvas, mood, phase, count=6, size=5)
        return canvas
    # An unbroken fall of mud reads as a tree trunk, so it comes down in gobs.
    gobs = canvas.nothing()
    for lane, (x, gap) in enumerate(((15, 57), (24, 41), (32, 71))):
        for gob in range(-1, 288 // gap + 1):
            y = (gob + phase + lane * 0.3) * gap
            gobs |= canvas.limb([(x, y - 18, 0.3), (x, y - 6, 1), (x, y, 3)])
    canvas.form(gobs, mood.water[1:4], puff=8)
    return canvas


def _churn(canvas: Canvas, mood: Mood, phase: float, count: int, size: float) -> None:
    """Heaving foam along the bottom of a fall."""
    xs = [canvas.width / 2 + (ball - (count - 1) / 2) * size * 1.3 for ball in range(count)]
    swells = [1 + 0.3 * math.sin(phase * math.tau + ball * 2.1) for ball in range(count)]
    balls = [(x, canvas.height - 2, size * swell) for x, swell in zip(xs, swells, strict=True)]
    foam(canvas, balls, mood.water[2:])


def _toothed(canvas: Canvas, x: int, y: int, radius: int) -> Mask:
    teeth = blocks.wedges(canvas, x, y, radius) % 2 == 0
    gear: Mask = canvas.ellipse(x, y, radius - 2) | (canvas.ellipse(x, y, radius) & teeth)
    spokes: Mask = (abs(canvas.x - x) < 2) | (abs(canvas.y - y) < 2)
    return gear & (spokes | ~canvas.ellipse(x, y, radius - 6))


def gears(mood: Mood) -> Canvas:
    canvas = Canvas(56, 42)
    for x, y, radius in ((42, 28, 11), (19, 19, 17)):
        _fitting(canvas, mood, _toothed(canvas, x, y, radius))
        canvas.form(canvas.ellipse(x, y, 3), mood.metal, edge=MUD[0])
    return canvas


def sluice(mood: Mood) -> Canvas:
    """An oak gate between pinnacled posts: jammed low under smog, wound up when clean."""
    canvas = Canvas(84, 132)
    top = 78 if mood.grimy else 50
    canvas[canvas.rect(40, 30, 4, top - 30)] = mood.metal[0]
    canvas[canvas.rect(40, 30, 3, top - 30) & (canvas.y % 3 == 0)] = mood.metal[2]
    gate = canvas.rect(14, top, 56, 46)
    blocks.dress(canvas, gate, (canvas.x - 14) // 8, (mood.wood[0], *mood.stone[1:3]))
    for y in (top + 6, top + 36):
        canvas.bevel(canvas.rect(14, y, 56, 4), mood.metal[1], mood.metal[2], mood.metal[0])
        canvas[(canvas.y == y + 2) & (canvas.x % 8 == 2) & gate] = mood.metal[3]
    bridge = canvas.rect(8, 22, 68, 26) & ~canvas.ellipse(41.5, 50, 28, 17)
    bridge &= canvas.y > 19 + abs(canvas.x - 41.5) / 4
    blocks.dress(canvas, bridge, blocks.wedges(canvas, 41.5, 70, 22), mood.stone[1:5])
    for x in (1, 69):
        post = canvas.rect(x, 28, 14, 104)
        blocks.dress(canvas, post, (canvas.y + 4) // 10, (mood.stone[0], *mood.stone[2:4]))
        cap: Points = [(x - 1, 28), (x + 6, 12), (x + 7, 12), (x + 14, 28)]
        canvas.form(canvas.polygon(cap), mood.stone[1:5], puff=20)
    canvas.outline(INK[0])
    canvas.put(valve(mood), 32, 6)
    return canvas


def wheel(mood: Mood, phase: float) -> Canvas:
    """A noria, with its buckets between two rims. One loop turns it by one spoke."""
    canvas = Canvas(117, 117)
    wood = (mood.wood[0], *mood.wood[2:])

    def at(turn: float, radius: float) -> tuple[float, float]:
        return 58 + radius * math.cos(turn), 58 + radius * math.sin(turn)

    spokes, buckets = canvas.nothing(), canvas.nothing()
    for index in range(24):
        turn = (index / 2 + phase) * math.tau / 12
        buckets |= canvas.polygon([at(turn, 43), at(turn + 0.1, 55), at(turn + 0.2, 55)])
        if index % 2 == 0:
            spokes |= grow(canvas.line([at(turn, 0), at(turn, 44)]))
    canvas[canvas.ellipse(58, 58, 54) & ~canvas.ellipse(58, 58, 42)] = mood.wood[0]
    canvas[buckets] = mood.wood[1] if mood.grimy else mood.water[1]
    canvas.bevel(spokes, mood.wood[1], mood.wood[2], mood.wood[1])
    for radius, depth in ((56, 3), (44, 4), (24, 3)):
        disc = canvas.ellipse(58, 58, radius)
        canvas.bevel(disc & ~canvas.ellipse(58, 58, radius - depth), wood[1], wood[2], wood[0])
    hub = canvas.ellipse(58, 58, 8)
    canvas.form(hub, mood.metal, edge=MUD[0])
    canvas[shrink(hub, 6)] = mood.metal[0]
    if mood.grimy:
        canvas[canvas.polygon([at(5.2, 38), at(5.1, 60), at(5.5, 64), at(5.45, 40)])] = CLEAR
        for x, y, length in ((30, 12, 16), (36, 22, 9), (98, 40, 18), (58, 66, 14)):
            drip(canvas, x, y, length, SILT)
    return canvas.outline()
