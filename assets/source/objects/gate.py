"""A portcullis, in cells. White steel beside black ink shows against any wall, in any mood."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import Burst, fling, looped, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import INK, MUD
from assets.source.objects import flourishes

_SEAL = (32, 32)

# Half of a cell, whose two halves are alike.
_BARS = """
    kkwlsTkk kkwlsTkk kkwlsTkk kkwlsTkk kkwlsTkk kkwlsTkk kkwlsTkk ffwdcTff
    eewcbTee kkwlsTkk kkwlsTkk kkwlsTkk kkwlsTkk kkwlsTkk kkwlsTkk kkwlsTkk
"""
_FOOT = grid("""
    kkkkkkkkkkkkkkkk
    dddddddddddddddc
    dccccccccccccccb
    ccdbcccccccdbccb
    ccbacccccccbaccb
    bbbbbbbbbbbbbbba
    kkkkkkkkkkkkkkkk
""")
_HEAD = grid("""
    wwwwwwwwwwwwwwww
    llllllllllllllll
    ssssssssssssssss
    kkkkkkkkkkkkkkkk
    gggggggddggggggf
    gfffdcfcbfdcfffe
    gfffccdcccbbfffe
    gffffdckkcbffffe
    gffdcckeekbbaffe
    gffffcckkbaffffe
    gfffcbbbbabafffe
    gfffbafbafaafffe
    feeeeeeeeeeeeeee
    dddddddddddddddd
    bbbbbbbbbbbbbbbb
    kkkkkkkkkkkkkkkk
""")
_HATCH = """
    wwwwwwww llllllll fffdcfff eeecbeee kkkkkkkk kkTTSSkk kkwlsTkk kkwlsTkk
    kkwlsTkk kkwlsTkk kkwlsTkk kkwlsTkk gggggggg fffdcfff eeecbeee kkkkkkkk
"""
_JAMB = grid("""
    kwwwwk kllllk kssssk kkkkkk kggggk kgffek kgdcek kgcbek
    kgffek kgdcek kgcbek kgffek kfeeek kddddk kbbbbk kkkkkk
""")


def build() -> None:
    foot = _doubled(_BARS)
    foot.put(_FOOT, 0, foot.height - _FOOT.height)
    cells = {"bars": _doubled(_BARS), "foot": foot, "head": _HEAD, "hatch": _doubled(_HATCH)}
    cells["jamb"] = _JAMB
    cells["posts"] = grid("ke............ek " * 16)  # dark, so as not to look shut
    bursting = [*map(_bursting_seal, range(flourishes.UNLOCK_FRAMES)), Canvas(1, 1)]
    seals = {
        "seal": Clip(looped(_seal, 12), 7, anchor=_SEAL),
        "seal_burst": Clip(bursting, 2, loop=False, anchor=_SEAL),
    }
    save_sheet("sprites/gate", {name: Clip([cell]) for name, cell in cells.items()} | seals)


def _doubled(half: str) -> Canvas:
    cell = Canvas(16, 16)
    for x in (0, 8):
        cell.put(grid(half), x, 0)
    return cell


def _seal(phase: float) -> Canvas:
    """The clot stays behind the padlock and on its shoulders, so that the keyhole shows."""
    canvas = Canvas(65, 65)
    x, y = _SEAL
    clot = canvas.ellipse(x, y, 8.4)
    for dx, dy, size in ((-4, -5, 4.4), (6, -1, 4), (-6, 4, 3.4)):
        clot |= canvas.ellipse(x + dx, y + dy, size + 0.4 * swing(phase + dx / 5))
    for dx, length in ((-5, 3), (0, 8), (5, 4)):
        end = y + 8 + length + 1.5 * swing(phase + dx / 13)
        clot |= canvas.limb([(x + dx, y + 5, 2), (x + dx, end - 2, 0.6), (x + dx, end, 1.2)])
    canvas.form(clot, MUD[:3], (0.1, 0.75), puff=40)
    canvas.outline(INK[0])
    flourishes.padlock(canvas, x, y)
    canvas.put(grid("monn.. mnnnm. .mnnm. ..mnm. ..mnm. ...m.."), x + 2, y - 3)
    return canvas


def _bursting_seal(frame: int) -> Canvas:
    canvas = Canvas(65, 65)
    clods = Burst(8, 26, 2.8, sink=9, seed=4)
    fling(canvas, clods, _SEAL, (frame + 1) / 10, MUD[:3])
    canvas.outline(INK[0])
    flourishes.breaking_padlock(canvas, *_SEAL, frame)
    return canvas
