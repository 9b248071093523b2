"""The leaper: a mud carp with an underbite and a lily leaf for a cap. Washed, it is a koi."""

from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam, sparkle
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import (
    MUDDY,
    WET,
    Burst,
    ages,
    fling,
    froth,
    looped,
    phases,
    swing,
    toward,
)
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DUSK,
    FIRE,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    WATER,
    WHITE,
    WIND,
    Ramp,
)
from assets.source.kit.paths import Place
from assets.source.pests.faces import CROSS, GLAD, SHUT, WIDE
from assets.source.pests.stage import at, blank, starry

_MIDDLE = -9
_LOTUS = grid("..4.. 34w43 .232.").outlined()


@dataclass(frozen=True)
class _Coat:
    body: Ramp
    belly: int
    fins: Ramp
    lips: int


_FOUL = _Coat((*MUD[2:], DUSK[1]), DUSK[1], FIRE, PINK[1])
_KOI = _Coat((PEARL[0], PEARL[1], WHITE, WHITE), PEARL[1], WATER[2:], PINK[2])


def _fish(
    eye: Canvas,
    pitch: float = 0,
    wag: float = 0,
    gape: float = 0,
    coat: _Coat = _FOUL,
    cap: float = 0,
    squash: float = 0,
) -> Canvas:
    """`wag` bends its tail down, and `cap` lifts that off its head."""
    canvas, place = blank(), Place(*at(1, _MIDDLE), pitch)
    tail = Place(*place.point(-12, wag * 3), pitch - wag * 34)
    for root, fin in (
        (tail, "1,-2 -4,-6 -10,-8 -7,0 -10,8 -4,6 1,2"),
        (place, "-3,-6 -8,-11 -9,-6 -12,-6 -8,0"),
        (place, "-2,5 -8,11 -7,3"),
    ):
        web = canvas.polygon(root(fin))
        canvas[web] = coat.fins[1]
        canvas[web & ~shift(web, -1, -2)] = coat.fins[0]
    spine = f"-3,{wag},{6.6 - squash} 4,0,{8.4 - squash} 8,0,{6.4 - squash / 2}"
    body = canvas.limb([*tail("0,0,2"), *place(spine)])
    canvas.form(body, coat.body, (0.02, 0.42, 0.84))
    canvas[body & canvas.blob(place("-9,6 -2,4 8,4 14,6 4,12")) & shrink(body)] = coat.belly
    if coat is _KOI:
        for x, y, radius in place("-5,-4,3.4 2,-7,3 -10,1,1.6"):
            canvas[canvas.ellipse(x, y, radius) & body] = PINK[2]
    else:
        for x, y in place("-7,-1 -4,-4 -3,1 0,-2"):
            canvas.remap(canvas.line([(x, y - 1), (x - 1, y), (x, y + 1)]) & body, DARKER)
    flipper = canvas.polygon(place(f"2,3 -3,{3 - 3 * wag} -2,{7 - 2 * wag}"))
    canvas[flipper] = coat.fins[1]
    canvas[shift(flipper, 0, 1) & ~flipper & body] = coat.fins[0]
    _mouth(canvas, place, gape, coat)
    leaf = Place(*place.point(3, squash - 9 - cap), pitch * 0.8 - 6 - 5 * cap)
    brim = canvas.blob(leaf("-8,1 -5,-2 4,-2 8,1 0,1"))
    canvas.form(brim, LEAF[1:], (0.1, 0.6), edge=INK[0])
    canvas[canvas.line(leaf("0,-2 -1,-5"))] = LEAF[3]
    canvas.outline(INK[0])
    if coat is _KOI:
        canvas.centre(_LOTUS, *leaf.pixel(0, -4))
    canvas.centre(eye, *place.pixel(8, squash / 2 - 3))
    return canvas


def _mouth(canvas: Canvas, place: Place, gape: float, coat: _Coat) -> None:
    if coat is _KOI:
        canvas[canvas.limb(place("14,1,1.6 14,3,1.6"))] = coat.lips
        canvas[canvas.line(place("15,2 11,3 9,2"))] = PINK[0]
        return
    jaw = Place(*place.point(7, 4), place.turn + 42 * gape - 8)
    canvas[canvas.polygon([*place("6,3 14,0"), *jaw("9,0")])] = PINK[0]
    canvas.form(canvas.limb(jaw("0,1,1.4 6,1.5,2 10,0,1.8")), (PINK[0], coat.lips, PINK[2]))
    for fang in ("4,-1 5,-3 6,-1", "8,-2 9,-5 10,-2"):
        canvas[canvas.polygon(jaw(fang))] = WHITE


def _leaping(age: float, coat: _Coat = _FOUL) -> Canvas:
    """Jaws first on the way up, smug at the top, and a nose-dive with its cap left behind."""
    share = 2 * age - 1
    eye = GLAD if coat is _KOI else WIDE if age > 0.72 else CROSS
    wag = 0.35 + 0.7 * swing(age * 4.5)
    gape = max(1 - 2.4 * age, 0) + 0.5 * (age > 0.72)
    return _fish(eye, 80 * share * abs(share) ** 0.6, wag, gape, coat, max(share - 0.2, 0) * 6)


def _spinning(phase: float) -> Canvas:
    canvas, middle = blank(), at(1, _MIDDLE)
    for spine in range(8):
        turn = 360 * phase + 45 * spine
        thorn = [toward(middle, turn + by, reach) for by, reach in ((-16, 11), (-12, 19), (14, 11))]
        canvas[canvas.polygon(thorn)] = (WHITE, FIRE[1])[spine % 2]
    canvas.outline(INK[0]).put(_fish(CROSS, 360 * phase, 1.9))
    return canvas


def _flopping(age: float, coat: _Coat = _FOUL) -> Canvas:
    """One hop, and then it lies there and gasps."""
    hop = max(1 - age * 2.2, 0)
    gape = 0.5 + 0.5 * swing(age * 3)
    fish = _fish(
        WIDE, 24 * hop * swing(age * 3), -1.5 * hop * swing(age * 3 + 0.2), gape, coat, 4 * hop
    )
    fling(fish, Burst(4, 34, 1.6, (-160, -20), sink=12), at(0, -10), 0.3 + age, WET)
    return fish


def _washing(age: float) -> Canvas:
    canvas, middle = blank(), at(0, _MIDDLE)
    fling(canvas, Burst(9, 38, 3, sink=8), middle, 0.2 + age, MUDDY)
    canvas.outline(INK[0]).put(_fish(WIDE if age < 0.5 else GLAD, 360 * age, 0.8, coat=_KOI))
    froth(canvas, Burst(8, 20, 7, seed=2), middle, 0.1 + age * 1.2)
    if age > 0.5:
        sparkle(canvas, *at(14, -22), round(7 * (1.3 - age)))
    return canvas


def _ripple(phase: float) -> Canvas:
    """On the surface, over where it lurks."""
    canvas = blank()
    for side in (-1, 1):
        canvas[canvas.rect(*at(side * (4 + 8 * phase) - 2, -1), 5 - 3 * phase, 1)] = WIND[1]
    canvas.centre(grid(".Z. Z.Z"), *at(0, -2 - (phase > 0.5)))
    return canvas


def _boiling(age: float, rim: int, skin: Ramp) -> Canvas:
    """The surface heaves, and ever larger bubbles burst on it."""
    canvas = blank()
    for x, rising in ((-10, 0.0), (0, 0.45), (10, 0.75)):
        life = (age * 2 + rising) % 1
        middle = at(x * (0.8 + 0.4 * life), -3 - life * (12 + 12 * age))
        if life > 0.84:
            sparkle(canvas, *middle, 4, rim)
            continue
        radius = round(2 + 1.5 * age + 2 * age * life)
        ball = canvas.ellipse(*middle, radius)
        canvas[grow(ball) & ~ball] = rim
        canvas[ball & ~shrink(ball)] = skin[2]
        canvas.dot(middle[0] - radius // 2, middle[1] - radius // 2, WHITE)
    crests = [
        (*at(x, 1 - age * (2 + swing(age * 4 + x / 9))), 2.5 + age) for x in range(-12, 13, 6)
    ]
    foam(canvas, crests, skin)
    canvas[canvas.y > at(0, 0)[1]] = CLEAR
    return canvas


def _splash(age: float) -> Canvas:
    canvas = blank()
    fling(canvas, Burst(6, 32, 2, (-150, -30), sink=18), at(0, 0), age, (*WIND, WHITE))
    for side in (-1, 1):
        crest = canvas.ellipse(*at(side * (6 + 12 * age), 0), 2 + 3 * age, 6 * (1 - age))
        canvas[crest & (canvas.y <= at(0, 0)[1])] = WIND[1]
    return canvas


def _routine(coat: _Coat, eye: Canvas) -> dict[str, Clip]:
    coiling = [
        _fish(eye, -70 * min(age * 2, 1), 1.2 * age * swing(age * 4), age, coat) for age in ages(9)
    ]
    return {
        "dive": Clip(looped(lambda phase: _fish(eye, 0, 0.6 * swing(phase), 0, coat), 4), 6),
        "windup": Clip(coiling, 4, loop=False),
        "leap": Clip([_leaping(age, coat) for age in ages(20)], 4, loop=False),
        "flop": Clip([_flopping(age, coat) for age in ages(10)], 4, loop=False),
    }


def clips() -> dict[str, Clip]:
    trodden = [_fish(SHUT, 0, -1, 1, squash=3), _fish(WIDE, -8, 1, 1, cap=6)]
    reeling = [
        starry(_fish(WIDE, 9 * swing(p), swing(p), 0.6, cap=2), 2, -25, p) for p in phases(4)
    ]
    foul = _routine(_FOUL, CROSS)
    return {
        "idle": foul["dive"],
        **foul,
        **{f"glad_{name}": clip for name, clip in _routine(_KOI, GLAD).items()},
        "spin": Clip(looped(_spinning, 8), 2),
        "flinch": Clip([_fish(SHUT, turn, -turn / 9, 0.3, cap=3) for turn in (-12, 9)], 3),
        "hurt": Clip([*trodden, *reeling], (4, 3, 4, 4, 4, 3), loop=False),
        "death": Clip([trodden[0], *map(_washing, ages(9))], 3, loop=False),
        "ripple": Clip(looped(_ripple, 4), 7),
        "boil": Clip(
            [_boiling(a, FIRE[1], (FIRE[1], DUSK[1], BRASS[3])) for a in ages(12)], 3, loop=False
        ),
        "glad_boil": Clip([_boiling(a, WATER[2], PEARL) for a in ages(12)], 3, loop=False),
        "splash": Clip([_splash(0.15 + 0.7 * age) for age in ages(6)], 3, loop=False),
    }
