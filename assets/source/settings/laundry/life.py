"""Who lives in the Meadows, and what they leave about. `phase` loops at 1."""

import math
import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.moods import Mood
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, DARKER, INK, LEAF, OCHRE, PEARL, STONE
from assets.source.kit.paths import path
from assets.source.kit.plants import foliage
from assets.source.settings.laundry import country, linen
from assets.source.settings.laundry.buildings import timber
from assets.source.settings.village.folk import villager
from assets.source.settings.village.moods import hang_lantern

_CROW = grid("...kk.. ..kckkb .kkkk.. kkkkk.. k.k.k..")


def sheep(mood: Mood, phase: float) -> Canvas:
    """It grazes, or stands shorn and thin on long legs, so that it never passes for a slime."""
    canvas = Canvas(38, 28)
    for leg in (8, 12, 20, 23):
        canvas[canvas.rect(leg, 17, 2, 11)] = INK[1] if mood.clean else OCHRE[2]
    fleece = canvas.nothing()
    curls = "7,14,5 12,10,5 19,10,5 23,14,5 18,17,5 11,17,5 2,11,1"
    for x, y, radius in path(curls if mood.clean else "10,14,4 14,14,3 18,14,4 22,13,4 5,14,1"):
        fleece |= canvas.ellipse(x, y, radius)
    canvas.form(fleece, mood.linen if mood.clean else OCHRE[1:4], puff=30, edge=mood.wood[0])
    for x, y in path("7,13 14,9 14,15"):
        canvas.put(grid("a.a .a.", a=mood.linen[0]), x, y)
    face = "...www... aawwwwwaa .abbbbba. ..bwbwb.. ..bkbkb.. ..bbbbb.. ...bbb... ...bkb..."
    dark, mid = STONE[:2] if mood.clean else OCHRE[2:4]
    head = grid(face, a=dark, b=mid, w=mood.linen[2]).outlined(mood.wood[0])
    canvas.put(head, 24, ((5, 5, 16, 17) if mood.clean else (8, 8, 9, 9))[int(phase * 4)])
    return canvas


def geese(mood: Mood, phase: float) -> Canvas:
    """Two that peck by turns. In the dust, crows have their place."""
    canvas = Canvas(56, 26)
    if mood.grimy:
        for x, lead in ((4, 0), (30, 0.5)):
            canvas.put(villager("child", True, (phase + lead) % 1), x, 1)
        return canvas
    for x, lead in ((11, 0), (37, 0.5)):
        pecking = (phase + lead) % 1 >= 0.75
        head = (x + 12, 21) if pecking else (x + 7, 3)
        canvas[canvas.rect(x - 1, 21, 1, 5) | canvas.rect(x + 2, 21, 1, 5)] = mood.straw[2]
        bird = canvas.limb([(x - 9, 13, 0.6), (x - 2, 17, 4), (x + 3, 17, 4)])
        bird |= canvas.limb([(x + 4, 16, 2), (x + 7, (head[1] + 14) / 2, 1.2), (*head, 2)])
        canvas.form(bird, mood.linen, (0, 0.5), puff=10, edge=mood.wood[0])
        canvas[canvas.line([(x - 5, 16), (x - 1, 18), (x + 2, 17)])] = int(DARKER[mood.linen[0]])
        canvas[canvas.rect(head[0] + 2, head[1], 4, 2)] = BRASS[1]
        canvas.dot(head[0], head[1] - 1, INK[0])
    return canvas


def scarecrow(mood: Mood, phase: float) -> Canvas:
    """In a clean nightshirt, or in rags and thick with crows."""
    canvas = Canvas(56, 66)
    timber(canvas, canvas.rect(25, 20, 3, 46) | canvas.rect(5, 24, 43, 2), mood)
    shirt = linen.cloth(linen.Sheet(17, 27), mood.cloth, mood.clean, phase, 0.6)
    canvas.put(shirt, 12, 22)
    canvas.form(canvas.limb(path("10,26,3 26,25,3 42,26,3")), mood.cloth, puff=8)
    for x in (3, 46):
        canvas.put(grid("a.aa .aaa aaa. .a.a", a=mood.straw[3]), x, 24)
    droop = 2 * mood.grimy
    canvas.form(canvas.ellipse(26, 17 + droop, 5.5), mood.straw[1:], puff=12, edge=mood.wood[0])
    canvas.put(
        grid("k...k ..... k...k .kkk." if mood.clean else "k...k ..... .kkk."), 24, 16 + droop
    )
    hat = canvas.ellipse(26, 12 + droop, 11, 1.5) | canvas.arch(26, 4 + droop, 5, 13)
    canvas.form(hat, mood.wood[1:], puff=10)
    canvas.outline(mood.wood[0])
    for x in (12, 41) if mood.grimy else ():
        canvas.stand(_CROW if x < 20 else _CROW.flipped(), x, 22)
    return canvas


def basket(mood: Mood, half: int) -> Canvas:
    canvas = Canvas(2 * half + 8, half + 14)
    x, top = canvas.width // 2, 12
    for across, y in ((-0.5, 11), (0.5, 11), (0, 8)) if mood.clean else ():
        heap = canvas.ellipse(x + across * half, y, half * 0.5, 5)
        canvas.form(heap, mood.cloth if across > 0 else mood.linen, puff=12, cast=1)
    foot = canvas.height
    wicker = canvas.polygon([(3, top), (x + half, top), (x + half - 3, foot), (6, foot)])
    canvas.form(wicker, mood.straw[:3], puff=20)
    canvas.remap(wicker & ((canvas.x // 3 + canvas.y // 2) % 2 == 0) & (canvas.y % 2 == 1), DARKER)
    canvas[canvas.rect(2, top, 2 * half + 4, 2)] = mood.straw[1]
    if mood.grimy:
        canvas.put(linen.cloth(linen.Sheet(10, half), mood.linen, False, 0), x - 8, top - 3)
    return canvas.outline(mood.wood[0])


def washboard(mood: Mood) -> Canvas:
    canvas = Canvas(26, 30)
    board = canvas.polygon(path("9,1 23,1 17,26 3,26"))
    canvas[board | canvas.rect(2, 26, 3, 4) | canvas.rect(14, 26, 3, 4)] = mood.wood[2]
    ribs = board & shift(board, 2, 6) & shift(board, -2, -2)
    canvas[ribs] = mood.stone[2]
    canvas[ribs & (canvas.y % (2 if mood.clean else 4) == 0)] = mood.stone[4]
    return canvas.outline(mood.wood[0])


def lavender(mood: Mood, phase: float) -> Canvas:
    canvas, rng = Canvas(52, 26), random.Random(1)
    spike = grid(".l. sls TsT sTs .T.") if mood.clean else grid("a. .a a.", a=OCHRE[3])
    for x in range(12, 40, 2 if mood.clean else 4):
        tip = (x + (x - 26) * 0.5 + swing(phase + x / 40), 5 + rng.randint(0, 7) + abs(x - 26) / 3)
        canvas[canvas.line([(x, 26), tip])] = mood.leaf[1 + x % 4 // 2]
        canvas.centre(spike, *tip)
    foliage(canvas, [(20, 26, 6), (32, 26, 6)], mood.shrub)
    return canvas


def lantern_post(mood: Mood) -> Canvas:
    canvas = Canvas(36, 64)
    arm = canvas.rect(5, 6, 22, 3) | canvas.limb(path("7,19,1 17,8,1"))
    timber(canvas, canvas.rect(5, 2, 4, 62) | arm, mood)
    canvas.outline(mood.wood[0])
    hang_lantern(canvas, 23, 10, lit=True)
    foliage(canvas, [(8, 62, 6)], mood.shrub)
    return canvas


def fireflies(mood: Mood, phase: float) -> Canvas:
    canvas, rng = Canvas(112, 64), random.Random(7)
    dim, bright = (LEAF[2], LEAF[3]) if mood.clean else OCHRE[3:5]
    for _ in range(12 if mood.clean else 6):
        age = phase + rng.random()
        x, y = rng.randint(8, 102) + 4 * swing(age), rng.randint(6, 56) + 2 * swing(2 * age)
        if (glow := math.cos(age * math.tau)) > -0.6:
            canvas.centre(grid(".a. ada .a." if glow > 0.4 else "b", a=dim, b=bright), x, y)
    return canvas


def dust_devil(mood: Mood, phase: float) -> Canvas:
    """Washed, it is a swirl of petals."""
    canvas = country.dust_devil(72, OCHRE[2:4], phase)
    if mood.grimy:
        return canvas
    petals = Canvas(canvas.width, canvas.height)
    for y in range(8, 68, 8):
        petals.put(grid("ab", a=PEARL[1], b=STONE[4]), 23 + swing(phase + y / 21) * (76 - y) / 5, y)
    return petals


def skeps(mood: Mood, phase: float) -> Canvas:
    """Straw hives on a stump each. The bees come back with the flowers."""
    canvas = Canvas(52, 40)
    for x, top in ((14, 12), (37, 17)):
        timber(
            canvas, canvas.rect(x - 2, top + 16, 5, 30) | canvas.rect(x - 10, top + 16, 21, 2), mood
        )
        hive = canvas.form(canvas.arch(x, top, 8, top + 16), mood.straw, puff=30, edge=mood.wood[0])
        canvas.remap(hive & (canvas.y % 3 == 0), DARKER)
        canvas[canvas.arch(x, top + 12, 2, top + 16)] = INK[0]
    for bee in range(3 * mood.clean):
        turn = phase + bee / 3
        canvas.put(grid("w. ck"), 25 + 20 * swing(turn), 7 + 5 * swing(2 * turn))
    return canvas


def bleaching(mood: Mood) -> Canvas:
    """A sheet spread over a bush to dry."""
    canvas = Canvas(72, 36)
    foliage(canvas, path("16,26,12 36,20,16 56,26,12"), mood.shrub, 5)
    canvas.put(
        linen.cloth(linen.Sheet(34, 22, linen.Weave.BORDER), mood.linen, mood.clean, 0.3, 0.2),
        12,
        5,
    )
    return canvas
