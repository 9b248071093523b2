"""What is drawn around a hero: smears, suds and glints. Positions are from between the feet."""

import math

from assets.source.heroes.rig import FEET, Body, at, blank
from assets.source.heroes.staging import Flourish
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble, sparkle
from assets.source.kit.masks import shift
from assets.source.kit.motion import WET, Burst, Point, blow_bubbles, fling, froth, toward
from assets.source.kit.palette import BRASS, CLEAR, FIRE, LEAF, PEARL, STONE, WATER, WHITE, lookup
from assets.source.kit.paths import Place
from assets.source.knight.sword import Arc, draw_arc

LIME = lookup(dict(zip(WATER[1:], (LEAF[2], LEAF[3], BRASS[3]), strict=True)))
_PLUS = grid("..BBB.. ..BDB.. BBBDBBB BDDwDDB BBBDBBB ..BDB.. ..BBB..")


def smear(centre: Point, radii: Point, arc: Arc, lime: bool = False, up: bool = False) -> Flourish:
    """The trail of a blow: clockwise, or mirrored top to bottom for one that cuts `up`."""

    def draw(canvas: Canvas, _: Body) -> None:
        layer = blank()
        x, y = at(*centre)
        draw_arc(layer, (x, layer.height - 1 - y if up else y), radii, arc)
        layer = Canvas.of(layer.pixels[::-1]) if up else layer
        layer[layer.y > FEET[1]] = CLEAR
        canvas.put(layer.recoloured(LIME) if lime else layer)

    return draw


def slice_across(centre: Point, turn: float, width: float) -> Flourish:
    """A straight cut that tapers at both ends."""

    def draw(canvas: Canvas, _: Body) -> None:
        cut = Place(*at(*centre), turn)
        for colour, share in ((LEAF[3], 1), (WHITE, 0.5)):
            canvas[canvas.limb(cut(f"-32,3,0 0,-2,{width * share} 32,3,0"))] = colour

    return draw


def tossed_flask(centre: Point, turn: float) -> Flourish:
    return lambda canvas, _: draw_flask(canvas, Place(*at(*centre), turn))


def glint(reach: int, along: float = 0) -> Flourish:
    """A star on the far hand's weapon."""
    return lambda canvas, body: sparkle(canvas, *body.far.pixel(along, 0), reach)


def spray(origin: Point, age: float, fan: Point = (-90, 40), reach: float = 22) -> Flourish:
    def draw(canvas: Canvas, _: Body) -> None:
        fling(canvas, Burst(7, reach, 2, fan, sink=5, seed=4), at(*origin), age, WET)
        blow_bubbles(canvas, Burst(3, reach, 3.6, fan, sink=-7, seed=2), at(*origin), age)

    return draw


def suds(origin: Point, age: float, reach: float, fan: Point = (-180, 180)) -> Flourish:
    def draw(canvas: Canvas, _: Body) -> None:
        blow_bubbles(canvas, Burst(6, reach * 1.4, 4, fan, sink=-8), at(*origin), age * 0.9)
        froth(canvas, Burst(10, reach, reach * 0.36, fan, seed=3), at(*origin), age)

    return draw


def cloud(size: float) -> Flourish:
    """A ball of lather big enough, at 1, to hide a hero."""

    def draw(canvas: Canvas, _: Body) -> None:
        centre = at(0, -26 * size)
        balls = [
            (*toward(centre, 45 * step + 50 * size, 18 * size), (8 + step * 5 % 4) * size)
            for step in range(8)
        ]
        lather(canvas, [*balls, (*centre, 15 * size)], STONE[1])

    return draw


def dust(x: float, age: float) -> Flourish:
    """Kicked up behind a foot."""
    burst = Burst(4, 14, 3.4, (-178, -135), seed=5)
    return lambda canvas, _: froth(canvas, burst, at(x, -2), age)


def streaks(x: float, phase: float = 0) -> Flourish:
    """Speed lines that trail back from x."""

    def draw(canvas: Canvas, _: Body) -> None:
        for line, y in enumerate((-47, -9, -36, -19)):
            left, top = at(x - 14 - (phase + line * 0.37) % 1 * 18, y)
            canvas[canvas.rect(left, top, 14, 1)] = PEARL[0]
            canvas[canvas.rect(left + 6, top, 8, 1)] = WHITE

    return draw


def impact(origin: Point, size: float) -> Flourish:
    def draw(canvas: Canvas, _: Body) -> None:
        for colour, share in ((BRASS[2], 1), (WHITE, 0.68)):
            radii = [size * share * (1, 0.36, 0.7, 0.36)[step % 4] for step in range(16)]
            points = [toward(at(*origin), 22.5 * step + 8, r) for step, r in enumerate(radii)]
            canvas[canvas.polygon(points)] = colour

    return draw


def mending(age: float) -> Flourish:
    """Green crosses that rise around him."""

    def draw(canvas: Canvas, _: Body) -> None:
        for x, y in ((-23, -22), (21, -10), (-15, -4), (25, -34)):
            canvas.put(_PLUS if age < 0.9 else grid(". ..D .DdD ..D"), *at(x - 2, y - 26 * age))

    return draw


def afloat(centre: Point, radius: int) -> Flourish:
    corner = at(centre[0] - radius - 1, centre[1] - radius - 1)
    return lambda canvas, _: canvas.put(bubble(radius), *corner)


def stars(phase: float) -> Flourish:
    """They circle a dazed head."""

    def draw(canvas: Canvas, body: Body) -> None:
        for star in range(3):
            turn = (phase + star) / 3 * math.tau
            x, y = body.head.x + 14 * math.cos(turn), body.head.y - 20 + 4 * math.sin(turn)
            sparkle(canvas, round(x), round(y), 2, BRASS[2])

    return draw


def draw_flask(canvas: Canvas, grip: Place) -> None:
    """Its mouth points along the grip."""
    glass = canvas.ellipse(*grip.pixel(3, 0), 5) | canvas.limb(grip("6,0,2 12,0,2"))
    canvas.form(glass, PEARL, puff=12, edge=STONE[0])
    potion = canvas.ellipse(*grip.pixel(3, 0), 4) | canvas.limb(grip("6,0,1 11,0,1"))
    canvas[potion] = FIRE[0]
    canvas[potion & shift(potion, -1, -2)] = FIRE[1]
    x, y = grip.pixel(3, 0)
    canvas.put(grid(".w w."), x - 3, y - 3)
