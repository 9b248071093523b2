"""The Fire Warden: the wash-house boiler, with a flame for a head."""

from dataclasses import replace

from assets.source.kit.anatomy import heading, placed, snapped, stamp, stroke, xy
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, shrink, wave
from assets.source.kit.motion import Burst, fling, swing
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DUSK,
    FIRE,
    INK,
    MUD,
    PEARL,
    PINK,
    STONE,
    WHITE,
)
from assets.source.kit.posing import joint, turn
from assets.source.wardens.acting import FEET, SIZE, Stance, Warden, heave

_ENAMEL = (INK[1], PINK[0], *FIRE, DUSK[0])
_IRON = (*STONE[:3], *PEARL[:2])
_IRON_CUTS = (-0.1, 0.25, 0.6, 0.86)
_HEAT = (*FIRE, *BRASS[2:])
_REACH = -60  # past this, the flame in its hand has been thrown
_EMBER = (*FIRE, BRASS[3])
_TONGUES = (-0.55, 0.72), (0.05, 1), (0.6, 0.8), (-0.92, 0.42), (0.95, 0.5)  # place and height
_EYES = {
    "open": """
        kk............kkk
        kkkk.......kkkkk.
        kkkkkk...kkkkkkk.
        kkwkk....kkwwkk..
        .kkkk.....kkkk...""",
    "shut": "k.............kk .kk........kkk.. ..kkk...kkkk.... .kk........kkk.. k.............k.",
}
_GRIN = grid(".............k k...........kk kk.kk.kk.kkkk. .kkkkkkkkkkk.. ..kk.kk.kk....")
_ROAR = grid("""
    k..........kk.
    kk.kkk.kkkkkk.
    kkkkkkkkkkkkk.
    .kkkkkkkkkkk..
    .kkkrrrrkkkk..
    .kk.rRRr.kk...
    ..k.kkkk.k....
""")
_GAUGE = grid("..kkkk.. .kdccbk. kdwwwrbk kcwwrwbk kcwkwlak kbwlllak .kbaaak. ..kkkk..")


def _flame(canvas: Canvas, base: complex, radius: float, height: float, phase: float) -> Mask:
    """Tongues licking up from a ball. Each hotter tone is the last one, shrunk and sunk."""
    mask = canvas.ellipse(*xy(base), radius)
    for index, (across, share) in enumerate(_TONGUES[: 5 if radius > 10 else 3]):
        beat = 2 * phase + index * 0.37
        rise = height * share * (1 + 0.14 * swing(beat))
        root, thick = base + across * radius, radius * (0.62 - 0.42 * abs(across))
        drift = radius * (across * 0.5 + 0.15)
        path = [
            root + complex(drift * up + radius * 0.3 * up * swing(beat - up * 0.9), -rise * up)
            for up in (0, 0.4, 0.72, 1)
        ]
        mask |= canvas.limb(
            stroke(*zip(path, (thick, thick * 0.9, thick * 0.45, 0.3), strict=True))
        )
        age = beat % 1
        if radius > 5 and age < 0.7:
            fleck = root + complex(drift + age * 2, -height * share - 4 - age * 11)
            canvas[canvas.ellipse(*xy(snapped(fleck)), 1 - age, 2 - 2 * age)] = FIRE[1]
    core = mask
    canvas[mask] = _HEAT[0]
    for colour, step in zip(_HEAT[1:], (1, 1 + (radius > 7), 1 + 2 * (radius > 7)), strict=True):
        core = shrink(core, step) & shift(core, 0, 2 * step + 1)
        canvas[core] = colour
    return mask


def _iron(canvas: Canvas, mask: Mask) -> Mask:
    return canvas.form(mask, _IRON, _IRON_CUTS, puff=40, edge=INK[0])


def _brass(canvas: Canvas, mask: Mask) -> Mask:
    return canvas.form(mask, BRASS, puff=30, edge=INK[0])


def _draw(pose: Stance, phase: float) -> Canvas:
    canvas = Canvas(*SIZE)
    _chimney(canvas, pose)
    _leg(canvas, pose.on_trunk(-10, 14), FEET - 17 - 9j)
    _arm(canvas, pose.on_trunk(-21, -14), FEET + pose.far, 0.85)
    _leg(canvas, pose.on_trunk(10, 15), FEET + 18 - 7j)
    _boiler(canvas, pose)
    _furnace(canvas, pose, phase)
    _head(canvas, pose, phase)
    _arm(canvas, pose.on_trunk(22, -14), FEET + pose.near, 1)
    if pose.power >= 0 and pose.far.real > _REACH:
        _flame(canvas, FEET + pose.far - 12j, 5 + 2 * pose.power, 17 + 9 * pose.power, phase + 0.3)
    _steam(canvas, pose.on_trunk(28, -53), phase)
    canvas[canvas.y >= FEET.imag] = CLEAR
    return canvas


def _chimney(canvas: Canvas, pose: Stance) -> None:
    at = pose.trunk
    _iron(canvas, canvas.limb(at("14,-16,4 25,-29,4 27,-46,3.6")))
    _brass(canvas, canvas.polygon(at("21,-36 31,-35 31,-33 21,-34")))
    _brass(canvas, canvas.polygon(at("20,-51 35,-50 32,-45 22,-46")))


def _steam(canvas: Canvas, vent: complex, phase: float) -> None:
    for puff in range(3):
        age = (phase + puff / 3) % 1
        centre = snapped(vent + complex(9 * age**2, -2 - 17 * age))
        radius = 1 + 3.2 * swing(age**0.8 / 2)
        cloud = canvas.ellipse(*xy(centre), radius) | canvas.ellipse(
            *xy(centre + 3 + 1j), radius * 0.7
        )
        canvas[cloud] = STONE[1]
        canvas[cloud & shift(cloud, -1, -2)] = STONE[3 if age < 0.5 else 2]


def _leg(canvas: Canvas, hip: complex, ankle: complex) -> None:
    knee, _ = joint(hip, ankle, 11.5, 1)
    _iron(canvas, canvas.limb(stroke((hip, 8), (knee, 6.5), (ankle, 5))))
    boot = _brass(canvas, canvas.blob(placed(ankle)("-13,6 -10,1 -3,-1 6,-1 8,6 -2,6")))
    canvas[boot & canvas.line(placed(ankle)("-5,0 -7,6"))] = BRASS[0]


def _boiler(canvas: Canvas, pose: Stance) -> None:
    at = pose.trunk
    shell = canvas.blob(at("-17,-21 2,-25 20,-19 26,1 18,19 -2,23 -21,17 -27,-1"))
    canvas.form(shell, _ENAMEL, (-0.25, 0.2, 0.76, 0.95), puff=260, edge=INK[0])
    for hoop, rivets in (
        ("-24,-13 -6,-10 12,-11 26,-15", "-20,-12 -13,-11 -6,-10 1,-10 8,-11"),
        ("-25,12 -6,18 12,16 26,9", "6,17 12,16 18,13"),
    ):
        line = canvas.line(at(hoop), smooth=True)
        band = (line | shift(line, 0, 1) | shift(line, 0, -1)) & grow(shell)
        canvas.remap(shift(band, 0, 1) & shell, DARKER)
        canvas.bevel(band, BRASS[1], BRASS[2], BRASS[0])
        for x, y in at(rivets):
            canvas.dot(round(x), round(y), BRASS[3])
    for x, y in at("20,-4 21,1 20,6"):
        stamp(canvas, grid("c a"), (x, y))
    stamp(canvas, _GAUGE, at.point(11, 2))
    _brass(canvas, canvas.limb(at("-16,-23,2.6 -4,-20,3 11,-23,2.6")))


def _furnace(canvas: Canvas, pose: Stance, phase: float) -> None:
    at = pose.trunk
    door = canvas.blob(at("-22,0 -18,-7 -10,-9 -2,-6 2,2 1,15 -10,16 -21,12"))
    _brass(canvas, grow(door))
    hearth = shrink(door, 2)
    canvas[grow(hearth)] = MUD[0]
    blaze = Canvas(*SIZE, FIRE[0] if pose.power >= 0 else MUD[1])
    _flame(blaze, pose.on_trunk(-10, 11), 9 + 1.5 * pose.power, 25 + 8 * pose.power, phase + 0.2)
    canvas[hearth] = blaze.pixels
    if pose.gape < 0.9:
        for bar in ("-16,-6 -17,3 -16,14", "-11,-8 -12,3 -11,15", "-5,-7 -6,3 -5,15"):
            line = canvas.line(at(bar))
            canvas[(line | shift(line, 1, 0)) & hearth] = INK[0]


def _head(canvas: Canvas, pose: Stance, phase: float) -> None:
    centre = pose.on_trunk(-5, -34)
    _flame(canvas, centre, 12.5, 31 + 11 * pose.power, phase)
    stamp(canvas, grid(_EYES[pose.eyes]), xy(centre - 2 - 3j))
    stamp(canvas, _ROAR if pose.gape > 0.4 else _GRIN, xy(centre - 2 + 5j))


def _arm(canvas: Canvas, shoulder: complex, reach: complex, size: float) -> None:
    elbow, fist = joint(shoulder, snapped(reach), 19, -1)
    upper = canvas.limb(stroke((shoulder, 6), (elbow, 4.5)))
    _iron(canvas, upper)
    for share in (0.5, 0.68):
        rib = placed(shoulder + (elbow - shoulder) * share, heading(elbow - shoulder))
        canvas[canvas.line(rib("0,-6 0,6")) & upper] = INK[1]
    _brass(canvas, canvas.ellipse(*xy(snapped(elbow)), 4.5))
    at = placed(fist, heading(fist - elbow), size)
    _iron(canvas, canvas.polygon(at("-18,-4 -7,-8 -7,8 -18,4")))
    hand = _iron(canvas, canvas.blob(at("-6,-6 2,-8 8,-6 9,0 8,6 2,8 -6,6")))
    for gap in (-3.5, 0.5, 4.5):
        canvas[canvas.line(at(f"2,{gap} 9,{gap}")) & hand] = INK[0]
        canvas.dot(*at.pixel(4, gap - 2), PEARL[1])
    _brass(canvas, canvas.limb(at("-7,-7,2 -6,0,2.2 -7,7,2")))
    guard = placed(shoulder, 20 if size == 1 else -25, size)
    _brass(canvas, canvas.blob(guard("-9,5 -7,-1 7,-1 10,6 0,7")))
    _brass(canvas, canvas.blob(guard("-10,1 -7,-7 1,-9 8,-6 11,2 0,2")))
    stamp(canvas, grid("d a"), guard.point(4, -2))


def _blow(canvas: Canvas, pose: Stance, age: float) -> None:
    fist = FEET + _STRIKING.far - 10
    if age < 0.4:
        _jet(canvas, fist + 4, 34, 15, age)
    fling(canvas, Burst(7, 36, 2, (100, 260)), xy(fist), age, _EMBER)


def _jet(canvas: Canvas, start: complex, length: float, width: float, beat: float) -> None:
    """A fan of tongues that points left, repeated thinner and shorter for each tone."""
    for tone, colour in enumerate((*_HEAT, WHITE)):
        reach, thick = length * (1 - tone * 0.13), width * 0.32 * (1 - tone * 0.2)
        for index, spread in enumerate((-1.1, -0.5, 0.25, 1.1)):
            run = reach * (0.92 - 0.2 * abs(spread) + 0.1 * swing(beat * 2.3 + index * 0.4))
            middle = start + complex(-run * 0.6, spread * width * 0.75 * run / length)
            tip = start + complex(-run, (spread - 0.35) * width * 1.25 * run / length)
            canvas[canvas.limb(stroke((start, thick * 0.6), (middle, thick), (tip, 0.3)))] = colour


def _blast(canvas: Canvas, pose: Stance, age: float) -> None:
    door = pose.on_trunk(-12, 4)
    if age < 0.6:
        _jet(canvas, door, 84 + 60 * age * (1 - age), 22 - 20 * age**2, age * 2)
    fling(canvas, Burst(12, 66, 2.2, (125, 235), sink=-14), xy(door - 34), age, _EMBER)


def _aura(canvas: Canvas, pose: Stance, phase: float) -> None:
    for index in range(7):
        life = (phase + index * 0.382) % 1
        root = FEET + complex(index * 14 - 42, -3 - 3 * swing(life / 2))
        _flame(canvas, root, 1.5 + 3.5 * swing(life / 2), 7 + 17 * swing(life / 2), phase)
        ray = turn(index * 51 + 10)
        spark = pose.on_trunk(-10, -6) + ray * (46 - 30 * life)
        canvas[canvas.limb(stroke((spark, 1), (spark + ray * 6, 0.3)))] = _HEAT[1 + int(life * 3)]


def _ward(canvas: Canvas, pose: Stance, age: float) -> None:
    for x, y, height in ((-40, -10, 44), (-47, -7, 30), (-35, -6, 20)):
        _flame(canvas, FEET + complex(x, y), 6, height * min(0.5 + age * 2, 1), age + x / 5)


def _burn_away(whole: Canvas, age: float) -> Canvas:
    """A ring of fire climbs it and leaves only sparks."""
    canvas = whole.copy()
    level = FEET.imag - 84 * age
    below = canvas.y - level - wave(canvas.x, 2, (19, 3), (7, 1.5))
    for colour, depth in zip(_HEAT, (-13, -8, -4, -2), strict=True):
        canvas[whole.painted & (below > depth)] = colour
    canvas[below > 0] = CLEAR
    for x in range(3, canvas.width, 11):
        if whole.painted[int(level) - 3, x]:
            _flame(canvas, complex(x, level - 3), 5 - 2 * age, 18 + 7 * swing(x / 29), age + x / 7)
    fling(canvas, Burst(18, 58, 2.6, sink=-30), xy(FEET - 46j), age, _EMBER)
    return canvas


def _portrait() -> Canvas:
    canvas = Canvas(20, 26)
    _flame(canvas, 10 + 18j, 8.5, 17, 0.1)
    stamp(canvas, grid("kk......kkk kkkk..kkkk. kwk...kwk.. .k.....k..."), (9, 15))
    stamp(canvas, grid("k.......k kk.kk.kkk .kkkkkkk. ..k.kk..."), (9, 20))
    return canvas.cropped(0, 4, 20, 20)


_REST = Stance(-43j, near=31 - 28j, far=-44 - 52j)
_STRIKING = Stance(-12 - 37j, near=26 - 40j, far=-72 - 46j, lean=-13, gape=0.6, power=0.6)
FIRE_WARDEN = Warden(
    draw=_draw,
    sway=heave,
    dissolve=_burn_away,
    blow=_blow,
    blast=_blast,
    aura=_aura,
    ward=_ward,
    portrait=_portrait,
    rest=_REST,
    wound_up=Stance(7 - 39j, near=20 - 26j, far=-27 - 72j, lean=12, power=0.7),
    striking=_STRIKING,
    flinching=Stance(7 - 39j, near=50 - 38j, far=-34 - 74j, lean=15, gape=0.7, eyes="shut"),
    charging=Stance(-35j, near=30 - 32j, far=-40 - 38j, lean=-5, gape=0.6, power=1),
    raised=Stance(3 - 43j, near=42 - 90j, far=-32 - 88j, lean=8, gape=0.6, power=1),
    unleashing=Stance(-4 - 38j, near=50 - 48j, far=-38 - 76j, lean=12, gape=1, power=0.9),
    guarding=Stance(4 - 35j, near=-10 - 53j, far=-26 - 62j, lean=-6, power=-0.2),
    beaten=replace(
        _REST, body=-31j, far=-34 - 13j, near=30 - 11j, lean=-12, power=-0.7, eyes="shut"
    ),
)
