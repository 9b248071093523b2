"""What the slush once was and is again: in the open, or snug in a block of ice."""

from assets.source.harbour_toys.glass import BLUE, CYAN, FOAM, NAVY, hang_spike
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import Burst, ages, fling, looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import DUSK, FIRE, INK, LEAF, MUD, PEARL, RGB, STONE, WHITE, lookup
from assets.source.kit.paths import Place
from assets.source.pests.harbour.marks import streaks
from assets.source.pests.stage import at, blank, standing
from soapknights.world.enemies.slush import BLOCK

_BEAMING = grid(".k....k. k.k..k.k 3......3 .k....k. ..kkkk..")
_FROZEN_IN = grid("""
    ..eeeee.. ..eeeee.. ..eeeee.. ..22222.. eeeeeeeee .wwwwwwh. wwewwwewh wwewwwewh w3wwRRyyh
    wwewwwewh .wweeewh. .2222222. .w22wwwh. ww22ewwwh wwwwwwwhh wwwwewwhh wwwwwwhhh .wwwhhhh.
""").outlined(BLUE)
_CHEVRON = grid("w... ww.. www. wwww www. ww.. w...").outlined(NAVY)
_GLAZED = lookup(dict.fromkeys(range(len(RGB)), FOAM) | dict.fromkeys(INK, BLUE))


def twig(canvas: Canvas, root: Place) -> None:
    """Too thin for an outline, it has only a shadow."""
    wood = canvas.line(root("0,0 5,1 10,1")) | canvas.line(root("5,0 8,-3"))
    canvas[shift(wood, 0, 1) | shift(wood, 1, 0)] = INK[0]
    canvas[wood] = MUD[4]


def carrot(canvas: Canvas, root: Place, droop: float) -> None:
    nose = canvas.limb(root(f"1,0,1.2 5,{droop / 5},0.7 9,{droop},0.3"))
    canvas[shift(nose, 0, 1)] = FIRE[0]
    canvas[nose] = FIRE[1]
    canvas[nose & ~shift(nose, 0, 1) & (canvas.x % 3 > 0) & shift(nose, 0, -1)] = DUSK[1]


def hat(canvas: Canvas, brim: Place, battered: bool = False) -> None:
    crown = "-4,0 -3,-4 -6,-7 0,-9 4,-7 3,-4 4,0" if battered else "-4,0 -4,-8 4,-8 4,0"
    felt = canvas.polygon(brim(crown)) | canvas.polygon(brim("-7,0 7,0 7,-1 -7,-1"))
    canvas[grow(felt)] = INK[0]
    canvas.bevel(felt, STONE[0], STONE[2], INK[1])
    canvas[canvas.polygon(brim("-4,-2 4,-2 4,-3 -4,-3")) & felt] = LEAF[2] if battered else FIRE[0]


def bowing(age: float) -> Canvas:
    """He hops for joy, and raises his hat."""
    canvas, hop = blank(), round(4 * abs(swing(age * 1.5)))
    doffed = min(max(age - 0.35, 0) * 5, 1)
    canvas.form(canvas.ellipse(*at(0, -8 - hop), 9, 7.5), PEARL, (0.05, 0.4), puff=40)
    canvas[canvas.rect(*at(-6, -15 - hop), 13, 3) | canvas.rect(*at(-5, -13 - hop), 3, 6)] = FIRE[0]
    canvas.form(canvas.ellipse(*at(0, -20 - hop), 7, 6), PEARL, (0.05, 0.35), puff=30)
    canvas.centre(_BEAMING, *at(1, -20 - hop))
    for y in (-9, -5):
        canvas[canvas.rect(*at(2, y - hop), 2, 2)] = INK[1]
    carrot(canvas, Place(*at(1, -20 - hop), scale=0.8), -1)
    hat(canvas, Place(*at(-9 * doffed, -26 - hop - 2 * doffed), -35 * doffed))
    standing(canvas)
    twig(canvas, Place(*at(8, -12 - hop), -35 + 25 * swing(age * 3)))
    twig(canvas, Place(*at(-8, -13 - hop), -160 + 45 * doffed))
    sparkle(canvas, *at(15, -30), round(2 + swing(age * 2)))
    return canvas


def _block(nudge: int = 0, glint: int | None = None, lurch: int = 0) -> Canvas:
    """A level white top, to stand on; and arrows, and corners worn round below, to shove."""
    canvas, (width, height) = blank(), BLOCK
    left, top = at(-width // 2, -height)
    cube = canvas.rect(left, top, width, height - 4)
    cube |= canvas.rect(left + 1, top, width - 2, height - 2)
    cube |= canvas.rect(left + 3, top, width - 6, height - 1)
    canvas.bevel(cube, CYAN, FOAM, BLUE, 2)
    inside, slant = shrink(cube, 2), canvas.x + canvas.y - left - top
    depths = canvas.polygon(Place(left, top)("0,28 9,24 19,26 23,15 28,9 28,32 0,32"))
    canvas[inside & depths] = BLUE
    canvas[cube & ~inside & depths & (canvas.x > left + 1)] = NAVY
    canvas[canvas.line(Place(left, top)("4,29 21,29 25,25 25,18")) & inside] = CYAN
    canvas[inside & ((abs(slant - 10) < 2) | (slant == 14))] = FOAM
    canvas.centre(_FROZEN_IN, *at(lurch, -16))
    for side, chevron in ((-1, _CHEVRON.flipped()), (1, _CHEVRON)):
        canvas.centre(chevron, *at(side * (9 + nudge) - (side < 0), -14))
    if glint is not None:
        canvas[inside & (abs(slant - glint) < 2)] = WHITE
    canvas[cube & (canvas.y < top + 3)] = FOAM
    canvas[cube & (canvas.y < top + 2)] = WHITE
    return canvas.outline(INK[0])


def _skidding(phase: float) -> Canvas:
    canvas = _block(lurch=-2)
    streaks(canvas, -16, (-29, -21, -13, -6), phase)
    fling(canvas, Burst(5, 22, 1.8, (-178, -130), sink=3), at(-13, -2), phase, (CYAN, FOAM, WHITE))
    return canvas


def _crystals(grown: float) -> Canvas:
    """Spikes of ice that stand up from the floor."""
    canvas = blank()
    for x, tall in ((-12, 0.6), (12, 0.7), (-6, 0.9), (6, 0.85), (0, 1)):
        hang_spike(canvas, at(x, 0)[0], canvas.height - at(0, 0)[1], 4, 40 * tall * grown)
    return Canvas.of(canvas.pixels[::-1]).outline(NAVY)


def freezing(struck: Canvas) -> Clip:
    """It glazes over, crystals shoot up round it, and they close into the block."""
    frames = []
    for grown in (0.25, 0.6, 1):
        frames.append(canvas := struck.recoloured(_GLAZED))
        canvas.put(_crystals(grown))
    for age in ages(5):
        frames.append(canvas := _block(glint=round(8 + 44 * age)))
        fling(canvas, Burst(8, 36, 2, (-200, 20), sink=8), at(0, -18), 0.4 + age * 0.6, PEARL)
    return Clip(frames, 3, loop=False)


def clips() -> dict[str, Clip]:
    beckoning = [_block(nudge) for nudge in (0, 1, 0, 1, 0)]
    return {
        "block": Clip([*beckoning, *(_block(glint=n) for n in (12, 24, 36))], (20,) * 5 + (3,) * 3),
        "matt_block": Clip(beckoning[:2], 20),
        "skid": Clip(looped(_skidding, 4), 2),
    }
