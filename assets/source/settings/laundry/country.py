"""The land behind a level, from the far downs to the verge. Each picture wraps."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.land import WIDTH, ripples
from assets.source.kit.masks import Mask, Points, grow, shift, wave
from assets.source.kit.motion import Axis, toward
from assets.source.kit.palette import DARKER, INK, Pixels, Ramp
from assets.source.kit.plants import foliage
from assets.source.settings.laundry.light import Light
from assets.source.settings.laundry.linen import Sheet, cloth

_COTTAGE = """
    ...........ss.... ...TTTTTTTTsstt.. ..TTTTTTTTTTttwt. .TTTTTTTTTTttwwst TTTTTTTTTTttwwwss
    ttttttttttttwowss .sssssssssswwwwss .wwowwowwowwwwwss .wwowwowwwwwwowss .wwwwwowwwwwwwwss
"""
_SHEEP = ".www. wwwwo .o.o."


def _ridge(seed: int, level: int, swell: float) -> Pixels:
    octaves = (WIDTH / 2, swell), (WIDTH / 3, swell * 0.7), (WIDTH / 7, swell * 0.25)
    return np.asarray(level + wave(np.arange(WIDTH), seed, *octaves), int)


def _mill(light: Light, size: int, walls: Ramp, dark: int, turn: float) -> Canvas:
    canvas = Canvas(size * 2 + 1, size * 2)
    hub, half = (size, size * 0.85), size * 0.27
    slope = half * (0.55 + 0.45 * (canvas.y - hub[1]) / size)
    tower = (abs(canvas.x - size) < slope) & (canvas.y > hub[1])
    canvas[tower] = np.where(canvas.x > size, DARKER[walls[0]], walls[0])
    canvas[canvas.ellipse(*hub, half * 0.7, half * 0.8)] = dark
    canvas[canvas.rect(size - 2, size * 1.75, 3, size)] = dark
    for arm in range(4):
        axis = Axis(canvas, hub, turn + 90 * arm)
        if light.clean or arm % 2:
            reach = size * (0.8 if light.clean else 0.55)
            canvas[axis.bar(size * 0.2, reach, size / 12, size / 11)] = walls[0]
        canvas[canvas.line([hub, toward(hub, turn + 90 * arm, size * 0.82)])] = dark
    return canvas


def dust_devil(height: int, ramp: Ramp, phase: float = 0) -> Canvas:
    """Open coils with no outline, which would make it stone."""
    canvas = Canvas(height * 2 // 3, height)
    for y in range(height - 3, 4, -3):
        rise = 1 - y / height
        x = canvas.width / 2 + math.sin(rise * 5 - phase * math.tau) * height * 0.07
        radius = 1.5 + rise**1.6 * height * 0.22
        coil = canvas.ellipse(x, y, radius, 1 + radius / 6)
        gap = abs(canvas.x - x - radius * math.sin(y * 0.7 + phase * math.tau)) < radius * 0.3
        canvas[coil & ~shift(coil, 0, -2) & ~gap] = np.where(canvas.x < x, ramp[1], ramp[0])
    return canvas


def downs(light: Light) -> Canvas:
    canvas, rng = Canvas(WIDTH, 200), random.Random(light.seed)
    dark, mid, pale = light.downs
    far, near = _ridge(light.seed, 62, 12), _ridge(light.seed + 1, 80, 10)
    canvas[canvas.y > far] = mid
    canvas[(canvas.y > far) & (canvas.y < np.roll(far, 16) + 2)] = pale
    for x in range(70, WIDTH, 190):
        x += rng.randrange(60)
        mill = _mill(light, rng.choice((13, 17, 21)), (dark, dark), dark, rng.randrange(20, 70))
        canvas.stand(mill, x, near[x] + 4, wrap=True)
        if not light.clean and x % 2:
            canvas.stand(dust_devil(rng.randint(54, 76), (dark, mid)), x + 80, 80, wrap=True)
    canvas[canvas.y > near] = dark
    canvas[(canvas.y > near + 1) & (canvas.y < np.roll(near, 30) + 1)] = mid
    for x in range(8, WIDTH - 8, 5):
        if wave(x, light.seed, (120, 1), (48, 0.6)) > (0.5 if light.clean else 1.1):
            canvas[canvas.ellipse(x, near[x], 3, rng.randint(2, 5))] = dark
    return canvas


def _patchwork(canvas: Canvas, top: Pixels, light: Light, size: int, rng: random.Random) -> None:
    """Fields that drape over a hill, parted by hedges, with linen laid out to bleach in some."""
    hedge, *crops = light.fields
    hill, down = canvas.y > top, canvas.y - top
    across = (canvas.x + down * wave(canvas.x, size, (WIDTH / 3, 1.6)) + size / 2) % WIDTH
    plot = (across // size).astype(int)
    kinds = np.array([(number + rng.randrange(2)) % 3 for number in range(WIDTH // size + 1)])
    canvas[hill] = np.array(crops)[kinds[plot]]
    canvas[hill & (kinds[plot] == 2) & (down % 5 == 4) & (plot % 2 == 0)] = crops[0]
    canvas[hill & (down < 3)] = crops[2]
    inner = abs(across % size - size / 2) < size * 0.3
    strips = (kinds[plot] == 0) & inner & (across % 15 < 11) & (down % 6 < 2)
    canvas[strips & (down > 5) & (down < 20)] = light.walls[0]
    bounds = hill & (across % size < 2)
    bush = grid(".bb. bbaa aaaa", a=hedge, b=hedge)
    for y, x in np.argwhere(bounds & (down < 44))[:: 3 if light.clean else 7]:
        canvas.put(bush, x - 2, y - 2 - rng.randrange(2), wrap=True)


def _copse(canvas: Canvas, x: int, y: int, light: Light, rng: random.Random) -> None:
    trees = Canvas(50, 30)
    for across in rng.sample(range(8, 42, 6), 3):
        tall = rng.choice((5, 6, 11))
        trees[trees.rect(across, 20, 1, 10)] = light.fields[0]
        crown = trees.ellipse(across, 26 - tall, 3 if tall > 6 else 6, tall)
        trees[crown if light.clean else crown & ((trees.y + abs(trees.x - across)) % 4 == 0)] = (
            light.fields[0]
        )
        if light.clean:
            trees[crown & ~shift(crown, 2, 2)] = light.fields[1]
    canvas.stand(trees, x, y, wrap=True)


def meadows(light: Light) -> Canvas:
    canvas, rng = Canvas(WIDTH, 260), random.Random(light.seed)
    (shade, wall), (eave, thatch) = light.walls, light.thatch
    home = grid(_COTTAGE, T=thatch, t=eave, w=wall, s=shade, o=light.window[0])
    sheep = grid(_SHEEP, w=wall, o=light.fields[0])
    for row, (level, size) in enumerate(((66, 80), (86, 120))):
        top = _ridge(light.seed + 2 + row, level, 8)
        canvas[(canvas.y > top - 2) & canvas.painted] = light.fields[0]
        _patchwork(canvas, top, light, size, rng)
        for x in range(30 + 70 * row, WIDTH - 60, 160):
            x += rng.randrange(40)
            _copse(canvas, x + 20, top[x + 20] + 4, light, rng)
            if row and x // 160 % 3 == 1:
                canvas.stand(_mill(light, 30, light.walls, eave, 25 + x % 40), x, top[x] + 6)
            elif rng.random() < 0.7:
                canvas.stand(home, x, top[x] + 6)
                canvas.stand(home.flipped(), x - 19, top[x] + 9)
            for _ in range(3 * light.clean):
                canvas.put(sheep, x + rng.randint(30, 70), top[x] + rng.randint(12, 20))
    bank = _ridge(light.seed + 5, 112, 4)
    river = (canvas.y > bank) & (canvas.y < bank + 17 + wave(canvas.x, 2, (WIDTH / 4, 4)))
    canvas[grow(river, 2) | (canvas.y > bank)] = light.fields[0]
    canvas[river] = light.river[1]
    canvas[river & ~shift(river, 0, 3)] = light.river[0]
    ripples(canvas, river & (abs(canvas.x - WIDTH / 2) < 450), light.river[2:], 110, 0.3)
    return canvas


def _bare_boughs(canvas: Canvas, start: tuple[float, float], heading: float, long: float) -> Mask:
    end = toward(start, heading, long)
    wood = canvas.limb([(*start, long / 11), (*end, long / 16)])
    for side in (-31, 24) if long > 7 else ():
        wood |= _bare_boughs(canvas, end, heading + side + long * 7 % 13 - 6, long * 0.68)
    return wood


def _tree(light: Light, height: int, poplar: bool) -> Canvas:
    canvas = Canvas(130, height + 8)
    wood = _bare_boughs(canvas, (65, height + 8), -90, height * (0.14 if poplar else 0.33))
    canvas[wood] = light.near[0 if light.clean else 1]
    balls: Points
    if poplar:
        rises = range(14, height - 4, 6)
        balls = [(65, height - up + 4, 3 + 10 * math.sin(up / height * 2.7 + 0.4)) for up in rises]
    else:
        spots = (0, 0.25), (-0.24, 0.4), (0.24, 0.42), (-0.3, 0.62), (0.03, 0.52), (0.3, 0.64)
        balls = [(65 + x * height, y * height, height * 0.21) for x, y in spots]
    if light.clean or poplar:
        foliage(canvas, balls, light.near if light.clean else light.near[1:], height)
    return canvas


def hedgerow(light: Light) -> Canvas:
    """Dark, since it is what the actors are seen against."""
    canvas, rng = Canvas(WIDTH, 290), random.Random(light.seed)
    top = _ridge(light.seed + 7, 124, 5)
    for x, height in ((40, 112), (66, 88), (330, 92), (590, 120), (650, 80), (900, 70)):
        canvas.stand(_tree(light, height, x in (40, 66, 590)), x, top[x] + 12, wrap=True)
    for start, count in ((400, 4), (720, 3)):
        level, span = top[start] - 30, count * 36 + 8
        cord = (level + 5 * np.sin((canvas.x[0] - start) / span * math.pi)).astype(int)
        canvas[(canvas.y == cord) & (abs(canvas.x - start - span / 2) < span / 2)] = light.near[1]
        for x in (start, start + span):
            canvas[canvas.rect(x, level - 3, 2, 60)] = light.near[1]
        for x in range(start + 8, start + span - 20, 36):
            sheet = Sheet(rng.randint(20, 28), rng.randint(22, 30))
            canvas.put(cloth(sheet, light.sheets, light.clean, rng.random()), x - 6, cord[x + 12])
    for row, tones in enumerate((light.near, light.near[:3], light.near[:2])):
        canvas[canvas.y > top + 12 + row * 26] = light.near[row == 0]
        spots = range(row * 5, WIDTH, 16 + 4 * row)
        balls = [
            (x, top[x] + 12 + row * 26 + rng.randint(-4, 5), rng.randint(10, 16)) for x in spots
        ]
        foliage(canvas, balls, tones, light.seed + row, wrap=True)
    return canvas


def verge(light: Light) -> Canvas:
    """Grasses and cow parsley in front of everything, low enough to hide nothing."""
    canvas, rng = Canvas(WIDTH, 48), random.Random(light.seed)
    dark = int(DARKER[light.near[0]])
    for middle in (60, 150, 420, 700, 770):
        clump = Canvas(130, 48)
        for number in range(26):
            x = 65 + rng.gauss(0, 17)
            tall, lean = rng.uniform(16, 42) - abs(x - 65) * 0.5, rng.uniform(-4, 13)
            tip = (x + lean, 48 - tall)
            blade = [(x, 50, 1.7), (x + lean * 0.3, 48 - tall * 0.6, 1.1), (*tip, 0.3)]
            clump[clump.limb(blade)] = light.near[1] if number < 10 else dark
            if number % 7 == 0:
                head = ".a.a.a. aaaaaaa .b.b.b. ..bbb.." if light.clean else ".a aa ab ab b."
                clump.centre(grid(head, a=light.sheets[2], b=light.near[1]), *tip)
        canvas.put(clump, middle - 65, wrap=True)
    canvas[canvas.y > 46 + wave(canvas.x, 3, (WIDTH / 3, 3), (8, 1))] = INK[0]
    return canvas
