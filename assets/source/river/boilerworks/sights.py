"""A landmark for each stop on the road. Machines stand still until they are washed."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, shrink
from assets.source.kit.motion import swing, toward
from assets.source.kit.palette import FIRE, INK, OCHRE, PINK, WHITE, Ramp
from assets.source.kit.paths import Place, path
from assets.source.river.boilerworks.town import wall, window
from assets.source.settings.boilerworks.brushes import block, courses, drum, tube, turned
from assets.source.settings.boilerworks.moods import Works


def kettle(mood: Works, phase: float) -> Canvas:
    """On its brick stove. The lid rattles."""
    canvas = Canvas(93, 92)
    tube(canvas, path("24,52 12,52 12,90"), 2, mood.copper)
    stove = wall(canvas, turned(canvas, 46, ((66, 22), (90, 25))), mood)
    canvas[stove & (canvas.y > 87)] = mood.dressing[3]
    for x in (32, 46, 60):
        window(canvas, x, 73, 3, 85, mood)
    handle = canvas.limb(path("30,28,1.4 28,14,1.4 46,3,1.4 64,14,1.4 62,28,1.4"))
    canvas.form(handle, mood.metal[1:], puff=6, edge=mood.metal[0])
    block(canvas, handle & (abs(canvas.x - 46) < 9), mood.iron)
    spout = canvas.limb(path("68,52,5 78,46,3.6 81,35,2.4 86,29,2"))
    canvas.form(spout, mood.copper[1:], puff=20, edge=mood.copper[0])
    belly = drum(canvas, canvas.ellipse(46, 46, 27, 23) & (canvas.y < 64), mood.copper)
    for seam in (31, 57):
        canvas[shrink(belly) & (canvas.y == seam) & (canvas.x % 3 == 0)] = mood.copper[1]
    lift = max(round(swing(phase * 2) * 2), 0)
    lid = ((13, 1), (15, 2), (17, 1), (18, 5), (21, 11), (24, 14))
    drum(canvas, shift(turned(canvas, 46, lid), 0, -lift), mood.copper)
    drum(canvas, (31, 25, 31, 2), mood.metal)
    _badge(canvas, 46, 44, mood)
    hob = block(canvas, (20, 63, 53, 5), mood.iron)
    canvas[shrink(hob) & (canvas.x % 3 == 0)] = mood.iron[1]
    return canvas


def _badge(canvas: Canvas, x: int, y: int, mood: Works) -> None:
    block(canvas, canvas.ellipse(x, y, 7), mood.metal)
    canvas[canvas.ellipse(x, y, 5)] = mood.glass[0]
    drop = grid("..x.. ..x.. .xxx. .xxx. xxxxx xxxxx .xxx.", x=mood.glass[4])
    canvas.centre(drop, x, y)


def chimney(mood: Works, phase: float) -> Canvas:
    canvas = Canvas(57, 124)
    shaft = drum(canvas, turned(canvas, 28, ((8, 9), (100, 16))), mood.brick, matt=True)
    courses(canvas, shaft, mood.brick, 5, size=3)
    for y in (18, 78):
        band = shaft & (abs(canvas.y - y) < 3)
        canvas[band] = mood.dressing[3]
        canvas[band & (canvas.x > 33)] = mood.dressing[2]
        canvas[band & (abs(canvas.y - y) + abs(canvas.x % 4 - 2) < 2)] = mood.brick[1]
    drum(canvas, turned(canvas, 28, ((1, 10), (3, 10), (4, 13), (7, 13), (11, 9))), mood.copper)
    wall(canvas, (6, 98, 45, 25), mood)
    for x in (6, 47):
        canvas[canvas.rect(x, 98, 4, 25) & (canvas.y % 6 < 3)] = mood.dressing[3]
    block(canvas, (4, 95, 49, 4), mood.dressing)
    block(canvas, canvas.arch(28, 104, 8, 123), mood.dressing)
    canvas[canvas.arch(28, 107, 5, 123)] = mood.iron[2] if mood.clean else FIRE[1]
    canvas[canvas.rect(28, 107, 1, 16)] = mood.iron[0]
    window(canvas, 28, 85, 2, 92, mood)
    canvas.form(canvas.ellipse(28, 47, 16), mood.metal[1:], puff=10, edge=mood.metal[0])
    face = canvas.ellipse(28, 47, 12)
    canvas[grow(face)] = mood.metal[1]
    canvas[face] = WHITE if mood.clean else OCHRE[5]
    canvas[face & ~shift(face, 1, 2)] = mood.linen[1] if mood.clean else OCHRE[4]
    for hour in range(12):
        canvas.dot(*toward((28.5, 47.5), hour * 30, 10), mood.slate[3 if hour % 3 else 0])
    hands = "22,42,.5 28,47,.9", "28,47,.9 36,40,.3"
    for hand in hands if mood.clean else ("23,52,.5 28,47,.9", "28,47,.9 35,54,.3"):
        canvas[canvas.limb(path(hand))] = INK[1]
    if mood.clean:
        canvas[canvas.line([(28, 47), toward((28, 47), phase * 360, 9)])] = FIRE[0]
    return canvas


def engine_hall(mood: Works, phase: float) -> Canvas:
    """Its end is open under the glass, to show the engine."""
    canvas = Canvas(137, 96)
    for left in (2, 106):
        wall(canvas, (left, 66, 29, 29), mood)
        _glaze(canvas, canvas.ellipse(left + 14, 64, 14, 13) & (canvas.y < 64), left + 14, 64, mood)
        block(canvas, (left - 1, 63, 31, 3), mood.dressing)
        for x in (8, 20):
            window(canvas, left + x, 72, 3, 88, mood)
    _glaze(canvas, canvas.arch(68, 6, 9, 20), 68, 16, mood)
    canvas.put(grid(".x. xxx .x. .x.", x=mood.metal[3]), 67, 1)
    _glaze(canvas, canvas.arch(68, 14, 44, 60), 68, 60, mood)
    inside = canvas.arch(68, 33, 36, 93)
    canvas[grow(inside, 3) & (canvas.y < 93)] = mood.iron[0]
    canvas[grow(inside, 2) & (canvas.y < 93)] = mood.metal[3]
    canvas[inside] = mood.glass[0] if mood.clean else mood.glow[0]
    canvas[inside & ~shift(inside, 2, 4)] = INK[mood.clean]
    for x in (24, 106):
        wall(canvas, (x, 60, 7, 35), mood)
        block(canvas, (x - 1, 58, 9, 3), mood.dressing)
    _beam_engine(canvas, mood, phase)
    block(canvas, (23, 92, 91, 3), mood.dressing)
    return canvas


def _glaze(canvas: Canvas, vault: Mask, x: int, y: int, mood: Works) -> None:
    """A fan of panes about (x, y)."""
    canvas[grow(vault)] = mood.iron[0]
    canvas[vault] = mood.glass[2]
    slant = (canvas.x - x + canvas.y - y) % 40
    canvas[vault & (slant > 20)] = mood.glass[3]
    canvas[vault & (abs(slant - 28) < 3)] = mood.glass[4]
    span = int(vault.any(axis=0).sum()) // 2
    ribs = canvas.ellipse(x, y, span * 0.8) & ~canvas.ellipse(x, y, span * 0.8 - 1)
    for degrees in range(180, 360, 15 if span > 20 else 45):
        ribs |= canvas.line([(x, y), toward((x, y), degrees, 60)])
    canvas[vault & (ribs | ~shrink(vault))] = mood.iron[2]


def _beam_engine(canvas: Canvas, mood: Works, phase: float) -> None:
    _wheel(canvas, Place(86, 76, phase * 120), 15, mood.metal)
    beam = Place(65, 49, swing(phase) * 11)
    piston, crank = beam.pixel(-20, 0), toward((86, 76), phase * 360, 6)
    canvas[canvas.rect(44, piston[1], 2, 30)] = mood.glass[4]
    drum(canvas, (38, 70, 14, 22), mood.copper)
    for y in (69, 80):
        drum(canvas, (37, y, 16, 2), mood.metal)
    drum(canvas, turned(canvas, 65, ((52, 4), (56, 2), (84, 3), (91, 5))), mood.metal)
    block(canvas, canvas.limb(beam("-20,0,1.6 0,0,4 20,0,1.6")), (INK[0], *mood.iron[2:]))
    rod = canvas.line([beam.point(20, 0), crank])
    canvas[rod | shift(rod, 1, 0)] = mood.glass[4]
    for across, down in (piston, beam.pixel(0, 0), beam.pixel(20, 0), crank):
        canvas[canvas.ellipse(round(across), round(down), 1.4)] = mood.metal[3]


def _wheel(canvas: Canvas, hub: Place, radius: int, ramp: Ramp) -> None:
    for spoke in range(6):
        tip = toward((hub.x, hub.y), hub.turn + spoke * 60, radius - 1)
        canvas[canvas.line([(hub.x, hub.y), tip])] = ramp[2]
    rim = canvas.ellipse(hub.x, hub.y, radius) & ~canvas.ellipse(hub.x, hub.y, radius * 0.8)
    canvas.bevel(rim, ramp[2], ramp[3], ramp[1])


def production_line(mood: Works, phase: float) -> Canvas:
    """Pistons stamp the cakes of soap that pass under a saw-toothed roof."""
    canvas = Canvas(135, 58)
    roof = canvas.rect(2, 2, 130, 18) & (canvas.y > 14 - (canvas.x - 2) % 26 / 2)
    wall(canvas, roof | canvas.rect(2, 16, 130, 41), mood)
    canvas[roof & ~shift(roof, 0, 3)] = mood.slate[2]
    canvas[roof & ~shift(roof, 0, 1)] = mood.slate[4]
    for x in range(21, 132, 26):
        window(canvas, x, 11, 2, 17, mood)
    bay = canvas.rect(8, 24, 118, 33)
    line = Canvas(canvas.width, canvas.height, INK[mood.clean])
    for x in range(-9, 135, 16):
        soap = PINK if mood.clean else mood.dressing[1:]
        line.bevel(line.rect(x + round(phase * 16), 44, 9, 5), soap[2], soap[3], soap[1])
    for number, x in enumerate(range(19, 120, 32)):
        foot = 36 + round(swing(phase + number % 2 / 2 + 0.75) * 4)
        drum(line, (x - 1, 24, 3, foot - 24), mood.dressing)
        drum(line, (x - 4, 24, 9, 5), mood.metal)
        drum(line, (x - 6, foot, 13, 4), mood.copper)
    belt = block(line, (0, 50, 135, 4), mood.iron)
    line[shrink(belt) & ((line.x - round(phase * 8)) % 8 < 2)] = mood.metal[3]
    canvas[bay] = line.pixels
    lintel = block(canvas, (1, 21, 132, 3), mood.iron)
    canvas[shrink(lintel) & (canvas.x % 4 == 0)] = mood.metal[3]
    return canvas


def locomotive(mood: Works) -> Canvas:
    canvas = Canvas(112, 40)
    soap = PINK if mood.clean else mood.dressing[1:]
    for x, y in path("4,19 14,19 24,19 9,14 19,14"):
        block(canvas, (x, y, 9, 4), (mood.slate[0], *soap[1:]))
    wagon = block(canvas, (2, 23, 33, 9), mood.copper)
    canvas[shrink(wagon) & (canvas.x % 8 == 2)] = mood.copper[1]
    canvas[canvas.rect(35, 30, 8, 2)] = mood.slate[0]
    drum(canvas, turned(canvas, 94, ((1, 5), (3, 5), (6, 2), (14, 3))), mood.slate)
    drum(canvas, (89, 1, 11, 2), mood.copper)
    drum(canvas, canvas.arch(76, 7, 4, 16), mood.metal)
    drum(canvas, canvas.ellipse(98, 21, 5, 7) | canvas.rect(88, 14, 10, 15), mood.slate, lying=True)
    drum(canvas, (60, 14, 28, 15), mood.iron, lying=True)
    for x in (68, 78, 87):
        canvas[canvas.rect(x, 14, 1, 15)] = mood.metal[3]
    block(canvas, (43, 8, 18, 21), mood.iron)
    window(canvas, 52, 11, 3, 19, mood)
    block(canvas, (40, 5, 24, 3), mood.slate)
    red = (mood.slate[0], PINK[0], *FIRE) if mood.clean else mood.brick
    block(canvas, canvas.polygon(path("41,28 103,28 109,37 100,37 98,30 41,30")), red)
    canvas.put(grid("cd dw cd").outlined(mood.slate[0]), 102, 16)
    for x, radius in ((9, 4), (28, 4), (52, 7), (68, 7), (83, 5), (94, 4)):
        canvas[canvas.ellipse(x, 38 - radius, radius + 1)] = mood.slate[0]
        _wheel(canvas, Place(x, 38 - radius), radius, (*red[:3], mood.dressing[4]))
    canvas[canvas.rect(52, 33, 18, 2)] = mood.metal[3]
    return canvas
