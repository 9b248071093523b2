"""Who lives in the Marsh. All are smaller or quieter than an enemy, and none is brown."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.floors import halo
from assets.source.kit.masks import wave
from assets.source.kit.moods import Mood
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, DEEP, INK, LEAF, PEARL, STONE, WATER, WIND, Ramp
from assets.source.kit.paths import Place, path
from assets.source.settings.marsh.timber import lantern, pole, punt

_FROG = """
    ......bb.bb. .....bwkbwk. ...bbbbbbbbb ..bbbbbbaaa.
    .babbbbccc.. .baabbbcc... .bbaab.b.... aaaa.aa.aa..
"""
_FISH = ("a...bbb.. aa.bbbbkb .aabbbbbb aa..ccc..", "....bbb.. aa.bbbbkb aaabbbbbb .a..ccc..")


def wader(canvas: Canvas, foot: Place, plumage: Ramp, horn: Ramp, stoop: float = 0) -> None:
    """A heron 50 high at its own scale, whose head sinks to its shoulders as `stoop` nears 1."""
    puff = int(14 * foot.scale**2)
    for leg in (
        "-1,-19,0.7 -2,-10,0.55 -1,0,0.5",
        "2,-19,0.7 3,-10,0.55 2,0,0.5",
        "-3,0,0.4 6,0,0.4",
    ):
        canvas.form(canvas.limb(foot(leg)), horn, puff=6)
    x, y = 6 + stoop * 2, -46 + stoop * 12
    neck = canvas.limb(foot(f"4,-26,3.4 8,{-31 + stoop * 2},2 {x - 3},{y + 6},1.5 {x},{y},2.3"))
    body = canvas.blob(foot("-14,-15 -7,-26 2,-30 8,-26 5,-19 -3,-17"))
    canvas.form(
        canvas.limb(foot(f"{x + 1},{y},1.2 {x + 12},{y + 1 + stoop * 5},0.1")), horn, puff=6
    )
    canvas.form(neck | body, plumage[1:], puff=puff)
    wing = canvas.blob(foot("-15,-16 -7,-25 1,-27 3,-23 -3,-18"))
    canvas.form(wing, plumage[:3], puff=puff)
    for feather in ("-12,-17 -3,-23", "-7,-18 0,-22"):
        canvas[canvas.line(foot(feather))] = plumage[0]
    canvas[canvas.limb(foot(f"{x},{y - 1.6},0.6 {x - 5},{y - 1},0.4 {x - 9},{y + 2},0.1"))] = (
        plumage[0]
    )
    canvas[canvas.ellipse(*foot.pixel(x + 0.6, y - 0.3), foot.scale * 0.4)] = INK[0]


def heron(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(44, 50)
    stoop = max(swing(phase) * 2 - 1, 0) if mood.clean else 0.9 + swing(phase) * 0.1
    wader(canvas, Place(20, 49, scale=0.9), mood.marble[1:], mood.metal[1:4], stoop)
    return canvas.outline(mood.stone[1])


def frog(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(16, 10)
    dark, light = mood.leaf[1:3] if mood.clean else DEEP[2:]
    canvas.put(grid(_FROG, a=dark, b=light, c=mood.straw[3], w=mood.straw[3]), 1, 2)
    if phase >= 0.5:
        canvas[canvas.ellipse(11, 7, 1 + (phase < 0.8))] = mood.cloth[3]
    return canvas.outline(mood.stone[1])


def dragonflies(mood: Mood, phase: float) -> Canvas:
    """In the fog there are only midges."""
    canvas = Canvas(64, 40)
    wings = "...ll.l. ....ll.." if round(phase * 12) % 2 else "........ ..lllll."
    for number, (x, y) in enumerate(path("18,12 42,24")):
        turn = phase + number * 0.4
        x, y = x + swing(turn) * 9, y + swing(turn * 2) * 3
        if mood.clean:
            fly = grid(f"{wings} aaaaaabb", a=(WATER[1], mood.cloth[1])[number], b=PEARL[1])
            canvas.put(fly if math.cos(turn * math.tau) > 0 else fly.flipped(), x, y)
        else:
            for midge in range(4):
                canvas.dot(x + swing(turn * 2 + midge / 4) * 6, y + midge * 3, WIND[0])
    return canvas


def fish(mood: Mood, phase: float) -> Canvas:
    """Three that circle, for the bottom of a pool."""
    canvas = Canvas(64, 28)
    dark, mid, light = mood.metal[2:] if mood.clean else (DEEP[2], DEEP[3], WIND[0])
    for number in range(3):
        turn = phase + number * 0.17
        one = grid(_FISH[round(phase * 16 + number) % 2], a=dark, b=mid, c=light)
        facing = one if math.cos(turn * math.tau) > 0 else one.flipped()
        canvas.centre(facing, 32 + round(swing(turn) * 20), 5 + number * 8)
    return canvas


def ferryman(mood: Mood, phase: float) -> Canvas:
    """He leans on his pole, or dozes under his hat until the fog lifts."""
    canvas, man = Canvas(96, 60), Canvas(96, 60)
    lean = round(swing(phase) * (1.4 if mood.clean else 0.6))
    head = Place(34 + lean, 26 if mood.clean else 35 + lean)
    cape = man.polygon([*head("-3,2 3,2"), (41, 50), (26, 50)])
    cloak = mood.water[:3] if mood.clean else mood.linen
    man.form(cape, cloak, puff=14)
    man[man.ellipse(head.x + 1, head.y, 3)] = STONE[4] if mood.clean else STONE[2]
    man[man.polygon(head("-1,2 4,2 4,6 2,11 0,6"))] = mood.linen[2]
    man.dot(*head.pixel(3, 0), INK[0])
    hat = man.polygon(head("-10,-2 0,-9 10,-2" if mood.clean else "-9,-3 3,-8 10,2"))
    man.form(hat, mood.straw[1:], puff=8)
    man.form(
        man.limb([(*head.point(-1, 7), 2), (41 + lean, 37 + 4 * mood.grimy, 1.6)]), cloak, puff=6
    )
    canvas.put(man.outline(mood.wood[0]))
    pole(canvas, [(48 + lean * 2, 6), (38 - lean, 58)], mood, 0.5)
    canvas[canvas.ellipse(43 + lean, 36 + 4 * mood.grimy, 1.4)] = STONE[4 if mood.clean else 2]
    pole(canvas, path("80,46 80,26 85,22"), mood, 0.5)
    lantern(canvas, 85, 24)
    canvas.put(punt(mood), 6, 38)
    return canvas


def fog_wisp(mood: Mood, phase: float) -> Canvas:
    """On every other row, so that it hides nothing. The wash leaves only a thread."""
    canvas = Canvas(128, 20)
    along = canvas.x / 127
    middle = 10 + wave(canvas.x - phase * 64, 1, (64, 2.2))
    thick = (1 - (2 * along - 1) ** 2) * (1.2 if mood.clean else 6)
    rag = (
        abs(canvas.y - middle)
        < thick + wave(canvas.x + canvas.y * 13 + phase * 32, 2, (32, 1)) - 0.8
    )
    canvas[rag & (canvas.y % 2 == 0)] = PEARL[0] if mood.clean else DEEP[3]
    canvas[rag & (canvas.y % 2 == 0) & (abs(canvas.y - middle) < thick - 3.5)] = WIND[0]
    return canvas


def will_o_wisp(mood: Mood, phase: float) -> Canvas:
    """A round light that trails sparks. With a point on it, it was a drop of water."""
    canvas = Canvas(44, 40)
    dim, glow, core = (LEAF[1], LEAF[3], BRASS[3]) if mood.clean else (DEEP[3], *WIND)
    trail = [
        (22 + round(swing(phase - lag) * 10), 20 + round(swing(2 * (phase - lag)) * 5))
        for lag in (0, 0.09, 0.15, 0.21)
    ]
    canvas[halo(canvas, *trail[0], 9) & ((canvas.x + canvas.y) % 2 == 0)] = dim
    for (x, y), radius in zip(trail, (3, 1, 0.4, 0.4), strict=True):
        canvas[canvas.ellipse(x, y, radius)] = glow
    canvas[canvas.ellipse(*trail[0], 2)] = core
    return canvas
