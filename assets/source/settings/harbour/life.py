"""Who lives in the harbour. In the grime they take the scenery's blues, and pass for no foe."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.moods import toning
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRICK, INK, SLUSH
from assets.source.kit.paths import Place, path
from assets.source.settings.boilerworks.brushes import block
from assets.source.settings.harbour.brushes import rope
from assets.source.settings.harbour.moods import Port, sketch

_PUFFIN = """
    ..KKK.... .KKwwK... .KKwkwc9. .KKwww998 .KKKKK.8. KKKwwww.. KSKwwww.. KSKwwwl.. KKKwwl...
    K.Klll... ..9.99...
"""
FOLK = {
    "fisher": """
        ....ccc...... ...cdccb..... ..ccccccbb... .ccbYYYYy.... ...yYkYYk.... ...lYYyyY....
        ...lwwwwl.... ...blwwlb.... ..ccclwccb... .cdccccccbb.. .cccbcaccbb.. .YYcbccccYY..
        ..cccbaccb... ..cccccccb... ..bbbbbbbb... ...22.122.... ...22.122.... ...KKK.KKK...
    """,
    "fishwife": """
        ....8998..... ...899998.... ..89wwww88... ..8nYYYYy8... ..8YYkYYk.... ..8YQYYYQ....
        ...8yYrY..... ..EE8888EE... .EFEE88EExx.. .EEElwwlExx.. .YYElwwlEYY.. ..22wwwwl2...
        ..22wwwwl1... .222wwwll11.. .222wwlll11.. .2222222111.. .9999998888.. ...nn..nn....
    """,
    "child": """
        .....ww...... ....PQQP..... ...PQQQPP.... ...wwwwll.... ...YYkYYk.... ...YQYYYQ....
        ...cccccc.... ..ffcffffe... .QffcffffeQ.. ..fffffffe... ..llllllll... ...KK..KK....
        ...nnn.nnn...
    """,
}


def chilled(figure: Canvas, mood: Port) -> Canvas:
    return (figure if mood.clean else figure.recoloured(toning(SLUSH[1:]))).outline()


def puffins(mood: Port, phase: float) -> Canvas:
    canvas = Canvas(48, 16)
    for number, x in enumerate((3, 17, 35)):
        bird, hop = sketch(_PUFFIN), mood.clean and int(phase * 4) == number
        canvas.put(bird.flipped() if x > 30 else bird, x, 5 - 3 * hop)
    return chilled(canvas, mood)


def person(mood: Port, phase: float, name: str) -> Canvas:
    """Shivering in the slush, and waving once washed."""
    canvas, body, beat = Canvas(20, 22), sketch(FOLK[name]), int(phase * 2)
    top = canvas.height - body.height
    canvas.put(body, 3 + beat * mood.grimy, top)
    if mood.clean:
        hand = (15 + 2 * beat, top + 3 + beat)
        canvas[canvas.limb([(12, top + 8, 1), (*hand, 0.8)])] = int(body.pixels[9, 3])
        canvas.centre(sketch("YY YY"), *hand)
    return chilled(canvas, mood)


def angler(mood: Port, phase: float) -> Canvas:
    canvas = Canvas(48, 32)
    block(canvas, (4, 25, 12, 7), mood.timber)
    seated = Canvas(20, 22)
    seated.put(sketch(FOLK["fisher"]).cropped(0, 0, 13, 15), 1, 1)
    seated.put(sketch("2222 ..22 ..22 ..22 ..KK ..KKK"), 10, 15)
    canvas.put(chilled(seated, mood), 3, 10)
    tip = (40, 7 + swing(phase) * 2)
    canvas[canvas.line([(15, 22), (28, 10), tip], smooth=True)] = mood.timber[3]
    rope(canvas, [tip, (40, 31)], mood)
    if mood.clean:
        canvas.put(sketch(".l. lkl lls lls .s. s.s"), 39, 16 + swing(phase) * 2)
    return canvas


def seal(mood: Port, phase: float) -> Canvas:
    """Flat out in the grease, and balancing a fish once washed."""
    canvas, lift = Canvas(44, 32), swing(phase) * 2
    x, y = (31, 16) if mood.clean else (35, 26)
    body = canvas.limb([(4, 24 + lift, 1.5), (9, 28, 2), (20, 26, 5.5), (28, 25, 5.5), (x, y, 4.5)])
    canvas.form(body, mood.dressing[1:], puff=20)
    canvas[canvas.limb(path("25,27,1.4 22,31,1.4"))] = mood.dressing[1]
    canvas.put(
        sketch("k..k. k..k. .lkkl .llll" if mood.clean else "tt.tt ..... ..tt."), x - 1, y - 2
    )
    if mood.clean:
        canvas.put(sketch("Q..QQQ. .QQWWkQ Q..PPP."), x - 3, 5 + lift)
    return canvas.outline()


def snowman(mood: Port, tall: bool) -> Canvas:
    """Slumped in the grime, with his hat over his eyes."""
    canvas = Canvas(40, 48)
    at = Place(20, 47, 0 if mood.clean else 12, scale=1 if tall else 0.7)
    neck = -24 if mood.clean else -19
    for side in (-1, 1):
        arm = f"0,{neck + 6} {side * 17},{neck + (0 if mood.clean else 13)}"
        canvas[canvas.line(at(arm))] = mood.timber[2]
    for x, y, radius in at(f"0,-8,11 0,{neck + 6},8 0,{neck - 6},6.5"):
        canvas.form(canvas.ellipse(x, y, radius), mood.snow, puff=20, edge=mood.ice[0])
    scarf = canvas.limb(at(f"6,{neck},1.2 -5,{neck},1.4 -6,{neck + 8},1.2"))
    canvas[scarf] = mood.paints[0 if tall else 2][3]
    for x, y in at(f"-1,{neck - 8} 3,{neck - 8} 1,{neck + 5} 1,{neck + 10} 1,-6"):
        canvas[canvas.rect(x, y, 1, 2)] = INK[0]
    canvas[canvas.line(at(f"2,{neck - 5} 8,{neck - 4}"))] = BRICK[2 + mood.clean]
    hat = f"-7,{neck - 11} -4,{neck - 13} -3,{neck - 19} 3,{neck - 19} 4,{neck - 13} 7,{neck - 11}"
    block(canvas, canvas.polygon(at(hat)), mood.paints[3 if tall else 1])
    return canvas
