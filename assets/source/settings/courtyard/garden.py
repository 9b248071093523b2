"""Trees, hedges and flowers."""

import math
import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift, shrink
from assets.source.kit.moods import Mood
from assets.source.kit.motion import Point
from assets.source.kit.palette import DEEP, DUSK, GRIME, INK, LEAF, MUD, PINK, Ramp
from assets.source.kit.plants import foliage, ivy
from assets.source.settings.courtyard.ornaments import LANTERN

_FLOWERS = (
    ".4.4. 44d43 .343.",
    "..w.. .wcw. ..l..",
    ".s. lss .s. sTs .T.",
    "c.d.c cdccb .ccb.",
    "3.3 232 .2.",
)
_WEEDS = (".LL. L..J M..J ...J", "L...L .J.J. ..J..", ".U. UTU .I.")
_ROSE = grid(".33. 3423 2321 .21.")
_DEAD_ROSE = grid(".1. 1K1 .K.")
_ORANGE = grid(".cb. cdbR bbRR .RR.")
_PETAL = grid(".4. 4w3 .3.")
_CROW = grid("...kk.. ..kckkb .kkkk.. kkkkk.. k.k.k..")


def tree(mood: Mood, seed: int, size: float = 1, fruit: bool = False) -> Canvas:
    """A cherry in blossom or an orange tree, which grime strips to bare, mossy boughs."""
    canvas = Canvas(int(160 * size), int(136 * size))
    rng = random.Random(seed)
    wood, tips = _trunk_and_boughs(canvas, size, rng, forks=0 if mood.clean else 2)
    if mood.clean:
        canvas.form(wood, (INK[1], MUD[1], MUD[2], DUSK[0]), (0.12, 0.6, 0.93), puff=40)
        _crown(canvas, tips, size, rng, fruit)
        return canvas
    canvas.form(wood, (INK[0], GRIME[0], GRIME[3]), (0.35, 0.86), puff=30)
    for x, y in tips[::2]:
        ivy(canvas, int(x), int(y), rng.randint(14, 28), DEEP[1:], seed)
    canvas.stand(_CROW, *tips[3])
    return canvas


def _trunk_and_boughs(
    canvas: Canvas, size: float, rng: random.Random, forks: int
) -> tuple[Mask, list[Point]]:
    x, foot = canvas.width // 2, canvas.height
    lean = rng.choice((-5, 5))
    fork_x, fork_y = x + lean, foot - 36 * size
    waist = (x - lean, foot - 16 * size, 5.5 * size)
    wood = canvas.limb([(x, foot + 2, 9 * size), waist, (fork_x, fork_y, 5 * size)])
    tips = []
    # The boughs leave the trunk at different heights: from one point they look like a hand.
    for angle, dx, dy in ((2.7, -lean, 11), (2.1, 0, 0), (1.55, 0, 0), (1, 3, -14), (0.42, 0, 2)):
        length = rng.uniform(46, 54) * size * (1 + 0.3 * math.sin(angle) ** 2)
        tip = (fork_x + length * math.cos(angle) * 0.9, fork_y - length * math.sin(angle) - 6)
        wood |= _bough(canvas, (fork_x + dx, fork_y + dy * size), tip, 3.4 * size, rng, forks)
        tips.append(tip)
    return wood, tips


def _crown(canvas: Canvas, tips: list[Point], size: float, rng: random.Random, fruit: bool) -> None:
    centre, foot = canvas.width // 2, canvas.height
    heart = [(centre + dx * size, foot - up * size) for dx, up in ((-17, 76), (20, 74), (0, 88))]
    clumps = [(x, y, rng.uniform(16, 20) * size) for x, y in tips + heart]
    sprays = [(x + (x - centre) * 0.34, y + rng.uniform(-8, 12), 9 * size) for x, y in tips]
    foliage(canvas, clumps + sprays, LEAF if fruit else PINK, rng.randrange(99))
    for x, y, radius in clumps * 2:
        spot = x + rng.uniform(-radius, radius) * 0.7, y + rng.uniform(-3, radius * 0.5)
        canvas.put(_ORANGE if fruit else _PETAL, *spot)


def _bough(
    canvas: Canvas,
    start: Point,
    end: Point,
    radius: float,
    rng: random.Random,
    forks: int,
) -> Mask:
    dx, dy = end[0] - start[0], end[1] - start[1]
    elbow = (start[0] + dx * rng.uniform(0.55, 0.75), start[1] + dy * 0.45)
    mask = canvas.limb([(*start, radius), (*elbow, radius * 0.6), (*end, radius * 0.25)])
    # Twigs draw on their own generator, so that the main boughs match in both moods.
    twigs = random.Random(int(end[0] * 7 + end[1]))
    for root in (elbow, end) if forks else ():
        angle = math.atan2(dy, dx) + twigs.choice((-1, 1)) * twigs.uniform(0.5, 0.9)
        reach = math.hypot(dx, dy) * (0.42 if root is elbow else 0.24)
        tip = (root[0] + reach * math.cos(angle), root[1] + reach * math.sin(angle))
        mask |= _bough(
            canvas, root, tip, radius * (0.45 if root is elbow else 0.25), twigs, forks - 1
        )
    return mask


def cypress(height: int, ramp: Ramp, seed: int) -> Canvas:
    canvas = Canvas(36, height + 4)
    girth = height / 9
    body = canvas.limb([(18, height, girth * 0.7), (18, height * 0.65, girth), (18, 2, 0.5)])
    canvas[body] = ramp[0]
    rng = random.Random(seed)
    for y in range(height, 6, -3):
        half = int(body[y].sum()) // 2
        for x in range(18 - half, 18 + half, 3):
            side = (x - 18) / max(half, 1) + rng.uniform(-0.35, 0.35)
            tone = ramp[2] if side < -0.6 else ramp[1] if side < 0.2 else ramp[0]
            canvas.put(grid(".k. .kk kkk kkk .k.", k=tone), x - 1, y - 4 + rng.randint(-1, 1))
    return canvas


def hedge(mood: Mood, width: int) -> Canvas:
    """A rose hedge. Its top is lumpy and dark, so that nobody takes it for a ledge."""
    canvas = Canvas(width, 32)
    rng = random.Random(width)
    balls = [(x, rng.randint(15, 21), rng.randint(10, 12)) for x in range(15, width - 14, 11)]
    foliage(canvas, balls + [(x, 28, radius) for x, _, radius in balls], mood.shrub, width)
    for x, y, _ in balls:
        if mood.clean:
            canvas.put(_ROSE, x + rng.randint(-4, 2), y + rng.randint(-7, 6))
        elif rng.random() < 0.6:
            lean = rng.choice((-7, 7))
            shoot = [
                (x, y - 5),
                (x + lean / 2, y - 12),
                (x + lean, y - 13),
                (x + lean * 1.3, y - 9),
            ]
            canvas[canvas.line(shoot, smooth=True)] = mood.shrub[1]
            canvas.put(_DEAD_ROSE, x + lean / 2, y + rng.randint(-5, 5))
    return canvas


def topiary(mood: Mood) -> Canvas:
    canvas = Canvas(34, 62)
    canvas[canvas.rect(16, 14, 2, 38)] = mood.wood[1]
    sag = 0 if mood.clean else 3
    for x, y, radius in ((17, 37, 10), (17 + sag, 21, 7.5), (17 + 2 * sag, 9 + sag, 5)):
        canvas[canvas.ellipse(x, y, radius - 1)] = mood.leaf[0]
        foliage(canvas, [(x, y, radius)], mood.leaf[:3], y)
    pot = canvas.polygon([(9, 52), (25, 52), (22, 61), (12, 61)])
    canvas.form(pot, mood.stone[2:5], puff=20)
    canvas.bevel(canvas.rect(8, 50, 19, 3), mood.stone[3], mood.stone[4], mood.stone[1])
    return canvas


def flowers(mood: Mood, seed: int) -> Canvas:
    canvas = Canvas(40, 18)
    rng = random.Random(seed)
    kinds = rng.sample(_FLOWERS, 2) if mood.clean else _WEEDS
    for x in range(4, 37, 5 if mood.clean else 9):
        top = rng.randint(6, 12)
        canvas[canvas.rect(x, top, 1, 18)] = mood.leaf[1] if mood.clean else GRIME[3]
        canvas.dot(x + rng.choice((-1, 1)), top + 3, mood.leaf[2])
        canvas.stand(grid(rng.choice(kinds)), x, top + 1)
    return canvas


def rose_arch(mood: Mood) -> Canvas:
    """A lattice hoop under climbing roses, wide enough to span four cells."""
    canvas = Canvas(116, 124)
    rng = random.Random(6)
    x = 58
    hoop = canvas.arch(x, 14, 45, 124) & ~canvas.arch(x, 23, 36, 125)
    lattice = ((canvas.x + canvas.y) % 6 == 0) | ((canvas.x - canvas.y) % 6 == 0)
    canvas[hoop & lattice] = mood.stone[3]
    canvas[hoop & ~shrink(hoop, 2)] = mood.stone[0]
    canvas[hoop & ~shift(hoop, 1, 0)] = mood.stone[4]
    canvas[canvas.rect(x, 22, 1, 14)] = mood.stone[0]
    canvas.put(grid(LANTERN), x - 4, 34)
    turns = [step * math.pi / 12 for step in range(-1, 15) if mood.clean or step % 6 not in (3, 4)]
    balls = [(x + 41 * math.cos(t), 58 - 42 * math.sin(t), rng.uniform(8, 11)) for t in turns]
    for at, y, _ in balls[::2]:
        ivy(canvas, int(at), int(y), int(y * 0.4) + 16, mood.leaf[:3], int(at), mood.clean)
    foliage(canvas, balls, mood.leaf[:3], x)
    for at, y, _ in balls * 3 if mood.clean else balls[::2]:
        bloom = _ROSE if mood.clean else _DEAD_ROSE
        canvas.put(bloom, at + rng.randint(-9, 5), y + rng.randint(-8, 3))
    return canvas
