"""The rubber duck, who holds several high offices."""

from assets.source.cast.sitting import SIDE, SWEAT, Beat, Sitter
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import BRASS, DUSK, FIRE, INK, MUD, PINK, STONE, WATER, WHITE
from assets.source.kit.paths import Place, path
from assets.source.title.queen import crown

_EYES = {
    "open": "..kkk.. .kkkkk. kwwkkkk kwwkkkk kkkkkkk kkkkkkk kkkkkwk kkkkkkk .kKKKk. ..kkk..",
    "stern": ". ......kk ...kkkkk kkkkkk.. kkkkkkk. kwwkkkk. kwkkkkk. kkkkkkk. .kKKKk.. ..kkk...",
    "lidded": ". ..bbb.. .bbbbb. bbbbbbb kkkkkkkk kwwkkkk kkkkkkk .kKKKk. ..kkk..",
    "happy": ". . . ..kkk.. .kkkkk. kkk.kkk kk...kk k.....k",
    "wide": "..kkkk.. .kwwwwk. kwwwwwwk kwwwwwwk kwwkkwwk kwwkkwwk kwwwwwwk kwwwwwlk .kwwllk."
    " ..kkkk..",
    "shut": ". . . . . k.....k kkk.kkk .kkkkk.",
}
_MOODS = {"plain": "open", "stern": "stern", "glad": "happy", "shocked": "wide", "royal": "lidded"}
_RUBBER = BRASS, (-0.3, 0.2, 0.88)


def _draw(mood: str, beat: Beat) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    body = canvas.blob(path("18,70 30,58 56,60 70,56 79,48 82,72 70,88 26,88"))
    canvas.form(body, *_RUBBER, puff=300, edge=MUD[1])
    canvas[canvas.line(path("50,69 58,73 68,71 73,65"), smooth=True)] = BRASS[0]
    head = canvas.ellipse(41, 41, 23, 22) | canvas.limb(path("42,21,3 45,14,2 50,12,0.6"))
    canvas.form(head, *_RUBBER, puff=400, edge=MUD[1], cast=3)
    canvas[canvas.limb(path("25,32,0.4 29,26,1.4 36,23,0.4"))] = WHITE
    canvas[canvas.ellipse(52, 49, 4.4, 2.4)] = PINK[2]
    eye = grid(_EYES["shut" if beat is Beat.BLINK and mood != "glad" else _MOODS[mood]])
    canvas.put(eye.flipped(), 23, 33)
    canvas.put(eye, 43, 34)
    _beak(canvas, 4 * (beat is Beat.TALK) + 2 * (mood == "shocked"))
    water = canvas.y > 71 + wave(canvas.x, 1, (17, 1.3))
    canvas[water] = WATER[2]
    canvas[water & ~shift(water, 0, 1)] = WHITE
    if mood == "royal":
        crown(canvas, Place(46, 25, 14, scale=0.52))
    elif mood == "shocked":
        canvas.put(SWEAT, 57, 26)
    return canvas


def _beak(canvas: Canvas, gape: int) -> None:
    orange = (*FIRE, DUSK[0]), (0.15, 0.88)
    lower = canvas.limb([(41, 52, 2), (31, 55 + gape, 3.4), (19, 54 + gape, 2)])
    canvas[canvas.polygon([(41, 51), (20, 50), (21, 54 + gape), (33, 55 + gape)])] = PINK[0]
    canvas.form(lower, *orange, puff=30, edge=MUD[1])
    upper = canvas.blob(path("43,50 37,46 31,43 24,46 13,45 10,49 18,53 32,53"))
    canvas.form(upper, *orange, puff=40, edge=MUD[1])
    for x in (26, 32):
        canvas.dot(x, 47, INK[1])


SITTER = Sitter(_draw, _MOODS, STONE[:2])
