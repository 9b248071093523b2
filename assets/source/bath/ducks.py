"""A duck is a rubber and an outfit, which the game puts together as ui/bath/ducks.toml says."""

from assets.source.bath.oilskins import OILSKINS
from assets.source.bath.outfits import OUTFITS
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import bubble
from assets.source.kit.masks import shift
from assets.source.kit.motion import ages, looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    AURORA,
    BRASS,
    DUSK,
    FIRE,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    SLUSH,
    STONE,
    WATER,
    WHITE,
    WIND,
    Ramp,
)

_SIZE = 44, 48
WATERLINE = 20, 42
_BODY_AT = 6, 19

# E and F are the parts of the eye that blink, and 5 to 8 are the rubber's tones.
_BODY = """
    ..............777777.........
    ............7788887777.......
    ...........788w88777777......
    ...........78w877777777......
    ..........7888777777FE77.....
    ..........7887777777EE77.....
    ..........7777777777kk77.....
    ..........7777777777EE77RRRRR
    ..........67777773377RRRRRRRr
    87........66777773377RRrrrrr.
    887........66777777777RRRR...
    7887........666777776........
    788777777777556666655........
    77888888777776666667777......
    777777777777777777778877.....
    6777788888877777777788777....
    6777677777777767777777777....
    6677667777777667777777776....
    .667766677776677777777766....
    .666777666666777777777666....
    ..6666777777777777776666.....
    ...566666666666666666655.....
    .....55566666666665555.......
"""
_RUBBERS = {
    "yellow": BRASS,
    "pink": PINK,
    "white": (STONE[2], *PEARL),
    "mint": (LEAF[1], WIND[0], WIND[1], WHITE),
    "lilac": (STONE[0], STONE[2], PEARL[0], PEARL[1]),
    "peach": (MUD[2], DUSK[0], DUSK[1], BRASS[3]),
    "green": LEAF,
    "toffee": MUD[1:],
    "red": (PINK[0], *FIRE, DUSK[0]),
    "ice": (*WATER[1:], WHITE),
    "navy": SLUSH[1:],
    "aurora": (STONE[1], *AURORA, WHITE),
}


def clips() -> dict[str, Clip]:
    bodies = {
        name: Clip([_duck(ramp, shut) for shut in (False, True)], (170, 8))
        for name, ramp in _RUBBERS.items()
    }
    outfits = {name: Clip([_worn(*outfit)]) for name, outfit in (OUTFITS | OILSKINS).items()}
    return {
        **bodies,
        **outfits,
        "missing": Clip(looped(_missing, 4), 14),
        "wake": Clip.centred(looped(_wake, 4), 14),
        "splash": Clip([_splash(age) for age in ages(7)], 4, False, (40, 14)),
    }


def _duck(rubber: Ramp, shut: bool) -> Canvas:
    eye = dict.fromkeys("EF", rubber[2]) if shut else {"E": INK[0], "F": WHITE}
    canvas = Canvas(*_SIZE)
    canvas.put(grid(_BODY, **eye, **dict(zip("5678", rubber, strict=True))), *_BODY_AT)
    return canvas.outline(INK[1])


def _worn(x: int, y: int, rows: str) -> Canvas:
    """Outlined only against the air, so that it does not hide the face."""
    canvas = Canvas(*_SIZE)
    canvas.put(grid(rows), _BODY_AT[0] + x, _BODY_AT[1] + y)
    rimmed = canvas.copy().outline(INK[1])
    canvas[~_duck(BRASS, False).painted] = rimmed.pixels
    return canvas


def _missing(phase: float) -> Canvas:
    """A bubble keeps its place."""
    canvas = Canvas(*_SIZE)
    x, y = WATERLINE[0], WATERLINE[1] - 10
    ball = canvas.ellipse(x, y, 10)
    canvas[ball] = WATER[1]
    canvas[ball & ~shift(ball, 3, 3)] = WATER[3]
    canvas[ball & ~shift(ball, -2, -3)] = PINK[2]
    canvas.centre(bubble(10), x, y)
    mark = grid(".wwww. ww..ww ....ww ...ww. ..ww.. ...... ..ww..")
    canvas.centre(mark, x + 1, y + round(swing(phase) * 0.6))
    return canvas


def _wake(phase: float) -> Canvas:
    canvas = Canvas(45, 15)
    reach = 15 + 5 * phase
    ring = canvas.ellipse(22, 7, reach, 3 + 2 * phase)
    ring &= ~canvas.ellipse(22, 6.6, reach - 2, 2.4 + 2 * phase)
    canvas[ring] = WHITE if phase < 0.5 else WATER[3]
    canvas[canvas.ellipse(22, 7, 12, 2.4)] = WATER[1]
    return canvas


def _splash(age: float) -> Canvas:
    canvas = Canvas(81, 29)
    reach = 16 + 22 * age**0.7
    ring = canvas.ellipse(40, 14, reach, reach / 3.4)
    ring &= ~canvas.ellipse(40, 14, reach - 4 + 3 * age, reach / 3.4 - 2 + 1.4 * age)
    canvas[ring] = WHITE if age < 0.7 else WATER[3]
    return canvas
