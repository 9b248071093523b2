"""Carved stone: statues, a fallen colossus, balustrades and rubble."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip
from assets.source.kit.masks import Mask, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import CLEAR, DARKER, INK, SILT
from assets.source.kit.plants import foliage, ivy
from assets.source.settings.aqueduct import blocks

_NUMERALS = {
    "I": "aaaa .ab. .ab. .ab. .ab. .ab. .ab. bbbb",
    "V": "aaa..aaa .ab..ab. .ab..ab. .ab..ab. ..abab.. ..abab.. ...ab... ...bb...",
}


def _carve(canvas: Canvas, mood: Mood, *parts: Mask) -> None:
    for part in parts:
        canvas.form(part, mood.marble, (0.0, 0.36, 0.7, 0.95), edge=mood.stone[0], cast=2)


def _pedestal(canvas: Canvas, mood: Mood, top: int) -> None:
    middle, (dark, face, raised, lit, _) = canvas.width // 2, mood.stone[:5]
    canvas.bevel(canvas.rect(middle - 12, top, 25, 30), raised, lit, face, 2)
    canvas.bevel(canvas.rect(middle - 7, top + 8, 15, 8), face, dark, lit)
    for y in (top, canvas.height - 4):
        canvas.bevel(canvas.rect(middle - 15, y, 31, 4), raised, lit, dark)


def _age(canvas: Canvas, mood: Mood, *spots: tuple[int, int, int]) -> Canvas:
    canvas.outline(INK[0])
    for x, y, length in spots:
        if mood.grimy:
            drip(canvas, x, y, length * 0.6, SILT, 1.3)
        else:
            ivy(canvas, x, y, length, mood.leaf, x, bloom=True)
    return canvas


def water_bearer(mood: Mood) -> Canvas:
    """A robed woman with an urn on her shoulder."""
    canvas = Canvas(50, 96)
    _pedestal(canvas, mood, 72)
    robe = canvas.blob([(20, 36), (29, 36), (33, 50), (32, 62), (36, 72), (14, 72), (17, 54)])
    hair = canvas.limb([(22, 15, 5), (18, 22, 3.5), (16, 32, 2)])
    bodice = canvas.blob([(18, 25), (30, 24), (31, 31), (28, 39), (21, 39)])
    _carve(canvas, mood, hair, robe & (canvas.y < 72))
    for fold in (((23, 42), (21, 56), (19, 70)), ((27, 42), (28, 54), (25, 70))):
        crease = canvas.line(fold, smooth=True)
        canvas[shift(crease, 1, 0)] = mood.marble[3]
        canvas[crease] = mood.marble[0]
    urn = canvas.limb([(32, 19, 4), (36, 16, 6.4), (42, 11, 2.2), (45, 8, 3.4)])
    lowered = canvas.limb([(18, 27, 2.2), (11, 36, 1.7), (19, 42, 1.4)])
    raised = canvas.limb([(30, 27, 2.2), (39, 29, 1.8), (41, 20, 1.4)])
    _carve(canvas, mood, bodice, urn, lowered, raised, canvas.ellipse(24, 18, 3.6, 4.6))
    canvas[canvas.rect(22, 18, 2, 1) | canvas.rect(26, 18, 1, 1)] = mood.marble[0]
    canvas[canvas.rect(21, 38, 8, 1) | canvas.line([(34, 11), (40, 19)])] = mood.metal[2]
    return _age(canvas, mood, (13, 73, 18), (33, 56, 24))


def sentinel(mood: Mood) -> Canvas:
    """A knight of old, at rest with his mop and shield."""
    canvas = Canvas(50, 104)
    _pedestal(canvas, mood, 80)
    cape = canvas.polygon([(16, 36), (32, 36), (35, 78), (11, 78)])
    legs = [
        canvas.limb([(x, 56, 3.6), (x, 68, 2.8), (x + d, 77, 3)]) for x, d in ((21, -1), (29, 1))
    ]
    plume = canvas.limb([(24, 18, 2), (20, 12, 3.6), (13, 15, 2.6), (11, 22, 0.6)])
    _carve(canvas, mood, cape, *legs, canvas.limb([(25, 42, 8.5), (25, 54, 6.5)]), plume)
    mop = canvas.blob([(41, 3), (46, 8), (47, 22), (41, 19), (35, 22), (36, 8)])
    arm = canvas.limb([(33, 38, 4), (37, 47, 2.4), (41, 43, 2.6)])
    shield = canvas.blob([(8, 43), (16, 41), (24, 43), (23, 56), (16, 65), (9, 56)])
    _carve(canvas, mood, canvas.rect(40, 16, 3, 64), mop, arm, canvas.ellipse(17, 38, 4.5), shield)
    _carve(canvas, mood, canvas.ellipse(25, 26, 7.5, 8))
    canvas[canvas.rect(22, 25, 10, 2) | canvas.rect(27, 25, 2, 7)] = mood.stone[0]
    canvas[mop & (canvas.x % 3 == 0) & (canvas.y > 9)] = mood.marble[0]
    canvas.form(canvas.limb([(16, 47, 0.4), (16, 54, 3)]), mood.metal[1:4], puff=10)
    return _age(canvas, mood, (36, 81, 18), (12, 60, 22))


def colossus(mood: Mood) -> Canvas:
    """A giant statue, sunk to its chest in the marsh, with its sword beside it."""
    canvas = Canvas(230, 250)
    ramp, cuts = (*mood.stone[:4], mood.marble[3]), (0.05, 0.45, 0.78, 0.96)

    def hew(part: Mask) -> None:
        canvas.form(part, ramp, cuts, puff=420, edge=INK[0], cast=4)

    hew(canvas.polygon([(168, 66), (186, 70), (158, 250), (132, 250)]))
    canvas[canvas.line([(176, 72), (145, 250)])] = mood.stone[0]
    hew(canvas.limb([(178, 64, 4.5), (184, 34, 4)]))
    hew(canvas.limb([(153, 64, 5), (177, 66, 4), (200, 75, 5)]))
    hew(canvas.ellipse(185, 28, 8))
    for tip in ((8, 74), (12, 44), (30, 18)):
        hew(canvas.limb([(66, 46, 6), ((tip[0] + 56) / 2, tip[1] / 2 + 6, 11), (*tip, 4)]))
    hew(canvas.ellipse(84, 226, 56, 66))
    for x, y in ((26, 214), (30, 192), (138, 226), (134, 202)):
        hew(canvas.ellipse(x, y, 25, 21))
    hew(canvas.ellipse(82, 152, 42, 18))
    hew(canvas.ellipse(80, 96, 56, 58))
    hew(canvas.limb([(62, 42, 5), (92, 44, 5), (116, 62, 4)]))
    visor = canvas.blob([(52, 92), (96, 82), (138, 72), (144, 104), (122, 136), (76, 128)])
    hew(visor)
    for x in range(78, 134, 12):
        slit = canvas.limb([(x, 114 - x * 0.2, 2), (x + 3, 138 - x * 0.26, 2)])
        canvas[shift(slit, 1, 1)] = mood.stone[3]
        canvas[slit] = INK[0]
    hew(canvas.ellipse(52, 100, 9))
    for x, y in ((40, 122), (52, 134), (68, 142), (34, 104), (34, 84), (42, 66)):
        canvas.form(canvas.ellipse(x, y, 2), ramp[1:], puff=8, cast=2)
    pitted = canvas.holds(*ramp[1:4]) & (
        wave(canvas.x + canvas.y * 2, 2, (71, 1)) + wave(canvas.y, 6, (43, 1)) > 1
    )
    canvas.remap(pitted & (blocks.luck(blocks.courses(canvas, 5, 2), 4) > 0.8), DARKER)
    crack = canvas.line([(70, 50), (66, 60), (72, 66), (67, 76), (70, 86)])
    canvas[shift(crack, 1, 0)] = mood.stone[4]
    canvas[crack] = INK[0]
    foliage(canvas, [(24, 174, 12), (44, 168, 9), (132, 184, 11)], mood.leaf, 2)
    return _age(canvas, mood, (98, 46, 30), (106, 52, 18), (36, 70, 50), (158, 68, 36))


def tablet(mood: Mood, numeral: str) -> Canvas:
    """A gabled tablet that numbers a tier in brass."""
    canvas = Canvas(36, 36)
    canvas.bevel(canvas.rect(4, 12, 28, 19), mood.marble[1], mood.marble[2], mood.marble[0])
    canvas.bevel(canvas.rect(7, 14, 22, 14), mood.stone[0], INK[0], mood.marble[2])
    for trim in (canvas.polygon([(1, 11), (17, 2), (18, 2), (34, 11)]), canvas.rect(2, 30, 32, 3)):
        canvas.bevel(trim, mood.marble[2], mood.marble[3], mood.marble[0])
    glyphs = [grid(_NUMERALS[letter], a=mood.metal[3], b=mood.metal[2]) for letter in numeral]
    x = 18 - sum(glyph.width + 1 for glyph in glyphs) // 2
    for glyph in glyphs:
        canvas.put(glyph, x, 17)
        x += glyph.width + 1
    return _age(canvas, mood, (31, 13, 20))


def balustrade(mood: Mood, broken: bool) -> Canvas:
    """Four tiles of parapet, kept dark so that its rail never passes for a ledge."""
    canvas = Canvas(64, 26)
    dark, face, raised, lit, _ = mood.stone[:5]
    for x in range(14, 64, 9):
        canvas.form(canvas.limb([(x, 10, 1), (x, 13, 1), (x, 19, 2.4), (x, 24, 1)]), (face, raised))
    canvas.bevel(canvas.rect(0, 7, 64, 3) | canvas.rect(0, 23, 64, 3), face, raised, dark)
    canvas.bevel(canvas.rect(1, 5, 8, 21) | canvas.ellipse(4.5, 3, 2.4), raised, lit, face)
    if broken:
        canvas[(canvas.x > 22) & (canvas.y < (canvas.x - 14) // 5 * 3 + 2)] = CLEAR
    return canvas.outline(dark)


def rubble(mood: Mood) -> Canvas:
    """Fallen wedge stones and the drum of a column."""
    canvas = Canvas(60, 26)
    stones = (
        ((20, 8), (32, 2), (40, 16), (26, 22)),
        ((3, 26), (8, 13), (23, 16), (22, 26)),
        ((44, 26), (47, 18), (56, 20), (57, 26)),
    )
    for stone in stones:
        canvas.form(canvas.polygon(stone), mood.stone[1:4], puff=6, edge=mood.stone[0])
    drum = canvas.ellipse(35, 18, 8)
    blocks.dress(canvas, drum, blocks.wedges(canvas, 35, 18, 5), mood.stone[1:4])
    canvas.form(canvas.ellipse(35, 18, 5), mood.stone[1:4], puff=4)
    canvas[canvas.rect(34, 17, 2, 2)] = mood.stone[0]
    return _age(canvas, mood, (14, 14, 10))
