"""The title screen: a backdrop, and clips that are drawn over it at (0, 0) in the sheet's order."""

from collections.abc import Sequence
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip, save, save_sheet
from assets.source.kit.palette import MUD, WHITE
from assets.source.kit.paths import Place, path
from assets.source.title import armour, knight, logo, queen, scenery

_RIVER = 304, 0, 336, 342  # the stretch that moves; the menu and the footer hide its edges
_DEFIANT = knight.Limbs(
    sword_arm=((143, 114), Place(160, 100, -56)),
    gun_arm=((85, 120), Place(81, 135, -53, side=-1)),
    near_leg=((95, 151), Place(77, 178)),
    far_leg=((141, 137), Place(131, 161)),
)


def build() -> None:
    save(scenery.backdrop(), "ui/title/backdrop")
    shore = scenery.foreland()
    river = looped(partial(scenery.river, shore), 8)
    landscape = {
        "town": Clip([shore]),
        "river": Clip([frame.cropped(*_RIVER) for frame in river], 11, anchor=(-_RIVER[0], 0)),
        "mudfall": Clip(looped(scenery.mudfall, 10), 6),
        "cliff": Clip([scenery.cliff()]),
    }
    save_sheet("ui/title/cast", _queen() | landscape | _knight() | {"logo": logo.clip(92, 0)})


def _lowered(picture: Canvas, pixels: int) -> Canvas:
    return picture.cropped(0, -pixels, picture.width, picture.height)


def _queen() -> dict[str, Clip]:
    """Every clip but the drips lasts one breath, so that her parts stay together."""

    def clip(frames: Sequence[Canvas], ticks: int | Sequence[int]) -> Clip:
        return Clip(frames, ticks, anchor=(queen.NECK[0] - 522, 2))

    def claw(phase: float) -> Canvas:
        return queen.reaching_arm((-64, 36), (-102, 14 + 2 * swing(phase)), 7 * swing(phase))

    collar, gown, head = queen.collar(), queen.gown(), queen.head()
    glow = [(0, 1), (0, 2), (0, 1), (1, 1), (1, 0), (1, 1)]
    return {
        "queen_collar": clip([collar, _lowered(collar, 1)], (120, 72)),
        "queen_drips": clip(looped(_drips, 12), 6),
        "queen_claw": clip(looped(claw, 6), 32),
        "queen_mud_ball": clip(looped(queen.lifting_arm, 6), 32),
        "queen_gown": clip([gown, _lowered(gown, 1)], (108, 84)),
        "queen_head": clip([head, _lowered(head, 1)], 96),
        "queen_eyes": clip([_lowered(queen.eyes(heat), sink) for sink, heat in glow], 32),
    }


def _drips(phase: float) -> Canvas:
    """One bead at a time falls from each sleeve."""
    canvas = Canvas(*queen.SIZE)
    for x, y, start in path("108,190,0 258,186,.5"):
        if 0 <= (fallen := (phase - start) * 2) < 1:
            tip = y + 6 + 44 * fallen**2
            canvas.form(canvas.limb([(x, tip - 5, 0.4), (x, tip, 2)]), MUD[:3], puff=10)
    return canvas


def _knight() -> dict[str, Clip]:
    def clip(frames: Sequence[Canvas], ticks: int | Sequence[int]) -> Clip:
        return Clip(frames, ticks, anchor=(-20, -124))

    keen, narrow, shut = (knight.helmet(eyes) for eyes in ("keen", "narrow", "shut"))
    nod = _lowered(keen, 1)
    glints = [_glint(step) for step in range(8)]
    return {
        "knight_cape": clip(looped(knight.cape, 10), 6),
        "knight_plume": clip(looped(knight.plume, 8), 12),
        "knight_body": clip([knight.body(_DEFIANT)], 6),
        "knight_helmet": clip(
            [keen, nod, keen, narrow, shut, narrow, keen, nod], (56, 40, 24, 3, 6, 3, 20, 40)
        ),
        "knight_glint": clip([Canvas(1, 1), *glints], (170, 3, 3, 3, 3, 4, 5, 5, 4)),
    }


def _glint(step: int) -> Canvas:
    """Light runs up the blade, then flares at the point."""
    canvas = Canvas(*knight.SIZE)
    grip = _DEFIANT.sword_arm[1]
    if step < 4:
        band = Place(*grip.point(22 + 16 * step, 0), grip.turn)("-8,8 0,8 8,-8 0,-8")
        canvas[canvas.polygon(band) & armour.blade(canvas, grip)] = WHITE
    else:
        sparkle(canvas, *grip.pixel(82, 0), (4, 9, 6, 2)[step - 4], WHITE)
    return canvas
