"""What makes a hero an Elf or a Dwarf at battle size: ears and hair, or horns and a beard."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from assets.source.heroes.rig import GILT, Body, Finish, blank, mould
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shrink
from assets.source.kit.motion import Point
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, BRICK, DUSK, FIRE, GRIME, MUD, WHITE, Ramp
from assets.source.kit.paths import Place

KINS = ("elf", "dwarf")  # A Human is the figure as it is drawn.
_SKIN = Finish(DUSK, (0.2,), MUD[2])
_FLAXEN = Finish(BRASS[1:], (0.1, 0.6), MUD[2])
_GINGER = Finish((BRICK[2], FIRE[1], BRASS[1]), (0.22, 0.84), MUD[1])
_HORN = Finish((GRIME[5], BRASS[3], WHITE), (0.2, 0.75), MUD[1])
_BEARD = "-10,-3 -5,0 0,-1 6,0 9,-3 10,4 7,11 0,15 -8,11 -12,4"
# Laid over a portrait from its top left corner.
_PORTRAITS = {
    "elf": ". . . . . . nn................nn nYn...............nY nYYn..............nY"
    " nYyYn.............nY .nYyYn............n. .nYYyn ..nnn. .ncn ndcn ncbn ndcn .nn",
    "dwarf": ".n................n. ndn..............ndn ndn..............ndn nddn............nddn"
    " ndddn..........nddMn .nMdbn........nbdMn. ..nnn..........nnn.. . . . . . . ."
    " ....n.nnnn...nnnn.n. ...nRnbbRRnnnRRbRnRn ...nRRRRRRn1nRRRRRRn ...nRbRrRRRRRRrRRrn."
    " ....nRRrRbRRrRRrRn.. .....ncbnRRRrRncbn..",
}


@dataclass(frozen=True)
class Features:
    """Where they go on one hero's head."""

    ear: Point
    far_ear: Point
    horn: Point
    far_horn: Point
    lip: Point


def dressed(figure: Canvas, body: Body, features: Features, kin: str) -> Canvas:
    """A copy, with some of the kin's features behind the figure and the rest on it."""

    def place(point: Point, side: int = 1) -> Place:
        return Place(*body.head.pixel(*point), body.head.turn, side)

    canvas = blank()
    if kin == "elf":
        _tresses(canvas, body, place(features.ear))
        _ear(canvas, replace(place(features.far_ear, -1), scale=0.5), body)
        canvas.put(figure)
        _ear(canvas, place(features.ear), body)
    else:
        _horn(canvas, replace(place(features.far_horn, -1), scale=0.75))
        canvas.put(figure)
        _horn(canvas, place(features.horn))
        _beard(canvas, place(features.lip), body)
    return canvas


def _ear(canvas: Canvas, root: Place, body: Body) -> None:
    tip = -9 + round(body.lag[1] * 0.6)
    mould(canvas, canvas.polygon(root(f"1,-2 -6,-4 -17,{tip} -10,1 -4,4 1,3")), _SKIN)
    canvas[canvas.limb(root(f"-2,1,0.8 -6,-1,0.7 -11,{tip / 2},0.2"))] = BRICK[3]


def _tresses(canvas: Canvas, body: Body, ear: Place) -> None:
    blown = 7 * body.pose.wind - body.lag[0] + math.sin(body.phase * math.tau)
    tail = f"-2,2,2.6 -7,7,2.8 {-9 - blown / 2},{14 - blown / 3},2.4 {-13 - blown},{20 - blown},0.5"
    hair = mould(canvas, canvas.limb(ear(tail)), _FLAXEN)
    canvas[shrink(hair) & canvas.line([point[:2] for point in ear(tail)], smooth=True)] = BRASS[1]


def _horn(canvas: Canvas, root: Place) -> None:
    mould(canvas, canvas.limb(root("-1,0,3 -7,-2,2.7 -10,-7,1.8 -9,-13,0.4")), _HORN)
    mould(canvas, canvas.limb(root("1,-3,1 0,3,1")), GILT)


def _beard(canvas: Canvas, lip: Place, body: Body) -> None:
    sway = body.lag[0] * 0.6 - 3 * body.pose.wind
    for x in (-5, 5):
        mould(canvas, canvas.limb(lip(f"{x},10,2.4 {x + sway},17,1.8 {x + sway},20,0.8")), _GINGER)
        mould(canvas, canvas.limb(lip(f"{x + sway - 1.4},16,1 {x + sway + 1.4},16,1")), GILT)
    beard = mould(canvas, canvas.blob(lip(_BEARD)), _GINGER)
    for strand in ("-7,5 -5,10", "-2,7 -1,13", "3,7 3,11", "7,5 6,8"):
        canvas[shrink(beard) & canvas.line(lip(strand))] = BRICK[2]
    canvas[canvas.limb(lip("-1,4,0.6 2,4,0.6"))] = MUD[0]
    for whisker in ("0,0,1.5 -5,2,1.9 -10,1,0.5", "2,0,1.5 6,2,1.7 11,1,0.5"):
        mould(canvas, canvas.limb(lip(whisker)), replace(_GINGER, cuts=(0, 0.6), edge=BRICK[1]))


def portrait_layers() -> dict[str, Clip]:
    return {f"portrait/kin/{kin}": Clip([grid(_PORTRAITS[kin])], anchor=(0, 0)) for kin in KINS}


def dyes(cloth: Ramp, dyed: Mapping[str, Ramp]) -> dict[str, Clip]:
    """For each kin, a picture of two rows: the colours of his clothes, over what they become."""
    clips = {}
    for kin, ramp in dyed.items():
        swatch = Canvas(len(cloth), 2)
        swatch.pixels[:] = cloth, ramp
        clips[f"dye/{kin}"] = Clip([swatch], anchor=(0, 0))
    return clips
