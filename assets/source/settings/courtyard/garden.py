"""Trees, hedges and flowers."""

import math
import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift
from assets.source.kit.palette import BRASS, DEEP, DUSK, GRIME, INK, MUD, PINK, Ramp
from assets.source.kit.plants import foliage, ivy
from assets.source.settings.courtyard.moods import Mood

_FLOWERS = (
    ".4.4. 44d43 .343.",
    "..w.. .wcw. ..l..",
    ".s. lss .s. sTs .T.",
    "c.d.c cdccb .ccb.",
    "3.3 232 .2.",
)
_WEEDS = (".LL. L..J M..J ...J", "L...L .J.J. ..J..", ".U. UTU .I.")
_ROSE = grid(".33. 3423 2321 .21.")
_CROW = grid("...kk.. ..kckkb .kkkk.. kkkkk.. k.k.k..")


def tree(mood: Mood, seed: int, size: float = 1, fruit: bool = False) -> Canvas:
    """A cherry in blossom or an orange tree, which grime strips to bare, mossy boughs."""
    canvas = Canvas(int(150 * size), int(132 * size))
    rng = random.Random(seed)
    x, foot = canvas.width // 2, canvas.height
    lean = rng.choice((-5, 5))
    fork = (x + lean, foot - 36 * size)
    wood = canvas.limb(
        [(x, foot + 2, 9 * size), (x - lean, foot - 16 * size, 5.5 * size), (*fork, 5 * size)]
    )
    crown = []
    for angle in (2.7, 2.1, 1.55, 1.0, 0.42):
        length = rng.uniform(46, 54) * size * (1 + 0.3 * math.sin(angle) ** 2)
        end = (fork[0] + length * math.cos(angle) * 0.9, fork[1] - length * math.sin(angle) - 6)
        wood |= _bough(canvas, fork, end, 3.4 * size, rng, 0 if mood.clean else 2)
        crown.append((*end, rng.uniform(17, 21) * size))
    crown += [
        (x + dx * size, foot - up * size, 17 * size) for dx, up in ((-17, 76), (20, 74), (0, 86))
    ]
    if not mood.clean:
        canvas.form(wood, (INK[0], GRIME[0], GRIME[3]), (0.35, 0.86), puff=30)
        for at, y, _ in crown[:5:2]:
            ivy(canvas, int(at), int(y), rng.randint(14, 28), DEEP[1:], seed)
        canvas.stand(_CROW, crown[3][0], crown[3][1])
        return canvas
    canvas.form(wood, (INK[1], MUD[1], MUD[2], DUSK[0]), (0.12, 0.6, 0.93), puff=40)
    canvas[canvas.line([(x + 1, foot - 3), (x - lean + 1, foot - 16 * size), fork], True)] = MUD[1]
    foliage(canvas, crown, mood.leaf if fruit else PINK, seed)
    for at, y, radius in crown * 2 if fruit else ():
        spot = at + rng.uniform(-radius, radius) * 0.7, y + rng.uniform(-3, radius * 0.5)
        canvas.put(grid(".cb. cdbR bbRR .RR."), *spot)
    return canvas


def _bough(
    canvas: Canvas,
    start: tuple[float, float],
    end: tuple[float, float],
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
            shoot = [(x, y), (x + lean / 3, y - 12), (x + lean, y - 14), (x + lean, y - 10)]
            canvas[canvas.line(shoot, smooth=True)] = GRIME[3]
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


def pergola(mood: Mood) -> Canvas:
    """Three iron hoops under climbing roses."""
    canvas = Canvas(216, 112)
    rng = random.Random(6)
    for x in (44, 108, 172):
        hoop = canvas.arch(x, 16, 33, 112) & ~canvas.arch(x, 19, 30, 113)
        canvas[hoop] = mood.stone[3]
        canvas[hoop & ~shift(hoop, 1, 1)] = mood.stone[5 if mood.clean else 4]
        canvas[hoop & ~shift(hoop, -1, 0)] = mood.stone[0]
        turns = [step * math.pi / 9 for step in range(10) if mood.clean or rng.random() < 0.6]
        balls = [(x + 32 * math.cos(t), 48 - 32 * math.sin(t), rng.uniform(6, 9)) for t in turns]
        for at, y, _ in balls[::2]:
            ivy(
                canvas,
                int(at),
                int(y),
                rng.randint(12, 22) + int(y - 16),
                mood.leaf[:3],
                int(at),
                mood.clean,
            )
        foliage(canvas, balls, mood.leaf[:3], x)
        for at, y, _ in balls if mood.clean else ():
            canvas.put(_ROSE, at + rng.randint(-5, 1), y + rng.randint(-5, 1))
    canvas[canvas.rect(108, 20, 1, 14)] = mood.stone[0]
    canvas.put(
        grid("..kkk.. .kkkkk. kkkkkkk .kcdck. .kdwdk. .kcdck. .kbcbk. ..kkk..", k=BRASS[0]), 105, 33
    )
    return canvas
