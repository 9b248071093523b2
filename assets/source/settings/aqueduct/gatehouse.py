"""The gatehouse that crowns the aqueduct, and the turret that echoes it along the way."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import drip
from assets.source.kit.masks import Mask, grow, shift, spline
from assets.source.kit.moods import Mood
from assets.source.kit.palette import CLEAR, DARKER, GRIME, INK, MUD, PINK, SILT, WATER
from assets.source.kit.plants import ivy
from assets.source.settings.aqueduct import blocks
from assets.source.settings.aqueduct.lights import window


def _wall(canvas: Canvas, mood: Mood, wall: Mask, seed: int) -> None:
    canvas.remap(shift(wall, 6, 0) & ~wall, DARKER)
    canvas[grow(wall)] = INK[0]
    blocks.weather(canvas, wall, blocks.courses(canvas, 12, 6), mood.stone[1:5], seed)
    canvas[wall & canvas.holds(mood.stone[4])] = mood.stone[3]
    canvas.remap(wall & ~shift(wall, -10, 0), DARKER)
    canvas[wall & ~shift(wall, 1, 0)] = mood.stone[4]


def _cornice(canvas: Canvas, mood: Mood, left: int, y: int, width: int) -> None:
    band = canvas.rect(left, y, width, 4)
    band |= canvas.rect(left + 2, y, width - 4, 9) & ((canvas.x - left - 2) % 8 < 4)
    canvas.remap(canvas.rect(left, y, width, 11), DARKER)
    canvas.bevel(band, mood.stone[2], mood.stone[3], mood.stone[1])


def _roof(canvas: Canvas, mood: Mood, x: int, eaves: int, half: int, height: int) -> None:
    """A bell-cast spire in fish-scale tiles, with the kingdom's drop for a finial."""
    slope = spline([(half, 0), (half * 0.5, height * 0.36), (0, height)], closed=False)
    outline = [(x - dx, eaves - up) for dx, up in slope]
    roof = canvas.polygon(outline + [(2 * x - px, py) for px, py in reversed(outline)])
    ramp = (INK[0], INK[1], PINK[0], GRIME[3]) if mood.grimy else (INK[1], *PINK[:3])
    across = (canvas.x - x) / (half * (canvas.y - eaves + height + 6.5) / height)
    canvas[grow(roof)] = INK[0]
    canvas[roof] = ramp[1]
    canvas[roof & (across < 0.12)] = ramp[2]
    canvas[roof & ~shift(roof, 2, 0)] = ramp[3]
    scallop = (canvas.x + canvas.y // 5 * 3) % 6
    canvas.remap(roof & (canvas.y % 5 == 4 - (scallop % 5 == 0)), DARKER)
    if mood.grimy:
        hole = canvas.ellipse(x - half * 0.15, eaves - height * 0.25, half * 0.2, height * 0.1)
        canvas[hole] = INK[0]
        canvas[hole & (canvas.x % 4 == 0)] = MUD[2]
    finial = canvas.limb([(x, eaves - height - 11, 0.4), (x, eaves - height - 3, 3)])
    canvas.form(finial, mood.metal[1:4], puff=10, edge=INK[0])


def turret(mood: Mood) -> Canvas:
    """A round watch turret, eleven tiles high."""
    canvas = Canvas(76, 184)
    _wall(canvas, mood, canvas.rect(14, 96, 48, 88), 3)
    _wall(canvas, mood, canvas.rect(9, 64, 58, 38), 5)
    _cornice(canvas, mood, 8, 100, 60)
    canvas.remap(canvas.rect(0, 64, 76, 5), DARKER)
    _roof(canvas, mood, 38, 64, 36, 50)
    for x in (25, 47):
        window(canvas, mood, x, 76, 4, 16)
    window(canvas, mood, 36, 126, 3, 18)
    for x, length in ((18, 52), (25, 26), (57, 38)):
        if mood.grimy:
            drip(canvas, x, 106, length / 2, SILT)
        else:
            ivy(canvas, x, 106, length, mood.leaf, x, bloom=True)
    return canvas


def gatehouse(mood: Mood) -> Canvas:
    """Two turrets and a keep with a rose window. The exit stands in its porch."""
    canvas = Canvas(264, 208)
    _wall(canvas, mood, canvas.rect(40, 118, 184, 90), 8)
    canvas[(canvas.y < 125) & (canvas.x % 14 < 5)] = CLEAR
    _cornice(canvas, mood, 40, 130, 184)
    _wall(canvas, mood, canvas.rect(88, 62, 89, 146), 11)
    _cornice(canvas, mood, 86, 62, 93)
    _roof(canvas, mood, 132, 62, 56, 48)
    _rose_window(canvas, mood, 132, 100)
    for radius, ramp in ((38, mood.stone[1:4]), (31, mood.marble[1:4])):
        porch = canvas.arch(132, 170 - radius, radius, 208)
        canvas[grow(porch)] = mood.stone[0]
        bond = blocks.wedges(canvas, 132, 170, 13)
        bond[170:] = canvas.y[170:] // 10
        blocks.dress(canvas, porch, bond, ramp)
    canvas[canvas.arch(132, 146, 24, 208)] = INK[0]
    for left in (0, 188):
        canvas.put(turret(mood), left, 24)
    return canvas


def _rose_window(canvas: Canvas, mood: Mood, x: int, y: int) -> None:
    blocks.dress(canvas, canvas.ellipse(x, y, 24), blocks.wedges(canvas, x, y, 8), mood.marble[1:])
    glass, panes = canvas.ellipse(x, y, 19), blocks.wedges(canvas, x, y, 6)
    tints = (mood.haze[:3], MUD[:3]) if mood.grimy else (WATER[:3], PINK[:3])
    canvas[grow(glass)] = INK[0]
    for parity, tint in enumerate(tints):
        blocks.dress(canvas, glass & (panes % 2 == parity), panes, tint)
    canvas[canvas.ellipse(x, y, 10)] = INK[0]
    canvas.form(canvas.limb([(x, y - 8, 0.4), (x, y + 3, 5)]), mood.metal, puff=30)
