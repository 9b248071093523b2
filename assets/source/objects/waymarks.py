"""The signpost, and the bar of soap that ferries the knight."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, foam
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import INK, MUD, PEARL, WATER, WHITE
from assets.source.objects import flourishes

_SIGN = grid("""
    .........dc.........
    .........cb.........
    .gggggggggggggggggf.
    gffffffffffffffffffe
    gfddddddddddddddddfe
    gfdYYYYYYYYYYYYYYXfe
    gfdYSSSSYSSYSSSSYXfe
    gfdYYYYYYYYYYYYYYXfe
    gfdYSSYSSSSSYSSYYXfe
    gfdYYYYYYYYYYYYYYXfe
    gfdYSSSYSSSYYY22YXfe
    gfdYYYYYYYYYYY21YXfe
    gfYXXXXXXXXXXXXXXXfe
    .eeeeeeeeeeeeeeeeee.
    ........TSSS........
    ........lsTS........
    ........wlsT........
    ........wlsT........
    ........wlsT........
    ........wlsT........
    ........wlsT........
    .......dccbba.......
    ......dccbbbaa......
""")
_RAFT = grid("""
    ..wwwdcbwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwdcbwww..
    .w444dcb44444444444444444444444444444444dcb4444.
    w4443cba23333333333333333333333333333333cba23332
    44333cda23333333333332222223333333333333cda23332
    43333cba23344333333323333334333333344333cba23322
    43333cba23333333333334444443333333333333cba23322
    33333cda23333333333333333333333333333333cda23221
    23332cba12222222222222222222222222222222cba12221
    .2222baa12222222222222222222222222222222baa1211.
    ..111baa11111111111111111111111111111111baa111..
""")
_RAFT_FRAMES = 6


def build() -> None:
    sign = Canvas(22, 24)
    sign.put(_SIGN, 1, 1)
    save_sheet("sprites/sign", {"idle": Clip([sign.outline(INK[0], INK[1])])}, (11, 24))
    rafts = [_raft(frame / _RAFT_FRAMES) for frame in range(_RAFT_FRAMES)]
    # The end pieces take in the outline, which lies just outside their cells.
    pieces = {"left": (0, 17, 1), "middle": (17, 16, 0), "right": (33, 17, 0)}
    clips = {
        name: Clip([raft.cropped(x, 0, width, raft.height) for raft in rafts], 7, anchor=(edge, 1))
        for name, (x, width, edge) in pieces.items()
    }
    clips["stuck"] = Clip.centred(looped(_gum, 10), 8)
    save_sheet("sprites/moving_platform", clips)


def _raft(phase: float) -> Canvas:
    """Three cells of soap, riding on lather that repeats every cell."""
    canvas = Canvas(50, 18)
    canvas.put(_RAFT, 1, 1)
    canvas.outline(INK[0], INK[1])
    for cell in range(3):
        for x, y, size in ((3, 11, 2), (13, 11, 1.8), (8, 12, 2.6)):
            swell = 0.6 * math.sin(phase * math.tau + x)
            foam(canvas, [(1 + cell * 16 + x, y, size + swell)], (WATER[2], PEARL[1], WHITE))
    return canvas


def _gum(phase: float) -> Canvas:
    """Mud and a padlock, as on a gate. It leaves the top edge pale, to be stood on."""
    canvas = Canvas(41, 41)
    mud = canvas.nothing()
    for x, y, size in ((-10, 1, 3.4), (-4, 2, 4.6), (4, 2, 4.6), (11, 0, 3)):
        mud |= canvas.ellipse(20 + x, 20 + y, size + 1, size)
    for x, length in ((-10, 5), (-5, 8), (8, 7)):
        drip(canvas, 20 + x, 23, length + 1.5 * swing(phase + x / 7), MUD[:3], 1.2)
    canvas.form(mud, MUD[:4], puff=30)
    canvas.outline(INK[0])
    flourishes.padlock(canvas, 20, 23)
    return canvas
