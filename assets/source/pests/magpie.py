"""The magpie: black and white, with a long tail and a thief's eye."""

from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.motion import (
    WET,
    Burst,
    ages,
    fling,
    looped,
    mud_shot,
    phases,
    swing,
    toward,
)
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, INK, LEAF, MUD, PEARL, STONE, WATER, WHITE, WIND
from assets.source.kit.paths import Place
from assets.source.pests.stage import at, blank, dripping, standing, starry, washed

_BLACK = (INK[1], STONE[0], STONE[1], PEARL[0])  # lighter than life, to show against a dark hedge
_SLY = grid("ww... wwww. wwRkw .wRkw ..ww.")
_WIDE = grid(".www. wwwww wwwkw wwwww .www.")
_SHUT = grid("ww... ..www ww...")
_GLUM = grid(".sss. sssss wwwkk .wwkk .gg..")
_FLUFF = grid("""
    ......K.K...... .....KSKSK..... ....KSSKKKK.... ...KSwKKKwKK... ..wKwKwKwKwKl.. .wwK3KKcKK3Kll.
    wwwwKKcbbKKwlll .wwwwwKbKwwwll. wwwwwwwwwwwwlll .wwwlwwwwlwwll. wwwwwwwlwwwllls .lwwwwwwwwllls.
    ..lllwlllllss.. ....llsllss.... .....b...b.....
""")
_LITTLE_WINGS = (grid("w... gw.. fgw. .ffg"), grid(".... .... wggf .wff"))
_LOOT = (
    grid(".wl. wwls wlls .ls. .l.. .l.. .l.. .s..").outlined(),
    grid("..h.. .hgf. .dcb. d...b c...b .cbb.").outlined(),
    grid("dcb... c.cccc cbb.b.").outlined(),
)


@dataclass(frozen=True)
class Bird:
    """Angles are degrees clockwise. A wing at 1 is right up, and at -1 right down."""

    wing: float = 0
    pitch: float = 0
    tail: float = 0
    gape: float = 0
    nod: float = 0
    eye: Canvas = _SLY
    x: float = 0
    y: float = 0
    folded: bool = False
    wet: bool = False


def _wing(canvas: Canvas, body: Place, bird: Bird, far: bool) -> None:
    root = body.point(2 if far else 0, -2)
    if bird.folded:
        place = Place(*root, body.turn - 88 + 10 * bird.wing, scale=0.8)
        outline, tip, bar = (
            "3,1 4,-8 0,-21 -4,-9 -3,0",
            "-6,-15 6,-15 0,-24",
            "-6,-6 6,-6 6,-14 -6,-14",
        )
    else:
        # It is foreshortened as it passes through level.
        span = bird.wing if abs(bird.wing) > 0.35 else 0.35 if bird.wing >= 0 else -0.35
        place = Place(*root, body.turn + (16 if far else -8) * span)

        def spread(*corners: tuple[float, float]) -> str:
            return " ".join(f"{x},{-y * span}" for x, y in corners)

        outline = spread(
            (3, 0),
            (5, 9),
            (1, 16),
            (-6, 21),
            (-5, 16),
            (-10, 17),
            (-8, 12),
            (-12, 11),
            (-8, 7),
            (-9, 4),
            (-5, 0),
        )
        tip = spread((1, 14), (-4, 10), (-9, 8), (-16, 10), (-7, 24))
        bar = spread((2, 4), (2, 11), (-4, 9), (-10, 6), (-7, 3))
    wing = canvas.polygon(place(outline))
    if far:
        canvas[wing] = STONE[0]
        canvas[wing & canvas.polygon(place(tip))] = PEARL[0]
        return
    canvas.form(wing, (STONE[0], STONE[1], PEARL[1]), puff=6, edge=INK[0])
    canvas.bevel(wing & canvas.polygon(place(bar)), WATER[1], WATER[2], WATER[0])
    canvas.bevel(
        wing & canvas.polygon(place(tip)), PEARL[1] if bird.wet else WHITE, WHITE, PEARL[1]
    )


def _draw(bird: Bird) -> Canvas:
    canvas, body = blank(), Place(*at(bird.x, bird.y - 8), bird.pitch)
    if not bird.folded:
        _wing(canvas, body, bird, far=True)
    tail = Place(*body.point(-6, 0), bird.pitch + bird.tail)
    feathers = canvas.polygon(tail("1,-2 -13,-3 -20,-1 -15,2 1,2"))
    canvas.bevel(feathers, LEAF[1], WIND[0], LEAF[0])
    canvas[canvas.line(tail("-7,-1 -15,-1"))] = WATER[2]
    trunk = canvas.limb(body("-6,0,2.5 -1,1,5.5 4,0,5.5"))
    head = Place(*body.point(8, -4), bird.pitch + bird.nod)
    skull = canvas.ellipse(*head.pixel(0, 0), 5) | canvas.polygon(
        head("-2,-4 -8,-7 -5,-3 -8,-2 -3,1")
    )
    canvas.form(trunk | skull, _BLACK, (0.3, 0.7, 0.93))
    canvas[(trunk | skull) & ~shift(trunk | skull, 0, 1)] = PEARL[0]
    belly = canvas.ellipse(*body.pixel(0, 3), 7, 4.5) & trunk & ~skull
    canvas[belly] = PEARL[1] if bird.wet else WHITE
    canvas[belly & ~shift(trunk, 0, -1)] = PEARL[0]
    canvas[belly & canvas.ellipse(*body.pixel(-5, 4), 2)] = MUD[3]
    for jaw, colour, open_by in (
        ("0,0 6,0 0,2", FIRE[1], 1),
        ("0,-2 4,-2 8,0 0,0", BRASS[2], -0.6),
    ):
        hinge = Place(*head.point(4, 1), head.turn + bird.gape * open_by)
        canvas[canvas.polygon(hinge(jaw))] = colour
    _wing(canvas, body, bird, far=False)
    canvas.centre(bird.eye, *head.pixel(1, 0))
    return canvas


def _flying(bird: Bird, bomb: int = 0) -> Canvas:
    canvas, body = _draw(bird), Place(*at(bird.x, bird.y - 8), bird.pitch)
    for x in () if bird.folded else (-2, 1):
        canvas[canvas.line(body(f"{x},7 {x - 1},9 {x + 1},9")) & ~canvas.painted] = BRASS[1]
    canvas.outline(INK[0])
    if bomb:
        canvas.centre(mud_shot(bomb), *at(bird.x + 3, bird.y + bomb - 2))
    return canvas


def _flapping(phase: float, bird: Bird, bomb: int = 0) -> Canvas:
    beat = swing(phase + 0.25)
    wing = beat if beat > 0 else 0.8 * beat
    posed = replace(bird, wing=wing, y=bird.y + round(beat), tail=bird.tail + 7 * swing(phase))
    return _flying(posed, bomb)


def _diving(phase: float, pitch: float) -> Canvas:
    bird = Bird(swing(phase), pitch, 4 * swing(phase), nod=-5, folded=True, x=-2, y=-2)
    canvas = _flying(bird)
    body = Place(*at(-2, -10), pitch)
    for across, start in ((-10, -8), (9, -4)):
        back = start - 8 * phase
        canvas[canvas.line(body(f"{back},{across} {back - 9},{across}"))] = WHITE
    return canvas


def _stuck(phase: float) -> Canvas:
    """Its beak is in the ground, and it heaves."""
    bird = Bird(
        swing(2 * phase), 62 + 7 * swing(phase), 14 * swing(phase - 0.2), nod=20, x=-4, y=-4
    )
    return standing(_draw(replace(bird, eye=_SHUT if phase < 0.5 else _WIDE)))


def _bedraggled(phase: float) -> Canvas:
    heave = swing(phase)
    bird = Bird(-0.55 - 0.1 * heave, -22, 6, 14 + 10 * heave, 42, _GLUM, y=-(heave > 0.5), wet=True)
    return dripping(standing(_draw(bird)), phase, (19, -5), (-14, -9))


def _shaking(age: float) -> Canvas:
    way = (-1) ** round(age * 7)
    canvas = standing(_draw(Bird(0.4 + 0.6 * age * way, -14 + 9 * way, 16 * way, eye=_SHUT, x=way)))
    fling(canvas, Burst(8, 28, 1.8, (-200, 20), sink=8), at(0, -10), age * 1.8 % 0.9 + 0.1, WET)
    return canvas


def _blow_dried(age: float) -> Canvas:
    """All that it stole flies out, and what is left is a ball of fluff."""
    canvas = blank()
    for loot, heading in zip(_LOOT, (-125, -62, -35), strict=True):
        x, y = toward(at(0, -10), heading, 62 * age)
        if age < 0.8:
            canvas.centre(loot, x, y + 62 * age**2 - 22 * age)
    fluff, lift = blank(), 30 * max(age - 0.45, 0) ** 1.5 / 0.4
    wing = _LITTLE_WINGS[round(age * 15) % 2]
    fluff.put(wing, *at(-11, -14 - lift))
    fluff.put(wing.flipped(), *at(8, -14 - lift))
    fluff.stand(_FLUFF, *at(0, -1 - lift))
    canvas.put(fluff.outline(INK[0]))
    return canvas


def clips() -> dict[str, Clip]:
    hover, reared = Bird(pitch=-22, nod=34, tail=-8), Bird(1, -48, -14, 44, 50, x=-3, y=-2)
    struck = Bird(1, -35, 25, 40, -15, _WIDE)
    hurt = [_flying(struck), _flying(replace(struck, wing=-0.6, pitch=-70, eye=_SHUT))]
    sinking = [Bird(wing, -18, 30, 30, 10, _WIDE, wet=True) for wing in (1, 0.6, 0.9, -0.5)]
    rearing = [
        replace(reared, x=-3 - step // 2 + step % 2, wing=1.1 - step % 2 / 6) for step in range(6)
    ]
    return {
        "idle": Clip(looped(lambda phase: _flapping(phase, Bird()), 8), 4),
        "near": Clip(
            looped(lambda phase: _flapping(phase, replace(hover, gape=36, eye=_WIDE)), 6), 3
        ),
        "chase": Clip(looped(lambda phase: _flapping(phase, Bird(pitch=8, nod=12)), 6), 3),
        "windup": Clip(
            [_flapping(frame / 5, hover, min(2 + frame // 2, 5)) for frame in range(11)],
            3,
            loop=False,
        ),
        "throw": Clip(
            [
                _flapping(frame / 6, replace(hover, gape=30 * (frame % 2), y=-3 * (frame < 3)))
                for frame in range(12)
            ],
            3,
            loop=False,
        ),
        "rear": Clip(
            [_flying(each) for each in (replace(hover, wing=-0.7), *rearing, Bird(0.7, 20))],
            4,
            loop=False,
        ),
        "dive": Clip(looped(lambda phase: _diving(phase, 52), 3), 2),
        "swoop": Clip(looped(lambda phase: _diving(phase, 16), 3), 2),
        "stuck": Clip(looped(_stuck, 8), 3),
        "climb": Clip(looped(lambda phase: _flapping(phase, Bird(pitch=-32, nod=10)), 6), 2),
        "hurt": Clip(hurt, 5),
        "soaked": Clip([_flying(each) for each in sinking], 3),
        "down": Clip(looped(_bedraggled, 8), 6),
        "dazed": Clip(
            [
                starry(
                    standing(_draw(Bird(0.4, -30, 22, 20, 22 + 12 * swing(phase), _WIDE))),
                    5,
                    -26,
                    phase / 3,
                )
                for phase in phases(6)
            ],
            4,
        ),
        "shake": Clip([_shaking(age) for age in ages(8)], 3, loop=False),
        "death": washed(hurt, 9, _blow_dried),
    }
