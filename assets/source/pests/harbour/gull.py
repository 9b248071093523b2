"""The gulls: three thugs with oil for robbers' masks, each in a hat of its own."""

import math
from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import AIMS, WET, Burst, fling, phases, swing, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    FIRE,
    GRIME,
    INK,
    OCHRE,
    PEARL,
    PINK,
    SOOT,
    WATER,
)
from assets.source.kit.paths import Place
from assets.source.pests.harbour.marks import OIL, shout
from assets.source.pests.stage import at, blank, washed

_SHIFTY = grid("......... KKKKKKKK. KKKwwKKKK K.KwwkwK. ...KKKK..")
_WILD = grid("...KKK... KKKwwwKK. KKKwkwKKK K..wwwK.. ...KKK...")
_GREEDY = grid("...KKgK.. KKKKgwgK. KKKgwwwgK K..KgwgK. ....KgK..")
_MIRTHFUL = grid("......... KKKKwwKK. KKKwKKwKK K..KKKKK. .........")
_GLAD = grid("........ ....k... ...k.k.. ........ ..33....")
_HATS = (
    grid("...R... .RRrr.. RRrrrr. Rrrrr1. YYYYyyy").outlined(),  # a docker's woolly one
    grid(".lsssT. .lCCBT. .lCdBT. .lsssT. .......").outlined(),  # a tin
    grid("s..s... Ks.Ks.s .K2KKsK .KKzKK. .......").outlined(),  # a quiff of oil
)
_LOOT = grid("wwwwwwwwwwwww. hhhhhhhhhhhhgf .ggfggggfgggf. ..gf..hgf.gf.. ..f....f......")
_CRUMBS = grid("www..wwww..ww hgf..hggf..gf .f....gf.....")
_WISH = grid("wwwwwwwww hhhhhhhgf .gfggfgf. .f..g..f.").outlined()
_FAR_OFF = (
    (
        grid("ww.......ww lwww...wwwl ..lwwwwwl.. ....wwc...."),
        grid("........... ..wwwwwww.. wwllwwcllww l.........l"),
    ),
    (grid("w...w .w.w. ..w.."), grid("..... ww.ww ..w..")),
)
_FOUL = (GRIME[4], GRIME[6], OCHRE[6])
_DIVES = range(3, 8)  # the aims that it has pictures for


@dataclass(frozen=True)
class _Bird:
    eye: Canvas = _SHIFTY
    pitch: float = 0  # of its body, in degrees clockwise
    look: float = 0  # and of its head
    wing: float = 0  # from -1, right down, to 1, right up
    sweep: float = 0  # how far the wings are folded back
    gape: float = 0
    neck: float = 0
    feet: float | None = None  # the way that they point, unless they are tucked up
    x: float = 0
    y: float = 0
    clean: bool = False


def _wing(canvas: Canvas, bird: _Bird, body: Place, far: bool) -> None:
    """It is crooked at the wrist, as a gull's is, and dipped in black."""
    root = Place(*body.point(2 if far else -1, -2), bird.pitch * (0.4 + 0.6 * bird.sweep))
    up, back = bird.wing * (0.85 if far else 1), 9 * bird.sweep - 4 * far
    back -= 5 * (up < 0)  # It rows forward on the way down, clear of its body.
    wrist, tip = (1 - back * 0.7, -8 * up + 2 * (up < 0)), (-9 - back, -17 * up + 2 * (up < 0))
    outline = (3, 0), wrist, tip, (wrist[0] - 7, wrist[1] * 0.9 + 2), (-5, 2)
    feathers = canvas.polygon([root.point(*corner) for corner in outline])
    canvas[grow(feathers) & ~canvas.ellipse(root.x, root.y + 1, 0.5 if far else 3.5)] = INK[0]
    ramp = PEARL if bird.clean else (SOOT[4], SOOT[5], PEARL[1])
    canvas.bevel(feathers, ramp[1 - far], ramp[2 - far], ramp[0])
    dipped = feathers & canvas.ellipse(*root.point(*tip), 4 if bird.clean else 6)
    canvas[dipped] = PEARL[0] if bird.clean else INK[1]
    canvas[dipped & ~shift(feathers, 0, 1)] = PEARL[0]
    if not (bird.clean or far):
        canvas[feathers & grow(dipped) & ~dipped & (canvas.x % 2 == 0)] = PINK[1]


def _beak(canvas: Canvas, head: Place, gape: float) -> None:
    upper, lower = (Place(*head.point(4, 1), head.turn + way * gape) for way in (-0.45, 0.65))
    top = canvas.polygon(upper("0,-1 5,-2 7,-1 7,1 6,0 0,0"))
    bottom = canvas.polygon(lower("0,1 5,1 5,2 0,2"))
    maw = canvas.polygon([upper.point(-1, 0), upper.point(4, 0), lower.point(4, 1)])
    canvas[grow(top | bottom | maw) & ~canvas.painted] = INK[0]
    canvas[maw] = PINK[0]
    canvas[bottom] = BRASS[1]
    canvas[top] = BRASS[2]
    canvas.dot(*lower.pixel(4, 2), FIRE[0])


def _gull(rank: int | None, bird: _Bird, rim: int | None = None) -> Canvas:
    canvas, body = blank(), Place(*at(bird.x - 2, bird.y - 7), bird.pitch)
    head = Place(*body.pixel(6 + bird.neck, -4), bird.look)
    _wing(canvas, bird, body, far=True)
    for hip in (-3, 1) if bird.feet is not None else ():
        leg = Place(*body.point(hip, 3), bird.feet or 0)
        foot = canvas.line(leg("0,0 5,0")) | canvas.polygon(leg("4,0 7,-2 7,2"))
        canvas[grow(foot)] = INK[0]
        canvas[foot] = BRASS[1]
    trunk = canvas.limb([*body("-9,-1,1 -5,0,3.4 1,0,5.4"), (head.x, head.y, 4)])
    trunk |= canvas.polygon(body("-6,-1 -12,-3 -11,2 -5,2")) | canvas.ellipse(head.x, head.y, 5)
    canvas.form(trunk, PEARL if bird.clean else _FOUL, (0.05, 0.4), puff=20, edge=INK[0])
    if not bird.clean:
        stain = canvas.ellipse(*body.point(-12, 0), 2) | canvas.limb(body("-4,4,1 0,5,1.6 3,4,0.5"))
        canvas[stain & trunk] = INK[1]
    _wing(canvas, bird, body, far=False)
    _beak(canvas, head, bird.gape)
    canvas.centre(bird.eye, *head.pixel(0, 0))
    if rank is not None:
        canvas.centre(_HATS[rank], *Place(head.x, head.y, bird.look / 2).pixel(-1, -7))
    return canvas if rim is None else canvas.outline(rim)


def _flapping(bird: _Bird, phase: float) -> _Bird:
    beat = swing(phase + 0.25)
    wing = math.copysign(0.35, beat) + 0.5 * beat + 0.12  # Edge on, it would vanish.
    return replace(bird, wing=wing, y=bird.y + round(beat))


def _squawking(rank: int, phase: float) -> Canvas:
    """Wings high, neck out, and rimmed in orange: this one will hurt."""
    beat = swing(phase + 0.25)
    bird = _Bird(_SHIFTY, 12, 0, 0.95 + 0.15 * beat, 0, 65 + 12 * beat, 2 + beat)
    canvas = _gull(rank, bird, FIRE[1])
    shout(canvas, at(11, -8), (-35, 0, 35), 13 - 2 * beat)
    return canvas


def _coveting(rank: int, phase: float) -> Canvas:
    """Starry-eyed, it paddles its feet and thinks of ice."""
    bird = _Bird(_GREEDY, -35, 35, feet=35 + 25 * swing(2 * phase + 0.25))
    canvas = _gull(rank, _flapping(bird, phase))
    canvas.centre(_WISH, *at(9, -31 + round(swing(phase))))
    canvas.centre(grid("h").outlined(), *at(8, -25))
    return canvas


def _diving(rank: int, aim: float, phase: float) -> Canvas:
    canvas = _gull(rank, _Bird(_SHIFTY, aim, aim, 0.4 + 0.2 * phase, 1, neck=1), FIRE[1])
    for side in (-1, 1):
        behind = Place(*at(-2, -7), aim)
        near = 19 + 8 * ((phase + side / 4) % 1)
        canvas[canvas.line(behind(f"{-near},{4 * side} {-near - 7},{4 * side}"))] = PEARL[1]
    return canvas


def _laughing(rank: int, phase: float) -> Canvas:
    """Helpless, it leans back and kicks, and its tears fly."""
    heave = swing(2 * phase + 0.25)
    bird = _Bird(_MIRTHFUL, -58 + 6 * heave, -30 + 10 * heave, 0, 0, 68 + 14 * heave, y=heave)
    canvas = _gull(
        rank,
        replace(
            bird, wing=0.75 + 0.25 * swing(phase), sweep=0.25, feet=-5 + 25 * swing(phase), x=2
        ),
    )
    fling(canvas, Burst(2, 17, 1.6, (-210, -130), sink=7), at(-1, -19), 0.2 + phase * 0.7, WET)
    shout(canvas, at(3, -17), (-75, -45, -15), 13 - 2 * heave)
    return canvas


def _leaving(age: float) -> Canvas:
    """White again, it makes for the open sea."""
    gone = max(age - 0.35, 0) / 0.65
    x, y = toward((0, 0), -55, 56 * gone**1.3)
    if gone < 0.65:
        bird = _Bird(_GLAD, -25 * min(gone * 4, 1), -10, gape=25, x=x, y=y, clean=True)
        canvas = _gull(None, _flapping(bird, age * 3.75))
    else:
        canvas, speck = blank(), _FAR_OFF[gone > 0.85][round(age * 15) % 2]
        canvas.centre(speck.outlined(WATER[0]), *at(x, y - 7))
    sparkle(canvas, *at(x * 0.6 - 14, y * 0.6 - 12), round(2 + swing(age * 2)))
    return canvas


def _of_one(rank: int) -> dict[str, Clip]:
    def flaps(bird: _Bird) -> list[Canvas]:
        return [_gull(rank, _flapping(bird, phase)) for phase in phases(6)]

    gliding = [_gull(rank, _Bird(wing=wing)) for wing in (0.45, 0.55)]
    grabbing = _Bird(_GREEDY, -30, 20, 0.9, 0.3, feet=25)
    return {
        "wheel": Clip([*flaps(_Bird()) * 2, *gliding], (*[4] * 12, 14, 14)),
        "fly": Clip(flaps(_Bird()), 3),
        "hover": Clip(flaps(_Bird(pitch=-28, look=10, feet=95)), 3),
        "squawk": Clip([_squawking(rank, phase) for phase in phases(4)], 3),
        "covet": Clip([_coveting(rank, phase) for phase in phases(4)], 4),
        "grab": Clip([_gull(rank, replace(grabbing, wing=wing)) for wing in (0.8, 1)], 3),
        "laugh": Clip([_laughing(rank, phase) for phase in phases(4)], 5),
        "carry": Clip(flaps(_Bird(_MIRTHFUL, -14, -10, feet=85)), 2),
    } | {
        f"dive{aim}": Clip([_diving(rank, AIMS[aim], phase) for phase in phases(2)], 3)
        for aim in _DIVES
    }


def clips() -> dict[str, Clip]:
    birds = [_of_one(rank) for rank in range(len(_HATS))]
    struck = [_gull(None, _Bird(_WILD, -30, -20, wing, 0, 60, feet=40)) for wing in (1, -0.6)]
    feathers = ("..lN .lNM NNM. K...", ".... lNNM KMM.", "K... NNl. .MNl ..MN", ".... MNNl .MMK")
    return {
        f"{name}_{rank}": clip for rank, own in enumerate(birds) for name, clip in own.items()
    } | {
        "death": washed(struck, 7, _leaving, OIL),
        "loot": Clip.centred([_LOOT.outlined()]),
        "crumbs": Clip.centred([_CRUMBS.outlined()]),
        "feather": Clip.centred([grid(feather) for feather in feathers], 7),
    }
