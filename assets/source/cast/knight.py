"""The knight has no mouth, so he nods as he speaks, and his eyes do the rest."""

from assets.source.cast.sitting import SIDE, SWEAT, Beat, Sitter
from assets.source.kit.canvas import Canvas
from assets.source.kit.palette import WATER
from assets.source.kit.paths import path
from assets.source.title import knight
from assets.source.title.armour import SOAP, plate

_EYES = {"plain": "round", "keen": "keen", "glad": "happy", "weary": "level", "shocked": "staring"}
_CORNER = -73, -31  # of the title's canvas, in the portrait


def _draw(mood: str, beat: Beat) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    plate(canvas, canvas.ellipse(40, 84, 24, 14))
    for x in (13, 64):
        plate(canvas, canvas.ellipse(x, 79, 11, 9))
    plate(canvas, canvas.limb(path("20,65,4 33,71,5 47,72,4.6 59,67,3.4")), SOAP)
    head = knight.plume(0.3)
    blinking = beat is Beat.BLINK and mood != "glad"
    head.put(knight.helmet("shut" if blinking else _EYES[mood]).outline())
    canvas.put(head, _CORNER[0], _CORNER[1] + (beat is Beat.TALK))
    if mood == "shocked":
        canvas.put(SWEAT, 18, 22 + blinking)
    return canvas


SITTER = Sitter(_draw, _EYES, WATER[:2], faces_left=False)
