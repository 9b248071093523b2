"""The signpost, and the bar of soap that ferries the knight."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import INK, PEARL, WATER, WHITE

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
