"""Mountains, woods, rock, turf and open water."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, Points, grow, shift, spline, wave
from assets.source.kit.palette import BRASS, DARKER, LEAF, WHITE, Ramp
from assets.source.kit.paths import Place, path

VIEW = (640, 360)  # pixels
WIDTH = 960  # pixels, at which a wide backdrop wraps
_POOL_DEPTH = 52  # pixels
_TUFTS = ("..D.. D.C.D C.C.C .CCC.", "D... .C.D .CC.", "...D.. D..C.. .C.C.D .CCBC. ..CC..")
_FLOWERS = (
    ".4.4. 44d43 .343. ..B.. C.B.. .CB.. ..B..",
    "..w.. .wcw. ..l.. ..BC. ..B..",
    ".hg. hggf g.gf ..B. .CB. ..B. ..B. ..B.",
    "c.d.c cdccb .ccb. ..B.. ..B.C ..BC. ..B..",
)


def sun(canvas: Canvas, x: int, y: int, radius: int) -> None:
    halo = canvas.ellipse(x, y, radius * 1.6)
    canvas[(halo & grow(~halo)) | canvas.ellipse(x, y, radius * 1.25)] = BRASS[3]
    canvas[canvas.ellipse(x, y, radius)] = WHITE


def torn_front(canvas: Canvas, x: int, seed: int, reach: int = 40) -> Mask:
    """Everything to the right of a leaning, wind-torn edge."""
    rng = random.Random(seed)
    mask: Mask = canvas.x > x - (canvas.y - 100) / 10
    for y in range(0, canvas.height, 5):
        mask |= canvas.ellipse(x + 20 - y / 10, y, rng.uniform(10, reach + 10), 2.4)
    return mask


def smog(canvas: Canvas, x: int, y: int, ramp: Ramp, radii: tuple[int, ...]) -> None:
    """Ragged rings of light, from the outermost in."""
    distance = np.hypot(canvas.x - x, (canvas.y - y) * 1.05) + wave(
        canvas.y, 3, (11, 2.2), (5, 1.6)
    )
    for colour, radius in zip(ramp, radii, strict=True):
        canvas[distance < radius] = colour


def mountains(canvas: Canvas, peaks: str, shade: int, light: int, snow: Ramp = ()) -> None:
    """Peaks at x,y,slope, each split into a lit and a shaded face by a wandering spine."""
    columns, rows = canvas.x[:1], canvas.y[:, :1]
    for x, y, slope in path(peaks):
        seed = int(x)
        mass = rows > y + abs(columns - x) * slope + wave(columns, seed, (31, 2.2), (13, 1))
        lit = columns < x + wave(rows, seed, (27, 4), (11, 1.5)) - (rows - y) * 0.25
        canvas[mass] = shade
        canvas[mass & lit] = light
        if snow:
            cap = mass & (rows < y + 20 + wave(columns, seed, (17, 4), (7, 3)))
            canvas[cap] = snow[0]
            canvas[cap & lit] = snow[1]


def pines(canvas: Canvas, line: str, colour: int, seed: int, light: int | None = None) -> None:
    """Treetops along a line of x,y points."""
    rng = random.Random(seed)
    xs, ys = zip(*path(line), strict=True)
    for x in range(int(xs[0]), int(xs[-1]), 7):
        top = Place(x, float(np.interp(x, xs, ys)) + rng.randint(-6, 6))
        tree = canvas.polygon(
            top("0,0 3,7 2,7 5,13 3,13 7,21 7,26 -7,26 -7,21 -3,13 -5,13 -2,7 -3,7")
        )
        canvas[tree] = colour
        if light is not None:
            canvas[tree & ~shift(tree, 2, 1) & (canvas.y < top.y + 20)] = light


def crag(
    canvas: Canvas, mass: Mask, ramp: Ramp, size: tuple[int, int], seed: int, wrap: bool = False
) -> None:
    """Fill with faceted boulders in five tones, which darken with depth below the top."""
    rng = random.Random(seed)
    width, height = size
    rows = np.flatnonzero(mass.any(axis=1))
    rock = Canvas(canvas.width, canvas.height, ramp[1])
    for y in range(rows[-1] + height // 2, rows[0] - height // 2, -height * 2 // 3):
        x = -rng.randint(0, width)
        while x < canvas.width:
            span, top = rng.randint(width * 2 // 3, width * 4 // 3), y + rng.randint(-4, 4)
            if mass[min(max(top, rows[0]), rows[-1]), max(x - width, 0) : x + 2 * span].any():
                depth = (top - rows[0]) / len(rows) + rng.uniform(-0.2, 0.2)
                tones = ramp[int(depth < 0.75) + int(depth < 0.35) :]
                rock.put(_boulder(span, height, tones, rng), x - 1, top - height // 2, wrap)
            x += span
    canvas[mass] = rock.pixels


def _boulder(width: int, height: int, tones: Ramp, rng: random.Random) -> Canvas:
    canvas = Canvas(width + 3, height + 3)
    waist, foot = height * rng.uniform(0.3, 0.6), width * rng.uniform(0.15, 0.35)
    corners = [
        (3, 2),
        (width - 3, 1),
        (width + 1, waist),
        (width - foot, height),
        (foot, height + 1),
    ]
    stone = canvas.polygon([*corners, (1, height - waist)])
    canvas[stone] = tones[1]
    canvas[stone & ~shift(stone, -width // 5, -3)] = tones[0]
    canvas[stone & ~shift(stone, 2, 1)] = tones[2]
    return canvas.outline(int(DARKER[tones[0]]))


def turf(canvas: Canvas, ground: Mask, seed: int, blooms: float = 0) -> None:
    """Grass over the top of the ground. `blooms` is the share of tufts that flower."""
    rng = random.Random(seed)
    for x in np.flatnonzero(ground.any(axis=0)):
        y = int(ground[:, x].argmax())
        depth = int(5 + (0, 2, 4, 2, 1, 0, 1, 3, 1)[x % 9] + wave(x, seed, (32, 1.6)))
        column = canvas.pixels[y - 1 :, x]
        column[depth : depth + 3] = DARKER[column[depth : depth + 3]]
        for colour, reach in zip(LEAF, (depth + 1, depth, max(depth - 3, 3), 1), strict=True):
            column[:reach] = colour
    for x in np.flatnonzero(ground.any(axis=0))[::4]:
        if blooms and rng.random() < 0.7:
            plant = rng.choice(_FLOWERS if rng.random() < blooms else _TUFTS)
            canvas.stand(grid(plant), x, int(ground[:, x].argmax()))


def ripples(canvas: Canvas, water: Mask, ramp: Ramp, count: int, phase: float = 0) -> None:
    """Streaks that drift left as they swell and fade, longer toward us. `phase` loops at 1."""
    rng = random.Random(count)
    places = np.argwhere(water)
    for _ in range(count):
        y, x = places[rng.randrange(len(places))]
        age = (phase + rng.random()) % 1
        length = (3 + (y - places[0][0]) * 0.22) * rng.uniform(0.6, 1.4) * math.sin(age * math.pi)
        canvas[canvas.rect(x - age * 12 - length, y, 2 * length, 1) & water] = rng.choice(ramp)


def reflection(canvas: Canvas, shore: int, squash: float = 1, phase: float = 0) -> Canvas:
    """What stands above the shore line, upside down below it, in wavering rows."""
    mirror = canvas.copy()
    for y in range(shore, canvas.height):
        source = max(shore - 1 - int((y - shore) * squash), 0)
        waver = (1.2 + (y - shore) / 16) * math.sin(y * 1.1 - phase * math.tau)
        mirror.pixels[y] = np.roll(canvas.pixels[source], round(waver))
    return mirror


def torrent(canvas: Canvas, course: Points, ramp: Ramp, phase: float = 0) -> Mask:
    """Liquid in five tones, streaking along (x, y, radius) points. `phase` loops at 1."""
    rng = random.Random(len(course))
    body = canvas.limb(course)
    canvas[grow(body) & ~canvas.holds(*ramp[1:])] = ramp[0]
    canvas[body] = ramp[2]
    canvas[body & ~shift(body, -1 - int(course[-1][2] / 3), 0)] = ramp[1]
    spine = np.array(spline(course, closed=False, steps=12))
    flow = np.gradient(spine[:, :2], axis=0)
    aside = flow[:, ::-1] * (1, -1) / np.hypot(*flow.T)[:, None] * spine[:, 2:]
    for colour, share in ((ramp[1], 0.03), (ramp[3], 0.04), (ramp[4], 0.015)):
        for _ in range(int(body.sum() ** 0.8 * share * 3) + 1):
            lane = rng.uniform(-0.9, 0.9 if colour != ramp[4] else 0.2)
            head = int((rng.random() + phase) % 1 * (len(spine) + 6))
            streak = (spine[:, :2] + aside * lane)[max(head - rng.randint(4, 9), 0) : head]
            if len(streak) > 1:
                canvas[canvas.line(streak.tolist()) & body] = colour
    return body


def froth(canvas: Canvas, foot: Place, reach: int, ramp: Ramp, phase: float = 0) -> None:
    """The churn where falling water lands, in (dark, mid, light). `phase` loops at 1."""
    rng = random.Random(reach)
    churn = canvas.nothing()
    for across in range(-reach, reach + 1, 3):
        heave = math.sin(math.tau * (phase + rng.random()))
        height = (1.3 - abs(across) / reach) * (1 + reach / 9)
        churn |= canvas.ellipse(foot.x + across, foot.y, 3, 1.5)
        crest = foot.y - height * (0.6 + 0.4 * heave)
        churn |= canvas.ellipse(foot.x + across, crest, 1 + height * rng.uniform(0.3, 0.6))
    canvas[churn] = ramp[0]
    canvas[churn & shift(churn, -1, -2)] = ramp[1]
    canvas[churn & ~shift(churn, 1, 2 + reach // 20)] = ramp[2]


def pool(width: int, ramp: Ramp, phase: float) -> Canvas:
    """Open liquid in five tones, to fill the bottom of a pit. `phase` loops at 1."""
    canvas = Canvas(width, _POOL_DEPTH)
    turn = math.tau * phase
    depth = canvas.y - 7 - np.sin(canvas.x / 5 - turn) * 0.8 - np.sin(canvas.x / 13 + turn) * 0.7
    sway = np.sin(canvas.x / 9 + turn + canvas.y * 1.9) * (canvas.y - 7) / 7
    tones = np.array(ramp[::-1])[np.digitize(depth + sway, (1.2, 4, 14, 28))]
    canvas[depth > 0] = tones
    ripples(canvas, depth > 6, ramp[2:4], width // 4, phase)
    for number, x in enumerate(range(14, canvas.width - 8, 37)):
        age = (phase + number * 0.38) % 1
        dome = canvas.ellipse(x, 8, 1 + age * 5) & (depth <= 0)
        canvas[dome & (grow(~dome) if age < 0.8 else (canvas.x + canvas.y * 2) % 5 == 0)] = ramp[3]
    return canvas


def reeds(canvas: Canvas, x: int, y: int, count: int, height: int, colour: int) -> None:
    rng = random.Random(x)
    for reed in range(count):
        root, tall = x + reed * 3 + rng.randint(-2, 2), height * rng.uniform(0.5, 1)
        lean = (reed - count / 2) * rng.uniform(0.5, 2.4) + rng.uniform(-3, 3)
        if reed % 3 == 1:
            head = [(root + lean * 0.27, y - tall * 0.8, 1.4), (root + lean * 0.3, y - tall, 1.4)]
            canvas[canvas.line([(root, y), head[0][:2]]) | canvas.limb(head)] = colour
        else:
            bend = (root + lean * 0.4, y - tall * 0.55, 0.9)
            canvas[canvas.limb([(root, y, 1.3), bend, (root + lean * 1.5, y - tall, 0.3)])] = colour
