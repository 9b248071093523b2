"""The runaway cart: a red tumbril, under a heap of washing so dirty that it has woken up."""

from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, grow, shift, shrink
from assets.source.kit.motion import (
    MUDDY,
    Burst,
    ages,
    blow_bubbles,
    fling,
    froth,
    looped,
    phases,
    swing,
    toward,
)
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    FIRE,
    INK,
    LEAF,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.kit.paths import Place

_SIZE, _FEET = (224, 176), (112, 150)
_WHEEL, _AXLES = 14, (-24, 22)
_ROLLS_TO = 68  # where the wheel that it loses comes to rest
_DINGY, _FRESH = STONE[:4], (PEARL[0], PEARL[1], WHITE, WHITE)
# The heap from the back to the front: each bundle's outline, its dirty colours and its clean ones.
_BUNDLES = (
    ("-44,-36 -45,-52 -32,-62 -14,-56 -12,-34", (LEAF[0], LEAF[0], LEAF[1], LEAF[2]), LEAF),
    ("-33,-58 -29,-74 -12,-80 2,-72 -4,-54", (INK[1], WATER[0], WATER[0], WATER[1]), WATER),
    ("-19,-72 -16,-85 -2,-88 10,-80 8,-68", (INK[1], PINK[0], PINK[0], PINK[1]), PINK),
    ("-20,-32 -20,-58 -4,-75 22,-77 38,-64 42,-46 36,-32", _DINGY, _FRESH),
)
_EYES = {
    "cross": grid("""
        kkk......... kkkkkk...... .kcdkkkkk... .kcddddkkkkk .kcdddkkdck. .kbcddkkdck.
        ..kbcdkkcbk. ...kbbccbk.. ....kkkkk...
    """),
    "wide": grid("""
        ...kkkkk... ..kdddddk.. .kdddddddk. kdddddddddk kcddddkkddk kcddddkkddk kccdddddddk
        .kccdddcck. ..kbcccbk.. ...kkkkk...
    """),
    "shut": grid("........... ........... ........... kk.......kk .kkk...kkk. ...kkkkk..."),
    "glad": grid("...kkkk... .kkk..kkk. kk......kk"),
}
_PEG = grid("dqp dqp kkk dqp d.p d.p")
_BELL = grid("...cb... ..dccb.. .ddccba. .dcccba. .dcccba. dccccbba aaaaaaaa ...kk...").outlined()
_SNORE = grid("wwww ..w. .w.. wwww").outlined(INK[1])
_GARMENTS = {
    "sock": "..666.. ..777.. ..666.. ..777.. ..666.. .6666.. 77666.. 7766...",
    "shirt": "..66..66.. 7666666667 7666666667 ..666666.. ..677776.. ..666666.. ..666666..",
    "drawers": "77777777 66666666 67666766 66666666 666..676 777..777",
}
_DYES = {"sock": (WHITE, FIRE[0]), "shirt": (WHITE, WATER[2]), "drawers": (PINK[2], WHITE)}


@dataclass(frozen=True)
class Pose:
    eyes: str = "cross"
    gape: float = 1  # how far its mouth is open
    tilt: float = 0  # degrees, nose down
    lift: float = 0
    heave: float = 0  # how far the heap is off its seat
    lean: float = 0
    roll: float = 0  # of a loop, in which the wheels turn by one spoke and the washing flaps
    wind: float = 1  # 0 lets the washing hang
    clean: bool = False


def build() -> None:
    shakes = [Pose("wide", 0.2, heave=6), Pose("wide", 0.5, -5, 2, 8)]
    shakes += [
        Pose(gape=1.3, tilt=-9 - n % 2 * 2, lift=4, lean=-3 + n % 2, roll=n / 3) for n in range(8)
    ]
    landing = [Pose("wide", 0.3, 4, heave=-7), Pose(gape=0.5, heave=-4), Pose(tilt=-2, heave=4)]
    clips = {
        "idle": Clip(looped(_snoring, 6), 18),
        "warn": Clip([*map(_cart, shakes)], 3, loop=False),
        "run": Clip([_cart(_running(phase)) for phase in phases(8)], 2),
        "rear": Clip([_cart(Pose("cross", 1.3, -17, 3, -2, -3, each)) for each in phases(4)], 3),
        "dive": Clip([_cart(Pose("wide", 1.3, 15, 3, 7, -4, each)) for each in phases(4)], 3),
        "land": Clip([*map(_cart, landing)], 3, loop=False),
        "gloat": Clip([_cart(_chuckling(phase)) for phase in phases(4)], 3),
        "wait": Clip([_cart(_champing(phase)) for phase in phases(6)], 5),
        "crash": Clip([*map(_crashing, ages(16))], (6, *[4] * 15), loop=False),
        "wreck": Clip(looped(_wreck, 6), 7),
        "dust": Clip([*map(_dust, ages(6))], 4, loop=False),
    }
    for name, shape in _GARMENTS.items():
        clips[name] = _tumbling(shape, *_DYES[name])
        clips[f"dirty_{name}"] = _tumbling(shape, STONE[2], STONE[1])
    save_sheet("sprites/cart", clips, _FEET)


def _running(phase: float) -> Pose:
    bounce, late = swing(phase), swing(phase - 0.2)
    return Pose("cross", 0.9 + 0.35 * late, 2 * bounce, 1 + bounce, 2.5 * late, 1, 2 * phase)


def _chuckling(phase: float) -> Pose:
    return Pose("glad", 0.9 + 0.4 * swing(phase), heave=3 * swing(phase), lean=-3, wind=0)


def _champing(phase: float) -> Pose:
    sway = swing(phase)
    return Pose(gape=0.45 + 0.3 * sway, heave=sway - 1, lean=2, roll=0.15 * sway, wind=0)


def _snoring(phase: float) -> Canvas:
    breath = swing(phase)
    canvas = _cart(Pose("shut", 0.15 + 0.1 * breath, heave=1.5 * breath - 4, wind=0))
    for age in (phase / 2, phase / 2 + 0.5):
        canvas.centre(_SNORE, _FEET[0] + 44 + 12 * age, _FEET[1] - 62 - 26 * age)
    return canvas


def _cart(pose: Pose, wheels: int = 2) -> Canvas:
    canvas = Canvas(*_SIZE)
    body = Place(_FEET[0], _FEET[1] - pose.lift, pose.tilt)
    heap = Place(*body.point(pose.lean, -pose.heave / 2), pose.tilt + pose.lean)
    _streamers(canvas, heap, pose)
    for row, (outline, dirty, clean) in enumerate(_BUNDLES):
        # The higher a bundle, the further it is thrown.
        place = replace(heap, y=heap.y - pose.heave * (0, 0.5, 0.9, 0.2)[row])
        _bundle(canvas, place, outline, clean if pose.clean else dirty, row)
    _face(canvas, heap, pose)
    _tumbril(canvas, body, pose)
    for axle in _AXLES[:wheels]:
        _wheel(canvas, body.pixel(axle, -_WHEEL - 1), 60 * pose.roll + axle)
    if pose.clean or pose.eyes in ("shut", "glad"):
        return canvas.outline(INK[0])
    canvas.outline(INK[0])
    front = canvas.x > body.point(18, -40)[0]
    canvas[grow(canvas.painted) & ~canvas.painted & front & (canvas.y < _FEET[1] - 2)] = FIRE[1]
    return canvas


def _bundle(canvas: Canvas, place: Place, outline: str, ramp: Ramp, row: int) -> None:
    """A quilt, a striped towel, spotted drawers and a sheet."""
    cloth = canvas.form(canvas.blob(place(outline)), ramp, (0.05, 0.4, 0.8), edge=INK[0], cast=2)
    x, y = canvas.x - round(place.x), canvas.y - round(place.y)
    if row == 0:
        canvas.remap(cloth & ((x // 5 + y // 5) % 2 == 0), DARKER)
    elif row == 1:
        canvas[shrink(cloth) & ((x + y // 2) % 8 < 2)] = PEARL[0]
    elif row == 2:
        canvas[shrink(cloth) & ((x + y // 5 * 3) % 7 < 2) & (y % 5 < 2)] = PINK[3]
    else:
        for fold in ("-17,-56 -11,-50 -10,-40", "-6,-71 -3,-64 -6,-57", "-4,-48 -2,-43 -3,-37"):
            canvas.remap(canvas.line(place(fold), smooth=True) & cloth, DARKER)
        if ramp is _DINGY:
            _soil(canvas, place, cloth)
        _knot(canvas, place, ramp)


def _knot(canvas: Canvas, place: Place, ramp: Ramp) -> None:
    """The sheet's corners, tied on top like a pair of ears."""
    for corner in ("24,-78 15,-84 9,-95 21,-91 26,-83", "27,-78 29,-87 40,-92 38,-83 32,-78"):
        canvas.form(canvas.polygon(place(corner)), ramp[1:], puff=20, edge=INK[0])
    canvas.form(canvas.ellipse(*place.point(26, -78), 4, 3), ramp[1:], edge=INK[0])


def _soil(canvas: Canvas, place: Place, cloth: Mask) -> None:
    mud = canvas.blob(place("-8,-73 8,-79 27,-76 22,-72 12,-73 3,-69")) & cloth
    for run in ("-2,-71,2 -3,-64,1 -3,-61,1.6", "-17,-47,3 -14,-44,3 -15,-38,1"):
        mud |= canvas.limb(place(run))
    canvas.bevel(mud, MUD[3], MUD[4], MUD[2])


def _face(canvas: Canvas, place: Place, pose: Pose) -> None:
    eye = _EYES[pose.eyes]
    canvas.centre(eye, *place.pixel(12, -62))
    canvas.centre(eye if pose.eyes == "wide" else eye.flipped(), *place.pixel(30, -61))
    if pose.clean:
        canvas[canvas.line(place("16,-54 21,-51 26,-54"), smooth=True)] = INK[0]
        for x in (6, 35):
            canvas[canvas.ellipse(*place.pixel(x, -55), 3, 1)] = PINK[2]
        return
    top, low = -49 - 3 * pose.gape, -47 + 10 * pose.gape
    mouth = canvas.blob(place(f"4,{top - 1} 20,{top} 38,{top} 35,{low} 20,{low + 1} 9,{low - 2}"))
    canvas[shift(mouth, 0, -2) & canvas.holds(*_DINGY)] = STONE[3]
    canvas[mouth] = INK[0]
    canvas[shrink(mouth) & canvas.ellipse(*place.point(22, low + 1), 11, 5)] = FIRE[0]
    for x in (10, 17, 24, 31) if pose.gape > 0.28 else ():
        canvas.centre(_PEG, *place.pixel(x, top + 2))


def _streamers(canvas: Canvas, place: Place, pose: Pose) -> None:
    """A stocking and a leg of long johns, which trail from the back."""
    for number, (x, y, ramp) in enumerate(((-26, -70, BRASS), (-40, -50, PINK))):
        spine = []
        for step in range(5):
            flap = pose.wind * step * 0.9 * swing(pose.roll / 2 - step / 5 + number / 3)
            back = step * 7 if pose.wind else min(step, 2) * 5 + step
            sag = flap - step if pose.wind else step * step * 1.4
            spine.append((*place.point(x - back, y + sag), 3.4 if step == 4 else 2.8))
        leg = canvas.form(canvas.limb(spine), ramp[1:] if pose.clean else ramp[:3], edge=INK[0])
        for at in spine[1::2] if number == 0 else spine[-1:]:
            canvas[leg & canvas.ellipse(*at[:2], 2.6, 3.6)] = WHITE if pose.clean else STONE[3]


def _tumbril(canvas: Canvas, place: Place, pose: Pose) -> None:
    crook = canvas.line(place("38,-34 46,-44 48,-54 53,-57 56,-53"), smooth=True)
    canvas[crook | shift(crook, 1, 0)] = STONE[2]
    canvas.centre(_BELL, *place.pixel(56 + 2 * swing(pose.roll), -47))
    shaft = canvas.limb(place("-36,-24,1.6 -58,-30,1.4"))
    canvas.bevel(shaft, MUD[2], MUD[3], MUD[1])
    side = canvas.polygon(place("-42,-36 42,-36 35,-15 -36,-15"))
    canvas[grow(side)] = INK[0]
    canvas.bevel(side, FIRE[0], FIRE[1], PINK[0], 2)
    for y in (-28, -22):
        canvas[canvas.line(place(f"-40,{y} 40,{y}")) & side] = PINK[0]
    for rib in ("-39,-35 -34,-16", "-1,-35 -1,-16", "39,-35 33,-16"):
        iron = canvas.line(place(rib))
        canvas[iron], canvas[shift(iron, 1, 0)] = BRASS[2], BRASS[0]
    rail = canvas.limb(place("-43,-36,1.6 43,-36,1.6"))
    canvas[grow(rail) & ~side] = INK[0]
    canvas.bevel(rail, BRASS[1], BRASS[2], BRASS[0])
    blown = pose.wind * (3 + 2 * swing(pose.roll / 2))
    hem = canvas.polygon(
        place(f"-20,-39 2,-39 {-1 - blown},-29 {-9 - blown},-22 {-19 - blown},-31")
    )
    canvas.form(hem, (_FRESH if pose.clean else _DINGY)[1:], puff=20, edge=INK[0])
    canvas[hem & shift(hem, 0, -2) & ~shift(hem, 0, -4)] = WATER[2 if pose.clean else 0]


def _wheel(canvas: Canvas, hub: tuple[int, int], turn: float) -> None:
    disc, hollow = canvas.ellipse(*hub, _WHEEL), canvas.ellipse(*hub, _WHEEL - 4)
    canvas.remap(hollow, DARKER)
    canvas[grow(disc) & ~shrink(hollow)] = INK[0]
    for spoke in range(6):
        bar = canvas.line([hub, toward(hub, turn + 60 * spoke, _WHEEL - 3)])
        canvas[shift(bar, 1, 0) | shift(bar, 0, 1)], canvas[bar] = BRASS[0], BRASS[2]
    canvas.bevel(disc & ~hollow, BRASS[1], BRASS[3], BRASS[0])
    tyre = disc & ~shrink(disc)
    canvas[tyre] = STONE[1]
    canvas[tyre & (canvas.x + canvas.y < sum(hub) - 8)] = PEARL[0]
    canvas.form(canvas.ellipse(*hub, 3), (PINK[0], *FIRE), edge=INK[0])


def _wreck(phase: float, wheel: bool = True) -> Canvas:
    """Down on its nose with a wheel gone, spotless, and delighted."""
    pose = Pose("glad", tilt=13, lift=2, heave=swing(phase) - 2, roll=phase, wind=0, clean=True)
    canvas, (x, y) = _cart(pose, wheels=1), _FEET
    if wheel:
        _wheel(canvas, (x + _ROLLS_TO, y - 15), 0)
    balls = ((-8, -4, 5), (6, -6, 8), (20, -7, 9), (34, -9, 10), (47, -5, 7), (57, -3, 4))
    lather(canvas, [(x + dx, y + dy, radius) for dx, dy, radius in balls], PEARL[0])
    sparkle(canvas, x + 8, y - 72, round(2 + 2 * swing(phase)))
    return canvas


def _crashing(age: float) -> Canvas:
    """It pitches over, and is lost in suds that clear on its clean self."""
    x, y = _FEET
    if age < 0.25:
        canvas = _cart(Pose("wide", 1.4, 12 + 90 * age, 4 + 60 * age, 8 + 50 * age, 5), 1)
    else:
        canvas = _wreck(age * 3, wheel=False)
    loose = Canvas(*_SIZE)
    fling(loose, Burst(14, 96, 4.4, (-200, 20), sink=30), (x, y - 50), age * 1.6 + 0.1, MUDDY)
    bounce = 110 * swing(age / 2)
    _wheel(loose, (round(x + 22 + (_ROLLS_TO - 22) * age), round(y - 15 - bounce)), 720 * age)
    canvas.put(loose.outline(INK[0]))
    if age > 0.1:
        middle = x + 22, y - 44
        blow_bubbles(canvas, Burst(9, 84, 7, (-180, 0), sink=-12, seed=5), middle, age)
        froth(canvas, Burst(11, 68, 17, (-215, 35), sink=-6, seed=2), middle, age * 1.15)
        froth(canvas, Burst(6, 34, 30 * min(age * 4, 1), seed=8), middle, age * 1.25)
    return canvas


def _dust(age: float) -> Canvas:
    canvas = Canvas(*_SIZE)
    cloud, puffs = canvas.nothing(), Burst(7, 24, 5.5, (-190, -120), sink=-2, seed=3)
    for x, y, radius in puffs.pieces((_FEET[0] - 4, _FEET[1] - 3), age * 0.95):
        cloud |= canvas.ellipse(x, y, radius)
    canvas[cloud] = OCHRE[6]
    canvas[cloud & ~shift(cloud, -1, -2)] = OCHRE[5]
    return canvas


def _tumbling(shape: str, cloth: int, trim: int) -> Clip:
    flat = grid(shape, **{"6": cloth, "7": trim}).outlined(INK[1])
    turned = Canvas.of(flat.pixels.T)
    return Clip.centred([flat, turned, Canvas.of(flat.pixels[::-1, ::-1]), turned.flipped()], 8)
