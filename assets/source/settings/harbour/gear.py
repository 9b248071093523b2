"""What lies about a quay."""

import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, wave
from assets.source.kit.motion import swing
from assets.source.kit.paths import Place, path
from assets.source.settings.boilerworks.brushes import block, drum, ledge, shade, turned
from assets.source.settings.harbour.brushes import berg, boards, heap, mesh, rope, snow_on, spar
from assets.source.settings.harbour.moods import Port


def crate(mood: Port, cells: int, rows: int) -> Canvas:
    canvas = Canvas(cells * 16, rows * 16, mood.timber[0])
    right, foot = canvas.width - 4, canvas.height - 4
    boards(canvas, canvas.rect(1, 1, right + 2, foot + 2), mood.timber, canvas.y, 5)
    if rows > 1:
        spar(canvas, [(4, foot, 1.4), (right - 1, 6, 1.4)], mood.timber)
    for x in (1, right):
        block(canvas, (x, 1, 3, foot + 2), mood.paints[2])
    return ledge(canvas, cells, rows, mood)


def barrels(mood: Port, places: str) -> Canvas:
    """At x,top points."""
    canvas = Canvas(48, 48)
    for x, y in path(places):
        cask = turned(canvas, x, ((y, 6), (y + 6, 8.4), (y + 13, 8.4), (y + 19, 6)))
        drum(canvas, cask, mood.timber, matt=True)
        canvas[cask & (abs(abs(canvas.y - y - 9.5) - 5) < 1)] = mood.iron[3]
    snow_on(canvas, canvas.painted, mood)
    return canvas.trimmed()


def anchor(mood: Port) -> Canvas:
    canvas, at = Canvas(56, 62), Place(26, 54, 10)
    iron = canvas.limb(at("0,0,2.6 0,-42,2")) | canvas.limb(at("-11,-35,1.6 11,-35,1.6"))
    iron |= canvas.limb(at("-19,-14,1.5 -12,-3,2.4 0,2,3 12,-3,2.4 19,-14,1.5"))
    iron |= canvas.polygon(at("-22,-21 -12,-13 -22,-9")) | canvas.polygon(at("22,-21 12,-13 22,-9"))
    iron |= canvas.ellipse(*at.point(0, -47), 5) & ~canvas.ellipse(*at.point(0, -47), 2.4)
    block(canvas, iron, mood.iron if mood.grimy else mood.paints[3])
    heap(canvas, canvas.ellipse(27, 63, 25, 7), mood)
    return canvas


def bollard(mood: Port) -> Canvas:
    canvas = Canvas(32, 16)
    post = drum(canvas, turned(canvas, 9, ((2, 3), (4, 6), (6, 4), (13, 4), (15, 6))), mood.iron)
    snow_on(canvas, grow(post), mood, 2)
    for y, radius in ((14, 7), (11, 5)):
        block(canvas, canvas.ellipse(23, y, radius, 1), mood.timber)
    return canvas


def buoy(mood: Port, phase: float) -> Canvas:
    canvas, at = Canvas(40, 52), Place(20, 46, swing(phase) * 6)
    for side in (-8, 8):
        spar(canvas, at(f"{side},-10,0.6 0,-38,0.6"), mood.iron)
    block(canvas, canvas.polygon(at("-2,-26 2,-26 4,-17 -4,-17")), mood.metal)
    block(canvas, canvas.polygon(at("0,-44 5,-36 -5,-36")), mood.paints[2])
    drum(canvas, canvas.polygon(at("-10,-11 10,-11 14,-3 12,6 -12,6 -14,-3")), mood.paints[2])
    canvas[canvas.polygon(at("-12,-6 12,-6 13,-3 -13,-3"))] = mood.sail[3]
    return canvas


def net(mood: Port, posts: bool) -> Canvas:
    canvas = Canvas(80, 48)
    swag = 1 - ((canvas.x - 40) / 36) ** 2
    hem = 26 + swag * 14 + wave(canvas.x, 2, (24, 3))
    hanging = (swag > 0) & (canvas.y > 4 + swag * 7) & (canvas.y < hem)
    canvas[mesh(canvas) & hanging] = mood.paints[2][2]
    rope(canvas, path("4,4 76,4"), mood, 7)
    for number, x in enumerate(range(12, 76, 14)):
        block(canvas, canvas.ellipse(x, 5 + swag[0, x] * 7, 2.4, 1.6), mood.paints[number % 2])
    for x in (4, 76) if posts else ():
        spar(canvas, [(x, 2, 1), (x, 47, 1.5)], mood.timber)
    return canvas


def fish_rack(mood: Port) -> Canvas:
    canvas = Canvas(80, 48)
    for pole in ("3,47 13,2", "19,47 9,2", "61,47 71,2", "77,47 67,2", "4,11 76,13"):
        spar(canvas, [(x, y, 0.9) for x, y in path(pole)], mood.timber)
    for x in range(22, 62, 9):
        at = Place(x, 15 + x % 4)
        fish = canvas.polygon(at("-2,0 2,0 0,4 3,11 2,16 0,19 -2,16 -3,11 0,4"))
        block(canvas, fish, mood.dressing)
        canvas.dot(*at.point(0, 15), mood.tar[0])
    return canvas


def creels(mood: Port) -> Canvas:
    canvas = Canvas(48, 28)
    for x, top in path("12,15 35,15 23,2"):
        pot = block(canvas, canvas.arch(x, top, 10, top + 13), mood.timber)
        canvas[pot & ~grow(~pot) & (canvas.x % 3 > 0) & (canvas.y % 3 > 0)] = mood.tar[1]
        snow_on(canvas, grow(pot), mood, 2)
    return canvas


def sledge(mood: Port) -> Canvas:
    canvas = Canvas(56, 16)
    for x in (12, 26, 40):
        block(canvas, (x, 5, 2, 8), mood.timber)
    spar(canvas, path("2,14,0.6 30,14,0.6 48,13,0.6 53,8,0.6"), mood.metal)
    block(canvas, (5, 2, 46, 5), mood.paints[0])
    return ledge(canvas, 3, 1, mood)


def flags(mood: Port, phase: float, cells: int = 6) -> Canvas:
    canvas = Canvas(cells * 16, 32)
    line = rope(canvas, [(0, 1), (canvas.width - 1, 1)], mood, 12)
    for number, x in enumerate(range(7, canvas.width - 10, 13)):
        at = Place(x, int(line[:, x + 4].argmax()) + 1)
        sway = swing(phase + number / 4) * 1.5
        cloth = canvas.polygon(at(f"0,0 8,0 {8 + sway},10 {sway},10"))
        canvas[cloth] = mood.paints[number % 4][3]
        device = (
            abs(canvas.x - x - 4) < 2,
            abs(canvas.y - at.y - 5) < 2,
            canvas.x - x > canvas.y - at.y,
        )
        canvas[cloth & device[number % 3]] = mood.sail[3]
    return canvas


def drift(mood: Port, width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    for centre, reach, tall in ((0.4, 0.4, 1), (0.72, 0.28, 0.5)):
        away = (abs(canvas.x / width - centre) / reach).clip(0, 1)
        heap(canvas, canvas.y > height * (1 - tall * (1 - away**2) ** 2), mood)
    return canvas


def iceberg(mood: Port, width: int, height: int) -> Canvas:
    return berg(width, height, mood.ice, width)


def fir(mood: Port, height: int) -> Canvas:
    canvas = Canvas(height * 5 // 8, height)
    x, tiers = canvas.width // 2, height // 16 + 1
    block(canvas, (x - 2, height - 12, 4, 12), mood.timber)
    for tier in reversed(range(tiers)):
        foot, half = (height - 10) * (tier + 1.4) / (tiers + 0.4), (x - 2) * (tier + 1) / tiers
        bough = abs(canvas.x - x) <= half * (canvas.y - foot + 20) / 18
        bough &= (canvas.y < foot - canvas.x % 5 // 2) & (canvas.y > 0)
        green = mood.paints[2]
        block(canvas, bough, (green[0], *green[:3]))
        snow_on(canvas, bough, mood, 4, tier)
        shade(canvas, bough & (canvas.x > x + 1), mood.snow)
    return canvas


def snowfall(mood: Port, phase: float) -> Canvas:
    """It tiles both ways. Each flake hands on to the one below, so the loop is short."""
    canvas, rng = Canvas(64, 64), random.Random(3)
    for x in (6, 27, 48):
        start = rng.randrange(32)
        for fallen in (phase * 32, phase * 32 + 32):
            sway = swing((start + fallen) / 64) * 5
            canvas[canvas.rect(x + sway, (start + fallen) % 64, 2, 2)] = mood.snow[2]
    return canvas
