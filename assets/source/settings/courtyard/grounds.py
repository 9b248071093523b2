"""The nearer backdrops: the park, the arcade round the courtyard, and the foreground."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.furnishings import banner
from assets.source.kit.masks import shift, spline, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, CLEAR, DARKER, DEEP, INK, PINK
from assets.source.kit.plants import foliage
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.courtyard.garden import cypress
from assets.source.settings.courtyard.walls import battlements, creepers, rising_damp

_WALL_TOP = 30
_BAY = 72
_RAIL = _WALL_TOP + 66
_BALUSTER = "kkkk .kk. .kk. lkkk lkkk lkkk .kk. .kk. kkkk"


def park(mood: Mood) -> Canvas:
    """Treetops on the near shore, in a few close tones."""
    canvas = Canvas(960, 150)
    rng = random.Random(5)
    stone = mood.stone
    green = (stone[2], DEEP[3], DEEP[3]) if mood.clean else (stone[2], stone[2], stone[3])
    blossom = (stone[3], stone[4], PINK[2]) if mood.clean else (stone[2], stone[3], stone[3])
    for x in (60, 76, 250, 410, 428, 444, 640, 800, 818):
        canvas.stand(cypress(rng.randint(44, 68), green, x), x, 78)
    canvas[canvas.y > 78] = stone[2]
    for base, ramps in ((72, (green, green, blossom)), (92, ((DEEP[2], DEEP[2], green[2]),))):
        for x in range(0, 960, 24):
            y = base + wave(x, base, (320, 5), (96, 3))
            balls = [(x, y, rng.randint(12, 17)), (x + 10, y + 8, 12)]
            foliage(canvas, balls, rng.choice(ramps), x, wrap=True)
    canvas[canvas.y > 102] = DEEP[2]
    return canvas


def arcade(mood: Mood) -> Canvas:
    """Two runs of arches, with an open terrace between them that lets the view through."""
    canvas = Canvas(1280, 190)
    _terrace(canvas, mood)
    for left, bays, blind in ((20, 7, (1,)), (760, 4, ())):
        canvas.put(_colonnade(mood, bays, blind), left, _WALL_TOP - 10)
        for x in (left + 2, left + bays * _BAY + 6):
            _bartizan(canvas, mood, x)
    rng = random.Random(2)
    bushes = [
        (x, _RAIL + 38 - rng.randint(0, 9), rng.randint(11, 17))
        for x in range(0, 1280, 18)
        if wave(x, 3, (256, 1), (80, 0.6)) > -0.6
    ]
    foliage(canvas, bushes, (DEEP[0], *mood.shrub[:2]) if mood.clean else mood.shrub[:2], wrap=True)
    return canvas


def _terrace(canvas: Canvas, mood: Mood) -> None:
    stone = mood.stone
    for x, height in ((575, 96), (596, 74), (722, 88), (1104, 92), (1236, 78), (1256, 100)):
        canvas.stand(cypress(height, mood.shrub, x), x, _RAIL + 14)
    masonry(canvas, canvas.y >= _RAIL + 12, (stone[0], stone[1], stone[1]), seed=4, brick=(12, 6))
    for x in range(0, canvas.width, 8):
        if mood.clean or x % 88 not in (24, 32):
            canvas.put(grid(_BALUSTER, k=stone[1], l=stone[2]), x + 2, _RAIL + 3)
    canvas[canvas.rect(0, _RAIL, canvas.width, 3)] = stone[2]
    canvas[canvas.y == _RAIL] = stone[3]
    for x in (628, 690, 1136, 1204):
        canvas.bevel(canvas.rect(x - 5, _RAIL - 4, 11, 18), stone[2], stone[3], stone[1])
        urn = canvas.limb([(x, _RAIL - 5, 2), (x, _RAIL - 8, 1), (x, _RAIL - 13, 5)])
        canvas.form(urn & (canvas.y > _RAIL - 16), stone[1:4], puff=20)
        foliage(canvas, [(x, _RAIL - 18, 6)], mood.cloth if mood.clean else mood.shrub, x)


def _bartizan(canvas: Canvas, mood: Mood, x: int) -> None:
    """A little turret that ends a run of wall."""
    stone = mood.stone
    body = canvas.polygon(
        [(x - 8, 22), (x + 8, 22), (x + 8, 50), (x + 2, 60), (x - 2, 60), (x - 8, 50)]
    )
    cap = canvas.polygon([(x - 11, 23), (x - 4, 13), (x, 0), (x + 4, 13), (x + 11, 23)])
    canvas[body | cap] = stone[2]
    canvas[(body | cap) & (canvas.x < x - 2)] = stone[3]
    canvas[(body | cap) & ~shift(body | cap, 1, 0)] = mood.sunlit
    canvas[
        body
        & ((canvas.x > x + 5) | shift(cap, 0, 2) & ~cap | (canvas.y > 48) & (canvas.y % 3 == 0))
    ] = stone[1]
    canvas[canvas.rect(x - 1, 31, 2, 6)] = BRASS[2]


def _colonnade(mood: Mood, bays: int, blind: tuple[int, ...]) -> Canvas:
    """Its arches are holes, through which the terrace's balustrade and the lake show."""
    width = bays * _BAY + 8
    canvas = Canvas(width, 180)
    stone = mood.stone
    wall = canvas.y >= 22
    masonry(canvas, wall, (stone[1], stone[2], stone[2]), bays, (12, 6), 0.55)
    battlements(canvas, mood, 0, 10, width)
    for bay in range(bays):
        x = 40 + bay * _BAY
        stone_arch(canvas, x, 40, 21, 90, 5, (stone[1], stone[3], stone[3]), 4)
        opening = canvas.arch(x, 40, 21, 90, 4)
        canvas[opening] = stone[1]
        if bay in blind:
            cloth = banner(17, 36, mood.cloth, torn=not mood.clean)
            canvas.put(cloth.recoloured(DARKER), x - 13, 48)
            continue
        canvas[opening & (canvas.x > x + 8) & (canvas.y > 48)] = mood.sunlit
        canvas[opening & shift(opening, -3, 0) & shift(opening, 0, 2)] = CLEAR
    for x in range(0, width, _BAY):
        canvas.bevel(canvas.rect(x, 33, 8, 150), stone[2], stone[3], stone[1], 2)
        canvas.bevel(canvas.rect(x - 2, 56, 12, 4), stone[3], stone[4], stone[1])
    rising_damp(canvas, wall, 90, bays)
    canvas.remap(canvas.y > 140, DARKER)
    rng = random.Random(bays)
    for x in range(40, width - 60, 118):
        creepers(canvas, mood, x + rng.randint(0, 44), 16, rng.randint(26, 56))
    return canvas


def foreground(mood: Mood) -> Canvas:
    """Dark bushes along the screen's foot: roses when clean, brambles when not."""
    canvas = Canvas(1280, 60)
    rng = random.Random(9)
    for x, size in ((30, 28), (430, 20), (820, 25)):
        balls = [(x, 50, size), (x + 40, 58, size - 4), (x + 76, 64, size - 8), (x - 30, 64, 16)]
        foliage(canvas, balls, (INK[0], DEEP[0], DEEP[1]), x, wrap=True)
        for dx in range(-14, 70, 17):
            if mood.clean:
                rose = grid(".11. 1221 1211 .11.")
                canvas.put(rose, x + dx, 62 - size + abs(dx) // 4 + rng.randint(0, 10))
            elif dx % 3:
                _bramble(
                    canvas, x + dx + 14, rng.randint(size + 2, size + 20), rng.choice((-26, 20))
                )
    return canvas


def _bramble(canvas: Canvas, x: int, height: int, lean: int) -> None:
    foot = canvas.height
    stem = [(x, foot, 2.6), (x + lean * 0.1, foot - height * 0.6, 2)]
    stem += [(x + lean * 0.6, foot - height, 1.3), (x + lean, foot - height + 6, 0.5)]
    canvas[canvas.limb(stem)] = INK[0]
    for index, (at, y, _) in enumerate(spline(stem, closed=False, steps=3)[1:-1]):
        canvas[canvas.polygon([(at, y - 2), (at + (-6, 6)[index % 2], y - 4), (at, y + 2)])] = INK[
            0
        ]
