"""A giant lily's leaf, with a turned-up rim. Its feet are 3 pixels under the water."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import phases, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, INK, LEAF, PINK, WATER, WHITE

_FEET = (36, 18)
_TOP = _FEET[1] - 6
_DROP = grid("...k... ..khk.. .khwgk. khwhgfk khhggfk .kgffk. ..kkk..")
_BUD = grid("...k... ..k4k.. .k4w3k. k34432k k23321k .k221k. ..kBk..")
_CHEVRON = grid("kkk... kwhk.. .kwhk. ..kwhk .kwgk. khgk.. kkk...")


def _pad(half: float = 24, curl: float = 0, sway: float = 0) -> Canvas:
    """`curl` lifts its ends."""
    canvas, x = Canvas(72, 40), _FEET[0] - 0.5
    out = abs(canvas.x - x) / half
    down = canvas.y - _TOP + (curl * out**2).round()
    for root, length in ((-9, 7.0), (0, 13.0), (8, 9.0)):
        start, length = x + root * half / 24, length * half / 24
        points = [(start, _TOP + 6), (start + sway, _TOP + 6 + length / 2)]
        canvas[canvas.line([*points, (start - sway, _TOP + 7 + length)], smooth=True)] = LEAF[1]
    leaf = Canvas(canvas.width, canvas.height)
    body = (down >= 0) & (down < 9) & (out < 1 - (down.clip(3) - 3) ** 2 / 130)
    ribs = (canvas.x - _FEET[0]) % 5
    leaf[body] = PINK[1]
    leaf[body & ((ribs == 2) | (down > 6))] = PINK[0]
    leaf[body & (down < 4 + (ribs != 2) + (ribs % 4 == 0))] = LEAF[1]
    leaf[body & (down < 3 + (ribs != 2) + (ribs % 4 == 0))] = LEAF[2]
    leaf[body & (down < 2)] = LEAF[3]
    leaf[body & (down < 1)] = BRASS[3]
    leaf[body & (down < 1) & (abs(canvas.x - x + half / 2) < 4)] = WHITE
    canvas.put(leaf.outline(INK[0], LEAF[0]))
    if half > 20:
        canvas.centre(_DROP, _FEET[0], _TOP + 6)
        canvas.put(_BUD, x + half - 8, _TOP - 7 - round(curl * 0.7))
    return canvas


def _drive(phase: float) -> Canvas:
    """Chevrons that run the way that firing would send it."""
    canvas = Canvas(24, 7)
    for step in range(3):
        lit = step == int(phase * 4)
        chevron = _CHEVRON.copy()
        if not lit:
            chevron[chevron.holds(WATER[3])] = WATER[2]
            chevron[chevron.holds(WHITE)] = WATER[3]
        canvas.put(chevron, step * 6 + lit)
    return canvas


def build() -> None:
    def once(*shapes: tuple[float, float]) -> Clip:
        return Clip([_pad(*shape) for shape in shapes], 24 // len(shapes), loop=False)

    clips = {
        "idle": Clip([_pad(sway=1.5 * swing(phase)) for phase in phases(6)], 12),
        "bump": once((21, 3), (22, 2), (25, -1), (25, 0), (24, 1), (24, 0)),
        "splash": once((23, 4), (25, 2), (26, -2), (25, -1), (24, 1), (24, 0)),
        "grow": once((4, 5), (9, 6), (15, 6), (21, 4), (26, 1), (26, -1), (24, 1), (24, 0)),
        "drive": Clip([_drive(phase) for phase in phases(4)], 6, anchor=(-28, 12)),
        "moored": Clip([_pad()], anchor=(_FEET[0], _FEET[1] + 4)),
    }
    save_sheet("sprites/lily_pad", clips, _FEET, shared=True)
