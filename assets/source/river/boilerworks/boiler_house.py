"""The Boiler, who has outgrown his house."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, FIRE, INK, PEARL, PINK, SOOT, WATER, WHITE
from assets.source.kit.paths import Place
from assets.source.river.boilerworks.town import wall, window
from assets.source.settings.boilerworks.brushes import block, dial, drum, tube, turned
from assets.source.settings.boilerworks.moods import SMUTS, Works

_CUP = "wwwwwwwl.. 33333322ll wwwwwwll.l .wwwwllll. ..wwll.... lllllllss."


def draw(mood: Works, phase: float) -> Canvas:
    canvas = Canvas(125, 112)
    for side in (-1, 1):
        half = Place(62, 0, side=side)
        tube(canvas, half("24,56 44,56 44,80"), 2, mood.copper)
        block(canvas, canvas.polygon(half("20,74 55,74 60,84 20,84")), mood.slate)
    _boiler(canvas, Place(62, 52 + round(swing(phase * (1 + mood.grimy)) * 0.8)), mood, phase)
    wall(canvas, (4, 86, 117, 25), mood)
    cornice = block(canvas, (2, 84, 121, 3), mood.dressing)
    canvas[shift(cornice, 0, 2) & ~grow(cornice) & (canvas.x % 3 == 0)] = mood.dressing[3]
    for x in (14, 28, 42, 82, 96, 110):
        window(canvas, x, 93, 3, 106, mood)
    block(canvas, canvas.arch(62, 89, 11, 111), mood.dressing)
    door = canvas.arch(62, 92, 8, 111)
    canvas[door] = mood.iron[2] if mood.clean else FIRE[1]
    canvas[door & (canvas.x % 4 == 2)] = mood.iron[1]
    dial(canvas, 18, 56, 5, mood, 0.4 if mood.clean else 0.92 + swing(phase * 2) * 0.08)
    if mood.clean:
        canvas.stand(grid(_CUP).outlined(INK[1]), 107, 54)
    return canvas


def _boiler(canvas: Canvas, at: Place, mood: Works, phase: float) -> None:
    """`at` is between his eyes."""
    x, y = at.pixel(0, 0)
    body = drum(canvas, canvas.arch(x, y - 22, 30, 88), mood.copper)
    canvas[body & (abs(canvas.y - y - 7) < 2)] = mood.metal[2]
    canvas[body & (canvas.y == y + 7) & (canvas.x % 4 == 0)] = mood.metal[4]
    felt = (INK[1], *WATER) if mood.clean else SMUTS
    hat = drum(canvas, turned(canvas, x, ((y - 44, 13), (y - 38, 10), (y - 21, 9))), felt)
    canvas[hat & (abs(canvas.y - y + 25) < 2)] = PINK[2] if mood.clean else FIRE[0]
    drum(canvas, (x - 14, y - 46, 29, 3), mood.metal)
    block(canvas, canvas.limb(at("-17,-22,1 0,-20,1.6 17,-22,1")), felt)
    grate = canvas.ellipse(x, y + 14, 16, 13) & (canvas.y > y + 13)
    if mood.grimy:
        grate = canvas.ellipse(x, y + 26, 17, 12) & (canvas.y < y + 28)
    block(canvas, grow(grate), mood.metal)
    canvas[grate] = FIRE[0]
    tongues = y + 17 + abs((canvas.x + round(phase * 8)) % 8 - 4)
    canvas[grate & (canvas.y > tongues - 1)] = FIRE[1]
    canvas[grate & (canvas.y > tongues + 3)] = BRASS[2]
    if mood.grimy:
        canvas[grate & (canvas.x % 5 == 2)] = INK[0]
    hair = PEARL if mood.clean else SOOT[:3]
    for side in (-1, 1):
        half = Place(x, y, side=side)
        eye = block(canvas, canvas.ellipse(*half.pixel(11, -3), 8), mood.metal)
        canvas[shrink(eye, 2)] = WHITE if mood.clean else BRASS[3]
        canvas.centre(grid(".kk. kwkk kkkk .kk."), *half.pixel(10, -2))
        brow = "6,-14,1.4 13,-15,1.6 20,-11,1" if mood.clean else "3,-6,2 12,-11,2.4 21,-14,1.6"
        tip = 5 if mood.clean else 17
        for tuft in (brow, f"2,10,2.4 10,11,3.4 19,11,2.2 25,{tip},.6"):
            canvas.form(canvas.limb(half(tuft)), hair, puff=12, edge=mood.slate[0])
    canvas.form(canvas.limb(at("0,2,1.4 0,6,3")), mood.metal[1:], puff=10, edge=mood.metal[0])
