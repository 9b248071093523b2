"""The snail: a slug of mud under a violet shell, with a soft pink sole."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift, shrink
from assets.source.kit.motion import MUDDY, Burst, ages, fling, looped, phases, swing, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import DUSK, FIRE, INK, MUD, PEARL, PINK, STONE, WHITE
from assets.source.kit.paths import Place
from assets.source.pests.stage import at, blank, in_a_bubble, standing, washed

_SHELL = (STONE[1], PEARL[0], PEARL[1], WHITE)
_FLESH = (*MUD[2:], DUSK[1])
_RADIUS = 10

_BORED = grid(".Yqq. ppppp wwwkk wwwkk .lll.")
_SHUT = grid(".Yqq. Yqqqp qqqpp mmmmm .ppo.")
_WIDE = grid(".www. wwwww wwkkw lwkkl .lll.")
_CROSS = grid(".rr.. wwrrr wwwkk lwwkk .lll.")
_SULK, _GAPE = grid(".mmm m..."), grid(".mm. mrrm mrRm .mm.")
_BATHER = grid("""
    .............hgg.. ............hwggf. ...4443.....wlwlw. ..4w44332....4k4k. .44322332....4443.
    .43244232...Y4k4.. .43242232...Y44y.. .33233321...YYYy.. ..332221...YYYy... YYY2111YYYYYYyy...
    .yyyyyyyyyyyyy....
""").outlined()


def _shell(canvas: Canvas, x: float, y: float, turn: float = 0, rim: int = INK[0]) -> None:
    centre = at(x, y)
    ball = canvas.ellipse(*centre, _RADIUS)
    canvas.form(ball, _SHELL, (0.2, 0.66, 0.95), edge=rim)
    coil = [toward(centre, turn + 50 - step * 20, 10 - step * 0.26) for step in range(35)]
    groove = canvas.line(coil) & ball
    canvas[shift(groove, 1, 1) & shrink(ball) & canvas.holds(PEARL[0])] = STONE[2]
    canvas[groove] = STONE[0]
    canvas.put(grid(".ww ww. w.."), centre[0] - 7, centre[1] - 7)


def _eyes(
    canvas: Canvas, head: tuple[float, float], eye: Canvas, tips: list[tuple[float, float]]
) -> None:
    for side, (x, y) in zip((-2, 1), tips, strict=True):
        stalk = canvas.line([at(head[0] + side, head[1]), at(head[0] + x, head[1] + y)])
        canvas[stalk] = MUD[4]
        canvas.centre(eye, *at(head[0] + x, head[1] + y))


def _snail(
    eye: Canvas, reach: float = 0, sway: float = 0, out: float = 1, bob: float = 0
) -> Canvas:
    """`out` is how far it has come out of its shell, and over 1 it starts up in alarm."""
    canvas = blank()
    head = (2 + 10 * min(out, 1) + reach, -6 - 5 * out)
    tail = at(-6 - 10 * min(out, 1) + reach / 2, -2)
    neck = at(head[0] - 2, -4)
    body = canvas.limb([(*tail, 0.8), (*at(-4, -3), 3), (*neck, 3.6), (*at(*head), 4)])
    canvas.form(body, _FLESH, (0.05, 0.45, 0.85))
    canvas[body & (canvas.y == at(0, -2)[1]) & ((canvas.x + round(reach * 2)) % 4 < 3)] = PINK[2]
    rise = -9 * out
    _eyes(
        canvas, (head[0], head[1] - 3), eye, [(-2 + sway, rise - 2 * out), (5 + sway * 1.4, rise)]
    )
    canvas.put(_GAPE if eye is _WIDE else _SULK, *at(head[0], head[1] - (eye is _WIDE)))
    _shell(canvas, -4 * min(out, 1), -11 - 3 * min(out, 1) - bob)
    return standing(canvas)


def _crawling(phase: float) -> Canvas:
    return _snail(_BORED, 1.6 * swing(phase), -1.4 * swing(phase - 0.15), bob=swing(phase) > 0.5)


def _ball(turn: float, x: float = 0, hot: bool = False) -> Canvas:
    canvas = blank()
    _shell(canvas, x, -12, turn, FIRE[1] if hot else INK[0])
    return canvas.outline(INK[0]) if hot else canvas


def _spinning(frame: int, x: float) -> Canvas:
    """It throws mud up behind it."""
    canvas = blank()
    spray = Burst(3, 24, 1.9, (-178, -110), sink=5, seed=frame // 3)
    fling(canvas, spray, at(x - 6, -2), 0.4 + 0.18 * (frame % 3), MUDDY)
    standing(canvas).put(_ball(frame * 60, x, hot=True))
    arc = [toward(at(x, -12), frame * 60 + step * 15, 7) for step in range(5)]
    canvas[canvas.line(arc)] = WHITE
    return canvas


def _upturned(phase: float, rock: float, eye: Canvas = _WIDE, kick: float = 1.5) -> Canvas:
    canvas = blank()
    place = Place(*at(rock / 6, -10), rock)
    wave = [kick * swing(phase + part / 4) for part in range(4)]
    spine = ((-15, -11, 1), (-7, -9, 3.6), (2, -9, 4), (11, -8, 3.6))
    bent = [(*place.point(x, y + by), r) for (x, y, r), by in zip(spine, wave, strict=True)]
    sole = canvas.limb([*bent, *place("15,-3,3.6")])
    _shell(canvas, rock / 6, -9, 180 + rock)
    canvas.form(sole, _FLESH, (-0.3, 0.2, 0.9), edge=INK[0])
    soft = sole & ~shift(sole, 0, 5) & (canvas.x < place.pixel(12, -8)[0])
    ripple = (canvas.x + round(phase * 5)) % 5
    canvas[soft] = PINK[2]
    canvas[soft & ~shift(sole, 0, 2) & (ripple > 0)] = PINK[3]
    canvas[soft & ~shift(soft, 0, -1) & (ripple > 2)] = MUD[4]
    canvas[shift(soft, 0, -1) & ~sole & (ripple > 1)] = PINK[3]  # Its frill.
    x, y = place.pixel(15, -2)
    head = x - at(0, 0)[0], y - at(0, 0)[1]
    _eyes(canvas, head, eye, [(3 + wave[0], 7), (9, wave[2])])
    return standing(canvas)


def _bathing(age: float) -> Canvas:
    """Pink, in a shower cap, it sets off at its own pace until a bubble gives it a lift."""
    canvas, lift = blank(), 26 * max(age - 0.6, 0) ** 1.5 / 0.25
    x = math.floor(age * 8)
    canvas.stand(_BATHER, *at(x, -lift))
    if age > 0.55:
        in_a_bubble(canvas, x, -lift - 7, 13)
    return canvas


def _smear(width: int, height: int) -> Canvas:
    """A patch of its trail, which thins as it dries."""
    canvas = blank()
    smear = canvas.ellipse(*at(0, 0), width / 2, height) & (canvas.y <= at(0, 2)[1])
    smear |= canvas.rect(*at(1, 0), 2, 2 * height)
    canvas[smear] = MUD[1]
    canvas[smear & ~shift(smear, 0, 1)] = STONE[2]
    if height > 1:
        canvas.put(grid("wl"), *at(-2, -height))
    return canvas


def clips() -> dict[str, Clip]:
    looks = ((_BORED, 0), (_BORED, -2), (_SHUT, -1), (_BORED, 2), (_BORED, 1))
    tucking = [_snail(_CROSS, out=0.7), _snail(_SHUT, out=0.35)]
    revving = [_spinning(frame, -min(frame, 4) + frame % 2) for frame in range(10)]
    somersault = [_ball(-turn * 70) for turn in range(5)]
    yelp = _snail(_WIDE, -1, -2, 1.3, 3)
    hurt = [_upturned(0.25, -14, _SHUT, 3.5), _upturned(0.75, 10, _WIDE, 3), _upturned(0, -4)]
    return {
        "crawl": Clip(looped(_crawling, 8), 6),
        "idle": Clip([_snail(eye, sway=sway) for eye, sway in looks], (8, 12, 5, 12, 7)),
        "near": Clip([yelp, _snail(_WIDE, out=1.15), _snail(_CROSS, 1, 2)], 6, loop=False),
        "windup": Clip([*tucking, *revving], 3, loop=False),
        "roll": Clip([_spinning(frame, 0) for frame in range(6)], 2),
        "hide": Clip(
            [
                _ball(20, 1),
                _ball(-12, -1),
                _ball(0),
                _snail(_WIDE, out=0.35),
                _snail(_BORED, out=0.7),
            ],
            (4, 4, 8, 6, 4),
            loop=False,
        ),
        "bowled": Clip([yelp, *somersault, hurt[0], hurt[1]], 3, loop=False),
        "flipped": Clip([_upturned(2 * phase, 7 * swing(phase)) for phase in phases(12)], 4),
        "hurt": Clip(hurt, (4, 3, 3), loop=False),
        "righting": Clip(
            [
                *(
                    _upturned(age * 3, (14 + 26 * age) * swing(age * 2.25), _CROSS)
                    for age in ages(12)
                ),
                _ball(120),
            ],
            3,
            loop=False,
        ),
        "death": washed(hurt[:2], 11, _bathing),
        "trail": Clip(
            [_smear(*size) for size in ((11, 3), (10, 2), (8, 1), (4, 1))], 1, loop=False
        ),
    }
