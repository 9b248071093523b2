"""The wall just behind the actors, as one picture the width of the map."""

import itertools
import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import wave
from assets.source.kit.palette import CLEAR, DARKER, DEEP, LEAF, MUD
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.stonework import masonry
from assets.source.maps import TILE
from assets.source.settings.cistern import architecture as pieces
from assets.source.settings.cistern.architecture import CAPITAL
from assets.source.settings.cistern.light import glow, greens, lit, shaft
from assets.source.settings.cistern.places import (
    FLOOR,
    FOUNT,
    GATE,
    LANDING,
    NAVE,
    PILLARS,
    SHRINE,
    TORCHES,
    TUNNEL,
    WALK,
    WIDTH,
)

_BAYS = (-16, *PILLARS, WIDTH + 16)
_LINK = grid(".xv. x..t x..t .vt. .xt. .vt.")
_HOOK = grid(".vt... .vt... v..... v....t v....t .tttt.")


def wall(clean: bool) -> Canvas:
    canvas = Canvas(WIDTH, FLOOR + 2)
    _brickwork(canvas, clean)
    _approach(canvas, clean)
    _arena(canvas, clean)
    roof = _roof(clean)
    canvas.put(roof)
    for x in PILLARS:
        foot = FLOOR if x > PILLARS[3] else LANDING + TILE if x == PILLARS[0] else WALK
        canvas.put(pieces.pillar(foot - CAPITAL, clean, x), x - 22, CAPITAL)
    _daylight(canvas, clean)
    for x, y in TORCHES:
        glow(canvas, x, y + 8, 17)
    return lit(canvas, clean)


def _brickwork(canvas: Canvas, clean: bool) -> None:
    masonry(canvas, ~canvas.nothing(), DEEP[:3], 8, (16, 8), 0.55)
    if not clean:
        tide = 238 + wave(canvas.x[0], 5, (40, 2), (13, 1)) - 30 * (canvas.x[0] < PILLARS[3])
        canvas.remap(canvas.y > tide, DARKER)


def _approach(canvas: Canvas, clean: bool) -> None:
    canvas.stand(pieces.gate(clean), GATE, LANDING)
    for x in range(GATE - 36, GATE + 37, 18):
        canvas.stand(pieces.niche(5, 24), x, 76)
    canvas[canvas.rect(PILLARS[0], 0, PILLARS[2] - PILLARS[0], canvas.height)] = CLEAR
    canvas.stand(pieces.niche(33, 100), SHRINE, WALK)
    canvas.stand(pieces.rose_window(clean), SHRINE, 118)


def _arena(canvas: Canvas, clean: bool) -> None:
    for x in (*range(NAVE - 118, NAVE - 70, 18), *range(NAVE + 82, NAVE + 130, 18)):
        canvas.stand(pieces.niche(5, 24), x, 84)
    for x, top, radius in ((TUNNEL, 128, 54), (NAVE, 58, 92)):
        bay = canvas.cropped(x - 110, 0, 221, canvas.height)
        pieces.portal(bay, 110, top, radius, canvas.height)
        canvas.pixels[:, x - 110 : x + 111] = bay.pixels
    behind = Canvas(canvas.width, canvas.height)
    behind.stand(pieces.tunnel(clean), TUNNEL, canvas.height)
    canvas[~canvas.painted] = behind.pixels
    canvas.put(pieces.oculus(clean), TUNNEL - 28, 45)
    left = FOUNT - 100
    plumbing = canvas.cropped(left, 0, WIDTH - left, canvas.height)
    pieces.lay_pipe(plumbing, [(22, 0), (22, 170), (80, 170)], clean)
    pieces.lay_pipe(plumbing, [(224, 84), (184, 84), (184, 150), (224, 150)], clean)
    canvas.put(plumbing, left)
    canvas.stand(pieces.niche(46, 244), FOUNT, canvas.height)


def _roof(clean: bool) -> Canvas:
    """The vaults, and all that hangs from them."""
    vaults = Canvas(WIDTH, 160)
    for left, right in itertools.pairwise(_BAYS):
        vaults.put(pieces.vault(right - left, 84 if right - left > 200 else 72, clean), left)
    canvas = vaults.copy()
    rng = random.Random(4)

    def ceiling(x: int) -> int:
        return int(vaults.painted[:, x].argmin())

    for x, length in ((206, 60), (222, 28), (440, 44), (700, 20), (1172, 26), (1290, 30)):
        for y in range(ceiling(x) - 2, ceiling(x) + length, _LINK.height):
            canvas.put(_LINK, x, y)
        canvas.put(_HOOK, x, y + _LINK.height)
    for spot in range(20, WIDTH - 10, 29 if clean else 52):
        x = spot + rng.randint(-13, 13)
        if ceiling(x) >= CAPITAL:
            continue
        # Mud takes over from the creepers toward the Queen.
        if clean or x < rng.randint(PILLARS[3], NAVE):
            canvas.put(_creeper(clean, rng), x - 12, ceiling(x) - 7)
        else:
            canvas.put(_ooze(vaults.cropped(x - 24, 0, 48, vaults.height), rng), x - 24)
    return canvas


def _creeper(clean: bool, rng: random.Random) -> Canvas:
    canvas = Canvas(24, 64)
    length, seed = rng.randint(10, 26), rng.randrange(999)
    ivy(canvas, 12, 6, length * 2 if clean else length + 8, greens(clean), seed, bloom=clean)
    if clean:
        ivy(canvas, 7, 6, length, greens(clean), seed + 1)
        foliage(canvas, [(8, 6, 3), (15, 7, rng.randint(2, 4))], LEAF, seed)
    return canvas


def _ooze(rib: Canvas, rng: random.Random) -> Canvas:
    """Mud that creeps along the underside of a stretch of rib and drips from it."""
    canvas = Canvas(rib.width, rib.height)
    under = rib.painted.argmin(axis=0)
    reach = rng.randint(9, 20)
    path = [(24 + dx, under[24 + dx], 2.4 - 2 * abs(dx) / reach) for dx in (-reach, 0, reach)]
    mud = canvas.limb(path)
    for x in rng.sample(range(28 - reach, 22 + reach, 5), 1 + reach // 8):
        end = under[x] + rng.choice((4, 6, 9, 15, 22))
        mud |= canvas.limb([(x, under[x], 2), (x, end - 3, 0.6), (x, end, 1.4)])
        if end - under[x] > 9:
            mud |= canvas.limb([(x, end + 7, 0.3), (x, end + 10, 1)])
    canvas.form(mud, MUD[:3], puff=12)
    return canvas


def _daylight(canvas: Canvas, clean: bool) -> None:
    window = canvas.ellipse(TUNNEL, 72, 19) | canvas.ellipse(SHRINE, 84, 27)
    glass = canvas.pixels.copy()
    shaft(canvas, [(TUNNEL - 12, 84), (TUNNEL - 5, 72), (TUNNEL + 84, FLOOR), (TUNNEL + 42, FLOOR)])
    shaft(canvas, [(TUNNEL, 84), (TUNNEL + 15, 72), (TUNNEL + 190, FLOOR), (TUNNEL + 106, FLOOR)])
    if clean:
        shaft(
            canvas, [(SHRINE - 20, 90), (SHRINE + 20, 80), (SHRINE + 64, WALK), (SHRINE - 6, WALK)]
        )
        for x, width in ((1090, 14), (1122, 30)):
            shaft(canvas, [(x, 0), (x + width, 0), (x + 170 + 2 * width, FLOOR), (x + 150, FLOOR)])
    canvas[window] = glass
