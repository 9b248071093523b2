"""The Fatberg's moving parts, and its washed self. `scenery` has the berg, inside and out."""

from assets.source.cast.sitting import save_portraits
from assets.source.fatberg import body, face, hands, heart, washed
from assets.source.fatberg.clay import LARD
from assets.source.fatberg.face import LOOKS, MOUTHS, Look
from assets.source.kit.canvas import Canvas
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import CLEAR, MUD, OCHRE, PEARL, WHITE


def _face() -> dict[str, Clip]:
    noses = {
        "nose": Clip([face.nose(drip=drip) for drip in (0, 3, 6, 10)], (40, 20, 14, 8)),
        "nose_sore": Clip([face.nose(squash, sore=True) for squash in (0.35, -0.2, 0.15, 0)], 4),
    }
    eyes = {f"eyes_{name}": Clip([face.eyes(look)]) for name, look in LOOKS.items()}
    eyes["eyes_dazed"] = Clip([face.eyes(Look(0, -0.3, 8, 0, n / 3)) for n in range(3)], 5)
    mouths = {f"mouth_{name}": Clip([*map(face.mouth, two)], 9) for name, two in MOUTHS.items()}
    pupils = Clip.centred([face.pupil(radius) for radius in (10, 8, 5, 4)], 1)
    return noses | eyes | mouths | {"whites": Clip([face.whites()]), "pupil": pupils}


def _in_tiled() -> Clip:
    canvas = Canvas(*face.SIZE)
    canvas.form(canvas.ellipse(face.NOSE[0], face.NOSE[1] + 14, 120, 100), LARD[1:5])
    canvas.put(face.whole(LOOKS["glare"], MOUTHS["glum"][0]))
    return Clip([canvas.outline()], anchor=(face.NOSE[0], face.NOSE[1] + 116))


def _plank(part: str, number: int) -> Canvas:
    """A cell of the wreckage that he stands on."""
    canvas = Canvas(16, 16)
    board = canvas.rect(part == "left", 1, 16 - (part != "middle"), 7)
    canvas[board] = MUD[1]
    canvas[board & (canvas.y == 5) & ((canvas.x + 5 * number) % 16 < 9)] = MUD[2]
    canvas[board & (canvas.y == 7)] = MUD[0]
    canvas[board & (canvas.y < 3)] = WHITE
    canvas[board & (canvas.y == 3) & ((canvas.x + number) % 7 < 4)] = PEARL[0]
    if number == 0:
        canvas[canvas.rect(6, 8, 4, 6)] = MUD[1]
        canvas.dot(7, 5, OCHRE[5])
    return canvas.outline()


def build() -> None:
    clips = _face() | hands.clips() | heart.clips()
    awake, asleep = washed.soapberg(), washed.soapberg(washed.BLISS)
    asleep[asleep.pixels == awake.pixels] = CLEAR
    clips |= {
        "dormant": _in_tiled(),
        "stove": Clip([body.stove()], anchor=(36, 1)),
        "hat": Clip([body.hat()], anchor=body.HAT),
        "washed": Clip([awake], anchor=washed.FEET),
        "washed_blink": Clip([asleep], anchor=washed.FEET),
    }
    for part in ("left", "middle", "right"):
        clips[f"plank_{part}"] = Clip([_plank(part, n) for n in range(3)], 1, anchor=(0, 1))
    save_sheet("sprites/fatberg", clips, face.NOSE, shared=True)
    save_sheet("sprites/grease", hands.grease(), (20, 26))
    save_portraits("fatberg", washed.DIRTY)
    save_portraits("soapberg", washed.WASHED)
