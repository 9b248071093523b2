"""The wall of soot: a face, and billows that the game heaps into a bank of any height."""

from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, shrink
from assets.source.kit.motion import ages, looped, phases, swing, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, BRICK, FIRE, INK, PEARL, STONE, WHITE, Ramp

_SKIN = (*INK, *STONE[:2])
_ASH = (STONE[2], PEARL[0], PEARL[1])
_SIZE, _MIDDLE = (150, 150), (70, 75)
X, Y = _MIDDLE
# From the front of the bank to its depths: a ramp, and the radii that it comes in.
_BILLOWS = {
    "front": (_SKIN, (17, 22, 27)),
    "middle": ((INK[0], INK[0], INK[1], STONE[0]), (24, 29, 34)),
    "back": ((INK[0], INK[0], INK[0], INK[1]), (26, 31, 36)),
}
_LOBES = 5


@dataclass(frozen=True)
class Look:
    lids: float = 0.3  # the share of each eye that is covered
    scowl: float = 1  # how far the brows slope down to the nose; below 0, it is worried
    gape: float = 0  # of the mouth, from 0 to 1
    grin: float = -1  # how far its corners turn up
    pupil: float = 3
    cheeks: float = 0
    bob: float = 0
    awake: bool = True


def _smoulder(canvas: Canvas, mask: Mask) -> None:
    """The orange rim of what hurts, on the side that leads."""
    canvas[mask & ~shift(mask, -4, -1)] = BRICK[0]
    canvas[mask & ~shift(mask, -2, 0)] = FIRE[0]
    canvas[mask & ~shift(mask, -1, 0)] = FIRE[1]


def _billow(radius: int, ramp: Ramp, phase: float, hot: bool = False) -> Canvas:
    """It rolls forward by one lobe in a loop, under a light that stays where it is."""
    canvas = Canvas(2 * radius + 5, 2 * radius + 5)
    middle = radius + 2, radius + 2
    lobes = [toward(middle, 360 * (n + phase) / _LOBES, radius * 0.52) for n in range(_LOBES)]
    for x, y in sorted(lobes, key=lambda lobe: lobe[1]):
        _puff(canvas, x, y, radius * 0.48, ramp)
    _puff(canvas, middle[0] - 1, middle[1] + 1, radius * 0.5, ramp)
    if hot:
        _smoulder(canvas, canvas.painted)
    return canvas


def _puff(canvas: Canvas, x: float, y: float, radius: float, ramp: Ramp) -> None:
    """Crescents, for an inflated ball would be a stone."""
    ball = canvas.ellipse(x, y, radius)
    canvas[ball] = ramp[3]
    canvas[ball & canvas.ellipse(x + 1, y + 2, radius + 0.5)] = ramp[2]
    canvas[ball & canvas.ellipse(x + radius * 0.25, y + radius * 0.5, radius * 1.05)] = ramp[1]


def _face(look: Look, phase: float = 0) -> Canvas:
    canvas, y = Canvas(*_SIZE), Y + look.bob
    for lobe in phases(6):  # They boil up at its brow and chin, and stream back.
        age = (lobe + phase / 6) % 1
        for side in (-1, 1):
            radius = 5 + 14 * swing(age / 2)
            _puff(canvas, X + 34 - 92 * age, y + side * (28 + 17 * swing(age / 2.6)), radius, _SKIN)
    head = canvas.ellipse(X + 9, y, 42, 40)
    for across, down, radius in ((36, -22, 18), (16, 32, 17), (38, 26, 15), (-24, -14, 17)):
        head |= canvas.ellipse(X + across, y + down, radius)
    canvas.form(head, _SKIN[1:], (0.3, 0.86), puff=160)
    for across, radius in ((-22, 14), (46, 11)):
        _puff(canvas, X + across, y + 12, radius + 5 * look.cheeks, _SKIN[:1] + STONE[:3])
    if look.awake:
        _smoulder(canvas, canvas.painted)
    _mouth(canvas, look, X + 15, y + 22)
    for across, wide, inward in ((-7, 13, 1), (33, 10.5, -1)):
        _eye(canvas, look, (X + across, y - 11), wide, inward)
    _moustache(canvas, X + 16, y + 8, 9 - 9 * look.gape - 4 * look.grin + 2 * swing(phase))
    return canvas


def _moustache(canvas: Canvas, x: float, y: float, droop: float) -> None:
    """Of ash, like its brows. It flies up when it bellows."""
    for side, long in ((-1, 36), (1, 29)):
        curl = ((0.12, 0, 4), (0.4, 0.2, 6), (0.72, 0.75, 4.5), (0.93, 0.8, 2.2), (1.05, 0.3, 0.5))
        spine = [(x + side * long * out, y + (droop + 3) * sag, girth) for out, sag, girth in curl]
        canvas.form(canvas.limb(spine), _ASH, puff=20, edge=INK[0])


def _eye(canvas: Canvas, look: Look, at: tuple[float, float], wide: float, inward: int) -> None:
    x, y = at
    ball = canvas.ellipse(x, y, wide, 11)
    slope = 0.38 * look.scowl * inward
    under = canvas.y - (y - 12 + 22 * look.lids + slope * (canvas.x - x))
    if look.lids < 1:
        white = ball & (under > 0)
        canvas[grow(white, 2)] = INK[0]
        canvas[white] = BRASS[3]
        canvas[white & ~shift(white, 0, -2)] = BRASS[2]
        canvas[white & ~shift(white, 0, 2)] = BRASS[1]
        canvas[white & canvas.ellipse(x + 4, y + 2, look.pupil + 1.6)] = FIRE[1]
        canvas[white & canvas.ellipse(x + 4, y + 2, look.pupil)] = INK[0]
        canvas[white & canvas.rect(x + 2, y, 2, 2)] = WHITE
    else:
        sag = 4 if look.grin < 0 else -5
        lash = [(x - wide + 2, y + 2, 0.6), (x, y + 2 + sag, 1.4), (x + wide - 2, y + 2, 0.6)]
        canvas[canvas.limb(lash)] = INK[0]
    level = y - 17 + 22 * min(look.lids, 0.35)
    tufts = [(-1.25, 3), (-0.7, 5), (0, 5.5), (0.6, 4.5), (1, 3)]
    brow = canvas.nothing()
    for place, radius in tufts:
        across = place * wide * inward
        brow |= canvas.ellipse(x + across, level + slope * across, radius + 1, radius)
    canvas.form(brow, _ASH, puff=14, edge=INK[0])


def _mouth(canvas: Canvas, look: Look, x: float, y: float) -> None:
    wide, turn = 23 - 5 * look.gape - 12 * look.cheeks, 7 * look.grin
    curve = y - turn * (((canvas.x - x) / wide) ** 2 - 0.4)
    opening = (1 - ((canvas.x - x) / wide) ** 4).clip(0) ** 0.5
    top, bottom = curve - 1 - 5 * look.gape * opening, curve + 1 + 15 * look.gape * opening
    mouth = (abs(canvas.x - x) <= wide) & (canvas.y >= top) & (canvas.y <= bottom)
    canvas[shift(mouth, 0, 3) | shift(mouth, 0, 2)] = STONE[1]
    canvas[grow(mouth)] = INK[0]
    throat = shrink(mouth)
    canvas[throat] = BRICK[0] if look.gape > 0.2 else INK[0]
    for colour, size in ((FIRE[0], 17), (FIRE[1], 12), (BRASS[2], 7)):
        canvas[throat & canvas.ellipse(x, y + 16, size * 1.2, size * look.gape + 0.1)] = colour
    for across, tall in ((-12, 7), (11, 5)) if look.cheeks < 0.5 else ():
        root = bottom[0, round(x + across)]
        tooth = canvas.ellipse(x + across, root, 3, tall) & (canvas.y <= root)
        canvas.form(tooth, PEARL, puff=6, edge=INK[0])


def _asleep(phase: float) -> Canvas:
    breath = swing(phase)
    look = Look(1, 0.5, 0.14 + 0.14 * breath, -0.6, bob=-1.5 * breath, awake=False)
    canvas = _face(look)
    snore = grid("lllll ...l. ..l.. .l... lllll").outlined()
    for age in (phase / 2, phase / 2 + 0.5):
        canvas.put(snore, X + 54 + 12 * age + 2 * swing(2 * age), Y - 34 - 34 * age)
    return canvas


def _swallowed(age: float) -> Canvas:
    """It is wrung round and round, smaller and smaller."""
    face = _face(Look(0, -1, 1, -0.4, 1.5))
    canvas, size = Canvas(*_SIZE), 1 - 0.86 * age
    spot = (canvas.x - X + 1j * (canvas.y - Y)) / size
    spot = spot * 1j ** (-age * (7 - abs(spot) / 28))
    x, y = (spot.real + X).round().astype(int), (spot.imag + Y).round().astype(int)
    inside = (x >= 0) & (x < face.width) & (y >= 0) & (y < face.height)
    canvas[inside] = face.pixels[y.clip(0, face.height - 1), x.clip(0, face.width - 1)]
    canvas.declump()
    return canvas


def build() -> None:
    glare, roar = Look(), Look(0.15, 1.2, 1, -0.5, 2)
    woken = (Look(0.6, 0.4), Look(0, 0, pupil=2, bob=-3), Look(0.45, cheeks=1, bob=2))
    roaring = [replace(roar, bob=bob, gape=gape) for bob, gape in ((-4, 1), (-2, 0.9), (-3, 1))]

    def chomping(phase: float) -> Canvas:
        return _face(replace(glare, gape=0.5 + 0.4 * swing(phase), bob=-swing(phase)), phase)

    def laughing(phase: float) -> Canvas:
        return _face(Look(1, 0.3, 0.6 + 0.25 * swing(phase), 1, bob=-3 * swing(phase)), phase)

    def huffing(phase: float) -> Canvas:
        return _face(Look(0.5, 0.7, cheeks=max(swing(phase), 0) * 0.45), phase)

    dismay = [
        Look(0.3, 1),
        Look(0, 0, pupil=2),
        Look(0, -1, 0.3, pupil=1.5),
        Look(0, -1, 1, -0.4, 1.5),
    ]
    clips = {
        "idle": Clip(looped(_asleep, 8), 14),
        "warn": Clip([_face(look) for look in (*woken, *roaring)], 5, loop=False),
        "run": Clip(looped(chomping, 8), 4),
        "gloat": Clip(looped(laughing, 4), 3),
        "wait": Clip(looped(huffing, 8), 8),
        "crash": Clip([_face(look) for look in dismay], (4, 8, 6, 6), loop=False),
        "swallowed": Clip([_swallowed(age) for age in ages(11)[1:]], 3, loop=False),
        "smut": Clip.centred([grid(rows) for rows in ("TS SK", ".T. TSK .K.")], 9),
        "spark": Clip.centred([grid(rows) for rows in (".R. RdR .R.", "cR Rr", "R")], 12),
    }
    for depth, (ramp, radii) in _BILLOWS.items():
        for size, radius in enumerate(radii):
            frames = [_billow(radius, ramp, phase, depth == "front") for phase in phases(8)]
            clips[f"{depth}{size}"] = Clip.centred(frames, 1)
    for size, radius in enumerate((4, 7, 11, 16, 22)):
        clips[f"wisp{size}"] = Clip.centred([_billow(radius, _SKIN, each) for each in phases(4)], 2)
    save_sheet("sprites/soot_wall", clips, _MIDDLE, shared=True)
