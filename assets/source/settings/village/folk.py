"""Villagers, who come out once their street is clean. Until then, a crow keeps their place."""

from assets.source.kit.canvas import Canvas, grid

_WASHERWOMAN = """
    .....ffff...... ...ffggggf..... .wfggwgggff.... wwfgggggwffe... .lffoooooofe...
    ..eoYYYYYYo.... ...oYYkYYkY.... ...yY3YYYY3.... ....yYYrrY..... ....AByyyA.....
    ...BCCwwCBB.... ..BCCwwwwCBB... ..BCBwwwwlBB... ..YYBwwwwlB.... ..yyccccbbb....
    ...BwwwwwwlB... ..BCwwwwwwlB... ..BCwwwwwllBA.. .BCCwwwwlllBA.. .BCBBllllsBBA..
    .BBBBBBBBBBAA.. ...nn...nn.....
"""
_BOATMAN = """
    .....cccb...... ....cdccbb..... ....rrrrr1..... .ccdccccbbbba.. ..abbbbbbaaa...
    ...lppppppo.... ...lppkppkp.... ...lpppoopp.... ...llwwwwwl.... ....lwwrwl.....
    ...fflwwlfe.... ..fgffllffee... ..fgwwwwwlee... ..ffffffffe.... ..ppwwwwlle....
    ..ooffffffe.... ...nnnccnnn.... ...TTTSTTTS.... ...TTS.STTS.... ...TTS..TTS....
    ...nnm..nnm.... ..nnnm..nnnm...
"""
_CHILD = """
    ..nn...nn.... .nonnnnnon... ..nooonnn.... ..nopppnn.... ..npkppkp.... ..npppppp....
    ...oprrp..... ...bccccb.... ..bcdcccb.... ..pcdcccb.... ..ocrrrrb.... ..cdccccbb...
    .cdccccbbba.. ...p...p..... ..rr...rr....
"""
_ARMS = ("..ss ..ss .cc. cc.. c...", "...ss ...ss .ccc. ccc.. .....")
# Body, where the waving arm joins it, and the letters for its sleeve and hand.
FOLK = {
    "washerwoman": (_WASHERWOMAN, (11, 8), "CY"),
    "boatman": (_BOATMAN, (11, 8), "fp"),
    "child": (_CHILD, (8, 4), "cp"),
}
_CROWS = (
    ".....KK... ....KScKbb ....KSKK.. ..KSSSKK.. .KSSKKKK.. KKKKKKK... ....b.b...",
    ".......... .......... KK........ .KKSSSKK.. ..KSKKKScK ...KKKKKKb ....b.b..b",
)


def villager(name: str, grimy: bool, phase: float) -> Canvas:
    canvas = Canvas(20, 25)
    if grimy:
        canvas.stand(grid(_CROWS[phase >= 0.75]), 10, canvas.height)
        return canvas.outline()
    rows, (arm_x, arm_y), sleeve_and_hand = FOLK[name]
    body, beat = grid(rows), int(phase * 4) % 2
    top = canvas.height - body.height - (2 * beat if name == "child" else 0)
    canvas.put(body, 1, top)
    arm = _ARMS[beat].translate(str.maketrans("cs", sleeve_and_hand))
    canvas.put(grid(arm), 1 + arm_x, top + arm_y)
    return canvas.outline()
