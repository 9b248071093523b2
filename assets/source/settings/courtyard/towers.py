"""The castle's own buildings. Each lists its fittings: the moving props that hang on it."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, CLEAR, DARKER, INK, LIGHTER, WATER
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.courtyard.walls import (
    battlements,
    cone_roof,
    creepers,
    hole_in_roof,
    plain_wall,
    rising_damp,
    torchlight,
    window,
)

# A prop's name, and its bottom centre measured right and up from the building's.
Fittings = tuple[tuple[str, int, int], ...]

TOWER: Fittings = (("pennant", 9, 238),)
TURRET: Fittings = (("pennant", 9, 140),)
GATEHOUSE: Fittings = (
    ("torch", -42, 36),
    ("torch", 42, 36),
    ("banner", -79, 62),
    ("banner", 77, 62),
    ("pennant", -69, 220),
    ("pennant", 87, 220),
)
KEEP: Fittings = (
    ("torch", -38, 30),
    ("torch", 38, 30),
    ("banner", -85, 36),
    ("banner", 83, 36),
    ("pennant", -75, 168),
    ("pennant", 93, 168),
)


def tower(mood: Mood, radius: int, height: int, roof: int) -> Canvas:
    """A round tower, `height` to its eaves. Its flagpole ends `roof` + 14 above them."""
    canvas = Canvas(2 * radius + 22, height + roof + 14)
    stone, x, eaves = mood.stone, canvas.width // 2, roof + 14
    shaft = canvas.rect(x - radius, eaves, 2 * radius, height)
    masonry(canvas, shaft, stone[1:4], radius + height, (10, 6), 0.55)
    turn = (canvas.x - x - canvas.y // 6 % 2 * 4) / radius
    canvas.remap(shaft & (turn < -0.2), LIGHTER)
    canvas.remap(shaft & (turn < -0.76), LIGHTER)
    canvas.remap(shaft & (turn > 0.5), DARKER)
    canvas[shaft & (canvas.x == x - radius)] = stone[6 if mood.clean else 5]
    canvas.remap(shaft & (canvas.y < eaves + 18), DARKER)
    rising_damp(canvas, shaft, canvas.height - 40, radius)
    for dx in range(-radius - 4, radius + 4, 8):
        tone = 4 if dx < -radius * 0.6 else 3 if dx < 0 else 2
        canvas.bevel(
            canvas.rect(x + dx, eaves, 8, 11), stone[tone], stone[tone + 1], stone[tone - 1]
        )
        if abs(dx + 4) < radius:
            canvas.bevel(
                canvas.rect(x + dx + 2, eaves + 11, 4, 4), stone[tone - 1], stone[tone], stone[0]
            )
    cone_roof(canvas, mood, x, eaves, radius, roof)
    window(canvas, mood, x - 2, eaves + 26, lit=True)
    return canvas


def ivied_tower(mood: Mood) -> Canvas:
    canvas = tower(mood, 28, 180, 54)
    window(canvas, mood, 44, 150)
    hole_in_roof(canvas, mood, 38, 55)
    creepers(canvas, mood, 26, 134, 70)
    return canvas


def gatehouse(mood: Mood) -> Canvas:
    canvas = Canvas(232, 232)
    stone, x, foot = mood.stone, 116, 232
    wall = canvas.rect(x - 60, 112, 120, 120)
    plain_wall(canvas, mood, wall, seed=3)
    battlements(canvas, mood, x - 56, 100, 112)
    rising_damp(canvas, wall, foot - 40, 1)
    stone_arch(canvas, x, foot - 72, 26, foot, 8, (stone[1], stone[3], stone[4]), 5)
    gate = canvas.arch(x, foot - 72, 26, foot, 5)
    canvas[gate] = INK[0]
    canvas[canvas.arch(x + 3, foot - 56, 17, foot, 3)] = stone[0]
    bars = (((canvas.x - x) % 8 < 2) & (canvas.y < foot - 38)) | (
        (canvas.y % 8 < 2) & (canvas.y < foot - 44)
    )
    canvas[gate & bars] = stone[1]
    canvas[gate & bars & ~shift(bars, 1, 1)] = stone[3]
    _crest(canvas, mood, x, foot - 106)
    canvas.remap(canvas.rect(x - 54, 100, 7, 132), DARKER)
    for side in (-1, 1):
        window(canvas, mood, x + side * 33, foot - 102, 3)
        canvas.put(tower(mood, 24, 168, 48), x + side * 78 - 35, 2)
    hole_in_roof(canvas, mood, x + 78, 53)
    creepers(canvas, mood, x + 54, 110, 50)
    creepers(canvas, mood, x - 86, 182, 44)
    light_torches(canvas, GATEHOUSE)
    return canvas


def keep(mood: Mood) -> Canvas:
    """The hall that holds the way out. The Exit's own door stands at its bottom centre."""
    canvas = Canvas(244, 180)
    stone, x, foot = mood.stone, 122, 180
    gable = [(x - 66, 86), (x, 30), (x + 66, 86)]
    wall = canvas.polygon([*gable, (x + 66, foot), (x - 66, foot)])
    plain_wall(canvas, mood, wall, seed=8)
    verge = wall & ~shift(wall, 0, 9)
    canvas.remap(shift(verge, 0, 5) & wall, DARKER)
    canvas.bevel(verge, mood.roof[1], mood.roof[2], mood.roof[0], 2)
    canvas[verge & (canvas.x % 6 == 0) & shift(verge, 0, 2)] = mood.roof[0]
    rising_damp(canvas, wall, foot - 36, 2)
    stone_arch(canvas, x, foot - 62, 25, foot, 5, stone[1:4], 4)
    canvas[canvas.arch(x, foot - 62, 25, foot, 4)] = stone[0]
    _rose_window(canvas, mood, x, 80)
    for side in (-1, 1):
        window(canvas, mood, x + side * 42, 98)
        canvas.put(tower(mood, 22, 120, 44), x + side * 84 - 33, 2)
    hole_in_roof(canvas, mood, x - 85, 50)
    creepers(canvas, mood, x - 62, 88, 44)
    light_torches(canvas, KEEP)
    return canvas


def _rose_window(canvas: Canvas, mood: Mood, x: int, y: int) -> None:
    stone = mood.stone
    canvas.bevel(canvas.ellipse(x, y, 21), stone[3], stone[5], stone[1], 2)
    canvas[canvas.ellipse(x, y, 17)] = stone[0]
    glass = (mood.cloth[1:], (WATER[1], WATER[2]) if mood.clean else mood.roof[1:])
    petals = ((11, 0), (8, 8), (0, 11), (-8, 8), (-11, 0), (-8, -8), (0, -11), (8, -8))
    for index, (dx, dy) in enumerate(petals):
        body, glint = glass[index % 2]
        canvas.bevel(canvas.ellipse(x + dx, y + dy, 3.6), body, glint, body)
    canvas.bevel(canvas.ellipse(x, y, 5), BRASS[2], BRASS[3], BRASS[1])


def _crest(canvas: Canvas, mood: Mood, x: int, top: int) -> None:
    outline = ((-9, 0), (9, 0), (9, 11), (6, 17), (0, 21), (-6, 17), (-9, 11))
    shield = canvas.polygon([(x + dx, top + dy) for dx, dy in outline])
    canvas.remap(shift(shield, 2, 2), DARKER)
    canvas.bevel(shield, mood.cloth[1], mood.straw[2], mood.straw[1])
    drop = "...l... ...l... ..lll.. .lwlls. lwlllls lllllss .lllss. ..sss.."
    dark, mid, light = mood.linen
    canvas.put(grid(drop, s=dark, l=mid, w=light), x - 3, top + 5)


def light_torches(canvas: Canvas, fittings: Fittings) -> None:
    for name, right, up in fittings:
        if name == "torch":
            torchlight(canvas, canvas.width // 2 + right, canvas.height - up - 10)


def parapet(mood: Mood, width: int) -> Canvas:
    """The wall walk's far side, high enough to set the knight against stone and not sky."""
    canvas = Canvas(width, 52)
    wall = canvas.y >= 20
    plain_wall(canvas, mood, wall, seed=width)
    battlements(canvas, mood, 0, 8, width)
    canvas.remap(canvas.y >= 30, DARKER)
    for x in range(26, width - 10, 40):
        canvas[canvas.rect(x, 34, 2, 11) | canvas.rect(x - 2, 38, 6, 2)] = CLEAR
    creepers(canvas, mood, width // 3, 16, 26)
    return canvas
