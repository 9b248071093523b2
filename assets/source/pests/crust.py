"""The crust: a striped sock, baked into a boot of pale mud, that goes dark and limp when wet."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import WET, Burst, ages, fling, looped, phases, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import DUSK, FIRE, INK, MUD, PEARL, PINK, WATER, WHITE
from assets.source.kit.paths import Place, path
from assets.source.pests.stage import at, blank, dripping, in_a_bubble, standing, starry, washed

_BAKED = (MUD[2], MUD[3], MUD[4], DUSK[1])
_SODDEN = (MUD[0], MUD[1], MUD[2], MUD[3])
_BOOT = (
    "-11,-28 5,-28 7,-25 7,-21 5,-19 6,-15 9,-15 11,-12 14,-12 17,-8 17,-4 14,-1 -9,-1 -13,-5"
    " -13,-10 -11,-13 -14,-16 -13,-20 -11,-21 -13,-24"
)
_CUFF = "-12,-36 6,-36 6,-28 -12,-28"
_CAKED = "-12,-26 -12,-29 -8,-28 -6,-30 -3,-27 1,-28 3,-30 6,-28 6,-26"
_CRACKS = (
    *("-12,-13 -8,-12 -5,-13", "-8,-12 -7,-9 -3,-8 0,-10 4,-9 6,-14", "-3,-8 -2,-4 -4,-1"),
    *("4,-9 5,-5 10,-4", "5,-5 3,-1", "-12,-21 -10,-22 -9,-26"),
)

_ASLEEP = """
    ............. ............. nnnnn...nnnnn .mmm.....mmm. ............. .............
    ....nn.nn.... ...n..n..n...
"""
_GLARE = """
    mmm.......mmm mmmmm...mmmmm .mwwmm.mmwwm. .mwwkm.mwkwm. ..mmm...mmm.. .............
    ...mmmmmmmm.. ..mwwmwwmwwm. ...mmmmmmmm..
"""
_WIDE = """
    .mmm.....mmm. mwwwm...mwwwm mwwkm...mwkwm mwwwm...mwwwm .mmm.....mmm. .....mmm.....
    ....mrrrm.... ....mrRrm.... .....mmm.....
"""
_ROAR = """
    mmm.......mmm mmmmm...mmmmm .mRdmm.mmdRm. .mRRRm.mRRRm. ..mmm...mmm.. ..mmmmmmmmm..
    ..mwmwwmwwm.. ..mmmmmmmmm.. ..mmrrrrmmm.. ..mwrRRrwmm.. ...mmmmmmm...
"""
_CLENCHED = """
    mm.........mm .mmmm...mmmm. ...mmm.mmm... .mmmm...mmmm. ............. ..mmmmmmmmm..
    ..mwwlwwlwm.. ..mmmmmmmmm..
"""
_SMUG = """
    ........mmmm. mmmmm........ .mmmm...mmmm. .wwkm...wwkm. ..mm.....mm.. ...........m.
    ...m......mm. ....mmmmmmm..
"""
_GLUM = """
    ...kk.kk... .kkww.wwkk. kwwww.wwwwk .wwkk.wwkk. .lwkk.lwkk. ..gh...hg.. ...........
    ....kkk.... ...k...k...
"""
_OUCH = """
    .ww.....ww. wwww...wwww wkww...wwkw wwww...wwww .ll.kkk.ll. ...krrrk... ...kr3rk...
    ....kkk....
"""
_CLEAN = grid("""
    wwwwwwwl.... lwlwlwls.... RRRRRRrr.... wwwwwwwl.... wwkwwkwl.... wwkwwkwl.... w3wwww3l....
    wwwkkwwl.... wwwwwwwl.... RRRRRRrrw... wwwwwwwwwRR. RRwwwwwwRRRr RRrwwwwlRRrr .rrlllllrrr.
""").outlined()
_HEART = grid(".33.32. 3433222 3332221 .32221. ..221.. ...1...").outlined()
_STEAM = tuple(
    map(grid, ("ww wl", ".ww ww. wl. .l.", "ww.. .ww. .wwl wwl. wl.. .l..", ".w wl .. l."))
)


def _dry(face: str, rock: float = 0, lean: float = 0, tall: float = 1, slip: int = 0) -> Canvas:
    """It is rigid, so it only rocks: back on its heel, or forward on its toe."""
    canvas, pivot = blank(), -10 if rock < 0 else 13
    place = Place(*at(pivot + slip, 0), rock)

    def spot(x: float, y: float) -> tuple[int, int]:
        return place.pixel(x / tall**0.5 - pivot - lean * y / 30, y * tall)

    def spots(text: str) -> list[tuple[int, int]]:
        return [spot(x, y) for x, y in path(text)]

    cuff = canvas.polygon(spots(_CUFF))
    canvas.form(cuff, PEARL, (-0.1, 0.4), puff=4)
    canvas[cuff & canvas.polygon(spots("-14,-33 8,-33 8,-32 -14,-32"))] = FIRE[0]
    canvas[canvas.line(spots("-9,-36 3,-36"))] = INK[1]
    boot = canvas.polygon(spots(_BOOT)) | canvas.polygon(spots(_CAKED))
    canvas.form(boot, _BAKED, (-0.05, 0.36, 0.72), puff=9)
    for wool in ("12,-13 19,-13 19,0 10,0 11,-4 10,-8", "-15,-9 -10,-8 -7,-5 -6,0 -15,0"):
        patch = canvas.polygon(spots(wool)) & boot
        canvas[grow(patch) & boot] = MUD[1]
        canvas.bevel(patch, FIRE[0], FIRE[1], PINK[0])
    for crack in _CRACKS:
        line = canvas.line(spots(crack)) & boot
        canvas[shift(line, 0, 1) & canvas.holds(MUD[4])] = DUSK[1]
        canvas[line] = MUD[2]
    x, y = spot(-2, -20)
    canvas.put(grid(face), x - 6, y - 4)
    return standing(canvas)


def _limp(face: str, flop: float = 1, sway: float = 0, reach: float = 0, pale: float = 0) -> Canvas:
    """`flop` lets its cuff down behind it, and `pale` dries it from the top."""
    canvas = blank()

    def between(stiff: tuple[float, ...], limp: tuple[float, ...]) -> tuple[float, ...]:
        x, y, radius = (a + (b - a) * flop for a, b in zip(stiff, limp, strict=True))
        return *at(x - sway * y / 20, y), radius

    shin, knee = between((-3, -16, 8), (1, -13, 8)), between((-3, -21, 8), (-2, -21, 6.5))
    neck = between((-3, -23, 8), (-8, -22, 5))
    body = canvas.limb([(*at(-5, -6), 7), shin, knee, neck])
    foot = canvas.limb([(*at(-7, -5), 6), (*at(3, -5 - reach / 2), 5), (*at(12 + reach, -4), 4.5)])
    canvas.form(body | foot, _SODDEN, (-0.25, 0.2, 0.74), bounce=WATER[2])
    if pale:
        dried = blank()
        dried.form(body | foot, _BAKED, (-0.05, 0.36, 0.72), puff=9)
        tide = at(0, -30 + 28 * pale)[1] + 2 * np.sin(canvas.x * 0.7)
        canvas[(body | foot) & (canvas.y < tide)] = dried.pixels
    for x in (15 + reach, -14):
        canvas.bevel(canvas.ellipse(*at(x, -2), 4.5, 5) & foot, FIRE[0], PINK[2], PINK[0])
    hem_x, hem_y, _ = between((-3, -27, 0), (-11, -21, 0))
    hem = Place(hem_x, hem_y, -118 * flop)
    half = 9 - 3.5 * min(flop, 1)
    cuff = canvas.polygon(hem(f"{-half},0 {half},0 {half + 1},-9 {-half - 1},-9"))
    canvas.form(cuff, PEARL, (0.3 - 0.4 * pale, 0.9 - 0.5 * pale), puff=4, edge=MUD[0])
    canvas[cuff & canvas.polygon(hem("-12,-4 12,-4 12,-5.5 -12,-5.5"))] = FIRE[0]
    if not pale:
        canvas.put(grid("..hw .hg. hg.. g..."), knee[0] - 4, knee[1] - 3)
        canvas.put(grid("hwg"), *at(7, -8))
    canvas.put(grid(face), shin[0] - 4, shin[1] - 4)
    return standing(canvas)


def _creeping(phase: float) -> Canvas:
    sock = _limp(_GLUM, 1, 1.5 * swing(phase), 1.6 * swing(phase + 0.25))
    return dripping(sock, phase, (-17, -11), (11, -11), (-22, -15))


def _drying(age: float) -> Canvas:
    face = _GLUM if age < 0.6 else _GLARE
    sock = _limp(face, 1 - 0.75 * age**2, (-1) ** round(age * 13) * age, pale=0.1 + 0.85 * age)
    for number, x in enumerate((-11, -2, 7, 14)):
        rise = (age * 3 + number * 0.4) % 1
        sock.centre(_STEAM[int(rise * 4)], *at(x, (-33 if x < 7 else -19) - 11 * rise))
    return sock


def _sagging(age: float) -> Canvas:
    sock = _limp(_OUCH if age < 0.7 else _GLUM, min(age * 1.5, 1.12), pale=max(0.6 - age * 2, 0))
    fling(sock, Burst(8, 28, 2, (-200, 20), sink=12), at(0, -18), age * 0.8 + 0.15, WET)
    return sock


def _stomping(age: float, tall: float, face: str) -> Canvas:
    """The grit flies as far as the stomp hurts, with the orange of danger."""
    canvas = _dry(face, tall=tall)
    for side in (-1, 1):
        grit = blank()
        for x, height in ((17, 12), (23, 9), (28, 6)):
            foot, rise = side * (x + 3 * age), height * (1 - age)
            shard = [at(foot - 3, -1), at(foot + 2 * side, -1 - rise), at(foot + 3, -1)]
            grit.bevel(grit.polygon(shard), MUD[4], DUSK[1], FIRE[1])
        canvas.put(standing(grit))
    return canvas


def _reunited(age: float) -> Canvas:
    """The odd sock, clean at last, finds its pair."""
    canvas = blank()
    lift = 26 * max(age - 0.6, 0) ** 1.5 / 0.25
    arrival = min(max(age - 0.25, 0) / 0.25, 1)
    canvas.stand(_CLEAN, *at(-7 * arrival, -lift - 5 * abs(swing(age * 2)) * (age < 0.5)))
    if arrival:
        canvas.stand(_CLEAN.flipped(), *at(7 + 14 * (1 - arrival), -lift - 40 * (1 - arrival**2)))
    if age > 0.5:
        canvas.centre(_HEART, *at(0, -lift - 20 - (age > 0.55)))
    if age > 0.62:
        in_a_bubble(canvas, 0, -lift - 10, 18)
    return canvas


def _rung(slip: int) -> Canvas:
    canvas = _dry(_SMUG, slip=slip)
    for x in (-16, 10) if slip else ():
        canvas[canvas.line([at(x, -32), at(x + x // 9, -27), at(x, -22)])] = WHITE
    return canvas


def clips() -> dict[str, Clip]:
    idle = [_dry(_ASLEEP, lean=round(swing(phase))) for phase in phases(4)]
    gait = ((0, 0), (-7, -1), (-12, -1), (-5, 1), (0, 2), (7, 1), (11, 0), (4, -1))
    windup = [_dry(_CLENCHED, tall=0.9), _dry(_GLARE, -10), _dry(_ROAR, -22)]
    windup += [_dry(_ROAR, -30 + 3 * (shake % 2), slip=shake % 2) for shake in range(5)]
    tumbling = _limp(_OUCH).trimmed()
    spin = [blank() for _ in range(7)]
    for quarter, frame in enumerate(spin, 1):
        frame.centre(Canvas.of(np.rot90(tumbling.pixels, quarter)), *at(0, -15))
    dazed = [starry(_limp(_OUCH, 1.1, 2 * swing(phase)), 0, -32, phase / 3) for phase in phases(5)]
    hurt = [_limp(_OUCH, 0.5, -6), _limp(_OUCH, 0.8, -3), _limp(_OUCH, 1.15, 3), _limp(_GLUM)]
    return {
        "idle": Clip([*idle, _dry(_SMUG), idle[0]], (24, 24, 24, 24, 36, 12)),
        "near": Clip([_dry(_WIDE, tall=1.12), _dry(_WIDE), _dry(_GLARE, lean=2)], 6, loop=False),
        "walk": Clip([_dry(_GLARE, rock, lean) for rock, lean in gait], 4),
        "windup": Clip(
            [*windup, _dry(_CLENCHED, tall=0.8)], (3, 3, 4, 4, 4, 4, 4, 4, 4), loop=False
        ),
        "leap": Clip(
            [
                _dry(_ROAR, rock, 0, tall)
                for rock, tall in ((12, 1.15), (0, 1.05), (-14, 1), (-5, 1.1))
            ],
            7,
            loop=False,
        ),
        "stomp": Clip(
            [
                *(
                    _stomping(age, tall, _CLENCHED)
                    for age, tall in ((0, 0.72), (0.3, 0.85), (0.7, 1.06))
                ),
                *(_dry(_CLENCHED, lean=lean) for lean in (2, -2, 1)),
                _dry(_GLARE),
            ],
            (4, 3, 3, 4, 4, 4, 14),
            loop=False,
        ),
        "ring": Clip([_rung(slip) for slip in (-1, 1, -1, 1, 0)], 2, loop=False),
        "sag": Clip([_sagging(age) for age in ages(7)], 3, loop=False),
        "wet": Clip(looped(_creeping, 8), 6),
        "drying": Clip([_drying(age) for age in ages(14)], 5, loop=False),
        "harden": Clip([_dry(_WIDE, tall=1.15), _rung(1), _rung(-1), _dry(_GLARE)], 4, loop=False),
        "hurt": Clip(hurt, (4, 3, 3, 4), loop=False),
        "bowled": Clip([hurt[0], *spin, *dazed], (2, *[3] * 7, *[4] * 5), loop=False),
        "death": washed([hurt[2], _limp(_OUCH, 0.1)], 14, _reunited),
    }
