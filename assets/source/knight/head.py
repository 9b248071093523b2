"""The helmet from four angles, the eyes inside it and what he wears on top."""

from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum

from assets.source.kit.canvas import Canvas, grid
from assets.source.knight.guise import worn


class Eyes(Enum):
    OPEN = ".wh..wh. .hg..hg. .gg..gg."
    HALF = "........ .hh..hh. .gg..gg."
    SHUT = "........ ........ ggg..ggg"
    KEEN = ".w....h. .hh..hg. .gg..gg."
    WIDE = "hww.hww. wwh.wwh. hhg.hhg."
    HAPPY = ".w....w. hgh..hgh g.g..g.g"
    WINCE = "hg....gh .hw..wh. hg....gh"
    DAZED = "h.h..h.h .w....w. g.g..g.g"


@dataclass(frozen=True)
class Helmet:
    shell: str
    eyes: tuple[int, int]
    crest: tuple[int, int]  # where the plume grows


LEVEL = Helmet(
    """
    .....TTTTTT..111..
    ...TTwwwwww114441.
    ..Twwwwwww44444331
    .Tlwwwww4441414131
    .Tlwwww4433131312k
    Tllwwl43332222221k
    Tllwdc3211kkkkkkk.
    Ssllcb1kkkkkkkkkk.
    Ssllbakkkkkkkkkkk.
    Ksslllwkkkkkkkkkk.
    Ksslllwwkkkkkkkkk.
    .Ksslllwwwwkkwwlk.
    ..KTsslllllwwlsk..
    ...KKTssssssTkk...
    .....kkkkkkkk.....
    """,
    eyes=(9, 7),
    crest=(6, 0),
)
RAISED = Helmet(
    """
    .....TTTT114441...
    ...TTwww44444331..
    ..Twwww4441414131.
    .Tlwww44331313121.
    .Tlwww4332222221k.
    Tllww43221kkkkkkk.
    Tllww321kkkkkkkkk.
    Ssllwdc1kkkkkkkkk.
    Sslllcbkkkkkkkkkk.
    Kssllbawkkkkkkkkkk
    Ksslllwwwwwkkwwwlk
    .Ksslllwwwwwwwlsk.
    ..KTsslllllllssk..
    ...KKTssssssTkk...
    .....kkkkkkkk.....
    """,
    eyes=(9, 6),
    crest=(4, 1),
)
LOWERED = Helmet(
    """
    ......TTTTTT......
    ....TTwwwwwwTT....
    ..TTwwwwwwwww1111.
    .Tlwwwwwwww4444431
    .Tlwwwwww444141431
    Tllwwww44433131321
    Tllwdc43333222221k
    Ssllcb32211kkkkkk.
    Ssllba11kkkkkkkkk.
    Ksslllwkkkkkkkkkk.
    Ksslllwkkkkkkkkkk.
    .Kssllwwkkkkkkkkk.
    ..KTsllwwwwkkwlk..
    ...KKTsslllllsk...
    .....kkkkkkkkk....
    """,
    eyes=(9, 8),
    crest=(7, 0),
)
FACING = Helmet(
    """
    .....TTT11111.....
    ...TTw144444411...
    ..Tww444444444331.
    .Tlw44414141414131
    .Tlw4331313131312k
    Tlw43322222222221k
    Tdc321kkkkkkkkkk1k
    Scb1kkkkkkkkkkkkbk
    Sbawkkkkkkkkkkkkak
    Kslwwkkkkkkkkkkksk
    Ksllwwkkkkkkkkklsk
    .Ksllwwwwkkwwwlsk.
    ..KTslllwwwllssk..
    ...KKTssssssTkk...
    .....kkkkkkkk.....
    """,
    eyes=(6, 7),
    crest=(6, 0),
)

_LARGE = grid(".ffff. fwwhgf fwhhgf fhhh4f fgg4gf .ffff.")
_MEDIUM = grid(".fff. fwwhf fwhgf fhg4f .fff.")
_SMALL = grid(".ff. fwhf fhgf .ff.")
BUBBLES = (_LARGE, _MEDIUM, _SMALL)
# Each bubble's corner from the crest, and how far it follows the sway. Listed back to front.
_PLUME = (
    (_SMALL, -8, -1, 1.3),
    (_MEDIUM, -7, -4, 1.0),
    (_LARGE, -3, -5, 0.55),
    (_SMALL, -4, -1, 0.3),
    (_SMALL, 1, -2, 0.0),
)

# The second knight is liquid soap, and has a pump in place of the plume.
PUMPED = ContextVar("PUMPED", default=False)
_SPOUT = grid("""
    .KKKKKKKKKKK..
    KdddddddddddK.
    Kccccbbbbbbcdk
    .kbbbbkkkkkbck
    ..kkkk.....kk.
""")
_STEM = grid("Kdbk Kdbk Kdbk Kdbk Kdbk")
_COLLAR = grid(".KKKKKK. KdddccbK Kccbbbbk")


def draw_pump(canvas: Canvas, x: int, y: int, sink: float) -> None:
    """From the middle of its foot. It rides up and down its stem."""
    top = y - 9 + max(-1, min(round(sink), 2))
    canvas.put(_STEM, x - 2, y - 6)
    canvas.put(_COLLAR, x - 4, y - 2)
    canvas.put(_SPOUT, x - 4, top)


def draw_head(
    canvas: Canvas, x: int, y: int, helmet: Helmet, eyes: Eyes, sway: tuple[float, float] | None
) -> None:
    """Place the helmet by its top-left corner. Without a `sway` it has lost its plume."""
    canvas.put(grid(helmet.shell), x, y)
    canvas.put(grid(eyes.value), x + helmet.eyes[0], y + helmet.eyes[1])
    if PUMPED.get():
        draw_pump(canvas, x + helmet.crest[0] + 1, y + helmet.crest[1], sway[1] if sway else 2)
    elif sway is not None:
        for picture, dx, dy, give in _PLUME:
            left = x + helmet.crest[0] + dx + round(sway[0] * give)
            canvas.put(picture, left, y + helmet.crest[1] + dy + round(sway[1] * give))
    worn().features(canvas, x + helmet.eyes[0] + 3, y + helmet.eyes[1] + 4)
