"""What grows and roosts on and around the aqueduct."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Points
from assets.source.kit.moods import Mood
from assets.source.kit.palette import INK, LEAF, Ramp
from assets.source.kit.plants import foliage, ivy

_MOONFLOWER = ".4. 4d3 .2."


def willow(
    canvas: Canvas, x: int, base: int, height: int, mood: Mood, ramp: Ramp, seed: int
) -> None:
    """A crooked tree with a weeping crown, or only rags of moss on its boughs."""
    rng = random.Random(seed)
    boughs = (
        ((0, 0, 0.08), (-0.05, 0.35, 0.045), (0.06, 0.66, 0.03), (0, 0.95, 0.006)),
        ((-0.05, 0.38, 0.035), (-0.28, 0.62, 0.02), (-0.44, 0.8, 0.005)),
        ((0.04, 0.58, 0.025), (0.28, 0.76, 0.016), (0.48, 0.7, 0.005)),
        ((-0.24, 0.58, 0.014), (-0.2, 0.76, 0.01), (-0.26, 0.9, 0.004)),
    )
    for bough in boughs:
        wood = [(x + dx * height, base - up * height, size * height) for dx, up, size in bough]
        canvas[canvas.limb(wood)] = ramp[0]
    _sprout_twigs(
        canvas,
        rng,
        [(x + b[1][0] * height, base - b[1][1] * height) for b in boughs[1:]],
        height * 0.2,
        ramp[0],
    )
    crown = [(x + dx * height, base - up * height) for dx, up, _ in (b[-1] for b in boughs)]
    if not mood.grimy:
        foliage(canvas, [(cx, cy + 6, height * 0.24) for cx, cy in crown], ramp[:-1], seed)
    for cx, cy in crown:
        for _ in range(3 if mood.grimy else height // 5):
            dx = rng.uniform(-1, 1) * height * (0.03 if mood.grimy else 0.24)
            fall = rng.uniform(0.15, 0.5) * height
            colour = ramp[0] if mood.grimy or dx > 0 else rng.choice(ramp[:-1])
            canvas[canvas.rect(cx + dx, cy + 2 + abs(dx) * 0.5, 1, fall)] = colour


def _sprout_twigs(
    canvas: Canvas, rng: random.Random, forks: Points, length: float, colour: int
) -> None:
    for x, y in forks:
        tips = [
            (x + side * rng.uniform(0.3, 1) * length, y - rng.uniform(0.2, 1) * length)
            for side in (-1, 1)
        ]
        for tip_x, tip_y in tips:
            elbow = ((x + tip_x * 2) / 3, (y * 2 + tip_y) / 3, length / 30)
            canvas[canvas.limb([(x, y, length / 20), elbow, (tip_x, tip_y, 0.4)])] = colour
        if length > 11:
            _sprout_twigs(canvas, rng, tips, length * 0.6, colour)


def reeds(canvas: Canvas, x: int, y: int, count: int, height: int, colour: int, seed: int) -> None:
    """Blades that fan out from the water, with a bulrush for every third."""
    rng = random.Random(seed)
    for index in range(count):
        root, tall = x + index * 3 + rng.randint(-2, 2), height * rng.uniform(0.5, 1)
        lean = ((index - count / 2) * rng.uniform(0.5, 2.4) + rng.uniform(-3, 3)) * height / 60
        if index % 3 == 1:
            head = [(root + lean * 0.3, y - tall * up, height / 32) for up in (0.8, 0.96)]
            stalk = canvas.line([(root, y), (root + lean * 0.3, y - tall * 1.05)])
            canvas[stalk | canvas.limb(head)] = colour
        else:
            middle = (root + lean * 0.4, y - tall * 0.55, height / 44)
            tip = (root + lean * 1.5, y - tall * 0.85, 0.3)
            canvas[canvas.limb([(root, y, height / 34), middle, tip])] = colour


def tree(mood: Mood) -> Canvas:
    canvas = Canvas(200, 164)
    ramp = (INK[0], *mood.stone[:2]) if mood.grimy else (mood.haze[0], *mood.leaf[1:3], LEAF[2])
    willow(canvas, 98, 164, 126, mood, ramp, seed=4)
    return canvas


def bush(mood: Mood, seed: int) -> Canvas:
    """Moonflowers, or thorns and toadstools."""
    canvas, rng = Canvas(56, 30), random.Random(seed)
    if mood.grimy:
        for _ in range(9):
            x, lean, top = rng.randint(16, 40), rng.randint(-14, 14), rng.randint(4, 18)
            cane = canvas.line([(x, 30), (x + lean / 3, top + 3), (x + lean, top)], smooth=True)
            canvas[cane] = rng.choice((INK[0], mood.stone[3]))
        toadstool = grid(".rRr. rNrrr 11111 ..M.. ..M.. ..L..")
        canvas.put(toadstool, rng.randint(10, 20), 24)
        canvas.put(toadstool, rng.randint(28, 40), 26)
        return canvas
    foliage(canvas, [(15, 26, 10), (28, 20, 13), (42, 26, 9)], mood.leaf, seed)
    for _ in range(5):
        canvas.put(grid(_MOONFLOWER), rng.randint(10, 44), rng.randint(14, 25))
    return canvas


def creeper(mood: Mood, seed: int) -> Canvas:
    """A curtain of ivy to hang on a pier."""
    canvas, rng = Canvas(40, 84), random.Random(seed)
    for x in (10, 17, 24, 30):
        length = rng.randint(24, 76) * (3 - mood.grimy) // 3
        ivy(canvas, x, 6, length, mood.leaf, seed + x, bloom=not mood.grimy)
    foliage(canvas, [(13, 8, 7), (25, 9, 8)], mood.leaf, seed)
    return canvas


def rushes(mood: Mood) -> Canvas:
    canvas = Canvas(64, 46)
    reeds(canvas, 16, 46, 10, 42, mood.leaf[1], seed=2)
    reeds(canvas, 20, 46, 7, 28, mood.leaf[2 + mood.grimy], seed=3)
    return canvas


def basket(mood: Mood) -> Canvas:
    """A hanging bowl of moonflowers, or of what is left of them."""
    canvas = Canvas(33, 58)
    canvas[canvas.line([(7, 20), (16, 0), (25, 20)])] = mood.stone[3]
    bowl = canvas.ellipse(16, 20, 10, 8) & (canvas.y >= 20)
    canvas.form(bowl, mood.metal[:3], edge=INK[0])
    for x, length in ((7, 20), (24, 30), (13, 9)):
        ivy(canvas, x, 19, length, mood.leaf, x, bloom=not mood.grimy)
    if not mood.grimy:
        foliage(canvas, [(11, 18, 5), (21, 18, 5)], mood.leaf)
        for x, y in ((8, 14), (15, 12), (21, 15)):
            canvas.put(grid(_MOONFLOWER), x, y)
    return canvas


def bird(mood: Mood, phase: float) -> Canvas:
    """An owl that blinks, or a crow that caws, at the end of each loop."""
    stirring = phase > 0.8
    if mood.grimy:
        beak = (
            "..kkkkk.MM. .kkrkkkM... .kkkkkkMM.."
            if stirring
            else "..kkkk..... .kkkkrkMM.. .kkkkkkMMM."
        )
        body = ".KKkkkk.... .KKKkkkk... KKKKKkkk... KKKKkkkk... KKKkkkk.... KKkkkk..... kk.L.L....."
        return grid(f"........... ........... {beak} {body}")
    eyes = "VXXXVXXXU.. VSSXcXSSU.." if stirring else "VcckVkccU.. VckkckkcU.."
    body = "VVXXaXXUU.. UVXXXXXUT.. UVXVXVXUT.. UVXXVXXUT.. .UVXXXUT... ..UUUUT.... ..c..c....."
    return grid(f"V.......U.. VV.....UU.. VVVVVVUUU.. {eyes} {body}")
