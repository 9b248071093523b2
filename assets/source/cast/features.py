"""Eyes, brows and mouths, which any human face can wear."""

from dataclasses import dataclass

from assets.source.cast.sitting import SWEAT, Beat
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.palette import PEARL, PINK, WHITE, Ramp

# The eye on the left of the picture. E is its lid, and F the skin in shadow.
_EYES = {
    "open": ". ...EEEEE... ..kkkkkkk.. kkkwwwwwkk. .kwwwwwwwwk .kwwwwwwwwk ..wwwwwwww."
    " ..wwwwwwww. ...FFFFFF..",
    "lidded": ". ...EEEEE... ..EEEEEEEE. kEEEEEEEEEE kkkkkkkkkkk .kwwwwwwwwk ..wwwwwwww."
    " ...wwwwww.. ....FFFF...",
    "cross": ". kEEE....... kkkEEEE.... .kkkkkEEE.. .kwwwkkkkE. .kwwwwwwkkk ..wwwwwwwwk"
    " ..kwwwwwww. ...FFFFFF..",
    "wide": "...kkkkk... .kkwwwwwkk. kkwwwwwwwk. .kwwwwwwwwk .kwwwwwwwwk .kwwwwwwwwk"
    " .kwwwwwwwwk ..kwwwwwwk. ...kwwwwk.. ....FFFF...",
    "shut": ". . ...EEEEE... ..EEEEEEEE. .EEEEEEEEEE kkEEEEEEEEk .kkkEEEEkk. ...kkkkkk..",
    "happy": ". . . ....kkkk... ..kkkkkkkk. kkkk....kkk .k........k",
}
_IRIS = ".OOO. OwkkO OkkkO OkkkO WWkWW .WWW."
_PINPOINT = ". ..O.. .OkO. .OkO. ..W.."
# At rest, then speaking. P and Q are the lips.
_MOUTHS = {
    "smile": (
        ". .P...........P. ..PP.......PP.. ...PPPPPPPPP... .....QQQQQ..... ......QQQ......",
        ". .PP.........PP. ..PPPPPPPPPPP.. ...PwwwwwwwP... ...PkkkkkkkP... ....Pk222kP...."
        " .....PQQQP.....",
    ),
    "grin": (
        "P.............P .PPPPPPPPPPPPP. ..PwwwwwwwwwP.. ...PwwwwwwwP... ....PPPPPPP...."
        " .....QQQQQ.....",
        "P.............P .PPPPPPPPPPPPP. ..PwwwwwwwwwP.. ..PkkkkkkkkkP.. ...PkkkkkkkP..."
        " ...Pkk222kkP... ....P22222P.... .....QQQQQ.....",
    ),
    "wobble": (
        ". . ....PP...PP.... ..PP..PPP..PP.. . ......QQQ......",
        ". ....PPP.PPP.... ...PwwwPwwwP... ..PkkkkkkkkkP.. ..PPkPPPPPkPP.. .....QQQQQ.....",
    ),
    "frown": (
        ". . .....PPPPP..... ...PPPPPPPPP... ..PP..QQQ..PP.. ..P.........P..",
        "....PPPPPPP.... ...PwwwwwwwP... ..PkkkkkkkkkP.. ..PkkkkkkkkkP.. ..Pkk22222kkP.."
        " ..PPwwwwwwwPP.. ....QQQQQQQ....",
    ),
    "flat": (
        ". . ....PPPPPPP.... ......QQQ......",
        ". ....PPPPPPP.... ....PkkkkkP.... .....PPPPP..... ......QQQ......",
    ),
    "gasp": (
        ". ......PPP...... .....PkkkP..... .....PkkkP..... .....Pk2kP..... ......QQQ......",
        ".....PPPPP..... ....PwwwwwP.... ....PkkkkkP.... ....PkkkkkP.... ....PkkkkkP...."
        " ....Pk222kP.... .....P222P..... ......QQQ......",
    ),
    "smirk": (
        ".............P. ....QQ.QQ..PPP. ..PPPPPPPPPPw.. ...wQQQQQQ.w... .....QQQQ......",
        ".............P. ...PPPPPPPPPPP. ..PwwwwwwwwwP.. ...wkkkkkkkw... ...PkkkkkkP...."
        " ....Pk222P..... .....QQQQ......",
    ),
    "snarl": (
        "...PPPPPPPPP... ..PwwwwwwwwwP.. .PkwkwkwkwkwkP. .PwwwwwwwwwwwP. ..PPQQQQQQQPP..",
        "...PPPPPPPPP... ..PwwwwwwwwwP.. .PkwkkkkkkkwkP. .PkkkkkkkkkkkP. .PkkkrrrrrkkkP."
        " ..PkwrRRRrwkP.. ...PwwwwwwwP... ....QQQQQQQ....",
    ),
}


@dataclass(frozen=True)
class Look:
    eyes: str
    mouth: str
    brows: tuple[int, int] = (0, 0)  # how far the inner and the outer ends are raised
    gaze: int = -1
    flushed: bool = False
    sweating: bool = False


@dataclass(frozen=True)
class Colouring:
    shadow: int
    lid: int
    iris: Ramp
    lips: Ramp
    brow: int
    brow_weight: float = 0.6


def eyes(canvas: Canvas, x: int, y: int, look: Look, beat: Beat, colours: Colouring) -> None:
    """(x, y) is the bridge of the nose."""
    shape = "shut" if beat is Beat.BLINK and look.eyes != "happy" else look.eyes
    eye = grid(_EYES[shape], E=colours.lid, F=colours.shadow)
    iris = grid(_PINPOINT if shape == "wide" else _IRIS, O=colours.iris[0], W=colours.iris[1])
    inner, outer = look.brows
    for side, each in ((-1, eye.copy()), (1, eye.flipped())):
        white = each.holds(WHITE)
        each[white & ~shift(white, 0, 1)] = PEARL[1]
        pupil = Canvas(each.width, each.height)
        pupil.put(iris, 3 + look.gaze, 2 if shape == "wide" else 3)
        each[white & pupil.painted] = pupil.pixels
        canvas.put(each, x - 5 + side * 8, y - 5)
        weight, top = colours.brow_weight, y - 7
        arch = (x + side * 9, top - 1 - (inner + outer) / 2, weight + 0.2)
        ends = (x + side * 3, top - inner, weight), (x + side * 14, top - outer, weight - 0.3)
        canvas[canvas.limb([ends[0], arch, ends[1]])] = colours.brow
        if look.flushed:
            cheek = canvas.ellipse(x + side * 10, y + 8, 5, 2.4)
            canvas[cheek] = PINK[2]
            canvas[cheek & ((canvas.x + canvas.y) % 3 == 0) & (abs(canvas.y - y - 8) < 2)] = PINK[1]
    if look.sweating:
        canvas.put(SWEAT, x + 16, y - 12 + (beat is Beat.BLINK))


def mouth(canvas: Canvas, x: int, y: int, look: Look, beat: Beat, colours: Colouring) -> None:
    shape = _MOUTHS[look.mouth][beat is Beat.TALK]
    canvas.put(grid(shape, P=colours.lips[0], Q=colours.lips[1]), x - 7, y)
