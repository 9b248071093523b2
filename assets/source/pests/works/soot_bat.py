"""The soot bat: a ball of soot with enormous ears, who only wants some sleep."""

from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, shift, shrink
from assets.source.kit.motion import WET, Burst, fling, looped, phases, swing, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, INK, PEARL, PINK, STONE, WHITE
from assets.source.kit.paths import Place
from assets.source.pests.stage import at, blank, starry, washed
from assets.source.pests.works.soot import SMOKE, SMUTS, billow, sooty

_ASLEEP = grid(
    "........... d...d.d...d ddddd.ddddd .ccc...ccc. ........... .....3..... ....w.w...."
)
_PEEKING = grid(
    "........... ........... d...d.ddddd .ddd..cckkc .......ccc. .....3..... ....w.w...."
)
_STARTLED = grid("""
    .ddd...ddd. ddddd.ddddd ddkdd.ddkdd cdddc.cdddc .ccc...ccc. .....3..... ....kkk.... ....k1k....
""")
_CROSS = grid("""
    d.........d ddd.....ddd dddkd.dkddd cddkd.dkddc .ccc...ccc. .....3..... ...kwkwk... ....w.w....
""")
_SHRIEKING = grid("""
    dd.......dd dddd...dddd cddRd.dRddc .cccc.cccc. .....3..... ..kwkkkwk.. ..kwrrrwk.. ..krr2rrk..
    ...k222k...
""")
_PEERING = grid("""
    .ddd....... ddddd.ddddd dddkk.dddkk cddkk.cddkk .ccc...ccc. .....3..... ....kkkk... ....w.w....
""")
_GRUMPY = grid("""
    ........... sssss.sssss dddkk.dddkk .cckk..cckk ........... .....3..... ....kkk.... ...kw.wk...
""")
_SCREWED = grid("""
    .d.......d. ..dd...dd.. ....d.d.... .ddd...ddd. .....3..... ....kkk.... ...k111k... ....kkk....
""")
_BLISSFUL = grid("""
    ........... .kk.....kk. k..k...k..k .....c..... 33..ccb..33 ...k...k... ....kkk....
""")
_NIGHTCAP = grid("""
    ....ggwwg.... ..wgggwwggw.. .wwggwwwggww. gww.gwwgggwwf gg.gwwwggwwlf cd.wwwwwwwlll bc
""").outlined()
_SNORES = (grid("lll .l. lll"), grid("wwww ..w. .w.. wwww"), grid("wwwww ...w. ..w.. .w... wwwww"))
_QUERY = grid(".ddd. dc.dc ...dc ..dc. ..... ..dc.").outlined()


@dataclass(frozen=True)
class _Bat:
    """A wing at 1 is right up, and at -1 right down. Angles are degrees clockwise."""

    face: Canvas = _CROSS
    wing: float = 0
    span: float = 1
    ears: tuple[float, float] = (18, 18)  # how far each leans outward
    lean: float = 0
    x: float = 0
    y: float = 0
    girth: float = 7.5
    look: int = 1  # how far its face is turned
    clean: bool = False

    @property
    def place(self) -> Place:
        return Place(*at(self.x, self.y - 8), self.lean)


def _wing(canvas: Canvas, bat: _Bat, root: Place) -> None:
    arm = replace(root, turn=root.turn - root.side * (48 * bat.wing - 8), scale=bat.span)
    skin = canvas.polygon(arm("0,-1 7,-6 18,-2 15,5 9,6 0,5"))
    for x, y, radius in arm("18,3,2.6 12.5,7,2.6 5,8,3"):
        skin &= ~canvas.ellipse(x, y, radius)
    canvas[skin] = PINK[3] if bat.clean else PINK[0]
    canvas[skin & ~shift(skin, 0, -3)] = PINK[3] if bat.clean else PINK[1]
    canvas[skin & ~shift(skin, 0, -1)] = PINK[2]
    for tip in ("15,5", "9,6"):
        canvas[canvas.line(arm(f"7,-5 {tip}"))] = PINK[2] if bat.clean else INK[1]
    canvas[canvas.line(arm("0,0 7,-5 17,-1"))] = BRASS[1] if bat.clean else STONE[1]
    canvas[canvas.line(arm("0,-1 7,-6 18,-2"))] = BRASS[2] if bat.clean else PEARL[1]
    canvas.dot(*arm.pixel(7, -7), WHITE)


def _head(canvas: Canvas, bat: _Bat) -> None:
    body = bat.place
    fur: Mask = canvas.ellipse(*body.pixel(0, 0), bat.girth, bat.girth - 1)
    hollows = canvas.nothing()
    for side, lean in zip((-1, 1), bat.ears, strict=True):
        ear = Place(*body.point(4 * side, -4), body.turn + side * lean, side)
        fur |= canvas.polygon(ear("-3,0 -2,-6 1,-11 3,-6 3,1"))
        hollows |= canvas.polygon(ear("-1,-2 0,-6 1,-7 1,-2"))
        cheek = replace(body, side=side)
        fur |= canvas.polygon(cheek(f"5,-2 {bat.girth + 1.5},2 5,4"))
    if bat.clean:
        canvas.form(fur, PEARL, (0.0, 0.35), edge=INK[0])
    else:
        sooty(canvas, fur, INK[0])
    canvas[hollows & shrink(fur)] = BRASS[2] if bat.clean else PINK[2]
    x, y = body.pixel(bat.look, 0)
    if abs(bat.lean) > 90:
        canvas.put(Canvas.of(bat.face.pixels[::-1]), x - 5, y + 4 - bat.face.height)
    else:
        canvas.put(bat.face, x - 5, y - 3)


def _flying(bat: _Bat, rim: int = INK[0]) -> Canvas:
    canvas, body = blank(), bat.place
    for side in (-1, 1):
        _wing(canvas, bat, Place(*body.point(5 * side, 0), body.turn, side))
        canvas[canvas.line(body(f"{2 * side},6 {2 * side},9 {3 * side},9"))] = PINK[2]
    _head(canvas, bat)
    return canvas.outline(rim)


def _flapping(phase: float, bat: _Bat, rim: int = INK[0]) -> Canvas:
    beat, flop = swing(phase + 0.25), 9 * swing(phase)
    ears = bat.ears[0] + flop, bat.ears[1] + flop
    return _flying(replace(bat, wing=beat, y=bat.y + round(beat), ears=ears), rim)


def _snoring(canvas: Canvas, phase: float, x: float, y: float, rise: float) -> Canvas:
    if phase < 0.85:
        canvas.centre(_SNORES[int(phase * 3.5)].outlined(), *at(x + 9 * phase, y - rise * phase))
    return canvas


def _hanging(phase: float) -> Canvas:
    """Wrapped in its wings. One ear twitches, and once in a while one eye opens."""
    breath, canvas = swing(2 * phase), blank()
    twitch, peeks = 0.62 < phase < 0.7, 0.68 < phase < 0.85
    face = _PEEKING if peeks else _ASLEEP
    bat = _Bat(face, ears=(30 + 30 * twitch, 30), lean=180, y=10 + (breath > 0.3), girth=7, look=0)
    _head(canvas, bat)
    for side in (1, -1):
        place = Place(*at(0, 0), side=side)
        wide = 10 + 0.9 * breath
        cloak = canvas.polygon(place(f"-1,-13 4,-13 {wide - 1},-8 {wide},-3 {wide},2 6,-2 -3,-3"))
        canvas.form(cloak, PINK[:3], (0.5, 0.93), puff=20, edge=INK[0])
        canvas[canvas.line(place("2,-12 4,-3"))] = INK[1]
        canvas[canvas.line(place(f"4,-13 {wide - 1},-8 {wide},-3 {wide},2"))] = PEARL[0]
        canvas[canvas.line(place(f"{wide},1 6,-2 -3,-3"))] = PEARL[1]
        canvas[canvas.line(place("2,-14 2,-16 4,-16"))] = PINK[2]
    return _snoring(canvas.outline(INK[0]), 2 * phase % 1, 14, 6, 9)


def _dozing(phase: float) -> Canvas:
    """With no roof, it flaps in its sleep."""
    bat = _Bat(_ASLEEP, span=0.95, ears=(44, 26), lean=8, y=swing(phase))
    return _snoring(_flapping(2 * phase, bat), phase, 9, -21, 9)


def _winding_up() -> Clip:
    """It jolts awake, throws its wings wide and shrieks, then rears."""
    jolt = _Bat(_STARTLED, 0.2, 0.6, (0, 0), y=2, girth=8)
    frames = [_flying(jolt), _flying(replace(jolt, wing=-0.5, span=0.9, y=3))]
    for step in range(6):
        bat = _Bat(_SHRIEKING, 0.45 + step % 2 / 7, 1.2, (30, 30), x=step % 2 - 1, y=3, girth=8.5)
        frames.append(canvas := _flying(bat, FIRE[1]))
        for heading in (50, 90, 130):
            ray = [toward(at(0, -5), heading, far + 3 * (step % 3)) for far in (13, 16)]
            canvas[canvas.line(ray)] = BRASS[3]
    frames.append(_flying(_Bat(wing=1.2, lean=-18, x=-3, y=2), FIRE[1]))
    return Clip(frames, (4, 4, *[3] * 6, 6), loop=False)


def _swooping(phase: float) -> Canvas:
    canvas, bat = blank(), _Bat(_SHRIEKING, 0.25 * swing(phase), ears=(48, -22), look=2)
    for puff in range(3):
        age = (phase + puff) / 3
        trail = Burst(1, 1, 4.4, seed=puff)
        billow(canvas, trail, at(-22 - 22 * age, -7 - 5 * age**2), age, SMOKE)
    figure = blank()
    _wing(figure, replace(bat, wing=bat.wing + 0.8, span=1.2), Place(*at(-5, -11), side=-1))
    _wing(figure, replace(bat, wing=0.1 - bat.wing, span=1.2), Place(*at(-5, -6), side=-1))
    _head(figure, bat)
    canvas.put(figure.outline(FIRE[1]))
    return canvas


def _puzzled() -> Clip:
    """It brakes, and looks this way and that for what was there a moment ago."""
    frames = [_flying(_Bat(_STARTLED, wing, 1.1, (2, 2))) for wing in (1, -0.6)]
    for step in range(12):
        back = 4 <= step < 8
        face = _PEERING.flipped() if back else _PEERING
        bat = _Bat(face, span=0.85, ears=(4, 46) if back else (46, 4), look=-2 if back else 2)
        frames.append(canvas := _flapping(step / 4, bat))
        canvas.centre(_QUERY, *at(1, -30 - (step == 0)))
    return Clip(frames, (4, 4, *[3] * 12), loop=False)


def _sneezing() -> Clip:
    frames = [
        _flapping(step / 3, _Bat(_SCREWED, span=0.7, lean=-5 * step, girth=7.5 + step / 2))
        for step in range(5)
    ]
    for step in range(5):
        face = _SCREWED if step < 2 else _GRUMPY
        bat = _Bat(face, span=0.9, ears=(45, 45), lean=24 - 6 * step, x=step - 5)
        frames.append(canvas := _flapping(step / 3 + 0.5, bat))
        billow(canvas, Burst(4, 22, 4.2, (-50, 55)), at(5, -5), 0.15 + step / 5, SMOKE)
        fling(canvas, Burst(6, 28, 1.5, sink=8), at(0, -8), 0.2 + step / 6, WET)
    return Clip(frames, 4, loop=False)


def _tumbling(phase: float) -> Canvas:
    bat = _Bat(_SCREWED, swing(2 * phase), 0.65, (40, 25), 20 * swing(phase))
    return starry(_flying(bat), 0, -21, phase / 3)


def _tucked_up(age: float) -> Canvas:
    """It was white all along. A nightcap drops on it, and it drifts off to sleep."""
    lift = round(34 * max(age - 0.4, 0) ** 1.4)
    bat = _Bat(_BLISSFUL, span=0.8, ears=(52, 52), y=-2 - lift, girth=8, look=0, clean=True)
    canvas = _flapping(age * 3, bat)
    nod = round(swing(age * 3 + 0.25))
    canvas.centre(_NIGHTCAP, *at(-2, nod - 18 - lift - 50 * max(0.5 - age, 0)))
    sparkle(canvas, *at(-17, -24 - lift), round(2 + swing(age * 2)))
    return _snoring(canvas, max(age - 0.5, 0) * 1.6, 10, -22 - lift, 8) if age > 0.5 else canvas


def clips() -> dict[str, Clip]:
    struck = [_flying(_Bat(_STARTLED, wing, 1.1, (50, 50), -20)) for wing in (0.9, -0.4)]
    sulking = _Bat(_GRUMPY, ears=(40, 22), lean=8, look=2)
    return {
        "idle": Clip(looped(_hanging, 24), 8),
        "hover": Clip(looped(_dozing, 16), 5),
        "flit": Clip([_flapping(phase, _Bat()) for phase in phases(6)], 2),
        "windup": _winding_up(),
        "swoop": Clip(looped(_swooping, 4), 2),
        "puzzled": _puzzled(),
        "sneeze": _sneezing(),
        "home": Clip([_flapping(phase, sulking) for phase in phases(6)], 3),
        "bowled": Clip(looped(_tumbling, 6), 4),
        "death": washed(struck, 8, _tucked_up, SMUTS),
    }
