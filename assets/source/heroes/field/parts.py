"""What the two small figures have in common."""

from assets.source.kit.canvas import Canvas
from assets.source.knight.head import FACING, LOWERED, RAISED
from assets.source.knight.rig import KnightPose, Spot
from assets.source.knight.sliding import Sprawl

_LOOKS = {RAISED: (0, -1), LOWERED: (0, 1), FACING: (-1, 0)}


def look(pose: KnightPose | Sprawl) -> Spot:
    """How far the features move, to follow the angle of the knight's helmet."""
    return _LOOKS.get(pose.helmet, (0, 0))


def put_slanted(canvas: Canvas, picture: Canvas, x: int, y: int, slant: int) -> None:
    """Paste with the top row `slant` pixels ahead of the bottom one."""
    for row in range(picture.height):
        ahead = round(slant * (1 - row / (picture.height - 1)))
        canvas.put(picture.cropped(0, row, picture.width, 1), x + ahead, y + row)
